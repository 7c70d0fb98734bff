//! The surface that pages are drawn on. Whatever falls outside it is clipped.

use ratatui_core::{
    buffer::Buffer,
    layout::{Rect, Size},
    style::{Color, Modifier, Style},
};
use textwrap::{WordSeparator, core::Word};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use app::{
    config::Bindings,
    text::{Text, cut_to},
};

use crate::{event::Target, look::Look};

/// More marks than any script puts on one letter.
const LONGEST_SYMBOL: usize = 24;
const SHORT_WORD: usize = 4;

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub look: &'a Look,
    pub text: Text,
    pub bindings: &'a Bindings,
    pub targets: Vec<(Rect, Target)>,
    /// The rows at the bottom that show keys.
    pub bars: u16,
    /// The rows of the body that a long status takes.
    pub overhang: u16,
    /// The size that a page asked for and did not get.
    pub needed: Option<Size>,
}

pub fn width(text: &str) -> u16 {
    text.width().try_into().unwrap_or(u16::MAX)
}

/// `size` in the middle of `outer`, or at its corner if it is larger.
pub fn centred(outer: Rect, size: Size) -> Rect {
    let (spare_width, spare_height) =
        (outer.width.saturating_sub(size.width), outer.height.saturating_sub(size.height));
    Rect::new(outer.x + spare_width / 2, outer.y + spare_height / 2, size.width, size.height)
}

