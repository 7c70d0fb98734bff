//! Headings, the status line, and the notes that may cover any screen.

use ratatui_core::{
    layout::{Rect, Size},
    style::Style,
};

use crate::{
    canvas::{Canvas, centred, wrapped},
    context::Context,
};

/// A title and a rule on the first two rows of `area`. Returns the rest.
pub fn heading(canvas: &mut Canvas, area: Rect, title: &str) -> Rect {
    canvas.put_until((area.x + 1, area.y), area.right(), title, canvas.look.accent());
    let rule = canvas.look.glyphs.junction([false, false, true, true]);
    canvas.fill(Rect { y: area.y + 1, height: 1, ..area }, rule, canvas.look.dim());
    Rect { y: area.y + 2, height: area.height.saturating_sub(2), ..area }
}

/// Writes as many lines of `words` as `room` has.
pub fn paragraph(canvas: &mut Canvas, room: Rect, words: &str, style: Style) {
    for (y, line) in (room.y..room.bottom()).zip(wrapped(words, room.width.saturating_sub(1))) {
        canvas.put_until((room.x + 1, y), room.right(), &line, style);
    }
}

/// Writes on the line above the keys. What does not fit there takes the lines above it.
pub fn status(canvas: &mut Canvas, message: &str, style: Style) {
    let area = canvas.area();
    let lines = wrapped(message, area.width);
    let top = usize::from(area.height.saturating_sub(1)).saturating_sub(lines.len()) as u16;
    for (y, line) in (top..area.height.saturating_sub(1)).zip(&lines) {
        canvas.paint(Rect { y, height: 1, ..area }, canvas.look.palette.page);
        canvas.centre(area, y, line, style);
    }
}

pub fn notices(canvas: &mut Canvas, context: &Context) {
    if let Some(notice) = &context.notice {
        status(canvas, notice, canvas.look.accent());
    }
    if context.is_failing_to_save() {
        let badge = canvas.look.badge(canvas.look.palette.faulted);
        canvas.put_right(canvas.area().width, 0, &format!(" {} ", canvas.text.not_saving()), badge);
    }
}

pub fn size_note(canvas: &mut Canvas, needed: Size) {
    canvas.clear();
    let area = canvas.area();
    let size = format!("{}x{}", needed.width, needed.height);
    let mut lines = wrapped(&canvas.text.too_small(&size), area.width);
    if lines.len() > area.height.into() {
        lines = vec![size];
    }
    let top = centred(area, Size::new(0, lines.len() as u16)).y;
    (top..).zip(&lines).for_each(|(y, line)| canvas.centre(area, y, line, canvas.look.bold()));
}
