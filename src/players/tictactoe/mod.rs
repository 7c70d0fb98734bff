//! Plays the first legal move.

use super::{Advice, Budget, Coached, Judgement, Player, Ranked, Request, Turn};
use crate::rules::{Game, Level, tictactoe::TicTacToe};

#[derive(Default)]
pub struct FirstMove;

impl Coached for TicTacToe {
    type Player = FirstMove;
    const REVIEW_BUDGET: Budget = Budget::Level(Level::Medium);
}

impl Player<TicTacToe> for FirstMove {
    fn advise(&mut self, position: &TicTacToe, _: &Request) -> Advice<<TicTacToe as Game>::Move> {
        let moves =
            position.legal_moves().into_iter().map(|played| Ranked { played, value: 0.0, proof: None }).collect();
        Advice { moves, ..Advice::default() }
    }

    fn judge(&mut self, _: &Turn<TicTacToe>, _: &Request) -> Judgement<<TicTacToe as Game>::Move> {
        Judgement::best(0.0)
    }
}
