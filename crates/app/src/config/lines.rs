//! The settings as the lines of a menu.

use super::{Config, Language, Layout, Setting, ThemeName};
use records::fields;
use rules::{Field, Kind, Named, OptionMap};

/// A setting as it is, and all that it could be.
pub struct Line {
    pub current: Setting,
    pub values: Vec<Setting>,
}

pub fn lines(config: &Config) -> Vec<Line> {
    let languages = [None].into_iter().chain(Language::ALL.iter().copied().map(Some));
    let mut lines = vec![
        Line { current: Setting::Language(config.language), values: languages.map(Setting::Language).collect() },
        Line {
            current: Setting::Theme(config.theme),
            values: ThemeName::ALL.iter().copied().map(Setting::Theme).collect(),
        },
        Line { current: Setting::Motion(config.motion), values: [true, false].map(Setting::Motion).into() },
        Line { current: Setting::Ascii(config.ascii), values: [true, false].map(Setting::Ascii).into() },
        Line {
            current: Setting::Layout(config.bindings.layout()),
            values: Layout::ALL.iter().copied().map(Setting::Layout).collect(),
        },
        Line { current: Setting::Ponder(config.ponder), values: [true, false].map(Setting::Ponder).into() },
        Line { current: Setting::Coach(config.coach), values: [true, false].map(Setting::Coach).into() },
    ];
    for &kind in Kind::ALL {
        for Field { name, value, domain } in fields(kind, &OptionMap::new(), &config.for_play(kind)).unwrap_or_default()
        {
            let values = domain.values().into_iter().map(|value| Setting::Default(kind, name, value)).collect();
            lines.push(Line { current: Setting::Default(kind, name, value), values });
        }
    }
    lines
}
