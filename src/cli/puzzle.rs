//! `gridcade puzzle`.

use super::{Done, Shell, arguments::Puzzle, plain::ask, play::on_screen, printed::Printed, values};
use crate::{
    players::{Advice, Coached, Player, gomoku::puzzles},
    rules::{
        Game, Kind,
        gomoku::{Gomoku, Move},
    },
    session::puzzle::{Attempt, Stage},
    text::excerpt,
    tui,
};

pub fn run(flags: &Puzzle, shell: &mut Shell) -> Done {
    let text = shell.text;
    let mut index = match &flags.number {
        Some(number) => values::number(text, "NUMBER", number, 1..=puzzles::count() as u64)? as usize - 1,
        None => shell.store.solved_puzzles().next_open(0),
    };
    if shell.has_screen() {
        return on_screen(shell, |_| Ok(tui::puzzle(index)));
    }
    shell.say(text.sentences([text.notation(Kind::Gomoku), text.puzzle_commands()]))?;
    while let Some(attempt) = Attempt::new(index)
        && solve(attempt, shell)?
    {
        index = shell.store.solved_puzzles().next_open(index + 1);
    }
    Ok(())
}

fn consult(attempt: &Attempt) -> Advice<Move> {
    <Gomoku as Coached>::Player::default().advise(attempt.session().game(), &Attempt::request())
}

fn print(attempt: &Attempt, shell: &mut Shell) -> Done {
    shell.say_all(attempt.session().game().picture())?;
    shell.say(shell.text.puzzle_stage(attempt))
}

/// Returns whether the person wants another puzzle.
fn solve(mut attempt: Attempt, shell: &mut Shell) -> Done<bool> {
    let (text, count, solved) = (shell.text, puzzles::count(), shell.store.solved_puzzles().count());
    shell.say(format!(
        "\n{}",
        text.clauses([text.puzzle_number(attempt.index + 1, count), text.solved_count(solved, count)])
    ))?;
    print(&attempt, shell)?;
    while *attempt.stage() != Stage::Solved {
        match ask(shell)?.as_deref() {
            None => return Ok(false),
            Some("help" | "?") => {
                shell.say_all([text.puzzle_help(), text.notation(Kind::Gomoku), text.puzzle_commands()])?
            }
            Some("next" | "new" | "n") => return Ok(true),
            Some("hint" | "t") => shell.say(text.advice(attempt.session().game(), &consult(&attempt)))?,
            Some("undo" | "u") if attempt.take_back() => print(&attempt, shell)?,
            Some("undo" | "u") => shell.say(text.nothing_to_undo())?,
            Some(line) => try_move(&mut attempt, line, shell)?,
        }
    }
    Ok(true)
}

fn try_move(attempt: &mut Attempt, line: &str, shell: &mut Shell) -> Done {
    let text = shell.text;
    if let Err(why) = attempt.session().game().parse_move(line).and_then(|played| attempt.play(played)) {
        return shell.say(text.labelled(&format!("\"{}\"", excerpt(line)), &text.typed_move(Kind::Gomoku, line, why)));
    }
    match attempt.stage() {
        Stage::Solved => shell.store.mark_solved(attempt.index),
        _ => attempt.answer(consult(attempt)),
    }
    if let Stage::Refuted(defence) = attempt.stage() {
        shell.say_all([text.puzzle_stage(attempt), text.line(attempt.session().game(), defence)])?;
        attempt.take_back();
    }
    print(attempt, shell)
}
