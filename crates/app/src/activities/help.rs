//! What `?` shows: an activity's own account of itself, and the verbs of its page.

use std::time::Instant;

use crate::{
    Activity, Intent, Medium, Page, Step, Verb, Visit,
    page::{Control, Part, Prominence},
    text::Text,
};

pub struct Help {
    about: String,
    asked_on: Page,
}

impl Help {
    pub fn new(asked_on: Page, about: String) -> Self {
        Self { about, asked_on }
    }
}

impl Activity for Help {
    fn act(&mut self, intent: Intent, _: &mut Visit, _: Instant) -> Step {
        if intent == Intent::Do(Verb::Confirm) { Step::Back } else { Step::Stay }
    }

    fn page(&self, visit: &Visit, _: Instant) -> Page {
        let (text, page) = (visit.text, &self.asked_on);
        let controls = page.controls.iter().filter(|control| control.prominence != Prominence::Unavailable);
        let aims = visit.medium != Medium::Lines && page.board.as_ref().is_some_and(|board| board.takes_points);
        let place =
            (aims && page.control(Verb::Confirm).is_none()).then(|| Control::labelled(Verb::Confirm, text.place()));
        let does_both = aims && page.steering.is_some();
        let steering = page.steering.or(aims.then(|| text.aim())).filter(|_| !does_both);
        let about = [self.about.as_str()].into_iter().chain(does_both.then(|| text.arrows_and_letters()));
        let verbs = Part::Verbs { controls: place.into_iter().chain(controls.cloned()).collect(), steering };
        Page {
            parts: vec![Part::Prose(about.collect::<Vec<_>>().join("\n")), Part::Gap, verbs],
            how_to_type: page.how_to_type.clone(),
            ..Page::titled(text.labelled(text.help(), &page.title))
        }
    }

    fn about(&self, _: Text) -> String {
        String::new()
    }
}
