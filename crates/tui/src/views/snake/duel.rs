//! The duel on screen, and its clock when both snakes are steered from here.

use std::time::{Duration, Instant};

use ratatui_core::layout::{Rect, Size};

use super::{
    field::{Field, Figure, Meal},
    scale,
};
use crate::{
    canvas::{Canvas, width},
    event::{Input, Target},
    look::Look,
    views::{Reaction, Scene, Shown, View, away_from},
    widgets::{KeyHint, Placement, Row, key_name},
};
use app::text::Text;
use rules::{
    Direction, Game, Named, Seat, Seating, Shape,
    duel::{COUNTDOWN, Duel, Move, ROUNDS, Turns},
    stones::Stone,
};
use store::config::{Action, Key};

impl Shown for Duel {
    type View = DuelView;
}

#[derive(Default)]
pub struct DuelView {
    turns: [Turns; 2],
    /// `None` while the duel waits or is paused.
    next_step: Option<Instant>,
    /// When the move in hand was due, until it has been played.
    last_step: Option<Instant>,
    /// When the countdown next changes.
    next_count: Option<Instant>,
    control: Control,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Control {
    #[default]
    Keyboard,
    /// A table keeps the clock, and this is the person's seat at it.
    Table(Option<Seat>),
}

/// On one keyboard `o` has the right hand's side: the arrows, the number pad and the mouse.
fn steered_by(input: Input, game: &Duel) -> Stone {
    let is_letter = matches!(input.key(), Some(Key::Char(symbol)) if !symbol.is_ascii_digit());
    if game.seating() == Seating::TwoPeople && !is_letter { Stone::O } else { Stone::X }
}

impl DuelView {
    fn schedule(&mut self, next_step: Option<Instant>, now: Instant) {
        let whole_seconds = |due: Instant| (due - now).saturating_sub(Duration::from_nanos(1)).as_secs();
        self.next_step = next_step;
        self.next_count = next_step.and_then(|due| match whole_seconds(due) {
            0 => None,
            seconds => due.checked_sub(Duration::from_secs(seconds)),
        });
    }

    /// Two people both need time to get their hands back on the keys.
    fn resume(&mut self, game: &Duel, now: Instant) {
        let is_in_round = game.seating() == Seating::TwoPeople && game.round().outcome().is_none();
        self.next_step = if is_in_round { Some(COUNTDOWN) } else { game.pace() }.map(|wait| now + wait);
    }

    fn countdown(&self, scene: &Scene<Duel>) -> Option<u128> {
        let (round, left) = (scene.game.round(), self.next_step? - scene.now);
        let is_waiting = round.outcome().is_none() && (round.steps == 0 || left > round.options.step_time());
        is_waiting.then(|| left.as_millis().div_ceil(1000).max(1))
    }

    fn is_halted(&self) -> bool {
        self.control == Control::Keyboard && self.next_step.is_none()
    }

    /// Who steers a snake, as far as this screen knows.
    fn driver(&self, scene: &Scene<Duel>, stone: Stone, canvas: &Canvas) -> String {
        let (text, seat) = (canvas.text, Seat::starting_with(stone));
        let steering = [Action::Up, Action::Left, Action::Down, Action::Right];
        let letter = |action| canvas.bindings.keys(action).find(|key| matches!(key, Key::Char(_)));
        match (self.control, scene.game.seating(), stone) {
            (Control::Table(own), ..) if own == Some(seat) => text.you().to_owned(),
            (Control::Table(_), ..) => {
                scene.captions.as_ref().map(|names| names[seat as usize].clone()).unwrap_or_default()
            }
            (_, Seating::AgainstComputer { .. }, Stone::X) => text.you().to_owned(),
            (_, Seating::AgainstComputer { .. }, Stone::O) => text.computer().to_owned(),
            _ if !scene.is_live => String::new(),
            (.., Stone::X) => steering.into_iter().filter_map(letter).map(|key| key_name(canvas, key)).collect(),
            (.., Stone::O) => text.arrows().to_owned(),
        }
    }

    /// Above `x` and below `o`, where nothing is in their way at the start.
    fn draw_drivers(&self, scene: &Scene<Duel>, field: &Field, canvas: &mut Canvas, area: Rect) {
        for (&stone, figure) in Stone::ALL.iter().zip(field.figures) {
            let (driver, neck) = (self.driver(scene, stone, canvas), field.on_screen(figure.body[1]));
            let (label, y) = (format!(" {driver} "), if stone == Stone::X { neck.y - 1 } else { neck.bottom() });
            let x = (neck.x + 1).saturating_sub(width(&label) / 2).min(area.right().saturating_sub(width(&label)));
            if !driver.is_empty() {
                let (look, palette) = (canvas.look, &canvas.look.palette);
                let style =
                    if look.is_filled() { look.bold().fg(palette.on_plaque).bg(palette.plaque) } else { look.bold() };
                canvas.put(x.max(area.x), y, &label, style);
            }
        }
    }
}

impl View<Duel> for DuelView {
    const PACE: Duration = Duration::from_millis(125);
    const COURSE_RANGE: Option<(f64, f64)> = Some((-1.0, 1.0));

    fn sizes(game: &Duel, look: &Look) -> Vec<Size> {
        // A pixel to a cell cannot tell the snakes apart without colours.
        let mut sizes = scale::sizes(Shape::square(game.size()), look);
        sizes.retain(|size| look.has_pixels() || size.width > u16::from(game.size()) + 2);
        sizes
    }

