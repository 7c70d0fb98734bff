//! Finds on the board what is wrong with a slide, by setting it beside the better one.

use crate::{Fault, Judgement, Reason, Turn, Verdict};
use rules::{
    Direction, Named, Point,
    twenty48::{Board, Motion, Tile, Twenty48},
};

const NEW_TILES: [(Tile, f64); 2] = [(Tile::TWO, 0.9), (Tile::FOUR, 0.1)];
/// Smaller tiles are soon put back in order, so their places explain nothing.
const WORTH_A_PLACE: Tile = Tile::of_rank(4);

/// Gives a fault its reason.
pub fn explained(turn: &Turn<Twenty48>, judgement: Judgement<Direction>) -> Judgement<Direction> {
    let better = judgement.better_line.first().filter(|_| judgement.verdict >= Verdict::Inaccuracy);
    let reason = better.and_then(|&better| reason(turn.before.board(), turn.played, better));
    Judgement { reason: reason.map(Box::new), ..judgement }
}

/// The plainest fact that speaks against the `played` slide.
fn reason(before: &Board, played: Direction, better: Direction) -> Option<Reason<Direction>> {
    let facts = Facts { before, played: Slid::of(before, played)?, better: Slid::of(before, better)? };
    let found = (facts.risked_end())
        .or_else(|| facts.corner())
        .or_else(|| facts.missed_merge())
        .or_else(|| facts.parted_tiles())
        .or_else(|| facts.buried_tile())
        .or_else(|| facts.crowded());
    Some(found.unwrap_or_else(|| facts.disorder()))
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
    board.shape().points().filter(move |&other| touch(point, other))
}

fn is_cornered(board: &Board) -> bool {
    places(board, board.best_tile()).any(|point| neighbours(board, point).count() == 2)
}

/// The tiles whose neighbours are all at least four times as large.
fn buried(board: &Board) -> impl Iterator<Item = Point> {
    board.shape().points().filter(|&point| {
        let tile = board.get(point);
        tile != Tile::EMPTY && neighbours(board, point).all(|next| board.get(next).rank() > tile.rank() + 1)
    })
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

    fn corner(&self) -> Option<Reason<Direction>> {
        let best =
            Some(self.before.best_tile()).filter(|&best| best >= WORTH_A_PLACE && is_cornered(&self.better.board))?;
        let is_forced_out = |board: &Board| !slides(board).any(|next| is_cornered(&next));
        let fault = match (is_cornered(self.before), is_cornered(&self.played.board)) {
            (true, false) => Fault::LeftCorner(best),
            (false, false) => Fault::MissedCorner(best),
            _ if self.played.risk(is_forced_out) > self.better.risk(is_forced_out) => Fault::RiskedCorner(best),
            _ => return None,
        };
        Some(Reason::new(fault, places(self.before, best)))
    }

    /// A merge that the better slide makes, and that is no longer there to make.
    fn missed_merge(&self) -> Option<Reason<Direction>> {
        let largest =
            |slid: &Slid| slid.motions.iter().filter(|motion| motion.merges).max_by_key(|motion| motion.tile).copied();
        let merge =
            largest(&self.better).filter(|merge| largest(&self.played).is_none_or(|own| own.tile < merge.tile))?;
        let mut next = Direction::ALL.iter().filter_map(|&direction| Slid::of(&self.played.board, direction));
        let keeps = next.any(|slid| slid.motions.iter().any(|motion| motion.merges && motion.tile == merge.tile));
        (!keeps).then(|| Reason::new(Fault::MissedMerge(merge.tile), self.better.sources(merge.to)))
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

    fn crowded(&self) -> Option<Reason<Direction>> {
        let [free, instead] = [&self.played, &self.better].map(|slid| slid.board.free_cells().count());
        let merged =
            self.better.motions.iter().filter(|motion| motion.merges).flat_map(|merge| self.better.sources(merge.to));
        (free < instead).then(|| Reason::new(Fault::Crowded { free, instead }, merged))
    }

    fn disorder(&self) -> Reason<Direction> {
        let moved = self.played.motions.iter().filter(|motion| motion.to != motion.from);
        let largest =
            moved.filter(|motion| self.better.destination(motion.from) == motion.from).max_by_key(|motion| motion.tile);
        Reason::new(Fault::Disorder(largest.map(|motion| motion.tile)), largest.map(|motion| motion.from))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use records::testing::position;
    use rules::Direction::*;

    #[test]
    fn each_fault_is_read_off_the_board() {
        let tile = |value: u64| Tile::of_rank(value.ilog2() as u8);
        for (rows, played, better, fault, cells) in [
            ("2,16,32/64,128,256/0,512,1024", Left, Down, Fault::RiskedEnd(1.0), &[(2, 2)][..]),
            ("512,4,0/2,0,0/0,0,2", Down, Left, Fault::LeftCorner(tile(512)), &[(0, 0)]),
            ("0,512,0/2,0,0/0,0,0", Up, Left, Fault::MissedCorner(tile(512)), &[(0, 1)]),
            ("512,2,0/0,0,2/16,8,2", Up, Left, Fault::RiskedCorner(tile(512)), &[(0, 0)]),
            ("0,0,0/0,512,0/0,4,4", Up, Left, Fault::MissedMerge(tile(4)), &[(2, 1), (2, 2)]),
            (
                "32,0,0/64,512,64/0,4,0",
                Right,
                Up,
                Fault::PartedTiles { larger: tile(64), smaller: tile(32) },
                &[(1, 0), (0, 0)],
            ),
            ("512,2,64/0,0,0/0,32,0", Up, Left, Fault::BuriedTile(tile(2)), &[(0, 1)]),
            ("2,2,0/0,0,0/0,0,0", Down, Left, Fault::Crowded { free: 7, instead: 8 }, &[(0, 0), (0, 1)]),
            ("8,0,0/0,0,0/0,2,0", Right, Left, Fault::Disorder(Some(tile(8))), &[(0, 0)]),
        ] {
            let expected = Reason::new(fault, cells.iter().map(|&(row, column)| Point::new(row, column)));
            assert_eq!(reason(position::<Twenty48>("", rows).game().board(), played, better), Some(expected), "{rows}");
        }
    }
}
