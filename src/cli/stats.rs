//! `gridcade stats`.

use serde_json::{Value, json};

use super::{Done, Failure, Shell, arguments::Stats, meters::sparkline, values};
use app::text::{grouped, resample};
use coach::{daily::today, rating::Rating};
use players::gomoku::puzzles;
use rules::Kind;
use store::Group;

/// How many points the trend in the JSON has at most.
const TREND_POINTS: usize = 100;

pub fn run(flags: &Stats, shell: &mut Shell) -> Done {
    let kind = flags.game.as_ref().map(|game| values::word::<Kind>(shell.text, "GAME", game)).transpose()?;
    let mut groups = shell.store.statistics();
    if !shell.store.is_saving() {
        return Err(Failure::Told);
    }
    groups.retain(|group| kind.is_none_or(|kind| kind.includes(group.kind)));
    let (text, streak, standing) = (shell.text, shell.store.streak(today()), shell.store.puzzle_standing());
    let (games, puzzles, solved) = (shell.store.gomoku_career(), standing.career, standing.solved.len());
    if flags.json {
        let object = json!({
            "groups": groups.iter().map(group_json).collect::<Value>(),
            "daily_streak": streak,
            "puzzles_solved": solved,
            "rating": rating_json(games.rating()),
            "puzzle_rating": rating_json(puzzles.rating()),
        });
        return shell.say(object.to_string());
    }
    shell.say_all(groups.is_empty().then(|| text.no_statistics()))?;
    groups.iter().try_for_each(|group| print(group, shell))?;
    let ratings = [(text.gomoku_rating(), games.latest()), (text.puzzle_rating(), puzzles.latest())];
    let ratings =
        ratings.into_iter().filter_map(|(name, change)| Some(text.labelled(name, &text.rating_in_full(change?))));
    shell.say_all(ratings.filter(|_| kind.is_none_or(|kind| kind == Kind::Gomoku)))?;
    let streak = (streak > 0).then(|| text.labelled(text.daily(), &text.streak(streak)));
    let solved = (solved > 0).then(|| text.labelled(text.puzzles(), &text.solved_count(solved, puzzles::COUNT)));
    shell.say_all(streak.into_iter().chain(solved).filter(|_| kind.is_none()))
}

pub fn rating_json(rating: Option<Rating>) -> Value {
    json!(rating.map(
        |rating| json!({ "value": rating.value().round() as i64, "deviation": rating.deviation().round() as i64 })
    ))
}

fn print(group: &Group, shell: &mut Shell) -> Done {
    let text = shell.text;
    shell.say(text.labelled(text.game(group.kind), &text.group(group)))?;
    let mut figures = vec![(text.games(), grouped(group.results.len() as u64))];
    figures.extend(text.group_figures(group));
    figures.extend((!group.milestones.is_empty()).then(|| (text.best_tiles(), text.milestones(group))));
    figures.extend((group.results.len() > 1).then(|| (text.trend(), sparkline(&group.results, shell.config.ascii))));
    shell.say_all(figures.iter().map(|(label, figure)| format!("  {}", text.labelled(label, figure))))
}

fn group_json(group: &Group) -> Value {
    let mut object = json!({
        "game": group.kind,
        "options": group.variant,
        "assisted": group.assisted,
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
