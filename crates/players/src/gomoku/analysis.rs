//! Turns searches into advice: the best points, and the line that is expected.

use std::{cmp::Reverse, time::Instant};

use super::{
    board::{Board, Cell, CellSet},
    continuation,
    search::{Finding, Limits, Searcher, book::Book, score},
};
use crate::{Advice, Evaluation, Progress, Proof, Ranked};
use rules::gomoku::Move;

const RUNNERS_UP: usize = 3;
/// The share of the budget for the best move, in percent, when it is the only line asked for.
const MAIN_SHARE: u32 = 80;
/// The runners-up get no more nodes than the best move took, and so many.
const SPARE_NODES: u64 = 5_000;

fn ranked(found: Finding, line: &[Cell]) -> Ranked<Move> {
    let sequel = line.iter().skip(1).map(|&cell| cell.into()).collect();
    Ranked { played: found.cell.into(), evaluation: score::evaluation(found.score), sequel, cost: None }
}

/// A move that comes with no opinion of the position.
pub fn unexamined(played: Option<Move>) -> Advice<Move> {
    let moves = played.map(|played| Ranked::new(played, Evaluation::EVEN)).into_iter().collect();
    Advice { moves, ..Advice::default() }
}

/// The advice for a board where nobody can make five any more.
pub fn drawn(board: &Board) -> Advice<Move> {
    let mut advice = unexamined(board.sensible_moves().first().map(Move::from));
    advice.moves.iter_mut().for_each(|ranked| ranked.evaluation = Evaluation::Proved(Proof::Draw));
    Advice { proof: Some(Proof::Draw), ..advice }
}

fn advice_of(moves: Vec<Ranked<Move>>, nodes: u64) -> Advice<Move> {
    Advice { proof: moves.first().and_then(|best| best.evaluation.proof()), moves, nodes, avoids: None }
}

/// The move to play, at once if it is the only one that stops a five.
pub fn brief(searcher: &mut Searcher, board: &Board, limits: &Limits) -> Advice<Move> {
    searcher.choose(board, limits).map(|found| advice_of(vec![ranked(found, &[])], found.nodes)).unwrap_or_default()
}

/// The best `wanted` of some legal `moves`, each searched in full. A single one comes with a few runners-up,
/// searched less.
pub fn explained(
    searcher: &mut Searcher,
    board: &Board,
    moves: CellSet,
    wanted: usize,
    limits: &Limits,
    report: &mut dyn FnMut(Progress<Move>),
) -> Advice<Move> {
    let start = Instant::now();
    let mut report = |searcher: &Searcher, depth, findings: &[Finding]| {
        let remembered = |&found: &Finding| ranked(found, &continuation::remembered(searcher, board, found.cell));
        let advice = advice_of(findings.iter().map(remembered).collect(), nodes_of(findings));
        report(Progress { depth, elapsed: start.elapsed(), advice });
    };
    let main_limits = limits.share(if wanted > 1 { 100 } else { MAIN_SHARE });
    let best = searcher.rank(board, moves, wanted.max(1), &main_limits, &mut report);
    let (mut lines, mut nodes) = (with_lines(searcher, board, &best, limits), nodes_of(&best));
    if let ([best], ..=1) = (&best[..], wanted) {
        let others = runners_up(searcher, board, moves, *best, limits, &mut nodes);
        lines.extend(with_lines(searcher, board, &others, limits));
    }
    lines.sort_by_key(|(found, _)| Reverse(found.score));
    advice_of(lines.iter().map(|(found, line)| ranked(*found, line)).collect(), nodes)
}

fn nodes_of(findings: &[Finding]) -> u64 {
    findings.first().map_or(0, |found| found.nodes)
}

/// The next best moves, but for those that lose needlessly.
fn runners_up(
    searcher: &mut Searcher,
    board: &Board,
    moves: CellSet,
    best: Finding,
    limits: &Limits,
    nodes: &mut u64,
) -> Vec<Finding> {
    let allowed = limits.share(100 - MAIN_SHARE).allowance.nodes.min(best.nodes + SPARE_NODES);
    let (others, limits) = (moves - CellSet::from_iter([best.cell]), limits.with_nodes(allowed).unpolished());
    let mut findings = searcher.rank(board, others, RUNNERS_UP, &limits, &mut |_, _, _| {});
    *nodes += nodes_of(&findings);
    findings.retain(|found| !score::is_loss(found.score) || score::is_loss(best.score));
    // Short of a proof, a shorter search is no ground for putting a move above the best one.
    let unproved = findings.iter_mut().filter(|found| !score::is_win(found.score));
    unproved.for_each(|found| found.score = found.score.min(best.score));
    findings
}

/// Each finding with its line. A proof is then as long as that line.
pub fn with_lines(
    searcher: &mut Searcher,
    board: &Board,
    findings: &[Finding],
    limits: &Limits,
) -> Vec<(Finding, Vec<Cell>)> {
    let with_line = |&found: &Finding| {
        let line = line(searcher, board, found, limits);
        let is_whole = score::proof(found.score).is_some() && continuation::ends_in_five(board, &line);
        let score = if is_whole { found.score.signum() * score::win_in(line.len()) } else { found.score };
        (Finding { score, ..found }, line)
    };
    findings.iter().map(with_line).collect()
}

/// The continuation from a search's move on. A proved one runs to the five.
pub fn line(searcher: &mut Searcher, board: &Board, found: Finding, limits: &Limits) -> Vec<Cell> {
    // Threads would cost more than these short searches take.
    let threads = std::mem::replace(&mut searcher.threads, 1);
    // The book would turn a proof from its way.
    let book = searcher.book;
    searcher.book = if score::proof(found.score).is_some() { Book::default() } else { book };
    let line = continuation::line(searcher, board, found, &limits.allowance.stop);
    (searcher.threads, searcher.book) = (threads, book);
    line
}
