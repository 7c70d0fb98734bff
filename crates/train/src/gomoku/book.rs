//! Makes Renju's book. A step follows the best moves to where the analysis ends, searches one more position there, and
//! backs its score up through those before it.

use std::{
    cmp::Reverse,
    collections::HashMap,
    fs::{self, File},
    path::PathBuf,
};

use anyhow::{Context, Result};
use clap::{Args, value_parser};
use indicatif::ProgressIterator;

use players::gomoku::{
    board::{Board, Cell, CellSet},
    network::Network,
    search::{
        Limits, Searcher,
        book::{Book, Entry},
        score::{self, Score},
    },
};
use rules::{
    Point,
    gomoku::Rule,
    stones::{Likeness, Stone},
};

const TABLE_BYTES: usize = 64 << 20;
/// A move that has not been examined is taken up unless another leads it by this much.
const CURIOSITY: Score = 15;
/// A position that many steps have passed gets up to so many times the nodes for its other moves.
const MOST_GROWTH: u32 = 8;
/// A position of fewer steps is left out, since a search finds as much.
const FEWEST_STEPS: u32 = 6;
/// Clubs' openings turn on more than the best move. So many fourth moves are examined, with so many fifths each.
const BREADTH: usize = 4;
const STEPS_FOR_A_FIFTH: u32 = 2 * FEWEST_STEPS;

#[derive(Args)]
pub struct Compile {
    out: PathBuf,
    /// For the best line of each opening
    #[arg(long, default_value_t = 200, value_parser = value_parser!(u32).range(1..))]
    steps: u32,
    /// For each search
    #[arg(long, default_value_t = 40_000, value_parser = value_parser!(u64).range(1..=u32::MAX.into()))]
    nodes: u64,
}

impl Compile {
    pub fn run(self) -> Result<()> {
        let refusal = || format!("cannot write {}", self.out.display());
        // A path that cannot be written fails now, and not after the work.
        File::options().append(true).create(true).open(&self.out).with_context(refusal)?;
        let mut analysis = Analysis::new(self.nodes);
        for opening in openings(3).into_iter().progress() {
            analysis.deepen(&opening, self.steps);
            analysis.broaden(&opening);
            analysis.deepen(&opening, self.steps / 4);
        }
        // With fewer stones, a move that was never examined would outshine those that are known to lose.
        openings(2).iter().for_each(|start| analysis.deepen(start, FEWEST_STEPS));
        analysis.back_up_all();
        let entries = analysis.entries();
        println!("{} positions were searched, and {} are kept", analysis.nodes.len(), entries.len());
        fs::write(&self.out, Book::file(entries)).with_context(refusal)?;
        Ok(())
    }
}

/// The moves from the empty board on.
type Line = Vec<Point>;

/// Each way to lay the first `stones` in a club: in the centre, beside it, and within two points of it.
fn openings(stones: u8) -> Vec<Line> {
    let Some(reach) = stones.checked_sub(1) else { return vec![Line::new()] };
    let near = Point::all(Book::SIZE).filter(|point| point.distance(Point::centre(Book::SIZE)) <= reach);
    let mut lines = Vec::new();
    for line in openings(reach) {
        for longer in near.clone().filter(|point| !line.contains(point)).map(|point| extended(&line, point)) {
            let is_new = lines.iter().all(|known| key_of(known) != key_of(&longer));
            lines.extend(is_new.then_some(longer));
        }
    }
    lines
}

fn extended(line: &Line, point: Point) -> Line {
    line.iter().copied().chain([point]).collect()
}

fn stones(line: &Line) -> impl Iterator<Item = (Point, Stone)> {
    line.iter().copied().zip([Stone::X, Stone::O].into_iter().cycle())
}

fn key_of(line: &Line) -> u64 {
    stones(line).fold(Likeness::empty(Book::SIZE), |likeness, (point, stone)| likeness.with(point, stone)).key()
}

fn board_of(line: &Line) -> Board {
    let mut board = Board::new(Book::SIZE, Rule::Renju);
    line.iter().for_each(|&point| board.play(point.into()));
    board
}

/// A position that has been searched.
struct Node {
    /// The first line that led here. Its moves are seen from that side.
    line: Line,
    /// The best of the moves that led to no node when it was last searched.
    rest: Option<(Point, Score)>,
    score: Score,
    steps: u32,
}

struct Analysis {
    searcher: Searcher,
    nodes_a_search: u64,
    nodes: HashMap<u64, Node>,
}

impl Analysis {
    fn new(nodes_a_search: u64) -> Self {
        let mut searcher = Searcher::new(Network::embedded());
        searcher.reset(Searcher::table_bytes_for(1_000 * nodes_a_search).min(TABLE_BYTES));
        Self { searcher, nodes_a_search, nodes: HashMap::new() }
    }

    /// The moves that lead to nodes, with their scores, best first.
    fn branches(&self, board: &Board) -> Vec<(Point, Score)> {
        let position = board.likeness();
        let scored = |point| Some((point, -self.nodes.get(&position.with(point, board.mover()).key())?.score));
        let mut branches: Vec<_> = board.legal().into_iter().map(Cell::point).filter_map(scored).collect();
        branches.sort_by_key(|&(_, score)| Reverse(score));
        branches
    }

    fn steps_of(&self, line: &Line) -> u32 {
        self.nodes.get(&key_of(line)).map_or(0, |node| node.steps)
    }

