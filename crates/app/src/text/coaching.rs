//! Hints in words.

use super::{Text, padded, percent, rounded};
use players::{Advice, Evaluation, Proof};
use rules::Game;

/// How much of an expected line is spelled out.
const LINE_LENGTH: usize = 12;
/// Enough for every cell of the smallest tic-tac-toe board.
pub const MOVES_LISTED: usize = 9;

phrases! {
    no_move = "The game is over, so there is no move to suggest.", "这一局已经结束，没有可以建议的走法。";
    best_move(name: &str, why: &str) = "Best: {name} ({why}).", "建议：{name}（{why}）。";
    wins_in(moves: u16) = "wins in {moves}", "{moves} 步内取胜";
    loses_in(moves: u16) = "loses in {moves}", "{moves} 步内告负";
    points_to_come(points: &str) = "about {points} more points", "预计还能得 {points} 分";
    chance_of_tile(chance: &str, tile: u64) = "{chance} to reach {tile}", "合成 {tile} 的概率为 {chance}";
    steps_to_food(steps: usize) = "a path of length {steps}", "路线共 {steps} 步";
    prospects(share: &str) = "prospects {share}", "胜算 {share}";
    expected_line = "Line", "后续";
}

impl Text {
    /// The best move and its worth, in one sentence.
    pub fn advice<G: Game>(self, game: &G, advice: &Advice<G::Move>) -> String {
        let Some(best) = advice.moves.first() else { return self.no_move().to_owned() };
        let why = match advice.proof.map_or(best.evaluation, Evaluation::Proved) {
            Evaluation::Steps(_) => self.steps_to_food(1 + best.sequel.len()),
            Evaluation::Points(points) => self.points_to_come(&rounded(points)),
            Evaluation::Reach { goal, chance, .. } => self.chance_of_tile(&percent(chance), goal),
            evaluation => self.worth(evaluation),
        };
        self.best_move(&self.move_name(game, best.played), &why)
    }

    /// A hint in lines: the best move, what each is worth, and what is expected to follow.
    pub fn explanation<G: Game>(self, game: &G, advice: &Advice<G::Move>) -> Vec<String> {
        let mut lines = vec![self.advice(game, advice)];
        for ranked in advice.moves.iter().take(MOVES_LISTED) {
            let worth = self.worth(ranked.evaluation);
            if !worth.is_empty() {
                lines.push(format!("  {} {worth}", padded(&self.move_name(game, ranked.played), 6)));
            }
        }
        let line = advice.line();
        lines.extend((line.len() > 1).then(|| self.line(game, &line)));
        lines
    }

    /// What one of the ranked moves is worth.
    pub fn worth(self, evaluation: Evaluation) -> String {
        match evaluation {
            Evaluation::Points(points) => rounded(points),
            Evaluation::Reach { goal, chance, .. } => self.labelled(&goal.to_string(), &percent(chance)),
            Evaluation::Steps(_) => String::new(),
            Evaluation::Proved(Proof::Win { plies }) => self.wins_in(plies.div_ceil(2)),
            Evaluation::Proved(Proof::Loss { plies }) => self.loses_in(plies.div_ceil(2)),
            Evaluation::Proved(Proof::Draw) => self.pick("a draw", "和棋").to_owned(),
            Evaluation::Chance(chance) => self.prospects(&percent(chance)),
        }
    }

    pub fn proof(self, proof: Proof) -> &'static str {
        match proof {
            Proof::Win { .. } => self.pick("win", "胜"),
            Proof::Loss { .. } => self.pick("loss", "负"),
            Proof::Draw => self.pick("draw", "和"),
        }
    }

    pub fn line<G: Game>(self, game: &G, line: &[G::Move]) -> String {
        let mut names: Vec<String> =
            line.iter().take(LINE_LENGTH).map(|&played| self.move_name(game, played)).collect();
        names.extend((line.len() > LINE_LENGTH).then(|| "...".to_owned()));
        self.labelled(self.expected_line(), &names.join(" "))
    }
}
