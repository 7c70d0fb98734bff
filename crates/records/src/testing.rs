//! Short ways to set up games, for the tests of this crate and of those above it.

use rules::{Chance, Game, Kind, Named, OptionMap, OptionName};

use crate::{Session, Setup, fields};

/// Proptest's settings for so many cases, the same at each run. As a macro, it spares this crate the dependency.
#[macro_export]
macro_rules! seeded {
    ($cases:expr) => {
        proptest::test_runner::Config {
            cases: $cases,
            rng_seed: proptest::test_runner::RngSeed::Fixed(2048),
            failure_persistence: None,
            ..Default::default()
        }
    };
}
pub use seeded;

/// Reads `size=5 rule=renju`.
pub fn options(text: &str) -> OptionMap {
    let pairs = text.split_whitespace().map(|pair| pair.split_once('=').unwrap());
    pairs.map(|(name, value)| OptionName::named(name).map(|name| (name, name.read(value))).unwrap()).collect()
}

pub fn game<G: Game>(wished: &str, seed: u64) -> Session<G> {
    Session::new(Setup::new(G::KIND, &options(wished), &OptionMap::new(), seed).unwrap()).unwrap()
}

pub fn position<G: Game>(wished: &str, rows: &str) -> Session<G> {
    Session::new(Setup::at_position(G::KIND, &options(wished), 1, rows.to_owned()).unwrap()).unwrap()
}

/// Plays up to `limit` more moves, chosen by `seed`.
pub fn play_randomly<G: Game>(session: &mut Session<G>, seed: u64, limit: usize) {
    let mut chance = Chance::new(!seed);
    for _ in 0..limit {
        let Some(played) = chance.pick(session.game().legal_moves().into_iter()) else { return };
        session.play(played).unwrap();
    }
}

/// Any options of the game, between two people so that an undo is one move.
pub fn random_setup(kind: Kind, chance: &mut Chance) -> Setup {
    let mut chosen = options("opponent=human");
    for index in 0..fields(kind, &OptionMap::new(), &chosen).unwrap().len() {
        let field = fields(kind, &OptionMap::new(), &chosen).unwrap().remove(index);
        chosen.entry(field.name).or_insert(chance.pick(field.domain.values().into_iter()).unwrap());
    }
    Setup::new(kind, &OptionMap::new(), &chosen, chance.below(1 << 30) as u64).unwrap()
}
