//! A teacher picks two players to meet in the latest round.

use std::time::Instant;

use super::followed::Followed;
use crate::{
    Activity, Intent, Page, Step, Visit,
    club::tournament::Order,
    page::{List, Row},
    text::{Text, printable},
};

pub struct Matching {
    followed: Followed,
    /// The name of the one who begins.
    first: Option<String>,
    selected: usize,
}

impl Matching {
    pub fn new(followed: Followed) -> Self {
        Self { followed, first: None, selected: 0 }
    }
}

impl Activity for Matching {
    fn poll(&mut self, visit: &mut Visit, _: Instant) -> Step {
        self.followed.poll(visit)
    }

    fn act(&mut self, intent: Intent, visit: &mut Visit, _: Instant) -> Step {
        let (Intent::Select(row) | Intent::Choose(row)) = intent else { return Step::Stay };
        self.selected = row;
        let player = self.followed.tournament.play.active().nth(row).filter(|_| intent == Intent::Choose(row));
        let Some(name) = player.map(|player| self.followed.tournament.name(player).to_owned()) else {
            return Step::Stay;
        };
        match self.first.clone() {
            None => self.first = Some(name),
            Some(first) if self.followed.order(&Order::Match([first.clone(), name]), visit) => return Step::Back,
            Some(_) => {}
        }
        Step::Stay
    }

    fn step_back(&mut self, _: &mut Visit) -> bool {
        self.first.take().is_some()
    }

    fn page(&self, visit: &Visit, _: Instant) -> Page {
        let (text, tournament) = (visit.text, &self.followed.tournament);
        let game_of = |player| tournament.play.rounds.last().and_then(|round| round.games.get(round.board_of(player)?));
        let row = |player| {
            let game = game_of(player).map(|game| text.encounter(tournament, game));
            Row::new(text.contestant(tournament, player), game.unwrap_or_default())
        };
        Page {
            list: Some(List::new(tournament.play.active().map(row), self.selected)),
            status: self.first.as_ref().map_or(text.who_begins().to_owned(), |first| text.who_plays(&printable(first))),
            ..Page::titled(text.change_pairing())
        }
    }

    fn about(&self, text: Text) -> String {
        text.about_matching().to_owned()
    }
}
