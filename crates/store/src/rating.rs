//! The Gomoku rating, derived from the stored games, and the strength at which `auto` plays.

use rusqlite::{Connection, Row};

use super::{
    Entry, GameId, Store, Which,
    games::{json, named},
};
use coach::rating::Career;
use players::gomoku::ladder;
use records::{Ending, Setup};
use rules::{
    Game, Kind, Level, Named, OptionMap, OptionName, OptionReader, OptionValue, Pitch, Seating, gomoku::Gomoku,
};

/// The levels were measured on this board. On smaller ones a draw is easy to hold.
const SMALLEST_RATED: u8 = 15;

/// The opponent's rating and the person's points, if the game is one that counts.
fn result(row: &Row) -> Option<(GameId, f64, f64)> {
    let (options, no_preference): (OptionMap, _) = (json(row, 1).ok()?, OptionMap::new());
    let reader = &mut OptionReader::new(&options, &no_preference);
    let (size, ending) = (Gomoku::read_options(reader).size, named::<Ending>(row, 2).ok()??);
    match Gomoku::read_seating(reader) {
        Seating::AgainstComputer { strength, .. } if size >= SMALLEST_RATED => {
            Some((GameId(row.get(0).ok()?), ladder::rating(strength), ending.points()))
        }
        _ => None,
    }
}

fn is_auto(options: &OptionMap) -> bool {
    options.get(&OptionName::Level) == Some(&OptionValue::word(Pitch::Auto))
}

impl Store {
    /// The finished, unassisted games against the computer.
    pub fn gomoku_career(&mut self) -> Career<GameId> {
        let results = |connection: &Connection| {
            let mut games = connection.prepare(
                "SELECT id, options, ending FROM games
                 WHERE game = ? AND state = 'over' AND NOT assisted AND position ISNULL ORDER BY serial",
            )?;
            games.query_map([Kind::Gomoku.name()], |row| Ok(result(row)))?.collect::<Result<Vec<_>, _>>()
        };
        Career::of(self.read(results).into_iter().flatten().flatten())
    }

    /// Gives a new game at `auto` the strength that matches the person now.
    pub fn pitched(&mut self, mut setup: Setup) -> Setup {
        if is_auto(&setup.options) {
            let strength = ladder::match_for(self.gomoku_career().form());
            setup.options.insert(OptionName::Strength, OptionValue::Number(strength.tenths().into()));
        }
        setup
    }

    /// Menus offer Gomoku at `auto`, unless the settings name a level or the last game was at a fixed one.
    pub fn menu_defaults(&mut self, kind: Kind, mut settings: OptionMap) -> OptionMap {
        if kind == Kind::Gomoku {
            // A game that was only opened, at the command line's own level, was no choice.
            let usual = OptionValue::word(Level::Medium);
            let is_chosen = |game: &Entry| game.moves > 0 || game.variant.get(&OptionName::Level) != Some(&usual);
            let last =
                self.find(kind, Which::Unfinished).filter(is_chosen).or_else(|| self.find(kind, Which::LastFinished));
            if last.is_none_or(|last| is_auto(&last.variant) || !last.variant.contains_key(&OptionName::Level)) {
                settings.entry(OptionName::Level).or_insert(OptionValue::word(Pitch::Auto));
            }
        }
        settings
    }
}
