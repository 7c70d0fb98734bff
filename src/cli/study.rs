//! `gridcade study`.

use std::path::Path;

use app::{Opening, activities::study};
use rules::{Kind, Named, with_game};

use super::{
    Done, Failure, Shell,
    arguments::{Input, NO_INPUT},
    input::{self, Purpose},
};

pub fn run(mut input: Input, shell: &mut Shell) -> Done {
    if input.input == Path::new(NO_INPUT) {
        if input.is_bare() {
            let shelf = study::Shelf::new(shell);
            return shell.show(Opening::OverMenu(Box::new(shelf)));
        }
        input.input = Kind::Gomoku.name().into();
    }
    let (text, mut source) = (shell.text, input::resolve(&input, Purpose::Look, shell)?);
    let board = match source.take_study(text)? {
        Some(tree) => {
            let depth = if input.moves.is_some() { usize::MAX } else { 0 };
            study::board(shell.store.start_study(tree, depth, source.file_name()), shell)
        }
        None => study::opening(with_game!(source.kind, G => source.viewing::<G>(text)?), source.file_name(), shell),
    };
    shell.show(Opening::OverMenu(board.map_err(Failure::Refused)?))
}
