//! `gridcade study`.

use std::path::Path;

use super::{
    Done, Failure, Shell,
    arguments::{Input, NO_INPUT},
    input::{self, Purpose},
};
use app::text::{excerpt, printable};
use records::{
    Setup,
    study::{Desk, GAMES, Study, TileDesk},
};
use rules::{Kind, Named, OptionMap, gomoku::Gomoku, tictactoe::TicTacToe, with_game};
use store::Opened;

pub fn run(mut input: Input, shell: &mut Shell) -> Done {
    if input.input == Path::new(NO_INPUT) {
        if input.is_bare() {
            return shell.show(app::Opening::Menu);
        }
        input.input = Kind::Gomoku.name().into();
    }
    let (text, mut source) = (shell.text, input::resolve(&input, Purpose::Look, shell)?);
    let is_played_on = input.moves.is_some();
    let (study, depth) = match source.take_study(text)? {
        Some(study) => (study, if is_played_on { usize::MAX } else { 0 }),
        None => with_game!(source.kind, G => {
            let session = source.game::<G>(text)?;
            let study = Study::of_game(&session, session.moves().len());
            study.ok_or_else(|| Failure::Refused(text.no_snake_study().to_owned()))?
        }),
    };
    let name = source.file_name();
    shell.store.start_study(study, depth, name);
    shell.show(app::Opening::Menu)
}
