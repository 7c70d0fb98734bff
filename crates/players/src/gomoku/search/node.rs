//! The principal-variation search of one position.
//!
//! A win above alpha, or a loss below beta, is always a proof. Pruning may hide a win, but a position
//! is called lost only after every move has been searched or ruled out by [`Board::defences`].
//!
//! [`Board::defences`]: crate::gomoku::board::Board::defences

use super::{
    MAX_HEIGHT, Worker,
    history::History,
    ordering::Picker,
    score::{self, DOOMED, EVALUATION_LIMIT, INFINITE, PER_LOGIT, Score},
    transpositions::Entry,
    tuning::PLY,
};
use crate::gomoku::{
    board::{Cell, CellSet, Power, Urgency},
    network::BIT,
};

/// The least depth that a move costs, so that every line ends.
const LEAST_STEP: i32 = PLY / 10;
/// From this depth on, a position that matters has been searched before.
const DEEP: i32 = 4 * PLY;
/// From this depth on, a thread leaves for last a move that another is searching.
const WORTH_A_CLAIM: i32 = 2 * PLY;
/// A shortfall of the evaluation beyond this reduces no further.
const LARGEST_DEFICIT: Score = 600;

/// A position being searched.
#[derive(Clone, Copy)]
pub struct Node {
    pub depth: i32,
    pub alpha: Score,
    pub beta: Score,
    pub evaluation: Score,
    /// The evaluation, mended by what the table knows.
    pub estimate: Score,
    pub is_defending: bool,
}

impl Node {
    fn is_principal(&self) -> bool {
        self.beta - self.alpha > 1
    }
}

/// The best score so far, and its move if that beat alpha.
#[derive(Clone, Copy)]
pub struct Best {
    pub score: Score,
    pub cell: Option<Cell>,
}

impl Best {
    fn note(&mut self, node: &mut Node, cell: Cell, score: Score) {
        self.score = self.score.max(score);
        if score > node.alpha {
            (self.cell, node.alpha) = (Some(cell), score);
        }
    }
}

