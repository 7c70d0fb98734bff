//! A list that stands still, and does what it is told with the row that is chosen.

use std::time::Instant;

use crate::{Activity, Intent, Page, Step, Verb, Visit, text::Text};

type Chooser = Box<dyn FnMut(Chosen, &mut Page, &mut Visit) -> Step>;

pub enum Chosen {
    Row(usize),
    Typed(String),
}

pub struct Choosing {
    page: Page,
    help: String,
    choose: Chooser,
}

impl Choosing {
    pub fn open(
        page: Page,
        help: impl Into<String>,
        choose: impl FnMut(Chosen, &mut Page, &mut Visit) -> Step + 'static,
    ) -> Step {
        Step::open(Self { page, help: help.into(), choose: Box::new(choose) })
    }
}

impl Activity for Choosing {
    fn act(&mut self, intent: Intent, visit: &mut Visit, _: Instant) -> Step {
        match (intent, &mut self.page.list) {
            (Intent::Select(row), Some(list)) if row < list.count => list.selected = row,
            (Intent::Choose(row), Some(list)) if row < list.count => {
                list.selected = row;
                return (self.choose)(Chosen::Row(row), &mut self.page, visit);
            }
            (Intent::Write(Verb::Type, words), _) => return (self.choose)(Chosen::Typed(words), &mut self.page, visit),
            (Intent::Do(Verb::Confirm), _) => return Step::Back,
            _ => {}
        }
        Step::Stay
    }

    fn page(&self, _: &Visit, _: Instant) -> Page {
        self.page.clone()
    }

    fn about(&self, _: Text) -> String {
        self.help.clone()
    }
}
