//! The rules, as the pattern tables need them.

use rules::{Named, gomoku::Rule, stones::Stone};

/// The rules that the engine plays: the game's, and one that only managers ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruleset {
    Of(Rule),
    /// Caro in which six or more win too, whatever touches them.
    CaroWithOverlines,
}

impl Ruleset {
    pub const COUNT: usize = Rule::ALL.len() + 1;

    pub const fn index(self) -> usize {
        match self {
            Self::Of(rule) => rule as usize,
            Self::CaroWithOverlines => Rule::ALL.len(),
        }
    }
}

impl From<Rule> for Ruleset {
    fn from(rule: Rule) -> Self {
        Self::Of(rule)
    }
}

/// How a rule treats one side's lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub overline_wins: bool,
    pub has_fouls: bool,
    /// Whether a five between two enemy stones is void.
    pub ends_count: bool,
}

impl Terms {
    pub const fn of(rules: Ruleset, stone: Stone) -> Self {
        let (overline_wins, has_fouls, ends_count) = match (rules, stone) {
            (Ruleset::Of(Rule::Freestyle), _) | (Ruleset::Of(Rule::Renju), Stone::O) => (true, false, false),
            (Ruleset::Of(Rule::Standard), _) => (false, false, false),
            (Ruleset::Of(Rule::Renju), Stone::X) => (false, true, false),
            (Ruleset::Of(Rule::Caro), _) => (false, false, true),
            (Ruleset::CaroWithOverlines, _) => (true, false, true),
        };
        Self { overline_wins, has_fouls, ends_count }
    }
}
