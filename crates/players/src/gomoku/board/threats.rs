//! What the threats on the board decide, and which answers they leave. Nothing here is a guess:
//! proofs rest on it.

use super::{Board, Cell, CellSet, Power, Shape, lines::REACH};
use rules::stones::Stone;

/// What the mover must do before anything else. Plies count to the five, this move included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Urgency {
    Wins {
        plies: usize,
    },
    Loses {
        plies: usize,
    },
    Block(Cell),
    /// Caro: a four with an enemy stone at one end can also be stopped at the other.
    EitherBlock([Cell; 2]),
    Free,
}

/// The moves that may stop the opponent's threat; any other loses within `plies`.
pub struct Defences {
    pub cells: CellSet,
    pub plies: usize,
}

impl Board {
    pub fn has(&self, side: Stone, power: Power) -> bool {
        self.count(side, power) > 0
    }

    pub fn has_fours(&self, side: Stone) -> bool {
        self.powers.counts[side as usize][Power::Four as usize..=Power::OpenFour as usize] != [0; 4]
    }

    pub fn fours(&self, side: Stone) -> CellSet {
        let holders = |power| *self.holders(side, power);
        holders(Power::Four) | holders(Power::FourAndMore) | holders(Power::FourThree) | holders(Power::OpenFour)
    }

    pub fn urgency(&self) -> Urgency {
        let (mover, enemy) = (self.mover, self.mover.other());
        if self.has(mover, Power::Five) {
            return Urgency::Wins { plies: 1 };
        }
        if self.has(enemy, Power::Five) {
            return self.answer_to_four();
        }
        if self.has(mover, Power::OpenFour) {
            return Urgency::Wins { plies: 3 };
        }
        if self.has_winning_fork() { Urgency::Wins { plies: 5 } } else { Urgency::Free }
    }

    /// Whether the mover can make two threats that the opponent has no four to interrupt. A double
    /// four that is forbidden now may be a legal four after the fork.
    fn has_winning_fork(&self) -> bool {
        let (mover, enemy) = (self.mover, self.mover.other());
        (self.has(mover, Power::FourThree) || self.has(mover, Power::DoubleThree))
            && !(self.has_fours(enemy) || self.has(enemy, Power::Foul) || self.fouls_bind(mover))
    }

    fn answer_to_four(&self) -> Urgency {
        if self.terms.ends_count {
            let mut blocks = self.blocks().into_iter();
            return match (blocks.next(), blocks.next()) {
                (Some(one), Some(other)) => Urgency::EitherBlock([one, other]),
                (Some(cell), None) => Urgency::Block(cell),
                (None, _) => Urgency::Loses { plies: 2 },
            };
        }
        let enemy = self.mover.other();
        match self.holders(enemy, Power::Five).first() {
            Some(cell) if self.count(enemy, Power::Five) == 1 && !self.is_forbidden(cell) => Urgency::Block(cell),
            _ => Urgency::Loses { plies: 2 },
        }
    }

    /// The points, legal or not, where one stone stops every five that the opponent threatens.
    fn blocks(&self) -> CellSet {
        let enemy = self.mover.other();
        let fives = self.holders(enemy, Power::Five).into_iter().flat_map(|cell| {
            let is_five = move |&direction: &usize| self.spot(cell).pattern(enemy, direction).shape() == Shape::Five;
            (0..4).filter(is_five).map(move |direction| self.breakers(cell, direction).chain([cell]).collect())
        });
        fives.reduce(|all, next| all & next).unwrap_or_default()
    }

    /// Whether neither side has room for a five.
    pub fn is_dead(&self) -> bool {
        let mut windows = self.empty.into_iter().flat_map(|cell| (0..4).map(move |way| self.lines.window(cell, way)));
        !windows.any(|window| self.tables.has_room(window, Stone::X) || self.tables.has_room(window, Stone::O))
    }

    /// Whether the opponent, given the move, would make an open four or a four-three.
    pub fn is_threatened(&self) -> bool {
        self.has(self.mover.other(), Power::OpenFour) || self.has(self.mover.other(), Power::FourThree)
    }

    /// The answers to an open three or a coming four-three, when no five is threatened.
    pub fn defences(&self) -> Option<Defences> {
        let enemy = self.mover.other();
        let (stoppers, plies) = if self.has(enemy, Power::OpenFour) {
            let each = self.holders(enemy, Power::OpenFour).into_iter().map(|cell| self.spoilers(cell, Shape::Four));
            (each.reduce(|all, next| all & next)?, 4)
        } else if self.has(enemy, Power::FourThree) && !self.fouls_bind(enemy) && !self.terms.ends_count {
            let each =
                self.holders(enemy, Power::FourThree).into_iter().filter_map(|cell| self.four_three_stoppers(cell));
            (each.reduce(|all, next| all & next)?, 6)
        } else {
            return None;
        };
        Some(Defences { cells: stoppers | self.fours(self.mover), plies })
    }

    /// The legal moves that are worth a look: the winning or forced ones if there are any, else
    /// those near the stones. Empty only when no move is legal.
    pub fn sensible_moves(&self) -> CellSet {
        let (mover, enemy, legal) = (self.mover, self.mover.other(), self.legal());
        let forks = *self.holders(mover, Power::FourThree) | *self.holders(mover, Power::DoubleThree);
        let choices = [
            *self.holders(mover, Power::Five),
            self.blocks(),
            *self.holders(enemy, Power::Five),
            *self.holders(mover, Power::OpenFour),
            if self.has_winning_fork() { forks } else { CellSet::default() },
            self.defences().map_or_else(CellSet::default, |defences| defences.cells),
            *self.holders(enemy, Power::OpenFour),
            self.neighbourhood(),
        ];
        choices.into_iter().map(|cells| cells & legal).find(|cells| !cells.is_empty()).unwrap_or(legal)
    }

    /// `cell` and the points that lower any of the opponent's shapes there that is `least` or more.
    fn spoilers(&self, cell: Cell, least: Shape) -> CellSet {
        let enemy = self.mover.other();
        let mut spoilers = CellSet::from_iter([cell]);
        for (direction, shape) in self.spot(cell).shapes(enemy).into_iter().enumerate() {
            if shape >= least {
                self.breakers(cell, direction).for_each(|breaker| spoilers.insert(breaker));
            }
        }
        spoilers
    }

    fn breakers(&self, cell: Cell, direction: usize) -> impl Iterator<Item = Cell> + use<> {
        let steps = self.tables.breakers(self.lines.window(cell, direction), self.mover.other());
        steps.map(move |steps| cell.along(direction, steps))
    }

    /// The quiet moves that spoil a four-three on `cell`, or turn its forced block into a four.
    /// `None` if the block is a four already.
    fn four_three_stoppers(&self, cell: Cell) -> Option<CellSet> {
        let four = self.spot(cell).shapes(self.mover.other()).iter().position(|&shape| shape == Shape::Four)?;
        let block = self.breakers(cell, four).next().filter(|&block| self.power(block, self.mover) < Power::Four)?;
        let mut stoppers = self.spoilers(cell, Shape::OpenThree);
        for direction in 0..4 {
            if self.spot(block).pattern(self.mover, direction).shape() == Shape::Nothing {
                continue;
            }
            for (steps, _) in self.lines.empty_neighbours(block, direction, REACH - 1) {
                let helper = block.along(direction, steps);
                if self.spot(helper).pattern(self.mover, direction).shape() != Shape::Nothing {
                    stoppers.insert(helper);
                }
            }
        }
        Some(stoppers)
    }
}
