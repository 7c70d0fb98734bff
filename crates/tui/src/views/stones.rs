//! What the two stone games share on screen: the cursor, the panel, and what is marked on each point.

use std::time::{Duration, Instant};

use ratatui_core::{
    layout::{Rect, Size},
    style::{Color, Style},
};

use super::{Reaction, Scene, View, away_from};
use crate::{
    canvas::Canvas,
    event::Input,
    look::Look,
    widgets::{KeyHint, Placement, Row},
};
use app::text::{Text, padded};
use rules::{
    Named, OptionName, Point, Seat,
    stones::{Stone, StoneGame},
};
use store::config::{Action, Key};

/// A line is shown as far as single digits can number it.
const LINE_SHOWN: usize = 9;
const RUNNERS_UP: usize = 4;

/// What differs between the stone games.
pub trait StoneBoard: StoneGame {
    fn sizes(&self, look: &Look) -> Vec<Size>;

    fn draw(scene: &Scene<Self>, cursor: Option<Point>, canvas: &mut Canvas, area: Rect);

    /// Where to write on `point` of a board that is drawn in `area`.
    fn spot(&self, look: &Look, area: Rect, point: Point) -> Option<Spot>;

    fn symbol(stone: Stone, look: &Look) -> char;

    fn digit(&self, digit: char) -> Reaction<Self::Move>;

    /// The keys beside those that move the cursor and place a stone.
    fn typing_key(canvas: &Canvas) -> KeyHint;

    /// The keys of a choice that must be made before any stone is placed.
    fn choice_keys(&self, _text: Text) -> Vec<KeyHint> {
        Vec::new()
    }

    /// What the opening waits for, while there is one.
    fn opening_prompt(&self, _text: Text) -> Option<String> {
        None
    }

    fn opening_name(&self, _text: Text) -> Option<String> {
        None
    }

    /// What the opening allows, forbids or has on offer.
    fn opening_notes(&self) -> Vec<(Point, Note)> {
        Vec::new()
    }

    /// `None` while nobody holds a colour.
    fn seat_of(&self, stone: Stone) -> Option<Seat> {
        Some(Seat::starting_with(stone))
    }
}

/// The room for a label on a point, and the colours that show there.
pub struct Spot {
    pub area: Rect,
    pub ink: Color,
    pub sides: [Color; 2],
    /// For the number of a stone that is yet to come.
    pub numerals: [Style; 2],
}

/// What is shown on an empty point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    /// A place in the advised line, from 1, and the stone that would go there.
    Line(usize, Stone),
    RunnerUp,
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
}

/// The notes of a scene. A later one covers an earlier one.
pub fn notes<G: StoneBoard>(scene: &Scene<G>) -> Vec<(Point, Note)> {
    let mover = scene.game.goban().to_move().unwrap_or(Stone::X);
    let mut notes: Vec<_> = scene.game.forbidden_points().into_iter().map(|point| (point, Note::Forbidden)).collect();
    notes.extend(scene.game.opening_notes());
    let is_empty = |point: &&Point| scene.game.goban().grid().get(**point).is_none();
    notes.extend(scene.marked.iter().filter(is_empty).map(|&point| (point, Note::Marked)));
    let ranked = scene.advice.iter().flat_map(|advice| &advice.moves).skip(1).take(RUNNERS_UP);
    notes.extend(ranked.filter_map(|ranked| Some((G::point_of(ranked.played)?, Note::RunnerUp))));
    let line = scene
        .line
        .iter()
        .copied()
        .filter_map(|played| G::point_of(played).or(G::offered_point(played)))
        .take(LINE_SHOWN);
    notes.extend((1..).zip(line).map(|(place, point)| (point, Note::Line(place, [mover.other(), mover][place % 2]))));
    notes.extend(scene.next.and_then(|(played, is_fault)| Some((G::point_of(played)?, Note::Played { is_fault }))));
    notes
}

/// The number of the move that placed the stone on `point`, where the scene shows numbers.
pub fn move_number<G: StoneGame>(scene: &Scene<G>, point: Point) -> Option<usize> {
    let index = scene.is_numbered.then(|| scene.moves.iter().position(|&played| G::point_of(played) == Some(point)));
    Some(index.flatten()? + 1)
}

#[derive(Default)]
pub struct StoneView {
    /// `None` is the centre.
    cursor: Option<Point>,
}

impl StoneView {
    fn cursor<G: StoneGame>(&self, game: &G) -> Point {
        self.cursor.unwrap_or(Point::centre(game.size()))
    }

