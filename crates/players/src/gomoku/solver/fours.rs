//! Wins by fours alone, each of which forces its answer.

use crate::{
    Meter,
    gomoku::board::{Board, Cell, CellSet, Power, Urgency},
};

/// A four follows from the one before if it is on a line with it, within this distance.
const LINK_REACH: usize = 4;
const FAILURES: usize = 1 << 13;
const BEST_FIRST: [Power; 4] = [Power::OpenFour, Power::FourThree, Power::FourAndMore, Power::Four];

/// How far a chain may go.
#[derive(Clone, Copy, Debug, Default)]
pub struct Scope {
    /// To the five.
    pub plies: u8,
    /// How many fours need not follow from the one before.
    pub leaps: u8,
}

impl Scope {
    pub const ANY: u8 = u8::MAX;
    /// The leaps to allow in turn. Most chains need none, and are found much sooner so.
    pub const LEAPS: [u8; 3] = [0, 1, Self::ANY];
}

/// A win by fours.
pub struct Chain {
    /// The fours and their answers, from the last four backwards. Empty if a five is ready.
    backwards: Vec<Cell>,
    /// Had the defender one more stone, outside these points and making no four, the chain would still win.
    pub zone: CellSet,
}

impl Chain {
    pub fn plies(&self) -> usize {
        if self.backwards.is_empty() { 1 } else { self.backwards.len() + 2 }
    }

    /// The moves up to the five, on the board where the chain was found.
    pub fn line(&self, board: &Board) -> Vec<Cell> {
        let (mut board, mut line) = (board.clone(), Vec::from_iter(self.backwards.iter().rev().copied()));
        line.iter().for_each(|&cell| board.play(cell));
        if !line.is_empty()
            && let Some(futile) = board.sensible_moves().first()
        {
            board.play(futile);
            line.push(futile);
        }
        line.extend(board.holders(board.mover(), Power::Five).first());
        line
    }
}

/// Searches for chains, and remembers the positions that have none.
pub struct Fours {
    failures: Vec<(u64, Scope)>,
    /// How often a search has stopped at its limit of plies.
    cuts: u64,
}

/// One search for a chain.
struct Hunt<'a> {
    fours: &'a mut Fours,
    board: &'a mut Board,
    meter: &'a mut Meter,
    /// The meter's reading at which it gives up.
    patience: u64,
    wants_zone: bool,
}

impl Default for Fours {
    fn default() -> Self {
        Self { failures: vec![Default::default(); FAILURES], cuts: 0 }
    }
}

impl Fours {
    /// A chain for the mover, within `nodes` more on the meter. Its zone is left out.
    pub fn find(&mut self, board: &mut Board, meter: &mut Meter, scope: Scope, nodes: u64) -> Option<Chain> {
        let patience = meter.used().saturating_add(nodes);
        Hunt { fours: self, board, meter, patience, wants_zone: false }.attack(None, scope)
    }

    /// The chain that the opponent would have, if the mover passed.
    pub fn threat(&mut self, board: &mut Board, meter: &mut Meter, scope: Scope, nodes: u64) -> Option<Chain> {
        board.pass();
        let patience = meter.used().saturating_add(nodes);
        let chain = Hunt { fours: self, board, meter, patience, wants_zone: true }.attack(None, scope);
        board.undo();
        chain
    }

    /// The shortest chain of all, or the shortest found before the meter is spent.
    pub fn shortest(&mut self, board: &mut Board, meter: &mut Meter) -> Option<Chain> {
        let mut find = |plies, leaps| self.find(board, meter, Scope { plies, leaps }, u64::MAX);
        let found = Scope::LEAPS.into_iter().find_map(|leaps| find(Scope::ANY, leaps))?;
        (3..found.plies()).step_by(2).find_map(|plies| find(plies as u8, Scope::ANY)).or(Some(found))
    }
}

