//! Plays the first legal move.

use super::{Advice, Budget, Coached, Judgement, Player, Ranked, Request, Turn};
use crate::rules::{Game, Level, twenty48::Twenty48};

#[derive(Default)]
pub struct FirstMove;

impl Coached for Twenty48 {
    type Player = FirstMove;
    const REVIEW_BUDGET: Budget = Budget::Level(Level::Medium);
}

impl Player<Twenty48> for FirstMove {
    fn advise(&mut self, position: &Twenty48, _: &Request) -> Advice<<Twenty48 as Game>::Move> {
        let moves =
            position.legal_moves().into_iter().map(|played| Ranked { played, value: 0.0, proof: None }).collect();
        Advice { moves, ..Advice::default() }
    }

    fn judge(&mut self, _: &Turn<Twenty48>, _: &Request) -> Judgement<<Twenty48 as Game>::Move> {
        Judgement::best(0.0)
    }
}
