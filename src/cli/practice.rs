//! `gridcade practice`.

use super::{
    Done, Shell,
    plain::{answer, ask},
    play::on_screen,
    printed::Printed,
};
use app::text::excerpt;
use coach::{
    daily::today,
    exercise::{Exercise, Mark},
};
use rules::with_game;
use store::Lesson;

pub fn run(shell: &mut Shell) -> Done {
    if shell.has_screen() {
        return on_screen(shell, |_| Ok(tui::practice()));
    }
    let (text, jobs, mut games) = (shell.text, shell.jobs.clone(), shell.store.unexamined_games());
    shell.say(text.practice_commands())?;
    // Each is set once, also if it is skipped or its result cannot be stored.
    let mut set: Vec<Lesson> = Vec::new();
    loop {
        let mut lessons = shell.store.lessons(today());
        if let Some(lesson) = lessons.due.iter().find(|lesson| !set.contains(lesson)).cloned() {
            if !with_game!(lesson.kind, G => practise::<G>(&lesson, shell))? {
                return Ok(());
            }
            set.push(lesson);
        } else if let Some((id, examination)) = shell.store.examine(&mut games, &jobs, || ()) {
            shell.say(text.examining(games.len() + 1))?;
            shell.out.flush()?;
            examination.findings.iter().for_each(|findings| shell.store.add_lessons(id, findings, today()));
        } else {
            lessons.later += std::mem::take(&mut lessons.due).len();
            return shell.say(format!("\n{}", text.lessons(&lessons)));
        }
    }
}

/// Returns whether the person wants to go on.
fn practise<G: Printed>(lesson: &Lesson, shell: &mut Shell) -> Done<bool> {
    let Some((_, exercise)) = shell.store.exercises::<G>(std::slice::from_ref(lesson)).pop() else { return Ok(true) };
    let (text, mut is_first_try) = (shell.text, true);
    shell.say(format!("\n{}", text.game(G::KIND)))?;
    shell.say_all(exercise.position.picture())?;
    shell.say(text.sentences([text.exercise(&exercise), exercise.position.situation(text)]))?;
    loop {
        let (is_right, is_over) = match ask(shell)?.as_deref() {
            None => return Ok(false),
            Some("next" | "new" | "n") => return Ok(true),
            Some("help" | "?") => {
                shell.say_all([text.practice_help(), text.notation(G::KIND), text.practice_commands()])?;
                continue;
            }
            Some("hint" | "answer" | "t") => {
                shell.say(text.answer_is(&text.move_name(&exercise.position, exercise.better)))?;
                (false, true)
            }
            Some(line) if let Some(lines) = answer(&exercise.position, line, text) => {
                shell.say_all(lines)?;
                continue;
            }
            Some(line) => match try_move(&exercise, line, shell)? {
                Some(is_right) => (is_right, is_right),
                None => continue,
            },
        };
        if std::mem::take(&mut is_first_try) {
            shell.store.score_lesson(lesson, is_right, today());
        }
        if is_over {
            return Ok(true);
        }
    }
}

/// Whether the move is right, if it is one.
fn try_move<G: Printed>(exercise: &Exercise<G>, line: &str, shell: &mut Shell) -> Done<Option<bool>> {
    let text = shell.text;
    let turn = match exercise.position.parse_move(line).and_then(|played| exercise.attempt(played)) {
        Ok(turn) => turn,
        Err(why) => {
            shell.say(text.labelled(&format!("\"{}\"", excerpt(line)), &text.typed_move(G::KIND, line, why)))?;
            return Ok(None);
        }
    };
    let (played, asked) = (turn.played, exercise.clone());
    let Some(mark) = shell.jobs.wait_for(move |stop| asked.mark(&turn, stop)) else { return Ok(None) };
    shell.say(text.marked(exercise, played, &mark))?;
    Ok(Some(mark == Mark::Right))
}
