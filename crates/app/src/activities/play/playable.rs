//! What playing differs in from game to game.

use std::time::Duration;

use players::Advice;
use rules::{
    Game,
    duel::Duel,
    gomoku::{
        self, Gomoku,
        opening_steps::{MOST_DECLARED, Step},
    },
    snake::{self, Snake},
    tictactoe::TicTacToe,
    twenty48::Twenty48,
};

use super::steering::{DuelSteering, SnakeSteering, Steering};
use crate::{
    board::{Shown, whose_turn},
    text::Text,
};

pub trait Playable: Shown {
    type Steering: Steering<Self>;

    const CHEAT: Option<Self::Move> = None;

    /// What the game waits for, or has just come to. Whose turn it is may be said elsewhere, unless `names_side`.
    fn prompt(&self, _names_side: bool, _text: Text) -> String {
        String::new()
    }

    /// The moves of which one must be chosen before any stone is placed, with their labels.
    fn choices(&self, _text: Text) -> Vec<(Self::Move, String)> {
        Vec::new()
    }

    /// What is left of a hint after `played`.
    fn advice_after(_advice: Advice<Self::Move>, _played: Self::Move) -> Option<Advice<Self::Move>> {
        None
    }

    /// Whether the snakes have yet to move, and so are labelled.
    fn is_before_round(&self) -> bool {
        false
    }

    /// The banner, where the next step is `left` away and that is a countdown.
    fn countdown(&self, _left: Duration, _text: Text) -> Option<String> {
        None
    }
}

impl Playable for Twenty48 {
    type Steering = ();
}

impl Playable for Snake {
    type Steering = SnakeSteering;

    const CHEAT: Option<snake::Move> = Some(snake::Move::Grow);

    /// The path stays for as long as the snake follows it.
    fn advice_after(mut advice: Advice<snake::Move>, played: snake::Move) -> Option<Advice<snake::Move>> {
        advice.moves.truncate(1);
        let best = advice.moves.first_mut().filter(|best| best.played == played && !best.sequel.is_empty())?;
        best.played = best.sequel.remove(0);
        Some(advice)
    }
}

impl Playable for Duel {
    type Steering = DuelSteering;

    fn prompt(&self, _: bool, text: Text) -> String {
        self.round().outcome().map(|_| text.round_cause(self.round())).unwrap_or_default()
    }

    fn is_before_round(&self) -> bool {
        self.round().steps == 0
    }

    fn countdown(&self, left: Duration, text: Text) -> Option<String> {
        let round = self.round();
        let is_waiting = round.outcome().is_none() && (round.steps == 0 || left > round.options.step_time());
        is_waiting.then(|| text.round_begins_in(self.round_number(), left.as_millis().div_ceil(1000).max(1)))
    }
}

impl Playable for TicTacToe {
    type Steering = ();

    fn prompt(&self, names_side: bool, text: Text) -> String {
        if names_side { whose_turn(self, text) } else { String::new() }
    }
}

impl Playable for Gomoku {
    type Steering = ();

    fn prompt(&self, names_side: bool, text: Text) -> String {
        let step = text.opening_step(self, |index, choice| format!("{} {}", index + 1, text.choice(choice)));
        step.or(self.must_pass().then(|| text.must_pass().to_owned()))
            .unwrap_or_else(|| if names_side { whose_turn(self, text) } else { String::new() })
    }

    fn choices(&self, text: Text) -> Vec<(gomoku::Move, String)> {
        if self.opening_steps().is_some_and(|steps| steps.step() == Step::Declare) {
            return (1..=MOST_DECLARED)
                .map(|count| (gomoku::Move::Declare(count), text.offers_declared(count)))
                .collect();
        }
        let choices = self.phase().choices().iter().filter(|_| self.outcome().is_none());
        choices.map(|&choice| (gomoku::Move::Choose(choice), text.choice(choice).to_owned())).collect()
    }
}
