//! The Snake duel: the best of five rounds between two snakes, `x` and `o`.

mod round;
#[cfg(test)]
mod tests;
mod turns;

use std::time::Duration;

pub use round::{Duellist, Round};
pub use turns::Turns;

use super::{
    Chance, Direction, Game, Illegal, Kind, Level, Named, OptionReader, Outcome, Point, Seating, snake, stones::Stone,
};

pub const ROUNDS: u8 = 5;
pub const COUNTDOWN: Duration = Duration::from_secs(3);
/// How long the end of a round stays in view.
const AFTERMATH: Duration = Duration::from_millis(1500);
const NEXT_ROUND: &str = "next";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// The direction of `x`, and that of `o`, which without one goes straight on.
    Step(Direction, Option<Direction>),
    NextRound,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    seating: Seating,
    round: Round,
    /// Of every finished round, the one on the field included.
    results: Vec<Outcome>,
}

impl Duel {
    pub fn seating(&self) -> Seating {
        self.seating
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    /// From 1.
    pub fn round_number(&self) -> usize {
        self.results.len() + usize::from(self.round.outcome().is_none())
    }

    pub fn wins(&self, stone: Stone) -> usize {
        self.results.iter().filter(|&&result| result == Outcome::Won(stone)).count()
    }

    fn step(&mut self, x: Direction, o: Option<Direction>, chance: &mut Chance) -> Result<(), Illegal> {
        let directions = [x, o.unwrap_or(self.round.snake(Stone::O).heading)];
        if self.round.snakes.iter().zip(directions).any(|(snake, direction)| !snake.ways().contains(&direction)) {
            return Err(Illegal::Reverse);
        }
        self.round.step(directions);
        self.round.place_food(chance);
        self.results.extend(self.round.outcome());
        Ok(())
    }
}

impl Game for Duel {
    const KIND: Kind = Kind::Duel;
    const OPPONENT_LEVELS: &'static [Level] = Level::COMMON;
    const HAS_UNDO: bool = false;
    const HAS_POSITIONS: bool = false;
    type Options = (snake::Options, Seating);
    type Move = Move;

    fn read_options(reader: &mut OptionReader) -> Self::Options {
        (snake::Options::read(reader), Self::read_seating(reader))
    }

    /// The sides are alike, so the person always has `x`.
    fn read_seating(reader: &mut OptionReader) -> Seating {
        Seating::read_with_side(reader, Self::OPPONENT_LEVELS, |_| Stone::X)
    }

    fn start((options, seating): Self::Options, chance: &mut Chance) -> Self {
        Self { seating, round: Round::new(options, chance), results: Vec::new() }
    }

    fn size(&self) -> u8 {
        self.round.options.size
    }

    fn legal_moves(&self) -> Vec<Move> {
        let [x, o] = self.round.snakes.each_ref().map(Duellist::ways);
        let with = |x| o.map(Some).into_iter().chain([None]).map(move |o| Move::Step(x, o));
        match (self.outcome(), self.round.outcome()) {
            (Some(_), _) => Vec::new(),
            (None, Some(_)) => vec![Move::NextRound],
            (None, None) => x.into_iter().flat_map(with).collect(),
        }
    }

    fn play(&mut self, played: Move, chance: &mut Chance) -> Result<(), Illegal> {
        match (played, self.round.outcome()) {
            _ if self.outcome().is_some() => Err(Illegal::GameOver),
            (Move::Step(x, o), None) => self.step(x, o, chance),
            (Move::Step(..), Some(_)) => Err(Illegal::RoundOver),
            (Move::NextRound, None) => Err(Illegal::NoSuchChoice),
            (Move::NextRound, Some(_)) => {
                self.round = Round::new(self.round.options, chance);
                Ok(())
            }
        }
    }

    /// A drawn round counts as played, and the duel ends as soon as the rest cannot change it.
    fn outcome(&self) -> Option<Outcome> {
        let (x, o, left) = (self.wins(Stone::X), self.wins(Stone::O), usize::from(ROUNDS) - self.results.len());
        (left == 0 || x.abs_diff(o) > left).then(|| round::verdict(x.cmp(&o)))
    }

    fn parse_move(&self, word: &str) -> Result<Move, Illegal> {
        let direction = |word| Direction::parse(word).ok_or(Illegal::Unreadable);
        match word.split_once([',', ' ']) {
            _ if word == NEXT_ROUND => Ok(Move::NextRound),
            Some((x, o)) => Ok(Move::Step(direction(x)?, Some(direction(o)?))),
            None => Ok(Move::Step(direction(word)?, None)),
        }
    }

    fn notation(&self, played: Move) -> String {
        match played {
            Move::Step(x, Some(o)) => format!("{},{}", x.name(), o.name()),
            Move::Step(x, None) => x.name().to_owned(),
            Move::NextRound => NEXT_ROUND.to_owned(),
        }
    }

    fn rows(&self) -> Vec<String> {
        let size = self.size();
        let mut cells = vec![vec!['.'; size.into()]; size.into()];
        let mut mark = |point: Point, symbol| cells[usize::from(point.row)][usize::from(point.column)] = symbol;
        self.round.food.into_iter().flatten().for_each(|food| mark(food, '*'));
        for (snake, symbol) in self.round.snakes.iter().zip(['x', 'o']) {
            snake.body.iter().for_each(|&part| mark(part, symbol));
            mark(snake.head(), symbol.to_ascii_uppercase());
        }
        cells.into_iter().map(String::from_iter).collect()
    }

    fn pace(&self) -> Option<Duration> {
        self.outcome().is_none().then(|| match self.round.outcome() {
            Some(_) => AFTERMATH,
            None if self.round.steps == 0 => COUNTDOWN,
            None => self.round.options.step_time(),
        })
    }

    fn steered(&self, turns: &mut [Turns; 2]) -> Option<Move> {
        if self.round.outcome().is_some() {
            *turns = Default::default();
            return self.outcome().is_none().then_some(Move::NextRound);
        }
        if self.round.steps == 0 {
            turns.iter_mut().for_each(Turns::keep_last);
        }
        let [x, o] = [0, 1].map(|side| turns[side].take(self.round.snakes[side].heading));
        Some(Move::Step(x, Some(o)))
    }
}
