//! The solver's turns between iterations: it looks for a win, and for one of the opponent's after each line's move.

use super::{Finding, Tuning, ranking::Ranking, score};
use crate::{
    Meter,
    gomoku::{
        board::{Board, Cell},
        network::Network,
        solver::{self, Claim, Growth, Proofs, Prover},
    },
};

/// The solver is paid as if the search had used so many more nodes, since most wins take it very few.
const HEAD_START: u64 = 1_000;
/// Where the search already leads by this score, a proof is likely, and the solver gets so many times its share.
const PROMISING: score::Score = 200;
const EAGERNESS: u64 = 4;

pub struct Scout<'a> {
    network: &'a Network,
    tuning: &'a Tuning,
    /// The most memory that the solver may take.
    bytes: usize,
    proofs: &'a mut Proofs,

    attack: Option<(Claim, Prover<'a>)>,
    guards: Vec<(Cell, Prover<'a>)>,
    /// The solver's own nodes, and those of the search that it has been paid for.
    used: u64,
    paid: u64,
}

impl<'a> Scout<'a> {
    pub fn new(network: &'a Network, tuning: &'a Tuning, bytes: usize, proofs: &'a mut Proofs) -> Self {
        Self { network, tuning, bytes, proofs, attack: None, guards: Vec::new(), used: 0, paid: 0 }
    }

    /// Takes its share of the nodes that the search has used since its last turn.
    pub fn take_turn(&mut self, board: &Board, meter: &mut Meter, ranking: &mut Ranking, polishes: bool) {
        let (start, tuning) = (meter.used(), self.tuning);
        let due = HEAD_START + start - self.used - self.paid;
        let [for_attack, for_guard] = [tuning.attack_share, tuning.guard_share].map(|share| due * share as u64 / 100);
        if for_attack > 0 {
            self.attack(board, meter, for_attack, ranking, polishes);
        }
        if for_guard > 0 {
            self.guard(board, meter, for_guard, ranking);
        }
        (self.used, self.paid) = (self.used + meter.used() - start, self.paid + due);
    }

    fn attack(&mut self, board: &Board, meter: &mut Meter, nodes: u64, ranking: &mut Ranking, polishes: bool) {
        let place = ranking.lines.iter().take_while(|line| score::is_win(line.score)).count();
        if ranking.unproved().next().is_none() {
            return;
        }
        let is_promising = ranking.lines.get(place).is_some_and(|line| line.score >= PROMISING);
        let nodes = if is_promising { EAGERNESS * nodes } else { nodes };
        let (network, bytes) = (self.network, self.bytes / 2);
        let claim = Claim::by(ranking.moves_for(place));
        if self.proofs.first_move(board, claim.moves).is_none() {
            // Losing a refuted move does the claim no harm.
            self.attack.take_if(|(old, _)| place > 0 && *old != claim);
            let (_, prover) = self.attack.get_or_insert_with(|| (claim, Prover::new(network, board, claim, bytes)));
            if prover.advance(meter, meter.used() + nodes, self.proofs) != Growth::Proved {
                return;
            }
            self.attack = None;
            if polishes {
                solver::shorten(network, board, claim, meter, bytes, self.proofs);
            }
        }
        if let Some((cell, plies)) = self.proofs.first_move(board, claim.moves) {
            ranking.put(place, Finding { cell, score: score::win_in(plies.into()), depth: 1, nodes: 0 });
        }
    }

    fn guard(&mut self, board: &Board, meter: &mut Meter, nodes: u64, ranking: &mut Ranking) {
        let cells: Vec<Cell> = ranking.unproved().collect();
        self.guards.retain(|(cell, _)| cells.contains(cell));
        let (network, bytes) = (self.network, self.bytes / 2 / ranking.wanted);
        for &cell in &cells {
            let mut after = board.clone();
            after.play(cell);
            let place = self.guards.iter().position(|(guarded, _)| *guarded == cell).unwrap_or_else(|| {
                self.guards.push((cell, Prover::new(network, &after, Claim::by(after.legal()), bytes)));
                self.guards.len() - 1
            });
            self.guards[place].1.advance(meter, meter.used() + nodes / cells.len() as u64, self.proofs);
            if let Some(plies) = self.proofs.plies(&after).filter(|plies| plies % 2 == 1) {
                ranking.refute(Finding { cell, score: score::loss_in(1 + usize::from(plies)), depth: 1, nodes: 0 });
            }
        }
    }
}
