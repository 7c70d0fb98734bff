//! `gridcade learn`.

use super::{
    Done, Shell,
    arguments::Learn,
    plain::{answer, ask},
    play::on_screen,
    printed::Printed,
    values,
};
use app::text::excerpt;
use coach::{
    lessons::{TaskState, Taught, Tutorial},
    with_taught,
};
use rules::{Kind, Named};

pub fn run(flags: &Learn, shell: &mut Shell) -> Done {
    let named = flags.game.as_ref().map(|game| values::word_among(shell.text, "GAME", game, Kind::MENU)).transpose()?;
    if shell.has_screen() {
        return on_screen(shell, |_| Ok(tui::learn(named)));
    }
    let kind = if named.is_some() { named } else { choose(shell)? };
    kind.map_or(Ok(()), |kind| with_taught!(kind, G => teach::<G>(shell)))
}

fn choose(shell: &mut Shell) -> Done<Option<Kind>> {
    let (text, numbered) = (shell.text, || (1..).zip(Kind::MENU.iter().copied()));
    shell.say_all(
        numbered().map(|(number, kind)| format!("{number}. {}", text.labelled(kind.name(), text.lesson_summary(kind)))),
    )?;
    shell.say(text.plain_menu())?;
    while let Some(line) = ask(shell)? {
        if let Some((_, kind)) = numbered().find(|(number, kind)| line == kind.name() || line == number.to_string()) {
            return Ok(Some(kind));
        }
        shell.say(text.sentences([&text.no_such_choice(&format!("\"{}\"", excerpt(&line))), text.plain_menu()]))?;
    }
    Ok(None)
}

fn teach<G: Taught + Printed>(shell: &mut Shell) -> Done {
    let (text, mut tutorial) = (shell.text, Tutorial::<G>::default());
    let commands = text.sentences([text.notation(G::KIND), text.tutorial_commands()]);
    shell.say(&commands)?;
    set_task(&tutorial, shell)?;
    while let Some(line) = ask(shell)? {
        let is_over = match line.as_str() {
            "help" | "?" => shell.say_all([text.rules(G::KIND), &commands]).map(|()| false)?,
            "hint" | "answer" | "t" => {
                let answers = tutorial.answers().iter().map(|&answer| text.move_name(tutorial.position(), answer));
                shell.say(text.labelled(text.hint(), &text.list(answers))).map(|()| false)?
            }
            "back" | "undo" | "u" => {
                tutorial.go_back();
                set_task(&tutorial, shell).map(|()| false)?
            }
            "next" | "n" => true,
            "board" => set_task(&tutorial, shell).map(|()| false)?,
            question if let Some(lines) = answer(tutorial.position(), question, text) => {
                shell.say_all(lines).map(|()| false)?
            }
            typed => try_move(&mut tutorial, typed, shell)?,
        };
        if is_over && !tutorial.advance() {
            return shell.say(text.sentences([text.lesson_finished(), &text.try_it_with(G::KIND.name())]));
        } else if is_over {
            set_task(&tutorial, shell)?;
        }
    }
    Ok(())
}

fn print_position<G: Printed>(game: &G, shell: &mut Shell) -> Done {
    shell.say_all(game.picture())?;
    shell.say_all(Some(game.situation(shell.text)).filter(|situation| !situation.is_empty()))
}

fn set_task<G: Printed>(tutorial: &Tutorial<G>, shell: &mut Shell) -> Done {
    let (text, words) = (shell.text, shell.text.task_words(tutorial.topic()));
    shell.say(format!("\n{}", text.labelled(&text.task_place(tutorial), words.title)))?;
    print_position(tutorial.position(), shell)?;
    shell.say(words.task)
}

/// Returns whether the task is done.
fn try_move<G: Printed>(tutorial: &mut Tutorial<G>, typed: &str, shell: &mut Shell) -> Done<bool> {
    let text = shell.text;
    if let Err(why) = tutorial.position().parse_move(typed).and_then(|played| tutorial.attempt(played)) {
        shell.say(text.labelled(&format!("\"{}\"", excerpt(typed)), &text.typed_move(G::KIND, typed, why)))?;
        return Ok(false);
    }
    let is_done = tutorial.standing() == TaskState::Done;
    let moral = if is_done { text.task_words(tutorial.topic()).moral } else { "" };
    shell.say(text.sentences([&text.task_standing(tutorial), moral]))?;
    if matches!(tutorial.standing(), TaskState::Underway(_)) {
        print_position(tutorial.position(), shell)?;
    }
    Ok(is_done)
}
