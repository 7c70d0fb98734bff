//! The form for new homework.

use std::{cell::RefCell, collections::BTreeSet, rc::Rc, sync::Arc, time::Instant};

use coach::puzzle::Selection;
use jiff::{ToSpan, civil::Date};
use players::gomoku::puzzles::Theme;
use rules::Named;
use store::StudyEntry;

use super::{
    choosing::{Choosing, Chosen},
    refused,
};
use crate::{
    Activity, Intent, Page, Step, Verb, Visit,
    club::{
        Ledger, Member,
        teaching::{Assignment, Homework, LONGEST_TITLE, PackedStudy, TeachingRefusal, local_date, read_puzzles},
    },
    identity::name::clean,
    page::{Control, Entry, List, Part, Row, Tone, Value},
    text::{Text, printable},
};

const PUZZLES_OF_A_THEME: usize = 5;
/// How many dates the form offers.
const DAYS_OFFERED: usize = 60;
/// In characters.
const LONGEST_NUMBERS: usize = 400;

const PUZZLES: usize = 0;
const STUDY: usize = 1;
const DUE: usize = 2;
const PUPILS: usize = 3;
const SET: usize = 4;

pub struct Setting {
    member: Arc<Member>,
    assignment: Assignment,
    /// For each theme, its easiest puzzles that were never set.
    themes: Vec<(Theme, Vec<usize>)>,
    studies: Vec<StudyEntry>,
    /// The chosen study's place, from 1, and its count of lines.
    study: Option<(usize, usize)>,
    /// The page for choosing them fills it in.
    pupils: Rc<RefCell<BTreeSet<String>>>,
    selected: usize,
}

fn dates() -> impl Iterator<Item = Date> {
    local_date().series(1.day()).take(DAYS_OFFERED)
}

impl Setting {
    pub fn new(member: &Arc<Member>, earlier: &[Homework], visit: &mut Visit) -> Self {
        let known: BTreeSet<usize> = earlier.iter().flat_map(|homework| homework.puzzles.clone()).collect();
        let easiest = |&theme: &Theme| {
            let mut puzzles: Vec<_> =
                Selection::Of(theme).puzzles().filter(|(index, _)| !known.contains(index)).collect();
            puzzles.sort_by_key(|(_, puzzle)| puzzle.rating);
            (theme, puzzles.into_iter().take(PUZZLES_OF_A_THEME).map(|(index, _)| index).collect())
        };
        let mut studies = visit.store.studies();
        studies.retain(|entry| PackedStudy::GAMES.contains(&entry.kind));
        let (assignment, (study, pupils)) = (Assignment::new(visit.text.homework_of(local_date())), Default::default());
        let themes = Theme::ALL.iter().map(easiest).collect();
        Self { member: Arc::clone(member), assignment, themes, studies, study, pupils, selected: PUZZLES }
    }

    fn rows(&self, text: Text) -> [Row; 5] {
        let value = |label: &str, word: &str| Value { label: label.to_owned(), words: vec![word.to_owned()] };
        let (none, Assignment { puzzles, due, .. }) =
            (|| [value(text.nothing_chosen(), "none")].into_iter(), &self.assignment);
        let themes = self.themes.iter().map(|&(theme, _)| value(text.selection(Selection::Of(theme)), theme.name()));
        let theme = self.themes.iter().position(|(_, own)| own == puzzles && !own.is_empty()).map(|place| place + 1);
        let typed =
            (theme.is_none() && !puzzles.is_empty()).then(|| value(&text.numbers_typed(puzzles.len()), "typed"));
        let place = theme.or(typed.as_ref().map(|_| self.themes.len() + 1)).unwrap_or(0);
        let studies = (1..)
            .zip(&self.studies)
            .map(|(place, entry): (usize, _)| value(&printable(&entry.title), &place.to_string()));
        let days = dates().map(|date| value(&date.to_string(), &date.to_string())).collect();
        let pupils = Some(text.list(&*self.pupils.borrow())).filter(|names| !names.is_empty());
        [
            Row::adjustable(text.puzzles(), none().chain(themes).chain(typed).collect(), place)
                .known_as("puzzles")
                .meaning(text.puzzles_of_theme()),
            Row::adjustable(
                text.lines_to_find(),
                none().chain(studies).collect(),
                self.study.map_or(0, |(place, _)| place),
            )
            .known_as("lines")
            .meaning(text.study_for_homework()),
            Row::adjustable(text.due_date(), days, dates().position(|date| date == *due).unwrap_or(0)).known_as("due"),
            Row::new(text.for_whom(), pupils.unwrap_or(text.every_pupil().to_owned())).known_as("for"),
            Row::new(text.set_homework(), "").known_as("set"),
        ]
    }

    fn set(&mut self, row: usize, value: usize, visit: &mut Visit) -> Result<(), TeachingRefusal> {
        match (row, value.checked_sub(1)) {
            (PUZZLES, None) => self.assignment.puzzles.clear(),
            (PUZZLES, Some(place)) if let Some((_, puzzles)) = self.themes.get(place) => {
                self.assignment.puzzles.clone_from(puzzles)
            }
            (STUDY, None) => self.study = None,
            (STUDY, Some(place)) if let Some(entry) = self.studies.get(place) => {
                // One that cannot be set is still stepped through.
                self.study = Some((value, 0));
                let study = self.chosen_study(entry, visit)?;
                self.study = Some((value, study.count_lines()?));
            }
            (DUE, _) if let Some(date) = dates().nth(value) => self.assignment.due = date,
            _ => {}
        }
        Ok(())
    }

