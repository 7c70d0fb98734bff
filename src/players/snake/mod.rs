//! Plays the first legal move.

use super::{Advice, Budget, Coached, Judgement, Player, Ranked, Request, Turn};
use crate::rules::{Game, Level, snake::Snake};

#[derive(Default)]
pub struct FirstMove;

impl Coached for Snake {
    type Player = FirstMove;
    const REVIEW_BUDGET: Budget = Budget::Level(Level::Medium);
}

impl Player<Snake> for FirstMove {
    fn advise(&mut self, position: &Snake, _: &Request) -> Advice<<Snake as Game>::Move> {
        let moves =
            position.legal_moves().into_iter().map(|played| Ranked { played, value: 0.0, proof: None }).collect();
        Advice { moves, ..Advice::default() }
    }

    fn judge(&mut self, _: &Turn<Snake>, _: &Request) -> Judgement<<Snake as Game>::Move> {
        Judgement::best(0.0)
    }
}
