//! A graph of many values in few columns.

use std::ops::Range;

use ratatui_core::layout::Rect;

use crate::{
    canvas::{Canvas, width},
    event::Input,
};
use app::text::resample;

#[derive(Default)]
pub struct Chart {
    /// One that is not known yet is NaN.
    pub values: Vec<f64>,
    /// The ends of the scale, where they are fixed.
    pub range: Option<(f64, f64)>,
    /// Words a height, given as a share of the whole and as a value.
    pub scale: Option<fn(f64, f64) -> String>,
    /// The value being looked at. A chart that has one can be clicked.
    pub current: Option<usize>,
    pub flagged: Vec<usize>,
}

impl Chart {
    /// The values that a column stands for.
    fn share(&self, column: u16, columns: u16) -> Range<usize> {
        let bound = |column: u16| usize::from(column) * self.values.len() / usize::from(columns);
        bound(column)..bound(column + 1).max(bound(column) + 1)
    }

    /// Labels the top and the bottom, and the middle where a row lies there. Returns the columns taken.
    fn draw_scale(&self, canvas: &mut Canvas, area: Rect, (low, high): (f64, f64)) -> u16 {
        let Some(words) = self.scale.filter(|_| area.height > 1) else { return 0 };
        let (label, last) = (|share: f64| words(share, low + share * (high - low)), area.height - 1);
        let right = area.x + width(&label(1.0));
        let middle = last.is_multiple_of(2).then_some((last / 2, 0.5));
        for (row, share) in [(0, 1.0), (last, 0.0)].into_iter().chain(middle) {
            canvas.put_right(right, area.y + row, &label(share), canvas.look.dim());
        }
        right + 1 - area.x
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let look = canvas.look;
        let highest = self.values.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
        let (low, high) = self.range.unwrap_or((0.0, highest));
        let rows = area.height.saturating_sub(self.current.is_some().into());
        let margin = self.draw_scale(canvas, Rect { height: rows, ..area }, (low, high)).min(area.width);
        let area = Rect { x: area.x + margin, width: area.width - margin, ..area };
        let heights = resample(&self.values, area.width.into());
        for column in (0..area.width).filter(|_| !heights.is_empty()) {
            let (x, share) = (area.x + column, self.share(column, area.width));
            let height = heights[usize::from(column) * heights.len() / usize::from(area.width)];
            let flagged = self.flagged.iter().copied().find(|index| share.contains(index));
            let is_current = self.current.is_some_and(|current| share.contains(&current));
            let style = match (is_current, flagged) {
                (_, Some(_)) => look.plain().fg(look.palette.bad),
                (true, None) => look.plain().fg(look.palette.accent),
                (false, None) => look.dim(),
            };
            let eighths = ((height - low) / (high - low) * f64::from(8 * rows)).round().max(1.0) as u16;
            for row in (0..rows).filter(|_| !height.is_nan()) {
                let bar = look.glyphs.bars[usize::from(eighths.saturating_sub(8 * row).min(8))];
                canvas.glyph(x, area.y + rows - 1 - row, bar, style);
            }
            if self.current.is_some() {
                let mark = if is_current { '^' } else { flagged.map_or(' ', |_| '!') };
                canvas.glyph(x, area.y + rows, mark, style);
                canvas.on_click(Rect { x, width: 1, ..area }, Input::Item(flagged.unwrap_or(share.start)));
            }
        }
    }
}
