//! What the network is taught about the positions of a game.

use super::record::Record;
use crate::{
    players::gomoku::{
        board::{Board, Cell, Urgency},
        network::weights::{embedding_row, offset_class, role},
        search::score::{self, PER_LOGIT, Score},
    },
    rules::stones::Stone,
};

/// How much of a position's target comes from the rest of the game, and not from its own search.
const HINDSIGHT: f32 = 0.6;

pub struct SamplePoint {
    pub rows: [u16; 8],
    pub offsets: [u8; 2],
    pub is_pooled: bool,
    pub is_candidate: bool,
}

pub struct Sample {
    pub points: Vec<SamplePoint>,
    pub role: usize,
    /// The mover's expected share of the point.
    pub target: f32,
    /// The place in `points` of the best move, if there is one worth learning.
    pub best: Option<usize>,
}

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// The positions in which the mover had a choice.
pub fn samples(record: &Record) -> Vec<Sample> {
    let mut board = record.board_after_opening();
    record.moves.iter().for_each(|&(number, _)| board.play(record.cell(number)));
    let mut target = record.winner.map_or(0.5, |winner| f32::from(winner == board.mover()));
    let mut samples = Vec::new();
    for &(number, score) in record.moves.iter().rev() {
        board.undo();
        target = 1.0 - target;
        if board.urgency() == Urgency::Free {
            let hindsight = if score::proof(score).is_some() { 0.0 } else { HINDSIGHT };
            target = hindsight * target + (1.0 - hindsight) * sigmoid(score as f32 / PER_LOGIT);
            samples.push(sample(&board, record.cell(number), score, target));
        }
    }
    samples
}

fn sample(board: &Board, played: Cell, score: Score, target: f32) -> Sample {
    let (mover, candidates) = (board.mover(), board.sensible_moves());
    let recent = [board.recent(0), board.recent(1)];
    let (mut points, mut best) = (Vec::with_capacity(board.empty().len()), None);
    for cell in board.empty() {
        let spot = board.spot(cell);
        let (is_pooled, is_candidate) = (!spot.is_bare(), candidates.contains(cell));
        if is_candidate && cell == played && !score::is_loss(score) {
            best = Some(points.len());
        }
        if is_pooled || is_candidate {
            let rows = std::array::from_fn(|at| {
                let (side, direction) = ([Stone::X, Stone::O][at % 2], at / 2);
                embedding_row(spot.pattern(side, direction).feature(), side != mover, direction) as u16
            });
            let offsets = recent.map(|recent| offset_class(cell, recent) as u8);
            points.push(SamplePoint { rows, offsets, is_pooled, is_candidate });
        }
    }
    Sample { points, role: role(board), target, best }
}
