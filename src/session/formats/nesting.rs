//! Refuses deep nesting before a parser recurses into it.

use super::{BadFile, MAX_NESTING};

/// An SGF node is the child of the one before it, so a long sequence is as deep as a nest. No
/// board has room for this many moves.
const MAX_CHAIN: usize = 4 * MAX_NESTING;

pub struct Syntax {
    open: &'static [u8],
    close: &'static [u8],
    /// What begins and ends text, in which brackets mean nothing.
    quotes: (u8, u8),
    node: Option<u8>,
}

pub const JSON: Syntax = Syntax { open: b"[{", close: b"]}", quotes: (b'"', b'"'), node: None };
pub const SGF: Syntax = Syntax { open: b"(", close: b")", quotes: (b'[', b']'), node: Some(b';') };

pub fn check(text: &str, syntax: &Syntax) -> Result<(), BadFile> {
    let (mut chains_outside, mut chain, mut quoted) = (Vec::new(), 0, false);
    let mut bytes = text.bytes();
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' if quoted => drop(bytes.next()),
            _ if quoted => quoted = byte != syntax.quotes.1,
            _ if byte == syntax.quotes.0 => quoted = true,
            _ if syntax.open.contains(&byte) => chains_outside.push(chain),
            _ if syntax.close.contains(&byte) => chain = chains_outside.pop().unwrap_or(0),
            _ => chain += usize::from(syntax.node == Some(byte)),
        }
        if chains_outside.len() > MAX_NESTING || chain > MAX_CHAIN {
            return Err(BadFile::TooDeep);
        }
    }
    Ok(())
}
