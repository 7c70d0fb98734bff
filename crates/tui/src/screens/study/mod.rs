//! The study board, and the list of studies.

mod analyst;
mod board;
mod columns;
mod drawing;
mod entry;
mod shelf;
mod signs;
mod tiles;

use board::Board;
pub use shelf::Shelf;
use tiles::TileBoard;

use super::{Route, Screen};
use crate::context::Context;
use records::{Session, study::Study};
use rules::{Game, Kind, gomoku::Gomoku, tictactoe::TicTacToe};
use store::Opened;

/// The board for a study, or what to say if there is none.
pub fn screen(opened: Opened, context: &Context) -> Result<Box<dyn Screen>, String> {
    fn boxed(screen: impl Screen + 'static) -> Box<dyn Screen> {
        Box::new(screen)
    }
    let screen = match opened.study.kind {
        Kind::Gomoku => Board::<Gomoku>::new(opened).map(boxed),
        Kind::TicTacToe => Board::<TicTacToe>::new(opened).map(boxed),
        Kind::Twenty48 => TileBoard::new(opened).map(boxed),
        Kind::Snake | Kind::Duel => return Err(context.text.no_snake_study().to_owned()),
    };
    screen.map_err(|refusal| context.text.refusal(&refusal))
}

fn route(opened: Opened, context: &mut Context) -> Route {
    screen(opened, context).map_or_else(
        |why| {
            context.tell(why);
            Route::Stay
        },
        Route::Open,
    )
}

/// Opens a study of `session`, after `moves` moves.
pub fn study_game<G: Game>(session: &Session<G>, moves: usize, context: &mut Context) -> Route {
    let Some((study, depth)) = Study::of_game(session, moves) else {
        context.tell(context.text.no_snake_study());
        return Route::Stay;
    };
    route(context.store.start_study(study, depth, None), context)
}
