//! Looks through self-play games for positions with few good moves. One game gives one puzzle at most.

use std::collections::{BTreeMap, HashSet};

use super::difficulty;
use crate::gomoku::{
    record::Record,
    selfplay::{self, Contender},
};
use players::{
    Allowance,
    gomoku::{
        board::{Board, CellSet, Urgency},
        network::Network,
        puzzles::{Puzzle, SIZE, Task, Theme, proof},
        search::{Limits, Searcher, Tuning, score},
        solver::{Breadth, Exact},
    },
};
use rules::{
    Chance, Game,
    gomoku::{Move, Rule},
    stones::Stone,
};

/// How many puzzles are wanted of each theme and length.
const WANTED: [(Theme, &[(u8, usize)]); 4] = [
    (Theme::Fours, &[(3, 50), (4, 80), (5, 80), (6, 60), (7, 30)]),
    (Theme::Threats, &[(3, 30), (4, 90), (5, 110), (6, 80), (7, 20)]),
    (Theme::Defence, &[(3, 40), (4, 100), (5, 100)]),
    (Theme::Forbidden, &[(2, 15), (3, 45), (4, 55), (5, 45)]),
];
/// Weak players blunder, and quickly.
const NODES_A_MOVE: u64 = 150;
const STONES: std::ops::RangeInclusive<usize> = 8..=44;
const MOST_SOLUTIONS: usize = 2;
/// For a first look at a position, by threats alone.
const GLANCE_NODES: u64 = 20_000;
/// For the engine's opinion of the moves that are no solution.
const OPINION_NODES: u64 = 2_000;
/// For the proofs: a small part of what the game will spend on a move.
const PROOF_NODES: u64 = 1_000_000;

pub struct Finder {
    seed: u64,
    missing: BTreeMap<(Theme, u8), usize>,
    /// Each puzzle's rating and its line of the file.
    found: Vec<(u16, String)>,
    seen: HashSet<u64>,
    exact: Exact,
    searcher: Searcher,
}

impl Finder {
    pub fn new(seed: u64) -> Self {
        let shelves =
            WANTED.iter().flat_map(|&(theme, each)| each.iter().map(move |&(moves, count)| ((theme, moves), count)));
        let (exact, searcher) = (Exact::new(Allowance::nodes(0)), Searcher::new(Network::embedded()));
        Self { seed, missing: shelves.collect(), found: Vec::new(), seen: HashSet::new(), exact, searcher }
    }

    pub fn is_done(&self) -> bool {
        self.missing.is_empty()
    }

    /// The puzzles so far, easiest first.
    pub fn lines(&mut self) -> String {
        self.found.sort();
        self.found.iter().map(|(_, line)| format!("{line}\n")).collect()
    }

    /// Plays the game with this number, and keeps a puzzle from it if one is wanted.
    pub fn look_through(&mut self, game: u64) {
        let mut rules: Vec<Rule> = self.missing.keys().map(|(theme, _)| theme.rule()).collect();
        rules.dedup();
        let chance = &mut Chance::new(Chance::scramble(self.seed) ^ game);
        let Some(rule) = chance.pick(rules.into_iter()) else { return };
        let player = Contender { network: Network::embedded(), tuning: Tuning::default(), nodes: NODES_A_MOVE };
        let record = selfplay::play_out(selfplay::even_opening((SIZE, rule), &player.network, chance), [&player; 2]);
        let mut board = record.board_after_opening();
        for played in 0..=record.moves.len() {
            if STONES.contains(&board.stone_count())
                && let Some((theme, task)) = self.promise(&mut board, rule)
                && self.keep(&record, played, &board, theme, task)
            {
                return;
            }
            if let Some(&(number, _)) = record.moves.get(played) {
                board.play(record.cell(number));
            }
        }
    }

    fn longest_wanted(&self, themes: &[Theme]) -> u8 {
        self.missing.keys().filter(|(theme, _)| themes.contains(theme)).map(|&(_, moves)| moves).max().unwrap_or(0)
    }

    /// The puzzle that a position seems to be, by threats alone.
    fn promise(&mut self, board: &mut Board, rule: Rule) -> Option<(Theme, Task)> {
        if !matches!(board.urgency(), Urgency::Free | Urgency::Wins { plies: 5 }) {
            return None;
        }
        self.exact.allow(Allowance::nodes(GLANCE_NODES));
        if rule == Rule::Renju {
            let most = self.longest_wanted(&[Theme::Forbidden]);
            let most = if board.mover() == Stone::O { most } else { return None };
            let (_, moves) = self.exact.shortest(board, most, Breadth::Threats).ok()??;
            return Some((Theme::Forbidden, Task::WinIn(moves)));
        }
        let most = self.longest_wanted(&[Theme::Fours, Theme::Threats]);
        if let Some((_, moves)) = self.exact.shortest(board, most, Breadth::Threats).ok()? {
            return Some((Theme::Threats, Task::WinIn(moves)));
        }
        self.exact.allow(Allowance::nodes(GLANCE_NODES));
        for moves in 3..=self.longest_wanted(&[Theme::Defence]) {
            if proof::holding_moves(&mut self.exact, board, moves, Breadth::Threats).ok()?.len() == 1 {
                return Some((Theme::Defence, Task::Hold(moves)));
            }
        }
        None
    }

    fn keep(&mut self, record: &Record, played: usize, board: &Board, theme: Theme, task: Task) -> bool {
        let position = record.position_after(played);
        let theme = if theme == Theme::Threats { proof::theme_of_win(&position, task).unwrap_or(theme) } else { theme };
        let shelf = (theme, task.moves().unwrap_or(0));
        if !self.missing.contains_key(&shelf) || !self.seen.insert(board.key()) || !self.is_sharp(board, task) {
            return false;
        }
        let moves: String = record.numbers(played).map(|at| position.notation(Move::from(record.cell(at)))).collect();
        let puzzle = Puzzle { theme, task, rating: 0, moves: &moves };
        let Ok(solution) = proof::prove(&puzzle, PROOF_NODES) else { return false };
        let rating = difficulty::rating(board, task, &solution);
        self.found.push((rating, Puzzle { rating, ..puzzle }.to_string()));
        self.missing.entry(shelf).and_modify(|count| *count -= 1);
        self.missing.retain(|_, count| *count > 0);
        true
    }

    /// Whether few moves win and the engine finds no other that does, or the only defence leaves an open game.
    fn is_sharp(&mut self, board: &Board, task: Task) -> bool {
        let board = &mut board.clone();
        self.exact.allow(Allowance::nodes(PROOF_NODES));
        self.searcher.reset(Searcher::table_bytes_for(OPINION_NODES));
        let limits = Limits::nodes(OPINION_NODES).unpolished();
        let Task::WinIn(moves) = task else {
            return self.searcher.search(board, &limits).is_some_and(|found| score::is_open(found.score));
        };
        let escape = |exact: &mut Exact, board: &mut Board| exact.escape(board, moves - 1, Breadth::Threats);
        let solutions: CellSet =
            board.legal().into_iter().filter(|&cell| self.exact.after(board, cell, escape) == Ok(None)).collect();
        // A four that only puts the win off is no second solution.
        let others = board.legal() - solutions - board.fours(board.mover());
        solutions.len() <= MOST_SOLUTIONS
            && self.searcher.search_among(board, others, &limits).is_some_and(|found| !score::is_win(found.score))
    }
}
