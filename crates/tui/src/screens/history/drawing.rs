//! The History's page: the filter, the list, and all about the selected game.

use std::time::Instant;

use jiff::{SignedDuration, Timestamp, tz::TimeZone};
use ratatui_core::layout::{Rect, Size};

use super::{DELETE_KEY, FILTER_KEY, History, TITLE_KEY, Writing};
use crate::{
    canvas::{Canvas, wrapped},
    event::{Input, Press},
    screens::page,
    widgets::{Item, KeyHint, heading, key_line, showcase},
};
use app::text::{Text, padded, printable};
use store::{Listed, config::Action};

/// A newer game shows its time of day, and an older one its year.
const RECENT: SignedDuration = SignedDuration::from_hours(180 * 24);
/// Below the list: its count, and two lines about the selected game.
const FOOT: u16 = 3;
const WIDTH_BESIDE_BOARD: u16 = 74;

pub fn draw(history: &History, canvas: &mut Canvas, now: Instant) {
    let (text, count) = (canvas.text, history.shown.len());
    let wanted = Size::new(100, history.games.len().clamp(12, 60) as u16 + FOOT);
    let columns = showcase(canvas.body(), Size::new(WIDTH_BESIDE_BOARD, wanted.height + 2));
    let room = match columns.filter(|_| !history.games.is_empty()) {
        Some((list, pane)) => {
            history.board.iter().for_each(|(_, board)| board.draw(canvas, pane, &[], now));
            Some(heading(canvas, list, text.history()))
        }
        None => page(canvas, text.history(), wanted),
    };
    let Some(room) = room else { return };
    if !history.games.is_empty() {
        draw_filter(history, canvas, Rect { y: room.y - 2, height: 1, ..room });
    }
    let mut hints = Vec::new();
    if let Some(selected) = history.selected() {
        let (list, zone) = (Rect { height: room.height - FOOT, ..room }, TimeZone::system());
        history.list.draw(canvas, list, count, |index| item(&history.games[history.shown[index]], &zone, text));
        for (y, line) in (list.bottom() + 1..room.bottom()).zip(wrapped(&about(selected, text), room.width - 2)) {
            canvas.put(room.x + 1, y, &line, canvas.look.dim());
        }
        hints = vec![
            KeyHint::new(canvas, Action::Confirm, text.replay()),
            KeyHint::new(canvas, Action::Review, text.review()),
            KeyHint::new(canvas, Action::Continue, text.continue_game()),
            KeyHint::new(canvas, Action::Export, text.export()),
            KeyHint::fixed(TITLE_KEY, text.title_label()),
            KeyHint::fixed(DELETE_KEY, text.delete_label()),
        ];
    } else {
        let why = if history.games.is_empty() { text.no_history() } else { text.no_game_matches() };
        canvas.centre(room, room.y + 1, why, canvas.look.dim());
    }
    hints.push(KeyHint::new(canvas, Action::Back, text.back()));
    match (&history.typing, history.writing) {
        (None, _) => key_line(canvas, hints),
        (Some(line), Writing::Filter) => line.draw(canvas, text.filter_label()),
        (Some(line), Writing::Title(_)) => line.draw(canvas, text.title_label()),
    }
}

/// On the line of the page's title: the kind of game, which left and right change, and the words.
fn draw_filter(history: &History, canvas: &mut Canvas, row: Rect) {
    let (text, look) = (canvas.text, canvas.look);
    let mut x = row.x + 13;
    let mut button = |label: &str, style, press: Press| {
        let end = canvas.put_cut((x, row.y), row.right(), label, style);
        canvas.on_click(Rect { x, width: end.saturating_sub(x), ..row }, Input::Press(press));
        x = end;
    };
    let [less, more] = look.glyphs.steppers;
    let kind = history.kind.map_or(text.all_games(), |kind| text.game(kind));
    button(&format!(" {less} "), look.accent(), Action::Left.into());
    button(&padded(kind, 11), look.plain(), Action::Right.into());
    button(&format!(" {more}   "), look.accent(), Action::Right.into());
    let filter = Press { key: Some(FILTER_KEY), action: None };
    button(&format!("{FILTER_KEY} "), look.accent(), filter);
    match history.words() {
        "" => button(text.filter_label(), look.dim(), filter),
        words => button(&text.labelled(text.filter_label(), &printable(words)), look.bold(), filter),
    }
}

fn item(listed: &Listed, zone: &TimeZone, text: Text) -> Item {
    let label = listed.entry().map_or_else(String::new, |entry| {
        let is_recent = Timestamp::now().duration_since(entry.updated).abs() < RECENT;
        let when = zone.to_datetime(entry.updated).strftime(if is_recent { "%m-%d %H:%M" } else { "%Y-%m-%d " });
        format!("{when}  {} {}", padded(text.game(entry.kind), 11), text.entry_name(entry))
    });
    Item { label, value: text.listed_result(listed), ..Item::default() }
}

fn about(listed: &Listed, text: Text) -> String {
    let facts = listed.entry().map(|entry| text.clauses([text.entry_name(entry), text.entry_background(entry)]));
    format!("#{}  {}", listed.id().0, facts.unwrap_or_default())
}
