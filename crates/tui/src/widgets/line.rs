//! A row of styled text that is laid out before it is known where it goes, or whether it shows.

use ratatui_core::{layout::Rect, style::Style};

use crate::{
    canvas::{Canvas, width, wrapped},
    event::Target,
    look::Look,
};

#[derive(Clone, Default)]
pub struct Line {
    spans: Vec<(u16, String, Style)>,
    /// Each with its first column and its width.
    targets: Vec<(u16, u16, Target)>,
}

impl Line {
    pub fn of(words: impl Into<String>, style: Style) -> Self {
        Self::default().at(0, words, style)
    }

    pub fn paragraph(words: &str, columns: u16, style: Style) -> Vec<Self> {
        wrapped(words, columns).into_iter().map(|line| Self::of(line, style)).collect()
    }

    pub fn heading(title: &str, remark: &str, look: &Look, columns: u16) -> Self {
        let room = columns.saturating_sub(width(title) + 1);
        let remark = if width(remark) < room { remark } else { "" };
        let length = room.saturating_sub(width(remark) + u16::from(!remark.is_empty()));
        let rule = look.glyphs.rule().to_string().repeat(length.into());
        Self::of(title, look.bold()).at(width(title) + 1, rule, look.rule()).ending_at(columns, remark, look.dim())
    }

    pub fn width(&self) -> u16 {
        self.spans.iter().map(|(x, words, _)| x.saturating_add(width(words))).max().unwrap_or(0)
    }

    pub fn at(mut self, x: u16, words: impl Into<String>, style: Style) -> Self {
        self.spans.push((x, words.into(), style));
        self
    }

    pub fn then(self, words: impl Into<String>, style: Style) -> Self {
        let end = self.width();
        self.at(end, words, style)
    }

    /// Adds words that end just before the column `right`.
    pub fn ending_at(self, right: u16, words: impl Into<String>, style: Style) -> Self {
        let words = words.into();
        self.at(right.saturating_sub(width(&words)), words, style)
    }

    pub fn with_target(mut self, x: u16, columns: u16, target: Target) -> Self {
        self.targets.push((x, columns, target));
        self
    }

    /// Makes a button of the words that were added last.
    pub fn leading_to(self, target: Target) -> Self {
        let (x, columns) = self.spans.last().map_or((0, 0), |(x, words, _)| (*x, width(words)));
        self.with_target(x, columns, target)
    }

    /// Adds `other`, to begin at the column `x`.
    pub fn with(mut self, x: u16, other: Self) -> Self {
        self.spans.extend(other.spans.into_iter().map(|(at, words, style)| (at.saturating_add(x), words, style)));
        self.targets.extend(other.targets.into_iter().map(|(at, columns, it)| (at.saturating_add(x), columns, it)));
        self
    }

    pub fn centred(self, columns: u16) -> Self {
        Self::default().with(columns.saturating_sub(self.width()) / 2, self)
    }

    /// Draws as many of `lines` as `area` has rows.
    pub fn draw_all<'a>(lines: impl IntoIterator<Item = &'a Self>, canvas: &mut Canvas, area: Rect) {
        for (row, line) in area.rows().zip(lines) {
            for (x, words, style) in &line.spans {
                canvas.put_cut((row.x.saturating_add(*x), row.y), row.right(), words, *style);
            }
            for (x, width, target) in line.targets.iter().cloned() {
                canvas.on_click(Rect::new(row.x.saturating_add(x), row.y, width, 1).intersection(row), target);
            }
        }
    }
}
