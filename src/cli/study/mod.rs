//! `gridcade study`, and its plain mode.

mod stones;
mod tiles;

use std::path::Path;

use super::{
    Done, Failure, Shell,
    arguments::{Input, NO_INPUT},
    input::{self, Purpose},
    plain, play,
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
        if input.is_bare() && shell.has_screen() {
            return play::on_screen(shell, |context| Ok(tui::studies(context)));
        }
        if input.is_bare() {
            return choose(shell)?.map_or(Ok(()), |opened| in_lines(opened, shell));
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
    if !shell.has_screen() {
        let opened = shell.store.start_study(study, depth, name);
        return in_lines(opened, shell);
    }
    play::on_screen(shell, |context| {
        let opened = context.store.start_study(study, depth, name);
        tui::study(opened, context).map_err(Failure::Refused)
    })
}

/// Lists the saved studies, and asks for one or for a new one.
fn choose(shell: &mut Shell) -> Done<Option<Opened>> {
    let (text, saved) = (shell.text, shell.store.studies());
    let listed = (1..).zip(&saved).map(|(number, entry): (usize, _)| {
        format!("{number}. {}", text.labelled(text.game(entry.kind), &printable(&entry.title)))
    });
    shell.say_all(listed)?;
    loop {
        shell.say(text.plain_study_menu(&text.list(GAMES.map(Named::name))))?;
        let Some(line) = plain::ask(shell)? else { return Ok(None) };
        if let Some(kind) = Kind::named(&line).filter(|kind| GAMES.contains(kind)) {
            let setup = Setup::new(kind, &OptionMap::new(), &shell.config.defaults(kind), 0)?;
            return Ok(Some(shell.store.start_study(Study::empty(kind, &setup), 0, None)));
        }
        let entry = line.parse::<usize>().ok().and_then(|number| saved.get(number.checked_sub(1)?));
        match entry.map(|entry| shell.store.load_study(entry.id)) {
            Some(Some(opened)) => return Ok(Some(opened)),
            Some(None) => shell.say(text.damaged_study())?,
            None => shell.say(text.no_such_choice(&format!("\"{}\"", excerpt(&line))))?,
        }
    }
}

fn in_lines(Opened { study, node, keeper }: Opened, shell: &mut Shell) -> Done {
    match study.kind {
        Kind::Gomoku => stones::run(Desk::<Gomoku>::new(study, node)?, &keeper, shell),
        Kind::TicTacToe => stones::run(Desk::<TicTacToe>::new(study, node)?, &keeper, shell),
        _ => tiles::run(TileDesk::new(study)?, &keeper, shell),
    }
}
