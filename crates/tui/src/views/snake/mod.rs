//! Snake on screen.

mod duel;
mod field;
mod picture;
mod scale;
mod steering;

use std::time::{Duration, Instant};

use field::{Field, Figure, Meal};
use ratatui_core::layout::{Rect, Size};
use steering::Steering;

use super::{Reaction, Scene, Shown, View, away_from};
use crate::{
    canvas::Canvas,
    event::{Input, Target},
    look::Look,
    widgets::{KeyHint, Placement, Row},
};
use app::text::{Text, stopwatch};
use players::Advice;
use rules::{
    Game, OptionName, Outcome,
    snake::{Move, Snake},
};
use store::config::Action;

impl Shown for Snake {
    type View = SnakeView;
}

#[derive(Default)]
pub struct SnakeView {
    steering: Steering,
}

impl SnakeView {
    fn is_paused(&self, scene: &Scene<Snake>) -> bool {
        scene.is_live && self.is_halted(scene.game)
    }

    fn is_halted(&self, game: &Snake) -> bool {
        game.heading().is_some() && self.steering.next_step().is_none()
    }
}

impl View<Snake> for SnakeView {
    const PACE: Duration = Duration::from_millis(60);
    const COURSE_RANGE: Option<(f64, f64)> = Some((0.0, 1.0));

    fn sizes(game: &Snake, look: &Look) -> Vec<Size> {
        scale::sizes(game.terrain().shape(), look)
    }

    fn draw(&self, scene: &Scene<Snake>, canvas: &mut Canvas, area: Rect) {
        let (snake, look) = (scene.game, canvas.look);
        let (skin, has_crashed) = (&look.palette.snake, snake.outcome() == Some(Outcome::Crashed));
        let figures = [Figure { body: snake.body(), heading: snake.heading(), has_crashed, skin, spots: None }];
        let meals = snake.food().map(|point| (point, Meal::Food)).into_iter();
        let meals = meals.chain(snake.bonus().map(|bonus| (bonus.point, Meal::Bonus))).collect();
        let Some(field) = Field::new(snake.terrain(), meals, &figures, look, area) else { return };
        let step = |played| if let Move::Step(direction) = played { Some(direction) } else { None };
        field.draw(canvas, &scene.line.iter().copied().filter_map(step).collect::<Vec<_>>());
        field.mark(canvas, scene.marked);
        if let Some((Move::Step(fault), true)) = scene.next {
            field.draw_cross(canvas, snake.head(), fault);
        }
        canvas.targets.push((area, Target::Swipe));
        if self.is_paused(scene) && field.scale.has_room_for_text() {
            canvas.centre(area, area.y, &format!("  {}  ", canvas.text.paused()), canvas.look.selected());
        }
    }

    fn facts(&self, scene: &Scene<Snake>, canvas: &Canvas) -> Vec<Row> {
        let (snake, text, length) = (scene.game, canvas.text, scene.game.body().len());
        let Some(goal) = snake.goal() else {
            return vec![Row::fact(text.length(), format!("{length}/{}", snake.terrain().shape().cells()))];
        };
        let mut rows = vec![
            Row::fact(text.option(OptionName::Goal), format!("{}/{goal}", snake.points().min(goal))),
            Row::fact(text.game_time(), stopwatch(snake.time())),
        ];
        rows.extend(snake.bonus().map(|bonus| Row::fact(text.bonus(), bonus.steps_left)));
        rows
    }

    fn keys(&self, game: &Snake, canvas: &Canvas) -> Vec<KeyHint> {
        let pause = if self.is_halted(game) { canvas.text.resume() } else { canvas.text.pause() };
        vec![KeyHint::steering(canvas, canvas.text.steer()), KeyHint::new(canvas, Action::Pause, pause)]
    }

    fn steer(&mut self, game: &Snake, input: Input, now: Instant) -> Reaction<Move> {
        self.steering.update(game, input, now).map_or(Reaction::Nothing, Reaction::Play)
    }

    fn jumped(&mut self) {
        self.steering = Steering::default();
    }

    fn deadline(&self) -> Option<Instant> {
        self.steering.next_step()
    }

    fn prompt(&self, scene: &Scene<Snake>, text: Text) -> String {
        match scene.game.heading() {
            None => text.snake_waits().to_owned(),
            Some(_) if self.is_paused(scene) => text.snake_paused().to_owned(),
            Some(_) => String::new(),
        }
    }

    /// The path stays for as long as the snake follows it.
    fn advice_after(mut advice: Advice<Move>, played: Move) -> Option<Advice<Move>> {
        advice.moves.truncate(1);
        let best = advice.moves.first_mut().filter(|best| best.played == played && !best.sequel.is_empty())?;
        best.played = best.sequel.remove(0);
        Some(advice)
    }

    fn card_placement(game: &Snake) -> Placement {
        away_from(game.head().row, game.terrain().shape().rows)
    }
}
