//! A browser's two cookies: the secret that is its identity, and the pass that shows that it has had the code.
//!
//! The pass is the secret, signed with the code. So nothing is stored, it outlives a restart, and a new code voids it.

use std::io;

use app::identity::{Code, Identity};
use data_encoding::BASE64URL_NOPAD;
use hyper::{HeaderMap, header};
use ring::hmac;

/// The longest that browsers keep one. Each visit renews it.
const LIFETIME_SECONDS: u32 = 400 * 24 * 60 * 60;

pub struct Cookies {
    secret_name: String,
    /// Browsers share cookies among the ports of a host, whose servers have codes of their own.
    pass_name: String,
    is_secure: bool,
    key: Option<hmac::Key>,
}

#[derive(Clone)]
pub struct Secret([u8; 32]);

impl Secret {
    pub fn random() -> io::Result<Self> {
        let mut bytes = [0; _];
        getrandom::fill(&mut bytes).map_err(io::Error::other)?;
        Ok(Self(bytes))
    }

    pub fn identity(&self) -> Identity {
        Identity::of_cookie(&self.0)
    }

    fn for_ticket(&self) -> Vec<u8> {
        [b"ticket", &self.0[..]].concat()
    }

    pub fn to_code(&self) -> Option<Code> {
        Code::parse(&data_encoding::HEXLOWER.encode(&self.0[..16]))
    }
}

fn value(headers: &HeaderMap, name: &str) -> Option<Vec<u8>> {
    let mut pairs = headers.get_all(header::COOKIE).iter().flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
    pairs.find_map(|pair| {
        BASE64URL_NOPAD.decode(pair.trim_ascii().strip_prefix(name.as_bytes())?.strip_prefix(b"=")?).ok()
    })
}

impl Cookies {
    pub fn new(code: Option<&Code>, port: u16, is_secure: bool) -> Self {
        // The prefix keeps a neighbouring site from planting a secret that it knows.
        let secret_name = if is_secure { "__Host-gridcade" } else { "gridcade" }.to_owned();
        let key = code.map(|code| hmac::Key::new(hmac::HMAC_SHA256, code.reveal().as_bytes()));
        Self { pass_name: format!("{secret_name}-{port}"), secret_name, is_secure, key }
    }

    pub fn secret(&self, headers: &HeaderMap) -> Option<Secret> {
        value(headers, &self.secret_name)?.try_into().ok().map(Secret)
    }

    pub fn has_pass(&self, secret: Option<&Secret>, headers: &HeaderMap) -> bool {
        self.key.as_ref().is_none_or(|key| {
            let shown = secret.zip(value(headers, &self.pass_name));
            shown.is_some_and(|(secret, pass)| hmac::verify(key, &secret.0, &pass).is_ok())
        })
    }

    /// What the page keeps in its own storage and shows with its socket. Unlike a cookie, it reaches no other port.
    pub fn ticket(&self, secret: &Secret) -> Option<String> {
        Some(BASE64URL_NOPAD.encode(hmac::sign(self.key.as_ref()?, &secret.for_ticket()).as_ref()))
    }

    pub fn is_ticket(&self, shown: &str, secret: &Secret) -> bool {
        let shown = self.key.as_ref().zip(BASE64URL_NOPAD.decode(shown.as_bytes()).ok());
        shown.is_some_and(|(key, shown)| hmac::verify(key, &secret.for_ticket(), &shown).is_ok())
    }

    /// The values of `Set-Cookie`. `Strict` would withhold them from the redirect that follows a scanned link.
    pub fn issue(&self, secret: &Secret, has_pass: bool) -> Vec<String> {
        let cookie = |name: &str, bytes: &[u8]| {
            let (value, secure) = (BASE64URL_NOPAD.encode(bytes), if self.is_secure { "; Secure" } else { "" });
            format!("{name}={value}; Path=/; Max-Age={LIFETIME_SECONDS}; HttpOnly; SameSite=Lax{secure}")
        };
        let pass = self
            .key
            .as_ref()
            .filter(|_| has_pass)
            .map(|key| cookie(&self.pass_name, hmac::sign(key, &secret.0).as_ref()));
        [cookie(&self.secret_name, &secret.0)].into_iter().chain(pass).collect()
    }
}
