//! The games and the puzzle of a day, with its month.

mod calendar;
mod par;

use std::time::Instant;

use calendar::Calendar;
use jiff::civil::Date;
pub use par::ComingPars;
use ratatui_core::layout::{Position, Rect, Size};

use super::{Play, Puzzle, Route, Screen, page};
use crate::{
    canvas::{Canvas, wrapped},
    context::Context,
    event::Input,
    widgets::{Chosen, Item, KeyHint, List, key_line},
};
use coach::{
    daily::{CHALLENGES, GAMES, Pars, today},
    puzzle::{Attempt, Selection},
};
use rules::with_game;
use store::{DayResults, Saved, config::Action};

const SIZE: Size = Size::new(78, 14);
/// Beside a calendar that would leave the notes less, there is none.
const NARROWEST_NOTES: u16 = 30;

pub struct Daily {
    calendar: Calendar,
    list: List,
    results: DayResults,
    pars: ComingPars,
}

/// Puts the lines for a friend on the clipboard of the terminal that the person sits at.
pub fn copy(date: Date, context: &mut Context) {
    let results = context.store.day_results(date);
    match context.text.lines_for_a_friend(&results, Pars::of(date), context.look.is_ascii) {
        Some(lines) => context.copy(&lines.join("\n")),
        None => context.tell(context.text.nothing_to_copy()),
    }
}

impl Daily {
    pub fn new(date: Date) -> Self {
        let (list, results, pars) = Default::default();
        Self { calendar: Calendar::new(date, today()), list, results, pars }
    }

    fn look_up(&mut self, context: &mut Context) {
        self.results = context.store.day_results(self.calendar.date);
        self.calendar.played = context.store.month_of(self.calendar.date);
    }

    fn open(&self, row: usize, context: &mut Context) -> Route {
        let date = self.calendar.date;
        match GAMES.get(row) {
            Some(&kind) => with_game!(kind, G => {
                Saved::<G>::of_the_day(&mut context.store, date).map_or(Route::Stay, Play::route)
            }),
            None => Attempt::of_the_day(date)
                .map_or(Route::Stay, |attempt| Route::open(Puzzle::new(attempt, Selection::Rated))),
        }
    }

    fn item(&self, row: usize, canvas: &Canvas) -> Item {
        let text = canvas.text;
        let Some(&kind) = GAMES.get(row) else {
            return Item::numbered(row, text.puzzle_of_the_day(), text.daily_puzzle_result(self.results.puzzle));
        };
        let result = self.results.of(kind).map(|result| text.entry_result(&result.first_attempt));
        let par = self.pars.known.map(|pars| text.par_of(kind, pars)).unwrap_or_default();
        Item::numbered(
            row,
            text.game(kind),
            text.clauses([result.unwrap_or_else(|| text.not_played().to_owned()), par]),
        )
    }

    fn draw_notes(&self, canvas: &mut Canvas, area: Rect) {
        let (text, look) = (canvas.text, canvas.look);
        let shared = self.pars.known.and_then(|pars| text.lines_for_a_friend(&self.results, pars, look.is_ascii));
        let mut notes: Vec<_> = shared.into_iter().flatten().map(|line| (line, look.plain())).collect();
        notes.extend((!notes.is_empty()).then(|| (String::new(), look.plain())));
        notes.extend([text.daily_rules(), text.about_par()].map(|note| (note.to_owned(), look.dim())));
        let lines =
            notes.iter().flat_map(|(note, style)| wrapped(note, area.width).into_iter().map(|line| (line, *style)));
        for (y, (line, style)) in (area.y..area.bottom()).zip(lines) {
            canvas.put(area.x, y, &line, style);
        }
    }
}

impl Screen for Daily {
    fn enter(&mut self, context: &mut Context, _: Instant) {
        self.look_up(context);
        self.results.games.iter().for_each(|result| context.share(result));
        self.pars.look(self.calendar.date, context);
    }

    fn update(&mut self, input: Input, context: &mut Context, _: Instant) -> Route {
        let is_for_calendar = self.calendar.update(input);
        if self.calendar.date != self.results.date {
            self.pars = ComingPars::default();
            self.look_up(context);
        }
        self.pars.look(self.calendar.date, context);
        match (self.list.update(if is_for_calendar { Input::Tick } else { input }, CHALLENGES), input.action()) {
            (Some(Chosen::Row(row)), _) => return self.open(row, context),
            (Some(Chosen::NoSuchDigit(digit)), _) => context.tell(context.text.no_such_choice(&digit.to_string())),
            (_, Some(Action::Continue)) => copy(self.calendar.date, context),
            (_, Some(Action::Back)) => return Route::Back,
            _ => {}
        }
        Route::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: Instant) {
        let (text, date) = (canvas.text, self.calendar.date);
        let title = text.clauses([text.daily_of(date), text.streak(self.results.streak)]);
        let Some(room) = page(canvas, &title, SIZE) else { return };
        let list = Rect { height: CHALLENGES as u16, ..room };
        let items: Vec<_> = (0..CHALLENGES).map(|row| self.item(row, canvas)).collect();
        (list.y..)
            .zip(&items)
            .enumerate()
            .for_each(|(row, (y, item))| self.list.draw_row(canvas, Rect { y, height: 1, ..list }, row, item));
        let top = list.bottom() + 1;
        let mut notes = Rect::new(room.x + 1, top, room.width - 2, room.bottom().saturating_sub(top));
        if notes.width >= calendar::SIZE.width + NARROWEST_NOTES && notes.height > calendar::SIZE.height {
            self.calendar.draw(canvas, Position::new(room.x, top));
            canvas.put(notes.x, top + calendar::SIZE.height, text.calendar_marks(), canvas.look.dim());
            (notes.x, notes.width) = (notes.x + calendar::SIZE.width + 2, notes.width - calendar::SIZE.width - 2);
        }
        self.draw_notes(canvas, notes);
        let hints = vec![
            KeyHint::several(canvas, &[Action::Up, Action::Down], text.choose()),
            KeyHint::new(canvas, Action::Confirm, text.open()),
            KeyHint::several(canvas, &[Action::Left, Action::Right], text.day()),
            KeyHint::new(canvas, Action::Continue, text.copy_results()),
            KeyHint::new(canvas, Action::Back, text.back()),
        ];
        key_line(canvas, hints);
    }
}
