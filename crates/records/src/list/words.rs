//! Cuts a list of moves into words. No character is dropped but those that part them.

use rules::{gomoku::PASS, stones::Stone, typed::narrow};

use crate::stated::Stated;

/// In bytes. Nothing is looked for further ahead, so that no text takes long.
const LONGEST_TAG: usize = 4 << 10;
const LONGEST_RESULT: usize = 24;
const DASHES: &str = "--";
const QUOTES: [char; 3] = ['"', '“', '”'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning<'a> {
    /// `[Black "Li"]`.
    Tag {
        name: &'a str,
        value: &'a str,
    },
    /// `{the usual}`, or a line that starts with `#`.
    Comment(&'a str),
    /// `12.` or `12)`.
    Number(usize),
    /// `12...`, which says only that the list goes on.
    Ellipsis,
    /// As it is written, whatever the board's size: `h8` is column 7 and row 8.
    Point {
        column: u8,
        row: u8,
    },
    Pass,
    /// A pass, or the turn that a choice of colour skips.
    Dashes,
    /// A choice in an opening, or the winner before the first move.
    Colour,
    Result,
    /// It goes to the game as a move, which takes it or refuses it by name.
    Other,
}

#[derive(Clone, Copy, Debug)]
pub struct Word<'a> {
    pub meaning: Meaning<'a>,
    pub text: &'a str,
    /// Its offset in the list.
    pub start: usize,
    pub begins_line: bool,
}

impl Word<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn is_turn(&self) -> bool {
        use Meaning::*;
        matches!(self.meaning, Point { .. } | Pass | Dashes | Colour | Other)
    }
}

#[derive(Clone)]
pub struct Words<'a> {
    list: &'a str,
    offset: usize,
}

impl<'a> Words<'a> {
    pub fn of(list: &'a str) -> Self {
        Self { list, offset: 0 }
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = Word<'a>;

    fn next(&mut self) -> Option<Word<'a>> {
        let unread = &self.list[self.offset..];
        let (gap, rest) = unread.split_at(unread.find(|symbol| !is_gap(symbol))?);
        let begins_line = self.offset == 0 || gap.contains(['\n', '\r']);
        let (meaning, length) = match rest.chars().next().map(narrow)? {
            '{' => comment(rest),
            '[' => tag(rest),
            '#' if begins_line => remark(rest),
            _ => point(rest).or_else(|| keyword(rest)).or_else(|| number(rest)).unwrap_or_else(|| other(rest)),
        };
        let word = Word { meaning, text: &rest[..length], start: self.offset + gap.len(), begins_line };
        self.offset = word.end();
        Some(word)
    }
}

/// A meaning, and the length of the text that has it.
type Found<'a> = (Meaning<'a>, usize);

fn is_gap(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(narrow(symbol), ',' | ';' | '\u{feff}' | '\u{200b}')
}

fn word_length(text: &str) -> usize {
    let ends = |&(_, symbol): &(usize, char)| is_gap(symbol) || matches!(symbol, '{' | '[');
    text.char_indices().skip(1).find(ends).map_or(text.len(), |(at, _)| at)
}

fn line_length(text: &str) -> usize {
    text.find(['\n', '\r']).unwrap_or(text.len())
}

fn after_first(text: &str) -> &str {
    &text[text.ceil_char_boundary(1)..]
}

/// The number that `text` starts with, and what follows it.
fn digits(text: &str) -> (Option<usize>, &str) {
    let rest = text.trim_start_matches(|symbol| narrow(symbol).is_ascii_digit());
    let values = text[..text.len() - rest.len()].chars().filter_map(|digit| narrow(digit).to_digit(10));
    (values.map(|value| value as usize).reduce(|number, value| number.saturating_mul(10).saturating_add(value)), rest)
}

fn other(text: &str) -> Found<'_> {
    (Meaning::Other, word_length(text))
}

fn comment(text: &str) -> Found<'_> {
    match after_first(text).split_once(['}', '｝']) {
        Some((inside, after)) => (Meaning::Comment(inside), text.len() - after.len()),
        None => (Meaning::Other, text.len()),
    }
}

