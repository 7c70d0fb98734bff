//! The field of Snake, and of the duel.

use std::time::Duration;

use rules::{
    Direction, Game, Kind, Named, OptionName, Outcome, Seat,
    duel::{self, Duel, ROUNDS},
    snake::{self, Snake},
    stones::Stone,
};

use super::{Field, Figure, Meal, Scene, Serpent, Shown};
use crate::{
    page::{Part, Side},
    text::{Text, stopwatch},
};

impl Shown for Snake {
    const PACE: Duration = Duration::from_millis(60);

    fn figure(scene: &Scene<Self>, _: Text) -> Figure {
        let (snake, step) = (scene.game, |played| if let snake::Move::Step(way) = played { Some(way) } else { None });
        let meals = snake.food().map(|point| (point, Meal::Food)).into_iter();
        let meals = meals.chain(snake.bonus().map(|bonus| (bonus.point, Meal::Bonus))).collect();
        let has_crashed = snake.outcome() == Some(Outcome::Crashed);
        let serpent =
            Serpent { body: snake.body().clone(), heading: snake.heading(), has_crashed, driver: String::new() };
        let path = scene.line.iter().copied().filter_map(step).collect();
        Figure::Field(Field {
            marked: scene.marked.to_vec(),
            fault: scene.next.filter(|&(_, is_fault)| is_fault).and_then(|(played, _)| step(played)),
            ..Field::new(snake.terrain().clone(), meals, vec![serpent], path)
        })
    }

    fn facts(scene: &Scene<Self>, text: Text) -> Vec<Part> {
        let (snake, length) = (scene.game, scene.game.body().len());
        let Some(goal) = snake.goal() else {
            return vec![Part::fact(text.length(), format!("{length}/{}", snake.terrain().shape().cells()))];
        };
        let mut parts = vec![
            Part::fact(text.option(OptionName::Goal), format!("{}/{goal}", snake.points().min(goal))),
            Part::fact(text.game_time(), stopwatch(snake.time())),
        ];
        parts.extend(snake.bonus().map(|bonus| Part::fact(text.bonus(), bonus.steps_left)));
        parts
    }

    fn move_toward(&self, direction: Direction) -> Option<snake::Move> {
        Some(snake::Move::Step(direction))
    }
}

impl Shown for Duel {
    const PACE: Duration = Duration::from_millis(125);

    fn figure(scene: &Scene<Self>, text: Text) -> Figure {
        let round = scene.game.round();
        let snakes = round.snakes.iter().map(|snake| Serpent {
            body: snake.body.clone(),
            heading: Some(snake.heading),
            has_crashed: snake.has_crashed,
            driver: String::new(),
        });
        let meals = round.food.iter().flatten().map(|&point| (point, Meal::Food)).collect();
        let step = |&played| if let duel::Move::Step(direction, _) = played { Some(direction) } else { None };
        let field =
            Field::new(round.options.into(), meals, snakes.collect(), scene.line.iter().filter_map(step).collect());
        Figure::Field(Field { banner: round.outcome().map(|result| text.round_result(result)), ..field })
    }

    fn facts(scene: &Scene<Self>, text: Text) -> Vec<Part> {
        let game = scene.game;
        let both = |figure: &dyn Fn(Stone) -> usize| format!("{} : {}", figure(Stone::X), figure(Stone::O));
        let figures = [
            Part::fact(text.round(), format!("{}/{ROUNDS}", game.round_number())),
            Part::fact(text.rounds_won(), both(&|stone| game.wins(stone))),
            Part::fact(text.length(), both(&|stone| game.round().snake(stone).body.len())),
            Part::fact(text.steps_left(), game.round().steps_left()),
            Part::Gap,
        ];
        let sides = Stone::ALL.iter().map(|&stone| {
            let who = text.role(scene.seating, Seat::starting_with(stone)).to_owned();
            Part::Side(Side { game: Kind::Duel, stone, who, clock: None, is_to_move: false })
        });
        figures.into_iter().chain(sides).collect()
    }
}
