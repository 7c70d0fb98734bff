//! Finds on the board what is wrong with a slide, by setting it beside the better one.

use crate::{Fault, Reason};
use rules::{
    Direction, Named, Point, Shape,
    twenty48::{Board, Motion, Tile},
};

const NEW_TILES: [(Tile, f64); 2] = [(Tile::TWO, 0.9), (Tile::FOUR, 0.1)];
/// Smaller tiles are soon put back in order, so their places explain nothing.
const WORTH_A_PLACE: Tile = Tile::of_rank(4);
/// Smaller pairs come and go with every move.
const WORTH_A_MERGE: Tile = Tile::of_rank(3);

/// The plainest fact that speaks against the `played` slide.
pub fn reason(before: &Board, played: Direction, better: Direction) -> Reason<Direction> {
    let slides = Slid::of(before, played).zip(Slid::of(before, better));
    let found = slides.map(|(played, better)| Facts { before, played, better }).and_then(|facts| {
        (facts.risked_end())
            .or_else(|| facts.corner())
            .or_else(|| facts.missed_merge())
            .or_else(|| facts.buried_tile())
            .or_else(|| facts.parted_tiles())
            .or_else(|| facts.risked_corner())
            .or_else(|| facts.missed_pair())
            .or_else(|| facts.left_hole())
            .or_else(|| facts.crowded())
    });
    found.unwrap_or_else(|| Reason::new(Fault::Disorder, []))
}

/// Whether the slide leaves the largest tile in a corner, if that tile is worth a place.
pub fn keeps_corner(before: &Board, direction: Direction) -> bool {
    before.best_tile() < WORTH_A_PLACE || before.slide(direction).is_some_and(|slide| is_cornered(&slide.board))
}

/// A board after a slide, before its new tile.
struct Slid {
    board: Board,
    motions: Vec<Motion>,
}

impl Slid {
    fn of(before: &Board, direction: Direction) -> Option<Self> {
        let mut motions = Vec::new();
        let board = before.trace_slide(direction, |motion| motions.push(motion))?.board;
        Some(Self { board, motions })
    }

    /// Where the tiles that end on `point` came from.
    fn sources(&self, point: Point) -> impl Iterator<Item = Point> {
        self.motions.iter().filter(move |motion| motion.to == point).map(|motion| motion.from)
    }

    fn destination(&self, point: Point) -> Point {
        self.motions.iter().find(|motion| motion.from == point).map_or(point, |motion| motion.to)
    }

    fn merges(&self) -> impl Iterator<Item = Motion> {
        self.motions.iter().copied().filter(|motion| motion.merges)
    }

    fn largest_merge(&self) -> Option<Motion> {
        self.merges().max_by_key(|merge| merge.tile)
    }

    /// The slides that could follow, but for the new tile.
    fn sequels(&self) -> impl Iterator<Item = Self> {
        Direction::ALL.iter().filter_map(|&direction| Self::of(&self.board, direction))
    }

    /// Whether it merges two of `tile`, or leaves two to be merged next.
    fn keeps_pair(&self, tile: Tile) -> bool {
        let merges = |slid: &Self| slid.merges().any(|merge| merge.tile == tile);
        merges(self) || self.sequels().any(|next| merges(&next))
    }

    /// The chance that the board is `bad` once it has its new tile.
    fn risk(&self, is_bad: impl Fn(&Board) -> bool) -> f64 {
        let dealt = self.board.free_cells().flat_map(|point| NEW_TILES.map(|new| (point, new)));
        let weigh = |(point, (tile, odds))| if is_bad(&self.board.with(point, tile)) { odds } else { 0.0 };
        dealt.map(weigh).sum::<f64>() / self.board.free_cells().count().max(1) as f64
    }
}

fn slides(board: &Board) -> impl Iterator<Item = Board> {
    Direction::ALL.iter().filter_map(|&direction| Some(board.slide(direction)?.board))
}

fn places(board: &Board, tile: Tile) -> impl Iterator<Item = Point> {
    board.shape().points().filter(move |&point| board.get(point) == tile)
}

fn touch(one: Point, other: Point) -> bool {
    one.row.abs_diff(other.row) + one.column.abs_diff(other.column) == 1
}

