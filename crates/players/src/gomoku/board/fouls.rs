//! Renju's forbidden points, from the pattern tables.

use super::{
    Board, Cell, CellSet, Power, Shape,
    lines::{Lines, REACH},
    patterns::Tables,
};
use rules::stones::Stone;

impl Board {
    pub fn fouls_bind(&self, side: Stone) -> bool {
        self.terms.has_fouls && side == Stone::X
    }

    /// Whether the mover may not play on the empty `cell`.
    pub fn is_forbidden(&self, cell: Cell) -> bool {
        self.fouls_bind(self.mover)
            && match self.power(cell, Stone::X) {
                Power::Foul => true,
                Power::DoubleThree | Power::FourThree => is_double_three(self.tables, &mut self.lines.clone(), cell),
                _ => false,
            }
    }

    pub fn forbidden(&self) -> CellSet {
        if !self.fouls_bind(self.mover) {
            return CellSet::default();
        }
        self.suspects(Stone::X).into_iter().filter(|&cell| self.is_forbidden(cell)).collect()
    }

    /// The points that may be forbidden to `side`.
    pub fn suspects(&self, side: Stone) -> CellSet {
        let holders = |power| *self.holders(side, power);
        let all = || holders(Power::Foul) | holders(Power::DoubleThree) | holders(Power::FourThree);
        if self.fouls_bind(side) { all() } else { CellSet::default() }
    }

    /// The points where one more `stone` would make `cell` forbidden to Black, or no longer so.
    pub(super) fn foul_changers(&self, cell: Cell, stone: Stone) -> CellSet {
        let lines = &mut self.lines.clone();
        let now = is_foul(self.tables, lines, cell);
        let changes = |&other: &Cell| {
            lines.toggle(other, stone);
            let then = is_foul(self.tables, lines, cell);
            lines.toggle(other, stone);
            then != now
        };
        self.empty.into_iter().filter(|&other| other != cell).filter(changes).collect()
    }

    pub fn legal(&self) -> CellSet {
        self.empty - self.forbidden()
    }
}

fn is_foul(tables: &Tables, lines: &mut Lines, cell: Cell) -> bool {
    match tables.powers(tables.spot(lines, cell))[Stone::X as usize] {
        Power::Foul => true,
        Power::DoubleThree | Power::FourThree => is_double_three(tables, lines, cell),
        _ => false,
    }
}

/// Whether Black on `cell` makes two threes that can each become a straight four.
fn is_double_three(tables: &Tables, lines: &mut Lines, cell: Cell) -> bool {
    let shapes = tables.spot(lines, cell).shapes(Stone::X);
    let threes = (0..4).filter(|&direction| shapes[direction] == Shape::OpenThree);
    if threes.clone().count() < 2 {
        return false;
    }
    lines.toggle(cell, Stone::X);
    let is_double = threes.filter(|&direction| is_true_three(tables, lines, cell, direction)).nth(1).is_some();
    lines.toggle(cell, Stone::X);
    is_double
}

fn is_true_three(tables: &Tables, lines: &mut Lines, cell: Cell, direction: usize) -> bool {
    lines.empty_neighbours(cell, direction, REACH - 2).any(|(steps, _)| {
        let extension = cell.along(direction, steps);
        let spot = tables.spot(lines, extension);
        spot.pattern(Stone::X, direction).shape() == Shape::OpenFour
            && tables.powers(spot)[Stone::X as usize].is_four()
            && !is_double_three(tables, lines, extension)
    })
}
