//! A board with its panel: side by side and centred, or under one line of facts where room is short.

use std::time::Instant;

use app::{
    Page,
    board::{Board, Figure},
    page::Part,
};
use ratatui_core::layout::{Rect, Size};

use super::{foot, parts};
use crate::{
    boards::{self, Live},
    canvas::{Canvas, centred},
    event::Target,
    view::View,
    widgets::{Fanfare, Line},
};

const GAP: u16 = 2;
/// A panel's widths: the least, the least that is preferred to a larger board, and the most.
const PLAIN_PANEL: [u16; 3] = [22, 22, 30];
const RICH_PANEL: [u16; 3] = [22, 26, 52];
/// A panel beside a small board may be this tall.
const PANEL_HEIGHT: u16 = 21;

/// False if the cards have found no place.
pub fn draw(
    page: &Page,
    board: &Board,
    view: &mut View,
    fanfare: Option<&Fanfare>,
    canvas: &mut Canvas,
    now: Instant,
) -> bool {
    let (body, rival) = (canvas.body(), page.rival.as_ref().map(|rival| &rival.figure));
    // A race's other board goes into the panel, unless it is too wide for that.
    let smallest_rival = rival.and_then(|rival| boards::sizes(rival, canvas.look).pop());
    let rival_beside = smallest_rival.filter(|size| size.width > PLAIN_PANEL[0]);
    let beside = rival_beside.map_or(0, |size| size.width + GAP.min(body.width.saturating_sub(2 * size.width)));
    let mut sizes = boards::sizes(&board.figure, canvas.look);
    sizes.iter_mut().for_each(|size| size.width += beside);

    let Some((mut area, panel)) = lay_out(page, &sizes, boards::margin(&board.figure), canvas) else {
        return true;
    };
    area.width -= beside;
    if page.steering.is_some() {
        canvas.on_click(area, Target::Swipe);
    }
    boards::draw(&board.figure, &Live { cursor: view.cursor, slide: view.slide.as_ref(), now }, canvas, area);
    if let Some((rival, size)) = rival.zip(rival_beside) {
        let column = Rect { x: area.right() + beside - size.width, width: size.width, ..area };
        boards::draw(rival, &Live::still(now), canvas, centred(column, size));
    }
    let panel = panel.map(|panel| canvas.uncovered(panel));
    let above_cards =
        panel.and_then(|it| draw_panel(page, rival.filter(|_| rival_beside.is_none()), view, canvas, it, now));
    fanfare.inspect(|fanfare| fanfare.draw(canvas, area, above_cards.unwrap_or_default(), now));
    above_cards.is_some()
}

/// Finds a place for the largest of the board's `sizes` that fits, and one for the panel.
fn lay_out(page: &Page, sizes: &[Size], margin: u16, canvas: &mut Canvas) -> Option<(Rect, Option<Rect>)> {
    let is_rich = page.parts.iter().any(|part| matches!(part, Part::Graph(_) | Part::Variations(..) | Part::Prose(_)));
    let (body, [narrowest, preferred, widest]) = (canvas.body(), if is_rich { RICH_PANEL } else { PLAIN_PANEL });
    let fits_beside = |size: &Size, panel| size.height <= body.height && size.width + margin + GAP + panel < body.width;
    let fits_below = |size: &Size| size.height < body.height && size.width <= body.width;
    let (smallest, roomy) = sizes.split_last()?;
    let beside = |panel| roomy.iter().find(|size| fits_beside(size, panel));
    let any = || sizes.iter().find(|size| fits_beside(size, narrowest) || fits_below(size));
    let board = *beside(preferred).or_else(|| beside(narrowest)).or_else(any).unwrap_or(smallest);
    if fits_beside(&board, narrowest) {
        // The margin on the left is had only where the panel can spare it.
        let (gap, spare) = (margin + GAP, body.width - board.width - margin - GAP - 1);
        let left = margin.min(spare - narrowest);
        let columns = (spare - left).min(widest);
        let height = board.height.max(PANEL_HEIGHT).min(body.height);
        let whole = centred(body, Size::new(left + board.width + gap + columns, height));
        let inset = u16::from(whole.y == 0 && !is_rich);
        let panel = Rect::new(whole.right() - columns, whole.y + inset, columns, height.saturating_sub(inset));
        return Some((centred(Rect { x: whole.x + left, width: board.width, ..whole }, board), Some(panel)));
    }
    let whole = canvas.claim(Size::new(board.width, board.height + 1))?;
    let facts = page.parts.iter().filter_map(|part| match part {
        Part::Fact { label, value, .. } => Some(format!("{label} {value}")),
        Part::Side(side) => side.clock.as_ref().map(|clock| format!("{} {clock}", side.who)),
        _ => None,
    });
    canvas.centre(body, whole.y, &facts.collect::<Vec<_>>().join("  "), canvas.look.bold());
    Some((Rect { y: whole.y + 1, height: board.height, ..whole }, None))
}

/// Returns what is above the cards, unless they do not fit. They come before all else, so that none need lie on the board.
fn draw_panel(
    page: &Page,
    rival: Option<&Figure>,
    view: &mut View,
    canvas: &mut Canvas,
    panel: Rect,
    now: Instant,
) -> Option<Rect> {
    let look = canvas.look;
    let mut head = Line::paragraph(&page.title, panel.width, look.accent());
    head.extend(Line::paragraph(&page.subtitle, panel.width, look.dim()));
    head.retain(|line| line.width() > 0);
    let mut cards = foot::cards(page, view, canvas, panel.width);
    let do_cards_fit = cards.len() <= panel.height.into();
    cards.retain(|_| do_cards_fit);

    let mut rest = Rect { height: panel.height - cards.len() as u16, ..panel };
    let fits = |size: &Size| size.width <= rest.width && 2 * size.height <= rest.height;
    if let Some((rival, size)) = rival.and_then(|it| Some((it, boards::sizes(it, look).into_iter().find(fits)?))) {
        rest.height -= size.height;
        let place = centred(Rect { y: rest.bottom() + cards.len() as u16, height: size.height, ..rest }, size);
        boards::draw(rival, &Live::still(now), canvas, place);
    }
    let room = Size::new(rest.width, rest.height.saturating_sub(head.len() as u16));
    let spaced: Vec<Part> = [Part::Gap].into_iter().chain(page.parts.iter().cloned()).collect();
    head.extend(parts::lines(&spaced, canvas, room));
    parts::draw_scrolled(&head, &mut view.scroll, canvas, rest);
    let top = rest.y + (head.len() as u16 + 1).min(rest.height);
    Line::draw_all(&cards, canvas, Rect { y: top, height: cards.len() as u16, ..panel });
    do_cards_fit.then_some(Rect { height: top - panel.y, ..panel })
}
