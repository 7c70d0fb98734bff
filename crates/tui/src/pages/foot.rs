//! What stands under a page: its status and its keys. Cards are made here too, since their buttons are keys.

use app::{
    Intent, Page, Verb,
    board::Figure,
    config::Key,
    page::{Control, Prominence, Question, Tone},
    text::Text,
};
use rules::{Kind, Point};

use super::meaning::{Enter, enter};
use crate::{
    canvas::Canvas,
    event::Target,
    view::View,
    widgets::{Card, KeyHint, Line},
};

fn centred_lines(words: &str, tone: Tone, canvas: &Canvas) -> Vec<Line> {
    let columns = canvas.area().width;
    let lines = Line::paragraph(words, columns.saturating_sub(2), canvas.look.tone(tone))
        .into_iter()
        .filter(|_| !words.is_empty());
    lines.map(|line| line.centred(columns)).collect()
}

/// It takes the place of the status, until that has something new to say.
pub struct Notice {
    pub words: String,
    pub tone: Tone,
    /// The status when it was first shown.
    pub covers: Option<String>,
}

impl Notice {
    pub fn new(words: impl Into<String>, tone: Tone) -> Self {
        Self { words: words.into(), tone, covers: None }
    }
}

pub fn status(page: &Page, notice: Option<&Notice>, canvas: &Canvas) -> Vec<Line> {
    let is_covered = notice.is_some_and(|notice| notice.covers.as_ref() == Some(&page.status));
    let status = (!is_covered).then_some((&page.status, page.tone));
    let all = notice.map(|notice| (&notice.words, notice.tone)).into_iter().chain(status);
    all.flat_map(|(words, tone)| centred_lines(words, tone, canvas)).collect()
}

pub fn question_card(question: &Question, selected: Option<usize>) -> Card<'_> {
    let buttons = question.answers.iter().enumerate().map(|(index, answer)| {
        let key = answer.is_yes.map_or((index + 1).to_string(), |is_yes| if is_yes { "y" } else { "n" }.to_owned());
        KeyHint::new(key, &answer.label, Target::Intent(Intent::Answer(index)))
    });
    let paragraphs = std::slice::from_ref(&question.detail);
    Card { title: &question.title, paragraphs, buttons: buttons.collect(), selected }
}

pub fn question_keys(canvas: &Canvas) -> Vec<KeyHint> {
    vec![
        KeyHint::several(canvas, &[Verb::Left, Verb::Right], canvas.text.choose()),
        KeyHint::new(KeyHint::verb(canvas, Verb::Confirm, "").keys, Verb::Confirm.label(canvas.text), Target::Nothing),
        KeyHint::verb(canvas, Verb::Back, canvas.text.cancel()),
    ]
}

/// The page's card and the offer that stands, as boxes `columns` wide.
pub fn cards(page: &Page, view: &View, canvas: &Canvas, columns: u16) -> Vec<Line> {
    let card = page.card.as_ref().map(|card| {
        let controls = card.verbs.iter().filter_map(|&verb| page.control(verb));
        let buttons = controls.map(|control| button(control, page, view, canvas)).collect();
        let selected = matches!(enter(page, view), Some(Enter::Does(verb)) if card.verbs.first() == Some(&verb));
        Card { title: &card.title, paragraphs: &card.paragraphs, buttons, selected: selected.then_some(0) }
    });
    let offer = page.question.as_ref().filter(|asked| asked.is_optional).map(|asked| question_card(asked, None));
    card.into_iter().chain(offer).flat_map(|card| card.lines(canvas.look, columns, columns)).collect()
}

/// The same for the status, where there is no room for a box that leaves the board in view.
pub fn cards_in_words(page: &Page, canvas: &Canvas) -> Vec<Line> {
    let card = page.card.iter().flat_map(|card| [&card.title].into_iter().chain(&card.paragraphs));
    let offer = page.question.iter().filter(|question| question.is_optional).map(|question| &question.title);
    let words: Vec<&str> = offer.chain(card).map(String::as_str).filter(|words| !words.is_empty()).collect();
    centred_lines(&words.join("  "), Tone::Accent, canvas).into_iter().take(1).collect()
}

