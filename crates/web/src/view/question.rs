//! A question. One that must be answered is a dialog, which leaves the board in view.

use app::{Intent, page::Question};
use maud::{Markup, html};

use super::context::sends;

pub fn draw(question: &Question) -> Markup {
    let content = html! {
        h2 #asked { (question.title) }
        @for line in question.detail.lines() { p { (line) } }
        div.answers.many[question.answers.len() > 2] {
            @for (index, answer) in question.answers.iter().enumerate() {
                @let is_selected = index == question.selected;
                button.primary[is_selected] autofocus[is_selected && !question.is_optional] data-digit=(index + 1)
                    data-letter=[answer.is_yes.map(|is_yes| if is_yes { "y" } else { "n" })]
                    data-send=(sends(&Intent::Answer(index))) { (answer.label) }
            }
        }
    };
    html! {
        @if question.is_optional {
            div.offer role="group" aria-labelledby="asked" { (content) }
        } @else {
            dialog #question .sheet data-key=(question.title) role="alertdialog" aria-labelledby="asked" { (content) }
        }
    }
}
