//! How near a board is to the end, for one who is not careful.

use rules::{Chance, Game, twenty48::Twenty48};

use super::{model::Model, plain::Plain};

const MOVES: usize = 15;
const TRIES: u32 = 32;

/// The chance that [`MOVES`] random moves end the game. The tries have tiles of their own, drawn from the board alone.
pub fn of(position: &Twenty48) -> f64 {
    let chance = &mut Chance::new(Plain::key(*position.board()));
    (0..TRIES).filter(|_| ends_soon(position.clone(), chance)).count() as f64 / f64::from(TRIES)
}

fn ends_soon(mut position: Twenty48, chance: &mut Chance) -> bool {
    for left in (0..=MOVES).rev() {
        // A move fills one cell at most.
        if position.board().free_cells().count() > left {
            return false;
        }
        let Some(direction) = chance.pick(position.legal_moves().into_iter()) else { return true };
        let _ = position.play(direction, chance);
    }
    false
}
