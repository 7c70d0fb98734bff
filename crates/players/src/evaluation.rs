//! What a move is worth.

/// A proved result for the side to move. `plies` counts the moves of both sides to the end, the
/// coming one included, and may overstate the shortest win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    Win { plies: u16 },
    Loss { plies: u16 },
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Evaluation {
    /// The mover's expected result, from 0 (lost) to 1 (won).
    Chance(f64),
    Proved(Proof),
    /// The points still expected.
    Points(f64),
    /// The points still expected, and the chance of making the tile `goal`.
    Reach {
        points: f64,
        goal: u64,
        chance: f64,
    },
    /// The steps to the food.
    Steps(usize),
}

impl Evaluation {
    pub const EVEN: Self = Self::Chance(0.5);

    /// From prospects, which run from -1 (lost) to 1 (won).
    pub fn of_prospects(prospects: f64) -> Self {
        Self::Chance(f64::midpoint(prospects, 1.0))
    }

    pub fn goal(self) -> Option<u64> {
        match self {
            Self::Reach { goal, .. } => Some(goal),
            _ => None,
        }
    }

    pub fn proof(self) -> Option<Proof> {
        match self {
            Self::Proved(proof) => Some(proof),
            _ => None,
        }
    }

    /// The mover's expected result, in a game that has an opponent, or the chance of a goal.
    pub fn chance(self) -> Option<f64> {
        match self {
            Self::Chance(chance) | Self::Reach { chance, .. } => Some(chance),
            Self::Proved(Proof::Win { .. }) => Some(1.0),
            Self::Proved(Proof::Draw) => Some(0.5),
            Self::Proved(Proof::Loss { .. }) => Some(0.0),
            Self::Points(_) | Self::Steps(_) => None,
        }
    }

    /// One number that orders a position's moves, the best highest: prospects, points, or minus the steps.
    pub fn value(self) -> f64 {
        match self {
            Self::Chance(chance) => 2.0 * chance - 1.0,
            Self::Proved(Proof::Win { .. }) => 1.0,
            Self::Proved(Proof::Draw) => 0.0,
            Self::Proved(Proof::Loss { .. }) => -1.0,
            Self::Points(points) | Self::Reach { points, .. } => points,
            Self::Steps(steps) => -(steps as f64),
        }
    }
}
