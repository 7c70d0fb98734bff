//! Boards so small that every way the game can go is worked out.

use fnv::FnvHashMap;

use super::{
    model::{CHANCE_OF_FOUR, Clock, Insight, Model, NewTile},
    outlook::{goal, points_of},
    plain::Plain,
};
use rules::{
    Point,
    twenty48::{Board, Tile},
};

/// 2×3 has some twenty thousand positions, and 2×4 millions.
const MOST_CELLS: usize = 6;

/// What perfect play makes of a board.
#[derive(Clone, Copy, Default)]
struct Future {
    /// The points that all its tiles took to make, at the end.
    worth: f64,
    moves: f64,
    chance: f64,
}

pub struct Solved {
    root: Board,
    goal: Tile,
    /// Of boards that await their new tile, by their least mirror image.
    futures: FnvHashMap<u64, Future>,
}

fn worth(board: &Board) -> f64 {
    board.tiles().map(points_of).sum()
}

fn least_image(board: &Board) -> u64 {
    let shape = board.shape();
    let image = |(flips, mirrors): (bool, bool)| {
        shape.points().fold(0, |bits, Point { row, column }| {
            let row = if flips { shape.rows - 1 - row } else { row };
            let column = if mirrors { shape.columns - 1 - column } else { column };
            bits << 8 | u64::from(board.get(Point::new(row, column)).rank())
        })
    };
    [(false, false), (false, true), (true, false), (true, true)].map(image).into_iter().fold(u64::MAX, u64::min)
}

impl Future {
    /// A new 4 is worth 4 that nobody scored.
    fn score(self) -> f64 {
        self.worth - self.moves * 4.0 * f64::from(CHANCE_OF_FOUR)
    }
}

impl Solved {
    pub fn of(board: &Board) -> Option<Self> {
        let solved = Self { root: *board, goal: goal(board), futures: FnvHashMap::default() };
        (board.shape().cells() <= MOST_CELLS).then_some(solved)
    }

    fn future(&mut self, slid: Board) -> Future {
        let key = least_image(&slid);
        if let Some(&future) = self.futures.get(&key) {
            return future;
        }
        let (mut mean, cells) = (Future::default(), slid.free_cells().count() as f64);
        for point in slid.free_cells() {
            for (tile, chance) in NewTile::ODDS {
                let (best, share) = (self.best(self.dealt(slid, point, tile as u8)), f64::from(chance) / cells);
                mean.worth += share * best.worth;
                mean.moves += share * best.moves;
                mean.chance += share * best.chance;
            }
        }
        mean.moves += 1.0;
        mean.chance = if slid.best_tile() >= self.goal { 1.0 } else { mean.chance.min(1.0) };
        self.futures.insert(key, mean);
        mean
    }

    fn best(&mut self, board: Board) -> Future {
        let slides = self.slides(board).into_iter().flatten();
        let best = slides.map(|slid| self.future(slid)).max_by(|a, b| a.score().total_cmp(&b.score()));
        best.unwrap_or_else(|| Future { worth: worth(&board), ..Future::default() })
    }
}

/// Values are points here, so a move counts nothing by itself.
impl Model for Solved {
    type Board = Board;

    fn first_slides(&self) -> [Option<Board>; 4] {
        self.slides(self.root)
    }

    fn key(board: Board) -> u64 {
        least_image(&board)
    }

    fn slides(&self, board: Board) -> [Option<Board>; 4] {
        Plain::of(&board).first_slides()
    }

    fn dealt(&self, board: Board, point: Point, rank: u8) -> Board {
        board.with(point, Tile::of_rank(rank))
    }

    fn deals(board: Board) -> impl Iterator<Item = [Board; 2]> {
        Plain::deals(board)
    }

    fn insight(&self) -> Insight {
        Insight::Exact
    }

    fn appraise(&mut self, boards: &[Board], values: &mut [f32]) {
        values.iter_mut().zip(boards).for_each(|(value, &board)| *value = self.points(board, 0.0) as f32);
    }

    fn clock(&self) -> Clock {
        Clock { tick: 0.0, kept: 1.0 }
    }

    fn points(&mut self, slid: Board, _: f32) -> f64 {
        (self.future(slid).score() - worth(&self.root)).max(0.0)
    }

    fn chance(&mut self, slid: Board, _: f32) -> Option<f64> {
        Some(self.future(slid).chance)
    }
}
