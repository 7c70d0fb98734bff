//! The main menu in plain mode.

use clap::Parser;

use super::{Departure, Order, ask_order, history, lobby, settings};
use crate::cli::{Done, Failure, Shell, arguments::Arguments, dispatch};
use app::{
    club::Venue,
    text::{excerpt, in_english, printable},
};
use rules::{Kind, Named, typed};

/// What follows the games. Each begins with a word, since a script may rely on a fifth number being refused.
fn entries(shell: &Shell) -> Vec<(&'static str, &'static str, &'static str)> {
    let text = shell.text;
    let mut entries = vec![
        ("daily", text.daily(), text.daily_meaning()),
        ("puzzle", text.puzzles(), text.puzzles_meaning()),
        ("history", text.history(), text.history_meaning()),
        ("stats", text.statistics(), text.statistics_meaning()),
        ("settings", text.settings(), text.settings_meaning()),
        ("host gomoku", text.play_a_friend(), text.friend_meaning()),
        ("study", text.study(), text.study_meaning()),
        ("practice", text.practice_title(), text.practice_meaning()),
        ("learn", text.learn(), text.learn_blurb()),
        ("campaign", text.campaign(), text.campaign_blurb()),
        ("help", text.help(), text.help_meaning()),
    ];
    entries.retain(|(words, ..)| shell.venue.is_home() || !words.starts_with("host"));
    entries
}

/// Opens the other entries itself, until the person chooses a game or is done.
pub fn choose_game(shell: &mut Shell) -> Done<Option<Kind>> {
    let numbered = || (1..).zip(Kind::MENU.iter().copied());
    let text = shell.text;
    shell.say_all(
        numbered().map(|(number, kind)| format!("{number}. {}", text.labelled(kind.name(), text.blurb(kind)))),
    )?;
    let company = if shell.venue.member().is_some() { text.plain_lobby_hint() } else { text.plain_friend_hint() };
    shell.say_all([company, text.plain_menu()])?;
    shell.say_all(shell.venue.is_home().then(|| text.plain_menu_words()))?;
    shell.say_all(entries(shell).into_iter().map(|(word, name, meaning)| text.plain_entry(word, name, meaning)))?;
    while let Some(order) = ask_order(shell)? {
        let line = order.command.as_str();
        if let Some((_, kind)) = numbered().find(|(number, kind)| line == kind.name() || line == number.to_string()) {
            return Ok(Some(kind));
        }
        if let ("lobby", Venue::Club(member)) = (line, shell.venue.clone()) {
            if lobby::run(&member, shell)? == Departure::ForGood {
                return Ok(None);
            }
            shell.say(shell.text.plain_menu_again())?;
            continue;
        }
        if !(if shell.venue.is_home() { open(&order, shell)? } else { open_for_guest(&order, shell)? }) {
            let text = shell.text;
            shell.say(text.sentences([&text.no_such_choice(&format!("\"{}\"", excerpt(line))), text.plain_menu()]))?;
        } else if shell.talk.departure.is_none() {
            shell.say(shell.text.plain_menu_again())?;
        }
    }
    Ok(None)
}

/// Options, and the input of a study, could name a file. A guest may add only the words that choose a game or a puzzle.
fn open_for_guest(order: &Order, shell: &mut Shell) -> Done<bool> {
    let (first, rest) = order.typed.trim().split_once(char::is_whitespace).unwrap_or((&order.typed, ""));
    let takes_words = ["daily", "puzzle", "stats", "learn"].contains(&in_english(&typed::normalise(first)).as_str());
    if !(rest.is_empty() || (takes_words && rest.chars().all(|letter| letter.is_alphanumeric() || letter == ' '))) {
        return Ok(false);
    }
    let opened = as_entry(shell, |shell| open(order, shell));
    shell.talk.take_wish_for_menu();
    opened
}

/// Opens a page from which a guest, too, may ask for the menu.
pub fn as_entry<T>(shell: &mut Shell, open: impl FnOnce(&mut Shell) -> T) -> T {
    shell.talk.is_in_entry = true;
    let opened = open(shell);
    shell.talk.is_in_entry = false;
    opened
}

/// False for a line that is no entry.
fn open(order: &Order, shell: &mut Shell) -> Done<bool> {
    let first = order.command.split(' ').next().unwrap_or_default();
    let games = Kind::MENU.iter().map(|kind| kind.name());
    let mut known = entries(shell).into_iter().filter_map(|(words, ..)| words.split(' ').next()).chain(games);
    match order.command.as_str() {
        "history" => history::run(shell)?,
        "settings" => settings::run(shell)?,
        "help" | "?" => shell.say(shell.text.plain_help())?,
        _ if known.any(|word| word == first) => {
            // A file's name or a title keeps its case.
            let word = |word: &str| if word.is_ascii() { word.to_owned() } else { in_english(word) };
            let rest: Vec<String> = order.typed.split_whitespace().skip(1).map(word).collect();
            run_command([first].into_iter().chain(rest.iter().map(String::as_str)), shell)?;
        }
        _ => return Ok(false),
    }
    Ok(true)
}

/// Runs what would follow `gridcade` on a command line. A refusal is said, and ends nothing.
pub fn run_command<'a>(words: impl IntoIterator<Item = &'a str>, shell: &mut Shell) -> Done {
    let text = shell.text;
    let done = match Arguments::try_parse_from(["gridcade"].into_iter().chain(words)) {
        Ok(Arguments { command, mut looks }) => {
            looks.plain = true;
            shell.adopt(&looks).and_then(|()| dispatch(command, shell))
        }
        Err(error) => {
            let in_english = || error.to_string().lines().map(printable).collect::<Vec<_>>().join("\n");
            Err(Failure::Usage(text.misuse(&error).unwrap_or_else(in_english)))
        }
    };
    match done {
        Err(failure) if !matches!(failure, Failure::Stream(_)) => shell.say_all(failure.message(text)),
        done => done,
    }
}
