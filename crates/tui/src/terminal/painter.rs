//! Sends only the cells that changed, in few bytes: they go out style by style, since a colour
//! costs several times as much as a move of the cursor.

use std::io::Write;

use ratatui_core::{
    buffer::{Buffer, Cell},
    layout::{Position, Rect, Size},
    style::{Color, Modifier},
};
use unicode_width::UnicodeWidthStr;

use app::environment::Depth;

/// A longer frame may reach the terminal in pieces, so it is asked to show them together.
const ONE_PIECE: usize = 4000;
const ATTRIBUTES: [(Modifier, &str, &str); 4] = [
    (Modifier::BOLD, "1", "22"),
    (Modifier::UNDERLINED, "4", "24"),
    (Modifier::REVERSED, "7", "27"),
    (Modifier::CROSSED_OUT, "9", "29"),
];

pub struct Painter {
    area: Rect,
    /// Each gets its memory when first drawn on, so the first frame pays for only one.
    shown: Buffer,
    next: Buffer,
    pen: Pen,
}

/// What the terminal is known to be set to, and the bytes that set it.
#[derive(Default)]
struct Pen {
    bytes: Vec<u8>,
    position: Option<Position>,
    ink: Color,
    paper: Color,
    modifier: Modifier,
}

impl Painter {
    /// Starts from a screen about which nothing is known.
    pub fn new(size: Size) -> Self {
        let area = Rect::from((Position::ORIGIN, size));
        Self { area, shown: Buffer::default(), next: Buffer::default(), pen: Pen::default() }
    }

    pub fn frame(&mut self, depth: Depth, draw: impl FnOnce(&mut Buffer)) -> &[u8] {
        self.next.resize(self.area);
        draw(&mut self.next);
        self.pen.bytes.clear();
        if self.shown.area != self.area {
            self.pen.bytes.extend(b"\x1b[0m\x1b[2J");
        }
        let mut changes = changed_cells(&self.shown.content, &self.next.content);
        changes.sort_unstable();
        for (.., index) in changes {
            self.pen.move_to(self.next.pos_of(index).into());
            self.pen.draw(&self.next.content[index], depth);
        }
        if self.pen.bytes.len() > ONE_PIECE {
            self.pen.bytes.splice(..0, *b"\x1b[?2026h");
            self.pen.bytes.extend(b"\x1b[?2026l");
        }
        std::mem::swap(&mut self.shown, &mut self.next);
        &self.pen.bytes
    }
}

/// Each as its style and its index. ratatui's own diff leaves the background behind the second half of
/// a wide character that has gone.
fn changed_cells(shown: &[Cell], next: &[Cell]) -> Vec<(u32, u32, usize)> {
    let (mut changes, mut is_uncovered) = (Vec::new(), false);
    let blank = Cell::EMPTY;
    for (index, (old, new)) in shown.iter().chain(std::iter::repeat(&blank)).zip(next).enumerate() {
        let is_changed = is_uncovered || old != new;
        is_uncovered = is_changed && is_wide(old);
        if is_changed && !is_covered(next, index) {
            // Words stay in line with the spaces around them.
            let ink = if new.symbol().is_ascii() { 0 } else { rank(new.fg) };
            changes.push((rank(new.bg), ink, index));
        }
    }
    changes
}

fn is_wide(cell: &Cell) -> bool {
    let symbol = cell.symbol();
    symbol.len() > 1 && symbol.width() > 1
}

/// Whether the cell lies under the second half of a wide character.
fn is_covered(cells: &[Cell], index: usize) -> bool {
    index.checked_sub(1).is_some_and(|before| is_wide(&cells[before]))
}

/// The number of one of the basic 16 colours, which terminals with no more than those understand.
fn basic(colour: Color) -> Option<u8> {
    use Color::*;
    let normal = [Black, Red, Green, Yellow, Blue, Magenta, Cyan, Gray];
    let bright = [DarkGray, LightRed, LightGreen, LightYellow, LightBlue, LightMagenta, LightCyan, White];
    (0..8).zip(normal).chain((60..68).zip(bright)).find(|&(_, known)| known == colour).map(|(number, _)| number)
}

fn rank(colour: Color) -> u32 {
    match colour {
        Color::Reset => 0,
        Color::Rgb(red, green, blue) => u32::from_be_bytes([1, red, green, blue]),
        Color::Indexed(index) => u32::from_be_bytes([2, 0, 0, index]),
        _ => 1 + u32::from(basic(colour).unwrap_or(0)),
    }
}

// Writing to a `Vec` cannot fail.
impl Pen {
    fn move_to(&mut self, to: Position) {
        let _ = match self.position.replace(to) {
            Some(from) if from == to => Ok(()),
            // A vertical tab feeds a line too, and unlike a newline does not make standard output flush.
            Some(from) if from.y + 1 == to.y => write!(self.bytes, "\x0b\x1b[{}G", to.x + 1),
            Some(from) if from.y == to.y && from.x + 1 == to.x => write!(self.bytes, "\x1b[C"),
            Some(from) if from.y == to.y && from.x < to.x => write!(self.bytes, "\x1b[{}C", to.x - from.x),
            _ => write!(self.bytes, "\x1b[{};{}H", to.y + 1, to.x + 1),
        };
    }

    fn draw(&mut self, cell: &Cell, depth: Depth) {
        let start = self.bytes.len();
        let shows_ink = cell.symbol() != " " || !cell.modifier.is_empty();
        let modifier = if shows_ink { cell.modifier } else { self.modifier & Modifier::BOLD };
        for (attribute, on, off) in ATTRIBUTES {
            if (self.modifier ^ modifier).contains(attribute) {
                let _ = write!(self.bytes, ";{}", if modifier.contains(attribute) { on } else { off });
            }
        }
        self.modifier = modifier;
        if depth != Depth::None && shows_ink && std::mem::replace(&mut self.ink, cell.fg) != cell.fg {
            self.colour(30, cell.fg);
        }
        if depth != Depth::None && std::mem::replace(&mut self.paper, cell.bg) != cell.bg {
            self.colour(40, cell.bg);
        }
        if self.bytes.len() > start {
            self.bytes.splice(start..=start, *b"\x1b[");
            self.bytes.push(b'm');
        }
        self.bytes.extend(cell.symbol().as_bytes());
        if let Some(position) = &mut self.position {
            position.x += cell.symbol().width() as u16;
        }
    }

    fn colour(&mut self, base: u8, colour: Color) {
        let _ = match colour {
            Color::Rgb(red, green, blue) => write!(self.bytes, ";{};2;{red};{green};{blue}", base + 8),
            Color::Indexed(index) => write!(self.bytes, ";{};5;{index}", base + 8),
            _ => write!(self.bytes, ";{}", base + basic(colour).unwrap_or(9)),
        };
    }
}
