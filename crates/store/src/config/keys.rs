//! Keys, and the actions bound to them.

use std::fmt;

use super::{Layout, in_latin};
use rules::{Direction, Named, named_enum, typed};

named_enum!(Action {
    Up = "up",
    Down = "down",
    Left = "left",
    Right = "right",
    Confirm = "confirm",
    Back = "back",
    Help = "help",
    Undo = "undo",
    Redo = "redo",
    New = "new",
    Hint = "hint",
    Autoplay = "autoplay",
    Faster = "faster",
    Slower = "slower",
    Pause = "pause",
    Grow = "grow",
    Type = "type",
    Review = "review",
    Export = "export",
    /// The last of the first release. Those below give up their keys to any that the settings bind.
    Continue = "continue",
    Resign = "resign",
    OfferDraw = "offer-draw",
    Accept = "accept",
    Chat = "chat",
    Rename = "rename",
    Study = "study",
});

impl Action {
    pub fn direction(self) -> Option<Direction> {
        match self {
            Self::Up => Some(Direction::Up),
            Self::Down => Some(Direction::Down),
            Self::Left => Some(Direction::Left),
            Self::Right => Some(Direction::Right),
            _ => None,
        }
    }

    fn usual_keys(self, layout: Layout) -> impl Iterator<Item = Key> {
        layout.own_keys(self).unwrap_or(self.qwerty_keys()).split(' ').filter_map(Key::parse)
    }

    fn qwerty_keys(self) -> &'static str {
        match self {
            Self::Up => "up w k",
            Self::Down => "down s j",
            Self::Left => "left a h",
            Self::Right => "right d l",
            Self::Confirm => "enter",
            Self::Back => "q esc",
            Self::Help => "?",
            Self::Undo => "u",
            Self::Redo => "U ctrl-y",
            Self::New => "n",
            Self::Hint => "t",
            Self::Autoplay => "p",
            Self::Faster => "+ =",
            Self::Slower => "-",
            Self::Pause => "space",
            Self::Grow => "1",
            Self::Type => ":",
            Self::Review => "r",
            Self::Export => "e",
            Self::Continue => "c",
            Self::Resign => "g",
            Self::OfferDraw => "o",
            Self::Accept => "y",
            Self::Chat => "m",
            Self::Rename => "i",
            Self::Study => "b",
        }
    }
}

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

/// No key has two actions.
#[derive(Clone, Debug, PartialEq)]
pub struct Bindings {
    layout: Layout,
    /// The actions whose keys the person has chosen, which no layout changes.
    chosen: Vec<Action>,
    keys: Vec<(Key, Action)>,
}

impl Default for Bindings {
    fn default() -> Self {
        Self::leaving_out(Vec::new(), Layout::Qwerty)
    }
}

impl Bindings {
    /// The usual keys, but none yet for the `chosen` actions.
    pub(super) fn leaving_out(chosen: Vec<Action>, layout: Layout) -> Self {
        let mut bindings = Self { layout, chosen, keys: Vec::new() };
        bindings.lay_out(layout);
        bindings
    }

    pub fn layout(&self) -> Layout {
        self.layout
    }

    pub(super) fn lay_out(&mut self, layout: Layout) {
        self.layout = layout;
        self.keys.retain(|(_, action)| self.chosen.contains(action));
        for &action in Action::ALL.iter().filter(|action| !self.chosen.contains(action)) {
            for key in action.usual_keys(layout) {
                self.keys.extend(self.exact(key).is_none().then_some((key, action)));
            }
        }
    }

    /// A key without a binding of its own acts as the Latin one in its place, and a capital as its small
    /// letter. So neither the script nor Caps Lock does any harm.
    pub fn action(&self, key: Key) -> Option<Action> {
        let small = |key| if let Key::Char(symbol) = key { Key::Char(char::to_ascii_lowercase(&symbol)) } else { key };
        [key, key.in_latin(), small(key.in_latin())].into_iter().find_map(|key| self.exact(key))
    }

    fn exact(&self, key: Key) -> Option<Action> {
        self.keys.iter().find(|(bound, _)| *bound == key).map(|&(_, action)| action)
    }

    pub fn keys(&self, action: Action) -> impl Iterator<Item = Key> {
        self.keys.iter().filter(move |(_, bound)| *bound == action).map(|&(key, _)| key)
    }

    /// Fails with the other action that has the key. One that has it only by the layout, or is newer, gives
    /// it up: neither a layout nor an update turns the settings into a mistake.
    pub(super) fn bind(&mut self, key: Key, action: Action) -> Result<(), Action> {
        let always_had =
            |other: Action| other <= Action::Continue && other.usual_keys(Layout::Qwerty).any(|own| own == key);
        let owns = |other| self.chosen.contains(&other) || always_had(other);
        if let Some(other) = self.exact(key).filter(|&other| other != action && owns(other)) {
            return Err(other);
        }
        self.keys.retain(|&(bound, _)| bound != key);
        self.keys.push((key, action));
        Ok(())
    }
}
