//! What there is to draw of a board: plain data, with no rule left to apply. The screen draws the same.

use std::{collections::VecDeque, time::Duration};

pub use records::study::notes::Mark;
use rules::{Direction, Kind, Point, snake::Terrain, stones::Stone, twenty48};

#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    Stones(Stones),
    Tiles(Tiles),
    Field(Field),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Dim,
    Strong,
    /// It should catch the eye.
    Accent,
    Good,
    Bad,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stones {
    pub game: Kind,
    pub size: u8,
    pub placed: Vec<Placed>,
    /// At most one to a point.
    pub signs: Vec<(Point, Sign)>,
    /// The stone that a chosen point is sure to get, which a front end may show before it hears so.
    pub in_hand: Option<Stone>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed {
    pub point: Point,
    pub stone: Stone,
    pub number: Option<usize>,
    pub is_last: bool,
    /// Whether it is of the winning line, or explains a fault.
    pub stands_out: bool,
}

/// What is shown on a point. Only labels and marks go on stones.
#[derive(Clone, Debug, PartialEq)]
pub enum Sign {
    /// A place in the advised line, from 1, and the stone that would go there.
    Line(usize, Stone),
    /// An advised move. The first of the words that fits is shown; a runner-up may have none.
    Advised {
        is_best: bool,
        tone: Tone,
        words: Vec<String>,
    },
    Played {
        is_fault: bool,
    },
    Forbidden,
    /// One of the few points where the opening lets the next stone go.
    Allowed,
    /// One of those where it does not.
    Barred,
    Offered(char),
    /// It explains a fault.
    Marked,
    /// A move that a study has from here.
    Variation(Stone),
    /// Where the opponent would start a win.
    Threat,
    /// What a person wrote in a study. It is tinted where it covers advice or a threat.
    Label(String, Tone),
    Mark(Mark, Tone),
}

impl Stones {
    /// It covers any sign that is there.
    pub fn sign(&mut self, point: Point, sign: Sign) {
        self.signs.retain(|(signed, _)| *signed != point);
        let is_free = matches!(sign, Sign::Label(..) | Sign::Mark(..)) || self.at(point).is_none();
        self.signs.extend((point.is_on(self.size) && is_free).then_some((point, sign)));
    }

    pub fn at(&self, point: Point) -> Option<&Placed> {
        self.placed.iter().find(|placed| placed.point == point)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tiles {
    pub board: twenty48::Board,
    /// A later one covers an earlier one.
    pub edges: Vec<Edge>,
    /// The tiles that explain a fault.
    pub marked: Vec<Point>,
    /// Whether steering slides it, which a front end may show before it hears so.
    pub is_live: bool,
}

/// A label on the edge that a direction slides toward.
#[derive(Clone, Debug, PartialEq)]
pub struct Edge {
    pub direction: Direction,
    pub label: String,
    pub kind: EdgeKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EdgeKind {
    Best,
    Lesser,
    Fault,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub terrain: Terrain,
    pub meals: Vec<(Point, Meal)>,
    /// One, or in a duel `x` and then `o`.
    pub snakes: Vec<Serpent>,
    /// The advised steps of the first snake.
    pub path: Vec<Direction>,
    /// The cells that explain a fault.
    pub marked: Vec<Point>,
    /// The step that the first snake took from here, where that was a fault.
    pub fault: Option<Direction>,
    /// A pause, a countdown or a round's result.
    pub banner: Option<String>,
    /// The time to the next step while the snakes run, for a front end that lets them glide.
    pub step_time: Option<Duration>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meal {
    Food,
    Bonus,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Serpent {
    /// Head first.
    pub body: VecDeque<Point>,
    pub heading: Option<Direction>,
    pub has_crashed: bool,
    /// Who steers it, while a round has not begun.
    pub driver: String,
}

impl Field {
    pub fn new(terrain: Terrain, meals: Vec<(Point, Meal)>, snakes: Vec<Serpent>, path: Vec<Direction>) -> Self {
        Self { terrain, meals, snakes, path, marked: Vec::new(), fault: None, banner: None, step_time: None }
    }
}
