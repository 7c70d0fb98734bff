//! The study of a 2048 board, as printed lines and typed commands.

use crate::cli::{Done, Shell, hint::explanation, plain, printed::Printed};
use app::{pool::Jobs, text::Text};
use coach::analysis;
use players::{Budget, Coached, Player, Stop};
use records::{
    Refusal,
    study::{NodeId, TileChange, TileDesk},
};
use rules::{Game, Illegal, Kind, Level, Point, twenty48::Twenty48};
use store::{Keeper, Saved};

pub fn run(mut desk: TileDesk, keeper: &Keeper, shell: &mut Shell) -> Done {
    let text = shell.text;
    shell.say_all(text.plain_tiles_help().lines())?;
    shell.say_all(tile_picture(&desk, &shell.jobs, text))?;
    while let Some(line) = plain::ask(shell)? {
        let board = || (line == "board").then(|| desk.position().picture());
        if let Some(answer) = plain::answer(desk.position(), &line, text).or_else(board) {
            shell.say_all(answer)?;
            continue;
        }
        let change = match line.as_str() {
            "" => continue,
            "help" | "?" => {
                shell.say_all(text.plain_tiles_help().lines())?;
                continue;
            }
            "play" if desk.position().outcome().is_none() => {
                return plain::play(Saved::start(&mut shell.store, desk.game_to_play()?), shell);
            }
            "undo" | "u" => Ok(TileChange::Undo),
            "redo" => Ok(TileChange::Redo),
            "new" | "n" => Ok(TileChange::Clear),
            line => tile_change(line, &desk).map_err(Into::into),
        };
        let changed = change.and_then(|change| desk.change(change));
        keeper.save(&mut shell.store, desk.journal.take_unsaved(), NodeId::ROOT, || desk.title());
        shell.say_all(
            changed.map_or_else(|why| vec![text.tiles_unchanged(&why)], |()| tile_picture(&desk, &shell.jobs, text)),
        )?;
    }
    Ok(())
}

/// Reads a direction, a row, a column and a tile, or a whole board.
fn tile_change(line: &str, desk: &TileDesk) -> Result<TileChange, Refusal> {
    let (game, fields) = (desk.position(), line.split([' ', ',']).collect::<Vec<_>>());
    let refusal = |why| Refusal::Move { kind: Kind::Twenty48, number: 1, text: line.to_owned(), why };
    match fields[..] {
        [row, column, tile] if !line.contains('/') => {
            let is_meant =
                |point: &Point| (point.row + 1).to_string() == row && (point.column + 1).to_string() == column;
            let point = game.board().shape().points().find(is_meant);
            Ok(TileChange::Tile(point.ok_or(refusal(Illegal::OffBoard { size: game.size() }))?, tile.to_owned()))
        }
        [word] => game.parse_move(word).map(TileChange::Slide).map_err(refusal),
        _ => Ok(TileChange::Text(line.to_owned())),
    }
}

fn tile_picture(desk: &TileDesk, jobs: &Jobs, text: Text) -> Vec<String> {
    let game: &Twenty48 = desk.position();
    let mut lines = [vec![String::new()], game.picture()].concat();
    if desk.is_tile_due() {
        lines.push(text.plain_which_tile().to_owned());
    } else if !desk.is_empty() {
        let game = game.clone();
        let advise = move |stop: &Stop| {
            let request = analysis::request(Budget::Level(Level::Max), 1, stop);
            explanation(&game, &<Twenty48 as Coached>::Player::default().advise(&game, &request), text)
        };
        lines.extend(jobs.wait_for(advise).into_iter().flatten());
    }
    lines
}
