//! `gridcade daily`.

use jiff::civil::Date;

use super::{Done, Failure, Shell, arguments::Daily, plain, play::on_screen, values};
use crate::{
    registry::with_game,
    rules::typed,
    session::daily::{GAMES, today},
    store::Saved,
    text::{Text, excerpt},
    tui,
};

pub fn run(flags: &Daily, shell: &mut Shell) -> Done {
    let text = shell.text;
    let date = flags.date.as_ref().map(|date| read_date(date, text)).transpose()?.unwrap_or_else(today);
    let Some(game) = &flags.game else {
        return if shell.has_screen() {
            on_screen(shell, |_| Ok(tui::daily(date)))
        } else {
            print_overview(date, shell)
        };
    };
    let kind = values::word_among(text, "GAME", game, GAMES)?;
    with_game!(kind, G => if shell.has_screen() {
        on_screen(shell, |context| Ok(tui::play(Saved::<G>::of_the_day(&mut context.store, date)?)))
    } else {
        let saved = Saved::<G>::of_the_day(&mut shell.store, date)?;
        let practice = if saved.ranking(&mut shell.store).is_practice { text.practice() } else { "" };
        shell.say(text.clauses([text.daily_of(date).as_str(), practice]))?;
        plain::play(saved, shell)?;
        let result = shell.store.daily_result(kind, date);
        shell.say_all(result.map(|result| text.daily_result(&result)))
    })
}

fn read_date(typed: &str, text: Text) -> Done<Date> {
    let date = Date::strptime("%Y-%m-%d", typed::normalise(typed)).ok().filter(|date| date.year() >= 1000);
    date.ok_or_else(|| Failure::Refused(text.bad_value("--date", &excerpt(typed), text.a_date())))
}

fn print_overview(date: Date, shell: &mut Shell) -> Done {
    let (text, streak) = (shell.text, shell.store.streak(date));
    shell.say(text.clauses([text.daily_of(date), text.streak(streak)]))?;
    for &kind in GAMES {
        let result = shell.store.daily_result(kind, date).map(|result| text.daily_result(&result));
        shell.say(result.unwrap_or_else(|| text.labelled(text.game(kind), text.not_played())))?;
    }
    shell.say(text.how_to_play_daily())
}
