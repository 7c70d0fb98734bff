//! The ways to start a study, and the saved ones.

use std::time::Instant;

use jiff::tz::TimeZone;
use records::{
    Setup, fields,
    study::{GAMES, Study},
};
use rules::{Field, Kind, Named, OptionMap, OptionName};
use store::StudyEntry;

use crate::{
    Activity, Intent, Medium, Page, Step, Verb, Visit,
    page::{Choice, Control, List, Question, Row, Subject, Value},
    text::{Text, printable},
};

pub struct Shelf {
    selected: usize,
    /// For a new study of each game: what the settings and the person have chosen.
    chosen: [OptionMap; GAMES.len()],
    saved: Vec<StudyEntry>,
}

impl Shelf {
    pub fn new(visit: &Visit) -> Self {
        Self { selected: 0, chosen: GAMES.map(|kind| visit.config.defaults(kind)), saved: Vec::new() }
    }

    fn fields(&self, game: usize) -> Vec<Field> {
        fields(GAMES[game], &OptionMap::new(), &self.chosen[game]).unwrap_or_default()
    }

    fn size(&self, game: usize) -> Option<Field> {
        GAMES.get(game).and_then(|_| self.fields(game).into_iter().find(|field| field.name == OptionName::Size))
    }

    fn saved_at(&self, index: usize) -> Option<&StudyEntry> {
        self.saved.get(index.checked_sub(GAMES.len())?)
    }

    fn open(&self, index: usize, visit: &mut Visit) -> Step {
        let opened = match (self.saved_at(index), GAMES.get(index)) {
            (Some(entry), _) => visit.store.load_study(entry.id).ok_or(visit.text.damaged_study().into()),
            (_, Some(&kind)) => {
                Ok(visit.store.start_study(Study::empty(kind, &Setup::from_fields(&self.fields(index), 0)), 0, None))
            }
            _ => return Step::Stay,
        };
        opened.and_then(|opened| super::board(opened, visit)).map_or_else(|why| Step::refused(why, visit), Step::Open)
    }

    fn row(&self, index: usize, zone: &TimeZone, visit: &Visit) -> Row {
        let text = visit.text;
        let Some(entry) = self.saved_at(index) else {
            let (kind, label) = (GAMES[index], text.new_study(text.game(GAMES[index])));
            // A typed name starts the study, and does not ask for its size.
            let row =
                self.size(index).filter(|_| visit.medium != Medium::Lines).map(|Field { name, value, domain }| {
                    let (sizes, label) = (domain.values(), |size| text.option_value(kind, name, size));
                    let values = sizes.iter().map(|size| Value { label: label(size), words: Vec::new() }).collect();
                    Row::adjustable("", values, sizes.iter().position(|size| *size == value).unwrap_or(0))
                });
            return Row {
                label,
                name: kind.name().into(),
                words: vec![text.game(kind).into()],
                ..row.unwrap_or_default()
            };
        };
        let title = if entry.title.is_empty() { text.set_up_short() } else { &entry.title };
        let when = zone.to_datetime(entry.updated).strftime("%Y-%m-%d %H:%M");
        let (name, group) =
            ((index + 1 - GAMES.len()).to_string(), (index == GAMES.len()).then(|| text.saved_studies()));
        Row { name, group, ..Row::new(printable(title), format!("{}  {when}", text.game(entry.kind))) }
    }
}

impl Activity for Shelf {
    fn enter(&mut self, visit: &mut Visit, _: Instant) {
        self.saved = visit.store.studies();
        self.selected = self.selected.min(GAMES.len() + self.saved.len() - 1);
    }

    fn act(&mut self, intent: Intent, visit: &mut Visit, now: Instant) -> Step {
        let text = visit.text;
        if let Intent::Select(index) | Intent::Choose(index) | Intent::Set { row: index, .. } = intent {
            self.selected = index.min(GAMES.len() + self.saved.len() - 1);
        }
        match (intent, self.saved_at(self.selected)) {
            (Intent::Choose(index), _) => return self.open(index, visit),
            (Intent::Do(Verb::Confirm), _) => return self.open(self.selected, visit),
            (Intent::File { name, bytes }, _) if visit.may_use_files() => {
                return super::of_file(&name, bytes, visit).unwrap_or_else(|why| Step::refused(why, visit));
            }
            (Intent::Set { row, value }, _) => {
                if let Some(size) = self.size(row).and_then(|size| size.domain.values().into_iter().nth(value)) {
                    self.chosen[row].insert(OptionName::Size, size);
                }
            }
            (Intent::Do(Verb::Delete), Some(entry)) => {
                let question = Question::before(Verb::Delete, text.ask_delete_study(), printable(&entry.title), text);
                return Step::Ask(question.irrevocable());
            }
            (Intent::Do(Verb::Delete), None) => visit.tell(text.choose_saved_study()),
            (Intent::Sure(Verb::Delete), Some(entry)) => {
                visit.store.delete_study(entry.id);
                self.enter(visit, now);
            }
            _ => {}
        }
        Step::Stay
    }

    fn page(&self, visit: &Visit, _: Instant) -> Page {
        let (text, zone) = (visit.text, TimeZone::system());
        let (count, is_typed) = (GAMES.len() + self.saved.len(), visit.medium == Medium::Lines);
        let delete = Control::new(Verb::Delete, text).on(Subject::Row).available_if(!self.saved.is_empty());
        // A row that has sizes would otherwise only step through them.
        let open = (!is_typed).then(|| Control::labelled(Verb::Confirm, text.open()).on(Subject::Row));
        Page {
            list: Some(List::archive(count, self.selected, |row| self.row(row, &zone, visit))),
            status: text.study_blurb().into(),
            choices: (0..GAMES.len())
                .map(|game| Choice { label: String::new(), intent: Intent::Choose(game) })
                .collect(),
            controls: open.into_iter().chain([delete]).collect(),
            how_to_type: text.plain_study_menu().into(),
            file_prompt: visit.may_use_files().then(|| text.open_file()),
            ..Page::titled(text.study())
        }
    }

    fn about(&self, text: Text) -> String {
        text.shelf_help().into()
    }

    fn row_named(&self, name: &str) -> Option<usize> {
        let number = name.parse::<usize>().ok().filter(|number| (1..=self.saved.len()).contains(number));
        number.filter(|_| Kind::named(name).is_none()).map(|number| GAMES.len() + number - 1)
    }
}
