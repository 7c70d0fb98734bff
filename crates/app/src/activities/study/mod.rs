//! Studies: the shelf, the two kinds of board, and the ways to open one.

mod analyst;
mod controls;
mod shelf;
mod stones;
#[cfg(test)]
mod tests;
mod tiles;

pub(super) use controls::paste_entry;
use records::{
    Record, Session,
    formats::{Collection, Content, Wishes},
    study::{GAMES, Study},
};
use rules::{Kind, gomoku::Gomoku, tictactoe::TicTacToe, with_game};
pub use shelf::Shelf;
pub(super) use stones::StoneStudy;
use store::Opened;
use tiles::TileStudy;

use super::counting;
use crate::{Activity, Step, Viewing, Visit, files, text::Text};

/// The board for a study, or why there is none.
pub fn board(opened: Opened, visit: &Visit) -> Result<Box<dyn Activity>, String> {
    let board = match opened.study.kind {
        Kind::Gomoku => StoneStudy::<Gomoku>::new(opened, visit).map(|study| Box::new(study) as _),
        Kind::TicTacToe => StoneStudy::<TicTacToe>::new(opened, visit).map(|study| Box::new(study) as _),
        Kind::Twenty48 => TileStudy::new(opened).map(|study| Box::new(study) as _),
        Kind::Snake | Kind::Duel => return Err(visit.text.no_snake_study().into()),
    };
    board.map_err(|refusal| visit.text.refusal(&refusal))
}

/// The study of a game, open after so many of its moves. `source` names the file that it came from.
fn of_game(
    record: &Record,
    moves: usize,
    source: Option<String>,
    visit: &mut Visit,
) -> Result<Box<dyn Activity>, String> {
    let text = visit.text;
    let study = with_game!(record.kind, G => Session::<G>::from_record(record)
        .map(|session| Study::of_game(&session, moves.min(session.moves().len()))));
    let (study, depth) = study.map_err(|refusal| text.refusal(&refusal))?.ok_or(text.no_snake_study())?;
    board(visit.store.start_study(study, depth, source), visit)
}

/// The computer's opinion of an unfinished game is help with it.
pub(super) fn of_viewing(viewing: Viewing, moves: usize, visit: &mut Visit) -> Step {
    if !GAMES.contains(&viewing.record.kind) {
        return Step::refused(visit.text.no_snake_study(), visit);
    }
    counting::with_help(viewing, visit, move |viewing, visit| step(&viewing.record, moves, visit))
}

/// As [`of_viewing`], for a command.
pub fn opening(viewing: Viewing, source: Option<String>, visit: &mut Visit) -> Result<Box<dyn Activity>, String> {
    if !GAMES.contains(&viewing.record.kind) || counting::is_helped(&viewing, visit) {
        return of_game(&viewing.record, usize::MAX, source, visit);
    }
    Ok(counting::opening(viewing, visit, |viewing, visit| step(&viewing.record, usize::MAX, visit)))
}

fn step(record: &Record, moves: usize, visit: &mut Visit) -> Step {
    of_game(record, moves, None, visit).map_or_else(|why| Step::refused(why, visit), Step::Open)
}

fn of_content(content: Content, remarks: String, source: Option<String>, visit: &mut Visit) -> Result<Step, String> {
    let opened = match content {
        Content::Study(study) => board(visit.store.start_study(study, 0, source), visit),
        Content::Record(record) => of_game(&record, usize::MAX, source, visit),
    }?;
    if !remarks.is_empty() {
        visit.tell(remarks);
    }
    Ok(Step::Open(opened))
}

fn of_file(name: &str, bytes: Vec<u8>, visit: &mut Visit) -> Result<Step, String> {
    let (text, path) = (visit.text, files::bare_name(name));
    let game = files::handed_over(path, bytes).and_then(|games| files::game_of(&games, None, text));
    let (content, remarks) = game.map_err(|why| text.bad_file(path, &why))?;
    of_content(content, remarks, Some(path.to_string_lossy().into_owned()), visit)
}

/// The study of a pasted SGF, and the remarks on it.
pub(super) fn read_pasted(sgf: &str, text: Text) -> Result<(Study, String), String> {
    let wishes = Wishes { encoding: Some(encoding_rs::UTF_8), ..Wishes::default() };
    let game = Collection::parse(sgf.into(), "sgf", &wishes).and_then(|games| files::game_of(&games, Some(0), text));
    match game.map_err(|why| text.file_fault(&why))? {
        (Content::Record(_), _) => Err(text.unknown_kind().into()),
        (Content::Study(study), remarks) => Ok((study, remarks)),
    }
}

pub(super) fn of_pasted(sgf: &str, visit: &mut Visit) -> Result<Step, String> {
    let (study, remarks) = read_pasted(sgf, visit.text)?;
    of_content(Content::Study(study), remarks, None, visit)
}
