//! Everything that a person can do, each written once, and the ways between them.

pub mod counting;
pub mod export;
mod form;
mod help;
mod history;
mod leaderboards;
mod lobby;
mod menu;
mod pace;
pub mod play;
mod preview;
mod settings;
pub mod statistics;
pub mod study;
mod task;
mod thinker;

pub(crate) use help::Help;
pub(crate) use menu::Menu;

use crate::{Route, Step, Visit};

/// What cannot be opened has told the person why.
pub(crate) fn follow(route: Route, visit: &mut Visit) -> Step {
    match route {
        Route::Start(kind) => Step::open(form::Form::alone(kind, visit)),
        Route::Play(kind, wishes) => play::step(play::wished(kind, &wishes, visit), Step::Open, visit),
        Route::Resume(entry) => play::resumed(&entry, visit).map_or(Step::Stay, Step::Open),
        Route::PlayOn(record) => play::step(play::going_on_from(&record, visit), Step::OverMenu, visit),
        Route::DailyGame(kind, date) => play::step(play::of_the_day(kind, date, visit), Step::Open, visit),
        Route::Friends => lobby::or_form(visit),
        Route::Table(place) => Step::Open(play::at_table(place, None)),

        Route::Replay(_) => Step::Stay,
        Route::Review(_) => Step::Stay,
        Route::Dailies(_) => Step::Stay,
        Route::Campaign => Step::Stay,
        Route::Puzzles => Step::Stay,
        Route::Lessons => Step::Stay,
        Route::Practice => Step::Stay,

        Route::Studies => Step::open(study::Shelf::new(visit)),
        Route::Study(viewing, moves) => study::of_viewing(viewing, moves, visit),
        Route::History => Step::open(history::History::default()),
        Route::Statistics => Step::open(statistics::Statistics::read(None, visit)),
        Route::Settings => Step::open(settings::Settings::default()),
    }
}

/// The value that follows `current`, where the first follows the last.
fn after<T: Clone + PartialEq>(values: &[T], current: &T) -> Option<T> {
    values.iter().skip_while(|&value| value != current).nth(1).or(values.first()).cloned()
}
