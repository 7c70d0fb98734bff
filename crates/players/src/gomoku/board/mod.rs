//! The engine's board. Each empty point knows what a stone there would make for either side, and
//! a move updates only the points in line with it.

mod cell;
mod effects;
mod fouls;
mod influence;
mod lines;
mod patterns;
mod powers;
mod shape;
mod terms;
#[cfg(test)]
mod tests;
mod threats;

pub use cell::{CELLS, Cell, CellSet, MAX_SIZE};
pub use patterns::feature_rays;
pub use patterns::{FEATURES, Spot};
pub use shape::{Power, Shape};
pub use terms::Ruleset;
pub use threats::Urgency;

use effects::Effects;
use lines::{Lines, REACH};
use patterns::Tables;
use powers::Powers;
use terms::Terms;

use rules::{
    Chance, Game, Point,
    gomoku::Gomoku,
    stones::{Likeness, Stone, StoneGame},
};

const TURN_KEY: u64 = Chance::scramble(u64::MAX);

/// A move, or a pass, that can be taken back.
#[derive(Clone, Copy)]
struct Step {
    cell: Option<Cell>,
    key_before: u64,
}

#[derive(Clone)]
pub struct Board {
    tables: &'static Tables,
    /// Black's. White has no fouls, and the same ends.
    terms: Terms,
    size: u8,
    mover: Stone,
    key: u64,
    lines: Lines,
    stones: CellSet,
    empty: CellSet,
    /// The spot of an occupied cell stays as it was when the stone arrived.
    spots: Box<[Spot; CELLS]>,
    powers: Powers,
    steps: Vec<Step>,
    /// Those of each step. The ones past the last step are spare.
    effects: Vec<Effects>,
}

impl Board {
    pub fn new(size: u8, rules: impl Into<Ruleset>) -> Self {
        let rules = rules.into();
        let (tables, lines) = (Tables::of(rules), Lines::new(size));
        let empty: CellSet = Point::all(size).map(Cell::from).collect();
        let mut spots = Box::new([Spot::default(); CELLS]);
        empty.into_iter().for_each(|cell| spots[cell.index()] = tables.spot(&lines, cell));
        Self {
            tables,
            terms: Terms::of(rules, Stone::X),
            size,
            mover: Stone::X,
            key: Chance::scramble(u64::from(size) << 32 | (rules.index() as u64) << 40),
            lines,
            stones: CellSet::default(),
            empty,
            spots,
            powers: Powers::default(),
            steps: Vec::new(),
            effects: Vec::new(),
        }
    }

    /// A board with `stones` on distinct points, of which the last two count as the latest moves.
    pub fn with_stones(
        size: u8,
        rules: impl Into<Ruleset>,
        stones: impl IntoIterator<Item = (Point, Stone)>,
        mover: Stone,
    ) -> Self {
        let mut board = Self::new(size, rules);
        for (point, stone) in stones {
            board.give_turn_to(stone);
            board.play(point.into());
        }
        board.give_turn_to(mover);
        board
    }

    /// The board of a game that is not over. It depends on the stones alone, not on their order.
    pub fn of(position: &Gomoku) -> Option<Self> {
        let (table, mover) = (position.goban(), position.goban().to_move()?);
        let mut board = Self::with_stones(position.size(), position.rule(), table.grid().stones(), mover);
        board.steps.clear();
        board.effects.clear();
        Some(board)
    }

    fn give_turn_to(&mut self, side: Stone) {
        if self.mover != side {
            self.pass();
        }
    }

    pub fn size(&self) -> u8 {
        self.size
    }

    pub fn mover(&self) -> Stone {
        self.mover
    }

    pub fn key(&self) -> u64 {
        self.key
    }

    pub fn key_after(&self, cell: Cell) -> u64 {
        self.key ^ TURN_KEY ^ Chance::scramble(2 * cell.index() as u64 + self.mover as u64)
    }

    pub fn empty(&self) -> CellSet {
        self.empty
    }

    pub fn stone_count(&self) -> usize {
        self.stones.len()
    }

    pub fn likeness(&self) -> Likeness {
        let stone = |cell| if self.lines.holds(cell, Stone::X) { Stone::X } else { Stone::O };
        self.stones
            .into_iter()
            .fold(Likeness::empty(self.size), |likeness, cell| likeness.with(cell.point(), stone(cell)))
    }

    /// The empty points near the stones, or the centre of an empty board.
    pub fn neighbourhood(&self) -> CellSet {
        if self.stones.is_empty() {
            return CellSet::from_iter([Point::centre(self.size).into()]);
        }
        self.stones.surroundings() & self.empty
    }

    pub fn spot(&self, cell: Cell) -> &Spot {
        &self.spots[cell.index()]
    }

    pub fn power(&self, cell: Cell, side: Stone) -> Power {
        self.powers.at(cell)[side as usize]
    }

    pub fn holders(&self, side: Stone, power: Power) -> &CellSet {
        &self.powers.holders[side as usize][power as usize]
    }

    pub fn count(&self, side: Stone, power: Power) -> i16 {
        self.powers.counts[side as usize][power as usize]
    }

    /// How many moves and passes can be taken back.
    pub fn ply(&self) -> usize {
        self.steps.len()
    }

    /// The move played `ago` plies before the last one.
    pub fn recent(&self, ago: usize) -> Option<Cell> {
        self.steps.iter().rev().nth(ago)?.cell
    }

    pub fn key_at(&self, ply: usize) -> u64 {
        self.steps.get(ply).map_or(self.key, |step| step.key_before)
    }

    /// The move from `ply`, and the points whose spots it changed.
    #[inline(always)]
    pub fn effects(&self, ply: usize) -> (Option<Cell>, impl ExactSizeIterator<Item = Cell>) {
        (self.steps[ply].cell, self.effects[ply].cells())
    }

    pub fn pass(&mut self) {
        self.begin_step(None, self.key ^ TURN_KEY);
    }

    /// Puts the mover's stone on an empty cell.
    pub fn play(&mut self, cell: Cell) {
        self.toggle_stone(cell);
        self.begin_step(Some(cell), self.key_after(cell));
        let reach = if self.terms.overline_wins && !self.terms.ends_count { REACH - 1 } else { REACH };
        let effects = &mut self.effects[self.steps.len() - 1];
        effects::spread(cell, reach, self.tables, &self.lines, &mut self.spots, &mut self.powers, effects);
    }

    /// Takes back the last move or pass.
    pub fn undo(&mut self) {
        let Some(step) = self.steps.pop() else { return };
        (self.mover, self.key) = (self.mover.other(), step.key_before);
        let Some(cell) = step.cell else { return };
        self.effects[self.steps.len()].take_back(&mut self.spots, &mut self.powers);
        self.toggle_stone(cell);
    }

    fn begin_step(&mut self, cell: Option<Cell>, key: u64) {
        if self.effects.len() == self.steps.len() {
            self.effects.push(Effects::default());
        }
        self.steps.push(Step { cell, key_before: self.key });
        (self.mover, self.key) = (self.mover.other(), key);
    }

    fn toggle_stone(&mut self, cell: Cell) {
        self.lines.toggle(cell, self.mover);
        self.stones.toggle(cell);
        self.empty.toggle(cell);
    }
}
