//! The buttons of a page, and the forms that some of them open.

use app::{
    Hand, Intent, Page, Verb,
    page::{Control, Entry, Prominence},
};
use maud::{Markup, html};
use rules::{Direction, Named};

use super::{
    context::{Context, sends},
    icons::icon,
};

/// As many as stand beside "More" on a phone.
const FEW: usize = 4;

pub fn button(control: &Control, class: &str, context: Context) -> Markup {
    let name = control.verb.name();
    let (send, opens) = match control.entry {
        Some(_) => (None, Some(format!("entry-{name}"))),
        None => (Some(sends(&Intent::Do(control.verb))), None),
    };
    html! {
        button class=(class) data-key=(name) data-verb=(name) data-send=[send] data-opens=[opens]
            hidden[control.prominence == Prominence::Unavailable] {
            (icon(name)) span { (control.label) } (context.key(control.verb))
        }
    }
}

fn opener(dialog: &str, label: &str, class: &str) -> Markup {
    html! { button class=(class) data-key=(dialog) data-opens=(dialog) { (icon(dialog)) span { (label) } } }
}

/// Back and Help stand in the header. Those that a card leads on to come first.
pub fn bar(page: &Page, largest_file: usize, context: Context) -> Markup {
    let leading = page.card.as_ref().map_or(&[][..], |card| &card.verbs);
    let place = |control: &Control| leading.iter().position(|&verb| verb == control.verb).unwrap_or(usize::MAX);
    let mut controls: Vec<_> =
        page.controls.iter().filter(|one| ![Verb::Back, Verb::Help].contains(&one.verb)).collect();
    controls.sort_by_key(|control| (place(control), control.prominence));
    let is_shown = |control: &Control| control.prominence <= Prominence::Tool || place(control) < usize::MAX;
    let is_offered = |control: &Control| control.prominence != Prominence::Unavailable;
    let shown = controls.iter().filter(|control| is_shown(control)).count();
    // The menu's own verbs are only shortcuts to its rows.
    let has_rest = !page.is_menu && controls.iter().any(|control| !is_shown(control) && is_offered(control));
    let text = context.text;
    html! {
        nav aria-label=(text.actions()) {
            @for (index, control) in controls.iter().filter(|control| is_shown(control)).enumerate() {
                @let is_first = index == 0 && (!leading.is_empty() || control.verb == Verb::Confirm);
                @let is_extra = index >= FEW && (has_rest || shown > FEW + 1);
                (button(control, if is_first { "primary" } else if is_extra { "extra" } else { "" }, context))
            }
            @if let Some(prompt) = page.file_prompt {
                button data-key="file" data-chooses { (icon("file")) span { (prompt) } }
                input #file type="file" hidden data-largest=(largest_file) data-refusal=(text.too_large(largest_file as u64 >> 20));
            }
            @if has_rest || shown > FEW + 1 { (opener("more", text.more_actions(), if has_rest { "" } else { "if-narrow" })) }
        }
        dialog #more .sheet data-key="more" aria-label=(text.more_actions()) {
            div.verbs { @for control in &controls { (button(control, "", context)) } }
            button.quiet data-closes { (text.cancel()) }
        }
        @for control in &controls {
            @if let Some(entry) = &control.entry { (form(control, entry, context)) }
        }
    }
}

fn form(control: &Control, entry: &Entry, context: Context) -> Markup {
    let (name, id) = (control.verb.name(), format!("entry-{}", control.verb.name()));
    let prompt = if entry.prompt.trim().is_empty() { control.label } else { &entry.prompt };
    html! {
        dialog.entry id=(id) data-key=(id) aria-label=(control.label) data-on-digit[entry.opens_on_digit]
            data-on-paste[entry.takes_pastes] {
            form data-writes=(name) data-live[entry.is_live] {
                label {
                    span { (prompt) }
                    @if entry.takes_pastes || entry.has_lines {
                        textarea name="words" rows="3" maxlength=(entry.limit) autofocus spellcheck="false" { (entry.initial) }
                    } @else {
                        input name="words" value=(entry.initial) maxlength=(entry.limit) autofocus autocomplete="off"
                            autocapitalize="off" enterkeyhint="done";
                    }
                }
                div.answers {
                    button type="button" data-closes { (context.text.cancel()) }
                    button.primary { (Verb::Confirm.label(context.text)) }
                }
            }
        }
    }
}

pub fn choices(page: &Page) -> Markup {
    html! {
        @for (digit, choice) in (1..).zip(&page.choices) {
            button.choice data-digit=(digit) data-send=(sends(&choice.intent)) hidden[choice.label.is_empty()] {
                (choice.label) kbd aria-hidden="true" { (digit) }
            }
        }
    }
}

/// For those who can neither swipe nor press a key.
pub fn steering(label: &str, directions: &[Direction], context: Context) -> Markup {
    html! {
        div.steering role="group" aria-label=(label) {
            span aria-hidden="true" { (label) }
            @for &direction in directions {
                button data-steers=(direction.name()) data-send=(sends(&Intent::Steer(direction, Hand::Arrows)))
                    aria-label=(Verb::from(direction).label(context.text)) { (icon(direction.name())) }
            }
        }
    }
}
