//! `gridcade stats`.

use serde_json::{Value, json};

use super::{Done, Failure, Shell, arguments::Stats, values};
use app::{activities::statistics::Statistics, text::resample};
use coach::{daily::today, rating::Rating};
use rules::Kind;
use store::{Group, Store};

/// How many points the trend in the JSON has at most.
const TREND_POINTS: usize = 100;

pub fn run(flags: &Stats, shell: &mut Shell) -> Done {
    let kind = flags.game.as_ref().map(|game| values::word::<Kind>(shell.text, "GAME", game)).transpose()?;
    let lines = if flags.json {
        vec![all_json(kind, &mut shell.store).to_string()]
    } else {
        Statistics::read(kind, shell).in_words(shell.text)
    };
    if shell.store.is_saving() { shell.say_all(lines) } else { Err(Failure::Told) }
}

fn all_json(kind: Option<Kind>, store: &mut Store) -> Value {
    let (groups, progress) = (store.statistics(), store.puzzle_progress());
    let groups = groups.iter().filter(|group| kind.is_none_or(|kind| kind.includes(group.kind)));
    json!({
        "groups": groups.map(group_json).collect::<Value>(),
        "daily_streak": store.streak(today()),
        "puzzles_solved": progress.solved.len(),
        "rating": rating_json(store.gomoku_career().rating()),
        "puzzle_rating": rating_json(progress.career.rating()),
    })
}

pub fn rating_json(rating: Option<Rating>) -> Value {
    json!(rating.map(
        |rating| json!({ "value": rating.value().round() as i64, "deviation": rating.deviation().round() as i64 })
    ))
}

fn group_json(group: &Group) -> Value {
    let mut object = json!({
        "game": group.kind,
        "options": group.variant,
        "assisted": group.assisted,
        "at_table": group.is_at_table,
        "games": group.results.len(),
        "best": group.best,
        "mean": group.mean(),
        "trend": resample(&group.results, TREND_POINTS),
    });
    if group.best.is_none() {
        object["results"] = json!(group.tally);
    }
    if !group.milestones.is_empty() {
        object["best_tiles"] = json!(group.milestones);
    }
    object
}
