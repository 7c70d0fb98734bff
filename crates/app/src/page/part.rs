//! The pieces that a panel or a text is made of.

use rules::{Kind, stones::Stone};

use super::{Control, Qr, Table};
use crate::Intent;
use pictures::figure::Tone;

#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    /// It begins a section. The remark stands at the end of its line.
    Heading {
        title: String,
        remark: String,
    },
    Paragraph(String, Tone),
    /// One of the few figures that are shown however little room there is. The remark is a gain, such as `+8`.
    Fact {
        label: String,
        value: String,
        remark: String,
    },
    /// A line that may lead somewhere.
    Detail {
        label: String,
        value: String,
        tone: Tone,
        intent: Option<Intent>,
    },
    Side(Side),
    /// The moves so far, each with its number. Where room is short the latest are shown.
    Moves(Vec<String>),
    /// Where room is short the latest remarks are shown.
    Chat(Vec<String>),
    /// A text that may be long enough to scroll, with a paragraph to a line.
    Prose(String),
    /// Something to type or copy exactly, which is never broken at a hyphen.
    Code(String),
    /// A link that a [`Part::Code`] has too, so that a front end may leave this out.
    Qr(Qr),
    Graph(Graph),
    Table(Table),
    /// A study's line, with the moves that were tried at each step, and the step that is open.
    Variations(Vec<Column>, usize),
    Calendar(Calendar),
    /// Each front end tells how these are done in it: by which keys, or by which words.
    Verbs {
        controls: Vec<Control>,
        steering: Option<&'static str>,
    },
    Gap,
}

impl Part {
    pub fn heading(title: impl Into<String>) -> Self {
        Self::Heading { title: title.into(), remark: String::new() }
    }

    pub fn paragraph(words: impl Into<String>, tone: Tone) -> Self {
        Self::Paragraph(words.into(), tone)
    }

    pub fn fact(label: impl Into<String>, value: impl ToString) -> Self {
        Self::Fact { label: label.into(), value: value.to_string(), remark: String::new() }
    }

    pub fn detail(label: impl Into<String>, value: impl Into<String>, tone: Tone) -> Self {
        Self::Detail { label: label.into(), value: value.into(), tone, intent: None }
    }
}

/// One of the two sides of a game, and who plays it.
#[derive(Clone, Debug, PartialEq)]
pub struct Side {
    pub game: Kind,
    pub stone: Stone,
    pub who: String,
    pub clock: Option<String>,
    pub is_to_move: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Graph {
    /// What the height means.
    pub title: String,
    /// One that is not known yet is NaN.
    pub values: Vec<f64>,
    /// The ends of the scale, where they are fixed.
    pub range: Option<(f64, f64)>,
    pub scale: Scale,
    /// The labels of the first value and the last.
    pub ends: [String; 2],
    /// The value being looked at. A graph that has one takes [`Intent::Jump`] with a value's index.
    pub current: Option<usize>,
    pub flagged: Vec<usize>,
}

/// How a graph's heights are labelled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scale {
    #[default]
    Number,
    /// As a share of the range.
    Percent,
}

impl Graph {
    /// The lowest height and the highest.
    pub fn bounds(&self) -> (f64, f64) {
        self.range.unwrap_or_else(|| (0.0, self.values.iter().copied().fold(1.0, f64::max)))
    }

    pub fn label(&self, value: f64) -> String {
        let (low, high) = self.bounds();
        match self.scale {
            Scale::Number => crate::text::rounded(value),
            Scale::Percent => crate::text::percent((value - low) / (high - low)),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    /// The move's number, or nothing for a step that is no move.
    pub number: String,
    pub branches: Vec<Branch>,
    /// The branch that the line takes.
    pub taken: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Branch {
    pub name: String,
    /// For [`Intent::Jump`].
    pub node: usize,
}

/// [`Intent::Jump`] takes the day of the month, and the verbs Previous and Next turn the month.
#[derive(Clone, Debug, PartialEq)]
pub struct Calendar {
    pub month: String,
    /// How many places the first day is from Monday.
    pub offset: usize,
    pub days: Vec<Day>,
    /// The day of the month.
    pub chosen: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Day {
    ToCome,
    Unplayed,
    Begun,
    Complete,
}
