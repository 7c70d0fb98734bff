//! The searches behind the commands that ask for stones.

use std::time::Instant;

use super::{Objection, position::Swap2, yixin};
use players::gomoku::{
    analysis, balance,
    board::{Board, Cell, CellSet},
    continuation, opening,
    search::{Finding, Limits, Searcher, Tuning, score::Score},
};
use rules::{
    Chance, Point,
    gomoku::{Choice, Move},
};

/// The share of a Swap2 answer's time that goes on the choice, in percent. The rest is for its stones.
const CHOICE_SHARE: u32 = 50;

/// What one command thinks with.
pub struct Thinker<'a> {
    pub searcher: &'a mut Searcher,
    pub chance: &'a mut Chance,
    pub limits: Limits,
    pub blocked: CellSet,
    pub is_watched: bool,
    pub say: &'a mut dyn FnMut(&str),
}

impl Thinker<'_> {
    pub fn best_move(&mut self, board: &Board) -> Result<Point, Objection> {
        let limits = if board.stone_count() == 0 { Limits::nodes(0) } else { self.limits.for_move(board) };
        self.best_of(board, 1, &limits)
    }

    /// Shows the best `wanted` moves, and gives the first.
    pub fn analyse(&mut self, board: &Board, wanted: usize) -> Result<Point, Objection> {
        (self.is_watched, self.searcher.tuning) = (true, Tuning::for_analysis());
        self.best_of(board, wanted, &self.limits.clone())
    }

    fn best_of(&mut self, board: &Board, wanted: usize, limits: &Limits) -> Result<Point, Objection> {
        let (start, moves, is_watched) = (Instant::now(), self.moves(board)?, self.is_watched);
        let mut show = |depth, lines: &[(Finding, Vec<Cell>)]| {
            yixin::analysis(board.size(), depth, start.elapsed(), lines).iter().for_each(|line| (self.say)(line));
        };
        let findings = self.searcher.rank(board, moves, wanted, limits, &mut |searcher, depth, findings| {
            if is_watched {
                let with_line = |&found: &Finding| (found, continuation::remembered(searcher, board, found.cell));
                show(depth, &findings.iter().map(with_line).collect::<Vec<_>>());
            }
        });
        let best = findings.first().ok_or(Objection::NoMove)?;
        if is_watched {
            // The clock leaves no time to search for the rest of a line.
            let spent = Limits::nodes(0);
            spent.allowance.stop.raise();
            show(best.depth, &analysis::with_lines(self.searcher, board, &findings, &spent));
        }
        Ok(best.cell.point())
    }

    pub fn balance_one(&mut self, board: &Board, aim: Score) -> Result<Point, Objection> {
        let found = balance::stone(self.searcher, board, self.moves(board)?, aim, &self.limits);
        Ok(found.ok_or(Objection::NoMove)?.cell.point())
    }

    pub fn balance_two(&mut self, board: &Board, aim: Score) -> Result<[Point; 2], Objection> {
        let cells = balance::pair(self.searcher, board, self.moves(board)?, aim, &self.limits);
        Ok(cells.ok_or(Objection::NoMove)?.map(Cell::point))
    }

    /// Swap2's first three stones, on an empty board.
    pub fn lay_opening(&mut self, mut board: Board) -> Result<Vec<Point>, Objection> {
        let lay = |left| {
            let cell = opening::next_stone(self.searcher, &board, left, &self.limits, self.chance)?;
            board.play(cell);
            Some(cell.point())
        };
        [3, 2, 1].into_iter().map(lay).collect::<Option<_>>().ok_or(Objection::NoMove)
    }

    pub fn answer_opening(&mut self, board: &Board) -> Result<Swap2, Objection> {
        let choices: &[Choice] = match board.stone_count() {
            3 => &[Choice::Black, Choice::White, Choice::AddTwo],
            5 => &[Choice::Black, Choice::White],
            _ => return Err(Objection::Swap2Stones),
        };
        Ok(match opening::rank_choices(self.searcher, board, choices, &self.limits.share(CHOICE_SHARE)).best() {
            Some(Move::Choose(Choice::Black)) => Swap2::Black,
            Some(Move::Choose(Choice::AddTwo)) => Swap2::Add(self.balance_two(board, 0)?),
            _ => Swap2::White,
        })
    }

    fn moves(&self, board: &Board) -> Result<CellSet, Objection> {
        match board.legal() {
            legal if legal.is_empty() => Err(Objection::NoMove),
            legal if (legal - self.blocked).is_empty() => Err(Objection::AllBlocked),
            legal => Ok(legal - self.blocked),
        }
    }
}
