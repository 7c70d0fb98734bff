//! Who gets in.

use std::sync::Arc;

use app::identity::{Code, Identity};
use parking_lot::RwLock;

use crate::authorized_keys::ListedKey;

pub enum Access {
    /// The code, and then a key if the guest has one.
    Code(Code),
    Keys(Roster),
    Open,
    /// Only members with a personal code, who get in under every other kind too.
    Invited,
}

/// The keys that are admitted. The list may be replaced while the server runs, which ends the visits of those taken off.
#[derive(Clone, Default)]
pub struct Roster(Arc<RwLock<Vec<ListedKey>>>);

impl Roster {
    pub fn replace(&self, keys: Vec<ListedKey>) {
        *self.0.write() = keys;
    }
}

impl Access {
    pub(crate) fn admits_user(&self, user: &str) -> bool {
        match self {
            Self::Code(code) => code.admits(user),
            Self::Keys(_) | Self::Open | Self::Invited => true,
        }
    }

    pub(crate) fn admits_key(&self, key: Option<&Identity>) -> bool {
        !matches!(self, Self::Keys(_) | Self::Invited) || key.and_then(|key| self.listing(key)).is_some()
    }

    pub(crate) fn listing(&self, key: &Identity) -> Option<ListedKey> {
        let Self::Keys(Roster(keys)) = self else { return None };
        keys.read().iter().find(|listed| listed.identity == *key).cloned()
    }
}
