//! The commands that open a game.

use super::{
    Done, Failure, Shell,
    arguments::{ForTwo, NewGame, Play},
    values,
};
use app::{Opening, activities::play, table::is_for_people};
use records::{Session, Setup, fresh_seed, list, pasted};
use rules::{Kind, OptionName, typed, with_game};
use store::Wishes;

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
        list::play_typed(&mut session, flags.moves.as_deref().unwrap_or_default())?;
        if session.outcome().is_some() {
            return Err(Failure::Refused(shell.text.nothing_to_play().to_owned()));
        }
        let game = play::going_on_from(&session.record(), shell)?;
        shell.show(Opening::OverMenu(game))
    })
}

pub fn wishes(kind: Kind, flags: &NewGame, shell: &Shell) -> Done<(Kind, Wishes)> {
    let mut options = super::maps::wished(&flags.options, shell)?;
    let (kind, seed) = (kind.played_with(&mut options), values::seed(shell.text, &flags.options)?);
    Ok((kind, Wishes { options, defaults: shell.config.for_play(kind), seed, new: flags.new }))
}

pub fn continue_or_start(kind: Kind, flags: &NewGame, shell: &mut Shell) -> Done {
    let (kind, wishes) = wishes(kind, flags, shell)?;
    let game = play::wished(kind, &wishes, shell)?;
    shell.show(Opening::OverMenu(game))
}

pub fn wishes_for_two(kind: Kind, flags: &ForTwo, shell: &Shell) -> Done<Wishes> {
    let (_, mut wishes) = wishes(kind, &flags.new_game, shell)?;
    wishes
        .options
        .extend(flags.goal.iter().map(|goal| (OptionName::Goal, OptionName::Goal.read(&typed::normalise(goal)))));
    if !is_for_people(&wishes.options) {
        return Err(Failure::Usage(shell.text.host_plays_people().to_owned()));
    }
    Ok(wishes)
}
