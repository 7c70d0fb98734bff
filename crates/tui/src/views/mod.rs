//! Each game's board on screen, and its controls.

mod gomoku;
mod snake;
mod stones;
mod tictactoe;
mod twenty48;

use std::time::{Duration, Instant};

use ratatui_core::layout::{Rect, Size};

pub use stones::StoneBoard;
pub use twenty48::TilesView;

use super::{
    canvas::Canvas,
    event::Input,
    look::Look,
    widgets::{KeyHint, Placement, Row},
};
use app::text::Text;
use players::{Advice, Coached};
use rules::{Game, Point, Seat, Seating};

/// A game that has a view.
pub trait Shown: Coached {
    type View: View<Self>;
}

/// A position, and what is to be shown with it.
pub struct Scene<'a, G: Game> {
    pub game: &'a G,
    /// The moves that led here.
    pub moves: &'a [G::Move],
    pub seating: Seating,
    /// What stands beside the colour of each seat, where that is more than who the computer is.
    pub captions: Option<[String; 2]>,
    pub advice: Option<&'a Advice<G::Move>>,
    /// A continuation to mark on the board.
    pub line: &'a [G::Move],
    /// The move that was made from here, and whether it was a fault.
    pub next: Option<(G::Move, bool)>,
    /// The stones, tiles or cells that explain a fault.
    pub marked: &'a [Point],
    pub is_numbered: bool,
    /// Whether a person is playing, and not only watching.
    pub is_live: bool,
    /// Whether a table says whose turn it is.
    pub is_at_table: bool,
    pub now: Instant,
}

impl<'a, G: Game> Scene<'a, G> {
    pub fn new(game: &'a G, moves: &'a [G::Move], seating: Seating, now: Instant) -> Self {
        Self {
            game,
            moves,
            seating,
            captions: None,
            advice: None,
            line: &[],
            next: None,
            marked: &[],
            is_numbered: false,
            is_live: false,
            is_at_table: false,
            now,
        }
    }
}

pub enum Reaction<M> {
    Nothing,
    Play(M),
    /// Open the typing line, with the key that asked for it.
    Type(Option<char>),
}

pub trait View<G: Game>: Default + 'static {
    /// The time between moves with which autoplay and replay begin.
    const PACE: Duration;
    /// The ends of the scale for a review's graph, where they are fixed.
    const COURSE_RANGE: Option<(f64, f64)>;

    /// The sizes in which the board can be drawn, from the largest to the most compact.
    fn sizes(game: &G, look: &Look) -> Vec<Size>;

    /// Draws the board in `area`, which has one of its sizes.
    fn draw(&self, scene: &Scene<G>, canvas: &mut Canvas, area: Rect);

    /// The game's own rows in the panel.
    fn facts(&self, scene: &Scene<G>, canvas: &Canvas) -> Vec<Row>;

    /// The keys that make moves.
    fn keys(&self, game: &G, canvas: &Canvas) -> Vec<KeyHint>;

    fn steer(&mut self, game: &G, input: Input, now: Instant) -> Reaction<G::Move>;

    /// Hears of every move. It may be animated from `start`, if there is one.
    fn played(&mut self, _before: &G, _played: G::Move, _start: Option<Instant>) {}

    /// Hears from a table that keeps the game's clock: where the person sits, and when the next move comes.
    fn follow(&mut self, _seat: Option<Seat>, _next_step: Option<Instant>, _now: Instant) {}

    /// Hears that the position changed by other means than one move.
    fn jumped(&mut self) {}

    /// When the view next wants a tick.
    fn deadline(&self) -> Option<Instant> {
        None
    }

    /// What the game waits for.
    fn prompt(&self, _scene: &Scene<G>, _text: Text) -> String {
        String::new()
    }

    /// The points that the last move scored.
    fn gain(&self) -> Option<u64> {
        None
    }

    /// What is left of a hint after `played`.
    fn advice_after(_advice: Advice<G::Move>, _played: G::Move) -> Option<Advice<G::Move>> {
        None
    }

    /// Where a card hides the least of how the game ended.
    fn card_placement(_game: &G) -> Placement {
        Placement::Middle
    }
}

/// The edge of the board that is farther from `row`.
fn away_from(row: u8, size: u8) -> Placement {
    if row < size.div_ceil(2) { Placement::Bottom } else { Placement::Top }
}
