//! The scores of Renju's opening positions, from an analysis that went much deeper than a search can.
//!
//! The file lists positions by rising [`Likeness::key`]. Each is that key and an [`Entry`], as little-endian numbers of 64,
//! 16 and 16 bits.

use std::cmp::Reverse;

use super::{
    Finding,
    score::{self, EVALUATION_LIMIT, Score},
};
use crate::gomoku::board::{Board, Cell, CellSet};
use rules::stones::{Likeness, Stone};

type Record = [u8; 12];

/// The default is empty.
#[derive(Clone, Copy, Default)]
pub struct Book(&'static [Record]);

/// A position's scores for the mover.
#[derive(Clone, Copy)]
pub struct Entry {
    pub score: Score,
    /// That of the best move that leaves the book.
    pub outside: Score,
}

/// What the book knows of one position.
pub struct Page {
    entry: Entry,
    /// The moves that lead to other positions of the book.
    moves: Vec<(Cell, Score)>,
}

impl Book {
    pub const RENJU: Self = Self::new(include_bytes!("../../../assets/renju-book.bin"));
    /// The side of the only board that it knows.
    pub const SIZE: u8 = 15;

    pub const fn new(file: &'static [u8]) -> Self {
        Self(file.as_chunks().0)
    }

    /// The file of the positions with these keys. It keeps no lines, and so claims no proof.
    pub fn file(mut positions: Vec<(u64, Entry)>) -> Vec<u8> {
        let bytes = |score: Score| (score.clamp(-EVALUATION_LIMIT, EVALUATION_LIMIT) as i16).to_le_bytes();
        let record =
            |(key, entry): (u64, Entry)| [&key.to_le_bytes()[..], &bytes(entry.score), &bytes(entry.outside)].concat();
        positions.sort_unstable_by_key(|&(key, _)| key);
        positions.into_iter().flat_map(record).collect()
    }

    fn entry(self, position: Likeness) -> Option<Entry> {
        let key_of = |&[key @ .., _, _, _, _]: &Record| u64::from_le_bytes(key);
        let [.., a, b, c, d] = self.0[self.0.binary_search_by_key(&position.key(), key_of).ok()?];
        Some(Entry { score: i16::from_le_bytes([a, b]).into(), outside: i16::from_le_bytes([c, d]).into() })
    }

    /// The moves of the book that no other move betters.
    pub fn best(self, board: &Board) -> CellSet {
        self.page(board).map(|page| page.cells(|score| score >= page.entry.score)).unwrap_or_default()
    }

    pub(super) fn page(self, board: &Board) -> Option<Page> {
        // A key says nothing of the rule, the size or the turn.
        let is_in_turn = board.stone_count().is_multiple_of(2) == (board.mover() == Stone::X);
        if self.0.is_empty() || !board.fouls_bind(Stone::X) || board.size() != Self::SIZE || !is_in_turn {
            return None;
        }
        let position = board.likeness();
        let entry = self.entry(position)?;
        let scored = |cell: Cell| Some((cell, -self.entry(position.with(cell.point(), board.mover()))?.score));
        let moves: Vec<_> = board.legal().into_iter().filter_map(scored).collect();
        (!moves.is_empty()).then_some(Page { entry, moves })
    }
}

impl Page {
    fn cells(&self, is_wanted: impl Fn(Score) -> bool) -> CellSet {
        self.moves.iter().filter(|&&(_, score)| is_wanted(score)).map(|&(cell, _)| cell).collect()
    }

    /// A search that took one of these for the best would overlook better moves that the book lacks.
    pub fn inferior(&self) -> CellSet {
        self.cells(|score| score < self.entry.score)
    }

    /// The best `wanted` of `moves`, by the book and by a search. Only a proof overrules the book.
    /// `blur` may change the book's scores a little.
    pub fn merged(
        &self,
        searched: &[Finding],
        moves: CellSet,
        wanted: usize,
        blur: impl Fn(Cell, Score) -> Score,
    ) -> Vec<Finding> {
        let (depth, nodes) = searched.first().map_or((1, 0), |found| (found.depth.max(1), found.nodes));
        let is_proved = |found: &&Finding| score::proof(found.score).is_some();
        let proved: CellSet = searched.iter().filter(is_proved).map(|found| found.cell).collect();
        let booked = (self.cells(|_| true) & moves) - proved;
        let mut lines: Vec<_> = (self.moves.iter().filter(|&&(cell, _)| booked.contains(cell)))
            .map(|&(cell, score)| Finding { cell, score: blur(cell, score), depth, nodes })
            .collect();
        for &found in searched.iter().filter(|found| !booked.contains(found.cell)) {
            let most = if score::is_win(found.score) { found.score } else { self.entry.outside };
            lines.push(Finding { score: found.score.min(most), ..found });
        }
        // The book's moves stay in front of their equals.
        lines.sort_by_key(|line| Reverse(line.score));
        lines.truncate(wanted);
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Budget, Player, Request, Turn, Verdict,
        gomoku::{
            Engine,
            fixtures::{after, played},
            network::Network,
            search::{Limits, Searcher},
        },
    };
    use rules::{Level, gomoku::Rule};

    fn board(rule: Rule, moves: &str) -> Board {
        Board::of(&played(rule, moves)).unwrap()
    }

    fn searcher(positions: &[(&str, Score)]) -> Searcher {
        let entry = |&(moves, score): &(&str, Score)| {
            (board(Rule::Renju, moves).likeness().key(), Entry { score, outside: score - 300 })
        };
        let mut searcher = Searcher::new(Network::embedded());
        searcher.reset(1 << 16);
        searcher.book = Book::new(Book::file(positions.iter().map(entry).collect()).leak());
        searcher
    }

    #[test]
    fn its_moves_lead_in_every_mirror_image_but_only_in_renju_and_in_turn() {
        let mut searcher = searcher(&[("h8h9j6", -900), ("h8h9j6a1", 900), ("h8h9j6a2", 1_000)]);
        let mut lines = |board: &Board| searcher.rank(board, board.legal(), 3, &Limits::nodes(500), &mut |_, _, _| {});
        for (moves, corner) in [("h8h9j6", (14, 0)), ("h8h9f6", (14, 14))] {
            let lines = lines(&board(Rule::Renju, moves));
            assert_eq!((lines[0].cell.row(), lines[0].cell.column()), corner);
            assert_eq!(lines.iter().map(|line| line.score).collect::<Vec<_>>(), [-900, -1_000, -1_200]);
        }
        let mut passed = board(Rule::Renju, "h8h9j6");
        passed.pass();
        assert!([board(Rule::Freestyle, "h8h9j6"), passed].iter().all(|board| lines(board)[0].score > -900));
    }

    #[test]
    fn a_proof_overrules_it() {
        let three = "h8a1i8a3j8a5";
        let mut searcher = searcher(&[(three, 50), (&format!("{three}o1"), -50)]);
        assert!(score::is_win(searcher.search(&board(Rule::Renju, three), &Limits::nodes(500)).unwrap().score));
    }

    #[test]
    fn a_review_finds_no_fault_with_its_best_moves() {
        let mut before = played(Rule::Renju, "h8h9j6");
        for _ in 0..4 {
            let played = Book::RENJU.best(&Board::of(&before).unwrap()).first().unwrap().into();
            let turn = Turn { after: after(&before, played), before, played, moves_left: 0, ending: None };
            let judgement = Engine::default().judge(&turn, &Request::new(Budget::Nodes(5_000)));
            assert_eq!(judgement.verdict, Verdict::Best);
            before = turn.after;
        }
    }

    #[test]
    fn it_agrees_with_theory_on_who_wins_and_the_lower_levels_go_without() {
        let for_black = |moves, budget| {
            let request = Request { explain: true, ..Request::new(budget) };
            let advice = Engine::default().advise(&played(Rule::Renju, moves), &request);
            (1.0 - advice.moves[0].evaluation.value()) / 2.0
        };
        let chance = |moves| for_black(moves, Budget::Nodes(250));
        assert!(["h8h9j6", "h8i9f6"].map(chance).iter().all(|&chance| chance < 0.4));
        assert!(["h8h9i9", "h8i9i7"].map(chance).iter().all(|&chance| chance > 0.85));
        assert!(for_black("h8h9j6", Budget::Level(Level::Hard)) > 0.4);
    }
}
