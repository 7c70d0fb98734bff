//! The search: iterative deepening, alpha-beta guided by the network's ratings, and chains of fours.

pub mod book;
mod claims;
mod fours;
mod history;
mod limits;
mod memo;
mod node;
mod ordering;
mod ranking;
mod root;
pub mod score;
mod scout;
#[cfg(test)]
mod tests;
mod transpositions;
mod tuning;
mod vote;

use std::{
    mem,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    thread,
};

use book::Book;
use claims::Claims;
use history::History;
pub use limits::Limits;
use memo::Memo;
pub use ranking::Finding;
use ranking::Ranking;
use score::{EVALUATION_LIMIT, Score};
use scout::Scout;
use transpositions::Transpositions;
pub use tuning::Tuning;

use super::{
    board::{Board, Cell, CellSet},
    network::{Evaluator, Network, Rated},
    solver::{self, Proofs},
};
use crate::{Meter, Stop};
use rules::Chance;

/// No line is followed further from the root than this, chains of fours apart.
const MAX_HEIGHT: usize = 120;
const TABLE_BYTES_PER_NODE: u64 = 16;
const SMALLEST_TABLE: u64 = 16 << 10;
pub const LARGEST_TABLE: usize = 128 << 20;
/// The threads' memos together take at most this fraction of the table's memory again.
pub const TABLE_PER_MEMO: usize = 4;
pub const MOST_THREADS: usize = 64;
/// A thread adds its nodes to the common tally so many at a time.
const TALLY_STEP: u64 = 1_024;

/// An error of up to `amplitude` in each evaluation, fixed by the seed and the position.
#[derive(Clone, Copy, Debug, Default)]
pub struct Noise {
    pub seed: u64,
    pub amplitude: Score,
}

impl Noise {
    fn blur(self, score: Score, key: u64) -> Score {
        let error = Score::from(Chance::scramble(key ^ self.seed) as i16) * self.amplitude / Score::from(i16::MAX);
        (score + error).clamp(-EVALUATION_LIMIT, EVALUATION_LIMIT)
    }
}

/// Searches positions, and remembers what it found until it is reset.
pub struct Searcher {
    pub network: Arc<Network>,
    pub book: Book,
    pub tuning: Tuning,
    pub noise: Noise,
    pub threads: usize,
    /// The most memory that the solver may take.
    pub solver_bytes: usize,
    table: Transpositions,
    proofs: Proofs,
}

/// Hears of each iteration: its depth, and the best moves so far.
pub type Report<'a> = &'a mut dyn FnMut(&Searcher, u32, &[Finding]);

impl Searcher {
    pub fn new(network: Arc<Network>) -> Self {
        Self {
            network,
            book: Book::default(),
            tuning: Tuning::default(),
            noise: Noise::default(),
            threads: 1,
            solver_bytes: solver::MOST_BYTES,
            table: Transpositions::default(),
            proofs: Proofs::default(),
        }
    }

    /// The size of hash table that suits so many nodes.
    pub fn table_bytes_for(nodes: u64) -> usize {
        nodes.saturating_mul(TABLE_BYTES_PER_NODE).clamp(SMALLEST_TABLE, LARGEST_TABLE as u64) as usize
    }

    pub fn table_bytes(&self) -> usize {
        self.table.bytes()
    }

    /// Forgets all earlier searches.
    pub fn reset(&mut self, table_bytes: usize) {
        self.table.reset(table_bytes);
        self.proofs = Proofs::default();
    }

    /// What the solver has proved in earlier searches.
    pub fn proofs(&self) -> &Proofs {
        &self.proofs
    }

    /// The move by which earlier searches proved a win, and its score.
    pub fn remembered_win(&self, board: &Board) -> Option<(Cell, Score)> {
        let entry = self.table.get(board.key()).filter(|entry| entry.is_floor && score::is_win(entry.score))?;
        Some((self.remembered_move(board)?, entry.score))
    }

    /// The move that earlier searches thought best.
    pub fn remembered_move(&self, board: &Board) -> Option<Cell> {
        self.table.get(board.key())?.best.filter(|&cell| board.legal().contains(cell))
    }

    /// The book's best move, or else that of earlier searches.
    pub fn expected_move(&self, board: &Board) -> Option<Cell> {
        self.book.best(board).first().or_else(|| self.remembered_move(board))
    }

    /// Whether the mover, who must be free to choose, has a chain of fours that the search sees at its horizon.
    pub fn wins_by_fours(&self, board: &Board) -> bool {
        Worker::new(self, board, &Limits::nodes(u64::MAX)).win_by_fours().is_some()
    }

    /// The best legal move, unless there is none.
    pub fn search(&mut self, board: &Board, limits: &Limits) -> Option<Finding> {
        self.search_among(board, board.legal(), limits)
    }

    /// The move to play, which is given at once where there is nothing to decide.
    pub fn choose(&mut self, board: &Board, limits: &Limits) -> Option<Finding> {
        let found = self.search(board, &limits.for_move(board))?;
        Some(if board.is_dead() { Finding { score: 0, ..found } } else { found })
    }

    /// The best of some legal `moves`.
    pub fn search_among(&mut self, board: &Board, moves: CellSet, limits: &Limits) -> Option<Finding> {
        self.rank(board, moves, 1, limits, &mut |_, _, _| {}).pop()
    }

