//! The checksum of a record. Stored games are checked against it, so it must never change.

use std::hash::Hasher;

use fnv::FnvHasher;

use crate::Setup;
use rules::{Chance, Game, Named};

pub fn hash_words<T: AsRef<str>>(words: impl IntoIterator<Item = T>) -> u64 {
    let mut hasher = FnvHasher::default();
    for word in words {
        hasher.write(word.as_ref().as_bytes());
        hasher.write(b"\n");
    }
    hasher.finish()
}

/// The moves' part of the checksum, kept current in constant time however long the game is.
#[derive(Clone, Copy, Debug, Default)]
pub struct MoveSum(u64);

impl MoveSum {
    pub fn add(&mut self, index: usize, notation: &str) {
        self.0 = self.0.wrapping_add(Chance::scramble(hash_words([notation]) ^ index as u64));
    }
}

/// Covers the set-up, the moves, the mark of help, and the position that they lead to.
pub fn checksum<G: Game>(setup: &Setup, moves: MoveSum, assisted: bool, game: &G) -> String {
    let mut words = vec![G::KIND.name().to_owned(), setup.seed.to_string(), setup.position.clone().unwrap_or_default()];
    words.extend(setup.options.iter().map(|(name, value)| format!("{}={value}", name.name())));
    words.extend([moves.0.to_string(), assisted.to_string(), game.score().unwrap_or(0).to_string()]);
    words.extend(game.rows());
    format!("{:016x}", hash_words(words))
}
