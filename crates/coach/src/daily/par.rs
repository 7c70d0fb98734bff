//! A day's par: the mean score of four plain players on that day's game, one for each direction that it favours.
//! They are not the computer's levels, which may grow stronger, since friends must see the same par in every version.

use super::Deal;
use records::Session;
use rules::{
    Direction, Game, Kind, Named, Point,
    snake::{self, Snake},
    twenty48::{Board, Twenty48},
};

const SIDE: u8 = 4;
/// Ends the game of a snake that runs in circles.
const MOST_MOVES: usize = 5_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pars {
    twenty48: u64,
    snake: u64,
}

impl Pars {
    pub fn of(deal: &Deal) -> Self {
        Self { twenty48: mean_score(deal, slide_to_corner) / 100 * 100, snake: mean_score(deal, step_to_food) }
    }

    pub fn for_game(self, kind: Kind) -> u64 {
        if kind == Kind::Snake { self.snake } else { self.twenty48 }
    }
}

/// `choose` is handed the position alone, and so knows nothing of the tiles or food to come.
fn mean_score<G: Game>(deal: &Deal, choose: fn(&G, usize) -> Option<G::Move>) -> u64 {
    let score = |manner| {
        let mut session = Session::<G>::new(deal.setup(G::KIND)).ok()?;
        while session.moves().len() < MOST_MOVES
            && choose(session.game(), manner).is_some_and(|played| session.play(played).is_ok())
        {}
        session.game().score()
    };
    (0..Direction::ALL.len()).filter_map(score).sum::<u64>() / Direction::ALL.len() as u64
}

/// The slide that leaves the most weight near its corner. In two of the corners the next slide counts too.
fn slide_to_corner(game: &Twenty48, corner: usize) -> Option<Direction> {
    let weight = |board: &Board| {
        let away = |at: u8, is_far_side: bool| if is_far_side { SIDE - 1 - at } else { at };
        let steps = |point: Point| away(point.row, corner / 2 == 1) + away(point.column, corner % 2 == 1);
        Point::all(SIDE).map(|point| board.get(point).value().pow(2) << (2 * SIDE - steps(point))).sum::<u64>()
    };
    let promise = |way| {
        let board = game.board().slide(way)?.board;
        let nexts = Direction::ALL.iter().filter(|_| corner < 2).filter_map(|&next| board.slide(next));
        Some((weight(&board) + nexts.map(|next| weight(&next.board)).max().unwrap_or(0), way))
    };
    Direction::ALL.iter().copied().filter_map(promise).max_by_key(|&(weight, _)| weight).map(|(_, way)| way)
}

/// The safe step that comes nearest to the food, with no thought of the step after.
fn step_to_food(game: &Snake, favourite: usize) -> Option<snake::Move> {
    let food = game.food()?;
    let directions = Direction::ALL.iter().copied().cycle().skip(favourite).take(Direction::ALL.len());
    let steps = directions
        .filter(|&way| !game.is_reverse(way))
        .filter_map(|way| Some((game.options().distance(game.safe_step(way)?, food), way)));
    steps.min_by_key(|&(distance, _)| distance).map(|(_, way)| snake::Move::Step(way))
}
