//! What pupils have done of their homework.

use std::collections::BTreeMap;

use jiff::civil::Date;
use rusqlite::params;
use serde::{Deserialize, Serialize};

use super::{Homework, TeachingRefusal, local_date, packed::stored};
use crate::club::{Decided, Done, Enrolled, Ledger, ProfileId};

/// A puzzle, or a line of the study, by its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Puzzle(usize),
    Line(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    Miss,
    Hint,
    Solution,
}

/// Whether a task is solved, and the wrong moves and the hints that came before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Tries(bool, u16, u16);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Work {
    /// In the order of [`Homework::tasks`], as far as any has been tried.
    tries: Vec<Tries>,
    /// The day on which the last task was solved.
    pub done: Option<Date>,
}

impl Homework {
    pub fn tasks(&self) -> impl Iterator<Item = Task> {
        self.puzzles.iter().copied().map(Task::Puzzle).chain((0..self.lines).map(Task::Line))
    }

    pub fn task_count(&self) -> usize {
        self.puzzles.len() + self.lines
    }
}

impl Work {
    pub fn is_begun(&self) -> bool {
        !self.tries.is_empty()
    }

    pub fn is_late(&self, homework: &Homework) -> bool {
        self.done.unwrap_or_else(local_date) > homework.due
    }

    pub fn solved(&self, homework: &Homework) -> Vec<Task> {
        homework.tasks().zip(&self.tries).filter(|(_, tries)| tries.0).map(|(task, _)| task).collect()
    }

    /// The tasks that had wrong moves, each with how many.
    pub fn misses(&self, homework: &Homework) -> Vec<(Task, u16)> {
        homework.tasks().zip(self.tries.iter().map(|tries| tries.1)).filter(|&(_, count)| count > 0).collect()
    }

    pub fn hints(&self, homework: &Homework) -> Vec<(Task, u16)> {
        homework.tasks().zip(self.tries.iter().map(|tries| tries.2)).filter(|&(_, count)| count > 0).collect()
    }
}

impl Ledger {
    /// Of one pupil, or of all who have begun it or were named for it.
    fn stored_work(&self, homework: &Homework, of: Option<ProfileId>) -> Done<BTreeMap<ProfileId, Work>> {
        let query = "SELECT profile, tasks, done FROM homework_work WHERE homework = ? AND profile BETWEEN ? AND ?";
        let (first, last) = of.map_or((0, i64::MAX), |pupil| (pupil.0, pupil.0));
        let read = |(pupil, tries, done): (i64, String, Option<String>)| {
            let (tries, done) =
                (serde_json::from_str(&tries).unwrap_or_default(), done.and_then(|day| day.parse().ok()));
            (ProfileId(pupil), Work { tries, done })
        };
        let mut query = self.connection.prepare_cached(query)?;
        Ok(query.query_map([homework.id, first, last], |row| row.try_into().map(read))?.collect::<Result<_, _>>()?)
    }

    /// `None` if it is not this member's to do.
    fn work_of(&self, homework: &Homework, pupil: ProfileId) -> Done<Option<Work>> {
        let stored = self.stored_work(homework, Some(pupil))?.remove(&pupil);
        Ok(stored.or_else(|| homework.reaches(pupil, local_date()).then(Work::default)))
    }

    /// The work of those `pupils` whose homework it is.
    pub fn class_work<'a>(&self, homework: &Homework, pupils: &'a [Enrolled]) -> Done<Vec<(&'a Enrolled, Work)>> {
        let (mut stored, today) = (self.stored_work(homework, None)?, local_date());
        let mut work = |id| stored.remove(&id).or_else(|| homework.reaches(id, today).then(Work::default));
        Ok(pupils.iter().filter_map(|pupil| Some((pupil, work(pupil.id)?))).collect())
    }

    /// A pupil's current homework: what is open first, and of that what is due soonest.
    pub fn own_homework(&self, pupil: ProfileId) -> Done<Vec<(Homework, Work)>> {
        let mut own = Vec::new();
        for homework in self.current_homework()? {
            own.extend(self.work_of(&homework, pupil)?.map(|work| (homework, work)));
        }
        own.sort_by_key(|(homework, work)| (work.done.is_some(), homework.due, homework.id));
        Ok(own)
    }

    /// Nothing that follows a task's solution counts.
    pub fn note_effort(
        &self,
        homework: i64,
        pupil: ProfileId,
        task: Task,
        effort: Effort,
    ) -> Decided<(), TeachingRefusal> {
        let Some(homework) = self.homework_numbered(homework)? else { return Ok(Err(TeachingRefusal::HomeworkGone)) };
        let Some((mut work, place)) = self.work_of(&homework, pupil)?.zip(homework.tasks().position(|own| own == task))
        else {
            return Ok(Err(TeachingRefusal::HomeworkGone));
        };
        work.tries.resize(homework.task_count(), Tries::default());
        match (&mut work.tries[place], effort) {
            (Tries(true, ..), _) => return Ok(Ok(())),
            (Tries(is_solved, ..), Effort::Solution) => *is_solved = true,
            (Tries(_, count, _), Effort::Miss) | (Tries(.., count), Effort::Hint) => *count = count.saturating_add(1),
        }
        let done = work.tries.iter().all(|tries| tries.0).then(|| local_date().to_string());
        let row = params![homework.id, pupil.0, stored(&work.tries), done];
        self.connection.execute("REPLACE INTO homework_work VALUES (?, ?, ?, ?)", row)?;
        Ok(Ok(()))
    }
}
