//! `gridcade learn`.

use app::activities::{Lessons, lesson};
use rules::Kind;

use super::{Done, Shell, arguments::Learn, values};

pub fn run(flags: &Learn, shell: &mut Shell) -> Done {
    let named = flags.game.as_ref().map(|game| values::word_among(shell.text, "GAME", game, Kind::MENU)).transpose()?;
    shell.open(named.map_or_else(|| Box::new(Lessons::default()) as _, lesson))
}
