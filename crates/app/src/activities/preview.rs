//! Boards to look at beside a list.

use records::{Session, Setup};
use rules::{Kind, OptionMap, with_game};
use store::{Entry, Store};

use crate::{
    board::{Board, Scene, Shown},
    text::Text,
};

/// Makes the samples and the new boards the same every time.
pub const SEED: u64 = 2;

fn board<G: Shown>(session: &Session<G>, text: Text) -> Board {
    Scene::new(session.game(), session.moves(), session.seating()).board(text)
}

/// A damaged game is reported when it is opened, not when it is passed over.
pub fn stored(store: &Store, entry: &Entry, text: Text) -> Option<Board> {
    of_record(&store.inspector().record(entry.id)?, text)
}

pub fn of_record(record: &records::Record, text: Text) -> Option<Board> {
    with_game!(record.kind, G => Some(board(&Session::<G>::from_record(record).ok()?, text)))
}

pub fn fresh(kind: Kind, setup: Setup, text: Text) -> Option<Board> {
    after(kind, setup, "", text)
}

fn after(kind: Kind, setup: Setup, moves: &str, text: Text) -> Option<Board> {
    with_game!(kind, G => {
        let mut session = Session::<G>::new(setup).ok()?;
        session.play_all(moves).ok()?;
        Some(board(&session, text))
    })
}

/// A game under way, for somebody who has none.
pub fn sample(kind: Kind, text: Text) -> Option<Board> {
    let usual = OptionMap::new();
    let moves = match kind {
        Kind::Twenty48 | Kind::Duel => "",
        Kind::Snake => "left grow grow grow grow grow grow grow left left left down down down down right right",
        Kind::TicTacToe => "2,2 1,1 1,3 3,1 2,1",
        Kind::Gomoku => "h8 h7 i9 g7 i7 g9 i8 i10 g8 j8 j7 k6 f8 e8",
    };
    let setup = match kind {
        Kind::Twenty48 => Setup::at_position(kind, &usual, SEED, "0,0,2,0/4,8,0,0/64,32,16,2/128,256,512,1024".into()),
        _ => Setup::new(kind, &usual, &usual, SEED),
    };
    after(kind, setup.ok()?, moves, text)
}

#[cfg(test)]
mod tests {
    use rules::Named;

    use super::*;

    #[test]
    fn every_game_has_a_sample() {
        assert!(Kind::ALL.iter().all(|&kind| sample(kind, Text::ENGLISH).is_some()));
    }
}