impl Worker<'_> {
    fn search(&mut self, depth: i32, alpha: Score, beta: Score) -> Score {
        let height = self.height();
        match self.board.urgency() {
            Urgency::Wins { plies } => score::win_in(height + plies),
            Urgency::Loses { plies } => score::loss_in(height + plies),
            _ if height >= MAX_HEIGHT => self.evaluate(),
            Urgency::Block(cell) => self.search_move(cell, depth, alpha, beta),
            Urgency::EitherBlock([one, other]) => match self.search_move(one, depth - PLY / 2, alpha, beta) {
                score if score >= beta => score,
                score => score.max(self.search_move(other, depth - PLY / 2, alpha.max(score), beta)),
            },
            // Nothing sooner than these is left, so a window beyond them is decided.
            Urgency::Free if alpha >= score::win_in(height + 5) => alpha,
            Urgency::Free if beta <= score::loss_in(height + 4) => beta,
            Urgency::Free => self.search_free(depth, alpha, beta),
        }
    }

    fn search_move(&mut self, cell: Cell, depth: i32, alpha: Score, beta: Score) -> Score {
        self.table.prefetch(self.board.key_after(cell));
        self.play(cell);
        let score = -self.search(depth, -beta, -alpha);
        self.board.undo();
        score
    }

    fn search_free(&mut self, depth: i32, alpha: Score, beta: Score) -> Score {
        let known = self.recall();
        if let Some(entry) = known.filter(|entry| settles(entry, depth, alpha, beta)) {
            if let Some(cell) = entry.best.filter(|_| entry.score >= beta && depth > 0) {
                self.history.learn(&self.board, cell, History::bonus(depth) * self.tuning.recall_merit / 100);
            }
            return entry.score;
        }
        let evaluation = known.map_or_else(|| self.evaluate(), |entry| entry.evaluation);
        let first = known.and_then(|entry| entry.best);
        let estimate = known.map_or(evaluation, |entry| self.estimate(&entry));
        let node = Node { depth, alpha, beta, evaluation, estimate, is_defending: self.board.is_threatened() };
        // A position in the table has been searched for fours, unless it stood above beta anyway.
        let is_fresh = known.is_none_or(|entry| entry.depth == 0 && !entry.is_ceiling);
        let best = match self.shortcut(&node, is_fresh) {
            Some(best) if depth > 0 && best.cell.is_none() && known.is_some() => return best.score,
            Some(best) => return self.remember_leaf(&node, best, first),
            None if first.is_none() && depth >= DEEP => {
                self.search_moves(Node { depth: depth - self.tuning.stranger_reduction, ..node }, first)
            }
            None => self.search_moves(node, first),
        };
        self.remember(&node, Best { cell: best.cell.or(first), ..best });
        best.score
    }

    fn estimate(&self, entry: &Entry) -> Score {
        let error = entry.score - entry.evaluation;
        let is_shown = score::is_open(entry.score) && if error > 0 { entry.is_floor } else { entry.is_ceiling };
        entry.evaluation + Score::from(is_shown) * error * self.tuning.table_trust.min(100) / 100
    }

    /// A score found without trying the moves one by one.
    fn shortcut(&mut self, node: &Node, is_fresh: bool) -> Option<Best> {
        let guess = |score| Best { score, cell: None };
        let Node { depth, alpha, beta, estimate, .. } = *node;
        let tuning = &self.tuning;
        let may_guess = !node.is_principal() && score::is_open(beta);
        let is_safe = estimate - tuning.futility_base - tuning.futility_slope * depth / PLY >= beta;
        let is_hopeless = estimate + tuning.razor_base + tuning.razor_slope * depth / PLY <= alpha;
        if (depth <= 0 && estimate >= beta) || (may_guess && is_safe && depth > 0) {
            return Some(guess(estimate));
        }
        if is_fresh && let Some((cell, plies)) = self.win_by_fours() {
            self.history.learn(&self.board, cell, self.tuning.chain_merit);
            return Some(Best { score: score::win_in(self.height() + plies), cell: Some(cell) });
        }
        if depth <= 0 || (may_guess && is_hopeless) {
            return Some(guess(estimate));
        }
        let may_pass = may_guess && !node.is_defending && self.board.recent(0).is_some();
        (may_pass && estimate >= beta + self.tuning.pass_margin).then(|| self.search_pass(node)).flatten().map(guess)
    }

    /// A score of beta or more, if the position is so good that even a pass keeps it.
    fn search_pass(&mut self, node: &Node) -> Option<Score> {
        self.board.pass();
        let score = -self.search(node.depth * 3 / 4 - self.tuning.pass_reduction, -node.beta, 1 - node.beta);
        self.board.undo();
        (score >= node.beta).then_some(score.min(EVALUATION_LIMIT))
    }

    /// A full board is a draw, and Black with only forbidden points left passes.
    fn search_without_move(&mut self, node: &Node) -> Score {
        if self.board.empty().is_empty() {
            return 0;
        }
        self.board.pass();
        let score = -self.search(node.depth - LEAST_STEP, -node.beta, -node.alpha);
        self.board.undo();
        score
    }

    fn search_moves(&mut self, node: Node, first: Option<Cell>) -> Best {
        let legal = self.board.legal();
        let (likely, reserve, floor) = match self.board.defences() {
            _ if legal.is_empty() => return Best { score: self.search_without_move(&node), cell: None },
            Some(defences) => {
                (defences.cells & legal, CellSet::default(), score::loss_in(self.height() + defences.plies))
            }
            None => {
                let near = self.board.neighbourhood();
                (legal & near, legal - near, -INFINITE)
            }
        };
        let picker = self.usual_picker(likely, reserve, first);
        self.try_moves(node, picker, floor)
    }

    /// `floor` is the score of the moves that the picker leaves out.
    pub(super) fn try_moves(&mut self, mut node: Node, mut picker: Picker, floor: Score) -> Best {
        let mut best = Best { score: floor, cell: None };
        let depth = node.depth - self.step(&node, picker.doubt);
        let (mut tried, mut put_off) = (0, Vec::new());
        while let Some((cell, surprise)) = self.pick(&mut picker, score::is_loss(best.score)) {
            let is_first = tried == 0;
            let reduction = if is_first { 0 } else { self.reduction(&node, cell, surprise, tried) };
            if !is_first && self.is_pruned(&node, depth - reduction, best.score) {
                best.score = best.score.max(DOOMED);
                break;
            }
            let score = if is_first {
                Some(self.search_move(cell, depth, node.alpha, node.beta))
            } else {
                self.search_unless_claimed(cell, &node, depth, reduction)
            };
            tried += 1;
            match score {
                _ if self.is_halted => break,
                Some(score) => best.note(&mut node, cell, score),
                None => put_off.push((cell, reduction)),
            }
            if score.is_some_and(|score| score >= node.beta) {
                self.reward(&picker, node.depth);
                break;
            }
        }
        self.discard(&picker);
        for (cell, reduction) in put_off {
            if self.is_halted || node.alpha >= node.beta {
                break;
            }
            let score = self.search_later_move(cell, &node, depth, reduction);
            if !self.is_halted {
                best.note(&mut node, cell, score);
            }
        }
        best
    }

    /// `None` if another thread is at it, whose result will soon be in the table.
    fn search_unless_claimed(&mut self, cell: Cell, node: &Node, depth: i32, reduction: i32) -> Option<Score> {
        let Some(claims) = self.claims.filter(|_| depth - reduction >= WORTH_A_CLAIM) else {
            return Some(self.search_later_move(cell, node, depth, reduction));
        };
        let key = self.board.key_after(cell);
        claims.take(key).then(|| self.search_later_move(cell, node, depth, reduction)).inspect(|_| claims.release(key))
    }

    /// Expects the move to be no better than alpha, and looks harder each time that it seems to be.
    fn search_later_move(&mut self, cell: Cell, node: &Node, depth: i32, reduction: i32) -> Score {
        let Node { alpha, beta, .. } = *node;
        self.table.prefetch(self.board.key_after(cell));
        self.play(cell);
        let mut score = -self.search(depth - reduction, -alpha - 1, -alpha);
        if score > alpha && reduction > self.tuning.halfway_reduction && depth > reduction / 2 {
            score = -self.search(depth - reduction / 2, -alpha - 1, -alpha);
        }
        if score > alpha && reduction > 0 && depth > 0 {
            score = -self.search(depth, -alpha - 1, -alpha);
        }
        if score > alpha && score < beta {
            score = -self.search(depth, -beta, -alpha);
        }
        self.board.undo();
        score
    }

    /// The depth that a move costs: the less, the clearer the choice.
    fn step(&self, node: &Node, doubt: i32) -> i32 {
        let base = if node.is_defending { self.tuning.defence_step } else { self.tuning.quiet_step };
        (base + self.tuning.doubt_step * doubt / BIT).max(LEAST_STEP)
    }

    fn reduction(&self, node: &Node, cell: Cell, surprise: i32, tried: i32) -> i32 {
        let tuning = &self.tuning;
        let doublings_in_halves = ((node.depth + PLY).pow(2) / (PLY * PLY)).max(1).ilog2() as i32;
        let per_bit = tuning.surprise_reduction + tuning.deep_reduction * doublings_in_halves / 2;
        let deficit =
            if score::is_open(node.alpha) { (node.alpha - node.estimate).clamp(0, LARGEST_DEFICIT) } else { 0 };
        let is_four = !node.is_defending && self.board.power(cell, self.board.mover()).is_four();
        let relief = tuning.reduction_relief
            + i32::from(node.is_principal()) * tuning.principal_relief
            + i32::from(is_four) * tuning.four_relief;
        let lateness = tried * tuning.lateness_reduction;
        (surprise * per_bit / BIT + deficit * tuning.deficit_reduction / 100 + lateness - relief).max(0)
    }

    fn is_pruned(&self, node: &Node, depth: i32, best: Score) -> bool {
        if !score::is_loss(best) {
            return depth < -self.tuning.pruning_depth;
        }
        // Lower than DOOMED, alpha asks for a proof. An open three has too few answers to skip any.
        node.alpha > DOOMED
            && !self.board.has(self.board.mover().other(), Power::OpenFour)
            && depth < -self.tuning.pruning_depth - self.tuning.rescue_depth
    }

    pub(super) fn evaluate(&mut self) -> Score {
        let score = (self.evaluator.value(&self.board) * PER_LOGIT) as Score;
        self.noise.blur(score, self.board.key())
    }

    fn recall(&self) -> Option<Entry> {
        let entry = self.table.get(self.board.key())?;
        Some(Entry { score: score::advanced(entry.score, -(self.height() as i32)), ..entry })
    }

    fn remember_leaf(&self, node: &Node, best: Best, first: Option<Cell>) -> Score {
        // A chain of fours wins whatever the window was.
        let alpha = if best.cell.is_some() { -INFINITE } else { node.alpha };
        self.remember(&Node { depth: 0, alpha, ..*node }, Best { cell: best.cell.or(first), ..best });
        best.score
    }

    fn remember(&self, node: &Node, best: Best) {
        if self.is_halted {
            return;
        }
        let entry = Entry {
            score: score::advanced(best.score, self.height() as i32),
            evaluation: node.evaluation,
            depth: node.depth,
            best: best.cell,
            is_floor: best.score > node.alpha,
            is_ceiling: best.score < node.beta,
        };
        self.table.put(self.board.key(), entry);
    }
}

/// Whether the table's entry answers the question. A proof holds at any depth.
fn settles(entry: &Entry, depth: i32, alpha: Score, beta: Score) -> bool {
    let is_deep = entry.depth >= depth;
    (entry.is_floor && entry.score >= beta && (is_deep || score::is_win(entry.score)))
        || (entry.is_ceiling && entry.score <= alpha && (is_deep || score::is_loss(entry.score)))
        || (entry.is_floor && entry.is_ceiling && is_deep)
}
