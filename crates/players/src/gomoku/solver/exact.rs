//! Decides whether there is a win within so many moves. Unlike the prover's, its "no" is a proof too:
//! the attacker tries every legal move, and each is met by a real reply.
//!
//! Moves are the attacker's own, the five included. Blocking a four of the defender's costs one.

use std::cmp::Reverse;

use super::fours::{Fours, Scope};
use crate::{
    Allowance, Meter,
    gomoku::board::{Board, Cell, CellSet, Power, Shape, Urgency},
};
use rules::stones::Stone;

const PLACES: usize = 1 << 18;
/// The most nodes for a chain of fours that only serves to rule moves out.
const NODES_FOR_FOURS: u64 = 200;
/// From so many moves on, a quiet move can be part of a win.
const ROOM_FOR_QUIET: u8 = 4;

/// What the attacker may play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breadth {
    /// Fours, and threes that threaten a chain of fours. A win is a proof; the lack of one is not.
    Threats,
    Everything,
}

/// The allowance ran out, or the board did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Undecided;

/// What has been settled about a position with the attacker to move.
#[derive(Clone, Copy, Default)]
struct Known {
    key: u64,
    win: Option<(Cell, u8)>,
    /// For each breadth, the most moves that are not enough.
    too_few: [u8; 2],
}

pub struct Exact {
    meter: Meter,
    fours: Fours,
    known: Vec<Known>,
}

impl Exact {
    pub fn new(allowance: Allowance) -> Self {
        Self { meter: Meter::new(allowance), fours: Fours::default(), known: vec![Known::default(); PLACES] }
    }

    /// Goes on with what it knows, under a fresh allowance.
    pub fn allow(&mut self, allowance: Allowance) {
        self.meter = Meter::new(allowance);
    }

    /// A first move by which the mover wins within `moves`.
    pub fn win(&mut self, board: &mut Board, moves: u8, breadth: Breadth) -> Result<Option<Cell>, Undecided> {
        match board.urgency() {
            Urgency::Wins { plies } if plies < 2 * usize::from(moves) => return Ok(board.sensible_moves().first()),
            Urgency::Loses { .. } => return Ok(None),
            _ if moves < 2 => return Ok(None),
            _ => {}
        }
        let known = self.recall(board);
        if let Some((cell, _)) = known.win.filter(|&(_, enough)| enough <= moves) {
            return Ok(Some(cell));
        }
        if known.too_few[breadth as usize..].iter().any(|&too_few| too_few >= moves) {
            return Ok(None);
        }
        let found = self.try_attacks(board, moves, breadth)?;
        let mut known = self.recall(board);
        match found {
            Some(cell) => known.win = Some((cell, moves)),
            None => known.too_few[breadth as usize] = moves,
        }
        self.known[known.key as usize % PLACES] = known;
        Ok(found)
    }

