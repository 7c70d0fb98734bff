//! The coach during play: a look at the person's move before the computer answers it.

use players::{Coached, Fault, Player, Reason, Request, Stop, Turn, Verdict};
use records::Session;

pub struct Warning<G: Coached> {
    /// The position in which the move was made.
    pub before: G,
    pub played: G::Move,
    pub verdict: Verdict,
    pub reason: Box<Reason<G::Move>>,
}

impl<G: Coached> Warning<G> {
    /// The last move, which the person made, if the computer is to answer it. A clock would not wait for a warning.
    pub fn turn_to_check(session: &Session<G>) -> Option<Turn<G>> {
        session.computer_level().filter(|_| G::HAS_SIDES && session.terms().clock.is_none())?;
        let (&played, earlier) = session.moves().split_last()?;
        let (before, after) = (session.position_at(earlier.len()), session.game().clone());
        Some(Turn { before, played, after, moves_left: 0, ending: None })
    }

    pub fn against(turn: Turn<G>, stop: &Stop) -> Option<Self> {
        let judgement =
            G::Player::default().judge(&turn, &Request { stop: stop.clone(), ..Request::new(G::REVIEW_BUDGET) });
        // Someone who is far behind has little chance left to lose, but would still rather not lose by force.
        let gives_away = |reason: &Reason<_>| matches!(reason.fault, Fault::AllowedLoss { .. });
        let least = |reason: &Reason<_>| if gives_away(reason) { Verdict::Inaccuracy } else { Verdict::Mistake };
        let reason = judgement.reason.filter(|reason| judgement.verdict >= least(reason))?;
        Some(Self { before: turn.before, played: turn.played, verdict: judgement.verdict, reason })
    }
}
