//! Who wins a race, in which each plays a board of their own from the same seed.

use std::cmp::Ordering;

use rules::{Game, Goal, Seat};

/// The seat with the higher score.
pub fn leader<G: Game>([first, second]: [&G; 2]) -> Option<Seat> {
    match first.score().cmp(&second.score()) {
        Ordering::Greater => Some(Seat::First),
        Ordering::Less => Some(Seat::Second),
        Ordering::Equal => None,
    }
}

/// `Some` once nothing can change the result, with the winner if there is one.
pub fn verdict<G: Game>(boards: [&G; 2], goal: Option<Goal>) -> Option<Option<Seat>> {
    let has_reached =
        |seat: &Seat| goal.and_then(Goal::tile).is_some_and(|tile| boards[*seat as usize].milestone() >= Some(tile));
    let is_stuck = |seat: Seat| boards[seat as usize].outcome().is_some();
    match ([Seat::First, Seat::Second].into_iter().find(has_reached), leader(boards)) {
        (Some(seat), _) => Some(Some(seat)),
        (None, Some(leader)) => is_stuck(leader.other()).then_some(Some(leader)),
        (None, None) => (is_stuck(Seat::First) && is_stuck(Seat::Second)).then_some(None),
    }
}
