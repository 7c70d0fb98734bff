//! Plays the first legal move.

use super::{Advice, Budget, Coached, Judgement, Player, Ranked, Request, Turn};
use crate::rules::{Game, Level, gomoku::Gomoku};

#[derive(Default)]
pub struct FirstMove;

impl Coached for Gomoku {
    type Player = FirstMove;
    const REVIEW_BUDGET: Budget = Budget::Level(Level::Medium);
}

impl Player<Gomoku> for FirstMove {
    fn advise(&mut self, position: &Gomoku, _: &Request) -> Advice<<Gomoku as Game>::Move> {
        let moves =
            position.legal_moves().into_iter().map(|played| Ranked { played, value: 0.0, proof: None }).collect();
        Advice { moves, ..Advice::default() }
    }

    fn judge(&mut self, _: &Turn<Gomoku>, _: &Request) -> Judgement<<Gomoku as Game>::Move> {
        Judgement::best(0.0)
    }
}
