//! The 2048 player: expectimax over an n-tuple network on 4×4, and over rules of thumb elsewhere.
//! `docs/2048-player.md` describes it.

pub mod bitboard;
pub mod effort;
mod judge;
pub mod memory;
pub mod model;
pub mod network;
mod plain;
pub mod ranking;
pub mod search;
pub mod table;
pub mod trained;
pub mod tuples;
pub mod weights;

use effort::Effort;
use model::Model;
use plain::Plain;
use search::Search;
use table::Table;
use trained::Trained;

use super::{Advice, Budget, Coached, Judgement, Player, Ranked, Request, Turn};
use crate::rules::{Chance, Direction, Level, twenty48::Twenty48};

#[derive(Default)]
pub struct Expectimax {
    table: Table,
}

impl Coached for Twenty48 {
    type Player = Expectimax;
    const REVIEW_BUDGET: Budget = Budget::Nodes(2000);
}

impl Player<Twenty48> for Expectimax {
    fn advise(&mut self, position: &Twenty48, request: &Request) -> Advice<Direction> {
        let board = position.board();
        let (effort, trained) = Effort::of(request, Trained::of(board));
        let mut advice = match trained {
            Some(model) => advise(model, &mut self.table, &effort),
            None => advise(Plain::of(board), &mut self.table, &effort),
        };
        if request.budget == Budget::Level(Level::Random) {
            shuffle(&mut advice.moves, Plain::key(*board) ^ request.variety);
        }
        // What follows the slide depends on the new tile, so the line ends with it.
        advice.line = advice.best().into_iter().collect();
        advice
    }

    fn judge(&mut self, turn: &Turn<Twenty48>, request: &Request) -> Judgement<Direction> {
        let board = turn.before.board();
        let (effort, trained) = Effort::of(request, Trained::of(board));
        match trained {
            Some(model) => judge::judge(model, &mut self.table, &effort, turn),
            None => judge::judge(Plain::of(board), &mut self.table, &effort, turn),
        }
    }
}

fn advise(model: impl Model, table: &mut Table, effort: &Effort) -> Advice<Direction> {
    let worth = model.points_per_value();
    let mut search = Search::new(model, table, effort.limits.clone());
    let ranking = ranking::rank(&mut search, effort, None);
    let moves = ranking.candidates.iter().map(|candidate| Ranked {
        played: candidate.direction,
        value: worth * f64::from(candidate.value),
        proof: None,
    });
    Advice { moves: moves.collect(), nodes: search.nodes, ..Advice::default() }
}

/// Puts a random move first. One who plays at random expects the same of them all.
fn shuffle(moves: &mut [Ranked<Direction>], seed: u64) {
    let mean = moves.iter().map(|ranked| ranked.value).sum::<f64>() / moves.len() as f64;
    moves.iter_mut().for_each(|ranked| ranked.value = mean);
    moves.rotate_left(Chance::new(seed).below(moves.len()));
}
