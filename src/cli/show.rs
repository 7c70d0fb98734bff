//! `gridcade show`.

use serde_json::{Value, json};

use super::{
    Done, Shell,
    arguments::Show,
    input::Source,
    printed::{Printed, describe, status},
};
use crate::session::{Session, Setup};

#[derive(Clone, Copy)]
pub enum Form {
    Picture,
    OneLine,
    Json,
}

pub fn run<G: Printed>(source: &Source, flags: &Show, shell: &mut Shell) -> Done {
    let form = match (flags.json, source.is_batch()) {
        (true, _) => Form::Json,
        (false, true) => Form::OneLine,
        (false, false) => Form::Picture,
    };
    source.each(flags.json, shell, |session: &Session<G>, shell| {
        if flags.steps {
            return print_steps(session, form, shell);
        }
        print(session.game(), session.setup(), (session.moves().len(), None), form, shell)
    })
}

pub fn print_steps<G: Printed>(session: &Session<G>, form: Form, shell: &mut Shell) -> Done {
    let moves = [None].into_iter().chain(session.moves().iter().copied().map(Some));
    let mut steps = session.positions().zip(moves.enumerate());
    steps.try_for_each(|(game, step)| print(&game, session.setup(), step, form, shell))
}

fn print<G: Printed>(
    game: &G,
    setup: &Setup,
    (moves, last): (usize, Option<G::Move>),
    form: Form,
    shell: &mut Shell,
) -> Done {
    let text = shell.text;
    match form {
        Form::Json => {
            let mut object = position_json(game, setup, moves);
            if let Some(last) = last {
                object["last"] = json!(game.notation(last));
            }
            shell.say(object.to_string())
        }
        Form::OneLine => shell.say(format!("{} {}", game.rows().join("/"), status(game, moves, text))),
        Form::Picture => {
            shell.say_all(last.map(|last| format!("\n{moves}. {}", text.move_name(game, last))))?;
            shell.say_all(describe(game, moves, text))
        }
    }
}

fn position_json<G: Printed>(game: &G, setup: &Setup, moves: usize) -> Value {
    let mut object = game.json();
    object["game"] = json!(G::KIND);
    object["status"] = json!(if game.outcome().is_some() { "over" } else { "playing" });
    object["moves"] = json!(moves);
    object["legal"] = game.legal_moves().into_iter().map(|legal| game.notation(legal)).collect();
    object["options"] = json!(setup.options);
    object["options"]["seed"] = json!(setup.seed);
    object
}
