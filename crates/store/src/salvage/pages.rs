//! Reads rows straight from the pages of a file, as <https://sqlite.org/fileformat2.html> lays them out.
//! SQLite itself stops at the first bad page, and at a bad header or schema reads nothing at all.

use std::{collections::HashSet, fs, io, path::Path};

use rusqlite::types::Value;

use crate::{files::suffixed, schema::PAGE_SIZE};

const FILE_HEADER: usize = 100;
const LOG_HEADER: usize = 32;
const FRAME_HEADER: usize = 24;

pub struct Pages {
    bytes: Vec<u8>,
    size: usize,
}

/// One page of a b-tree, without the cells that make no sense.
pub struct Node {
    /// False for an index, and for a table `WITHOUT ROWID`.
    pub has_rowids: bool,
    pub children: Vec<usize>,
    pub rows: Vec<Row>,
}

pub struct Row {
    pub rowid: Option<i64>,
    pub values: Vec<Value>,
}

impl Pages {
    pub fn read(path: &Path) -> io::Result<Self> {
        Self::read_sized(path, PAGE_SIZE as usize)
    }

    /// `usual` is the size of a page, should the header not tell it.
    pub fn read_sized(path: &Path, usual: usize) -> io::Result<Self> {
        // A device or a pipe under that name would never end.
        if !fs::metadata(path)?.is_file() {
            return Err(io::ErrorKind::InvalidInput.into());
        }
        let bytes = fs::read(path)?;
        let size = number(&bytes, 16, 2).filter(|size| size.is_power_of_two() && *size >= 512);
        let mut pages = Self { bytes, size: size.unwrap_or(usual) };
        pages.apply_log(&fs::read(suffixed(path, "-wal")).unwrap_or_default());
        Ok(pages)
    }

    /// Lays the log's committed pages over the file's.
    fn apply_log(&mut self, log: &[u8]) {
        let Some((header, frames)) = log.split_at_checked(LOG_HEADER) else { return };
        // Frames with another salt are left over from before the last checkpoint.
        let frames: Vec<&[u8]> =
            frames.chunks_exact(FRAME_HEADER + self.size).take_while(|frame| frame[8..16] == header[16..24]).collect();
        let committed = frames.iter().rposition(|frame| frame[4..8] != [0; 4]).map_or(0, |last| last + 1);
        let possible = 1..=self.count() + frames.len();
        for frame in &frames[..committed] {
            let Some(page) = number(frame, 0, 4).filter(|page| possible.contains(page)) else { continue };
            let end = page * self.size;
            self.bytes.resize(self.bytes.len().max(end), 0);
            self.bytes[end - self.size..end].copy_from_slice(&frame[FRAME_HEADER..]);
        }
    }

    pub fn count(&self) -> usize {
        self.bytes.len() / self.size
    }

    /// Pages are numbered from 1.
    fn page(&self, page: usize) -> Option<&[u8]> {
        self.bytes.chunks_exact(self.size).nth(page.checked_sub(1)?)
    }

    /// The pages that are out of use. They may still hold rows that were deleted.
    pub fn free(&self) -> HashSet<usize> {
        let (mut free, mut next) = (HashSet::new(), number(&self.bytes, 32, 4));
        while let Some(trunk) = next.filter(|&trunk| free.insert(trunk)).and_then(|trunk| self.page(trunk)) {
            let Some(count) = number(trunk, 4, 4).filter(|&count| count <= self.size / 4 - 2) else { break };
            free.extend((0..count).filter_map(|index| number(trunk, 8 + 4 * index, 4)));
            next = number(trunk, 0, 4);
        }
        free
    }

