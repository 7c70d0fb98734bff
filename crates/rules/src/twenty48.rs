//! 2048.

use super::{
    BadPosition, Chance, Direction, Game, Illegal, Kind, Named, OptionName, OptionReader, OptionValue, Outcome, Point,
    Shape, refusal,
};

const MAX_SIZE: u8 = 8;
/// Positions may hold tiles up to this power of two, which keeps every score within 64 bits.
pub const MAX_RANK: u8 = 48;

/// A tile as its power of two; rank 0 is an empty cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile(u8);

impl Tile {
    pub const EMPTY: Self = Self(0);
    pub const TWO: Self = Self(1);
    pub const FOUR: Self = Self(2);
    pub const GOAL: Self = Self(11);

    pub const fn of_rank(rank: u8) -> Self {
        Self(rank)
    }

    pub const fn rank(self) -> u8 {
        self.0
    }

    pub const fn value(self) -> u64 {
        if self.0 == 0 { 0 } else { 1 << self.0 }
    }

    fn parse(text: &str) -> Option<Self> {
        match text.parse::<u64>().ok()? {
            0 => Some(Self::EMPTY),
            value => {
                (value.is_power_of_two() && (2..=1 << MAX_RANK).contains(&value)).then(|| Self(value.ilog2() as u8))
            }
        }
    }
}

/// The way one tile travels in a slide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Motion {
    pub tile: Tile,
    pub from: Point,
    pub to: Point,
    pub merges: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    shape: Shape,
    tiles: [[Tile; MAX_SIZE as usize]; MAX_SIZE as usize],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    pub board: Board,
    pub gained: u64,
}

impl Board {
    fn empty(shape: Shape) -> Self {
        Self { shape, tiles: Default::default() }
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn get(&self, point: Point) -> Tile {
        self.tiles[usize::from(point.row)][usize::from(point.column)]
    }

    fn set(&mut self, point: Point, tile: Tile) {
        self.tiles[usize::from(point.row)][usize::from(point.column)] = tile;
    }

    pub fn with(mut self, point: Point, tile: Tile) -> Self {
        self.set(point, tile);
        self
    }

    pub fn sum(&self) -> u64 {
        self.tiles().map(Tile::value).sum()
    }

    /// Row after row, empty cells included.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> + Clone {
        self.shape.points().map(|point| self.get(point))
    }

    pub fn free_cells(&self) -> impl Iterator<Item = Point> + Clone {
        self.shape.points().filter(|&point| self.get(point) == Tile::EMPTY)
    }

    pub fn best_tile(&self) -> Tile {
        self.tiles().max().unwrap_or_default()
    }

    /// The board before its new tile, or `None` if nothing moves.
    pub fn slide(&self, direction: Direction) -> Option<Slide> {
        self.trace_slide(direction, |_| ())
    }

    /// Slides, reporting every tile's motion. A tile merges at most once.
    pub fn trace_slide(&self, direction: Direction, mut report: impl FnMut(Motion)) -> Option<Slide> {
        let Shape { rows, columns } = self.shape;
        let (lines, length) = if direction.delta().0 == 0 { (rows, columns) } else { (columns, rows) };
        let last = length - 1;
        let cell = |line: u8, depth: u8| match direction {
            Direction::Up => Point::new(depth, line),
            Direction::Down => Point::new(last - depth, line),
            Direction::Left => Point::new(line, depth),
            Direction::Right => Point::new(line, last - depth),
        };
        let mut slide = Slide { board: Self::empty(self.shape), gained: 0 };
        for line in 0..lines {
            let (mut filled, mut mergeable) = (0, Tile::EMPTY);
            for from in (0..length).map(|depth| cell(line, depth)) {
                let tile = self.get(from);
                if tile == Tile::EMPTY {
                    continue;
                }
                let merges = tile == mergeable;
                let landed = Tile(tile.0 + u8::from(merges));
                filled += u8::from(!merges);
                mergeable = if merges { Tile::EMPTY } else { tile };
                slide.gained += if merges { landed.value() } else { 0 };
                let to = cell(line, filled - 1);
                slide.board.set(to, landed);
                report(Motion { tile, from, to, merges });
            }
        }
        (slide.board != *self).then_some(slide)
    }

