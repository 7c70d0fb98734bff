//! A game's lesson: a few positions, each with one thing to do.

mod tasks;
#[cfg(test)]
mod tests;

pub use tasks::{Task, Taught, Topic};

use rules::{Chance, Game, Illegal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TaskState<M> {
    Asked,
    /// This move was legal, and not the one. It has not been played.
    Missed(M),
    /// Right so far, and this was the reply.
    Underway(Option<M>),
    Done,
}

pub struct Lesson<G: Game> {
    /// Never empty.
    tasks: Vec<Task<G>>,
    at: usize,
    turn: usize,
    position: G,
    chance: Chance,
    state: TaskState<G::Move>,
}

impl<G: Taught> Default for Lesson<G> {
    fn default() -> Self {
        let tasks = G::tasks();
        Self {
            position: tasks[0].start.clone(),
            tasks,
            at: 0,
            turn: 0,
            chance: Chance::new(0),
            state: TaskState::Asked,
        }
    }
}

impl<G: Game> Lesson<G> {
    pub fn topic(&self) -> Topic {
        self.tasks[self.at].topic
    }

    /// The task's number, from 1, and how many there are.
    pub fn place(&self) -> (usize, usize) {
        (self.at + 1, self.tasks.len())
    }

    pub fn position(&self) -> &G {
        &self.position
    }

    pub fn state(&self) -> TaskState<G::Move> {
        self.state
    }

    /// Empty once the task is done.
    pub fn answers(&self) -> &[G::Move] {
        self.tasks[self.at].turns.get(self.turn).map_or(&[], |turn| &turn.answers)
    }

    pub fn attempt(&mut self, played: G::Move) -> Result<(), Illegal> {
        let turn = self.tasks[self.at].turns.get(self.turn).ok_or(Illegal::GameOver)?;
        if !turn.answers.contains(&played) {
            self.position.clone().play(played, &mut Chance::new(0))?;
            self.state = TaskState::Missed(played);
            return Ok(());
        }
        for played in [played].into_iter().chain(turn.reply) {
            match self.position.play(played, &mut self.chance) {
                // To run into the ban is what that task asks for.
                Ok(()) | Err(Illegal::Forbidden(_)) => {}
                Err(why) => return Err(why),
            }
        }
        self.turn += 1;
        self.state = if self.answers().is_empty() { TaskState::Done } else { TaskState::Underway(turn.reply) };
        Ok(())
    }

    /// False after the last task.
    pub fn advance(&mut self) -> bool {
        let has_next = self.at + 1 < self.tasks.len();
        if has_next {
            self.turn_to(self.at + 1);
        }
        has_next
    }

    /// To the start of this task, or from there to the one before.
    pub fn go_back(&mut self) {
        self.turn_to(self.at.saturating_sub(usize::from(self.turn == 0)));
    }

    fn turn_to(&mut self, at: usize) {
        (self.at, self.turn, self.state) = (at, 0, TaskState::Asked);
        (self.position, self.chance) = (self.tasks[at].start.clone(), Chance::new(0));
    }
}
