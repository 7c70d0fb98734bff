//! Why the table does not do what is asked.

use rules::Illegal;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("refused at the table: {self:?}")]
pub enum Refusal {
    Illegal(Illegal),
    NotYourTurn,
    /// The other seat has nobody in it.
    NoOpponent,
    Watching,
    /// Hints, undo and the like are not for a game between people.
    NoHelp,
    NotOver,
    NoUndo,
    NothingToUndo,
    NothingToRedo,
    NothingOffered,
    /// The same offer was declined at this move.
    AlreadyDeclined,
    NothingToClaim,
    /// Nobody is there to make the offer to, or the computer plays on.
    NoOffers,
    NameTaken,
    /// The club could not write the name down, and has told its owner why.
    NameNotKept,
    /// A new game, in a profile that is full.
    NoRoom,
    /// Somebody else has paired the two.
    NoRematch,
    Muted,
}
