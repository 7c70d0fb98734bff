//! Lays out any page: its body by what it holds, then the status, the keys, and whatever covers them.

mod foot;
mod list;
mod meaning;
mod menu;
mod parts;
mod scan;
mod showcase;
mod stage;

use std::time::Instant;

use app::Page;
pub use foot::Notice;
pub use meaning::{Enter, adjustment, enter, has_calendar, modal, opening};
use ratatui_core::layout::{Rect, Size};

use crate::{
    canvas::{Canvas, centred},
    view::View,
    widgets::{Editor, Fanfare, Line, key_bar},
};

const WIDEST_QUESTION: u16 = 48;
/// In a lower window the tools have no bar of their own.
const LOWEST_WITH_TOOLS: u16 = 22;

/// What a screen shows over a page.
pub struct Foreground<'a> {
    pub editor: Option<&'a Editor>,
    pub notice: Option<&'a Notice>,
    pub fanfare: Option<&'a Fanfare>,
    pub answer: Option<usize>,
    pub is_failing_to_save: bool,
}

pub fn draw(page: &Page, view: &mut View, foreground: &Foreground, canvas: &mut Canvas, now: Instant) {
    let (area, look) = (canvas.area(), canvas.look);
    let tools = if area.height >= LOWEST_WITH_TOOLS { foot::tools(page, canvas) } else { Vec::new() };
    canvas.bars += u16::from(!tools.is_empty());
    let mut status = foot::status(page, foreground.notice, canvas);
    canvas.overhang = (status.len() as u16).saturating_sub(1);
    let mut has_shown_cards = true;
    match (&page.list, &page.board) {
        (Some(list), _) if page.is_menu => menu::draw(page, list, view, canvas, now),
        (Some(list), _) => showcase::draw_list(page, list, view, canvas, now),
        (None, Some(board)) => has_shown_cards = stage::draw(page, board, view, foreground.fanfare, canvas, now),
        (None, None) => has_shown_cards = showcase::draw_text(page, view, canvas),
    }
    if !has_shown_cards {
        status = foot::cards_in_words(page, canvas).into_iter().chain(status).collect();
    }
    if canvas.needed.is_some() {
        canvas.clear();
    }

    let keys_row = area.height.saturating_sub(1);
    match (modal(page), canvas.needed, foreground.editor) {
        // A question can be answered however little of the page fits.
        (Some(question), ..) => {
            canvas.needed = None;
            canvas.targets.clear();
            let card = foot::question_card(question, Some(foreground.answer.unwrap_or(question.selected)));
            let lines = card.lines(look, 0, WIDEST_QUESTION.min(area.width));
            let size = Size::new(lines.first().map_or(0, Line::width), lines.len() as u16);
            Line::draw_all(&lines, canvas, centred(canvas.body(), size).intersection(area));
            key_bar(canvas, foot::question_keys(canvas), 2, keys_row);
        }
        (None, Some(needed), _) => return draw_size_note(canvas, needed),
        (None, None, Some(editor)) => {
            canvas.targets.clear();
            draw_above(canvas, &editor.lines(canvas, area.width.saturating_sub(2)), keys_row, 1);
            key_bar(canvas, editor.hints(canvas), 1, keys_row);
        }
        (None, None, None) => {
            draw_above(canvas, &status, area.height.saturating_sub(canvas.bars), 0);
            if !tools.is_empty() {
                key_bar(canvas, tools, 0, keys_row - 1);
            }
            key_bar(canvas, foot::keys(page, view, canvas), 2, keys_row);
        }
    }
    if foreground.is_failing_to_save {
        canvas.put_right(area.width, 0, &format!(" {} ", canvas.text.not_saving()), look.badge(look.palette.faulted));
    }
}

/// Writes `lines` to end above the row `bottom`, over whatever is there.
fn draw_above(canvas: &mut Canvas, lines: &[Line], bottom: u16, indent: u16) {
    let (area, top) = (canvas.area(), bottom.saturating_sub(lines.len() as u16));
    let rows = Rect { y: top, height: bottom - top, ..area };
    canvas.paint(rows, canvas.look.palette.page);
    Line::draw_all(lines, canvas, Rect { x: indent, width: area.width.saturating_sub(indent), ..rows });
}

fn draw_size_note(canvas: &mut Canvas, needed: Size) {
    let (area, size) = (canvas.area(), format!("{}x{}", needed.width, needed.height));
    let mut lines = Line::paragraph(&canvas.text.too_small(&size), area.width, canvas.look.bold());
    if lines.len() > area.height.into() {
        lines = vec![Line::of(size, canvas.look.bold())];
    }
    let lines: Vec<Line> = lines.into_iter().map(|line| line.centred(area.width)).collect();
    Line::draw_all(&lines, canvas, centred(area, Size::new(area.width, lines.len() as u16)));
}
