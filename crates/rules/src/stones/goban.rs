//! A stone game in progress: the grid, whose turn it is, and how it ended.

use super::{Grid, Row, Stone};
use crate::{BadPosition, Illegal, Outcome, Point, Shape, refusal};

#[derive(Clone, Debug, PartialEq, Eq)]
enum Progress {
    Turn(Stone),
    /// The line is empty when the other side lost by a foul.
    Won(Stone, Vec<Point>),
    Draw,
    /// A draw by two passes in a row, with the side whose turn it would be.
    BothPassed(Stone),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Goban {
    grid: Grid,
    progress: Progress,
    last: Option<Point>,
}

impl Goban {
    pub fn new(size: u8) -> Self {
        Self { grid: Grid::new(size), progress: Progress::Turn(Stone::X), last: None }
    }

    /// Reads `x.o/.x./...`. A last word `x` or `o` names the side to move, for set-up positions
    /// where the counts of stones do not tell. `wins` judges a side's run.
    pub fn parse(text: &str, size: u8, wins: impl Fn(Stone, Row) -> bool) -> Result<Self, BadPosition> {
        let (rows, named_side) = match text.rsplit_once(' ') {
            Some((rows, "x")) => (rows, Some(Stone::X)),
            Some((rows, "o")) => (rows, Some(Stone::O)),
            _ => (text, None),
        };
        let stone = |symbol| match symbol {
            'x' => Ok(Some(Stone::X)),
            'o' => Ok(Some(Stone::O)),
            '.' => Ok(None),
            other => Err(BadPosition::BadStone(other)),
        };
        let cells = refusal::cells(rows, Shape::square(size), |row| {
            row.chars().filter(|&symbol| symbol != ' ').map(stone).collect()
        })?;
        let mut grid = Grid::new(size);
        Point::all(size).zip(cells).for_each(|(point, cell)| grid.set(point, cell));

        let (x, o) = (grid.count(Stone::X), grid.count(Stone::O));
        let mover = match named_side {
            Some(side) => side,
            None if x == o => Stone::X,
            None if x == o + 1 => Stone::O,
            None => return Err(BadPosition::StoneCounts { x, o }),
        };
        let line_of = |side: Stone| {
            let mut own = grid.stones().filter(|&(_, stone)| stone == side);
            own.find_map(|(point, _)| grid.winning_line(point, side, |row| wins(side, row)))
        };
        if line_of(mover).is_some() {
            return Err(BadPosition::PlayedOnAfterWin);
        }
        let progress = Self::progress_after(&grid, mover.other(), line_of(mover.other()));
        Ok(Self { grid, progress, last: None })
    }

    fn progress_after(grid: &Grid, moved: Stone, winning_line: Option<Vec<Point>>) -> Progress {
        match winning_line {
            Some(line) => Progress::Won(moved, line),
            None if grid.empty_points().next().is_none() => Progress::Draw,
            None => Progress::Turn(moved.other()),
        }
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// `None` once the game is over.
    pub fn to_move(&self) -> Option<Stone> {
        match self.progress {
            Progress::Turn(stone) => Some(stone),
            _ => None,
        }
    }

    /// As [`Self::to_move`], but also after two passes, which a record may go on from.
    pub fn next_in_record(&self) -> Option<Stone> {
        if let Progress::BothPassed(stone) = self.progress { Some(stone) } else { self.to_move() }
    }

    pub fn last(&self) -> Option<Point> {
        self.last
    }

    pub fn winner(&self) -> Option<Stone> {
        match self.progress {
            Progress::Won(stone, _) => Some(stone),
            _ => None,
        }
    }

    pub fn winning_line(&self) -> &[Point] {
        match &self.progress {
            Progress::Won(_, line) => line,
            _ => &[],
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.progress {
            Progress::Turn(_) => None,
            Progress::Won(stone, _) => Some(Outcome::Won(stone)),
            Progress::Draw | Progress::BothPassed(_) => Some(Outcome::Draw),
        }
    }

    /// The empty points, while the game lasts.
    pub fn open_points(&self) -> impl Iterator<Item = Point> {
        self.grid.empty_points().filter(|_| self.to_move().is_some())
    }

    /// The stone that would go on `point`.
    pub(crate) fn check(&self, point: Point) -> Result<Stone, Illegal> {
        let (stone, size) = (self.to_move().ok_or(Illegal::GameOver)?, self.grid.size());
        if point.row >= size || point.column >= size {
            return Err(Illegal::OffBoard { size });
        }
        self.grid.get(point).map_or(Ok(stone), |_| Err(Illegal::Occupied))
    }

    pub(crate) fn place(&mut self, point: Point, wins: impl Fn(Stone, Row) -> bool) -> Result<(), Illegal> {
        let stone = self.check(point)?;
        self.grid.set(point, Some(stone));
        self.last = Some(point);
        let line = self.grid.winning_line(point, stone, |row| wins(stone, row));
        self.progress = Self::progress_after(&self.grid, stone, line);
        Ok(())
    }

    pub(crate) fn pass(&mut self) -> Result<(), Illegal> {
        self.progress = Progress::Turn(self.to_move().ok_or(Illegal::GameOver)?.other());
        self.last = None;
        Ok(())
    }

    pub(crate) fn award(&mut self, winner: Stone) {
        self.progress = Progress::Won(winner, Vec::new());
    }

    pub(crate) fn draw_by_passes(&mut self) {
        self.progress = self.to_move().map_or(Progress::Draw, Progress::BothPassed);
    }

    /// The same board in play again, if two passes have drawn it.
    pub(crate) fn resumed(&self) -> Option<Self> {
        let Progress::BothPassed(stone) = self.progress else { return None };
        Some(Self { progress: Progress::Turn(stone), ..self.clone() })
    }
}
