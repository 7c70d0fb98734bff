//! The card that an invited member is handed.

use maud::{DOCTYPE, Markup, html};

use super::ledger::{Address, Invited};
use crate::{page::Qr, text::Text};

const STYLE: &str = "body{font:11pt sans-serif;margin:0;display:grid;grid-template-columns:1fr 1fr}\
section{border:1px dashed #888;padding:5mm;break-inside:avoid;overflow-wrap:anywhere}\
svg{float:right;width:34mm}h2{margin:0}p{margin:2mm 0}code{display:block;clear:both}";

#[derive(Clone, Debug)]
pub struct Card {
    pub name: String,
    pub code: String,
    /// With the code in it. It is empty until the club has run once.
    pub address: Address,
    pub qr: Option<Qr>,
}

impl Card {
    pub fn new(invited: &Invited, address: &Address) -> Self {
        let address = address.with_code(&invited.code);
        let qr = address.link.as_deref().and_then(Qr::of);
        Self { name: invited.name.clone(), code: invited.code.reveal().to_owned(), address, qr }
    }

    /// What to type, each with its label.
    pub fn lines(&self, text: Text) -> Vec<(&'static str, &str)> {
        let Address { command, link } = &self.address;
        let lines = [
            (text.your_code(), Some(&self.code)),
            (text.in_a_browser(), link.as_ref()),
            (text.in_a_terminal(), command.as_ref()),
        ];
        lines.into_iter().filter_map(|(label, line)| Some((label, line?.as_str()))).collect()
    }

    /// One page to print and cut up.
    pub fn sheet(cards: &[Self], text: Text) -> String {
        let page = html! {
            (DOCTYPE)
            meta charset="utf-8";
            title { (text.invitations()) }
            style { (STYLE) }
            @for card in cards {
                section {
                    @if let Some(qr) = &card.qr { (drawn(qr)) }
                    h2 { (card.name) }
                    p { (text.keep_card()) }
                    @for (label, line) in card.lines(text) { p { (label) code { (line) } } }
                }
            }
        };
        page.into_string()
    }
}

fn drawn(qr: &Qr) -> Markup {
    let squares: String = qr.dark().map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    html! { svg viewBox=(format!("-4 -4 {0} {0}", qr.side + 8)) shape-rendering="crispEdges" { path d=(squares) {} } }
}