impl Hunt<'_> {
    fn is_over(&mut self) -> bool {
        self.meter.used() >= self.patience || self.meter.is_spent()
    }

    fn play(&mut self, cell: Cell) {
        self.board.play(cell);
        self.meter.count(1);
    }

    fn attack(&mut self, last: Option<Cell>, scope: Scope) -> Option<Chain> {
        let (mover, key) = (self.board.mover(), self.board.key());
        if self.board.has(mover, Power::Five) {
            return Some(Chain { backwards: Vec::new(), zone: self.board.empty() });
        }
        if !self.board.has_fours(mover) {
            return None;
        }
        let place = key as usize % FAILURES;
        let (failed, tried) = self.fours.failures[place];
        let is_known = failed == key && tried.plies >= scope.plies && tried.leaps >= scope.leaps;
        if is_known || scope.plies < 3 {
            self.fours.cuts += u64::from(!is_known || tried.plies < Scope::ANY);
            return None;
        }
        let cuts = self.fours.cuts;
        let chain = match self.board.urgency() {
            Urgency::Block(cell) => self.try_four(cell, scope),
            Urgency::EitherBlock(cells) => cells.into_iter().find_map(|cell| self.try_four(cell, scope)),
            Urgency::Loses { .. } => None,
            Urgency::Wins { .. } | Urgency::Free => self.try_fours(last, scope),
        };
        if chain.is_none() && !self.is_over() {
            let plies = if self.fours.cuts == cuts { Scope::ANY } else { scope.plies };
            self.fours.failures[place] = (key, Scope { plies, ..scope });
        }
        chain
    }

    fn try_fours(&mut self, last: Option<Cell>, scope: Scope) -> Option<Chain> {
        let mover = self.board.mover();
        let traps = self.board.suspects(mover.other());
        for power in BEST_FIRST {
            if !self.board.has(mover, power) {
                continue;
            }
            for cell in *self.board.holders(mover, power) {
                let is_linked = |other| cell.is_in_line_with(other, LINK_REACH);
                let follows =
                    power >= Power::FourThree || last.is_none_or(is_linked) || traps.into_iter().any(is_linked);
                let cost = u8::from(!follows && scope.leaps < Scope::ANY);
                if let Some(leaps) = scope.leaps.checked_sub(cost)
                    && let Some(chain) = self.try_four(cell, Scope { leaps, ..scope })
                {
                    return Some(chain);
                }
            }
        }
        None
    }

    fn try_four(&mut self, four: Cell, scope: Scope) -> Option<Chain> {
        if !self.board.power(four, self.board.mover()).is_four() || self.board.is_forbidden(four) || self.is_over() {
            return None;
        }
        self.play(four);
        let chain = match self.board.urgency() {
            Urgency::Loses { .. } => Some(Chain { backwards: Vec::new(), zone: self.zone(Board::rescues) }),
            Urgency::Block(block) => self.overcome(block, four, scope),
            Urgency::EitherBlock([one, other]) => self.overcome(one, four, scope).and_then(|one| {
                let other = self.overcome(other, four, scope)?;
                let zone = one.zone | other.zone;
                Some(Chain { zone, ..std::cmp::max_by_key(one, other, Chain::plies) })
            }),
            Urgency::Wins { .. } | Urgency::Free => None,
        };
        self.board.undo();
        let mut chain = chain?;
        chain.backwards.push(four);
        chain.zone = chain.zone | self.zone(|board| board.hindrances_to_four(four));
        Some(chain)
    }

    /// The rest of the chain, from the answer to `four` on.
    fn overcome(&mut self, block: Cell, four: Cell, scope: Scope) -> Option<Chain> {
        if scope.plies < 5 {
            self.fours.cuts += 1;
            return None;
        }
        self.play(block);
        let chain = self.attack(Some(four), Scope { plies: scope.plies - 2, ..scope });
        self.board.undo();
        let mut chain = chain?;
        chain.backwards.push(block);
        chain.zone = chain.zone | self.zone(|board| board.helps_to_block(block));
        chain.zone.insert(block);
        Some(chain)
    }

    fn zone(&self, of: impl FnOnce(&Board) -> CellSet) -> CellSet {
        if self.wants_zone { of(self.board) } else { CellSet::default() }
    }
}
