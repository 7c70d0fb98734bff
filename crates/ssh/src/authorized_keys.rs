//! Reads a list of keys in the format that sshd(8) gives for `authorized_keys`.
//! `ssh-key`'s reader knows neither spaces nor `\"` within an option's quotes, so only the keys are left to it.

use std::collections::HashSet;

use app::{guest::BadKeys, identity::Identity};
use russh::keys::{Algorithm, HashAlg, PublicKey};

/// Options that allow something, or that forbid what no guest can do here anyway.
const NEEDLESS_OPTIONS: [&str; 13] = [
    "agent-forwarding",
    "environment",
    "no-agent-forwarding",
    "no-port-forwarding",
    "no-touch-required",
    "no-user-rc",
    "no-x11-forwarding",
    "permitlisten",
    "permitopen",
    "port-forwarding",
    "tunnel",
    "user-rc",
    "x11-forwarding",
];
/// Every key's base64 starts so, and none is shorter than an Ed25519 key's.
const START_OF_A_KEY: &str = "AAAA";
const SHORTEST_KEY: usize = 68;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedKey {
    pub(crate) identity: Identity,
    /// Its comment, up to any `@`.
    pub(crate) name: String,
    pub(crate) may_have_terminal: bool,
}

pub(crate) fn identity_of(key: &PublicKey) -> Identity {
    let fingerprint = key.fingerprint(HashAlg::Sha256).sha256();
    Identity::of_key(fingerprint.expect("a SHA-256 fingerprint was asked for"))
}

/// Of a key that is listed twice, the first line counts, as it does for sshd.
pub fn read_keys(text: &str) -> Result<Vec<ListedKey>, BadKeys> {
    let (text, mut seen) = (text.replace("\r\n", "\n"), HashSet::new());
    // Files that were joined keep each one's byte order mark.
    let lines = text.split(['\n', '\r']).map(|line| line.trim_start_matches('\u{feff}').trim());
    let keys = (1..).zip(lines).filter(|(_, line)| !line.is_empty() && !line.starts_with('#')).map(read_line);
    let mut keys = keys.collect::<Result<Vec<_>, _>>()?;
    keys.retain(|key| seen.insert(key.identity.clone()));
    Ok(keys)
}

fn read_line((number, line): (usize, &str)) -> Result<ListedKey, BadKeys> {
    let (options, (key, comment)) = match key_and_comment(line) {
        Some(bare) => (Vec::new(), bare),
        None => split_options(line)
            .and_then(|(options, rest)| Some((options, key_and_comment(rest)?)))
            .ok_or(BadKeys::NotAKey(number))?,
    };
    if line.split_whitespace().filter(|word| word.starts_with(START_OF_A_KEY) && word.len() >= SHORTEST_KEY).count() > 1
    {
        return Err(BadKeys::SeveralKeys(number));
    }
    if matches!(key.algorithm(), Algorithm::Dsa | Algorithm::Other(_)) {
        return Err(BadKeys::KindOfKey(number, key.algorithm().to_string()));
    }
    let mut may_have_terminal = true;
    for option in options {
        match option.split('=').next().unwrap_or_default().to_lowercase().as_str() {
            "restrict" | "no-pty" => may_have_terminal = false,
            "pty" => may_have_terminal = true,
            name if NEEDLESS_OPTIONS.contains(&name) => {}
            name => return Err(BadKeys::Option(number, name.to_owned())),
        }
    }
    let name = comment.split('@').next().unwrap_or_default().to_owned();
    Ok(ListedKey { identity: identity_of(&key), name, may_have_terminal })
}

fn key_and_comment(text: &str) -> Option<(PublicKey, String)> {
    let mut words = text.split_whitespace();
    let key = PublicKey::from_openssh(&format!("{} {}", words.next()?, words.next()?)).ok()?;
    Some((key, words.collect::<Vec<_>>().join(" ")))
}

/// The options, which commas part and a space ends unless either is quoted, and the rest of the line.
fn split_options(line: &str) -> Option<(Vec<&str>, &str)> {
    let (mut options, mut start, mut is_quoted) = (Vec::new(), 0, false);
    for (at, symbol) in line.char_indices() {
        match symbol {
            '"' if !line[..at].ends_with('\\') => is_quoted = !is_quoted,
            ',' | ' ' | '\t' if !is_quoted => {
                options.push(&line[start..at]);
                start = at + 1;
                if symbol != ',' {
                    return Some((options, &line[start..]));
                }
            }
            _ => {}
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use russh::keys::{PrivateKey, ssh_key::private::Ed25519Keypair};

    use super::*;

    fn key(seed: u8) -> PublicKey {
        PrivateKey::from(Ed25519Keypair::from_seed(&[seed; 32])).public_key().clone()
    }

    fn line(seed: u8) -> String {
        key(seed).to_openssh().unwrap()
    }

    #[test]
    fn every_key_is_read_with_its_name_whatever_ends_its_line() {
        let [one, two, three, four] = [1, 2, 3, 4].map(line);
        let file = format!(
            "# class\r\n\r\n  {}  Ann  Lee@school.example\r\u{feff}no-pty {two}\n{one} again\n\
             restrict,pty,environment=\"A=b, \\\"c d\\\"\" {three} 李明\r\nNo-X11-Forwarding\t{four} @laptop",
            one.replace(' ', "\t")
        );
        let read: Vec<_> =
            read_keys(&file).unwrap().into_iter().map(|key| (key.identity, key.name, key.may_have_terminal)).collect();
        let wanted = [(1, "Ann Lee", true), (2, "", false), (3, "李明", true), (4, "", true)];
        assert_eq!(read, wanted.map(|(seed, name, terminal)| (identity_of(&key(seed)), name.to_owned(), terminal)));
        assert_eq!(identity_of(&key(1)).to_string(), key(1).fingerprint(HashAlg::Sha256).to_string());
    }

    #[test]
    fn a_line_that_is_not_honoured_is_named() {
        let [one, two] = [1, 2].map(line);
        let option = |name: &str| BadKeys::Option(2, name.to_owned());
        for (line, why) in [
            ("ssh-ed25519 AAAA".to_owned(), BadKeys::NotAKey(2)),
            (format!("command=\"unclosed {one}"), BadKeys::NotAKey(2)),
            (format!("{one} {two}"), BadKeys::SeveralKeys(2)),
            (format!("{one} ann@home{two} bo@home"), BadKeys::SeveralKeys(2)),
            (format!("command=\"echo hi\" {one}"), option("command")),
            (format!("environment=\"A=\\\"\",FROM=\"10.0.0.1\" {one} ann"), option("from")),
            (format!("verify-required {one}"), option("verify-required")),
            (format!("no-pty,expiry-time=\"20300101\" {one}"), option("expiry-time")),
            (format!("cert-authority {one}"), option("cert-authority")),
            (format!("@revoked {one}"), option("@revoked")),
        ] {
            assert_eq!(read_keys(&format!("# class\r{line}")), Err(why), "{line}");
        }
    }
}
