//! `gridcade puzzle`.

use serde_json::{Value, json};

use super::{
    Done, Failure, Shell,
    arguments::Puzzle,
    plain::{answer, ask},
    play::on_screen,
    printed::Printed,
    stats::rating_json,
};
use app::text::{Text, excerpt, in_english};
use coach::puzzle::{Attempt, AttemptState, Course, Mark, PuzzleProgress, Selection};
use players::gomoku::puzzles::{self, Task, judge::Ruling};
use rules::{Game, Kind, Named, typed};

/// Where the person goes from a puzzle.
enum Exit {
    Next,
    To(Selection),
    Quit,
}

pub fn run(flags: &Puzzle, shell: &mut Shell) -> Done {
    let (index, selection) =
        flags.number.as_ref().map_or(Ok((None, Selection::InOrder)), |word| read(word, shell.text))?;
    let standing = shell.store.puzzle_standing();
    let Some(attempt) = index.map_or_else(|| Course::new(selection).first(&standing), Attempt::new) else {
        return Ok(());
    };
    if flags.json {
        return shell.say(to_json(&attempt, &standing).to_string());
    }
    begin(attempt, selection, shell)
}

/// Sets this puzzle, and then those of `selection`.
pub fn begin(first: Attempt, selection: Selection, shell: &mut Shell) -> Done {
    if shell.has_screen() {
        return on_screen(shell, |_| Ok(tui::puzzle(first, selection)));
    }
    let (text, mut course, mut coming) = (shell.text, Course::new(selection), Some(first));
    shell.say(text.sentences([text.notation(Kind::Gomoku), text.puzzle_commands()]))?;
    while let Some(attempt) = coming {
        let last = Some(attempt.index);
        match solve(attempt, shell)? {
            Exit::Next => {}
            Exit::To(selection) => course = Course::new(selection),
            Exit::Quit => break,
        }
        coming = Attempt::new(course.next(last, &shell.store.puzzle_standing()));
    }
    Ok(())
}

pub fn to_json(attempt: &Attempt, standing: &PuzzleProgress) -> Value {
    let (puzzle, game) = (attempt.puzzle, attempt.session().game());
    json!({
        "number": attempt.index + 1,
        "count": puzzles::COUNT,
        "theme": puzzle.theme,
        "rule": puzzle.theme.rule(),
        "board": game.rows(),
        "position": game.rows().join("/"),
        "to_move": attempt.side,
        "win_in": if let Task::WinIn(moves) = puzzle.task { Some(moves) } else { None },
        "hold_for": if let Task::Hold(moves) = puzzle.task { Some(moves) } else { None },
        "difficulty": puzzle.rating,
        "solved": standing.solved.contains(&attempt.index),
        "puzzle_rating": rating_json(standing.career.rating()),
    })
}

/// A puzzle's number gives its index; a word gives only a selection.
fn read(word: &str, text: Text) -> Done<(Option<usize>, Selection)> {
    let normal = typed::normalise(word);
    match (normal.parse(), Selection::named(&in_english(&normal))) {
        (Ok(number @ 1..=puzzles::COUNT), _) => Ok((Some(number - 1), Selection::InOrder)),
        (_, Some(selection)) => Ok((None, selection)),
        _ => {
            let themes = text.one_of(&text.list(Selection::names()));
            let valid = text.number_or_theme(&text.range(1, puzzles::COUNT as u64), &themes);
            Err(Failure::Refused(text.bad_value("NUMBER", &excerpt(word), &valid)))
        }
    }
}

fn print(attempt: &Attempt, shell: &mut Shell) -> Done {
    shell.say_all(attempt.session().game().picture())?;
    shell.say(shell.text.puzzle_stage(attempt))
}

fn solve(mut attempt: Attempt, shell: &mut Shell) -> Done<Exit> {
    let (text, standing) = (shell.text, shell.store.puzzle_standing());
    let number = text.puzzle_number(attempt.index + 1, puzzles::COUNT);
    shell.say(format!("\n{}", text.clauses([number, text.solved_count(standing.solved.len(), puzzles::COUNT)])))?;
    shell.say(text.selection(Selection::Of(attempt.puzzle.theme)))?;
    shell.say(text.labelled(text.difficulty(), &text.difficulty_of(attempt.puzzle)))?;
    print(&attempt, shell)?;
    while *attempt.stage() != AttemptState::Solved {
        let Some(line) = ask(shell)? else { return Ok(Exit::Quit) };
        match (line.as_str(), Selection::named(&line)) {
            (_, Some(selection)) => return Ok(Exit::To(selection)),
            ("help" | "?", _) => {
                shell.say_all([text.puzzle_help(), text.notation(Kind::Gomoku), text.puzzle_commands()])?
            }
            ("next" | "new" | "n", _) => break,
            ("board", _) => print(&attempt, shell)?,
            ("hint" | "t", _) => hint(&attempt, shell)?,
            ("undo" | "u", _) if attempt.take_back() => print(&attempt, shell)?,
            ("undo" | "u", _) => shell.say(text.nothing_to_undo())?,
            (line, _) if let Some(lines) = answer(attempt.session().game(), line, text) => shell.say_all(lines)?,
            (line, _) => try_move(&mut attempt, line, shell)?,
        }
    }
    Ok(Exit::Next)
}

fn hint(attempt: &Attempt, shell: &mut Shell) -> Done {
    let Some(hint) = shell.jobs.wait_for(attempt.hint()).flatten() else { return Ok(()) };
    shell.say(shell.text.labelled(shell.text.hint(), &attempt.session().game().notation(hint)))?;
    note(attempt, Some(Mark::Hint), shell)
}

fn try_move(attempt: &mut Attempt, line: &str, shell: &mut Shell) -> Done {
    let text = shell.text;
    if let Err(why) = attempt.session().game().parse_move(line).and_then(|played| attempt.play(played)) {
        return shell.say(text.labelled(&format!("\"{}\"", excerpt(line)), &text.typed_move(Kind::Gomoku, line, why)));
    }
    if *attempt.stage() == AttemptState::Checking {
        attempt.accept(shell.jobs.wait_for(attempt.check()).unwrap_or(Ruling::Undecided(Vec::new())));
    }
    let mark = attempt.mark();
    if let AttemptState::Stopped(_, reply) = attempt.stage() {
        shell.say(text.puzzle_stage(attempt))?;
        shell.say_all((reply.len() > 1).then(|| text.line(attempt.session().game(), reply)))?;
        attempt.take_back();
    }
    print(attempt, shell)?;
    note(attempt, mark, shell)
}

/// Stores a mark, and tells what it did to the rating.
fn note(attempt: &Attempt, mark: Option<Mark>, shell: &mut Shell) -> Done {
    let Some(mark) = mark else { return Ok(()) };
    let (text, was_tried) = (shell.text, shell.store.puzzle_standing().tried.contains(&attempt.index));
    shell.store.mark_puzzle(attempt, mark);
    let change = shell.store.puzzle_standing().career.change_by(&attempt.index).filter(|_| !was_tried);
    shell.say_all(change.map(|change| text.labelled(text.puzzle_rating(), &text.rating_change(change))))
}
