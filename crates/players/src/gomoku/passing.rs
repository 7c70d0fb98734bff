//! When the engine passes in Renju: when it must, and when that takes a draw which is worth having.

use rules::{
    Chance, Game,
    gomoku::{Gomoku, Move},
};

use crate::{Advice, Evaluation, Proof, Ranked};

/// The pass of a side that has no other move. It is worth what the opponent's best `reply` leaves.
pub fn forced(position: &Gomoku, reply: impl FnOnce(&Gomoku) -> Option<Ranked<Move>>) -> Option<Ranked<Move>> {
    let mut after = position.clone();
    after.play(Move::Pass, &mut Chance::new(0)).ok()?;
    if after.outcome().is_some() {
        return Some(drawing_pass());
    }
    let Some(reply) = reply(&after) else { return Some(Ranked::new(Move::Pass, Evaluation::EVEN)) };
    let evaluation = match reply.evaluation {
        Evaluation::Proved(Proof::Win { plies }) => Evaluation::Proved(Proof::Loss { plies: plies + 1 }),
        Evaluation::Proved(Proof::Loss { plies }) => Evaluation::Proved(Proof::Win { plies: plies + 1 }),
        draw @ Evaluation::Proved(Proof::Draw) => draw,
        open => Evaluation::of_prospects(-open.value()),
    };
    Some(Ranked { played: Move::Pass, evaluation, sequel: reply.line(), cost: None })
}

/// The pass that draws, if the opponent has just passed and the `best` stone promises no more.
pub fn instead_of(position: &Gomoku, best: &Ranked<Move>) -> Option<Ranked<Move>> {
    let is_no_better = best.evaluation.value() < 0.0 || best.evaluation.proof() == Some(Proof::Draw);
    (is_no_better && position.would_pass_draw()).then(drawing_pass)
}

/// `advice` about stones, led by a pass where that is better.
pub fn considered(position: &Gomoku, mut advice: Advice<Move>) -> Advice<Move> {
    if let Some(pass) = advice.moves.first().and_then(|best| instead_of(position, best)) {
        advice.moves.insert(0, pass);
        advice.proof = advice.proof.map(|_| Proof::Draw);
    }
    advice
}

fn drawing_pass() -> Ranked<Move> {
    Ranked::new(Move::Pass, Evaluation::Proved(Proof::Draw))
}
