//! A text with a QR code. What comes before the code has the whole width, and what comes after stands beside it.

use app::{
    Page,
    page::{Part, Qr},
};
use ratatui_core::{
    layout::{Rect, Size},
    style::Color,
};

use super::parts;
use crate::{
    canvas::{Canvas, centred},
    pixels::Pixels,
    widgets::Line,
};
use app::environment::Depth;

const GAP: u16 = 2;
const NARROWEST_BESIDE: u16 = 24;
/// The standard's. Scanners do with less, where the window has no room for it.
const WIDEST_MARGIN: u16 = 4;

/// False if the page has no code, or it cannot be drawn in `room`. The rest of the page then says it all.
pub fn draw(page: &Page, canvas: &mut Canvas, room: Rect) -> bool {
    let is_code =
        |(place, part): (usize, &Part)| if let Part::Qr(qr) = part { Some((place, qr.clone())) } else { None };
    let Some((place, qr)) = page.parts.iter().enumerate().find_map(is_code).filter(|_| !canvas.look.is_ascii) else {
        return false;
    };
    let above = parts::lines(&page.parts[..place], canvas, room.as_size());
    let rows_above = above.len() as u16;
    let size = |margin: u16| Size::new(qr.side + 2 * margin, (qr.side + 2 * margin).div_ceil(2));
    let fits =
        |size: Size| size.height + rows_above <= room.height && size.width + GAP + NARROWEST_BESIDE <= room.width;
    let Some(margin) = (1..=WIDEST_MARGIN).rev().find(|&margin| fits(size(margin))) else { return false };

    let (size, look) = (size(margin), canvas.look);
    let whole = centred(room, Size::new(room.width, (rows_above + 1 + size.height).min(room.height)));
    let code = Rect { y: whole.bottom() - size.height, width: size.width, height: size.height, ..whole };
    let beside = Rect { x: code.right() + GAP, width: whole.width - code.width - GAP, ..code };
    let mut lines = vec![Line::default(), Line::of(&page.title, look.accent())];
    lines.extend(Line::paragraph(&page.subtitle, beside.width, look.dim()));
    lines.push(Line::default());
    lines.extend(Line::paragraph(canvas.text.scan_it(), beside.width, look.plain()));
    let rows = beside.height.saturating_sub(lines.len() as u16);
    lines.extend(parts::lines(&page.parts[place + 1..], canvas, Size::new(beside.width, rows)));
    Line::draw_all(&above, canvas, whole);
    Line::draw_all(&lines, canvas, beside);
    stamp(&qr, margin, canvas, code);
    true
}

/// Black on white, whatever the theme. Without colours the light squares are drawn, as suits a dark terminal.
fn stamp(qr: &Qr, margin: u16, canvas: &mut Canvas, area: Rect) {
    let (dark, light) = match canvas.look.depth {
        Depth::None => (None, Color::Reset),
        Depth::Sixteen => (Some(Color::Black), Color::White),
        Depth::Indexed | Depth::True => (Some(Color::Indexed(16)), Color::Indexed(231)),
    };
    let mut pixels = Pixels::covering(area.as_size());
    pixels.fill(Rect::new(0, 0, area.width, 2 * area.height), light);
    qr.dark().for_each(|(x, y)| pixels.set(x + margin, y + margin, dark));
    pixels.stamp(canvas, area.as_position());
}
