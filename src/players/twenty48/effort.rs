//! How hard each budget looks.

use std::time::Instant;

use super::search::Limits;
use crate::{
    players::{Budget, Request},
    rules::Level,
};

const DEEPEST: u8 = 24;

#[derive(Clone)]
pub struct Effort {
    pub depth: u8,
    /// No deeper search is begun after this many nodes. Danger multiplies them.
    pub calm_nodes: u64,
    pub limits: Limits,
}

impl Effort {
    /// Also hands back the trained model, if there is one and the budget is to use it.
    pub fn of<M>(request: &Request, trained: Option<M>) -> (Self, Option<M>) {
        let trained = trained.filter(|_| !matches!(request.budget, Budget::Level(level) if level < Level::Medium));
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
                (Level::Expert, _) => Self { calm_nodes: 200, ..open },
                (Level::Max, _) => Self { calm_nodes: 1000, ..open },
            },
        };
        (effort, trained)
    }
}
