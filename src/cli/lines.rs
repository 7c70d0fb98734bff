//! Reads standard input line by line.

use std::io::{self, BufRead, Read};

use crate::rules::typed;

pub const MAX_LINE_KIB: usize = 64;

pub enum Line {
    /// Normalised.
    Typed(String),
    TooLong,
}

/// `None` at the end of the input.
pub fn next_line() -> io::Result<Option<Line>> {
    let (mut input, mut bytes, limit) = (io::stdin().lock(), Vec::new(), MAX_LINE_KIB << 10);
    if input.by_ref().take(limit as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() > limit && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Line::TooLong));
    }
    Ok(Some(Line::Typed(typed::normalise(&String::from_utf8_lossy(&bytes)))))
}
