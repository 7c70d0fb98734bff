//! How hard each budget looks.

use super::model::{HORIZON, Insight};
use crate::{Allowance, Budget, Request};
use rules::Level;

const DEEPEST: u8 = 24;
/// A board worth less than this is in danger.
const CALM_VALUE: f32 = 0.9 * HORIZON;
/// The doubt that each unit of value below the calm one adds, and the doubt that is always left.
const DOUBT_OF_DANGER: f32 = 0.005;
const LEAST_DOUBT: f32 = 0.3;
/// A lead of this many times the doubt cuts the search to a quarter.
const CLEAR_LEAD: f32 = 4.0;
/// Keeps the hardest move to a few hundredths of a second.
const MOST_DOUBT: f32 = 100.0;

/// Where a ranking stands after a search.
pub struct SearchSoFar {
    pub depth: u8,
    pub nodes: u64,
    /// The best slide's value, and its lead over the next.
    pub value: f32,
    pub lead: f32,
    /// By how much the latest searches have changed the leading values.
    pub swing: f32,
}

#[derive(Clone, Copy)]
enum Reach {
    Depth(u8),
    /// No deeper search is begun after this many nodes for each unit of doubt.
    Doubt(f32),
}

pub struct Effort {
    reach: Reach,
    pub allowance: Allowance,
}

impl Effort {
    /// Whether a budget may use a network or a solution. The weak levels go by rules of thumb.
    pub fn is_strong(budget: Budget) -> bool {
        !matches!(budget, Budget::Level(level) if level < Level::Hard)
    }

    pub fn of(request: &Request, insight: Insight) -> Self {
        let reach = match request.budget {
            _ if insight == Insight::Exact => Reach::Depth(0),
            Budget::Nodes(_) | Budget::Time(_) => Reach::Depth(DEEPEST),
            Budget::Level(level) => match (level, insight) {
                (Level::Random | Level::Easy, _) | (Level::Hard, Insight::Learnt { .. }) => Reach::Depth(0),
                (Level::Casual | Level::Medium, _) => Reach::Depth(1),
                (Level::Hard, _) => Reach::Depth(2),
                (_, Insight::Learnt { nodes }) => Reach::Doubt(nodes),
                _ => Reach::Doubt(150.0),
            },
        };
        Self { reach, allowance: Allowance::of(request, |_| Allowance::ENDLESS) }
    }

    /// Whether to search deeper. Nodes pay where values are still moving and the choice is close.
    pub fn goes_on(&self, so_far: &SearchSoFar) -> bool {
        match self.reach {
            Reach::Depth(depth) => so_far.depth < depth,
            Reach::Doubt(nodes) => {
                let doubt = LEAST_DOUBT + so_far.swing + DOUBT_OF_DANGER * (CALM_VALUE - so_far.value).max(0.0);
                let clarity = 1.0 + so_far.lead / (CLEAR_LEAD * doubt);
                let allowed = nodes * doubt.min(MOST_DOUBT) / (clarity * clarity);
                so_far.depth == 0 || (so_far.depth < DEEPEST && (so_far.nodes as f32) < allowed)
            }
        }
    }
}
