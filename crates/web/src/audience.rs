//! Whom a server is for: the person whose machine it is, or guests.

use std::{io, sync::Arc, time::Instant};

use app::{
    Visit,
    environment::Environment,
    guest::{Door, Guesser, Rejection, Visitor, limits},
    identity::{Code, Identity},
};
use parking_lot::Mutex;

use crate::cookies::Secret;

pub enum Audience {
    Owner(Owner),
    Guests(Arc<Door>),
}

pub struct Owner {
    code: Code,
    /// For the link that a browser is started with, which other users can read in the list of processes.
    single_code: Mutex<Option<Code>>,
    pub(crate) visit: Box<dyn Fn(Environment) -> Visit + Send + Sync>,
}

impl Owner {
    pub fn new(visit: impl Fn(Environment) -> Visit + Send + Sync + 'static) -> io::Result<Self> {
        Ok(Self { code: secret_code()?, single_code: Mutex::default(), visit: Box::new(visit) })
    }

    pub fn code(&self) -> &Code {
        &self.code
    }

    /// One that lets in only the first browser that comes with it.
    pub fn single_code(&self) -> io::Result<Code> {
        Ok(self.single_code.lock().insert(secret_code()?).clone())
    }
}

/// Too long to be guessed, however often.
fn secret_code() -> io::Result<Code> {
    Secret::random()?.to_code().ok_or(io::ErrorKind::InvalidData.into())
}

impl Audience {
    pub(crate) fn door(&self) -> Option<&Arc<Door>> {
        if let Self::Guests(door) = self { Some(door) } else { None }
    }

    /// Browsers send a host's cookies to all its ports, and other programs of this machine listen on those.
    pub(crate) fn needs_ticket(&self) -> bool {
        self.door().is_none()
    }

    /// `None` where anybody may come.
    pub(crate) fn code(&self) -> Option<&Code> {
        match self {
            Self::Owner(owner) => Some(&owner.code),
            Self::Guests(door) => door.code.as_ref(),
        }
    }

    /// Whether a browser is let in, which `has_pass` if it has had the code that all guests share.
    pub(crate) fn admits(&self, secret: Option<&Secret>, has_pass: bool) -> bool {
        let Self::Guests(door) = self else { return has_pass };
        (has_pass && !door.is_by_invitation) || secret.is_some_and(|secret| door.invitee(&secret.identity()).is_some())
    }

    /// `None` unless `typed` is a personal code. A browser that is not yet its member's gets a new secret,
    /// so that whoever used it before is not taken for them.
    pub(crate) fn try_personal_code(&self, typed: &str, secret: Option<&Secret>) -> Option<io::Result<Secret>> {
        let (door, code) = (self.door()?, Identity::of_code(&Code::parse_random(typed)?));
        let member = door.invitee(&code)?;
        let linked = |secret: Secret| {
            if door.link(&code, &secret.identity()) { Ok(secret) } else { Err(io::ErrorKind::Other.into()) }
        };
        Some(match secret.filter(|secret| door.invitee(&secret.identity()) == Some(member)) {
            Some(secret) => Ok(secret.clone()),
            None => Secret::random().and_then(linked),
        })
    }

    pub(crate) fn try_code(&self, visitor: &Visitor, typed: &str) -> Result<(), Rejection> {
        match self {
            Self::Guests(door) => {
                let is_right = !door.is_by_invitation && door.code.as_ref().is_none_or(|code| code.admits(typed));
                door.gate.guess(Guesser::at(visitor.address), is_right, Instant::now())
            }
            Self::Owner(owner) if owner.code.admits(typed) => Ok(()),
            Self::Owner(owner) => {
                owner.single_code.lock().take_if(|code| code.admits(typed)).map(drop).ok_or(Rejection::WrongCode)
            }
        }
    }

    /// Logs a refusal, and puts it into words.
    pub(crate) fn reject(&self, visitor: &Visitor, why: Rejection) -> String {
        let text = visitor.environment().text(None);
        self.door().inspect(|door| door.note_rejection(visitor, why));
        match (self, why) {
            (Self::Owner(_), Rejection::WrongCode | Rejection::NoCode) => text.use_the_printed_link().to_owned(),
            (_, Rejection::WrongCode) => text.wrong_link().to_owned(),
            _ => text.rejection(why).to_owned(),
        }
    }

    /// In bytes.
    pub(crate) fn largest_file(&self) -> usize {
        if self.door().is_some() { limits::UPLOAD_BYTES } else { limits::OWN_UPLOAD_BYTES }
    }
}