pub fn wrapped(text: &str, columns: u16) -> Vec<String> {
    let options = textwrap::Options::new(columns.max(2).into()).word_separator(WordSeparator::Custom(words));
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

/// A Chinese line whose clauses are no wider than this is a list, such as of options.
const WIDEST_ITEM: u16 = 14;

/// Cuts a line wherever Unicode allows a break, since Chinese has no spaces, but a list only after its commas.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    if line.contains('，') && line.split('，').all(|item| width(item) <= WIDEST_ITEM) {
        return Box::new(line.split_inclusive('，').map(Word::from));
    }
    let mut start = 0;
    let breaks = unicode_linebreak::linebreaks(line);
    Box::new(breaks.map(move |(end, _)| Word::from(&line[std::mem::replace(&mut start, end)..end])))
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, look: &'a Look, text: Text, bindings: &'a Bindings) -> Self {
        let mut canvas = Self { buffer, look, text, bindings, targets: Vec::new(), bars: 1, overhang: 0, needed: None };
        canvas.clear();
        canvas
    }

    pub fn clear(&mut self) {
        let mut blank = ratatui_core::buffer::Cell::EMPTY;
        blank.set_bg(self.look.palette.page);
        self.buffer.content.fill(blank);
        self.targets.clear();
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    /// All but the status line and the keys.
    pub fn body(&self) -> Rect {
        Rect { height: self.area().height.saturating_sub(self.bars + 1), ..self.area() }
    }

    /// What a long status leaves of `area`.
    pub fn uncovered(&self, area: Rect) -> Rect {
        Rect { height: area.height.min(self.body().height.saturating_sub(self.overhang + area.y)), ..area }
    }

    /// `size` centred in the body, or `None` and a note of the size needed.
    pub fn claim(&mut self, size: Size) -> Option<Rect> {
        let body = self.body();
        if size.width > body.width || size.height > body.height {
            self.needed = Some(Size::new(size.width, size.height + self.bars + 1));
            return None;
        }
        Some(centred(body, size))
    }

    /// A style without a background keeps the one that is there.
    pub fn glyph(&mut self, x: u16, y: u16, symbol: char, style: Style) {
        let Rect { width, height, .. } = self.area();
        if x >= width || y >= height {
            return;
        }
        let index = usize::from(y) * usize::from(width) + usize::from(x);
        // Half a wide character cannot be shown.
        if x > 0 && is_wide(self.buffer.content[index - 1].symbol()) {
            self.buffer.content[index - 1].set_char(' ');
        }
        let cell = &mut self.buffer.content[index];
        let shows_ink = symbol != ' '
            || style.add_modifier.intersects(Modifier::REVERSED | Modifier::UNDERLINED | Modifier::CROSSED_OUT);
        cell.set_char(symbol);
        cell.fg = if shows_ink { style.fg.unwrap_or(self.look.palette.ink) } else { Color::Reset };
        cell.bg = style.bg.unwrap_or(cell.bg);
        cell.modifier = if shows_ink { style.add_modifier } else { Modifier::empty() };
        // Many terminals show bold black as grey.
        if cell.fg == Color::Black {
            cell.modifier.remove(Modifier::BOLD);
        }
    }

    /// Writes as much of `text` as fits before the column `limit`, and returns the column after it.
    pub fn put_until(&mut self, (mut x, y): (u16, u16), limit: u16, text: &str, style: Style) -> u16 {
        let limit = limit.min(self.area().width);
        let mut letter = None;
        for symbol in text.chars() {
            // Curly quotes are among the glyphs whose width terminals disagree on.
            let symbol = match symbol {
                '“' | '”' if self.look.is_ascii => '"',
                _ if self.look.is_ascii_only && !symbol.is_ascii() => '?',
                _ => symbol,
            };
            let columns = symbol.width().unwrap_or(0) as u16;
            if x.saturating_add(columns) > limit {
                break;
            }
            (1..columns).for_each(|half| self.glyph(x + half, y, ' ', style));
            if columns > 0 {
                self.glyph(x, y, symbol, style);
                letter = Some(x);
            } else if let Some(letter) = letter {
                self.add_mark(letter, y, symbol);
            }
            x += columns;
        }
        x
    }

    /// Puts an accent or a vowel sign on its letter. Terminals disagree on what the joiners of emoji do to a width.
    fn add_mark(&mut self, x: u16, y: u16, mark: char) {
        let Some(cell) = self.buffer.cell_mut((x, y)).filter(|_| !mark.is_control() && mark != '\u{200d}') else {
            return;
        };
        let marked = format!("{}{mark}", cell.symbol());
        if marked.len() <= LONGEST_SYMBOL && marked.width() == cell.symbol().width() {
            cell.set_symbol(&marked);
        }
    }

    /// As [`Self::put_until`], with dots where the text is cut.
    pub fn put_cut(&mut self, at: (u16, u16), limit: u16, text: &str, style: Style) -> u16 {
        if at.0.saturating_add(width(text)) <= limit {
            return self.put_until(at, limit, text, style);
        }
        // Half a word, such as the i1 of i12, may read as another.
        let kept = cut_to(text, limit.saturating_sub(at.0.saturating_add(2)).into());
        let whole_words = kept.rfind(' ').filter(|space| kept.len() - space <= SHORT_WORD).map(|space| &kept[..=space]);
        let end = self.put_until(at, limit, whole_words.unwrap_or(&kept), style);
        self.put_until((end, at.1), limit, "..", style)
    }

    pub fn put(&mut self, x: u16, y: u16, text: &str, style: Style) -> u16 {
        self.put_until((x, y), u16::MAX, text, style)
    }

    pub fn centre(&mut self, across: Rect, y: u16, text: &str, style: Style) {
        self.put_until((across.x + across.width.saturating_sub(width(text)) / 2, y), across.right(), text, style);
    }

    /// Writes `text` to end just before the column `right`, and returns where it starts.
    pub fn put_right(&mut self, right: u16, y: u16, text: &str, style: Style) -> u16 {
        let x = right.saturating_sub(width(text));
        self.put_until((x, y), right, text, style);
        x
    }

    pub fn fill(&mut self, area: Rect, symbol: char, style: Style) {
        area.intersection(self.area()).positions().for_each(|at| self.glyph(at.x, at.y, symbol, style));
    }

    pub fn paint(&mut self, area: Rect, colour: Color) {
        self.fill(area, ' ', Style::new().bg(colour));
    }

    pub fn on_click(&mut self, area: Rect, target: Target) {
        self.targets.push((area, target));
    }

    /// Rules `area` into cells, with a line every `pitch` columns and rows, and around the edge.
    pub fn lattice(&mut self, area: Rect, pitch: Size, style: Style) {
        for at in area.intersection(self.area()).positions() {
            let (x, y) = (at.x - area.x, at.y - area.y);
            let (on_column, on_row) = (x % pitch.width.max(1) == 0, y % pitch.height.max(1) == 0);
            let arms =
                [on_column && y > 0, on_column && y + 1 < area.height, on_row && x > 0, on_row && x + 1 < area.width];
            if on_column || on_row {
                self.glyph(at.x, at.y, self.look.glyphs.junction(arms), style);
            }
        }
    }

    pub fn outline(&mut self, area: Rect, style: Style) {
        self.lattice(area, Size::new(area.width.saturating_sub(1), area.height.saturating_sub(1)), style);
    }
}

fn is_wide(symbol: &str) -> bool {
    // No wide character comes before U+1100, or among the lines and blocks that boards are made of.
    symbol.len() > 2 && !('─'..='▟').contains(&symbol.chars().next().unwrap_or(' ')) && symbol.width() > 1
}
