//! The Gomoku engine: a board of line patterns, a small network, and an alpha-beta search.

pub mod analysis;
pub mod balance;
pub mod board;
mod coach;
pub mod continuation;
#[cfg(test)]
mod fixtures;
pub mod ladder;
mod levels;
mod mirrors;
pub mod network;
pub mod opening;
mod opening_steps;
mod passing;
pub mod puzzles;
pub mod search;
pub mod solver;
#[cfg(test)]
mod tests;

use std::{sync::Arc, time::Duration};

use board::Board;
use levels::{Manner, Setup};
use search::{Limits, Searcher};

use super::{Advice, Allowance, Budget, Coached, Hindsight, Judgement, Player, Progress, Request, Turn, stone_coach};
use rules::{
    Chance, Game,
    gomoku::{Gomoku, Move, Phase},
};

/// The table is cleared before each answer, which cannot be interrupted, so it stays small.
const LARGEST_TABLE: usize = 16 << 20;
/// The longest that it thinks on the opponent's time.
const PONDERING: Duration = Duration::from_secs(3);

/// Only `max` in play remembers its earlier searches. Every other answer starts afresh, and so can be repeated.
#[derive(Default)]
pub struct Engine {
    searcher: Option<Searcher>,
    is_in_play: bool,
}

impl Coached for Gomoku {
    type Player = Engine;
    const HAS_SIDES: bool = true;
    const REVIEW_BUDGET: Budget = Budget::Nodes(400_000);
}

impl Engine {
    fn prepare(&mut self, limits: &Limits, setup: Setup) -> &mut Searcher {
        let Setup { network, book, tuning, noise, threads, is_in_play } = setup;
        let searcher = self.searcher.get_or_insert_with(|| Searcher::new(Arc::clone(&network)));
        if !(std::mem::replace(&mut self.is_in_play, is_in_play) && is_in_play) {
            searcher.reset(Searcher::table_bytes_for(limits.expected_nodes()).min(LARGEST_TABLE));
        }
        (searcher.network, searcher.book) = (network, book);
        (searcher.tuning, searcher.noise, searcher.threads) = (tuning, noise, threads);
        searcher
    }

    /// The advice about every move but a pass.
    fn weigh_moves(
        &mut self,
        position: &Gomoku,
        request: &Request,
        report: &mut dyn FnMut(Progress<Move>),
    ) -> Advice<Move> {
        let Some(board) = Board::of(position) else { return Advice::default() };
        let (manner, limits) = (Manner::of(request.budget), levels::limits(request));
        let chance = &mut Chance::new(Chance::scramble(request.variety.bits()) ^ board.key());
        let searcher = self.prepare(&limits, Setup::of(request));
        match (position.phase(), manner) {
            (_, Manner::Random) => analysis::unexamined(chance.pick(position.legal_moves().into_iter())),
            (Phase::Playing { .. }, _) if board.is_dead() => analysis::drawn(&board),
            (Phase::Steps(_), _) if request.explain => {
                opening_steps::explained(searcher, position, request.lines, &limits, chance)
            }
            (Phase::Steps(_), _) => opening_steps::advise(searcher, position, &limits, chance),
            (Phase::Choosing(_), _) => opening::rank_choices(searcher, &board, position.phase().choices(), &limits),
            (Phase::Placing { left, .. }, _) => {
                let cell = opening::next_stone(searcher, &board, left, &limits, chance);
                analysis::unexamined(cell.map(Move::from))
            }
            (Phase::Playing { .. }, Manner::Glance(glance)) => {
                analysis::unexamined(glance.choose(&searcher.network, &board, chance).map(Move::from))
            }
            (Phase::Playing { .. }, Manner::Search { .. }) if request.explain => analysis::explained(
                searcher,
                &board,
                mirrors::distinct(position, board.legal()),
                request.lines,
                &limits,
                report,
            ),
            (Phase::Playing { .. }, Manner::Search { .. }) => analysis::brief(searcher, &board, &limits),
        }
    }
}

impl Player<Gomoku> for Engine {
    fn advise(&mut self, position: &Gomoku, request: &Request) -> Advice<Move> {
        self.analyse(position, request, &mut |_| {})
    }

    fn analyse(
        &mut self,
        position: &Gomoku,
        request: &Request,
        report: &mut dyn FnMut(Progress<Move>),
    ) -> Advice<Move> {
        if !position.must_pass() {
            return passing::considered(position, self.weigh_moves(position, request, report));
        }
        let pass = passing::forced(position, |after| self.advise(after, request).moves.into_iter().next());
        Advice {
            proof: pass.as_ref().and_then(|pass| pass.evaluation.proof()),
            moves: Vec::from_iter(pass),
            ..Advice::default()
        }
    }

    fn ponder(&mut self, position: &Gomoku, request: &Request) {
        let setup = Setup::of(request);
        let is_useful = setup.is_in_play && matches!(position.phase(), Phase::Playing { .. });
        if let Some(board) = Board::of(position).filter(|board| is_useful && !board.is_dead()) {
            let allowance = Allowance { stop: request.stop.clone(), ..Allowance::time(PONDERING) };
            self.prepare(&levels::limits(request), setup).choose(&board, &allowance.into());
        }
    }

    fn judge(&mut self, turn: &Turn<Gomoku>, request: &Request) -> Judgement<Move> {
        stone_coach::judge(self, turn, request)
    }

    fn hindsight(&mut self) -> Option<&mut dyn Hindsight<Gomoku>> {
        Some(self)
    }
}

impl From<board::Cell> for Move {
    fn from(cell: board::Cell) -> Self {
        Self::Place(cell.point())
    }
}