    /// A move after which the opponent has no win within `moves`. Without one, the mover is lost.
    pub fn escape(&mut self, board: &mut Board, moves: u8, breadth: Breadth) -> Result<Option<Cell>, Undecided> {
        let legal = board.legal();
        let any = legal.first().ok_or(Undecided)?;
        let answers = match board.urgency() {
            Urgency::Wins { .. } => return Ok(board.sensible_moves().first()),
            _ if moves == 0 => return Ok(board.sensible_moves().first()),
            Urgency::Loses { .. } => return Ok(None),
            Urgency::Block(cell) => CellSet::from_iter([cell]),
            Urgency::EitherBlock(cells) => CellSet::from_iter(cells),
            Urgency::Free => match self.answers_to_threat(board, 2 * usize::from(moves)) {
                Some(answers) => answers & legal,
                None if breadth == Breadth::Threats => return Ok(Some(any)),
                None => legal,
            },
        };
        let is_deep = breadth == Breadth::Everything && moves >= ROOM_FOR_QUIET;
        let scope = Scope { plies: Scope::ANY, leaps: 0 };
        if is_deep && let Some(chain) = self.fours.find(board, &mut self.meter, scope, NODES_FOR_FOURS) {
            return Ok(chain.line(board).first().copied());
        }
        for cell in most_forcing_first(board, answers) {
            if self.after(board, cell, |exact, board| exact.win(board, moves, breadth))?.is_none() {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }

    /// The first move of the shortest win, and its length, if that is `most` or less.
    pub fn shortest(&mut self, board: &mut Board, most: u8, breadth: Breadth) -> Result<Option<(Cell, u8)>, Undecided> {
        for moves in 1..=most {
            if let Some(cell) = self.win(board, moves, breadth)? {
                return Ok(Some((cell, moves)));
            }
        }
        Ok(None)
    }

    /// The move that holds out longest, for a mover who is lost within `moves`.
    pub fn longest_defence(&mut self, board: &mut Board, moves: u8) -> Result<Cell, Undecided> {
        for fewer in (0..moves).rev() {
            if let Some(cell) = self.escape(board, fewer, Breadth::Everything)? {
                return Ok(cell);
            }
        }
        Err(Undecided)
    }

    /// The shortest win against the longest defence, as far as the allowance reaches.
    pub fn line(&mut self, board: &Board, mut most: u8) -> Vec<Cell> {
        let (mut board, mut line) = (board.clone(), Vec::new());
        while let Ok(Some((attack, moves))) = self.shortest(&mut board, most, Breadth::Everything) {
            line.push(attack);
            board.play(attack);
            most = moves - 1;
            let Ok(defence) = self.longest_defence(&mut board, most) else { break };
            line.push(defence);
            board.play(defence);
        }
        line
    }

    /// Asks `question` of the position after `cell`.
    pub fn after<T>(
        &mut self,
        board: &mut Board,
        cell: Cell,
        question: impl FnOnce(&mut Self, &mut Board) -> Result<T, Undecided>,
    ) -> Result<T, Undecided> {
        if !self.meter.pay(1) {
            return Err(Undecided);
        }
        board.play(cell);
        let answer = question(self, board);
        board.undo();
        answer
    }

    fn recall(&self, board: &Board) -> Known {
        let (key, known) = (board.key(), self.known[board.key() as usize % PLACES]);
        if known.key == key { known } else { Known { key, ..Known::default() } }
    }

    fn try_attacks(&mut self, board: &mut Board, moves: u8, breadth: Breadth) -> Result<Option<Cell>, Undecided> {
        let is_deep = breadth == Breadth::Everything && moves >= ROOM_FOR_QUIET;
        if is_deep && let Some(cell) = self.win(board, moves, Breadth::Threats)? {
            return Ok(Some(cell));
        }
        let attacks = match board.urgency() {
            Urgency::Block(cell) => CellSet::from_iter([cell]),
            Urgency::EitherBlock(cells) => CellSet::from_iter(cells),
            _ if moves == 2 => board.fours(board.mover()) & board.legal(),
            // A move that lets the defender win is not worth trying.
            _ if is_deep => self.answers_to_threat(board, Scope::ANY.into()).unwrap_or(board.empty()) & board.legal(),
            _ => {
                let allowed = board.defences().map_or(board.empty(), |defences| defences.cells) & board.legal();
                // A win in three begins with a three or a four, unless a stone elsewhere changes what is forbidden.
                let is_any_useful = breadth == Breadth::Everything && board.fouls_bind(Stone::X);
                if is_any_useful { allowed } else { threes_and_fours(board, allowed) }
            }
        };
        for cell in most_forcing_first(board, attacks) {
            if self.after(board, cell, |exact, board| exact.escape(board, moves - 1, breadth))?.is_none() {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }

    /// If the opponent threatens to win within `plies`: the moves that may stop it. Any other loses so.
    fn answers_to_threat(&mut self, board: &mut Board, plies: usize) -> Option<CellSet> {
        if let Some(defences) = board.defences().filter(|defences| defences.plies <= plies) {
            return Some(defences.cells);
        }
        if !board.has_fours(board.mover().other()) {
            return None;
        }
        let scope = Scope { plies: u8::try_from(plies - 1).unwrap_or(Scope::ANY), leaps: 1 };
        let chain = self.fours.threat(board, &mut self.meter, scope, NODES_FOR_FOURS)?;
        Some(chain.zone | board.fours(board.mover()))
    }
}

fn threes_and_fours(board: &Board, cells: CellSet) -> CellSet {
    cells.into_iter().filter(|&cell| board.spot(cell).shapes(board.mover()) != [Shape::Nothing; 4]).collect()
}

/// A forcing move leaves few replies, and so is the cheapest to examine.
fn most_forcing_first(board: &Board, cells: CellSet) -> Vec<Cell> {
    let force = |cell: Cell| {
        let weigh = |side, [closed, open, four]: [u32; 3]| {
            let weights = board.spot(cell).shapes(side).map(|shape| match shape {
                Shape::Nothing | Shape::Foul => 0,
                Shape::ClosedThree => closed,
                Shape::OpenThree => open,
                Shape::Four | Shape::OpenFour | Shape::Five => four,
            });
            weights.iter().sum::<u32>()
        };
        let is_fork = board.power(cell, board.mover().other()) >= Power::FourThree;
        weigh(board.mover(), [3, 24, 64]) + weigh(board.mover().other(), [2, 5, 5]) + 8 * u32::from(is_fork)
    };
    let mut ranked: Vec<_> = cells.into_iter().map(|cell| (Reverse(force(cell)), cell.index())).collect();
    ranked.sort_unstable();
    ranked.into_iter().map(|(_, index)| Cell::from_index(index)).collect()
}
