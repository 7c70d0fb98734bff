//! A list to choose from, or a form.

use app::{
    Intent, Page, Verb,
    page::{List, Row, Subject},
};
use maud::{Markup, html};

use super::{
    context::{Context, sends},
    icons::icon,
    memory::Memory,
};

/// So many bytes of labels fit beside a row's own on a phone. Longer ones, or more than three, go into a menu.
const SEGMENT_BYTES: usize = 18;

pub fn draw(page: &Page, list: &List, memory: &mut Memory, context: Context) -> Markup {
    let confirms = page.control(Verb::Confirm).is_some_and(|control| control.subject == Subject::Row);
    let has_subject = page.controls.iter().any(|control| control.subject == Subject::Row);
    let (end, mut first) = (list.first + list.rows.len(), list.first);
    let further = |index: usize, label: &str, key: &str| {
        html! { button.quiet data-key=(key) data-send=(sends(&Intent::Select(index))) { (label) } }
    };
    html! {
        div.list.archive[list.is_archive] data-key="list" data-follows[!list.is_archive && !has_subject] {
            @if list.rows.is_empty() { p.empty { (list.if_empty) } }
            @if list.first > 0 { (further(list.first - 1, context.text.earlier_rows(), "earlier")) }
            @for group in list.rows.chunk_by(|_, next| next.group.is_none()) {
                @let rows = (first..).zip(group).map(|(index, row)| item(index, row, list, page.is_menu, confirms));
                @let content = html! {
                    @if let Some(heading) = group[0].group { h2 { (heading) } }
                    ul { @for row in rows { (row) } }
                };
                (memory.part(&format!("group {}", first - list.first), content))
                ({ first += group.len(); "" })
            }
            @if end < list.count { (further(end, context.text.later_rows(), "later")) }
        }
    }
}

/// Where a verb `confirms` the selected row, a first tap only selects, and a row with values can be opened too.
fn item(index: usize, row: &Row, list: &List, is_menu: bool, confirms: bool) -> Markup {
    let is_selected = index == list.selected;
    let digit = Some(&row.name).filter(|name| !list.is_archive && name.len() == 1);
    let tapped = if (list.is_archive || confirms) && row.values.is_empty() && !is_selected {
        Intent::Select(index)
    } else {
        Intent::Choose(index)
    };
    let words = html! {
        span.words {
            span.label id={ "row-" (index) } { (columns(&row.label)) }
            @if !row.meaning.is_empty() { span.meaning { (columns(&row.meaning)) } }
        }
    };
    html! {
        li.row.selected[is_selected] data-key=(index) data-row=(index) {
            @if row.values.is_empty() {
                button.line data-send=(sends(&tapped)) data-digit=[digit] aria-current=[is_selected.then_some("true")] {
                    @let name = row.words.first().unwrap_or(&row.name);
                    @if is_menu { span.badge data-name=(name) { (icon(name)) } }
                    (words)
                    @if !row.value.is_empty() { span.value { (columns(&row.value)) } }
                }
            } @else {
                div.line.adjustable {
                    @if confirms { button.opens data-send=(sends(&tapped)) { (words) } } @else { (words) }
                    (values(index, row))
                }
            }
        }
    }
}

/// Runs of spaces line up columns in a terminal, and in no other type.
fn columns(words: &str) -> String {
    words.split("  ").map(str::trim).filter(|column| !column.is_empty()).collect::<Vec<_>>().join(" · ")
}

fn values(index: usize, row: &Row) -> Markup {
    let bytes: usize = row.values.iter().map(|value| value.label.len()).sum();
    let each = row.values.iter().enumerate();
    let each = each.map(|(value, one)| (&one.label, value == row.current, sends(&Intent::Set { row: index, value })));
    html! {
        @if row.values.len() <= 3 && bytes <= SEGMENT_BYTES {
            div.segments role="group" aria-labelledby={ "row-" (index) } {
                @for (label, is_current, send) in each { button aria-pressed=(is_current) data-send=(send) { (label) } }
            }
        } @else {
            select aria-labelledby={ "row-" (index) } {
                @for (label, is_current, send) in each { option selected[is_current] value=(send) { (label) } }
            }
        }
    }
}
