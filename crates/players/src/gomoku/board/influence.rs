//! Where one more stone of the defender could change the course of a chain of fours. Each set may
//! hold too many points, but never too few: proofs rest on it.

use super::{Board, Cell, CellSet, Power, Shape, lines::REACH};
use rules::stones::Stone;

impl Board {
    /// The points where the opponent's stone would change what the mover's four on `cell` does.
    pub fn hindrances_to_four(&self, cell: Cell) -> CellSet {
        let shapes = self.spot(cell).shapes(self.mover);
        let mut points = CellSet::from_iter([cell]);
        // In Caro a stone past either end gives the four another answer.
        for direction in (0..4).filter(|&direction| self.terms.ends_count && shapes[direction] >= Shape::Four) {
            self.gaps_near(cell, direction, REACH).for_each(|gap| points.insert(gap));
        }
        let threes = shapes.iter().filter(|&&shape| shape == Shape::OpenThree).count();
        if self.fouls_bind(self.mover) && threes > 1 { points | self.foul_changers(cell, Stone::O) } else { points }
    }

    /// The points where the mover's stone would make a four, or more, together with one on `block`.
    pub fn helps_to_block(&self, block: Cell) -> CellSet {
        let has_shape = |cell, direction| self.spot(cell).pattern(self.mover, direction).shape() != Shape::Nothing;
        let lines = (0..4).filter(|&direction| has_shape(block, direction));
        lines.flat_map(|line| self.gaps_near(block, line, REACH - 1).filter(move |&gap| has_shape(gap, line))).collect()
    }

    /// For a mover who cannot stop a five: the points where an earlier stone would have made that possible.
    pub fn rescues(&self) -> CellSet {
        let fives = *self.holders(self.mover.other(), Power::Five);
        match fives.first().filter(|_| self.fouls_bind(self.mover)) {
            Some(forbidden) if fives.len() == 1 => fives | self.foul_changers(forbidden, Stone::X),
            _ => fives,
        }
    }

    fn gaps_near(&self, cell: Cell, direction: usize, reach: usize) -> impl Iterator<Item = Cell> + use<> {
        self.lines.empty_neighbours(cell, direction, reach).map(move |(steps, _)| cell.along(direction, steps))
    }
}
