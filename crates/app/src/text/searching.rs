//! A search that is under way, in words.

use super::{Text, grouped, padded};
use players::{Progress, Ranked};
use rules::Game;

/// So many moves fit a row of 80 columns.
const SEQUEL_SHOWN: usize = 11;

phrases! {
    pondering = "Think on my time", "后台思考";
    search_depth(depth: u32, speed: &str) = "Depth {depth}, {speed} positions/s", "深度 {depth}，每秒 {speed} 个局面";
    interrupt_for_answer = "Ctrl-C gives the best so far.", "按 Ctrl-C 可得到目前的最佳结果。";
}

impl Text {
    /// A heading, and a row for each line.
    pub fn search_progress<G: Game>(self, game: &G, progress: &Progress<G::Move>) -> Vec<String> {
        let heading = self.search_depth(progress.depth, &grouped(progress.nodes_a_second()));
        let rows = progress.advice.moves.iter().map(|ranked| self.ranked_line(game, ranked));
        std::iter::once(heading).chain(rows).collect()
    }

    /// A move, its worth and what follows, as a row of a list.
    pub fn ranked_line<G: Game>(self, game: &G, ranked: &Ranked<G::Move>) -> String {
        let (played, worth) =
            (padded(&self.move_name(game, ranked.played), 6), padded(&self.worth(ranked.evaluation), 16));
        format!("  {played} {worth}{}", self.moves_in_turn(game, &ranked.sequel, SEQUEL_SHOWN)).trim_end().to_owned()
    }
}
