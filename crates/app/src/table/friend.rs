//! Whose the second chair is at a table that is hosted for a friend.

use crate::identity::Identity;

type Remember = Box<dyn Fn(Option<&Identity>) + Send>;

/// Everybody at such a table has come with its code. That is all the proof that a friend without a key has.
pub struct FriendsChair {
    /// Who sat there last, if they proved who they are.
    holder: Option<Identity>,
    remember: Remember,
}

impl FriendsChair {
    /// `remember` hears of each new holder, so that a game which is continued later waits for the same one.
    pub fn new(holder: Option<Identity>, remember: impl Fn(Option<&Identity>) + Send + 'static) -> Self {
        Self { holder, remember: Box::new(remember) }
    }

    pub(super) fn is_held_by(&self, identity: Option<&Identity>) -> bool {
        identity.is_some() && self.holder.as_ref() == identity
    }

    /// Whether it is known to be somebody else's.
    pub(super) fn is_anothers(&self, identity: Option<&Identity>) -> bool {
        self.holder.is_some() && !self.is_held_by(identity)
    }

    pub(super) fn give_to(&mut self, identity: Option<&Identity>) {
        if self.holder.as_ref() != identity {
            self.holder = identity.cloned();
            (self.remember)(identity);
        }
    }
}