fn remark(text: &str) -> Found<'_> {
    let line = &text[..line_length(text)];
    (Meaning::Comment(after_first(line)), line.len())
}

/// A value may hold quotes and brackets: it ends at the first quote that a bracket follows.
fn tag(text: &str) -> Found<'_> {
    let near = &text[..text.floor_char_boundary(LONGEST_TAG)];
    let line = &near[..line_length(near)];
    let whole = after_first(line).split_once(QUOTES).and_then(|(name, quoted)| {
        let (value, after) = quoted.match_indices(QUOTES).find_map(|(at, quote)| {
            Some((&quoted[..at], quoted[at + quote.len()..].trim_start().strip_prefix([']', '］'])?))
        })?;
        let is_name = name.trim().chars().all(|symbol| symbol.is_alphanumeric() || " _-".contains(symbol));
        is_name.then(|| (Meaning::Tag { name: name.trim(), value: value.trim() }, line.len() - after.len()))
    });
    whole.unwrap_or((Meaning::Other, line.len()))
}

fn point(text: &str) -> Option<Found<'_>> {
    let letter = text.chars().next().map(narrow).filter(char::is_ascii_alphabetic)?;
    let (row, rest) = digits(after_first(text));
    let (column, row) = (letter.to_ascii_lowercase() as u8 - b'a', row?.try_into().unwrap_or(u8::MAX));
    Some((Meaning::Point { column, row }, text.len() - rest.len()))
}

fn keyword(text: &str) -> Option<Found<'_>> {
    let near = &text[..text.floor_char_boundary(LONGEST_RESULT)];
    let word = &near[..word_length(near)];
    let is = |name: &str| word.eq_ignore_ascii_case(name);
    // A longer run of dashes is more likely a ruled line than several passes.
    if word.strip_prefix(DASHES).is_some_and(|rest| !rest.starts_with('-')) {
        Some((Meaning::Dashes, DASHES.len()))
    } else if is(PASS) {
        Some((Meaning::Pass, word.len()))
    } else if is("black") || is("white") {
        Some((Meaning::Colour, word.len()))
    } else {
        // A lone letter or digit may be half of a point.
        let is_whole = (word.len() > 1 || word == "*") && word.len() < LONGEST_RESULT;
        let is_number = word.ends_with(['.', ')']);
        (is_whole && !is_number && Stated::read(word, Stone::X).is_some()).then_some((Meaning::Result, word.len()))
    }
}

fn number(text: &str) -> Option<Found<'_>> {
    let (number, after) = digits(text);
    let rest = after.trim_start_matches(|symbol| matches!(narrow(symbol), '.' | ')' | ':' | '…'));
    let marks = &after[..after.len() - rest.len()];
    let meaning = match number {
        _ if marks.starts_with("..") || marks.contains('…') => Meaning::Ellipsis,
        Some(number) if !marks.is_empty() => Meaning::Number(number),
        _ => return None,
    };
    Some((meaning, text.len() - rest.len()))
}

/// Follows the numbers of a list, which count either turns or pairs of turns.
#[derive(Clone, Copy, Default)]
pub struct Numbering {
    /// The last number, and how many turns came before it.
    last: Option<(usize, usize)>,
    /// Known from the second number on.
    counts_pairs: Option<bool>,
}

impl Numbering {
    /// Whether `number` may stand after so many `turns`. Any may be the first.
    pub fn fits(self, number: usize, turns: usize) -> bool {
        let Some((last, then)) = self.last else { return true };
        let by_turns = (self.counts_pairs != Some(true)).then(|| turns - then);
        let by_pairs = (self.counts_pairs != Some(false) && turns.is_multiple_of(2)).then(|| turns / 2 - then / 2);
        number.checked_sub(last).is_some_and(|step| [by_turns, by_pairs].contains(&Some(step)))
    }

    pub fn note(&mut self, number: usize, turns: usize) {
        self.counts_pairs = self.counts_pairs.or(self.last.map(|(_, then)| turns - then > 1));
        self.last = Some((number, turns));
    }
}
