//! How far Snake's campaign has come, derived from the stored games.

use std::{collections::BTreeMap, time::Duration};

use rusqlite::Row;

use super::{GameId, Store, Wishes, games::json};
use coach::campaign;
use rules::{
    Named,
    snake::{Stage, step_time},
};

/// The best that a stage has been cleared in without help. A snake that waits for each step sets no time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum StageRecord {
    Time(Duration),
    Steps(u32),
}

/// The stages that are cleared, each with its records.
#[derive(Clone, Debug, Default)]
pub struct Campaign(BTreeMap<Stage, Vec<StageRecord>>);

impl Campaign {
    pub fn is_cleared(&self, stage: Stage) -> bool {
        self.0.contains_key(&stage)
    }

    /// Whether it has been cleared only with help. That opens the next stage all the same.
    pub fn is_assisted(&self, stage: Stage) -> bool {
        self.0.get(&stage).is_some_and(Vec::is_empty)
    }

    pub fn is_open(&self, stage: Stage) -> bool {
        stage == Stage::ALL[0] || self.0.keys().any(|&cleared| cleared == stage || cleared.next() == Some(stage))
    }

    pub fn records(&self, stage: Stage) -> impl Iterator<Item = StageRecord> {
        self.0.get(&stage).into_iter().flatten().copied()
    }

    pub fn best_time(&self, stage: Stage) -> Option<Duration> {
        self.records(stage).find_map(|record| if let StageRecord::Time(time) = record { Some(time) } else { None })
    }

    pub fn fewest_steps(&self, stage: Stage) -> Option<u32> {
        self.records(stage).find_map(|record| if let StageRecord::Steps(steps) = record { Some(steps) } else { None })
    }

    /// Without help.
    pub fn cleared_count(&self) -> usize {
        self.0.values().filter(|records| !records.is_empty()).count()
    }

    /// The first stage that is not cleared, or the last of all.
    pub fn current(&self) -> Stage {
        Stage::ALL.iter().copied().find(|&stage| !self.is_cleared(stage)).unwrap_or(Stage::ALL[Stage::ALL.len() - 1])
    }
}

impl From<Stage> for Wishes {
    fn from(stage: Stage) -> Self {
        Self { options: campaign::options(stage), ..Self::default() }
    }
}

impl Store {
    pub fn campaign(&mut self) -> Campaign {
        self.campaign_without(None)
    }

    pub(super) fn campaign_without(&mut self, left_out: Option<GameId>) -> Campaign {
        let query = r#"SELECT options, min(moves) FILTER (WHERE NOT assisted), variant FROM games
            WHERE game = 'snake' AND variant GLOB '{"map":*' AND ending = 'won' AND imported ISNULL AND id IS NOT ?
            GROUP BY variant, options"#;
        let cleared = |row: &Row| {
            let (stage, steps) = (campaign::stage_of(&json(row, 0).ok()?)?, row.get::<_, u32>(1).ok());
            Some(match records::is_stepwise(&json(row, 2).ok()?) {
                true => (stage, steps.map(StageRecord::Steps)),
                false => (stage, steps.map(|steps| StageRecord::Time(step_time(stage.map().speed) * steps))),
            })
        };
        let mut campaign = Campaign::default();
        for (stage, record) in self.rows(query, [left_out.map(|id| id.0)], cleared) {
            campaign.0.entry(stage).or_default().extend(record);
        }
        campaign
    }
}
