mod alone;
mod arbitrary;
mod counting;
mod snakes;
mod together;

use records::Session;
use store::Saved;

use super::Playable;
use crate::{
    Opening, Visit,
    board::{Field, Figure},
    testing::Rig,
};

fn playing<G: Playable>(session: Session<G>, visit: &mut Visit) -> Rig<'_> {
    let game = super::alone(Saved::start(&mut visit.store, session));
    Rig::new(Opening::OverMenu(game), visit)
}

fn after<G: Playable>(wished: &str, moves: &str) -> Session<G> {
    let mut session = records::testing::game(wished, 1);
    session.play_all(moves).unwrap();
    session
}

fn moves<G: Playable>(rig: &mut Rig) -> String {
    rig.stored::<G>().notations(0).join(" ")
}

fn field(rig: &Rig) -> Field {
    let Some(Figure::Field(field)) = rig.page().board.map(|board| board.figure) else { panic!("no field") };
    field
}
