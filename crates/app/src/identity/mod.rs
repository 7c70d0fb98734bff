//! Who somebody is. A key or a secret proves it, and an address never does: a whole class may share one.

mod code;
pub mod name;

use std::fmt;

pub use code::{Code, LONGEST_CODE, SHORTEST_CODE};
use data_encoding::BASE64_NOPAD;
use sha2::{Digest, Sha256};

/// What a person has proved to have. Only its hash is kept, so it may be stored and compared freely.
#[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Identity {
    proof: Proof,
    hash: [u8; 32],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Proof {
    Key,
    Code,
    Cookie,
}

impl Proof {
    /// A key's is that of OpenSSH's fingerprints.
    fn prefix(self) -> &'static str {
        match self {
            Self::Key => "SHA256",
            Self::Code => "code",
            Self::Cookie => "cookie",
        }
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("not an identity")]
pub struct NotAnIdentity;

impl Identity {
    /// For the owner of the SSH key with this SHA-256 fingerprint.
    pub fn of_key(fingerprint: [u8; 32]) -> Self {
        Self { proof: Proof::Key, hash: fingerprint }
    }

    /// For the one person who was shown this code. A code that many share is no identity.
    pub fn of_code(code: &Code) -> Self {
        Self { proof: Proof::Code, hash: Sha256::digest(code.reveal()).into() }
    }

    /// For the browser that was given this random secret.
    pub fn of_cookie(secret: &[u8]) -> Self {
        Self { proof: Proof::Cookie, hash: Sha256::digest(secret).into() }
    }

    pub fn is_key(&self) -> bool {
        self.proof == Proof::Key
    }

    pub fn is_code(&self) -> bool {
        self.proof == Proof::Code
    }

    /// A code stands only for what it was given out for, so one that nobody knows starts no profile.
    pub fn may_start_a_profile(&self) -> bool {
        self.proof != Proof::Code
    }
}

impl fmt::Display for Identity {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}:{}", self.proof.prefix(), BASE64_NOPAD.encode(&self.hash))
    }
}

impl From<Identity> for String {
    fn from(identity: Identity) -> Self {
        identity.to_string()
    }
}

impl TryFrom<String> for Identity {
    type Error = NotAnIdentity;

    fn try_from(text: String) -> Result<Self, NotAnIdentity> {
        let (prefix, hash) = text.split_once(':').ok_or(NotAnIdentity)?;
        let proof = [Proof::Key, Proof::Code, Proof::Cookie].into_iter().find(|proof| proof.prefix() == prefix);
        let hash = BASE64_NOPAD.decode(hash.as_bytes()).ok().and_then(|hash| hash.try_into().ok());
        proof.zip(hash).map(|(proof, hash)| Self { proof, hash }).ok_or(NotAnIdentity)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_identity_reads_back_and_holds_no_secret() {
        let code = Code::parse("Pear-Lamp").unwrap();
        let all = [Identity::of_key([7; 32]), Identity::of_code(&code), Identity::of_cookie(b"pear-lamp")];
        for identity in &all {
            assert_eq!(Identity::try_from(identity.to_string()).as_ref(), Ok(identity));
            assert!(!format!("{identity} {identity:?} {code:?}").contains("pear"));
        }
        assert_ne!(all[1], all[2], "a cookie cannot be typed as a code");
        for text in ["", "127.0.0.1", "SHA256:short", "ann:BwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwc"] {
            assert_eq!(Identity::try_from(text.to_owned()), Err(NotAnIdentity));
        }
    }
}