    fn chosen_study(&self, entry: &StudyEntry, visit: &mut Visit) -> Result<PackedStudy, TeachingRefusal> {
        PackedStudy::of(&visit.store.load_study(entry.id).ok_or(TeachingRefusal::NotStones)?.study)
    }

    fn choose_pupils(&self, text: Text) -> Result<Step, TeachingRefusal> {
        let (chosen, pupils) = (Rc::clone(&self.pupils), self.member.read(Ledger::pupils)?);
        let rows = pupils.iter().map(|pupil| {
            Row::new(&pupil.name, if chosen.borrow().contains(&pupil.name) { text.is_chosen() } else { "" })
        });
        let list = Some(List { if_empty: text.no_pupils(), ..List::new(rows, 0) });
        let page = Page { list, status: text.choose_pupils().to_owned(), ..Page::titled(text.for_whom()) };
        Ok(Choosing::open(page, text.choose_pupils(), move |choice, page, _| {
            if let (Chosen::Row(row), Some(List { rows, .. })) = (choice, &mut page.list) {
                let (row, mut chosen) = (&mut rows[row], chosen.borrow_mut());
                let is_chosen = !chosen.remove(&row.label) && chosen.insert(row.label.clone());
                row.value = if is_chosen { text.is_chosen() } else { "" }.to_owned();
            }
            Step::Stay
        }))
    }

    fn finish(&self, visit: &mut Visit) -> Result<Step, TeachingRefusal> {
        let study = self.study.map(|(place, _)| self.chosen_study(&self.studies[place - 1], visit)).transpose()?;
        let assignment =
            Assignment { study, pupils: self.pupils.borrow().iter().cloned().collect(), ..self.assignment.clone() };
        let homework = self.member.teach(|ledger| ledger.set_homework(&assignment))?;
        visit.tell(visit.text.homework_is_set(&homework.title, &visit.text.due_on(homework.due)));
        Ok(Step::Back)
    }

    fn react(&mut self, intent: Intent, visit: &mut Visit) -> Result<Step, TeachingRefusal> {
        if let Intent::Select(row) | Intent::Choose(row) | Intent::Set { row, .. } = intent {
            self.selected = row.min(SET);
        }
        match intent {
            Intent::Choose(SET) => return self.finish(visit),
            Intent::Choose(PUPILS) => return self.choose_pupils(visit.text),
            Intent::Choose(place) if let Some(row) = self.rows(visit.text).get(place) => {
                self.set(place, (row.current + 1) % row.values.len(), visit)?;
            }
            Intent::Set { row, value } => self.set(row, value, visit)?,
            Intent::Write(Verb::Type, numbers) => self.assignment.puzzles = read_puzzles(&numbers)?,
            Intent::Write(Verb::Rename, title) => self.assignment.title = clean(&title, LONGEST_TITLE),
            _ => {}
        }
        Ok(Step::Stay)
    }
}

impl Activity for Setting {
    fn act(&mut self, intent: Intent, visit: &mut Visit, _: Instant) -> Step {
        self.react(intent, visit).unwrap_or_else(|why| refused(why, visit))
    }

    fn page(&self, visit: &Visit, _: Instant) -> Page {
        let (text, Assignment { title, puzzles, .. }) = (visit.text, &self.assignment);
        let numbers: Vec<String> = puzzles.iter().map(|index| (index + 1).to_string()).collect();
        let typing = Entry { opens_on_digit: true, ..Entry::new(text.puzzle_numbers(), LONGEST_NUMBERS) };
        let mut parts = vec![Part::detail(text.title_label(), title, Tone::Strong)];
        parts.extend(
            (!numbers.is_empty())
                .then(|| Part::paragraph(text.labelled(text.puzzles(), &text.list(&numbers)), Tone::Plain)),
        );
        parts.extend(self.study.map(|(_, lines)| Part::detail(text.lines_to_find(), lines.to_string(), Tone::Plain)));
        // A number is a puzzle's, so each row goes by a word.
        let named = |row: Row| Row {
            name: if text == Text::ENGLISH { row.words[0].clone() } else { row.label.clone() },
            ..row
        };
        Page {
            list: Some(List::new(self.rows(text).map(named), self.selected)),
            parts,
            controls: vec![
                Control::labelled(Verb::Rename, text.title_label())
                    .taking(Entry::new(text.title_label(), LONGEST_TITLE).holding(title)),
                Control::labelled(Verb::Type, text.type_numbers()).taking(typing),
            ],
            how_to_type: text.how_to_set_homework().to_owned(),
            ..Page::titled(text.set_homework())
        }
    }

    fn about(&self, text: Text) -> String {
        [text.puzzles_of_theme(), text.study_for_homework()].join("\n")
    }
}
