//! The History in plain mode: a page of games at a time, and the commands that act on one.

use jiff::tz::TimeZone;

use super::{Order, ask_order, menu::run_command};
use crate::cli::{Done, Shell};
use app::text::Filter;
use rules::{Kind, Named};
use store::GameId;

const PAGE: usize = 10;

pub fn run(shell: &mut Shell) -> Done {
    let mut filter = Filter::default();
    let mut listed = list(&filter, 0, shell)?;
    while let Some(order) = ask_order(shell)? {
        if let Some(words) = order.prose_after("find") {
            filter = Filter::new(words);
            listed = list(&filter, 0, shell)?;
        } else if ["more", "next", "list"].contains(&order.command.as_str()) {
            listed = list(&filter, if order.command == "list" { 0 } else { listed }, shell)?;
        } else {
            act(&order, shell)?;
        }
    }
    Ok(())
}

/// Prints a page from the game at `first` on, and returns where the next one starts.
fn list(filter: &Filter, first: usize, shell: &mut Shell) -> Done<usize> {
    let (text, zone, mut games) = (shell.text, TimeZone::system(), shell.store.history());
    games.retain(|game| filter.is_empty() || filter.admits(&Filter::searched(game, &zone, text)));
    let page = games.iter().skip(first).take(PAGE);
    shell.say_all(page.map(|game| format!("{}. {}", game.id().0, text.listed_line(game, &zone))))?;
    let listed = (first + PAGE).min(games.len());
    let count = match (games.is_empty(), filter.is_empty()) {
        (true, true) => text.no_history(),
        (true, false) => text.no_game_matches(),
        (false, _) => &text.games_listed(listed, games.len()),
    };
    shell.say(text.sentences([count, text.plain_history_commands()])).map(|()| listed)
}

fn act(order: &Order, shell: &mut Shell) -> Done {
    let mut words = order.command.split(' ');
    let (deed, id) = match (words.next().unwrap_or_default(), words.next()) {
        (id, None) => ("show", id),
        (deed, Some(id)) => (deed, id),
    };
    let Ok(number) = id.parse() else { return shell.say(shell.text.plain_history_commands()) };
    let Some(listed) = shell.store.listed(GameId(number)) else { return shell.say(shell.text.no_such_id(number)) };
    let game = listed.entry().and_then(|entry| Kind::MENU.iter().find(|kind| kind.includes(entry.kind)));
    match (deed, game.map(|kind| kind.name())) {
        ("delete", _) => run_command(["history", "--id", id, "--delete"], shell),
        ("title", _) => {
            let rest = order.prose_after("title").and_then(|rest| rest.split_once(char::is_whitespace));
            run_command(["history", "--id", id, "--title", rest.map_or("", |(_, title)| title)], shell)
        }
        // A record holds its seed, so a guest exports by the command that takes note of that.
        ("export", _) if !shell.venue.is_home() => shell.say(shell.text.guest_commands()),
        (_, None) => shell.say(shell.text.damaged_game()),
        ("continue" | "play", Some(game)) => run_command([game, "--id", id], shell),
        ("show" | "replay" | "review" | "export" | "study", Some(game)) => run_command([deed, game, "--id", id], shell),
        _ => shell.say(shell.text.plain_history_commands()),
    }
}
