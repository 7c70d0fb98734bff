//! Who gets in.

use app::guest::BadKeys;
use russh::keys::{PublicKey, ssh_key::authorized_keys::Entry};

use crate::Code;

/// Options of `authorized_keys` that narrow who a key admits. Passing over them would let more people in.
const RESTRICTIONS: [&str; 4] = ["from=", "expiry-time=", "cert-authority", "principals="];

pub enum Access {
    /// The code alone: no key is asked for, so no passphrase is either.
    Invitation(Code),
    /// The code, and then a key if the guest has one.
    Code(Code),
    Keys(Vec<PublicKey>),
    Open,
}

impl Access {
    pub(super) fn admits_user(&self, user: &str) -> bool {
        match self {
            Self::Invitation(code) | Self::Code(code) => code.admits(user),
            Self::Keys(_) | Self::Open => true,
        }
    }

    pub(super) fn admits_key(&self, key: Option<&PublicKey>) -> bool {
        match self {
            Self::Keys(keys) => key.is_some_and(|key| keys.iter().any(|known| known.key_data() == key.key_data())),
            _ => true,
        }
    }
}

/// Reads text in the format of `authorized_keys`.
pub fn read_keys(text: &str) -> Result<Vec<PublicKey>, BadKeys> {
    let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    let key = |(number, line): (usize, &str)| {
        // The parser wants single spaces, and takes options for what they are only where a comment follows.
        let line = line.split_whitespace().chain(["comment"]).collect::<Vec<_>>().join(" ");
        let entry: Entry = line.parse().map_err(|_| BadKeys::NotAKey(number))?;
        let is_restriction = |option: &str| RESTRICTIONS.iter().any(|name| option.to_lowercase().starts_with(name));
        if entry.config_opts().iter().any(is_restriction) {
            return Err(BadKeys::Restricted(number));
        }
        Ok(entry.public_key().clone())
    };
    let keys = lines.map(key).collect::<Result<Vec<_>, _>>()?;
    if keys.is_empty() { Err(BadKeys::Empty) } else { Ok(keys) }
}

#[cfg(test)]
mod tests {
    use russh::keys::{PrivateKey, ssh_key::private::Ed25519Keypair};

    use super::*;

    fn key(seed: u8) -> PublicKey {
        PrivateKey::from(Ed25519Keypair::from_seed(&[seed; 32])).public_key().clone()
    }

    #[test]
    fn only_listed_keys_get_in() {
        let [one, two] = [1, 2].map(|seed| key(seed).to_openssh().unwrap());
        let file = format!("# class\r\n\r\n  {}  a comment\r\nno-pty {two}\r\n", one.replace(' ', "\t"));
        let access = Access::Keys(read_keys(&file).unwrap());
        assert_eq!([1, 2, 3].map(|seed| access.admits_key(Some(&key(seed)))), [true, true, false]);
        assert!(!access.admits_key(None));
    }

    #[test]
    fn a_bad_line_is_named() {
        let one = key(1).to_openssh().unwrap();
        assert_eq!(read_keys(&format!("{one}\n\nssh-ed25519 AAAA")), Err(BadKeys::NotAKey(3)));
        assert_eq!(read_keys(&format!("from=\"10.0.0.1\" {one}")), Err(BadKeys::Restricted(1)));
        assert_eq!(read_keys("# nobody"), Err(BadKeys::Empty));
    }
}
