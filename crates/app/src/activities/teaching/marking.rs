//! The homework that has been set, and who has done it.

use std::{sync::Arc, time::Instant};

use rules::Named;

use super::{News, choosing::Choosing, refused, setting::Setting};
use crate::{
    Activity, Event, Intent, Medium, Page, Step, Verb, Visit,
    club::{
        Denial, Ledger, LedgerFault, Member,
        teaching::{Homework, Task, TeachingRefusal, Work},
    },
    page::{Control, List, Part, Question, Row, Subject, Tone},
    text::{Text, csv},
};

/// Some homework, with the work of each pupil whose it is.
pub struct Results {
    pub homework: Homework,
    pub pupils: Vec<(String, Work)>,
}

impl Results {
    pub fn of(ledger: &Ledger, all: &[Homework]) -> Result<Vec<Self>, LedgerFault> {
        let pupils = ledger.pupils()?;
        let results = |homework: &Homework| {
            let work =
                ledger.class_work(homework, &pupils)?.into_iter().map(|(pupil, work)| (pupil.name.clone(), work));
            Ok(Self { homework: homework.clone(), pupils: work.collect() })
        };
        all.iter().map(results).collect()
    }

    pub fn summary(&self, text: Text) -> String {
        let done = self.pupils.iter().filter(|(_, work)| work.done.is_some()).count();
        text.clauses([text.due(&self.homework, &Work::default()), text.done_by(done, self.pupils.len())])
    }

    /// The tasks that went wrong for the most pupils, each with for how many.
    pub fn hardest(&self, text: Text) -> Option<String> {
        let missed: Vec<Task> =
            self.pupils.iter().flat_map(|(_, work)| work.misses(&self.homework)).map(|(task, _)| task).collect();
        let count = |task| (task, missed.iter().filter(|&&other| other == task).count() as u16);
        let mut tasks: Vec<_> = self.homework.tasks().map(count).filter(|&(_, pupils)| pupils > 0).collect();
        tasks.sort_by_key(|&(_, pupils)| std::cmp::Reverse(pupils));
        tasks.truncate(HARDEST_NAMED);
        (!tasks.is_empty()).then(|| text.labelled(text.missed_by_most(), &text.counted_tasks(&tasks)))
    }

    /// A row for each pupil of each. Its words are English, as the keys of JSON are.
    pub fn csv(all: &[Self]) -> String {
        let head =
            ["homework", "due", "name", "solved", "tasks", "done", "misses", "hints", "missed"].map(str::to_owned);
        let rows = all.iter().flat_map(|Self { homework, pupils }| {
            pupils.iter().map(move |(name, work)| {
                let total =
                    |tasks: Vec<(Task, u16)>| tasks.iter().map(|&(_, count)| u32::from(count)).sum::<u32>().to_string();
                [
                    homework.title.clone(),
                    homework.due.to_string(),
                    name.clone(),
                    work.solved(homework).len().to_string(),
                    homework.task_count().to_string(),
                    work.done.map(|day| day.to_string()).unwrap_or_default(),
                    total(work.misses(homework)),
                    total(work.hints(homework)),
                    Text::ENGLISH.counted_tasks(&work.misses(homework)),
                ]
            })
        });
        csv([head].into_iter().chain(rows))
    }
}

const HARDEST_NAMED: usize = 3;

/// The first row sets new homework.
pub(super) struct Marking {
    member: Arc<Member>,
    news: News,
    all: Vec<Homework>,
    selected: usize,
    /// Of the selected homework.
    results: Option<Results>,
}

impl Marking {
    pub fn open(member: &Arc<Member>, _: &mut Visit) -> Step {
        let (news, all, selected, results) = Default::default();
        Step::open(Self { member: Arc::clone(member), news, all, selected, results })
    }

    fn read(&mut self) -> Result<(), Denial> {
        self.member.is_teacher().then_some(()).ok_or(Denial::NotATeacher)?;
        self.all = self.member.read(Ledger::all_homework)?;
        // Another teacher may have set or removed some, and a question may be open about this one.
        let was_on = self.results.as_ref().and_then(|results| self.all.iter().position(|it| *it == results.homework));
        self.select(was_on.map_or(0, |place| place + 1))
    }

