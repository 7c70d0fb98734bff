//! Lays out a menu: its list on the left, and beside it a pane for what is selected.

use ratatui_core::layout::{Rect, Size};

use crate::canvas::centred;

const GAP: u16 = 2;
const NARROWEST_PANE: u16 = 34;
const LARGEST_PANE: Size = Size::new(70, 36);
const LOWEST_ROOM: u16 = 14;
/// A list takes this width where the pane loses nothing by it.
const ROOMY_LIST: u16 = 46;

/// The places of the list and the pane, or `None` if `room` is too small for both.
pub fn showcase(room: Rect, list: Size) -> Option<(Rect, Rect)> {
    let shared = room.width.checked_sub(GAP + 1).filter(|_| room.height >= LOWEST_ROOM)?;
    let height = LARGEST_PANE.height.max(list.height).min(room.height);
    let pane = shared.checked_sub(list.width).filter(|&pane| pane >= NARROWEST_PANE)?;
    // Boards are about square, and a row is two columns high.
    let pane = pane.min(LARGEST_PANE.width).min((2 * height).max(NARROWEST_PANE));
    let width = (shared - pane).min(ROOMY_LIST).max(list.width);
    let whole = centred(room, Size::new(width + GAP + pane + 1, height));
    let column = Rect { x: whole.x + 1, width, ..whole };
    let list = centred(column, Size::new(width, list.height.min(height)));
    Some((list, Rect { x: column.right() + GAP, width: pane, ..whole }))
}
