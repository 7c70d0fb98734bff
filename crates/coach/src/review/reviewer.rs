//! The work of a review, in short steps that any number of threads may take.

use std::{collections::BTreeMap, ops::Range, sync::Arc};

use parking_lot::Mutex;
use players::{Budget, Coached, Judgement, Player, Ranked, Request, Stop, Turn};
use records::Session;

/// How many moves of a game for one make a step.
const BATCH: usize = 64;

/// Works from the last move to the first. The results do not depend on the number of threads.
pub struct Reviewer<G: Coached> {
    session: Arc<Session<G>>,
    budget: Budget,
    agenda: Mutex<Agenda<G::Move>>,
}

struct Agenda<M> {
    /// The moves that no step has taken up yet.
    untouched: Range<usize>,
    /// With sides: the best other move, for each move that waits for the verdict on its reply.
    others: BTreeMap<usize, Option<Ranked<M>>>,
    /// The index of the first move with a verdict, and the best move there. `None` while a step works on the next.
    frontier: Option<(usize, Option<Ranked<M>>)>,
}

enum Task<M> {
    Examine(Range<usize>),
    Conclude { index: usize, other: Option<Ranked<M>>, reply: Option<Ranked<M>> },
}

impl<M> Agenda<M> {
    /// A conclusion goes first, since the others wait for it.
    fn next_task(&mut self, batch: usize) -> Option<Task<M>> {
        let due = self.frontier.as_ref().and_then(|(index, _)| index.checked_sub(1));
        if let Some((index, other)) = due.and_then(|index| self.others.remove_entry(&index)) {
            return Some(Task::Conclude { index, other, reply: self.frontier.take()?.1 });
        }
        let Range { start, end } = self.untouched;
        self.untouched.end = end.saturating_sub(batch).max(start);
        (start < end).then_some(Task::Examine(self.untouched.end..end))
    }
}

impl<G: Coached> Reviewer<G> {
    pub fn new(session: Arc<Session<G>>, budget: Budget) -> Self {
        Self::of_last(usize::MAX, session, budget)
    }

    /// Judges only the last `count` moves.
    pub fn of_last(count: usize, session: Arc<Session<G>>, budget: Budget) -> Self {
        let end = session.moves().len();
        let agenda =
            Agenda { untouched: end.saturating_sub(count)..end, others: BTreeMap::new(), frontier: Some((end, None)) };
        Self { session, budget, agenda: Mutex::new(agenda) }
    }

    fn turns(&self, moves: Range<usize>) -> impl Iterator<Item = (usize, Turn<G>)> {
        let (all, ending) = (self.session.moves(), self.session.game().outcome());
        let mut positions = self.session.positions_from(moves.start);
        let mut current = positions.next();
        moves.zip(positions).filter_map(move |(index, after)| {
            let before = current.replace(after.clone())?;
            Some((index, Turn { before, played: all[index], after, moves_left: all.len() - index - 1, ending }))
        })
    }

    /// Takes a step, and gives the judgements that it finished, each with its index. `None` when
    /// all that is left will be done by the threads that are still at work.
    pub fn step(&self, player: &mut G::Player, stop: &Stop) -> Option<Vec<(usize, Judgement<G::Move>)>> {
        let request = &Request { stop: stop.clone(), ..Request::new(self.budget) };
        let task = self.agenda.lock().next_task(if G::HAS_SIDES { 1 } else { BATCH })?;
        match (task, player.hindsight()) {
            (Task::Examine(moves), Some(hindsight)) => {
                for (index, turn) in self.turns(moves) {
                    let other = hindsight.best_other(&turn, request);
                    self.agenda.lock().others.insert(index, other);
                }
                Some(Vec::new())
            }
            (Task::Examine(moves), None) => {
                Some(self.turns(moves).map(|(index, turn)| (index, player.judge(&turn, request))).collect())
            }
            (Task::Conclude { index, other, reply }, hindsight) => {
                let (_, turn) = self.turns(index..index + 1).next()?;
                let (judgement, best) = hindsight?.conclude(&turn, other, reply, request);
                self.agenda.lock().frontier = Some((index, Some(best)));
                Some(vec![(index, judgement)])
            }
        }
    }
}
