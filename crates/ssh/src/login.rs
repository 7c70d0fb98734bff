//! Judges one try at logging in: the user name, which may be a code, and the key if there is one.

use std::{net::IpAddr, time::Instant};

use app::{
    guest::{Guesser, Rejection},
    identity::{Code, Identity},
};

use crate::{Access, house::House};

#[derive(Clone, Copy)]
pub enum Try<'a> {
    /// The client asks which ways there are.
    Asking,
    /// It asks whether this key would do. Anybody can offer anybody's.
    Offering(&'a Identity),
    Proving(&'a Identity),
    Keyless,
}

pub enum Verdict {
    /// With who they are, if they have proved it.
    Admitted(Option<Identity>),
    /// Another key may do better. The reason counts if none does.
    TryAKey(Rejection),
    Refused(Rejection),
}

impl<'a> Try<'a> {
    pub fn key(self) -> Option<&'a Identity> {
        if let Self::Offering(key) | Self::Proving(key) = self { Some(key) } else { None }
    }
}

impl House {
    pub(crate) fn judge(&self, address: IpAddr, user: &str, tried: Try) -> Verdict {
        let own_code = Code::parse_random(user).map(|code| Identity::of_code(&code));
        if let Some(identity) = own_code.filter(|identity| self.program.knows(identity)) {
            return Verdict::Admitted(Some(identity));
        }
        let (neighbours, now) = (Guesser::at(address), Instant::now());
        let is_shut_out = !self.gate.may_guess(&neighbours, now);
        // Where the address is shut out, nothing tells whether the code was right until a known key is proved.
        let guesser = match tried {
            _ if !is_shut_out => neighbours,
            Try::Offering(key) if self.program.knows(key) => return Verdict::Admitted(None),
            Try::Proving(key) if self.program.knows(key) => Guesser::Known(key.clone()),
            Try::Keyless => return Verdict::Refused(Rejection::TooManyWrongCodes),
            _ => return Verdict::TryAKey(Rejection::TooManyWrongCodes),
        };
        if let Err(why) = self.gate.guess(guesser, self.access.admits_user(user), now) {
            return Verdict::Refused(why);
        }
        let is_by_invitation = matches!(self.access, Access::Invited);
        match tried {
            // Here it is the user name that is wrong, which a client that goes on without a key can be told.
            Try::Keyless if is_by_invitation => Verdict::Refused(
                self.gate.guess(Guesser::at(address), false, now).err().unwrap_or(Rejection::WrongCode),
            ),
            _ if !self.admits_key(tried.key()) => {
                Verdict::TryAKey(if is_by_invitation { Rejection::WrongCode } else { Rejection::UnknownKey })
            }
            Try::Proving(key) => Verdict::Admitted(Some(key.clone())),
            _ => Verdict::Admitted(None),
        }
    }
}
