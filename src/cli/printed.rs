//! Each game's position as lines of text and as JSON.

use serde_json::{Value, json};

use super::plain::Spoken;
use app::text::{Text, excerpt};
use players::Coached;
use records::Session;
use rules::{
    Game, Named, Outcome, Point,
    duel::Duel,
    gomoku::{Gomoku, opening_steps::OpeningSteps},
    snake::Snake,
    stones::{Stone, StoneGame},
    tictactoe::TicTacToe,
    twenty48::Twenty48,
};

pub trait Printed: Coached + Spoken {
    fn picture(&self) -> Vec<String>;

    /// `board`, and the keys that only this game has.
    fn json(&self) -> Value;

    /// What the picture of an unfinished game does not say, such as whose turn it is.
    fn situation(&self, _text: Text) -> String {
        String::new()
    }
}

/// The picture, then how the game stands.
pub fn describe<G: Printed>(game: &G, moves: usize, text: Text) -> Vec<String> {
    let mut lines = game.picture();
    lines.push(status(game, moves, text));
    lines
}

/// As [`describe`], for a game that may have been decided off the board.
pub fn describe_session<G: Printed>(session: &Session<G>, text: Text) -> Vec<String> {
    let (game, moves) = (session.game(), session.moves().len());
    let Some((outcome, cause)) = session.outcome().zip(text.decision(session)) else {
        return describe(game, moves, text);
    };
    let facts = game
        .score()
        .iter()
        .map(|score| text.points(&score.to_string()))
        .chain([text.move_count(moves)])
        .collect::<Vec<_>>();
    let winner = if let Outcome::Won(stone) = outcome { session.details().players.name(stone) } else { None };
    let result = winner.map_or_else(|| text.outcome(G::KIND, outcome), |name| text.side_wins(&excerpt(name)));
    game.picture().into_iter().chain([text.sentences([cause, result, format!("[{}]", text.clauses(facts))])]).collect()
}

pub fn status<G: Printed>(game: &G, moves: usize, text: Text) -> String {
    let mut facts: Vec<String> = game.score().iter().map(|score| text.points(&score.to_string())).collect();
    facts.push(text.move_count(moves));
    facts.extend(game.outcome().is_none().then(|| text.unfinished().to_owned()));
    let news = game.outcome().map_or_else(|| game.situation(text), |outcome| text.outcome(G::KIND, outcome));
    text.sentences([news, format!("[{}]", text.clauses(facts))])
}

fn spaced(row: &str) -> String {
    row.chars().map(String::from).collect::<Vec<_>>().join(" ")
}

impl Printed for Twenty48 {
    fn picture(&self) -> Vec<String> {
        let width = self.board().best_tile().value().to_string().len().max(4);
        let cell = |value: &str| format!("{:>width$}", if value == "0" { "." } else { value });
        self.rows().iter().map(|row| row.split(',').map(cell).collect::<Vec<_>>().join(" ")).collect()
    }

    fn json(&self) -> Value {
        let values: Vec<u64> = self.board().tiles().map(|tile| tile.value()).collect();
        json!({ "board": values.chunks(self.board().shape().columns.into()).collect::<Vec<_>>(), "score": self.score() })
    }
}

fn walled(game: &impl Game) -> Vec<String> {
    let rows = game.rows();
    let wall = spaced(&"#".repeat(rows[0].len() + 2));
    let field = rows.into_iter().map(|row| spaced(&format!("#{row}#")));
    [wall.clone()].into_iter().chain(field).chain([wall]).collect()
}

impl Printed for Duel {
    fn picture(&self) -> Vec<String> {
        walled(self)
    }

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

    fn situation(&self, text: Text) -> String {
        text.duel_situation(self)
    }
}

impl Printed for Snake {
    fn picture(&self) -> Vec<String> {
        walled(self)
    }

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

    fn situation(&self, text: Text) -> String {
        let place = |point: Point| format!("{},{}", point.row + 1, point.column + 1);
        let food = self.food().map(|food| text.snake_whereabouts(&place(self.head()), &place(food)));
        let bonus = self.bonus().map(|bonus| text.bonus_whereabouts(&place(bonus.point), bonus.steps_left));
        text.sentences([food, bonus, self.goal().map(|goal| text.goal_is(goal))].into_iter().flatten())
    }
}

fn stone_json<G: StoneGame>(game: &G) -> Value {
    json!({ "board": game.rows(), "to_move": game.goban().to_move(), "winner": game.goban().winner() })
}

fn turn<G: StoneGame>(game: &G, text: Text) -> String {
    game.goban().to_move().map(|stone| text.to_move(text.side(G::KIND, stone))).unwrap_or_default()
}

impl Printed for TicTacToe {
    fn picture(&self) -> Vec<String> {
        let header: String = (1..=self.size()).map(|column| format!("{column:>3}")).collect();
        let cells = |row: &str| row.chars().map(|stone| format!("{stone:>3}")).collect::<String>();
        let rows = (1..).zip(self.rows()).map(|(number, row)| format!("{number:>2}{}", cells(&row)));
        [format!("  {header}")].into_iter().chain(rows).collect()
    }

    fn json(&self) -> Value {
        stone_json(self)
    }

    fn situation(&self, text: Text) -> String {
        turn(self, text)
    }
}

fn forbidden(game: &Gomoku) -> Vec<String> {
    game.forbidden_points().into_iter().map(|point| game.notation(Gomoku::placing(point))).collect()
}

impl Printed for Gomoku {
    fn picture(&self) -> Vec<String> {
        let letters: String = ('a'..).take(self.size().into()).collect();
        let rows =
            (1..=self.size()).rev().zip(self.rows()).map(|(number, row)| format!("{number:>2} {}", spaced(&row)));
        rows.chain([format!("   {}", spaced(&letters))]).collect()
    }

    fn json(&self) -> Value {
        let mut object = stone_json(self);
        object["forbidden"] = json!(forbidden(self));
        object["opening"] = json!(self.named_opening().map(|opening| opening.to_string()));
        object
    }

    fn situation(&self, text: Text) -> String {
        let step = text.opening_step(self, |_, choice| format!("{} ({})", choice.name(), text.choice(choice)));
        let offers = self.opening_steps().map(OpeningSteps::offers).filter(|offers| !offers.is_empty()).map(|offers| {
            let points: Vec<String> = offers.iter().map(|&point| self.notation(Gomoku::placing(point))).collect();
            text.labelled(text.on_offer(), &points.join(" "))
        });
        let is_fresh = self.goban().grid().stones().count() == 3;
        let name =
            self.named_opening().filter(|_| is_fresh).map(|opening| format!("({})", text.named_opening(opening)));
        let fouls = Some(forbidden(self)).filter(|points| !points.is_empty());
        let fouls = fouls.map(|points| text.labelled(text.forbidden_points(), &points.join(" ")));
        let pass = self.must_pass().then(|| text.must_pass().to_owned());
        text.sentences([step.or_else(|| Some(turn(self, text))), name, offers, fouls, pass].into_iter().flatten())
    }
}
