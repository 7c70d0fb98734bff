//! Keyboard layouts. Those of other scripts need no setting, since each letter tells where its key is.

use crate::Verb;
use rules::{named_enum, typed};

named_enum!(Layout { Qwerty = "qwerty", Azerty = "azerty", Dvorak = "dvorak", Colemak = "colemak" });

impl Layout {
    /// The keys in the place of WASD steer, and a verb whose letter they take moves away.
    pub(super) fn own_keys(self, verb: Verb) -> Option<&'static str> {
        Some(match (self, verb) {
            (Self::Azerty, Verb::Up) => "up z k",
            (Self::Azerty, Verb::Left) => "left q h",
            (Self::Azerty, Verb::Back) => "esc",
            (Self::Dvorak, Verb::Up) => "up , k",
            (Self::Dvorak, Verb::Down) => "down o j",
            (Self::Dvorak, Verb::Right) => "right e l",
            (Self::Dvorak, Verb::Export) => "E",
            (Self::Dvorak, Verb::OfferDraw) => "d",
            (Self::Colemak, Verb::Down) => "down r j",
            (Self::Colemak, Verb::Right) => "right s l",
            (Self::Colemak, Verb::Review) => "d",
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
