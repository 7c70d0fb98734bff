//! Plain mode: a game as printed lines and typed commands, for screen readers and pipes.

mod game;
mod history;
mod lobby;
mod menu;
mod people;
mod questions;
mod settings;
mod spoken;

use std::{io::Write, time::Instant};

pub use game::{at_table, play};
pub use menu::{as_entry, choose_game};
pub use questions::answer;
pub use spoken::Spoken;

use super::{
    Done, Shell,
    lines::{Line, MAX_LINE_KIB},
};
use app::text::in_english;
use rules::typed;

/// What lasts from one game or page to the next.
#[derive(Default)]
pub struct Talk {
    /// Whether a board is printed only when it is asked for.
    is_brief: bool,
    /// While there is one, every page that is open is done.
    departure: Option<Departure>,
    /// Whether a guest is in an entry of the menu. Elsewhere, as at a table, they leave one page at a time.
    is_in_entry: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Departure {
    ToMenu,
    ForGood,
}

impl Talk {
    /// True once for each time that the person has asked for the menu.
    pub fn take_wish_for_menu(&mut self) -> bool {
        self.departure.take_if(|departure| *departure == Departure::ToMenu).is_some()
    }
}

/// A line that the person has typed.
pub struct Order {
    /// Normalised, and with its command in English.
    pub command: String,
    typed: String,
}

impl Order {
    /// What follows `word`, as it was typed.
    pub fn prose_after(&self, word: &str) -> Option<&str> {
        let rest = self.typed.trim().split_once(char::is_whitespace).map_or("", |(_, rest)| rest.trim());
        (self.command.split([' ', ',']).next() == Some(word)).then_some(rest)
    }
}

pub enum Answer {
    Order(Order),
    /// Something else needs a look.
    Nothing,
    Done,
}

fn has_menu(shell: &Shell) -> bool {
    shell.venue.is_home() || shell.talk.is_in_entry
}

pub fn listen(shell: &mut Shell, deadline: Option<Instant>) -> Done<Answer> {
    shell.out.flush()?;
    shell.report_store_troubles();
    if shell.talk.departure.is_some() {
        return Ok(Answer::Done);
    }
    let departure = match shell.next_line(deadline)? {
        Line::Typed(typed) => match in_english(&typed::normalise(&typed)) {
            command if ["quit", "q", "exit"].contains(&command.as_str()) => Departure::ForGood,
            command if command == "menu" && has_menu(shell) => Departure::ToMenu,
            command => return Ok(Answer::Order(Order { command, typed })),
        },
        Line::TooLong => return shell.say(shell.text.line_too_long(MAX_LINE_KIB)).map(|()| Answer::Nothing),
        Line::Wake => return Ok(Answer::Nothing),
        Line::End => Departure::ForGood,
    };
    shell.talk.departure = has_menu(shell).then_some(departure);
    Ok(Answer::Done)
}

/// The next line, or `None` once the person is done.
pub fn ask_order(shell: &mut Shell) -> Done<Option<Order>> {
    loop {
        match listen(shell, None)? {
            Answer::Order(order) => return Ok(Some(order)),
            Answer::Nothing => {}
            Answer::Done => return Ok(None),
        }
    }
}

pub fn ask(shell: &mut Shell) -> Done<Option<String>> {
    Ok(ask_order(shell)?.map(|order| order.command))
}
