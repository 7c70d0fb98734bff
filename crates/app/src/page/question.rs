//! A question, and its answers.

use crate::{Intent, Verb, text::Text};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Question {
    pub title: String,
    pub detail: String,
    /// They are numbered from 1.
    pub answers: Vec<Answer>,
    /// The answer that Enter gives.
    pub selected: usize,
    /// Whether the page goes on taking intents, as it does while an offer stands.
    pub is_optional: bool,
    /// Whether a yes cannot be taken back, so that not even a script gives it by silence.
    pub is_irrevocable: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub label: String,
    /// Yes and no are also answered by `y` and `n`.
    pub is_yes: Option<bool>,
    /// What the activity is sent. With none, the question only closes.
    pub intent: Option<Intent>,
}

impl Question {
    pub fn new(title: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { title: title.into(), detail: detail.into(), ..Self::default() }
    }

    /// Asks whether `verb` is really meant. A yes comes back as [`Intent::Sure`].
    pub fn before(verb: Verb, title: impl Into<String>, detail: impl Into<String>, text: Text) -> Self {
        Self::new(title, detail).yes_or_no(Intent::Sure(verb), None, text)
    }

    pub fn yes_or_no(mut self, yes: Intent, no: Option<Intent>, text: Text) -> Self {
        self.answers.push(Answer { label: text.yes().to_owned(), is_yes: Some(true), intent: Some(yes) });
        self.answers.push(Answer { label: text.no().to_owned(), is_yes: Some(false), intent: no });
        self
    }

    pub fn answer(mut self, label: impl Into<String>, intent: Intent) -> Self {
        self.answers.push(Answer { label: label.into(), is_yes: None, intent: Some(intent) });
        self
    }

    /// A stray Enter answers no.
    pub fn cautious(self) -> Self {
        Self { selected: self.index_of(false).unwrap_or(0), ..self }
    }

    pub fn irrevocable(self) -> Self {
        Self { is_irrevocable: true, ..self.cautious() }
    }

    /// The place of the yes, or of the no.
    pub fn index_of(&self, is_yes: bool) -> Option<usize> {
        self.answers.iter().position(|answer| answer.is_yes == Some(is_yes))
    }
}
