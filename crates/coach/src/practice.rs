//! Looks through a finished game for the mistakes that are worth practising.

use std::sync::{
    Arc,
    mpsc::{Receiver, channel},
};

use crate::Reviewer;
use crate::pool::{Job, Jobs, Priority, Step};
use players::{Coached, Judgement, Verdict};
use records::Session;
use rules::{Seating, stones::Stone};

const LESSONS_A_GAME: usize = 3;
/// Only a game for one is longer, and it is lost near its end.
const MOVES_EXAMINED: usize = 500;

/// What a game has to teach.
pub struct Findings {
    /// Of the game as it was examined.
    pub checksum: String,
    /// The index of each mistake, and the better move in its notation.
    pub mistakes: Vec<(usize, String)>,
    /// Of each mistake with a reason: the stones that its maker had in the end, and the reason's code.
    pub faults: Vec<(Stone, &'static str)>,
}

/// Dropping it cancels the work.
pub struct Examination {
    pub findings: Receiver<Findings>,
    _job: Job,
}

impl Examination {
    /// Calls `wake` when the findings are ready.
    pub fn start<G: Coached>(session: Session<G>, jobs: &Jobs, wake: impl Fn() + Send + 'static) -> Self {
        let ((sender, findings), session) = (channel(), Arc::new(session));
        let reviewer = Reviewer::of_last(MOVES_EXAMINED, Arc::clone(&session), G::REVIEW_BUDGET);
        let (mut player, mut mistakes) = (G::Player::default(), Vec::new());
        let job = jobs.start(Priority::Background, move |stop| {
            if let Some(judged) = reviewer.step(&mut player, stop) {
                mistakes.extend(judged.into_iter().filter(|(_, judgement)| judgement.verdict >= Verdict::Mistake));
                return Step::Again;
            }
            if sender.send(worst_own(&session, std::mem::take(&mut mistakes))).is_ok() {
                wake();
            }
            Step::Done
        });
        Self { findings, _job: job }
    }
}

fn worst_own<G: Coached>(session: &Session<G>, mut mistakes: Vec<(usize, Judgement<G::Move>)>) -> Findings {
    mistakes.sort_by(|(_, one), (_, other)| other.verdict.cmp(&one.verdict).then(other.loss.total_cmp(&one.loss)));
    let fault = |(index, judgement): &(usize, Judgement<G::Move>)| {
        let has_x = session.position_at(*index).seat_to_move() == session.game().holder_of(Stone::X);
        Some((if has_x { Stone::X } else { Stone::O }, judgement.reason.as_ref()?.fault.code()))
    };
    let lesson = |(index, judgement): (usize, Judgement<G::Move>)| {
        let position = session.position_at(index);
        let is_computers =
            matches!(session.seating(), Seating::AgainstComputer { person, .. } if person != position.seat_to_move());
        let better = judgement.better_line.first().filter(|_| !is_computers)?;
        Some((index, position.notation(*better)))
    };
    Findings {
        checksum: session.checksum(),
        faults: mistakes.iter().filter_map(fault).collect(),
        mistakes: mistakes.into_iter().filter_map(lesson).take(LESSONS_A_GAME).collect(),
    }
}
