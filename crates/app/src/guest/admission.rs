//! How a guest gets in, and why one does not.

use crate::page::Qr;

/// What a friend needs to know to reach a server.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    /// One for each address of the machine, the likeliest first. Never empty.
    pub commands: Vec<String>,
    pub fingerprint: String,
    /// The page's, in the same order. Empty where none is served.
    pub links: Vec<String>,
    /// The first link.
    pub qr: Option<Qr>,
    /// Why no page is served, though one was wanted.
    pub page_trouble: Option<String>,
}

impl Invitation {
    /// To paste into a message: the likeliest link, and the likeliest command.
    pub fn for_a_friend(&self) -> String {
        self.links.first().into_iter().chain(self.commands.first()).cloned().collect::<Vec<_>>().join("\n")
    }

    pub fn by_ssh(commands: Vec<String>, fingerprint: String) -> Self {
        Self { commands, fingerprint, links: Vec::new(), qr: None, page_trouble: None }
    }

    pub fn with_page(self, links: Result<Vec<String>, String>) -> Self {
        match links {
            Ok(links) => Self { qr: links.first().and_then(|link| Qr::of(link)), links, ..self },
            Err(trouble) => Self { page_trouble: Some(trouble), ..self },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rejection {
    WrongCode,
    UnknownKey,
    Blocked,
    TooManyWrongCodes,
    TooManyLogins,
    SlowLogin,
    Full,
    SecondChannel,
    /// File transfer, or forwarding of any kind.
    NotAGame,
    /// A browser has not come by the link.
    NoCode,
    /// Plain HTTP, from an address that is not nearby.
    PlainHttp,
    /// The server was asked for under a name that is not its own.
    ForeignHost,
    /// The request was made by another site.
    ForeignOrigin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadCertificate {
    NoCertificate,
    NoKey,
    Mismatch,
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
