//! Why the club does not do what somebody asks.

use super::ledger::LedgerFault;

#[derive(Debug)]
pub enum Denial {
    Ledger(LedgerFault),
    Game(records::Refusal),
    NotATeacher,
    /// It needs a profile.
    NotAMember,
    NoSuchMember(String),
    NameTaken(String),
    NoName,
    TooManyInvited,
    ClubIsFull,
    /// A teacher would shut themselves out.
    Oneself,
    TooManyTables,
    AlreadyChallenged,
    Muted,
    ChatIsOff,
}

impl From<LedgerFault> for Denial {
    fn from(fault: LedgerFault) -> Self {
        Self::Ledger(fault)
    }
}
