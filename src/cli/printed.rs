//! Each game's position as JSON, and as the lines that commands print.

use app::{
    board::{Position, Shown, Spoken},
    text::Text,
};
use records::Session;
use rules::{
    Game, Outcome,
    duel::Duel,
    gomoku::Gomoku,
    snake::Snake,
    stones::{Stone, StoneGame},
    tictactoe::TicTacToe,
    twenty48::Twenty48,
};
use serde_json::{Value, json};

pub trait Printed: Shown {
    /// `board`, and the keys that only this game has.
    fn json(&self) -> Value;
}

/// The picture, then how the game stands.
pub fn describe(game: &impl Spoken, moves: usize, text: Text) -> Vec<String> {
    [game.picture(), vec![game.status(moves, text)]].concat()
}

/// As [`describe`], for a game that may have been decided off the board.
pub fn describe_session<G: Spoken>(session: &Session<G>, text: Text) -> Vec<String> {
    [session.game().picture(), vec![G::status_of(session, text)]].concat()
}

impl Printed for Twenty48 {
    fn json(&self) -> Value {
        let values: Vec<u64> = self.board().tiles().map(|tile| tile.value()).collect();
        json!({ "board": values.chunks(self.board().shape().columns.into()).collect::<Vec<_>>(), "score": self.score() })
    }
}

impl Printed for Duel {
    fn json(&self) -> Value {
        let winner = if let Some(Outcome::Won(stone)) = self.outcome() { Some(stone) } else { None };
        json!({
            "board": self.rows(),
            "winner": winner,
            "round": self.round_number(),
            "rounds_won": { "x": self.wins(Stone::X), "o": self.wins(Stone::O) },
            "steps_left": self.round().steps_left(),
        })
    }
}

impl Printed for Snake {
    fn json(&self) -> Value {
        let mut object = json!({ "board": self.rows(), "score": self.score() });
        if let Some(goal) = self.goal() {
            object["goal"] = json!(goal);
            object["cleared"] = json!(self.outcome().is_some_and(|outcome| outcome != Outcome::Crashed));
            object["bonus_steps"] = json!(self.bonus().map(|bonus| bonus.steps_left));
            object["time_ms"] = json!(self.time().as_millis());
        }
        object
    }
}

fn stone_json<G: StoneGame>(game: &G) -> Value {
    json!({ "board": game.rows(), "to_move": game.goban().to_move(), "winner": game.goban().winner() })
}

impl Printed for TicTacToe {
    fn json(&self) -> Value {
        stone_json(self)
    }
}

impl Printed for Gomoku {
    fn json(&self) -> Value {
        let mut object = stone_json(self);
        object["forbidden"] = self.forbidden_points().into_iter().map(|point| self.point_name(point)).collect();
        object["opening"] = json!(self.named_opening().map(|opening| opening.to_string()));
        object
    }
}
