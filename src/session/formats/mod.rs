//! Records as files: our JSON, and the formats of other Gomoku programs.

mod json;
mod nesting;
mod pos;
mod psq;
mod sgf;
mod stone_list;
#[cfg(test)]
mod tests;

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use super::{Record, Refusal};
use crate::rules::{Named, OptionMap, named_enum};
use stone_list::StoneList;

pub const MAX_FILE_MIB: u64 = 16;
pub const MAX_NESTING: usize = 1_000;

named_enum!(Format { Json = "json", Sgf = "sgf", Psq = "psq", Pos = "pos" });

#[derive(Debug)]
pub enum BadFile {
    Unreadable(io::Error),
    TooLarge,
    TooDeep,
    Empty,
    UnknownKind,
    CutShort,
    /// The parser's own account of the fault.
    Malformed(Format, String),
    Newer,
    UnknownRule(String),
    /// The board's size as the file gives it.
    Board(String),
    OutOfTurn {
        number: usize,
    },
    SetUpStone(String),
    Refused(Refusal),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unexportable {
    OnlyGomoku,
    /// The format has no set-up stones, and these cannot be written as alternating moves.
    SetUpStones,
}

/// Reads a whole file, unless it is over the limit.
pub fn read_limited(path: &Path) -> Result<Vec<u8>, BadFile> {
    let limit = MAX_FILE_MIB << 20;
    let file = File::open(path).map_err(BadFile::Unreadable)?;
    if file.metadata().map_err(BadFile::Unreadable)?.len() > limit {
        return Err(BadFile::TooLarge);
    }
    // Pipes and devices state no length.
    let mut bytes = Vec::new();
    let length = file.take(limit + 1).read_to_end(&mut bytes).map_err(BadFile::Unreadable)?;
    if length as u64 > limit { Err(BadFile::TooLarge) } else { Ok(bytes) }
}

/// Reads a record of any kind. `wished` overrides what another program's file says or leaves out.
pub fn open(path: &Path, wished: &OptionMap) -> Result<Record, BadFile> {
    let extension = path.extension().map(|extension| extension.to_string_lossy().to_lowercase());
    parse(&read_limited(path)?, extension.as_deref().and_then(Format::named), wished)
}

pub fn parse(bytes: &[u8], named: Option<Format>, wished: &OptionMap) -> Result<Record, BadFile> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let text = text.trim();
    // In pos text, nothing is how a game without moves is written.
    if text.is_empty() && named != Some(Format::Pos) {
        return Err(BadFile::Empty);
    }
    match recognise(text).or(named).ok_or(BadFile::UnknownKind)? {
        Format::Json => json::read(text),
        Format::Sgf => sgf::read(bytes, text)?.into_record(wished),
        Format::Psq => psq::read(text)?.into_record(wished),
        Format::Pos => pos::read(text, wished),
    }
}

fn recognise(text: &str) -> Option<Format> {
    match text.chars().next()? {
        '{' => Some(Format::Json),
        '(' => Some(Format::Sgf),
        _ if psq::looks_like(text) => Some(Format::Psq),
        _ => pos::looks_like(text).then_some(Format::Pos),
    }
}

pub fn write(record: &Record, format: Format) -> Result<String, Unexportable> {
    match format {
        Format::Json => Ok(json::write(record)),
        Format::Sgf => Ok(sgf::write(&StoneList::of(record)?)),
        Format::Psq => psq::write(&StoneList::of(record)?),
        Format::Pos => pos::write(&StoneList::of(record)?),
    }
}