    /// Puts the cursor where a person has played by other means.
    fn place<G: StoneGame>(&mut self, game: &G, point: Point) -> Reaction<G::Move> {
        self.cursor = Some(point);
        Reaction::Play(game.move_at(point))
    }
}

fn player_rows<G: StoneBoard>(scene: &Scene<G>, canvas: &Canvas) -> impl Iterator<Item = Row> {
    let (look, text) = (canvas.look, canvas.text);
    Stone::ALL.iter().map(move |&stone| {
        let who = match &scene.captions {
            Some(captions) => &captions[scene.game.holder_of(stone) as usize],
            None => scene.game.seat_of(stone).map_or("", |seat| text.role(scene.seating, seat)),
        };
        let is_to_move = scene.game.goban().to_move() == Some(stone);
        let pointer = if is_to_move { look.glyphs.pointer } else { ' ' };
        let (symbol, side) = (G::symbol(stone, look).to_string(), text.side(G::KIND, stone));
        // Off the wood, a black stone is drawn in light ink on a dark page.
        let is_named_enough = symbol == side || (look.is_filled() && !symbol.is_ascii());
        let label = if is_named_enough { format!("{pointer} {side}") } else { format!("{pointer} {side} {symbol}") };
        Row::Detail(label, who.to_owned(), if is_to_move { look.bold() } else { look.dim() })
    })
}

fn move_list<G: StoneGame>(scene: &Scene<G>, text: Text) -> Row {
    let name = |played| text.listed_move(scene.game, played);
    let entry = |(index, &played)| padded(&format!("{:>3}. {}", index + 1_usize, name(played)), 11);
    let entries: Vec<String> = scene.moves.iter().enumerate().map(entry).collect();
    Row::Tail(entries.chunks(2).map(<[String]>::concat).collect())
}

impl<G: StoneBoard> View<G> for StoneView {
    const PACE: Duration = Duration::from_millis(500);
    const COURSE_RANGE: Option<(f64, f64)> = Some((-1.0, 1.0));

    fn sizes(game: &G, look: &Look) -> Vec<Size> {
        game.sizes(look)
    }

    fn draw(&self, scene: &Scene<G>, canvas: &mut Canvas, area: Rect) {
        G::draw(scene, scene.is_live.then(|| self.cursor(scene.game)), canvas, area);
    }

    fn facts(&self, scene: &Scene<G>, canvas: &Canvas) -> Vec<Row> {
        let mut rows = vec![Row::Gap];
        rows.extend(player_rows(scene, canvas));
        rows.extend(
            scene
                .game
                .opening_name(canvas.text)
                .map(|name| Row::Detail(canvas.text.option(OptionName::Opening).to_owned(), name, canvas.look.dim())),
        );
        rows.extend([Row::Gap, move_list(scene, canvas.text)]);
        rows
    }

    fn keys(&self, game: &G, canvas: &Canvas) -> Vec<KeyHint> {
        let (text, choices) = (canvas.text, game.choice_keys(canvas.text));
        if !choices.is_empty() {
            return choices;
        }
        vec![
            KeyHint::steering(canvas, text.aim()),
            KeyHint::new(canvas, Action::Confirm, text.place()),
            G::typing_key(canvas),
        ]
    }

    fn steer(&mut self, game: &G, input: Input, _: Instant) -> Reaction<G::Move> {
        match (input, input.direction(), input.key()) {
            (Input::Cell(point), ..) => return self.place(game, point),
            (_, Some(direction), _) => self.cursor = Some(self.cursor(game).wrapping_step(direction, game.size())),
            _ if input.confirms() => return self.place(game, self.cursor(game)),
            _ if input.action() == Some(Action::Type) => return Reaction::Type(None),
            (.., Some(Key::Char(digit @ '0'..='9'))) => return game.digit(digit),
            _ => {}
        }
        Reaction::Nothing
    }

    fn prompt(&self, scene: &Scene<G>, text: Text) -> String {
        let Some(stone) = scene.game.goban().to_move() else { return String::new() };
        let side = || if scene.is_at_table { String::new() } else { text.to_move(text.side(G::KIND, stone)) };
        let turn = scene.game.opening_prompt(text).unwrap_or_else(side);
        let cursor = text.labelled(text.cursor(), &scene.game.notation(G::placing(self.cursor(scene.game))));
        if scene.game.choice_keys(text).is_empty() { format!("{turn}  {cursor}") } else { turn }
    }

    fn card_placement(game: &G) -> Placement {
        let line = game.goban().winning_line();
        let middle = line.get(line.len() / 2).copied().or(game.goban().last());
        middle.map_or(Placement::Bottom, |point| away_from(point.row, game.size()))
    }
}
