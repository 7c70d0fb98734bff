//! The words of a list of Gomoku moves, apart from its numbers, tags and result.

use rules::{Game, gomoku::Gomoku, typed};

/// Holds more moves than any board; what follows them cannot change the verdict.
const ENOUGH_BYTES: usize = 1 << 17;
/// The first seat's result comes first.
pub(crate) const RESULTS: [&str; 6] = ["1-0", "0-1", "1/2-1/2", "½-½", "0.5-0.5", "*"];
/// What PlayOK writes for a turn that chooses a colour, and for the turn that the choice skips.
pub(crate) const STONELESS: [&str; 3] = ["black", "white", "--"];

#[derive(Default)]
pub(crate) struct List {
    pub(crate) tags: Vec<(String, String)>,
    /// Normalised.
    pub(crate) words: Vec<String>,
    pub(crate) result: Option<String>,
}

impl List {
    pub(crate) fn parse(text: &str) -> Self {
        let (mut list, mut moves) = (Self::default(), String::new());
        let mut rest = &text[..text.floor_char_boundary(ENOUGH_BYTES)];
        while let Some(open) = rest.find(['[', '{'])
            && let Some((inside, after)) =
                rest[open + 1..].split_once(if &rest[open..=open] == "[" { ']' } else { '}' })
        {
            let Some((name, value)) = inside.split_once('"').or((&rest[open..=open] == "{").then_some(("", ""))) else {
                break;
            };
            list.tags.push((typed::normalise(name), value.trim().trim_end_matches('"').trim().to_owned()));
            moves.extend([&rest[..open], " "]);
            rest = after;
        }
        for word in typed::normalise(&(moves + rest)).split([' ', ';']) {
            if RESULTS.contains(&word) {
                list.result = Some(word.to_owned());
            } else {
                list.words.extend(Gomoku::split_moves(word).into_iter().filter_map(unnumbered).map(str::to_owned));
            }
        }
        list
    }
}

/// `word` without a move's number before it, as in `12.`, `12...h8` or `12)`.
fn unnumbered(word: &str) -> Option<&str> {
    let after_digits = word.trim_start_matches(|digit: char| digit.is_ascii_digit());
    let is_numbered = after_digits.starts_with(['.', ')', ':']);
    let rest = if is_numbered { after_digits.trim_start_matches(['.', ')', ':']) } else { word };
    Some(rest).filter(|rest| !rest.is_empty())
}

/// The moves of a list, normalised, without its numbers, tags and result.
pub fn bare(text: &str) -> String {
    List::parse(text).words.join(" ")
}

/// As [`bare`], and without the choices of colour.
pub fn stones(text: &str) -> String {
    let words = List::parse(text).words.into_iter().filter(|word| !STONELESS.contains(&word.as_str()));
    words.collect::<Vec<_>>().join(" ")
}
