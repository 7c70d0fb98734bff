//! A box with a message and buttons: the end of a game, or a question.

use ratatui_core::style::Style;

use super::{KeyHint, Line};
use crate::{event::Target, look::Look};

/// The columns of the outline and the space inside it.
const MARGINS: u16 = 4;

pub struct Card<'a> {
    pub title: &'a str,
    pub paragraphs: &'a [String],
    pub buttons: Vec<KeyHint>,
    pub selected: Option<usize>,
}

impl Card<'_> {
    /// The box, at least `narrowest` and at most `widest` wide.
    pub fn lines(&self, look: &Look, narrowest: u16, widest: u16) -> Vec<Line> {
        let limit = widest.saturating_sub(MARGINS);
        let mut inside = Line::paragraph(self.title, limit, look.accent());
        let paragraphs = self.paragraphs.iter().filter(|words| !words.is_empty());
        inside.extend(paragraphs.flat_map(|words| Line::paragraph(words, limit, look.plain())));
        inside.extend(self.button_rows(look, limit + 2));
        let columns = (inside.iter().map(Line::width).max().unwrap_or(0) + MARGINS).min(widest).max(narrowest).max(2);

        let (ink, glyphs) = (look.plain().fg(look.palette.accent), look.glyphs);
        let row = |[left, middle, right]: [char; 3]| {
            let words = format!("{left}{}{right}", middle.to_string().repeat(usize::from(columns - 2)));
            Line::of(words, ink.bg(look.palette.page)).leading_to(Target::Nothing)
        };
        let (across, down) = (glyphs.rule(), glyphs.junction([true, true, false, false]));
        let [top_left, top_right, bottom_left, bottom_right] = glyphs.corners;
        let inside = inside.into_iter().map(|line| row([down, ' ', down]).with(0, line.centred(columns)));
        [row([top_left, across, top_right])]
            .into_iter()
            .chain(inside)
            .chain([row([bottom_left, across, bottom_right])])
            .collect()
    }

    fn button_rows(&self, look: &Look, limit: u16) -> Vec<Line> {
        let mut rows: Vec<Line> = Vec::new();
        for (index, hint) in self.buttons.iter().enumerate() {
            let style = |usual: Style| if self.selected == Some(index) { look.selected() } else { usual };
            let button = Line::of(format!(" {} ", hint.keys), style(look.accent()))
                .then(format!("{} ", hint.label), style(look.plain()))
                .with_target(0, hint.width() + 2, hint.target.clone());
            let row = rows.pop_if(|row| row.width() + button.width() <= limit).unwrap_or_default();
            let end = row.width();
            rows.push(row.with(end, button));
        }
        rows
    }
}
