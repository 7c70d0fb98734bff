//! What stands behind every connection.

use std::sync::Arc;

use app::{
    guest::{Gate, Headcount, Link, Rejection, Visitor},
    identity::Identity,
};
use russh::server::Config;

use crate::Access;

/// The program behind the server.
pub trait Program: Send + Sync + 'static {
    /// Looks after a guest, on a thread of their own, and returns the exit code.
    fn visit(&self, link: &Link) -> u8;

    /// Whether this key or code is known here as one person's. It is asked on the server's own thread.
    fn knows(&self, identity: &Identity) -> bool;

    /// Whether this key has been linked by a personal code.
    fn is_invited(&self, _key: &Identity) -> bool {
        false
    }

    /// Hears of a refusal, and puts it into words for the visitor.
    fn reject(&self, visitor: &Visitor, why: Rejection) -> String;
}

/// What all connections share.
pub struct House {
    pub config: Arc<Config>,
    pub access: Access,
    pub gate: Arc<Gate>,
    pub logins: Headcount,
    pub program: Arc<dyn Program>,
}

impl House {
    /// Whether a guest who came in by a key would get in again.
    pub fn still_admits(&self, visitor: &Visitor) -> bool {
        visitor.identity.as_ref().is_none_or(|identity| !identity.is_key() || self.admits_key(Some(identity)))
    }

    pub fn admits_key(&self, key: Option<&Identity>) -> bool {
        self.access.admits_key(key) || key.is_some_and(|key| self.program.is_invited(key))
    }
}
