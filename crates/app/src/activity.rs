//! What every activity is: a state machine without keys, cells or sockets.

use std::time::Instant;

use crate::{Intent, Page, Route, Visit, page::Question, text::Text};

/// Where an intent leads.
pub enum Step {
    Stay,
    Go(Route),
    /// Opens an activity that belongs to this one.
    Open(Box<dyn Activity>),
    /// Closes this activity, and opens another in its place.
    Replace(Box<dyn Activity>),
    /// Closes all but the menu, and opens another.
    OverMenu(Box<dyn Activity>),
    /// Nothing else can be done until it is answered or cancelled.
    Ask(Question),
    Back,
}

impl Step {
    pub fn open(activity: impl Activity + 'static) -> Self {
        Self::Open(Box::new(activity))
    }

    /// Stays, and says why.
    pub fn refused(why: impl Into<String>, visit: &mut Visit) -> Self {
        visit.tell(why);
        Self::Stay
    }
}

pub trait Activity {
    /// Back and Help never come here: see [`Self::step_back`] and [`Self::about`].
    fn act(&mut self, intent: Intent, visit: &mut Visit, now: Instant) -> Step;

    /// It is asked for with every frame, so it reads no store and waits for nothing.
    fn page(&self, visit: &Visit, now: Instant) -> Page;

    /// What `?` says above the verbs, with a paragraph to a line.
    fn about(&self, text: Text) -> String;

    /// What `?` adds about keys, the mouse and what is drawn. Plain mode has none of those, and leaves it out.
    fn handling(&self, _text: Text) -> &'static str {
        ""
    }

    /// Called whenever it comes to the top.
    fn enter(&mut self, _visit: &mut Visit, _now: Instant) {}

    /// Takes in what jobs, clocks and other people have done. It is called before and after each intent too.
    fn poll(&mut self, _visit: &mut Visit, _now: Instant) -> Step {
        Step::Stay
    }

    /// When it next wants to be polled. Jobs and tables wake the visit by themselves.
    fn deadline(&self) -> Option<Instant> {
        None
    }

    /// In place of [`Self::poll`] while it is covered, for a clock or an opponent that does not wait.
    /// Returns when it wants to be called again.
    fn keep_up(&mut self, _visit: &mut Visit, _now: Instant) -> Option<Instant> {
        None
    }

    /// Whether an answer to the last intent is still to come. Plain mode reads no line meanwhile.
    fn is_busy(&self) -> bool {
        false
    }

    /// Whether other people share it, who must see it soon if this one has gone.
    fn has_company(&self) -> bool {
        false
    }

    /// Leaves an inner state, such as a filter. False if there is none, and Back leaves the activity.
    fn step_back(&mut self, _visit: &mut Visit) -> bool {
        false
    }

    /// What to ask before it is left. It is left after the answer `Intent::Sure(Verb::Back)`, which it hears first.
    fn objection(&self, _visit: &Visit) -> Option<Question> {
        None
    }

    /// Called once as it closes, also when the line has dropped.
    fn leave(&mut self, _visit: &mut Visit, _now: Instant) {}

    /// The row that goes by this name, for a list whose page does not hold all its rows.
    fn row_named(&self, _name: &str) -> Option<usize> {
        None
    }
}
