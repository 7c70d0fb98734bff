//! The Snake player. `docs/inside/snake-player.md` states the invariant that keeps `max` alive.

mod body;
mod claims;
mod coach;
mod cycle;
mod escape;
mod field;
mod flood;
mod forager;
mod lanes;
mod master;
mod novice;
mod outlook;
mod pilot;
mod plan;
mod search;
#[cfg(test)]
mod tests;

use pilot::Pilot;

use super::{Advice, Budget, Coached, Judgement, Player, Request, Turn};
use rules::{
    Game, Level,
    snake::{Move, Snake},
};

#[derive(Default)]
pub struct SnakePlayer(Option<Pilot>);

impl SnakePlayer {
    fn pilot(&mut self, snake: &Snake) -> &mut Pilot {
        self.0.take_if(|pilot| !pilot.field.suits(snake));
        self.0.get_or_insert_with(|| Pilot::new(snake))
    }
}

impl Coached for Snake {
    type Player = SnakePlayer;
    const REVIEW_BUDGET: Budget = Budget::Level(Level::Medium);
}

impl Player<Snake> for SnakePlayer {
    fn advise(&mut self, snake: &Snake, request: &Request) -> Advice<Move> {
        if snake.outcome().is_some() { Advice::default() } else { self.pilot(snake).advise(snake, request) }
    }

    fn judge(&mut self, turn: &Turn<Snake>, _: &Request) -> Judgement<Move> {
        coach::judge(turn, &self.pilot(&turn.before).field)
    }
}
