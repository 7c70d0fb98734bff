//! Everything that a person can do, each written once, and the ways between them.

mod help;
mod menu;
mod pace;
mod preview;
mod task;
mod thinker;

pub(crate) use help::Help;
pub(crate) use menu::Menu;

use crate::{Route, Step, Visit};

/// What cannot be opened has told the person why.
pub(crate) fn follow(route: Route, _visit: &mut Visit) -> Step {
    match route {
        Route::Start(_) => Step::Stay,
        Route::Play(..) => Step::Stay,
        Route::Resume(_) => Step::Stay,
        Route::PlayOn(_) => Step::Stay,
        Route::DailyGame(..) => Step::Stay,
        Route::Friends => Step::Stay,
        Route::Table(_) => Step::Stay,

        Route::Replay(_) => Step::Stay,
        Route::Review(_) => Step::Stay,
        Route::Dailies(_) => Step::Stay,
        Route::Campaign => Step::Stay,
        Route::Puzzles => Step::Stay,
        Route::Lessons => Step::Stay,
        Route::Practice => Step::Stay,

        Route::Studies => Step::Stay,
        Route::Study(..) => Step::Stay,
        Route::History => Step::Stay,
        Route::Statistics => Step::Stay,
        Route::Settings => Step::Stay,
    }
}