/// It shows Enter where that does the same.
fn button(control: &Control, page: &Page, view: &View, canvas: &Canvas) -> KeyHint {
    let is_on_enter = page.card.is_some() && matches!(enter(page, view), Some(Enter::Does(it)) if it == control.verb);
    let keys = KeyHint::verb(canvas, if is_on_enter { Verb::Confirm } else { control.verb }, "").keys;
    KeyHint::new(keys, control.label, Target::Verb(control.verb))
}

pub fn tools(page: &Page, canvas: &Canvas) -> Vec<KeyHint> {
    let tools = page.controls.iter().filter(|control| control.prominence == Prominence::Tool);
    tools.map(|control| KeyHint::verb(canvas, control.verb, control.label)).collect()
}

/// The ways to help and out come last, where they are never dropped.
pub fn keys(page: &Page, view: &View, canvas: &Canvas) -> Vec<KeyHint> {
    let offer = page.question.iter().flat_map(|question| question_card(question, None).buttons);
    let choices = (1..).zip(&page.choices).filter(|(_, choice)| !choice.label.is_empty());
    let choices = choices.map(|(digit, it): (u8, _)| KeyHint::new(digit, &it.label, Target::Intent(it.intent.clone())));
    let mut controls: Vec<_> = page.controls.iter().filter(|it| it.prominence == Prominence::Button).collect();
    controls.sort_by_key(|control| [Verb::Help, Verb::Back].iter().position(|&verb| verb == control.verb));
    let buttons = controls.into_iter().map(|control| button(control, page, view, canvas));
    offer.chain(choices).chain(moving_keys(page, view, canvas)).chain(buttons).collect()
}

/// The keys that are no control's: those that steer, aim, choose and scroll.
fn moving_keys(page: &Page, view: &View, canvas: &Canvas) -> Vec<KeyHint> {
    let (text, mut hints) = (canvas.text, Vec::new());
    let (up_and_down, left_and_right) = (&[Verb::Up, Verb::Down], &[Verb::Left, Verb::Right]);
    let arrows = |label| KeyHint::several(canvas, &KeyHint::STEERING, label);
    match (&page.list, page.steering, view.cursor) {
        (Some(list), steering, _) => {
            hints.extend((list.count > 1).then(|| KeyHint::several(canvas, up_and_down, text.choose())));
            let has_values = list.row(list.selected).is_some_and(|row| !row.values.is_empty());
            let sideways = if has_values { Some(text.change()) } else { steering };
            hints.extend(sideways.map(|label| KeyHint::several(canvas, left_and_right, label)));
        }
        (None, Some(steering), Some(_)) => {
            let [by_arrows, by_letters] = if view.is_swapped { [text.aim(), steering] } else { [steering, text.aim()] };
            hints.extend([arrows(by_arrows), KeyHint::fixed(Key::Tab, by_letters)]);
        }
        (None, Some(steering), None) => hints.push(arrows(steering)),
        (None, None, Some(_)) => hints.push(arrows(text.aim())),
        (None, None, None) => {
            hints.extend((view.scroll.hidden > 0).then(|| KeyHint::several(canvas, up_and_down, text.scroll())));
        }
    }
    let label = match enter(page, view) {
        Some(Enter::Opens(_)) => Some(text.open().to_owned()),
        Some(Enter::Places(point)) => Some(placing(page, point, text)),
        _ => None,
    };
    hints.extend(label.map(|label| KeyHint::verb(canvas, Verb::Confirm, &label)));
    hints
}

/// It names the point as the board's own labels do, and is always as wide, so that the bar stands still.
fn placing(page: &Page, Point { row, column }: Point, text: Text) -> String {
    match page.board.as_ref().map(|board| &board.figure) {
        Some(Figure::Stones(stones)) if stones.game == Kind::Gomoku => {
            format!("{} {}{:<2}", text.place(), char::from(b'a' + column), stones.size - row)
        }
        Some(Figure::Stones(_)) => format!("{} {},{}", text.place(), row + 1, column + 1),
        _ => text.choose().to_owned(),
    }
}
