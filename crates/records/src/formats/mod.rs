//! Games as files: our JSON, and the formats of other Gomoku programs, which are read into studies.

mod collection;
mod draft;
mod fault;
mod json;
mod move_list;
mod omissions;
mod psq;
mod renlib;
pub mod sgf;
mod stone_list;
#[cfg(test)]
mod tests;
mod written;

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::Path,
};

pub use collection::{Collection, Content, Wishes};
pub use fault::{BadFile, Remark, Unexportable};
pub use omissions::Omission;
pub use written::{Written, write, write_open_line, write_study};

use rules::named_enum;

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
