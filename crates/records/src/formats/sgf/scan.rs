//! Finds an SGF file's charset, and its games among whatever text surrounds them.

use std::ops::Range;

use encoding_rs::Encoding;

use crate::study::notes::split_value;

const LONGEST_LABEL: usize = 40;

pub fn declared_charset(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = bytes.windows(3).position(|name| name.eq_ignore_ascii_case(b"CA["))? + 3;
    let length = bytes[start..].iter().take(LONGEST_LABEL).position(|&byte| byte == b']')?;
    // A label that can be read as ASCII is not in UTF-16, whatever it says.
    Encoding::for_label_no_replacement(&bytes[start..start + length]).map(Encoding::output_encoding)
}

/// Whether half of a two-byte character was read as a backslash, so that a text runs on into the next move.
pub fn has_swallowed_move(text: &str) -> bool {
    text.match_indices(r"\]").any(|(at, _)| {
        let next = text[at + 2..].trim_start_matches(is_between_nodes);
        let is_move = matches!(next.as_bytes(), [b'B' | b'W', b'[', _, _, b']', ..]);
        is_move && text[..at].ends_with(|before: char| !before.is_ascii())
    })
}

fn is_between_nodes(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '(' | ')' | ';')
}

/// The length of the property's name that `text` starts with. FF[3] allowed one of a letter and a digit, such as `5A`.
/// A digit beside `B` or `W` is damage, which would hide a move.
pub fn name_length(text: &str) -> usize {
    let is_no_move = |letter: u8| letter.is_ascii_alphabetic() && !b"BWbw".contains(&letter);
    match *text.as_bytes() {
        [digit, letter, b'[', ..] | [letter, digit, b'[', ..] if digit.is_ascii_digit() && is_no_move(letter) => 2,
        _ => text.bytes().take_while(u8::is_ascii_alphabetic).count(),
    }
}

/// Where the first game starts: at a `(;` that leads to a property, and so is no smiley.
pub fn find_game(text: &str) -> Option<usize> {
    let mut rest = text;
    loop {
        let game = &rest[rest.find('(')?..];
        let Some(nodes) = game[1..].trim_start().strip_prefix(';') else {
            rest = &game[1..];
            continue;
        };
        rest = nodes.trim_start_matches(|symbol: char| symbol != ')' && is_between_nodes(symbol));
        let values = &rest[name_length(rest)..];
        if values.len() < rest.len() && values.trim_start().starts_with('[') {
            return Some(text.len() - game.len());
        }
    }
}

/// The text after the game that `text` starts with; `None` if it never closes.
fn after_game(mut text: &str) -> Option<&str> {
    let mut depth = 0_usize;
    loop {
        text = &text[text.bytes().position(|byte| matches!(byte, b'(' | b')' | b'['))?..];
        if text.starts_with('[') {
            text = split_value(text)?.1;
            continue;
        }
        depth = if text.starts_with('(') { depth + 1 } else { depth - 1 };
        text = &text[1..];
        if depth == 0 {
            return Some(text);
        }
    }
}

pub fn games(text: &str) -> Vec<Range<usize>> {
    let (mut games, mut end) = (Vec::new(), 0);
    while let Some(start) = find_game(&text[end..]).map(|found| end + found) {
        end = text.len() - after_game(&text[start..]).map_or(0, str::len);
        games.push(start..end);
    }
    games
}