    fn select(&mut self, row: usize) -> Result<(), Denial> {
        self.selected = row.min(self.all.len());
        let chosen = &self.all[self.selected.saturating_sub(1)..self.selected];
        self.results = self.member.read(|ledger| Results::of(ledger, chosen))?.pop();
        Ok(())
    }

    fn react(&mut self, intent: Intent, visit: &mut Visit) -> Result<Step, TeachingRefusal> {
        let text = visit.text;
        if let Intent::Select(row) | Intent::Choose(row) = intent {
            self.select(row)?;
        }
        Ok(match (intent, &self.results) {
            (Intent::Choose(0) | Intent::Do(Verb::New), _) => Step::open(Setting::new(&self.member, &self.all, visit)),
            (Intent::Choose(_), Some(results)) => {
                Choosing::open(pupils_page(results, text), text.marking_help(), |_, _, _| Step::Stay)
            }
            (Intent::Do(Verb::Delete | Verb::Export), None) => Step::refused(text.choose_homework(), visit),
            (Intent::Do(Verb::Delete), Some(results)) => Step::Ask(
                Question::before(Verb::Delete, text.ask_remove_homework(), &results.homework.title, text).irrevocable(),
            ),
            (Intent::Sure(Verb::Delete), Some(results)) => self.member.teach(|ledger| {
                ledger.remove_homework(&results.homework).map(|()| Ok::<_, TeachingRefusal>(Step::Stay))
            })?,
            (Intent::Do(Verb::Export), _) if visit.medium == Medium::Screen => {
                Step::refused(text.csv_on_the_host(), visit)
            }
            (Intent::Do(Verb::Export), _) => {
                // Without the mark, a spreadsheet reads a downloaded file in the system's old charset.
                let mark = if visit.medium == Medium::Browser { "\u{feff}" } else { "" };
                let content = [mark, &Results::csv(self.results.as_slice())].concat().into();
                visit.emit(Event::File { name: "homework.csv".to_owned(), content });
                Step::Stay
            }
            _ => Step::Stay,
        })
    }
}

fn pupils_page(results: &Results, text: Text) -> Page {
    let Results { homework, pupils } = results;
    let row = |(name, work): &(String, Work)| {
        Row::new(name, text.work(homework, work)).meaning(text.troubles_with(homework, work))
    };
    Page {
        subtitle: results.summary(text),
        list: Some(List { if_empty: text.no_pupils(), ..List::new(pupils.iter().map(row), 0) }),
        status: results.hardest(text).unwrap_or_default(),
        ..Page::titled(&homework.title)
    }
}

impl Activity for Marking {
    fn poll(&mut self, visit: &mut Visit, _: Instant) -> Step {
        let Some(Err(why)) = self.news.has_come(&self.member).then(|| self.read()) else { return Step::Stay };
        refused(why, visit);
        Step::Back
    }

    fn act(&mut self, intent: Intent, visit: &mut Visit, _: Instant) -> Step {
        self.react(intent, visit).unwrap_or_else(|why| refused(why, visit))
    }

    fn page(&self, visit: &Visit, _: Instant) -> Page {
        let text = visit.text;
        let new = Row {
            name: Verb::New.word(text).unwrap_or(Verb::New.name()).to_owned(),
            ..Row::new(text.set_homework(), "")
        };
        let rows = (1..).zip(&self.all).map(|(number, homework): (usize, _)| Row {
            name: number.to_string(),
            ..Row::new(&homework.title, text.due(homework, &Work::default()))
        });
        let lines =
            self.results.iter().flat_map(|results| [Some(results.summary(text)), results.hardest(text)]).flatten();
        let on_row = |verb| Control::new(verb, text).on(Subject::Row).available_if(!self.all.is_empty());
        Page {
            list: Some(List::new([new].into_iter().chain(rows), self.selected)),
            parts: lines.map(|line| Part::paragraph(line, Tone::Plain)).collect(),
            controls: vec![
                Control::labelled(Verb::New, text.set_homework()),
                on_row(Verb::Export),
                on_row(Verb::Delete),
            ],
            ..Page::titled(text.homework())
        }
    }

    fn about(&self, text: Text) -> String {
        text.marking_help().to_owned()
    }
}
