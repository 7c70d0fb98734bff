//! Boards of any size and with any tiles, valued by rules of thumb.

use super::{
    model::{CHANCE_OF_FOUR, Clock, HORIZON, Insight, Model},
    outlook::{LIKELIEST, Outlook, goal},
};
use rules::{
    Chance, Direction, Point, Shape,
    twenty48::{Board, Tile},
};

/// With this many more cells than the goal has ranks, a board that outlives its present crowding gets there.
const AMPLE_CELLS: usize = 9;
/// How many new tiles such a board must outlive, and the free cells with which it surely does.
const CROWDING_DEPTH: u8 = 6;
const ROOMY: usize = 4;
/// The best tile's rank, for each cell of the board, from which disorder counts in full: 1024 on 4×4.
const PRESSING_RANK: f32 = 10.0 / 16.0;
/// On a roomy board it hardly matters where the new tile lands, so only so many cells are tried.
const CELLS_TRIED: usize = 5;

pub struct Plain {
    root: Board,
    /// The disorder that halves a board's value.
    tolerance: f32,
}

impl Plain {
    pub fn of(board: &Board) -> Self {
        let lines = u32::from(board.shape().rows + board.shape().columns);
        Self { root: *board, tolerance: (4 * lines * burden(board.best_tile())) as f32 }
    }

    /// The chance that a board which awaits its new tile outlives `depth` of them, by the slides that look best.
    fn survival(&self, slid: Board, depth: u8) -> f64 {
        let free = slid.free_cells().count();
        if free >= ROOMY || free > depth.into() {
            return 1.0;
        }
        let outlives = |dealt: Board| {
            let slides = self.slides(dealt).into_iter().flatten().map(|next| (next, self.value(&next)));
            slides.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0.0, |(next, _)| self.survival(next, depth - 1))
        };
        let four = f64::from(CHANCE_OF_FOUR);
        Self::deals(slid).map(|[a, b]| (1.0 - four) * outlives(a) + four * outlives(b)).sum::<f64>() / free as f64
    }

    fn value(&self, board: &Board) -> f32 {
        let Shape { rows, columns } = board.shape();
        let across = (0..rows).map(|row| survey((0..columns).map(|at| board.get(Point::new(row, at)))));
        let down = (0..columns).map(|column| survey((0..rows).map(|at| board.get(Point::new(at, column)))));
        let (disorder, room) = across.chain(down).fold((0, 0), |sums, line| (sums.0 + line.0, sums.1 + line.1));
        HORIZON * self.tolerance / (self.tolerance + disorder as f32) * (room + 1) as f32 / (room + 2) as f32
    }
}

/// How much a tile is in the way. Two equal tiles are more so than their merger.
fn burden(tile: Tile) -> u32 {
    let rank = u32::from(tile.rank());
    if rank == 0 { 0 } else { rank * rank + 4 }
}

/// A line's disorder, which is its tiles' burden and its steps against the main slope, and its
/// room, which is its free cells and its pairs.
fn survey(line: impl Iterator<Item = Tile>) -> (u32, u32) {
    let (mut total, mut rises, mut falls, mut room) = (0, 0, 0, 0);
    let (mut previous, mut previous_tile) = (None, Tile::EMPTY);
    for tile in line {
        let burden = burden(tile);
        let before = previous.replace(burden).unwrap_or(burden);
        total += burden;
        rises += burden.saturating_sub(before);
        falls += before.saturating_sub(burden);
        room += u32::from(tile == Tile::EMPTY || tile == previous_tile);
        previous_tile = if tile == Tile::EMPTY { previous_tile } else { tile };
    }
    (total + 3 * rises.min(falls), room)
}

impl Model for Plain {
    type Board = Board;

    /// A search tries only some cells, so its table would be of little help.
    const LUCK_DEPTH: u8 = 1;

    fn first_slides(&self) -> [Option<Board>; 4] {
        self.slides(self.root)
    }

    fn key(board: Board) -> u64 {
        let row = |row| {
            (0..board.shape().columns).fold(0, |bits, at| bits << 8 | u64::from(board.get(Point::new(row, at)).rank()))
        };
        (0..board.shape().rows).fold(0, |key, at| Chance::scramble(key ^ row(at)))
    }

    fn slides(&self, board: Board) -> [Option<Board>; 4] {
        [Direction::Up, Direction::Down, Direction::Left, Direction::Right]
            .map(|direction| board.slide(direction).map(|slide| slide.board))
    }

    fn dealt(&self, board: Board, point: Point, rank: u8) -> Board {
        board.with(point, Tile::of_rank(rank))
    }

    fn deals(board: Board) -> impl Iterator<Item = [Board; 2]> {
        let free: Vec<Point> = board.free_cells().collect();
        let tried = free.len().min(CELLS_TRIED);
        (0..tried).map(move |at| {
            let point = free[(2 * at + 1) * free.len() / (2 * tried)];
            [Tile::TWO, Tile::FOUR].map(|tile| board.with(point, tile))
        })
    }

    fn insight(&self) -> Insight {
        Insight::RulesOfThumb
    }

    fn appraise(&mut self, boards: &[Board], values: &mut [f32]) {
        values.iter_mut().zip(boards).for_each(|(value, board)| *value = self.value(board));
    }

    fn clock(&self) -> Clock {
        Clock::FADING
    }

    /// A sound board is taken to last until its tiles have grown by half, and for a spell beyond
    /// that which suits its size. Each unit that they grow by is merged about once for each rank.
    fn points(&mut self, _: Board, value: f32) -> f64 {
        let (sum, Shape { rows, columns }) = (self.root.sum() as f64, self.root.shape());
        let growth = sum / 2.0 + f64::from(1 << (rows + columns + 2));
        let points = growth * ((sum + growth).log2() - 1.5);
        Outlook { value: HORIZON.into(), points, reach: 0.0 }.points(&self.root, value)
    }

    fn chance(&mut self, slid: Board, _: f32) -> Option<f64> {
        let is_ample = self.root.shape().cells() >= usize::from(goal(&self.root).rank()) + AMPLE_CELLS;
        is_ample.then(|| LIKELIEST * self.survival(slid, CROWDING_DEPTH))
    }

    /// The rules of thumb dislike all disorder, but among small tiles with room to spare it is soon mended.
    fn worth(&self, value: f32) -> f64 {
        let cells = self.root.shape().cells() as f32;
        let height = f32::from(self.root.best_tile().rank()) / (PRESSING_RANK * cells);
        let crowding = (cells + 1.0 - self.root.free_cells().count() as f32) / cells;
        let tightness = height.max(crowding).min(1.0);
        f64::from(1.0 - tightness * tightness * tightness * (1.0 - value / HORIZON))
    }
}
