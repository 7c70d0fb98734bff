//! Holds the chances that hints state against play-outs from untidy boards.

use players::{
    Budget, Player, Request,
    twenty48::{Expectimax, outlook::goal},
};
use rules::{
    Chance, Direction, Game, Level, Shape,
    twenty48::{Options, Twenty48},
};

/// One slide from one board.
pub struct Trial {
    pub position: Twenty48,
    pub direction: Direction,
    pub stated: f64,
    /// The share of its play-outs that reached the goal.
    pub observed: f64,
}

/// For an even seed a board from a weak level's game, and for an odd one tiles strewn at random.
fn untidy_position(shape: Shape, seed: u64, chance: &mut Chance) -> Option<Twenty48> {
    let mut game = Twenty48::start(Options { shape }, chance);
    if seed % 2 == 1 {
        let top = usize::from(goal(game.board()).rank()) - 2;
        let mut tile = || (1 << chance.below(top).min(chance.below(2 * top)) & !1).to_string();
        let mut row = || (0..shape.columns).map(|_| tile()).collect::<Vec<_>>().join(",");
        return Twenty48::set_up(Options { shape }, &(0..shape.rows).map(|_| row()).collect::<Vec<_>>().join("/")).ok();
    }
    let level = [Level::Random, Level::Easy, Level::Medium][chance.below(3)];
    let (mut player, request) = (Expectimax::default(), Request::new(Budget::Level(level)));
    let (first_goal, mut positions) = (goal(game.board()), Vec::new());
    while let Some(direction) = player.advise(&game, &request).best().filter(|_| goal(game.board()) == first_goal) {
        positions.push(game.clone());
        game.play(direction, chance).ok()?;
    }
    chance.pick(positions.iter()).cloned()
}

/// `None` if the board has no slide with a stated chance.
pub fn trial(shape: Shape, seed: u64, playouts: u32) -> Option<Trial> {
    let (mut chance, mut player) = (Chance::new(seed), Expectimax::default());
    let position = untidy_position(shape, seed, &mut chance)?;
    let request = Request::new(Budget::Level(Level::Max));
    let hint = player.advise(&position, &Request { explain: true, ..request.clone() });
    let ranked = chance.pick(hint.moves.iter())?;
    let (stated, aim) = (ranked.evaluation.chance()?, goal(position.board()));
    let mut reaches = || {
        let (mut game, mut next) = (position.clone(), Some(ranked.played));
        while next.is_some_and(|direction| game.play(direction, &mut chance).is_ok()) && game.board().best_tile() < aim
        {
            next = player.advise(&game, &request).best();
        }
        game.board().best_tile() >= aim
    };
    let observed = (0..playouts).filter(|_| reaches()).count() as f64 / f64::from(playouts);
    Some(Trial { position, direction: ranked.played, stated, observed })
}
