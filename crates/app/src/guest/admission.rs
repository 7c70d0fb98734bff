//! How a guest gets in, and why one does not.

/// What a friend needs to know to reach a server.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    /// One for each address of the machine, the likeliest first. Never empty.
    pub commands: Vec<String>,
    pub fingerprint: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rejection {
    WrongCode,
    UnknownKey,
    TooManyWrongCodes,
    TooManyLogins,
    SlowLogin,
    Full,
    SecondChannel,
    /// File transfer, or forwarding of any kind.
    NotAGame,
}

/// What is wrong with a list of the keys that are admitted.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadKeys {
    #[error("line {0} is not a public key")]
    NotAKey(usize),
    #[error("line {0} has more than one key")]
    SeveralKeys(usize),
    #[error("line {0} has a key of the kind {1}, which is not supported")]
    KindOfKey(usize, String),
    #[error("line {0} has the option {1}, which is not supported")]
    Option(usize, String),
    #[error("there is no key")]
    Empty,
}
