//! What can be done on a page.

use crate::{Intent, Verb, text::Text};

/// A verb that a page offers. A front end sends only these.
#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    pub verb: Verb,
    pub label: &'static str,
    pub prominence: Prominence,
    pub subject: Subject,
    /// With one, the front end takes a line and sends [`Intent::Write`]. Without, it sends [`Intent::Do`],
    /// though plain mode sends `Write` whenever words follow a verb.
    pub entry: Option<Entry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Prominence {
    /// On the key bar, as far as there is room.
    Button,
    /// On a second bar.
    Tool,
    /// Only in the help, and behind "more".
    Listed,
    /// Not to be had now. Its key and word still reach the activity, which says why.
    Unavailable,
}

/// What a verb is done to. Plain mode takes that from the word after the verb, and sends `Select` or `Aim` first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Page,
    Row,
    Point,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry {
    pub prompt: String,
    /// What stands in the line as it opens.
    pub initial: String,
    /// In characters.
    pub limit: usize,
    /// Whether each change is sent as [`Intent::Draft`].
    pub is_live: bool,
    /// Whether a digit opens the line, and begins it.
    pub opens_on_digit: bool,
    /// Whether a paste opens the line.
    pub takes_pastes: bool,
    /// Whether line breaks can be typed, and are kept in a paste.
    pub has_lines: bool,
}

impl Entry {
    pub fn new(prompt: impl Into<String>, limit: usize) -> Self {
        Self { prompt: prompt.into(), limit, ..Self::default() }
    }

    pub fn holding(self, initial: impl Into<String>) -> Self {
        Self { initial: initial.into(), ..self }
    }
}

impl Control {
    pub fn new(verb: Verb, text: Text) -> Self {
        Self::labelled(verb, verb.label(text))
    }

    /// The label may say more exactly what the verb does here, but never gives it another meaning.
    pub fn labelled(verb: Verb, label: &'static str) -> Self {
        Self { verb, label, prominence: Prominence::Button, subject: Subject::Page, entry: None }
    }

    /// The word that plain mode teaches for it: the label where that is one of the verb's words, as `title` is.
    /// Back is always `leave`, since `back` is a step back wherever there are steps.
    pub fn word(&self, text: Text) -> Option<&'static str> {
        let label = self.verb.words().find(|word| word.eq_ignore_ascii_case(self.label));
        label.filter(|_| self.verb != Verb::Back).or(self.verb.word(text))
    }

    pub fn tool(self) -> Self {
        Self { prominence: Prominence::Tool, ..self }
    }

    pub fn listed(self) -> Self {
        Self { prominence: Prominence::Listed, ..self }
    }

    pub fn available_if(self, is_available: bool) -> Self {
        if is_available { self } else { Self { prominence: Prominence::Unavailable, ..self } }
    }

    pub fn on(self, subject: Subject) -> Self {
        Self { subject, ..self }
    }

    pub fn taking(self, entry: Entry) -> Self {
        Self { entry: Some(entry), ..self }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// Empty where the digit says it all, or a part shows the choice.
    pub label: String,
    pub intent: Intent,
}
