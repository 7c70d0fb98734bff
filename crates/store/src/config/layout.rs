//! Keyboard layouts. Those of other scripts need no setting, since each letter tells where its key is.

use super::Action;
use rules::{named_enum, typed};

named_enum!(Layout { Qwerty = "qwerty", Azerty = "azerty", Dvorak = "dvorak", Colemak = "colemak" });

impl Layout {
    /// The keys in the place of WASD steer, and an action whose letter they take moves away.
    pub(super) fn own_keys(self, action: Action) -> Option<&'static str> {
        Some(match (self, action) {
            (Self::Azerty, Action::Up) => "up z k",
            (Self::Azerty, Action::Left) => "left q h",
            (Self::Azerty, Action::Back) => "esc",
            (Self::Dvorak, Action::Up) => "up , k",
            (Self::Dvorak, Action::Down) => "down o j",
            (Self::Dvorak, Action::Right) => "right e l",
            (Self::Dvorak, Action::Export) => "x",
            (Self::Dvorak, Action::OfferDraw) => "d",
            (Self::Colemak, Action::Down) => "down r j",
            (Self::Colemak, Action::Right) => "right s l",
            (Self::Colemak, Action::Review) => "v",
            _ => return None,
        })
    }
}

/// The letters of a script, and what QWERTY has on their keys.
const SCRIPTS: [(&str, &str); 4] = [
    // Russian, then what differs in Ukrainian and Belarusian.
    ("йцукенгшщзфывапролдячсмитьіў", "qwertyuiopasdfghjklzxcvbnmso"),
    ("σερτυθιοπαδφγηξκλζχψωβνμς", "sertyuiopadfghjklzxcvbnmw"),
    ("ضصثقفغعهخحشسيبلاتنمئءؤرىة", "qwertyuiopasdfghjklzxcvnm"),
    ("קראטוןםפשדגכעיחלךזסבהנמצ", "ertyuiopasdfghjklzxcvbnm"),
];

/// What the key that typed `symbol` gives without an input method and in a Latin layout. Capitals stay capitals.
pub fn in_latin(symbol: char) -> char {
    if symbol.is_ascii() {
        return symbol;
    }
    let small = symbol.to_lowercase().next().unwrap_or(symbol);
    let mut keys = SCRIPTS.iter().flat_map(|(letters, places)| letters.chars().zip(places.chars()));
    match keys.find(|&(letter, _)| letter == small) {
        Some((_, latin)) if symbol == small => latin,
        Some((_, latin)) => latin.to_ascii_uppercase(),
        None => typed::narrow(symbol),
    }
}
