//! What a typed line means on a page.

use app::{
    Destination, Intent, Page, Verb,
    page::{Question, Subject},
    text::{Text, in_english},
};
use rules::typed::normalise;

use crate::questions;

/// A line, as a whole and cut after its first word.
pub struct Typed<'a> {
    pub line: &'a str,
    /// Normalised, and with its commands in English.
    whole: String,
    first: String,
    /// As it was typed.
    rest: &'a str,
}

#[derive(Debug, PartialEq)]
pub enum Command {
    Leave(Destination),
    Send(Vec<Intent>),
    /// A line of the menu that goes on as a command line does.
    Run,
    Say(Vec<String>),
    Board,
    Last,
    Brief(bool),
    /// The rows again, or the next ones.
    Rows {
        goes_on: bool,
    },
    /// What a row is for, and its values.
    Explain(usize),
    /// It names no row, and the page takes nothing else.
    Unknown(String),
    Nothing,
}

fn cut(line: &str) -> (&str, &str) {
    line.trim().split_once(char::is_whitespace).map_or((line.trim(), ""), |(first, rest)| (first, rest.trim()))
}

impl<'a> Typed<'a> {
    pub fn new(line: &'a str) -> Self {
        let (first, rest) = cut(line);
        Self { line, whole: in_english(&normalise(line)), first: normalise(first), rest }
    }

    fn begins_with(&self, verb: Verb) -> bool {
        let english = in_english(&self.first);
        verb.words().any(|word| word == self.first || word == english)
    }

    /// The answer that it gives, by a word or a label. A number may be a move while the question is optional.
    pub fn answer(&self, question: &Question) -> Option<usize> {
        let number = self.whole.parse::<usize>().ok().filter(|_| !question.is_optional);
        match self.whole.as_str() {
            "no" | "n" | "cancel" | "否" | "不" | "不要" | "取消" => question.index_of(false),
            _ if self.rest.is_empty() && self.begins_with(Verb::Accept) => question.index_of(true),
            _ => question.answers.iter().position(|answer| in_english(&normalise(&answer.label)) == self.whole),
        }
        .or(number.filter(|number| (1..=question.answers.len()).contains(number)).map(|number| number - 1))
    }

    pub fn command(&self, page: &Page, text: Text, row_named: impl Fn(&str) -> Option<usize>) -> Command {
        let row = |name: &str| row_named(&normalise(name)).or_else(|| row_named(&in_english(&normalise(name))));
        let position = page.board.as_ref().filter(|_| page.list.is_none()).map(|board| &*board.position);
        match (self.whole.as_str(), &page.list) {
            ("quit" | "q" | "exit", _) => Command::Leave(Destination::Exit),
            ("menu", _) => Command::Leave(Destination::Menu),
            ("brief" | "full", _) => Command::Brief(self.whole == "brief"),
            ("last", _) => Command::Last,
            ("board", _) if page.board.is_some() => Command::Board,
            ("list", Some(_)) => Command::Rows { goes_on: false },
            ("more" | "next", Some(list)) if list.is_archive => Command::Rows { goes_on: true },
            ("", Some(_)) => Command::Nothing,
            (line, _) if let Some(lines) = position.and_then(|it| questions::answer(it, line, text)) => {
                Command::Say(lines)
            }
            (_, Some(_)) if page.is_menu && !self.rest.is_empty() && row(&self.first).is_some() => Command::Run,
            _ => self.verb(page, text, &row).or_else(|| self.on_row(page, &row)).unwrap_or_else(|| self.other(page)),
        }
    }

    fn verb(&self, page: &Page, text: Text, row: &impl Fn(&str) -> Option<usize>) -> Option<Command> {
        // A single letter with more after it is a move, such as `t 12`.
        let is_word = self.rest.is_empty() || self.first.len() > 1;
        let control = page.controls.iter().find(|control| is_word && self.begins_with(control.verb))?;
        let (name, after_name) = cut(self.rest);
        let (first, words) = match (control.subject, &page.board) {
            (Subject::Row, _) => match row(name) {
                Some(index) => (Some(Intent::Select(index)), after_name),
                None => return Some(Command::Unknown(name.to_owned())),
            },
            (Subject::Point, Some(board)) => match questions::point(&*board.position, &normalise(name), text) {
                Ok(point) => (Some(Intent::Aim(point)), after_name),
                Err(refusal) => return Some(Command::Say(vec![refusal])),
            },
            _ => (None, self.rest),
        };
        let is_bare = matches!(control.verb, Verb::Help | Verb::Back) || (words.is_empty() && control.entry.is_none());
        let last = if is_bare { Intent::Do(control.verb) } else { Intent::Write(control.verb, words.to_owned()) };
        Some(Command::Send(first.into_iter().chain([last]).collect()))
    }

    fn on_row(&self, page: &Page, row: &impl Fn(&str) -> Option<usize>) -> Option<Command> {
        let list = page.list.as_ref()?;
        let values = |index| list.row(index).filter(|row| !row.values.is_empty());
        if let Some(index) = row(self.line) {
            return Some(values(index).map_or(Command::Send(vec![Intent::Choose(index)]), |_| Command::Explain(index)));
        }
        let index = row(&self.first)?;
        let value = values(index)?.value_named(&normalise(self.rest));
        Some(value.map_or(Command::Explain(index), |value| Command::Send(vec![Intent::Set { row: index, value }])))
    }

    fn other(&self, page: &Page) -> Command {
        let number = self.whole.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        match number.and_then(|index| page.choices.get(index)).filter(|choice| !choice.label.is_empty()) {
            Some(choice) => Command::Send(vec![choice.intent.clone()]),
            None if page.list.is_some() && page.control(Verb::Type).is_none() => Command::Unknown(self.whole.clone()),
            None => Command::Send(vec![Intent::Write(Verb::Type, self.line.trim().to_owned())]),
        }
    }
}
