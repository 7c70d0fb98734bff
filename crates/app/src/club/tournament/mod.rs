//! A club's tournaments: what one is, what a teacher can order, and how it reads as a table.

mod orders;
mod sheets;
mod state;
#[cfg(test)]
mod tests;

pub use orders::{ALL_MEMBERS, Claim, Objection, Order, names_in};
pub use pairing::{Outcome, Player, System};
pub use state::{
    Board, Contestant, GAMES_FOR_TWO, Headline, LONGEST_TITLE, LONGEST_WAIT, MOST_ENTRANTS, MOST_ROUNDS,
    MOST_TOURNAMENTS, Plan, SYSTEMS, Tournament, TournamentId, USUAL_WAIT, computer_name, result_name, system_name,
};
