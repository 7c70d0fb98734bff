//! Five in a row on a large board is Gomoku, so the strongest play asks that engine first.

use crate::{Budget, Coached, Player, Request};
use rules::{
    Game, Level, Named, Point,
    gomoku::{Gomoku, Move, Opening, Options, Rule},
    stones::StoneGame,
    tictactoe::TicTacToe,
};

/// Below this the solver sees far enough alone.
const SMALLEST_BOARD: u8 = 7;
/// What the engine and the solver each get at `max`.
const MAX_NODES: u64 = 200_000;

/// The request to give to both the engine and the solver, if the engine is to be asked.
pub fn shared_request(game: &TicTacToe, request: &Request) -> Option<Request> {
    let budget = match request.budget {
        Budget::Level(Level::Max) => Budget::Nodes(MAX_NODES),
        Budget::Level(_) => return None,
        Budget::Nodes(nodes) => Budget::Nodes(nodes / 2),
        Budget::Time(time) => Budget::Time(time / 2),
    };
    (game.connect() == 5 && game.size() >= SMALLEST_BOARD).then(|| Request { budget, threads: 1, ..request.clone() })
}

/// The engine's choice, and the nodes that it took.
pub fn favourite(game: &TicTacToe, request: &Request) -> Option<(Point, u64)> {
    let options = Options { size: game.size(), rule: Rule::Freestyle, opening: Opening::Free };
    let text = format!("{} {}", game.rows().join("/"), game.goban().to_move()?.name());
    let position = Gomoku::set_up(options, &text).ok()?;
    let advice =
        <Gomoku as Coached>::Player::default().advise(&position, &Request { explain: false, ..request.clone() });
    let Move::Place(point) = advice.best()? else { return None };
    Some((point, advice.nodes))
}
