//! The settings as the lines of a menu.

use super::{Config, Language, Layout, Setting, ThemeName};
use records::fields;
use rules::{Field, Kind, Named, OptionMap};

/// A setting as it is, and all that it could be.
pub struct Line {
    pub current: Setting,
    pub values: Vec<Setting>,
}

impl Line {
    fn new<T>(setting: impl Fn(T) -> Setting, current: T, values: impl IntoIterator<Item = T>) -> Self {
        Self { current: setting(current), values: values.into_iter().map(setting).collect() }
    }

    pub fn all(config: &Config) -> Vec<Self> {
        let languages = [None].into_iter().chain(Language::ALL.iter().copied().map(Some));
        let mut lines = vec![
            Self::new(Setting::Language, config.language, languages),
            Self::new(Setting::Theme, config.theme, ThemeName::ALL.to_vec()),
            Self::new(Setting::Motion, config.motion, [true, false]),
            Self::new(Setting::Ascii, config.ascii, [true, false]),
            Self::new(Setting::Layout, config.bindings.layout(), Layout::ALL.to_vec()),
            Self::new(Setting::Ponder, config.ponder, [true, false]),
            Self::new(Setting::Coach, config.coach, [true, false]),
        ];
        for &kind in Kind::ALL {
            let fields = fields(kind, &OptionMap::new(), &config.for_play(kind)).unwrap_or_default();
            for Field { name, value, domain } in fields {
                lines.push(Self::new(|value| Setting::Default(kind, name, value), value, domain.values()));
            }
        }
        lines
    }
}
