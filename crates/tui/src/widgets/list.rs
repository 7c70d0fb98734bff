//! A list to choose from, by arrows, digits or the mouse.

use ratatui_core::layout::Rect;

use crate::{
    canvas::{Canvas, width},
    event::Input,
};
use rules::Direction;
use store::config::Key;

const PAGE: usize = 10;

#[derive(Default)]
pub struct Item {
    pub shortcut: String,
    pub label: String,
    pub value: String,
    /// Whether left and right change the value.
    pub is_adjustable: bool,
}

impl Item {
    /// The item at `index`, with the digit that chooses it, if there is one.
    pub fn numbered(index: usize, label: &str, value: String) -> Self {
        let shortcut = if index < 9 { (index + 1).to_string() } else { String::new() };
        Self { shortcut, label: label.to_owned(), value, is_adjustable: false }
    }

    pub fn adjustable(self) -> Self {
        Self { is_adjustable: true, ..self }
    }

    /// Without its value, if a row of `columns` would have to cut that.
    pub fn fitted(self, columns: u16) -> Self {
        let needed = (width(&self.shortcut) + width(&self.label) + 6).max(columns / 3) + width(&self.value);
        if needed <= columns { self } else { Self { value: String::new(), ..self } }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chosen {
    Row(usize),
    Adjusted(usize, Direction),
    NoSuchDigit(usize),
}

#[derive(Default)]
pub struct List {
    pub selected: usize,
}

/// The value after or before `current`, round and round.
pub fn stepped<T: Clone + PartialEq>(values: &[T], current: &T, direction: Direction) -> T {
    let at = values.iter().position(|value| value == current).unwrap_or(0);
    let by = if direction == Direction::Left { values.len().saturating_sub(1) } else { 1 };
    values.get((at + by) % values.len().max(1)).unwrap_or(current).clone()
}

impl List {
    pub fn update(&mut self, input: Input, count: usize) -> Option<Chosen> {
        let last = count.checked_sub(1)?;
        self.selected = self.selected.min(last);
        let chosen = match (input, input.key().and_then(Key::digit), input.direction()) {
            (Input::Item(index), ..) => Chosen::Row(index.min(last)),
            (Input::Adjust(index, direction), ..) => Chosen::Adjusted(index.min(last), direction),
            (.., Some(direction @ (Direction::Left | Direction::Right))) => Chosen::Adjusted(self.selected, direction),
            (_, Some(digit), None) if (1..=count).contains(&digit) => Chosen::Row(digit - 1),
            (_, Some(digit), None) => Chosen::NoSuchDigit(digit),
            _ if input.confirms() => Chosen::Row(self.selected),
            _ => {
                self.scroll(input, last);
                return None;
            }
        };
        if let Chosen::Row(index) | Chosen::Adjusted(index, _) = chosen {
            self.selected = index;
        }
        Some(chosen)
    }

    fn scroll(&mut self, input: Input, last: usize) {
        self.selected = match (input, input.direction(), input.key()) {
            (_, Some(Direction::Up), _) => self.selected.checked_sub(1).unwrap_or(last),
            (_, Some(Direction::Down), _) | (.., Some(Key::Tab)) => (self.selected + 1) % (last + 1),
            (Input::Wheel(Direction::Up), ..) => self.selected.saturating_sub(1),
            (Input::Wheel(_), ..) => (self.selected + 1).min(last),
            (.., Some(Key::PageUp)) => self.selected.saturating_sub(PAGE),
            (.., Some(Key::PageDown)) => (self.selected + PAGE).min(last),
            (.., Some(Key::Home)) => 0,
            (.., Some(Key::End)) => last,
            _ => self.selected,
        };
    }

    /// Draws the page that holds the selection, asking only for the items on it.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, count: usize, item: impl Fn(usize) -> Item) {
        let rows = usize::from(area.height.max(1));
        let first = (self.selected / rows * rows).min(count.saturating_sub(rows));
        for (y, index) in (area.y..area.bottom()).zip(first..count) {
            self.draw_row(canvas, Rect { y, height: 1, ..area }, index, &item(index));
        }
        if count > rows {
            let place = format!("{}/{count}", self.selected + 1);
            canvas.put_right(area.right(), area.bottom(), &place, canvas.look.dim());
        }
    }

    pub fn draw_row(&self, canvas: &mut Canvas, row: Rect, index: usize, item: &Item) {
        let look = canvas.look;
        let is_selected = index == self.selected;
        let style = |usual| if is_selected { look.selected() } else { usual };
        canvas.fill(row, ' ', style(look.plain()));
        canvas.on_click(row, Input::Item(index));
        if is_selected {
            canvas.glyph(row.x, row.y, look.glyphs.pointer, look.selected());
        }
        let mut left = row.x + 2;
        if !item.shortcut.is_empty() {
            left = canvas.put(left, row.y, &item.shortcut, style(look.accent())) + 2;
        }
        let [less, more] = look.glyphs.steppers;
        let value = if item.is_adjustable { format!("{less} {} {more}", item.value) } else { item.value.clone() };
        let value_style = style(if item.is_adjustable { look.plain() } else { look.dim() });
        let start = row.right().saturating_sub(1 + width(&value)).max(row.x + row.width / 3);
        let end = canvas.put_cut((start, row.y), row.right(), &value, value_style);
        canvas.put_cut((left, row.y), start.saturating_sub(1), &item.label, style(look.plain()));
        if item.is_adjustable {
            canvas.on_click(Rect::new(start.saturating_sub(1), row.y, 3, 1), Input::Adjust(index, Direction::Left));
            canvas.on_click(Rect::new(end.saturating_sub(2), row.y, 3, 1), Input::Adjust(index, Direction::Right));
        }
    }
}