    fn deepen(&mut self, line: &Line, steps: u32) {
        (0..steps).for_each(|_| self.step(line, 0));
    }

    /// One step through the move at `place` among the best, counted from 0.
    fn step(&mut self, line: &Line, place: usize) {
        let Some(mut node) = self.nodes.remove(&key_of(line)) else {
            return self.keep(Node { line: line.clone(), rest: None, score: 0, steps: 1 }, true);
        };
        if let Some(next) = self.leader_of(&node, place) {
            self.step(&next, 0);
        }
        node.steps += 1;
        let is_due = node.steps > FEWEST_STEPS && node.steps.is_power_of_two();
        self.keep(node, is_due);
    }

    /// The moves that steps may take, best first, and one of each set of mirror images.
    fn leaders(&self, node: &Node) -> Vec<(Point, Score)> {
        let mut leaders = self.branches(&board_of(&node.line));
        leaders
            .extend(node.rest.map(|(point, score)| (point, score + if score::is_open(score) { CURIOSITY } else { 0 })));
        leaders.sort_by_cached_key(|&(point, score)| (Reverse(score), key_of(&extended(&node.line, point))));
        leaders.dedup_by_key(|&mut (point, _)| key_of(&extended(&node.line, point)));
        leaders
    }

    /// Brings a node's score up to date. Its other moves are searched if that `is_due`, or the best of them has a node now.
    fn keep(&mut self, mut node: Node, is_due: bool) {
        let board = board_of(&node.line);
        let branches = self.branches(&board);
        let known: CellSet = branches.iter().map(|&(point, _)| Cell::from(point)).collect();
        if is_due || node.rest.is_some_and(|(point, _)| known.contains(point.into())) {
            let limits = Limits::nodes(self.nodes_a_search * u64::from(node.steps.isqrt().min(MOST_GROWTH)));
            let found = self.searcher.search_among(&board, board.legal() - known, &limits.unpolished());
            node.rest = found.map(|found| (found.cell.point(), found.score));
        }
        node.score = branches.into_iter().chain(node.rest).map(|(_, score)| score).max().unwrap_or_default();
        self.nodes.insert(key_of(&node.line), node);
    }

    /// Gives the leading fifth moves after the leading fourth ones a few steps each.
    fn broaden(&mut self, opening: &Line) {
        for place in 0..BREADTH {
            self.step(opening, place);
            let Some(fourth) = self.leader(opening, place) else { return };
            // The leaders change as they are examined, and may all turn out worse than they looked.
            for _ in 0..2 * BREADTH as u32 * STEPS_FOR_A_FIFTH {
                let is_young = |&place: &usize| {
                    self.leader(&fourth, place).is_some_and(|fifth| self.steps_of(&fifth) < STEPS_FOR_A_FIFTH)
                };
                self.step(&fourth, (0..BREADTH).find(is_young).unwrap_or_default());
            }
        }
    }

    /// Where the move at `place` among the best leads, unless its result is proved.
    fn leader(&self, line: &Line, place: usize) -> Option<Line> {
        self.nodes.get(&key_of(line)).and_then(|node| self.leader_of(node, place))
    }

    fn leader_of(&self, node: &Node, place: usize) -> Option<Line> {
        let &(point, score) = self.leaders(node).get(place)?;
        score::proof(score).is_none().then(|| extended(&node.line, point))
    }

    /// A step updates only its own line, though other lines lead to the same positions.
    fn back_up_all(&mut self) {
        let mut keys: Vec<_> = self.nodes.iter().map(|(&key, node)| (Reverse(node.line.len()), key)).collect();
        keys.sort_unstable();
        for (_, key) in keys {
            if let Some(node) = self.nodes.remove(&key) {
                self.keep(node, false);
            }
        }
    }

    fn entries(&self) -> Vec<(u64, Entry)> {
        let entry = |node: &Node| {
            let branches = self.branches(&board_of(&node.line)).into_iter();
            let left_out = branches.filter(|&(point, _)| self.steps_of(&extended(&node.line, point)) < FEWEST_STEPS);
            let outside = left_out.chain(node.rest).map(|(_, score)| score).max().unwrap_or(node.score);
            Entry { score: node.score, outside }
        };
        self.nodes
            .iter()
            .filter(|(_, node)| node.steps >= FEWEST_STEPS)
            .map(|(&key, node)| (key, entry(node)))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clubs_have_26_openings() {
        assert_eq!([0, 1, 2, 3].map(|stones| openings(stones).len()), [1, 1, 2, 26]);
    }

    #[test]
    fn a_search_with_the_book_gives_the_score_that_was_backed_up() {
        let (mut analysis, opening) = (Analysis::new(300), &openings(3)[5]);
        analysis.deepen(opening, 60);
        analysis.broaden(opening);
        analysis.back_up_all();
        let (board, mut searcher) = (board_of(opening), Searcher::new(Network::embedded()));
        searcher.book = Book::new(Book::file(analysis.entries()).leak());
        let found = searcher.search(&board, &Limits::nodes(1)).unwrap();
        assert_eq!(found.score, analysis.nodes[&key_of(opening)].score);
        assert_eq!(found.score, -analysis.nodes[&key_of(&extended(opening, found.cell.point()))].score);
        let examined = analysis.leaders(&analysis.nodes[&key_of(opening)]).into_iter();
        assert!(
            examined.filter(|&(point, _)| analysis.steps_of(&extended(opening, point)) >= FEWEST_STEPS).count() >= 3
        );
    }
}
