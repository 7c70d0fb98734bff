//! `gridcade campaign`.

use serde_json::{Value, json};

use super::{Done, Shell, arguments};
use rules::{Named, snake::Stage};
use store::Campaign;

pub fn run(flags: &arguments::Campaign, shell: &mut Shell) -> Done {
    if !flags.json {
        let campaign = app::activities::Campaign::new(shell);
        return shell.open(Box::new(campaign));
    }
    let campaign = shell.store.campaign();
    let stages: Value = Stage::ALL.iter().map(|&stage| stage_json(stage, &campaign)).collect();
    shell.say(json!({ "stages": stages }).to_string())
}

fn stage_json(stage: Stage, campaign: &Campaign) -> Value {
    let map = stage.map();
    json!({
        "number": stage.number(),
        "map": stage,
        "goal": map.goal,
        "speed": map.speed,
        "unlocked": campaign.is_open(stage),
        "cleared": campaign.is_cleared(stage),
        "assisted": campaign.is_assisted(stage),
        "best_ms": campaign.best_time(stage).map(|time| time.as_millis()),
        "fewest_steps": campaign.fewest_steps(stage),
    })
}
