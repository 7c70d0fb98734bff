//! Iterative deepening at the root.

use super::{
    Finding, Worker,
    node::Node,
    ranking::Ranking,
    score::{self, INFINITE, Score},
    scout::Scout,
    tuning::PLY,
};
use crate::gomoku::board::{CellSet, Power, Urgency};

const DEEPEST: u32 = 120;
/// After a proof, the search goes on for a quicker win or a longer defence until it has used this
/// many times the nodes that the proof took, or gone this many plies deeper.
const POLISH_EFFORT: u64 = 6;
const POLISH_NODES: u64 = 20_000;
const POLISH_PLIES: u32 = 12;
/// The quickest win that the search must look for. Any quicker one is on the board.
const PLAIN_WIN: Score = score::win_in(5);

impl Worker<'_> {
    /// Searches ever deeper, from `first_depth` plies on, and tells `report` of each iteration.
    pub(super) fn deepen(
        &mut self,
        mut ranking: Ranking,
        first_depth: u32,
        mut scout: Option<Scout>,
        report: &mut dyn FnMut(u32, Vec<Finding>),
    ) -> Vec<Finding> {
        self.fill(&mut ranking);
        let polishes = self.limits.polishes;
        let is_settled = |line: &Finding| line.score.abs() >= PLAIN_WIN || (score::is_win(line.score) && !polishes);
        let (mut depth, mut last_depth, mut is_proved) = (first_depth, self.limits.depth.clamp(1, DEEPEST), false);
        while !ranking.lines.iter().all(is_settled) {
            for place in 0..ranking.lines.len() {
                if !is_settled(&ranking.lines[place]) && !self.is_halted {
                    let found = self.iterate(ranking.moves_for(place), depth, ranking.lines[place]);
                    ranking.put(place, found);
                }
            }
            ranking.sort();
            if let Some(scout) = scout.as_mut().filter(|_| !self.is_halted) {
                scout.take_turn(&self.board, &mut self.meter, &mut ranking, polishes);
            }
            // A move that takes the place of a refuted one is searched as deep.
            let is_complete = !self.fill(&mut ranking);
            if !is_proved && ranking.unproved().next().is_none() {
                is_proved = true;
                last_depth = last_depth.min(depth + u32::from(polishes) * POLISH_PLIES);
                self.meter.cap(POLISH_NODES + self.meter.used() * POLISH_EFFORT);
            }
            if self.is_halted || (is_complete && (depth >= last_depth || self.limits.is_past_target())) {
                break;
            }
            report(depth, ranking.best(self.meter.used()));
            depth += u32::from(is_complete);
        }
        ranking.best(self.meter.used())
    }

    /// Adds lines until there are as many as are wanted. False if none was added.
    fn fill(&mut self, ranking: &mut Ranking) -> bool {
        let before = ranking.lines.len();
        while ranking.lines.len() < ranking.wanted
            && let Some(mut guess) = self.first_guess(ranking.moves_for(ranking.lines.len()))
        {
            // The guess is of the position, and says nothing of a move that comes after others.
            if let Some(last) = ranking.lines.last().filter(|_| !score::is_win(guess.score)) {
                guess.score = guess.score.min(last.score);
            }
            ranking.lines.push(guess);
        }
        ranking.lines.len() > before
    }

    /// The answer if there is no time to search.
    fn first_guess(&mut self, moves: CellSet) -> Option<Finding> {
        let mover = self.board.mover();
        if let Some(cell) = (*self.board.holders(mover, Power::Five) & moves).first() {
            return Some(Finding { cell, score: score::win_in(1), depth: 1, nodes: 0 });
        }
        if self.board.urgency() == Urgency::Free
            && let Some((cell, plies)) = self.win_by_fours().filter(|&(cell, _)| moves.contains(cell))
        {
            return Some(Finding { cell, score: score::win_in(plies), depth: 1, nodes: 0 });
        }
        let likely = self.board.sensible_moves() & moves;
        let remembered = self.table.get(self.board.key()).and_then(|entry| entry.best);
        let mut picker = self.picker(likely, moves - likely, remembered);
        let picked = self.pick(&mut picker, true);
        self.discard(&picker);
        Some(Finding { cell: picked?.0, score: self.evaluate(), depth: 0, nodes: 0 })
    }

    /// One iteration, in a window around the last score that widens until it holds the new one.
    fn iterate(&mut self, moves: CellSet, depth: u32, mut found: Finding) -> Finding {
        let likely = self.board.sensible_moves() & moves;
        let (evaluation, is_defending) = (self.evaluate(), self.board.is_threatened());
        let mut width = self.tuning.aspiration.max(1);
        let edge = |score: Score, width: Score| {
            if depth > 1 && score::is_open(score) && score::is_open(score + width) {
                score + width
            } else {
                width.signum() * INFINITE
            }
        };
        let (mut alpha, mut beta) = (edge(found.score, -width), edge(found.score, width));
        loop {
            let node = Node { depth: depth as i32 * PLY, alpha, beta, evaluation, estimate: evaluation, is_defending };
            let picker = self.picker(likely, moves - likely, Some(found.cell));
            let best = self.try_moves(node, picker, -INFINITE);
            // An unfinished iteration proves no loss, and no later one takes a proved win back.
            let is_premature = self.is_halted && !score::is_open(best.score) && best.score < 0;
            let is_setback = score::is_win(found.score) && best.score < found.score;
            if let Some(cell) = best.cell.filter(|_| !is_premature && !is_setback) {
                let score =
                    if score::is_loss(found.score) && !score::is_loss(best.score) { found.score } else { best.score };
                found = Finding { cell, score, depth, nodes: 0 };
            }
            width *= 2;
            match best.score {
                _ if self.is_halted => return found,
                score if score <= alpha => alpha = edge(score, -width),
                score if score >= beta => beta = edge(score, width),
                _ => return found,
            }
        }
    }
}
