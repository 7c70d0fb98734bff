//! A club's leaderboards, one under another.

use std::time::Instant;

use crate::{
    Activity, Intent, Page, Step, Visit,
    club::Leaderboard,
    page::{Part, Tone},
    text::{Text, grouped, printable},
};

pub struct Leaderboards {
    boards: Vec<Leaderboard>,
    own_name: String,
}

impl Leaderboards {
    pub fn new(boards: Vec<Leaderboard>, own_name: String) -> Self {
        Self { boards, own_name }
    }
}

impl Activity for Leaderboards {
    fn act(&mut self, _: Intent, _: &mut Visit, _: Instant) -> Step {
        Step::Stay
    }

    fn page(&self, visit: &Visit, _: Instant) -> Page {
        let (text, mut parts) = (visit.text, Vec::new());
        for board in &self.boards {
            parts.push(Part::heading(text.leaderboard(board)));
            parts.extend((1..).zip(&board.places).map(|(place, (name, score)): (usize, _)| {
                let tone = if *name == self.own_name { Tone::Good } else { Tone::Plain };
                Part::detail(format!("{place:>2}. {}", printable(name)), grouped(*score), tone)
            }));
            parts.push(Part::Gap);
        }
        parts.extend(self.boards.is_empty().then(|| Part::paragraph(text.no_scores(), Tone::Dim)));
        Page { parts, ..Page::titled(text.leaderboards()) }
    }

    fn about(&self, text: Text) -> String {
        text.about_leaderboards().to_owned()
    }
}
