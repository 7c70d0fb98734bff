//! Gomoku moves as people paste them: `h8g6f6`, or `1. h8 g6 2. f6 1-0` under tags such as `[Black "Li"]`.

use super::{
    BadFile, Unexportable,
    collection::lines,
    draft::{self, Draft, board_size},
    stone_list,
};
use crate::pasted_moves::{List, RESULTS, STONELESS};
use crate::{
    Record, Refusal, Session,
    study::{NodeId, Step, Study, Tree, notes},
};
use rules::{
    Game, Illegal, Kind, Named, OptionMap, OptionName, OptionValue,
    gomoku::{Gomoku, Move},
    stones::{Stone, StoneGame},
    typed,
};

/// Tags, and the properties that keep them.
const TAGS: [(&str, &str); 7] = [
    ("event", notes::EVENT),
    ("site", "PC"),
    ("round", "RO"),
    ("date", notes::DATE),
    ("rule", notes::RULE),
    ("rules", notes::RULE),
    ("title", notes::TITLE),
];

impl List {
    fn tag(&self, name: &str) -> Option<&str> {
        let value = self.tags.iter().find(|(found, _)| found == name).map(|(_, value)| value.as_str());
        value.filter(|value| !value.trim_matches(['?', '-', '.']).is_empty())
    }

    /// `seats` are the colours that the first and the second seat ended up with.
    fn describe(&self, tree: &mut Tree, seats: [Stone; 2]) {
        let mut set = |name, text: &str| tree.set_text(NodeId::ROOT, name, text);
        for (tag, name) in TAGS {
            if let Some(value) = self.tag(tag) {
                set(name, &if name == notes::DATE { value.replace('.', "-") } else { value.to_owned() });
            }
        }
        for (tag, stone) in ["black", "white"].into_iter().zip(seats) {
            set(notes::player(stone), self.tag(tag).unwrap_or_default());
        }
        match self.result.as_deref().or(self.tag("result")).and_then(|result| RESULTS.iter().position(|&r| r == result))
        {
            Some(seat @ (0 | 1)) => set(notes::RESULT, &format!("{}+", notes::colour(seats[seat]))),
            Some(2..=4) => set(notes::RESULT, "0"),
            _ => {}
        }
    }
}

pub(super) fn begins_game(before: &str, line: &str) -> bool {
    line.starts_with('[') && !before.starts_with('[')
}

pub(super) fn looks_like(text: &str) -> bool {
    let is_point = |word: &String| {
        word.starts_with(|first: char| first.is_ascii_lowercase()) && typed::coordinate(&word[1..]).is_some()
    };
    let list = List::parse(text);
    list.words.first().is_some_and(is_point) || list.tag("black").is_some() && lines(text).nth(1).is_some()
}

pub(super) fn read_record(text: &str, wished: &OptionMap) -> Result<Record, BadFile> {
    let moves = List::parse(text).words.into_iter().filter(|word| word != "--").collect();
    Ok(Record::of_moves(Kind::Gomoku, draft::setup(wished)?, moves))
}

pub(super) fn read(text: &str, wished: &OptionMap) -> Result<Draft, BadFile> {
    let (list, mut options) = (List::parse(text), wished.clone());
    // PlayOK's `[GameType "61,15"]`.
    let stated = list.tag("gametype").and_then(|kind| kind.split(',').nth(1)).or(list.tag("size"));
    let size = stated.map(|size| board_size(size, size)).transpose()?;
    options.extend(size.map(|size| (OptionName::Size, OptionValue::Number(size.into()))));
    let empty = Session::<Gomoku>::new(draft::setup(&options)?)?;
    let (mut tree, mut node, mut seats) = (Tree::default(), NodeId::ROOT, [Stone::X, Stone::O]);
    let moves = list.words.iter().enumerate().filter(|(_, word)| !STONELESS.contains(&word.as_str()));
    for (index, (turn, word)) in moves.enumerate() {
        let refusal = |why| Refusal::Move { kind: Kind::Gomoku, number: index + 1, text: word.clone(), why };
        let played = empty.game().parse_move(word).map_err(refusal)?;
        let (stone, point) = (Stone::ALL[index % 2], Gomoku::point_of(played));
        if point.is_none() && played != Move::Pass {
            return Err(refusal(Illegal::NoSuchChoice).into());
        }
        node = tree.add(node, Some(Step { stone, point }))?;
        (seats[turn % 2], seats[1 - turn % 2]) = (stone, stone.other());
    }
    list.describe(&mut tree, seats);
    Ok(Draft::new(tree, size))
}

pub(super) fn write(study: &Study) -> Result<String, Unexportable> {
    let (session, stones) = stone_list::in_turn(study)?;
    Ok(stones.into_iter().map(|(point, _)| session.game().notation(Move::Place(point))).collect::<String>() + "\n")
}
