//! What a side threatens, by the rules alone: what anybody who sees the board can see.

use super::{AXES, Axis, Grid, Stone, StoneGame};
use crate::Point;

/// A stone that makes an open four of a three is at most this far from each of its stones.
const REACH: i8 = 3;

/// The empty points where `side` would win at once.
pub fn winning_points<G: StoneGame>(game: &G, side: Stone) -> Vec<Point> {
    let grid = game.goban().grid();
    let wins = |&point: &Point| AXES.into_iter().any(|axis| game.is_winning(side, grid.row(point, side, axis)));
    game.goban().open_points().filter(wins).collect()
}

/// The stones of each open three that the stone on `point` is part of.
pub fn open_threes<G: StoneGame>(game: &G, point: Point) -> Vec<Vec<Point>> {
    let mut grid = game.goban().grid().clone();
    let Some(side) = grid.get(point) else { return Vec::new() };
    let mut along = |axis| {
        (-REACH..=REACH).find_map(|steps| {
            let added = grid.along(point, axis, steps).filter(|&added| grid.get(added).is_none())?;
            grid.set(added, Some(side));
            let four = open_four(game, &grid, point, axis).filter(|four| four.contains(&added));
            grid.set(added, None);
            let mut three = four.filter(|_| !game.is_foul(&mut grid, added, side))?;
            three.retain(|&stone| stone != added);
            Some(three)
        })
    };
    AXES.into_iter().filter_map(&mut along).collect()
}

/// The run through `point`, if it is of four, and a stone at either end would win.
fn open_four<G: StoneGame>(game: &G, grid: &Grid, point: Point, axis: Axis) -> Option<Vec<Point>> {
    let side = grid.get(point)?;
    let run = grid.run(point, side, axis);
    let wins = |steps| {
        let end = grid.along(point, axis, steps).filter(|&end| grid.get(end).is_none());
        end.is_some_and(|end| game.is_winning(side, grid.row(end, side, axis)))
    };
    let stones = (-run.behind..=run.ahead).filter_map(|steps| grid.along(point, axis, steps));
    (run.length() == 4 && wins(-run.behind - 1) && wins(run.ahead + 1)).then(|| stones.collect())
}
