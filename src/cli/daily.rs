//! `gridcade daily`.

use jiff::civil::Date;
use serde_json::{Value, json};

use super::{Done, Failure, Shell, arguments::Daily, puzzle, values};
use app::text::{Text, excerpt};
use coach::{
    daily::{self, GAMES, Pars, today},
    puzzle::{Attempt, Selection},
};
use rules::{Kind, Named, named_enum, typed, with_game};
use store::{DayResults, Saved};

named_enum!(Challenge { Twenty48 = "2048", Snake = "snake", Puzzle = "puzzle" });

pub fn run(flags: &Daily, shell: &mut Shell) -> Done {
    let text = shell.text;
    let date = flags.date.as_ref().map(|date| read_date(date, text)).transpose()?.unwrap_or_else(today);
    match flags.game.as_ref().map(|game| values::word(text, "GAME", game)).transpose()? {
        _ if flags.json => print_json(date, shell),
        None if shell.has_screen() => shell.show(app::Opening::Menu),
        None => print_overview(date, shell),
        Some(Challenge::Twenty48) => play(Kind::Twenty48, date, shell),
        Some(Challenge::Snake) => play(Kind::Snake, date, shell),
        Some(Challenge::Puzzle) => {
            Attempt::of_the_day(date).map_or(Ok(()), |attempt| puzzle::begin(attempt, Selection::Rated, shell))?;
            if shell.has_screen() { Ok(()) } else { print_lines_for_a_friend(date, shell) }
        }
    }
}

fn play(_: Kind, _: Date, shell: &mut Shell) -> Done {
    shell.show(app::Opening::Menu)
}

fn read_date(typed: &str, text: Text) -> Done<Date> {
    let date = Date::strptime("%Y-%m-%d", typed::normalise(typed)).ok().filter(|date| date.year() >= 1000);
    date.ok_or_else(|| Failure::Refused(text.bad_value("--date", &excerpt(typed), text.a_date())))
}

fn print_overview(date: Date, shell: &mut Shell) -> Done {
    let (text, results, pars) = (shell.text, shell.store.day_results(date), Pars::of(date));
    shell.say(text.clauses([text.daily_of(date), text.streak(results.streak)]))?;
    for &kind in GAMES {
        let result = results.of(kind).map(|result| text.daily_result(result));
        let result = result.unwrap_or_else(|| text.labelled(text.game(kind), text.not_played()));
        shell.say(text.clauses([result, text.par_of(kind, pars)]))?;
    }
    shell.say(text.labelled(text.puzzle_of_the_day(), &text.daily_puzzle_result(results.puzzle)))?;
    let days = text.list(shell.store.month_of(date).keys().map(|day| day.day().to_string()));
    shell.say_all((!days.is_empty()).then(|| text.days_played(&text.month(date), &days)))?;
    shell.say(text.how_to_play_daily())?;
    print_lines_for_a_friend(date, shell)
}

fn print_lines_for_a_friend(date: Date, shell: &mut Shell) -> Done {
    let (text, results) = (shell.text, shell.store.day_results(date));
    let Some(lines) = text.lines_for_a_friend(&results, Pars::of(date), shell.config.ascii) else { return Ok(()) };
    shell.say_all(["", text.for_a_friend()])?;
    shell.say_all(lines)
}

fn print_json(date: Date, shell: &mut Shell) -> Done {
    let (results, pars, standing) = (shell.store.day_results(date), Pars::of(date), shell.store.puzzle_standing());
    if !shell.store.is_saving() {
        return Err(Failure::Told);
    }
    let mut puzzle = Attempt::of_the_day(date).map_or(json!({}), |attempt| puzzle::to_json(&attempt, &standing));
    puzzle["result"] = json!(results.puzzle);
    let calendar = shell.store.month_of(date).into_iter().map(|(day, played)| (day.to_string(), json!(played)));
    let object = json!({
        "date": date.to_string(),
        "streak": results.streak,
        "games": GAMES.iter().map(|&kind| game_json(kind, &results, pars)).collect::<Value>(),
        "puzzle": puzzle,
        "calendar": Value::Object(calendar.collect()),
        "share": Text::ENGLISH.lines_for_a_friend(&results, pars, false).map(|lines| lines.join("\n")),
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
