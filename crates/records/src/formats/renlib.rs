//! The two binary formats of Renju programs: RenLib's `.lib`, and `.pos`. Both are 15×15.

use std::collections::HashSet;

use encoding_rs::Encoding;

use super::{BadFile, Remark, draft::Draft};
use crate::study::{
    NodeId, Notes, Step, Tree,
    notes::{self, Mark},
};
use rules::{Named, Point, gomoku::Rule, stones::Stone};

const SIZE: u8 = 15;
const MAGIC: &[u8] = b"\xffRenLib\xff";
const HEADER_LENGTH: usize = 20;
/// The oldest libraries have no header, and start with this move.
const CENTRE: u8 = 0x78;

const HAS_SIBLING: u8 = 0x80;
const IS_LEAF: u8 = 0x40;
const HAS_OLD_COMMENT: u8 = 0x20;
const IS_MARKED: u8 = 0x10;
const HAS_COMMENT: u8 = 0x08;
const HAS_MORE_FLAGS: u8 = 0x01;
/// In the second of the two further bytes.
const HAS_LABEL: u8 = 0x01;

pub fn is_library(bytes: &[u8], extension: &str) -> bool {
    bytes.starts_with(MAGIC) || (extension == "lib" && bytes.first() == Some(&CENTRE))
}

struct Reader<'a> {
    rest: &'a [u8],
    charset: &'static Encoding,
    is_lossy: bool,
}

impl Reader<'_> {
    fn pair(&mut self) -> Option<[u8; 2]> {
        let pair;
        (pair, self.rest) = self.rest.split_first_chunk()?;
        Some(*pair)
    }

    /// A text with the byte that ends it. Texts are padded to whole pairs.
    fn bytes_until(&mut self, is_end: fn(&u8) -> bool) -> Result<&[u8], BadFile> {
        let text = &self.rest[..=self.rest.iter().position(is_end).ok_or(BadFile::CutShort)?];
        self.rest = self.rest.get(text.len().next_multiple_of(2)..).unwrap_or_default();
        Ok(text)
    }

    fn text(&mut self) -> Result<String, BadFile> {
        let charset = self.charset;
        let bytes = self.bytes_until(|&byte| byte == 0)?;
        let (text, is_lossy) = charset.decode_without_bom_handling(&bytes[..bytes.len() - 1]);
        let text = text.into_owned();
        self.is_lossy |= is_lossy;
        Ok(text)
    }

    /// ASCII, whose last letter has its high bit set.
    fn old_text(&mut self) -> Result<String, BadFile> {
        Ok(self.bytes_until(|byte| !byte.is_ascii())?.iter().map(|byte| char::from(byte & 0x7f)).collect())
    }
}

/// `Some(None)` is a pass.
fn library_point(code: u8) -> Option<Option<Point>> {
    if code == 0 {
        return Some(None);
    }
    Point::within((code >> 4).into(), i64::from(code & 0x0f) - 1, SIZE).map(Some)
}

pub fn read_library(bytes: &[u8], charset: &'static Encoding, remarks: &mut Vec<Remark>) -> Result<Draft, BadFile> {
    let rest = if bytes.starts_with(MAGIC) { bytes.get(HEADER_LENGTH..).ok_or(BadFile::CutShort)? } else { bytes };
    let mut reader = Reader { rest, charset, is_lossy: false };
    let (mut tree, mut node, mut forks, mut is_first) = (Tree::default(), NodeId::ROOT, Vec::new(), true);
    // RenLib shows a move's label and mark before it is played, which in SGF makes them its parent's.
    let mut signs = Vec::new();
    while let Some([code, flags]) = reader.pair() {
        let point = library_point(code).ok_or(BadFile::DamagedByte(bytes.len() - reader.rest.len() - 2))?;
        let parent = node;
        if !std::mem::take(&mut is_first) || point.is_some() {
            let stone = tree.step(parent).map_or(Stone::X, |step| step.stone.other());
            node = tree.add(parent, Some(Step { stone, point }))?;
        }
        let has_label = flags & HAS_MORE_FLAGS != 0 && reader.pair().ok_or(BadFile::CutShort)?[1] & HAS_LABEL != 0;
        if flags & (HAS_OLD_COMMENT | HAS_COMMENT) != 0 {
            let comment = if flags & HAS_OLD_COMMENT != 0 { reader.old_text()? } else { reader.text()? };
            tree.set_text(node, notes::COMMENT, comment.replace(notes::TITLE_END, "\n").trim());
        }
        let label = has_label.then(|| reader.text()).transpose()?;
        if let Some(point) = point {
            signs.extend(label.map(|label| (parent, point, Some(label.into_boxed_str()))));
            signs.extend((flags & IS_MARKED != 0).then_some((parent, point, None)));
        }
        forks.extend((flags & HAS_SIBLING != 0 && node != parent).then_some(parent));
        if flags & IS_LEAF != 0 {
            node = forks.pop().unwrap_or(node);
        }
    }
    if !forks.is_empty() {
        return Err(BadFile::CutShort);
    }
    add_signs(&mut tree, signs);
    remarks.extend(reader.is_lossy.then_some(Remark::Undecoded(charset.name())));
    Ok(Draft { usual_rule: Rule::Renju, ..Draft::new(tree, Some(SIZE)) })
}

/// Each sign is a label on a point of a node's board, or else a mark.
fn add_signs(tree: &mut Tree, mut signs: Vec<(NodeId, Point, Option<Box<str>>)>) {
    signs.sort_unstable();
    for signs in signs.chunk_by(|one, other| one.0 == other.0) {
        let labels = signs.iter().filter_map(|(_, point, label)| Some(notes::label(*point, label.as_ref()?)));
        let marks = signs.iter().filter(|(.., label)| label.is_none()).map(|&(_, point, _)| notes::letters(point));
        let labelled = tree.notes(signs[0].0).with(notes::LABELS, labels);
        tree.set_notes(signs[0].0, &Notes(&labelled).with(Mark::Cross.name(), marks));
    }
}

/// A count, then as many different points. A `.pos` that is not text is taken for a damaged one.
pub fn is_binary_pos(bytes: &[u8], extension: &str) -> bool {
    let Some((&count, points)) = bytes.split_first() else { return false };
    let is_whole = points.len() == usize::from(count) && points.iter().collect::<HashSet<_>>().len() == points.len();
    let is_text = || Encoding::for_bom(bytes).is_some() || bytes.is_ascii() || str::from_utf8(bytes).is_ok();
    is_whole || (extension == "pos" && !is_text())
}

pub fn read_binary_pos(bytes: &[u8]) -> Result<Draft, BadFile> {
    let (&count, points) = bytes.split_first().ok_or(BadFile::Empty)?;
    if points.len() != usize::from(count) {
        return Err(if points.len() < usize::from(count) { BadFile::CutShort } else { BadFile::DamagedByte(0) });
    }
    let (mut tree, mut node) = (Tree::default(), NodeId::ROOT);
    for (index, &code) in points.iter().enumerate() {
        let point = Some(Point::from_index(code.into(), SIZE)).filter(|point| point.is_on(SIZE));
        let point = Some(point.ok_or(BadFile::DamagedByte(index + 1))?);
        node = tree.add(node, Some(Step { stone: Stone::ALL[index % 2], point }))?;
    }
    Ok(Draft::new(tree, Some(SIZE)))
}
