//! Keeps the results of games that were played under an earlier version of the rules.

use rules::{
    Game, Kind, OptionName, OptionValue,
    gomoku::{Gomoku, Rule},
};

use crate::{Cause, Decision, Record, Session};

/// Before this version, a Renju game was drawn when Black had only forbidden points left.
const FIRST_WITH_PASS: u64 = 2;

impl Record {
    /// The record that replays today to the result that this one had under that `version` of the rules.
    pub fn played_under(mut self, version: u64) -> Self {
        let is_renju = self.kind == Kind::Gomoku
            && self.setup.options.get(&OptionName::Rule) == Some(&OptionValue::word(Rule::Renju));
        let is_blocked = |session: Session<Gomoku>| session.outcome().is_none() && session.game().must_pass();
        if version < FIRST_WITH_PASS && is_renju && Session::from_record(&self).is_ok_and(is_blocked) {
            self.details.decision = Some(Decision { cause: Cause::Board, winner: None });
        }
        self
    }
}