    fn add(&mut self, tile: Tile, chance: &mut Chance) {
        if let Some(point) = chance.pick(self.free_cells()) {
            self.set(point, tile);
        }
    }

    fn add_random_tile(&mut self, chance: &mut Chance) {
        let tile = if chance.below(10) == 0 { Tile::FOUR } else { Tile::TWO };
        self.add(tile, chance);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub shape: Shape,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Twenty48 {
    board: Board,
    score: u64,
}

impl Twenty48 {
    pub fn board(&self) -> &Board {
        &self.board
    }

    fn slides(&self) -> impl Iterator<Item = Direction> {
        Direction::ALL.iter().copied().filter(|&direction| self.board.slide(direction).is_some())
    }
}

impl Game for Twenty48 {
    const KIND: Kind = Kind::Twenty48;
    type Options = Options;
    type Move = Direction;

    fn read_options(reader: &mut OptionReader) -> Options {
        Options { shape: reader.shape(2..=MAX_SIZE, Shape::square(4)) }
    }

    fn start(options: Options, chance: &mut Chance) -> Self {
        let mut board = Board::empty(options.shape);
        board.add(Tile::TWO, chance);
        board.add_random_tile(chance);
        Self { board, score: 0 }
    }

    fn set_up(options: Options, text: &str) -> Result<Self, BadPosition> {
        let tiles = refusal::cells(text, options.shape, |row| {
            row.split(',').map(|cell| Tile::parse(cell).ok_or_else(|| BadPosition::BadTile(cell.to_owned()))).collect()
        })?;
        let mut board = Board::empty(options.shape);
        for (point, tile) in options.shape.points().zip(tiles) {
            board.set(point, tile);
        }
        Ok(Self { board, score: 0 })
    }

    /// The commonest length of a row counts, so that a slip is blamed on the row that has it.
    fn size_of(position: &str) -> OptionValue {
        let lengths = position.split('/').take(MAX_SIZE.into()).map(|row| row.split(',').count());
        let columns = lengths.clone().max_by_key(|&length| lengths.clone().filter(|&other| other == length).count());
        OptionName::Size.read(&format!("{}x{}", position.split('/').count(), columns.unwrap_or_default()))
    }

    fn size(&self) -> u8 {
        self.board.shape.rows
    }

    fn legal_moves(&self) -> Vec<Direction> {
        self.slides().collect()
    }

    fn play(&mut self, direction: Direction, chance: &mut Chance) -> Result<(), Illegal> {
        let Some(slide) = self.board.slide(direction) else {
            return Err(self.outcome().map_or(Illegal::NothingSlides, |_| Illegal::GameOver));
        };
        self.board = slide.board;
        self.score += slide.gained;
        self.board.add_random_tile(chance);
        Ok(())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.slides().next().is_none().then_some(Outcome::Stuck)
    }

    fn parse_move(&self, word: &str) -> Result<Direction, Illegal> {
        Direction::parse(word).ok_or(Illegal::Unreadable)
    }

    fn notation(&self, direction: Direction) -> String {
        direction.name().to_owned()
    }

    fn rows(&self) -> Vec<String> {
        let values: Vec<String> = self.board.tiles().map(|tile| tile.value().to_string()).collect();
        values.chunks(self.board.shape.columns.into()).map(|row| row.join(",")).collect()
    }

    fn score(&self) -> Option<u64> {
        Some(self.score)
    }

    fn has_reached_goal(&self) -> bool {
        self.board.best_tile() >= Tile::GOAL
    }

    fn milestone(&self) -> Option<u64> {
        Some(self.board.best_tile().value())
    }
}
