//! Whom a chair is kept for, and on what terms.

use std::time::Duration;

use rules::Level;
use serde::{Deserialize, Serialize};

use super::profile::ProfileId;
use crate::{identity::Identity, table::Customs};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TableId(pub i64);

impl TableId {
    /// Drawn and not counted, so that a table can be opened while the ledger is out of reach.
    pub(super) fn fresh() -> Self {
        Self(records::fresh_seed().cast_signed())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Person {
    /// Whichever of the profile's identities they came with.
    Member(ProfileId),
    /// Known only while they are here, or a table waits for them.
    Passing(Identity),
    Computer(Level),
}

impl Person {
    pub fn profile(&self) -> Option<ProfileId> {
        if let Self::Member(id) = *self { Some(id) } else { None }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Booking {
    pub id: TableId,
    /// By chair. Anybody may take one that has none.
    pub holders: [Option<Person>; 2],
    pub customs: Customs,
    /// What the game is part of, such as a round.
    pub tag: Option<String>,
    /// After so long, whoever has not come forfeits.
    pub wait: Option<Duration>,
}

impl Booking {
    pub fn members(&self) -> [Option<ProfileId>; 2] {
        self.holders.each_ref().map(|holder| holder.as_ref().and_then(Person::profile))
    }

    /// Whether the table stays though nobody sits at it.
    pub fn is_lasting(&self) -> bool {
        self.customs.is_arranged || self.customs.days.is_some()
    }
}
