//! The ratings, and statistics for each game and set of options.

use std::time::Instant;

use ratatui_core::layout::{Rect, Size};

use super::{Route, Screen, page};
use crate::{
    canvas::{Canvas, wrapped},
    context::Context,
    event::Input,
    widgets::{Chart, Item, KeyHint, List, heading, key_line},
};
use app::text::{Text, padded, rounded};
use coach::rating::{Career, Change};
use store::{
    Group,
    config::{Action, Key},
};

/// The rows under the list: a heading, the best tiles and the chart.
const DETAIL_HEIGHT: u16 = 11;
const SCALE_WIDTH: usize = 5;

#[derive(Default)]
pub struct Statistics {
    list: List,
    groups: Vec<Group>,
    /// They head the list.
    ratings: Vec<RatingRow>,
}

struct RatingRow {
    name: &'static str,
    latest: Change,
    values: Vec<f64>,
}

impl RatingRow {
    fn of<K: PartialEq>(name: &'static str, career: &Career<K>) -> Option<Self> {
        Some(Self { name, latest: career.latest()?, values: career.values() })
    }

    fn draw_detail(&self, canvas: &mut Canvas, area: Rect) {
        let hundreds = || self.values.iter().map(|value| (value / 100.0).floor() * 100.0);
        let range = (hundreds().fold(f64::MAX, f64::min) - 100.0, hundreds().fold(f64::MIN, f64::max) + 100.0);
        let scale: fn(f64, f64) -> String = |_, value| rounded(value);
        let chart = Chart { values: self.values.clone(), range: Some(range), scale: Some(scale), ..Chart::default() };
        draw_trend(self.name, canvas.text.rating_trend(), &chart, canvas, area);
    }
}

fn item(group: &Group, text: Text) -> Item {
    let figures = text.group_figures(group).into_iter().map(|(label, figure)| match group.best {
        Some(_) => format!("{label} {figure}"),
        None => figure,
    });
    let figures: Vec<String> =
        [format!("{} {}", text.games(), group.results.len())].into_iter().chain(figures).collect();
    let label = format!("{} {}", padded(text.game(group.kind), 11), text.group(group));
    Item { label, value: figures.join("  "), ..Item::default() }
}

fn draw_detail(group: &Group, canvas: &mut Canvas, area: Rect) {
    let text = canvas.text;
    let caption = match group.best {
        Some(_) if !group.milestones.is_empty() => text.labelled(text.best_tiles(), &text.milestones(group)),
        Some(_) => text.trend_of_scores().to_owned(),
        None => text.trend_of_results().to_owned(),
    };
    let chart =
        Chart { values: group.results.clone(), range: group.best.is_none().then_some((0.0, 1.0)), ..Chart::default() };
    draw_trend(&text.clauses([text.game(group.kind), &text.group(group)]), &caption, &chart, canvas, area);
}

fn draw_trend(subject: &str, caption: &str, chart: &Chart, canvas: &mut Canvas, area: Rect) {
    let (text, look) = (canvas.text, canvas.look);
    let mut room = heading(canvas, area, &text.labelled(text.trend(), subject));
    (room.x, room.width) = (room.x + 1, room.width - 2);
    let lines = wrapped(caption, room.width);
    room.height = room.height.saturating_sub(lines.len().min(2) as u16);
    for (y, line) in (room.bottom()..area.bottom()).zip(&lines) {
        canvas.put(room.x, y, line, look.plain());
    }
    // A few games get a narrow bar each, not a slab.
    let wanted = chart.values.len().saturating_mul(3) + chart.scale.map_or(0, |_| SCALE_WIDTH);
    chart.draw(canvas, Rect { width: room.width.min(wanted.try_into().unwrap_or(u16::MAX)), ..room });
}

impl Screen for Statistics {
    fn enter(&mut self, context: &mut Context, _: Instant) {
        let (text, store) = (context.text, &mut context.store);
        let games = RatingRow::of(text.gomoku_rating(), &store.gomoku_career());
        let puzzles = RatingRow::of(text.puzzle_rating(), &store.puzzle_standing().career);
        (self.ratings, self.groups) = (games.into_iter().chain(puzzles).collect(), store.statistics());
    }

    fn update(&mut self, input: Input, _: &mut Context, _: Instant) -> Route {
        if input.key().and_then(Key::digit).is_none() {
            self.list.update(input, self.ratings.len() + self.groups.len());
        }
        if input.action() == Some(Action::Back) { Route::Back } else { Route::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, _: Instant) {
        let (text, count) = (canvas.text, self.ratings.len() + self.groups.len());
        let rows = count.clamp(1, 24) as u16;
        let Some(room) = page(canvas, text.statistics(), Size::new(100, rows + 1 + DETAIL_HEIGHT)) else { return };
        let list = Rect { height: room.height.saturating_sub(DETAIL_HEIGHT + 1).clamp(rows.min(3), rows), ..room };
        self.list.draw(canvas, list, count, |index| match self.ratings.get(index) {
            Some(row) => Item { label: row.name.to_owned(), value: text.rating_in_full(row.latest), ..Item::default() },
            None => item(&self.groups[index - self.ratings.len()], text),
        });
        let detail = Rect { y: list.bottom() + 1, height: room.height.saturating_sub(list.height + 1), ..room };
        let selected = self.list.selected;
        match (self.ratings.get(selected), self.groups.get(selected.saturating_sub(self.ratings.len()))) {
            (None, None) => canvas.centre(room, room.y + 1, text.no_statistics(), canvas.look.dim()),
            _ if detail.height <= 4 => {}
            (Some(row), _) => row.draw_detail(canvas, detail),
            (None, Some(group)) => draw_detail(group, canvas, detail),
        }
        let choose = KeyHint::several(canvas, &[Action::Up, Action::Down], text.choose());
        key_line(canvas, vec![choose, KeyHint::new(canvas, Action::Back, text.back())]);
    }
}
