//! Where a console is, which decides what it may do.

use std::sync::Arc;

use super::Member;
use crate::guest::Invitation;
use coach::daily::Deal;
use jiff::civil::Date;
use records::Seed;
use store::Store;

#[derive(Clone, Default)]
pub enum Venue {
    /// The person's own machine.
    #[default]
    Home,
    /// A friend's table. Nothing is stored for the guest.
    Visit,
    Club(Arc<Member>),
}

impl Venue {
    pub fn is_home(&self) -> bool {
        matches!(self, Self::Home)
    }

    pub fn member(&self) -> Option<&Member> {
        if let Self::Club(member) = self { Some(member) } else { None }
    }

    pub fn deal(&self, date: Date) -> Deal {
        self.member().map_or(Deal::public(date), |member| member.deal(date))
    }

    pub fn post_scores(&self, store: &mut Store) {
        self.member().iter().for_each(|member| member.post_scores(store));
    }

    /// For a game that has shown its player what its seed brings.
    pub fn learn_seed(&self, seed: Seed, store: &mut Store) {
        // A ledger that fails here takes no score either.
        let _ = self.member().map(|member| member.learn_seed(seed, store));
    }
}

/// A table that is served from this machine, for as long as this lives.
pub struct Hosting {
    pub invitation: Invitation,
    pub _server: Box<dyn std::any::Any>,
}
