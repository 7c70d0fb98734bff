//! A game's details, as the properties in which SGF keeps them.

use super::{NodeId, Study, notes};
use crate::{Cause, Decision, Details, Players, Session};
use rules::{
    Named, Outcome,
    stones::{Stone, StoneGame},
};

/// How SGF spells the causes of a win, after `B+` or `W+`.
const CAUSES: [(Cause, &str); 3] = [(Cause::Resigned, "R"), (Cause::Time, "T"), (Cause::Abandoned, "F")];
const DRAW: &str = "0";

pub fn result(outcome: Outcome, cause: Cause) -> String {
    let Outcome::Won(winner) = outcome else { return DRAW.to_owned() };
    let cause = CAUSES.iter().find(|&&(known, _)| known == cause).map_or("", |&(_, letter)| letter);
    format!("{}+{cause}", notes::colour(winner))
}

/// A win without a cause decides nothing: it may be a five that the file stops short of.
fn decision(result: &str) -> Option<Decision> {
    let result = result.to_uppercase();
    if result == DRAW || result == "DRAW" {
        return Some(Decision { cause: Cause::Agreed, winner: None });
    }
    let (winner, how) = result.split_once('+')?;
    let winner = Stone::ALL.iter().copied().find(|&stone| notes::colour(stone) == winner.trim())?;
    let &(cause, _) = CAUSES.iter().find(|(_, letter)| how.trim().starts_with(letter))?;
    Some(Decision { cause, winner: Some(winner) })
}

impl Study {
    pub(super) fn describe<G: StoneGame>(&mut self, session: &Session<G>) {
        let details = session.details();
        let result = session.outcome().zip(session.cause()).map(|(outcome, cause)| result(outcome, cause));
        for (name, text) in [
            (notes::TITLE, details.title.as_deref()),
            (notes::DATE, details.date.as_deref()),
            (notes::player(Stone::X), details.players.name(Stone::X)),
            (notes::player(Stone::O), details.players.name(Stone::O)),
            (notes::RESULT, result.as_deref()),
        ] {
            self.tree.set_text(NodeId::ROOT, name, text.unwrap_or_default());
        }
    }

    /// The details of the line to `end`. The result is that of the main line alone.
    pub(super) fn details(&self, end: NodeId, is_over: bool) -> Details {
        let moves = self.tree.path(end).into_iter().filter(|&node| self.tree.step(node).is_some());
        let time = |node| self.tree.notes(node).text(notes::MOVE_TIME)?.parse().ok();
        let times: Vec<Option<u32>> = moves.map(time).collect();
        let has_times = times.iter().any(Option::is_some);
        let is_open = !is_over && end == self.tree.main_end(NodeId::ROOT);
        Details {
            players: Players { x: self.fact(notes::player(Stone::X)), o: self.fact(notes::player(Stone::O)) },
            times: times.into_iter().filter(|_| has_times).map(Option::unwrap_or_default).collect(),
            decision: self.fact(notes::RESULT).filter(|_| is_open).and_then(|result| decision(&result)),
            title: self.fact(notes::TITLE).or_else(|| self.fact(notes::EVENT)),
            date: self.fact(notes::DATE),
            ..Details::default()
        }
    }
}
