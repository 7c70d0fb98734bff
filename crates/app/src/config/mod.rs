//! The settings in `config.toml`, which people edit by hand and the Settings screen edits in place.

mod file;
mod keys;
mod layout;
mod lines;
mod parse;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub use file::{ConfigFile, ConfigTrouble};
pub use keys::{Bindings, Key};
pub use layout::{Layout, in_latin};
pub use lines::Line;
pub use parse::{Fault, Mistake};

pub use crate::language::Language;
use rules::{Kind, OptionMap, OptionName, OptionValue, named_enum};

named_enum!(ThemeName { Default = "default", Light = "light", HighContrast = "high-contrast", Classic = "classic" });

#[derive(Clone, Debug, PartialEq)]
pub struct Config {
    /// `None` follows the system's locale.
    pub language: Option<Language>,
    pub theme: ThemeName,
    pub motion: bool,
    pub ascii: bool,
    /// Whether the computer may think on the person's time.
    pub ponder: bool,
    /// Whether a bad move against the computer gets a warning before its answer.
    pub coach: bool,
    /// Whether plain mode prints a board only when it is asked for.
    pub brief: bool,
    pub bindings: Bindings,
    defaults: BTreeMap<Kind, OptionMap>,
}

impl Default for Config {
    fn default() -> Self {
        let (bindings, defaults) = Default::default();
        Self {
            language: None,
            theme: ThemeName::Default,
            motion: true,
            ascii: false,
            ponder: true,
            coach: false,
            brief: false,
            bindings,
            defaults,
        }
    }
}

/// One change that the Settings screen can make.
#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    Language(Option<Language>),
    Theme(ThemeName),
    Motion(bool),
    Ascii(bool),
    Ponder(bool),
    Coach(bool),
    Brief(bool),
    Layout(Layout),
    Default(Kind, OptionName, OptionValue),
}

impl Config {
    /// The options that a new game of `kind` starts with.
    pub fn defaults(&self, kind: Kind) -> OptionMap {
        self.defaults.get(&kind).cloned().unwrap_or_default()
    }

    /// What a new game begins with: the defaults, and in Gomoku a level that follows the rating unless one is set.
    pub fn for_play(&self, kind: Kind) -> OptionMap {
        let mut options = self.defaults(kind);
        if kind == Kind::Gomoku {
            options.entry(OptionName::Level).or_insert(OptionValue::word(rules::Pitch::Auto));
        }
        options
    }

    pub fn apply(&mut self, setting: Setting) {
        match setting {
            Setting::Language(language) => self.language = language,
            Setting::Theme(theme) => self.theme = theme,
            Setting::Motion(motion) => self.motion = motion,
            Setting::Ascii(ascii) => self.ascii = ascii,
            Setting::Ponder(ponder) => self.ponder = ponder,
            Setting::Coach(coach) => self.coach = coach,
            Setting::Brief(brief) => self.brief = brief,
            Setting::Layout(layout) => self.bindings.lay_out(layout),
            Setting::Default(kind, name, value) => drop(self.defaults.entry(kind).or_default().insert(name, value)),
        }
    }
}
