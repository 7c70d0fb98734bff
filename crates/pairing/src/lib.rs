//! Swiss and round-robin pairings, and the standings that follow from their results.
//! It knows players only by number, and the same tournament always gives the same round.

mod history;
mod matching;
mod round_robin;
mod rounds;
mod standings;
mod swiss;
mod tournament;

pub use rounds::{Fate, Game, Outcome, Player, Points, Round, System};
pub use standings::Standing;
pub use tournament::{BadMatch, NoRound, Tournament};