    /// The best `wanted` of some legal `moves`, best first, each with the nodes of the whole search.
    pub fn rank(
        &mut self,
        board: &Board,
        moves: CellSet,
        wanted: usize,
        limits: &Limits,
        report: Report,
    ) -> Vec<Finding> {
        let Some(page) = self.book.page(board) else { return self.search_all(board, moves, wanted, limits, report) };
        let noise = self.noise;
        let merged = |searched: &[Finding]| {
            page.merged(searched, moves, wanted, |cell, score| noise.blur(score, board.key_after(cell)))
        };
        let mut report = |searcher: &Self, depth, searched: &[Finding]| report(searcher, depth, &merged(searched));
        merged(&self.search_all(board, moves - page.inferior(), wanted, limits, &mut report))
    }

    /// Further threads search the same tree, and help through the table.
    fn search_all(
        &mut self,
        board: &Board,
        moves: CellSet,
        wanted: usize,
        limits: &Limits,
        report: Report,
    ) -> Vec<Finding> {
        self.table.begin_search(self.threads > 1);
        let mut proofs = mem::take(&mut self.proofs);
        let (searcher, threads, tally) = (&*self, self.threads.clamp(1, MOST_THREADS), &AtomicU64::new(0));
        let limits = limits.with_nodes(limits.allowance.nodes / threads as u64);
        let mut helper_limits = limits.clone();
        helper_limits.allowance.stop = Stop::default();
        let claims = (threads > 1).then(Claims::default);
        let worker = |limits, tally| Worker { tally, claims: claims.as_ref(), ..Worker::new(searcher, board, limits) };
        let help = |number: usize| {
            let mut worker = worker(&helper_limits, Some(tally));
            worker.deepen(Ranking::new(moves, wanted), 1 + number as u32 % 3, None, &mut |_, _| {})
        };
        let mut report = |depth, mut lines: Vec<Finding>| {
            lines.iter_mut().for_each(|line| line.nodes += tally.load(Relaxed));
            report(searcher, depth, &lines);
        };
        let lines = thread::scope(|scope| {
            let start = |number| thread::Builder::new().spawn_scoped(scope, move || help(number)).ok();
            let helpers: Vec<_> = (1..threads).filter_map(start).collect();
            let scout = Some(Scout::new(&searcher.network, &searcher.tuning, searcher.solver_bytes, &mut proofs));
            let own = worker(&limits, None).deepen(Ranking::new(moves, wanted), 1, scout, &mut report);
            helper_limits.allowance.stop.raise();
            let found = helpers.into_iter().filter_map(|helper| helper.join().ok()?.first().copied());
            // A helper knows nothing of the solver's refutations, and its score has no place among other lines.
            joined(own, found.collect(), wanted == 1 && searcher.tuning.guard_share == 0)
        });
        self.proofs = proofs;
        lines
    }
}

/// The main thread's findings, with a helper's in front if that is a better proof, or wins the vote.
fn joined(mut lines: Vec<Finding>, mut findings: Vec<Finding>, is_voted: bool) -> Vec<Finding> {
    let Some(&own) = lines.first() else { return lines };
    let nodes = own.nodes + findings.iter().map(|found| found.nodes).sum::<u64>();
    findings.retain(|found| is_voted || score::is_win(found.score));
    findings.insert(0, own);
    if let Some(best) = vote::elected(&findings) {
        lines.remove(lines.iter().position(|line| line.cell == best.cell).unwrap_or(lines.len() - 1));
        lines.insert(0, best);
    }
    lines.into_iter().map(|line| Finding { nodes, ..line }).collect()
}

/// One thread's share of a search.
struct Worker<'a> {
    board: Board,
    root_ply: usize,
    evaluator: Evaluator<'a>,
    table: &'a Transpositions,
    tuning: Tuning,
    noise: Noise,
    limits: &'a Limits,
    meter: Meter,
    /// Where a helper counts its nodes, for the reports.
    tally: Option<&'a AtomicU64>,
    /// What the threads are searching, if there are several.
    claims: Option<&'a Claims>,
    is_halted: bool,
    /// The moves of every position on the current line.
    moves: Vec<Rated>,
    history: History,
    memo: Memo,
}

impl<'a> Worker<'a> {
    fn new(searcher: &'a Searcher, board: &Board, limits: &'a Limits) -> Self {
        Self {
            board: board.clone(),
            root_ply: board.ply(),
            evaluator: Evaluator::new(&searcher.network, board),
            table: &searcher.table,
            tuning: searcher.tuning,
            noise: searcher.noise,
            limits,
            meter: Meter::new(limits.allowance.clone()),
            tally: None,
            claims: None,
            is_halted: false,
            moves: Vec::new(),
            history: History::new(&searcher.tuning),
            memo: Memo::new(searcher.table_bytes() / TABLE_PER_MEMO / searcher.threads.max(1)),
        }
    }

    /// The plies from the root.
    fn height(&self) -> usize {
        self.board.ply() - self.root_ply
    }

    /// Plays a move, which counts as a node.
    fn play(&mut self, cell: Cell) {
        self.board.play(cell);
        self.is_halted |= self.meter.is_spent();
        self.meter.count(1);
        if let Some(tally) = self.tally.filter(|_| self.meter.used().is_multiple_of(TALLY_STEP)) {
            tally.fetch_add(TALLY_STEP, Relaxed);
        }
    }
}