fn neighbours(board: &Board, point: Point) -> impl Iterator<Item = Point> {
    let Shape { rows, columns } = board.shape();
    let near = [(0, u8::MAX), (u8::MAX, 0), (0, 1), (1, 0)]
        .map(|(down, right)| Point::new(point.row.wrapping_add(down), point.column.wrapping_add(right)));
    near.into_iter().filter(move |other| other.row < rows && other.column < columns)
}

pub fn is_cornered(board: &Board) -> bool {
    places(board, board.best_tile()).any(|point| neighbours(board, point).count() == 2)
}

/// Whether `tile` on `point` would have only neighbours of 8 or more, and at least four times as large.
fn is_walled_in(board: &Board, point: Point, tile: Tile) -> bool {
    neighbours(board, point)
        .map(|next| board.get(next))
        .all(|wall| wall >= WORTH_A_MERGE && wall.rank() > tile.rank() + 1)
}

fn buried(board: &Board) -> impl Iterator<Item = Point> {
    board
        .shape()
        .points()
        .filter(|&point| board.get(point) != Tile::EMPTY && is_walled_in(board, point, board.get(point)))
}

struct Facts<'a> {
    before: &'a Board,
    played: Slid,
    better: Slid,
}

impl Facts<'_> {
    fn risked_end(&self) -> Option<Reason<Direction>> {
        let [risk, instead] =
            [&self.played, &self.better].map(|slid| slid.risk(|board| slides(board).next().is_none()));
        (risk > instead).then(|| Reason::new(Fault::RiskedEnd(risk), self.played.board.free_cells()))
    }

    /// The largest tile, if it is worth a place and the better slide has it in a corner.
    fn corner_tile(&self) -> Option<Tile> {
        Some(self.before.best_tile()).filter(|&best| best >= WORTH_A_PLACE && is_cornered(&self.better.board))
    }

    fn corner(&self) -> Option<Reason<Direction>> {
        let best = self.corner_tile().filter(|_| !is_cornered(&self.played.board))?;
        let fault = if is_cornered(self.before) { Fault::LeftCorner(best) } else { Fault::MissedCorner(best) };
        Some(Reason::new(fault, places(self.before, best)))
    }

    fn risked_corner(&self) -> Option<Reason<Direction>> {
        let (best, is_forced_out) =
            (self.corner_tile()?, |board: &Board| !slides(board).any(|next| is_cornered(&next)));
        (self.played.risk(is_forced_out) > self.better.risk(is_forced_out))
            .then(|| Reason::new(Fault::RiskedCorner(best), places(self.before, best)))
    }

    /// A merge that is there to make, which only the better slide makes or leaves to be made.
    fn missed_merge(&self) -> Option<Reason<Direction>> {
        let slides = Direction::ALL.iter().filter_map(|&direction| Slid::of(self.before, direction));
        let (merge, slid) =
            slides.filter_map(|slid| Some((slid.largest_merge()?, slid))).max_by_key(|(merge, _)| merge.tile)?;
        (merge.tile >= WORTH_A_MERGE && self.better.keeps_pair(merge.tile) && !self.played.keeps_pair(merge.tile))
            .then(|| Reason::new(Fault::MissedMerge(merge.tile), slid.sources(merge.to)))
    }

    fn missed_pair(&self) -> Option<Reason<Direction>> {
        let (merge, next) = (self.better.sequels().filter_map(|next| Some((next.largest_merge()?, next))))
            .max_by_key(|(merge, _)| merge.tile)?;
        let cells = next.sources(merge.to).flat_map(|point| self.better.sources(point));
        (merge.tile >= WORTH_A_MERGE && !self.played.keeps_pair(merge.tile))
            .then(|| Reason::new(Fault::MissedPair(merge.tile), cells))
    }

    /// Two large tiles of neighbouring values, which only the better slide keeps side by side.
    fn parted_tiles(&self) -> Option<Reason<Direction>> {
        let tile = |point| self.before.get(point);
        let pairs = self
            .before
            .shape()
            .points()
            .flat_map(|point| neighbours(self.before, point).map(move |next| (point, next)));
        let keeps = |slid: &Slid, (one, other)| touch(slid.destination(one), slid.destination(other));
        let (larger, smaller) = pairs
            .filter(|&(one, other)| tile(other) >= WORTH_A_PLACE && tile(one).rank() == tile(other).rank() + 1)
            .filter(|&pair| keeps(&self.better, pair) && !keeps(&self.played, pair))
            .max_by_key(|&(one, _)| tile(one))?;
        Some(Reason::new(Fault::PartedTiles { larger: tile(larger), smaller: tile(smaller) }, [larger, smaller]))
    }

    fn buried_tile(&self) -> Option<Reason<Direction>> {
        let stays_free = |from| buried(&self.better.board).all(|point| point != self.better.destination(from));
        let point = buried(&self.played.board).find(|&point| self.played.sources(point).all(stays_free))?;
        Some(Reason::new(Fault::BuriedTile(self.played.board.get(point)), self.played.sources(point)))
    }

    fn left_hole(&self) -> Option<Reason<Direction>> {
        let holes = |slid: &Slid| {
            Vec::from_iter(slid.board.free_cells().filter(|&point| is_walled_in(&slid.board, point, Tile::TWO)))
        };
        let (own, board) = (holes(&self.played), &self.played.board);
        let &hole = own.first().filter(|_| own.len() > holes(&self.better).len())?;
        let largest = neighbours(board, hole).map(|wall| board.get(wall)).max()?;
        Some(Reason::new(Fault::LeftHole(largest), neighbours(board, hole).flat_map(|wall| self.played.sources(wall))))
    }

    /// A cell more or less says nothing while half of the board is free.
    fn crowded(&self) -> Option<Reason<Direction>> {
        let [free, instead] = [&self.played, &self.better].map(|slid| slid.board.free_cells().count());
        let merged = self.better.merges().flat_map(|merge| self.better.sources(merge.to));
        (free < instead && 2 * free < self.before.shape().cells())
            .then(|| Reason::new(Fault::Crowded { free, instead }, merged))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use records::testing::position;
    use rules::{Direction::*, twenty48::Twenty48};

    #[test]
    fn each_fault_is_read_off_the_board() {
        let tile = |value: u64| Tile::of_rank(value.ilog2() as u8);
        for (rows, played, better, fault, cells) in [
            ("2,16,32/64,128,256/0,512,1024", Left, Down, Fault::RiskedEnd(1.0), &[(2, 2)][..]),
            ("512,4,0/2,0,0/0,0,2", Down, Left, Fault::LeftCorner(tile(512)), &[(0, 0)]),
            ("0,512,0/2,0,0/0,0,0", Up, Left, Fault::MissedCorner(tile(512)), &[(0, 1)]),
            ("512,2,0/0,0,2/16,8,2", Up, Left, Fault::RiskedCorner(tile(512)), &[(0, 0)]),
            ("0,0,0/0,512,0/0,8,8", Up, Left, Fault::MissedMerge(tile(8)), &[(2, 2), (2, 1)]),
            (
                "32,0,0/64,512,64/0,4,0",
                Right,
                Up,
                Fault::PartedTiles { larger: tile(64), smaller: tile(32) },
                &[(1, 0), (0, 0)],
            ),
            ("512,2,64/0,0,0/0,32,0", Up, Left, Fault::BuriedTile(tile(2)), &[(0, 1)]),
            ("8,4,0/0,0,8/0,0,0", Right, Left, Fault::MissedPair(tile(8)), &[(1, 2), (0, 0)]),
            ("8,4,0/16,8,4/4,2,2", Up, Left, Fault::Crowded { free: 1, instead: 2 }, &[(2, 1), (2, 2)]),
            ("8,4,0/32,512,4/8,2,4", Right, Up, Fault::LeftHole(tile(32)), &[(0, 0), (1, 0)]),
            ("8,0,0/0,0,0/0,2,0", Right, Left, Fault::Disorder, &[]),
        ] {
            let expected = Reason::new(fault, cells.iter().map(|&(row, column)| Point::new(row, column)));
            assert_eq!(reason(position::<Twenty48>("", rows).game().board(), played, better), expected, "{rows}");
        }
    }
}
