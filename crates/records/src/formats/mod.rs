//! Games as files: our JSON, and the formats of other Gomoku programs, which are read into studies.

mod collection;
mod draft;
mod fault;
mod json;
pub mod move_list;
mod psq;
mod renlib;
pub mod sgf;
mod stone_list;
#[cfg(test)]
mod tests;

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::Path,
};

pub use collection::{Collection, Content, Wishes};
pub use fault::{BadFile, Remark, Unexportable};

use crate::study::Study;
use crate::{Record, Session};
use rules::{Kind, gomoku::Gomoku, named_enum};

pub const MAX_FILE_MIB: u64 = 64;

named_enum!(
    /// The formats that are written. RenLib's and binary `.pos` are only read.
    Format { Json = "json", Sgf = "sgf", Psq = "psq", Pos = "pos" }
);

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

/// Fills the `file` that was just created at `path`, or removes it.
pub fn fill(mut file: impl Write, path: &Path, content: &str) -> io::Result<()> {
    let written = file.write_all(content.as_bytes());
    // Windows does not remove an open file.
    drop(file);
    written.inspect_err(|_| drop(fs::remove_file(path)))
}

pub fn write(record: &Record, format: Format) -> Result<String, Unexportable> {
    if format == Format::Json {
        return Ok(json::write(record));
    }
    let session = (record.kind == Kind::Gomoku).then(|| Session::<Gomoku>::from_record(record).ok());
    let study = Study::of(&session.flatten().ok_or(Unexportable::OnlyGomoku)?);
    write_study(&study.map_err(|_| Unexportable::NoGame)?, format)
}

/// SGF holds all of a Gomoku study, and the other formats its main line.
pub fn write_study(study: &Study, format: Format) -> Result<String, Unexportable> {
    match format {
        Format::Json => Ok(json::write(&stone_list::main_line(study)?.record())),
        Format::Sgf => Ok(sgf::write(study)),
        Format::Psq => psq::write(study),
        Format::Pos => move_list::write(study),
    }
}
