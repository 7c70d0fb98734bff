//! The kinds of mistake that cost a 2048 player the most.

use players::{HabitKind, Judgement, Verdict};
use rules::Named;

/// How many habits a review names.
const HABITS_NAMED: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Habit {
    pub kind: HabitKind,
    pub count: usize,
    /// The index of its first move, and of its costliest, which is the one to try again.
    pub first: usize,
    pub worst: usize,
    worst_loss: f64,
    /// What its moves count against the accuracy.
    weight: f64,
}

#[derive(Default)]
pub(super) struct Habits([Option<Habit>; HabitKind::ALL.len()]);

impl Habits {
    pub fn add<M>(&mut self, index: usize, judgement: &Judgement<M>) {
        let reason = judgement.reason.as_ref().filter(|_| judgement.verdict >= Verdict::Inaccuracy);
        let Some((kind, [weight, _])) = reason.and_then(|reason| reason.fault.habit()).zip(judgement.weighed_losses())
        else {
            return;
        };
        let new = Habit { kind, count: 0, first: index, worst: index, worst_loss: judgement.loss, weight: 0.0 };
        let habit = self.0[kind as usize].get_or_insert(new);
        (habit.count, habit.first, habit.weight) = (habit.count + 1, habit.first.min(index), habit.weight + weight);
        if judgement.loss > habit.worst_loss {
            (habit.worst, habit.worst_loss) = (index, judgement.loss);
        }
    }

    pub fn costliest(&self) -> Vec<Habit> {
        let mut habits: Vec<Habit> = self.0.iter().flatten().copied().collect();
        habits.sort_by(|one, other| other.weight.total_cmp(&one.weight));
        habits.truncate(HABITS_NAMED);
        habits
    }
}
