//! A club: who is here, their tables, and what is kept of them between visits.

mod books;
mod hall;
mod ledger;
mod member;
mod premises;
mod profile;
#[cfg(test)]
mod tests;
mod venue;

pub use books::{Incident, Reporter};
pub use hall::{Dismissal, TableId};
pub use ledger::{Leaderboard, Ledger, LedgerFault, Mended};
pub use member::{Arrival, Lobby, MOST_PROFILES, Member, PROFILE_MIB};
pub use premises::Club;
pub use profile::{Owner, Profile, ProfileFolders, ProfileId};
pub use venue::{Hosting, Venue};
