//! Keys, and the verbs bound to them.

use std::fmt;

use rules::{Direction, Named, typed};

use super::{Layout, in_latin};
use crate::Verb;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Arrow(Direction),
    Enter,
    Esc,
    Tab,
    Backspace,
    Home,
    End,
    PageUp,
    PageDown,
}

const NAMED_KEYS: [(&str, Key); 13] = [
    ("up", Key::Arrow(Direction::Up)),
    ("down", Key::Arrow(Direction::Down)),
    ("left", Key::Arrow(Direction::Left)),
    ("right", Key::Arrow(Direction::Right)),
    ("Enter", Key::Enter),
    ("Esc", Key::Esc),
    ("Space", Key::Char(' ')),
    ("Tab", Key::Tab),
    ("Backspace", Key::Backspace),
    ("Home", Key::Home),
    ("End", Key::End),
    ("PageUp", Key::PageUp),
    ("PageDown", Key::PageDown),
];

impl Key {
    /// Ctrl-C and Ctrl-Z always quit and suspend, and terminals send the others as Tab and Enter.
    const RESERVED_CONTROLS: &str = "czim";

    /// Reads one character, a name such as `enter`, or `ctrl-` and a letter.
    pub fn parse(text: &str) -> Option<Self> {
        let single = |text: &str| text.parse::<char>().ok().map(typed::narrow).filter(|symbol| !symbol.is_control());
        let name = typed::normalise(text);
        if let Some(letter) = name.strip_prefix("ctrl-").or_else(|| name.strip_prefix("ctrl+")) {
            let usable = |letter: &char| letter.is_ascii_lowercase() && !Self::RESERVED_CONTROLS.contains(*letter);
            return single(letter).filter(usable).map(Self::Ctrl);
        }
        let named = NAMED_KEYS.iter().find(|(known, _)| known.eq_ignore_ascii_case(&name)).map(|&(_, key)| key);
        named.or_else(|| single(text).or_else(|| single(text.trim())).map(Self::Char))
    }

    pub fn names() -> Vec<String> {
        NAMED_KEYS.iter().map(|(name, _)| name.to_lowercase()).collect()
    }

    /// The key in the same place of a Latin keyboard.
    pub fn in_latin(self) -> Self {
        match self {
            Self::Char(symbol) => Self::Char(in_latin(symbol)),
            Self::Ctrl(letter) => Self::Ctrl(in_latin(letter).to_ascii_lowercase()),
            _ => self,
        }
    }

    pub fn digit(self) -> Option<usize> {
        if let Self::Char(symbol) = self { symbol.to_digit(10).map(|digit| digit as usize) } else { None }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match (NAMED_KEYS.iter().find(|(_, key)| key == self), self) {
            (Some((name, _)), _) => out.write_str(name),
            (None, Self::Ctrl(letter)) => write!(out, "Ctrl-{}", letter.to_ascii_uppercase()),
            (None, Self::Char(symbol)) => write!(out, "{symbol}"),
            (None, other) => write!(out, "{other:?}"),
        }
    }
}

/// No key has two verbs.
#[derive(Clone, Debug, PartialEq)]
pub struct Bindings {
    layout: Layout,
    /// The verbs whose keys the person has chosen, which no layout changes.
    chosen: Vec<Verb>,
    keys: Vec<(Key, Verb)>,
}

impl Default for Bindings {
    fn default() -> Self {
        Self::leaving_out(Vec::new(), Layout::Qwerty)
    }
}

impl Bindings {
    /// The usual keys, but none yet for the `chosen` verbs.
    pub(super) fn leaving_out(chosen: Vec<Verb>, layout: Layout) -> Self {
        let mut bindings = Self { layout, chosen, keys: Vec::new() };
        bindings.lay_out(layout);
        bindings
    }

    pub fn layout(&self) -> Layout {
        self.layout
    }

    pub(super) fn lay_out(&mut self, layout: Layout) {
        self.layout = layout;
        self.keys.retain(|(_, verb)| self.chosen.contains(verb));
        for &verb in Verb::ALL.iter().filter(|verb| !self.chosen.contains(verb)) {
            for key in layout.own_keys(verb).unwrap_or(verb.usual_keys()).split(' ').filter_map(Key::parse) {
                self.keys.extend(self.exact(key).is_none().then_some((key, verb)));
            }
        }
    }

    /// A key without a binding of its own acts as the Latin one in its place, and a capital as its small
    /// letter. So neither the script nor Caps Lock does any harm.
    pub fn verb(&self, key: Key) -> Option<Verb> {
        let small = |key| if let Key::Char(symbol) = key { Key::Char(char::to_ascii_lowercase(&symbol)) } else { key };
        [key, key.in_latin(), small(key.in_latin())].into_iter().find_map(|key| self.exact(key))
    }

    fn exact(&self, key: Key) -> Option<Verb> {
        self.keys.iter().find(|(bound, _)| *bound == key).map(|&(_, verb)| verb)
    }

    pub fn keys(&self, verb: Verb) -> impl Iterator<Item = Key> {
        self.keys.iter().filter(move |(_, bound)| *bound == verb).map(|&(key, _)| key)
    }

    /// Fails with the other verb that the person has given the key. Any other gives it up, so that neither a layout
    /// nor an update turns the settings into a mistake.
    pub(super) fn bind(&mut self, key: Key, verb: Verb) -> Result<(), Verb> {
        if let Some(other) = self.exact(key).filter(|other| *other != verb && self.chosen.contains(other)) {
            return Err(other);
        }
        self.keys.retain(|&(bound, _)| bound != key);
        self.keys.push((key, verb));
        Ok(())
    }
}