    fn draw(&self, scene: &Scene<Duel>, canvas: &mut Canvas, area: Rect) {
        let (round, look) = (scene.game.round(), canvas.look);
        let figures = [(Stone::X, &look.palette.snake, None), (Stone::O, &look.palette.rival, Some('o'))].map(
            |(stone, skin, spots)| {
                let snake = round.snake(stone);
                Figure { body: &snake.body, heading: Some(snake.heading), skin, spots, has_crashed: snake.has_crashed }
            },
        );
        let (terrain, meals) = (round.options.into(), round.food.iter().flatten().map(|&point| (point, Meal::Food)));
        let Some(field) = Field::new(&terrain, meals.collect(), &figures, look, area) else { return };
        let step = |played| if let Move::Step(direction, _) = played { Some(direction) } else { None };
        field.draw(canvas, &scene.line.iter().copied().filter_map(step).collect::<Vec<_>>());
        canvas.targets.push((area, Target::Swipe));
        if round.steps == 0 {
            self.draw_drivers(scene, &field, canvas, area);
        }
        let (text, number) = (canvas.text, scene.game.round_number());
        let banner = match (self.countdown(scene), round.outcome()) {
            (Some(seconds), _) => text.round_begins_in(number, seconds),
            _ if scene.is_live && self.is_halted() && !scene.moves.is_empty() => text.paused().to_owned(),
            (_, Some(result)) => text.round_result(result),
            _ => return,
        };
        canvas.centre(area, area.y, &format!(" {banner} "), look.selected());
    }

    fn facts(&self, scene: &Scene<Duel>, canvas: &Canvas) -> Vec<Row> {
        let (game, text, look) = (scene.game, canvas.text, canvas.look);
        let both = |figure: &dyn Fn(Stone) -> usize| format!("{} : {}", figure(Stone::X), figure(Stone::O));
        let mut rows = vec![
            Row::fact(text.round(), format!("{}/{ROUNDS}", game.round_number())),
            Row::fact(text.rounds_won(), both(&|stone| game.wins(stone))),
            Row::fact(text.length(), both(&|stone| game.round().snake(stone).body.len())),
            Row::fact(text.steps_left(), game.round().steps_left()),
            Row::Gap,
        ];
        for (&stone, skin) in Stone::ALL.iter().zip([&look.palette.snake, &look.palette.rival]) {
            let style = if look.has_colour() { look.badge(skin.shades[0]) } else { look.bold() };
            rows.push(Row::Paragraph(
                format!("{} {}", text.side(Duel::KIND, stone), self.driver(scene, stone, canvas)),
                style,
            ));
        }
        rows
    }

    fn keys(&self, _: &Duel, canvas: &Canvas) -> Vec<KeyHint> {
        let pause = if self.is_halted() { canvas.text.resume() } else { canvas.text.pause() };
        let pause = (self.control == Control::Keyboard).then(|| KeyHint::new(canvas, Action::Pause, pause));
        [KeyHint::steering(canvas, canvas.text.steer())].into_iter().chain(pause).collect()
    }

    fn steer(&mut self, game: &Duel, input: Input, now: Instant) -> Reaction<Move> {
        let mut reaction = Reaction::Nothing;
        match (input, self.next_step) {
            _ if self.control != Control::Keyboard => return reaction,
            _ if game.outcome().is_some() => *self = Self::default(),
            (Input::Interrupted, _) => *self = Self::default(),
            (_, Some(_)) if input.action() == Some(Action::Pause) => *self = Self::default(),
            (Input::Tick, Some(due)) if due <= now => {
                // Counting from when the step was due keeps the clock from drifting, but a stall is not made up.
                self.last_step = Some(if now < due + game.round().options.step_time() { due } else { now });
                self.next_step = None;
                reaction = game.steered(&mut self.turns).map_or(Reaction::Nothing, Reaction::Play);
            }
            (Input::Press(_) | Input::Swipe(_), None) => self.resume(game, now),
            _ => {}
        }
        input.steering().into_iter().for_each(|way: Direction| self.turns[steered_by(input, game) as usize].push(way));
        self.schedule(self.next_step, now);
        reaction
    }

    fn played(&mut self, before: &Duel, played: Move, _: Option<Instant>) {
        if let Some(last_step) = self.last_step.take() {
            self.schedule(before.pace_after(played).map(|wait| last_step + wait), last_step);
        }
    }

    fn follow(&mut self, seat: Option<Seat>, next_step: Option<Instant>, now: Instant) {
        self.control = Control::Table(seat);
        self.schedule(next_step, now);
    }

    fn jumped(&mut self) {
        *self = Self { control: self.control, ..Self::default() };
    }

    fn deadline(&self) -> Option<Instant> {
        self.next_count.or(self.next_step.filter(|_| self.control == Control::Keyboard))
    }

    fn prompt(&self, scene: &Scene<Duel>, text: Text) -> String {
        match scene.game.round().outcome() {
            _ if self.is_halted() && scene.moves.is_empty() => text.snake_waits().to_owned(),
            _ if self.is_halted() => text.snake_paused().to_owned(),
            Some(_) => text.round_cause(scene.game.round()),
            None => String::new(),
        }
    }

    fn card_placement(game: &Duel) -> Placement {
        let [x, o] = &game.round().snakes;
        away_from(if o.has_crashed { o } else { x }.head().row, game.size())
    }
}
