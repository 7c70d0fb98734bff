//! `gridcade campaign`.

use serde_json::{Value, json};

use super::{Done, Shell, arguments};
use app::text::{Text, excerpt};
use rules::{
    Named,
    snake::{Snake, Stage},
};
use store::{Campaign, Saved};

pub fn run(flags: &arguments::Campaign, shell: &mut Shell) -> Done {
    if !flags.json && shell.has_screen() {
        return shell.show(app::Opening::Menu);
    }
    let (text, campaign, stages) = (shell.text, shell.store.campaign(), Stage::ALL.iter().copied());
    if flags.json {
        return shell
            .say(json!({ "stages": Value::from_iter(stages.map(|stage| stage_json(stage, &campaign))) }).to_string());
    }
    shell.say(text.labelled(text.campaign(), &text.campaign_progress(&campaign)))?;
    shell.say_all(stages.map(|stage| stage_line(stage, &campaign, text)))?;
    shell.say(text.choose_stage())?;
    Ok(())
}

fn stage_line(stage: Stage, campaign: &Campaign, text: Text) -> String {
    let standing = text.stage_standing(campaign, stage);
    let standing =
        if campaign.best_time(stage).is_some() { text.labelled(text.best_time(), &standing) } else { standing };
    let facts = text.clauses([text.stage_terms(&stage.map()), standing]);
    format!("{}. {}", stage.number(), text.labelled(text.stage(stage), &facts))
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
    })
}
