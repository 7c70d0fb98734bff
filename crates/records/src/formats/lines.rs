//! The lines of a text file, however they end.

use super::BadFile;

/// The lines that are not blank, trimmed, each with where it starts.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let starts = text.split(['\n', '\r']).scan(0, |next, line| {
        let start = std::mem::replace(next, *next + line.len() + 1);
        Some((start, line.trim()))
    });
    starts.filter(|(_, line)| !line.is_empty())
}

/// The number of the line of `text` that holds the byte at `offset`.
pub fn line_number(text: &str, offset: usize) -> usize {
    text[..offset].matches('\n').count().max(text[..offset].matches('\r').count()) + 1
}

pub fn damaged_line(text: &str, offset: usize) -> BadFile {
    let line = lines(&text[offset..]).next().unwrap_or_default().1;
    BadFile::DamagedLine { number: line_number(text, offset), text: line.to_owned() }
}
