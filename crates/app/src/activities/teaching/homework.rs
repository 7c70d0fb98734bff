//! A pupil's own homework.

use std::{sync::Arc, time::Instant};

use coach::{lines::Lines, puzzle::Mark};
use records::study::Study;
use rules::{Kind, gomoku::Gomoku, stones::StoneGame, tictactoe::TicTacToe};

use super::{News, finding::Finding, refused};
use crate::{
    Activity, Intent, Page, Step, Visit,
    activities::{Puzzle, play::Playable, selection::chosen},
    club::{
        Member,
        teaching::{Effort, Homework, Task, TeachingRefusal, Work},
    },
    page::{List, Part, Row, Tone},
    text::Text,
};

/// The puzzles of some homework, or its lines, so that neither holds up the other.
struct Portion {
    homework: Homework,
    work: Work,
    is_lines: bool,
}

impl Portion {
    /// The indices of its puzzles or lines, each with whether it is solved.
    fn tasks(&self) -> Vec<(usize, bool)> {
        let solved = self.work.solved(&self.homework);
        let own = |task| match (task, self.is_lines) {
            (Task::Puzzle(index), false) | (Task::Line(index), true) => Some((index, solved.contains(&task))),
            _ => None,
        };
        self.homework.tasks().filter_map(own).collect()
    }

    /// The tasks that are left, or all of them once more.
    fn to_do(&self) -> Vec<usize> {
        let tasks = self.tasks();
        let is_done = tasks.iter().all(|&(_, is_solved)| is_solved);
        tasks.into_iter().filter(|&(_, is_solved)| is_done || !is_solved).map(|(index, _)| index).collect()
    }

    fn row(&self, text: Text) -> Row {
        let (tasks, kind) = (self.tasks(), if self.is_lines { text.lines_to_find() } else { text.puzzles() });
        let state = match tasks.iter().filter(|&&(_, is_solved)| is_solved).count() {
            solved if solved == tasks.len() => text.work_done().to_owned(),
            solved => text.clauses([text.so_many_of(solved, tasks.len()), text.due(&self.homework, &self.work)]),
        };
        Row::new(text.labelled(&self.homework.title, kind), state).known_as(&self.homework.title)
    }
}

pub struct OwnHomework {
    member: Arc<Member>,
    news: News,
    portions: Vec<Portion>,
    selected: usize,
}

impl OwnHomework {
    pub fn open(member: &Arc<Member>, _: &mut Visit) -> Step {
        Step::open(Self { member: Arc::clone(member), news: News::default(), portions: Vec::new(), selected: 0 })
    }

    fn scorer(&self, portion: &Portion, task: fn(usize) -> Task) -> impl Fn(usize, Effort, &mut Visit) -> bool + use<> {
        let (member, homework) = (Arc::clone(&self.member), portion.homework.id);
        move |index, effort, visit| {
            let noted = member
                .profile()
                .map(|id| member.change(|ledger| ledger.note_effort(homework, id, task(index), effort)));
            noted.is_some_and(|noted| noted.map_err(|why| refused(why, visit)).is_ok())
        }
    }

    fn finding<G: StoneGame + Playable>(&self, portion: &Portion, study: Study) -> Result<Step, TeachingRefusal> {
        let (mut lines, to_do) = (Lines::<G>::new(study).map_err(TeachingRefusal::Lines)?, portion.to_do());
        lines.begin(|line| !to_do.contains(&line));
        Ok(Step::open(Finding::new(portion.homework.title.clone(), lines, self.scorer(portion, Task::Line))))
    }

    fn begin(&self, portion: &Portion) -> Result<Step, TeachingRefusal> {
        if portion.is_lines {
            let study = self.member.read(|ledger| ledger.homework_study(&portion.homework))?;
            return match study.and_then(|study| study.unpack()).ok_or(TeachingRefusal::HomeworkGone)? {
                study if study.kind == Kind::Gomoku => self.finding::<Gomoku>(portion, study),
                study => self.finding::<TicTacToe>(portion, study),
            };
        }
        let score = self.scorer(portion, Task::Puzzle);
        let scorer = move |index, mark, visit: &mut Visit| match mark {
            Mark::Solved | Mark::SolvedSlowly => score(index, Effort::Solution, visit),
            Mark::Miss => score(index, Effort::Miss, visit),
            Mark::Hint => score(index, Effort::Hint, visit),
            Mark::Undecided => true,
        };
        Puzzle::of_set(portion.to_do(), scorer).map(Step::open).ok_or(TeachingRefusal::HomeworkGone)
    }
}

impl Activity for OwnHomework {
    fn enter(&mut self, visit: &mut Visit, now: Instant) {
        self.poll(visit, now);
    }

    fn poll(&mut self, visit: &mut Visit, _: Instant) -> Step {
        let Some(id) = self.member.profile().filter(|_| self.news.has_come(&self.member)) else { return Step::Stay };
        let portions = |(homework, work): (Homework, Work)| {
            [false, true].map(|is_lines| Portion { homework: homework.clone(), work: work.clone(), is_lines })
        };
        match self.member.read(|ledger| ledger.own_homework(id)) {
            Ok(own) => self.portions = own.into_iter().flat_map(portions).filter(|it| !it.tasks().is_empty()).collect(),
            Err(why) => return refused(why, visit),
        }
        Step::Stay
    }

    fn act(&mut self, intent: Intent, visit: &mut Visit, _: Instant) -> Step {
        let Some(row) = chosen(&intent, &mut self.selected, self.portions.len()) else { return Step::Stay };
        self.begin(&self.portions[row]).unwrap_or_else(|why| refused(why, visit))
    }

    fn page(&self, visit: &Visit, _: Instant) -> Page {
        let text = visit.text;
        let list = List::new(self.portions.iter().map(|portion| portion.row(text)), self.selected);
        Page {
            list: Some(List { if_empty: text.no_homework(), ..list }),
            parts: vec![Part::paragraph(text.what_teachers_see(), Tone::Dim)],
            ..Page::titled(text.homework())
        }
    }

    fn about(&self, text: Text) -> String {
        [text.homework_help(), text.what_teachers_see()].join("\n")
    }
}
