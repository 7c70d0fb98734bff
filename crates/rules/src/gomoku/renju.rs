//! Renju's forbidden points, written for clarity. The engine's fast test is checked against this.

use crate::{
    Point,
    stones::{AXES, Axis, Grid, Stone},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    Overline,
    DoubleFour,
    DoubleThree,
}

/// Why Black may not play on the empty `point`. The grid is scratch space, and is left as found.
pub fn foul(grid: &mut Grid, point: Point) -> Option<Foul> {
    if makes_five(grid, point) {
        return None;
    }
    if AXES.into_iter().any(|axis| grid.run(point, Stone::X, axis).length() > 5) {
        return Some(Foul::Overline);
    }
    with_black(grid, point, |grid| {
        if AXES.into_iter().map(|axis| fours(grid, point, axis)).sum::<usize>() >= 2 {
            return Some(Foul::DoubleFour);
        }
        is_double_three(grid, point).then_some(Foul::DoubleThree)
    })
}

fn with_black<T>(grid: &mut Grid, point: Point, look: impl FnOnce(&mut Grid) -> T) -> T {
    grid.set(point, Some(Stone::X));
    let seen = look(grid);
    grid.set(point, None);
    seen
}

fn makes_five(grid: &Grid, point: Point) -> bool {
    AXES.into_iter().any(|axis| grid.run(point, Stone::X, axis).length() == 5)
}

/// The empty points that touch the ends of the black run through `point`.
fn open_ends(grid: &Grid, point: Point, axis: Axis) -> [Option<Point>; 2] {
    let run = grid.run(point, Stone::X, axis);
    [-run.behind - 1, run.ahead + 1].map(|steps| grid.along(point, axis, steps).filter(|&end| grid.get(end).is_none()))
}

/// How many ends of the run through `point` would make it exactly five.
fn completions(grid: &Grid, point: Point, axis: Axis) -> usize {
    open_ends(grid, point, axis)
        .into_iter()
        .flatten()
        .filter(|&end| grid.run(end, Stone::X, axis).length() == 5)
        .count()
}

fn is_straight_four(grid: &Grid, point: Point, axis: Axis) -> bool {
    grid.run(point, Stone::X, axis).length() == 4 && completions(grid, point, axis) == 2
}

/// A straight four has two completions, but is one four.
fn fours(grid: &Grid, point: Point, axis: Axis) -> usize {
    completions(grid, point, axis) - usize::from(is_straight_four(grid, point, axis))
}

fn is_double_three(grid: &mut Grid, point: Point) -> bool {
    let extensions = AXES.map(|axis| {
        open_ends(grid, point, axis)
            .map(|end| end.filter(|&end| with_black(grid, end, |grid| is_straight_four(grid, point, axis))))
    });
    // The recursive test is costly, so shapes that cannot be a double three skip it.
    if extensions.iter().filter(|ends| ends.iter().any(Option::is_some)).count() < 2 {
        return false;
    }
    let mut playable = |end: Point| !makes_five(grid, end) && foul(grid, end).is_none();
    extensions.into_iter().filter(|ends| ends.iter().flatten().any(|&end| playable(end))).nth(1).is_some()
}
