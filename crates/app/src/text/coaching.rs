//! Hints in words.

use super::{Text, padded, percent, rounded};
use players::{Advice, Evaluation, Fault, Proof, Ranked, Verdict};
use rules::Game;

/// How much of an expected line is spelled out.
const LINE_LENGTH: usize = 12;
/// Enough for every cell of the smallest tic-tac-toe board.
pub const MOVES_LISTED: usize = 9;
/// The costs of mirror images differ by no more than this.
const SAME_COST: f64 = 1e-6;

phrases! {
    no_move = "The game is over, so there is no move to suggest.", "这一局已经结束，没有可以建议的走法。";
    best_move(name: &str, why: &str) = "Best: {name} ({why}).", "建议：{name}（{why}）。";
    wins_in(moves: u16) = "wins in {moves}", "{moves} 步内取胜";
    loses_in(moves: u16) = "loses in {moves}", "{moves} 步内告负";
    points_to_come(points: &str) = "The computer would score about {points} more.", "电脑接着玩，预计还能得 {points} 分。";
    chance_of_tile(chance: &str, tile: u64) =
        "The computer's chance of {tile}: {chance}.", "电脑接着玩，合成 {tile} 的概率为 {chance}。";
    computers_chance(tile: u64) = "computer's chance of {tile}", "电脑合成 {tile} 的概率";
    steps_to_food(steps: usize) = "a path of length {steps}", "路线共 {steps} 步";
    prospects(share: &str) = "prospects {share}", "胜算 {share}";
    expected_line = "Line", "后续";
}

// Why a slide is the best.
phrases! {
    keeps_corner(tile: u64) = "keeps your {tile} in its corner", "让 {tile} 留在角落";
    takes_corner(tile: u64) = "puts your {tile} in a corner", "把 {tile} 送进角落";
    guards_corner(tile: u64) = "guards the corner of your {tile}", "守住 {tile} 所在的角落";
    keeps_pair(tile: u64) = "gets your two {tile}s merged", "能合并两个 {tile}";
    lines_up_pair(tile: u64) = "lines up two {tile}s", "让两个 {tile} 对齐";
    keeps_together(smaller: u64, larger: u64) = "keeps your {smaller} beside your {larger}", "让 {smaller} 紧挨着 {larger}";
    keeps_reachable(tile: u64) = "keeps a {tile} from being buried", "不让 {tile} 被困住";
    leaves_no_hole(tile: u64) = "leaves no hole beside your {tile}", "不在 {tile} 旁边留下空洞";
    leaves_free(free: usize) = "makes room: {free} cells free", "腾出 {free} 个空格";
}

impl Text {
    /// The best move, and why it is the best.
    pub fn advice<G: Game>(self, game: &G, advice: &Advice<G::Move>) -> String {
        let Some(best) = advice.moves.first() else { return self.no_move().to_owned() };
        let (why, outlook) = match advice.proof.map_or(best.evaluation, Evaluation::Proved) {
            Evaluation::Steps(_) => (self.steps_to_food(1 + best.sequel.len()), String::new()),
            Evaluation::Points(points) => (self.merit(advice), self.points_to_come(&rounded(points))),
            Evaluation::Reach { goal, chance, .. } => (self.merit(advice), self.chance_of_tile(&percent(chance), goal)),
            evaluation => (self.worth(evaluation), String::new()),
        };
        self.sentences([self.best_move(&self.move_name(game, best.played), &why), outlook])
    }

    fn merit<M>(self, advice: &Advice<M>) -> String {
        let general = match advice.avoids {
            Some(Fault::LeftCorner(tile)) => return self.keeps_corner(tile.value()),
            Some(Fault::MissedCorner(tile)) => return self.takes_corner(tile.value()),
            Some(Fault::RiskedCorner(tile)) => return self.guards_corner(tile.value()),
            Some(Fault::MissedMerge(tile)) => return self.keeps_pair(tile.value()),
            Some(Fault::MissedPair(tile)) => return self.lines_up_pair(tile.value()),
            Some(Fault::PartedTiles { larger, smaller }) => {
                return self.keeps_together(smaller.value(), larger.value());
            }
            Some(Fault::BuriedTile(tile)) => return self.keeps_reachable(tile.value()),
            Some(Fault::LeftHole(tile)) => return self.leaves_no_hole(tile.value()),
            Some(Fault::Crowded { instead, .. }) => return self.leaves_free(instead),
            Some(Fault::RiskedEnd(_)) => self.pick("less risk of the game ending", "不容易立刻结束"),
            _ if advice.moves.len() == 1 => self.pick("the only move", "只有这一种走法"),
            _ if advice.moves.iter().all(|ranked| ranked.cost.is_none_or(|cost| cost == 0.0)) => {
                self.pick("as good as any other", "几种走法一样好")
            }
            _ => self.pick("leaves the tiles easiest to merge", "之后最容易合并"),
        };
        general.to_owned()
    }

    /// A short label for each of the ranked moves. In 2048 it is what the move costs, and a worse move's is always higher.
    pub fn move_labels<M>(self, advice: &Advice<M>) -> Vec<String> {
        let (mut last_cost, mut tenths) = (0.0, 0_u32);
        let label = |ranked: &Ranked<M>| {
            let Some(cost) = ranked.cost else { return self.worth(ranked.evaluation) };
            if cost > last_cost + SAME_COST {
                tenths = ((1000.0 * cost).round() as u32).max(tenths + 1);
                tenths = if tenths < 100 { tenths } else { tenths.next_multiple_of(10).min(1000) };
            }
            last_cost = cost;
            match tenths {
                0 => self.verdict(Verdict::Best).to_owned(),
                1..100 => format!("-{}.{}%", tenths / 10, tenths % 10),
                _ => format!("-{}%", tenths / 10),
            }
        };
        advice.moves.iter().map(label).collect()
    }

    /// The ranked moves as a list that stands by itself: a label for each, and whose figure follows it.
    fn move_worths<M>(self, advice: &Advice<M>) -> Vec<String> {
        let with_chance = |(ranked, label): (&Ranked<M>, String)| match ranked.evaluation {
            Evaluation::Reach { goal, chance, .. } => {
                format!("{} {}", padded(&label, 6), self.labelled(&self.computers_chance(goal), &percent(chance)))
            }
            _ => label,
        };
        advice.moves.iter().zip(self.move_labels(advice)).map(with_chance).collect()
    }

    /// A hint in lines: the best move, what each is worth, and what is expected to follow.
    pub fn explanation<G: Game>(self, game: &G, advice: &Advice<G::Move>) -> Vec<String> {
        let mut lines = vec![self.advice(game, advice)];
        for (ranked, worth) in advice.moves.iter().zip(self.move_worths(advice)).take(MOVES_LISTED) {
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

    /// The first `most` moves, and dots for any more.
    pub(super) fn moves_in_turn<G: Game>(self, game: &G, line: &[G::Move], most: usize) -> String {
        let names = line.iter().take(most).map(|&played| self.move_name(game, played));
        super::join(names.chain((line.len() > most).then(|| "...".to_owned())), " ")
    }

    pub fn line<G: Game>(self, game: &G, line: &[G::Move]) -> String {
        self.labelled(self.expected_line(), &self.moves_in_turn(game, line, LINE_LENGTH))
    }
}
