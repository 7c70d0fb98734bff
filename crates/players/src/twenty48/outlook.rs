//! Turns values, which count moves, into what a person reads: points, and the chance of a tile.

use std::{collections::BTreeMap, fmt, str::FromStr};

use rules::twenty48::{Board, Tile};

/// Each doubling of the sum of the tiles is cut into this many stretches.
const STRETCHES: u32 = 32;
/// An estimate is never a promise.
pub const LIKELIEST: f64 = 0.999;

/// The next tile worth aiming for: the classic goal, or a smaller one on a board too small for it,
/// and from then on the next larger tile.
pub fn goal(board: &Board) -> Tile {
    let first = Tile::GOAL.rank().min(board.shape().cells() as u8);
    Tile::of_rank(first.max(board.best_tile().rank() + 1))
}

/// The stretch of the game in which the tiles have this sum.
pub fn stretch_of(sum: u64) -> u32 {
    let doublings = sum.max(1).ilog2();
    doublings * STRETCHES + ((sum * u64::from(STRETCHES)) >> doublings) as u32 % STRETCHES
}

/// What a typical board at some stretch of the game is worth.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Outlook {
    pub value: f64,
    /// The points that follow, without those of merges that are already due.
    pub points: f64,
    /// The share of games that reach the goal from here.
    pub reach: f64,
}

impl Outlook {
    /// The points still expected of a board that is worth `value`, around this one.
    pub fn points(self, board: &Board, value: f32) -> f64 {
        (self.points + points_due(board.tiles().map(Tile::rank)) as f64) * f64::from(value) / self.value
    }

    /// The chance of the goal from a board that is worth `value`.
    ///
    /// Near the goal a value is in proportion to that chance. Far from it, search gets out of much
    /// of the trouble that the network foresees, for it learnt from play without search: the higher
    /// `mending` is, the more.
    pub fn chance(self, value: f32, mending: f64) -> f64 {
        let (soundness, reach) = (f64::from(value) / self.value, self.reach.min(LIKELIEST));
        let chance = if soundness < 1.0 {
            reach * (1.0 - (1.0 - soundness).powf(1.0 + mending * reach))
        } else {
            1.0 - (1.0 - reach) * ((1.0 - soundness) * reach / (1.0 - reach)).exp()
        };
        chance.min(LIKELIEST)
    }
}

/// The outlooks of one shape, by stretch. As text, each is a line: stretch, value, points and reach.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outlooks(pub BTreeMap<u32, Outlook>);

impl Outlooks {
    pub fn of(&self, board: &Board) -> Outlook {
        let stretch = stretch_of(board.sum());
        let mut outlook = match self.0.last_key_value() {
            // No game came this far. It is much like the last time that the tiles doubled, but for the goal.
            Some((&last, _)) if stretch > last => {
                Outlook { reach: 0.0, ..self.at(stretch - (stretch - last).next_multiple_of(STRETCHES).min(stretch)) }
            }
            _ => self.at(stretch),
        };
        // The tiles that make the goal are there, and the value says whether they will meet.
        if board.sum() >= goal(board).value() {
            outlook.reach = 1.0;
        }
        outlook
    }

    fn at(&self, stretch: u32) -> Outlook {
        self.0.range(stretch..).next().map_or(Outlook { value: 1.0, ..Outlook::default() }, |(_, &outlook)| outlook)
    }
}

impl FromStr for Outlooks {
    type Err = std::num::ParseFloatError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers = text.split_whitespace().map(str::parse).collect::<Result<Vec<f64>, _>>()?;
        let row = |&[stretch, value, points, reach]: &[f64; 4]| (stretch as u32, Outlook { value, points, reach });
        Ok(Self(numbers.as_chunks().0.iter().map(row).collect()))
    }
}

impl fmt::Display for Outlooks {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|(stretch, Outlook { value, points, reach })| {
            writeln!(out, "{stretch} {value:.1} {points:.0} {reach:.3}")
        })
    }
}

/// The points that making a tile out of 2s brings.
pub fn points_of(tile: Tile) -> f64 {
    tile.value() as f64 * f64::from(tile.rank().saturating_sub(1))
}

/// The points that merging all equal tiles, again and again, would bring.
pub fn points_due(ranks: impl Iterator<Item = u8>) -> u64 {
    // Adding up the tiles in binary carries once for each merge.
    let (mut sum, mut points) = (0u64, 0);
    for tile in ranks.filter(|&rank| rank != 0).map(|rank| 1 << rank) {
        let merged = sum & !(sum + tile);
        points += 2 * merged;
        sum += tile;
    }
    points
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn due_points_follow_chains_of_merges() {
        assert_eq!(points_due([0, 1, 2, 3].into_iter()), 0);
        assert_eq!(points_due([3, 1, 2, 1, 0, 9].into_iter()), 4 + 8 + 16);
        assert_eq!(points_due([48; 64].into_iter()), 6 << 54);
    }

    #[test]
    fn a_chance_grows_with_the_value_through_the_typical_one() {
        for reach in [0.0, 0.4, 0.9, 1.0] {
            let chance = |value: u16| Outlook { value: 1000.0, points: 0.0, reach }.chance(value.into(), 1.0);
            assert!((0..3000).map(chance).is_sorted() && chance(0) == 0.0 && chance(3000) < 1.0);
            assert!((chance(1000) - reach).abs() < 0.002);
        }
    }
}
