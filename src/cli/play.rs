//! The commands that open a game or the menu, on screen or in plain mode.

use super::{
    Done, Failure, Shell,
    arguments::{NewGame, Play},
    host,
    input::Source,
    plain,
    printed::Printed,
    show::{self, Form},
    values,
};
use records::{Session, Setup, fresh_seed, list, pasted};
use rules::{Kind, with_game};
use store::{Saved, Store, Wishes};
use tui::{Context, Opening, Shown};

/// Hands the terminal to the screens that `open` makes. A refusal comes before any mode is touched.
pub fn on_screen(shell: &mut Shell, open: impl FnOnce(&mut Context) -> Done<Opening>) -> Done {
    let (config, config_file) = (shell.config.clone(), shell.config_file.clone());
    let mut context = Context::new(config, config_file, shell.store.reopened(), shell.environment);
    (context.jobs, context.venue) = (shell.jobs.clone(), shell.venue.clone());
    context.host = shell.venue.is_home().then_some(host::from_menu);
    let warnings = std::mem::take(&mut shell.warnings);
    let done = open(&mut context).and_then(|opening| {
        context.warn(warnings);
        tui::run(opening, &mut context, shell.link.as_ref()).map_err(Failure::from)
    });
    shell.text = context.text;
    context.told.iter().for_each(|message| shell.warn(message));
    shell.store = context.store;
    done.and_then(|()| shell.say_all(context.shared.values()))
}

pub fn menu(shell: &mut Shell) -> Done {
    if shell.has_screen() {
        return on_screen(shell, |_| Ok(tui::menu()));
    }
    while let Some(kind) = plain::choose_game(shell)? {
        plain::as_entry(shell, |shell| from_menu(kind, shell))?;
        if !shell.talk.take_wish_for_menu() {
            break;
        }
    }
    Ok(())
}

/// Continues the saved game, or starts one with the options that a menu offers.
fn from_menu(kind: Kind, shell: &mut Shell) -> Done {
    let wishes = Wishes { defaults: shell.store.menu_defaults(kind, shell.config.defaults(kind)), ..Wishes::default() };
    with_game!(kind, G => begin(shell, |store| Ok(Saved::<G>::continue_or_start(store, &wishes)?)))
}

pub fn run(kind: Kind, flags: &Play, shell: &mut Shell) -> Done {
    if let Some(id) = &flags.id {
        return super::history::play_on(kind, id, &flags.new_game.options, shell);
    }
    if flags.position.is_none() && flags.moves.is_none() {
        return continue_or_start(kind, &flags.new_game, shell);
    }
    let (kind, Wishes { options, defaults, seed, .. }) = wishes(kind, &flags.new_game, shell)?;
    let seed = seed.unwrap_or_else(fresh_seed);
    let setup = match flags.position.as_deref().map(|typed| pasted::position(kind, typed)) {
        Some(position) => Setup::at_position(kind, &options, seed, position)?,
        None => Setup::new(kind, &options, &defaults, seed)?,
    };
    with_game!(kind, G => {
        let mut session = Session::<G>::new(shell.store.pitched(setup))?;
        // A start that was handed to the person is help.
        session.mark_assisted();
        list::play_typed(&mut session, flags.moves.as_deref().unwrap_or_default())?;
        if session.outcome().is_some() {
            return Err(Failure::Refused(shell.text.nothing_to_play().to_owned()));
        }
        begin(shell, |store| Ok(Saved::start(store, session)))
    })
}

pub fn wishes(kind: Kind, flags: &NewGame, shell: &Shell) -> Done<(Kind, Wishes)> {
    let mut options = super::maps::wished(&flags.options, shell)?;
    let (kind, seed) = (kind.played_with(&mut options), values::seed(shell.text, &flags.options)?);
    Ok((kind, Wishes { options, defaults: shell.config.defaults(kind), seed, new: flags.new }))
}

pub fn continue_or_start(kind: Kind, flags: &NewGame, shell: &mut Shell) -> Done {
    let (kind, wishes) = wishes(kind, flags, shell)?;
    with_game!(kind, G => begin(shell, |store| Ok(Saved::<G>::continue_or_start(store, &wishes)?)))
}

fn begin<G: Printed + Shown>(shell: &mut Shell, game: impl FnOnce(&mut Store) -> Done<Saved<G>>) -> Done {
    if shell.has_screen() {
        return on_screen(shell, |context| game(&mut context.store).map(tui::play));
    }
    plain::play(game(&mut shell.store)?, shell)
}

pub fn replay<G: Printed + Shown>(source: &Source, shell: &mut Shell) -> Done {
    let session = source.game::<G>(shell.text)?;
    if shell.has_screen() {
        return on_screen(shell, |_| Ok(tui::replay(session)));
    }
    show::print_steps(&session, Form::Picture, shell)
}
