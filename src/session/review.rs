//! Judges every move of a game, and sums the judgements up.

use std::{num::NonZero, sync::Mutex, thread};

use super::Session;
use crate::{
    players::{Budget, Coached, Judgement, Player, Request, Stop, Turn, Verdict},
    rules::{Game, Named, Seating},
};

/// How many moves a review singles out.
const KEY_MOMENTS: usize = 8;
const PATCHES: usize = 150;

pub fn all_cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

/// Judges the moves on `threads` threads, and reports each with its index as it is done.
pub fn judge_moves<G: Coached>(
    session: &Session<G>,
    (budget, threads): (Budget, usize),
    stop: &Stop,
    report: impl Fn(usize, Judgement<G::Move>) + Sync,
) {
    let request = Request { stop: stop.clone(), ..Request::new(budget) };
    let turns = Mutex::new(turns(session).enumerate());
    let next_turn = || turns.lock().ok()?.next();
    thread::scope(|scope| {
        for _ in 0..threads {
            scope.spawn(|| {
                let mut player = G::Player::default();
                while let Some((index, turn)) = next_turn() {
                    let judgement = player.judge(&turn, &request);
                    if stop.is_raised() {
                        return;
                    }
                    report(index, judgement);
                }
            });
        }
    });
}

fn turns<G: Game>(session: &Session<G>) -> impl Iterator<Item = Turn<G>> + Send {
    let (mut current, ending) = (session.position_at(0), session.game().outcome());
    let moves_left = (0..session.moves().len()).rev();
    session.positions().skip(1).zip(session.moves()).zip(moves_left).map(move |((after, &played), moves_left)| Turn {
        before: std::mem::replace(&mut current, after.clone()),
        played,
        after,
        moves_left,
        ending,
    })
}

/// The judgements of one game, which may still be coming in.
pub struct Review<M> {
    judgements: Vec<Option<Judgement<M>>>,
    /// Whether each move was made by a person. The computer's do not count toward the accuracy.
    is_own: Vec<bool>,
}

/// The person's judged moves, summed up.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Summary {
    pub verdicts: Vec<(Verdict, usize)>,
    /// The share of moves that were best or good.
    pub accuracy: Option<f64>,
    /// The means of a move. Each is measured against the rest of a master's game, so a sum would mean nothing.
    pub loss: f64,
    pub luck: f64,
}

impl<M> Review<M> {
    pub fn new<G: Game<Move = M>>(session: &Session<G>) -> Self {
        let count = session.moves().len();
        let is_own = match session.seating() {
            Seating::AgainstComputer { person, .. } => {
                session.positions().take(count).map(|game| game.seat_to_move() == person).collect()
            }
            _ => vec![true; count],
        };
        Self { judgements: (0..count).map(|_| None).collect(), is_own }
    }

    pub fn insert(&mut self, index: usize, judgement: Judgement<M>) {
        self.judgements[index] = Some(judgement);
    }

    pub fn get(&self, index: usize) -> Option<&Judgement<M>> {
        self.judgements.get(index)?.as_ref()
    }

    pub fn judged(&self) -> impl Iterator<Item = (usize, &Judgement<M>)> + Clone {
        self.judgements.iter().enumerate().filter_map(|(index, judgement)| Some((index, judgement.as_ref()?)))
    }

    /// The indices of the few worst moves, in the order of play.
    pub fn key_moments(&self) -> Vec<usize> {
        let mut faults: Vec<_> =
            self.judged().filter(|(_, judgement)| judgement.verdict >= Verdict::Inaccuracy).collect();
        faults.sort_by(|(_, one), (_, other)| other.verdict.cmp(&one.verdict).then(other.loss.total_cmp(&one.loss)));
        // In a long game, one bad patch should not crowd out the rest.
        let (spacing, mut moments) = (self.judgements.len() / PATCHES, Vec::<usize>::new());
        for (index, _) in faults {
            if moments.len() < KEY_MOMENTS && moments.iter().all(|moment| moment.abs_diff(index) > spacing) {
                moments.push(index);
            }
        }
        moments.sort_unstable();
        moments
    }

    pub fn summary(&self) -> Summary {
        let own = self.judged().filter(|&(index, _)| self.is_own[index]).map(|(_, judgement)| judgement);
        let count = |keep: &dyn Fn(Verdict) -> bool| own.clone().filter(|judgement| keep(judgement.verdict)).count();
        let total = count(&|_| true);
        Summary {
            verdicts: Verdict::ALL.iter().map(|&wanted| (wanted, count(&|verdict| verdict == wanted))).collect(),
            accuracy: (total > 0).then(|| count(&|verdict| verdict <= Verdict::Good) as f64 / total as f64),
            loss: own.clone().fold(0.0, |sum, judgement| sum + judgement.loss) / total.max(1) as f64,
            luck: own.clone().fold(0.0, |sum, judgement| sum + judgement.luck) / total.max(1) as f64,
        }
    }
}