    pub fn node(&self, page: usize) -> Option<Node> {
        let (bytes, start) = (self.page(page)?, if page == 1 { FILE_HEADER } else { 0 });
        let (has_rowids, is_leaf) = match bytes[start] {
            2 => (false, false),
            5 => (true, false),
            10 => (false, true),
            13 => (true, true),
            _ => return None,
        };
        let mut node = Node { has_rowids, children: Vec::new(), rows: Vec::new() };
        let pointers = bytes[start + if is_leaf { 8 } else { 12 }..].chunks_exact(2).take(number(bytes, start + 3, 2)?);
        for cell in pointers.filter_map(|pointer| bytes.get(number(pointer, 0, 2)?..)) {
            if is_leaf {
                node.rows.extend(self.row(cell, has_rowids));
            } else {
                node.children.extend(number(cell, 0, 4));
                node.rows.extend(cell.get(4..).filter(|_| !has_rowids).and_then(|cell| self.row(cell, false)));
            }
        }
        node.children.extend(number(bytes, start + 8, 4).filter(|_| !is_leaf));
        Some(node)
    }

    fn row(&self, mut cell: &[u8], has_rowid: bool) -> Option<Row> {
        let length = usize::try_from(varint(&mut cell)?).ok().filter(|&length| length <= self.bytes.len())?;
        let rowid = if has_rowid { Some(varint(&mut cell)?.cast_signed()) } else { None };
        let here = self.part_in_cell(length, has_rowid);
        let (mut payload, mut next) = (cell.get(..here)?.to_vec(), number(cell, here, 4));
        while payload.len() < length {
            let overflow = self.page(next?)?;
            payload.extend(overflow[4..].iter().take(length - payload.len()));
            next = number(overflow, 0, 4);
        }
        Some(Row { rowid, values: values(&payload)? })
    }

    /// How much of a row is in its cell. The rest is on a chain of overflow pages.
    fn part_in_cell(&self, length: usize, has_rowid: bool) -> usize {
        let most = if has_rowid { self.size - 35 } else { (self.size - 12) * 64 / 255 - 23 };
        if length <= most {
            return length;
        }
        let least = (self.size - 12) * 32 / 255 - 23;
        Some(least + (length - least) % (self.size - 4)).filter(|&part| part <= most).unwrap_or(least)
    }
}

fn values(payload: &[u8]) -> Option<Vec<Value>> {
    let mut rest = payload;
    let header_length = usize::try_from(varint(&mut rest)?).ok()?;
    let (mut types, mut body) =
        (payload.get(payload.len() - rest.len()..header_length)?, payload.get(header_length..)?);
    let mut values = Vec::new();
    while !types.is_empty() {
        let code = usize::try_from(varint(&mut types)?).ok()?;
        let length = [0, 1, 2, 3, 4, 6, 8, 8, 0, 0].get(code).copied().or_else(|| Some(code.checked_sub(12)? / 2))?;
        let bytes = body.split_off(..length)?;
        let sign = -i64::from(bytes.first().is_some_and(|&first| first >= 0x80));
        let integer = || bytes.iter().fold(sign, |sum, &byte| sum << 8 | i64::from(byte));
        values.push(match code {
            0 => Value::Null,
            1..=6 => Value::Integer(integer()),
            7 => Value::Real(f64::from_bits(integer().cast_unsigned())),
            8 | 9 => Value::Integer(i64::from(code == 9)),
            _ if code.is_multiple_of(2) => Value::Blob(bytes.to_vec()),
            _ => Value::Text(String::from_utf8_lossy(bytes).into_owned()),
        });
    }
    Some(values)
}

/// Seven bits from each byte that has its top bit set and from the one after, or all eight from a ninth.
fn varint(bytes: &mut &[u8]) -> Option<u64> {
    let mut value = 0;
    for _ in 0..8 {
        let byte = *bytes.split_off_first()?;
        value = value << 7 | u64::from(byte & 0x7f);
        if byte < 0x80 {
            return Some(value);
        }
    }
    Some(value << 8 | u64::from(*bytes.split_off_first()?))
}

fn number(bytes: &[u8], at: usize, length: usize) -> Option<usize> {
    Some(bytes.get(at..at + length)?.iter().fold(0, |sum, &byte| sum << 8 | usize::from(byte)))
}
