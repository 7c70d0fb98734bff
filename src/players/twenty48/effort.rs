//! How hard each budget looks.

use std::time::Instant;

use super::{model::HORIZON, search::Limits};
use crate::{
    players::{Budget, Request},
    rules::Level,
};

const DEEPEST: u8 = 24;
/// A board worth less than this is in danger.
const CALM_VALUE: f32 = 0.75 * HORIZON;
const MOST_DANGER: f32 = 4.0;

pub struct Effort {
    depth: u8,
    /// On a calm board, no deeper search is begun after this many nodes.
    calm_nodes: u64,
    pub limits: Limits,
}

impl Effort {
    /// Also hands back the trained model, if there is one and the budget is to use it.
    pub fn of<M>(request: &Request, trained: impl FnOnce() -> Option<M>) -> (Self, Option<M>) {
        let trained =
            if matches!(request.budget, Budget::Level(level) if level < Level::Medium) { None } else { trained() };
        let limits = Limits { stop: request.stop.clone(), ..Limits::default() };
        let open = Self { depth: DEEPEST, calm_nodes: u64::MAX, limits };
        let effort = match request.budget {
            Budget::Nodes(nodes) => Self { limits: Limits { nodes: Some(nodes), ..open.limits }, ..open },
            Budget::Time(time) => {
                Self { limits: Limits { deadline: Instant::now().checked_add(time), ..open.limits }, ..open }
            }
            Budget::Level(level) => match (level, trained.is_some()) {
                (Level::Random | Level::Easy, _) => Self { depth: 0, ..open },
                (Level::Casual, _) | (Level::Medium, false) => Self { depth: 1, ..open },
                (Level::Medium, true) => Self { depth: 0, ..open },
                (Level::Hard, true) => Self { depth: 1, ..open },
                (Level::Hard, false) => Self { depth: 2, ..open },
                (Level::Expert, true) => Self { calm_nodes: 1000, ..open },
                (Level::Expert, false) => Self { calm_nodes: 400, ..open },
                (Level::Max, _) => Self { calm_nodes: 3000, ..open },
            },
        };
        (effort, trained)
    }

    /// Whether to search deeper than `depth`, which took `nodes` and found the board worth `value`.
    pub fn goes_on(&self, depth: u8, nodes: u64, value: f32) -> bool {
        let shortfall = CALM_VALUE / value.max(1.0);
        let danger = (shortfall * shortfall).clamp(1.0, MOST_DANGER);
        depth < self.depth && (nodes as f32) < danger * self.calm_nodes as f32
    }
}
