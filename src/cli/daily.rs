//! `gridcade daily`.

use jiff::civil::Date;
use serde_json::{Value, json};

use super::{Done, Failure, Shell, arguments::Daily, puzzle, values};
use app::{
    activities::{Dailies, Puzzle, play},
    text::Text,
};
use coach::{
    daily::{self, GAMES, Pars, today},
    puzzle::{Attempt, Selection},
};
use rules::{Kind, Named, named_enum};
use store::DayResults;

named_enum!(Challenge { Twenty48 = "2048", Snake = "snake", Puzzle = "puzzle" });

pub fn run(flags: &Daily, shell: &mut Shell) -> Done {
    let text = shell.text;
    let read =
        |typed: &String| daily::read_date(typed).map_err(|why| Failure::Refused(text.bad_day("--date", typed, why)));
    let date = flags.date.as_ref().map(read).transpose()?.unwrap_or_else(today);
    let play = |kind, shell: &mut Shell| {
        let game = play::of_the_day(kind, date, shell)?;
        shell.open(game)
    };
    match flags.game.as_ref().map(|game| values::word(text, "GAME", game)).transpose()? {
        _ if flags.json => print_json(date, shell),
        None => shell.open_or_print(Box::new(Dailies::new(date)), text.daily_commands()),
        Some(Challenge::Twenty48) => play(Kind::Twenty48, shell),
        Some(Challenge::Snake) => play(Kind::Snake, shell),
        Some(Challenge::Puzzle) => Attempt::of_the_day(date)
            .map_or(Ok(()), |attempt| shell.open(Box::new(Puzzle::new(attempt, Selection::Rated)))),
    }
}

fn print_json(date: Date, shell: &mut Shell) -> Done {
    let (results, pars, progress) =
        (shell.store.day_results(date), Pars::of(&shell.venue.deal(date)), shell.store.puzzle_progress());
    if !shell.store.is_saving() {
        return Err(Failure::Told);
    }
    let mut puzzle = Attempt::of_the_day(date).map_or(json!({}), |attempt| puzzle::to_json(&attempt, &progress));
    puzzle["result"] = json!(results.puzzle);
    let calendar = shell.store.month_of(date).into_iter().map(|(day, played)| (day.to_string(), json!(played)));
    let object = json!({
        "date": date.to_string(),
        "streak": results.streak,
        "games": GAMES.iter().map(|&kind| game_json(kind, &results, pars)).collect::<Value>(),
        "puzzle": puzzle,
        "calendar": Value::Object(calendar.collect()),
        "share": Text::ENGLISH.lines_for_a_friend(&results, pars, false),
    });
    shell.say(object.to_string())
}

fn game_json(kind: Kind, results: &DayResults, pars: Pars) -> Value {
    let result = results.of(kind).map(|result| &result.first_attempt).map(|entry| {
        json!({
            "id": entry.id.0,
            "status": if entry.ending.is_some() { "over" } else { "playing" },
            "score": entry.score,
            "moves": entry.moves,
            "assisted": entry.assisted,
            "practice": entry.is_off_day,
        })
    });
    let options = daily::setup(kind, results.date).options;
    json!({ "game": kind.name(), "options": options, "par": pars.for_game(kind), "result": result })
}
