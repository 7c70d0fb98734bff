//! Ranks the moves of a position: first by estimate, then by what the solver proves.

use std::cmp::{Ordering, Reverse};

use super::{
    board::{Board, Cells, Stones, each},
    candidate::Candidate,
    estimate::{Estimator, WON},
    skill::Skill,
    solver::{ENDLESS, Finding, Means, Role, Solver},
};
use crate::{Allowance, Meter, Proof};
use rules::{Chance, Point};

/// The share of the budget that may go on estimates, in percent.
const ESTIMATE_SHARE: u32 = 20;
/// How many moves get a deeper estimate.
const SHORT_LIST: usize = 10;

/// One sweep of the solver over the moves.
struct Pass {
    means: Means,
    /// The depth to start from. A sweep that starts deep finds draws sooner, but not the quickest win.
    from: u8,
    /// The share of the budget that may be gone by its end, in percent.
    until: u32,
    /// Whether it goes on with watched moves that cannot be the best.
    thorough: bool,
}

const PASSES: [Pass; 6] = [
    Pass { means: Means::Threats, from: 2, until: 35, thorough: false },
    Pass { means: Means::Any, from: 2, until: 55, thorough: false },
    Pass { means: Means::Any, from: ENDLESS, until: 80, thorough: false },
    Pass { means: Means::Threats, from: 2, until: 85, thorough: true },
    Pass { means: Means::Any, from: 2, until: 93, thorough: true },
    Pass { means: Means::Any, from: ENDLESS, until: 100, thorough: true },
];

pub struct Analysis<'a> {
    board: &'a Board,
    stones: Stones,
    solver: Solver<'a>,
    /// The part of the budget that the estimates may use, and the part for each pass.
    for_estimates: Allowance,
    for_passes: [Allowance; PASSES.len()],
    /// Every empty cell, best first.
    pub candidates: Vec<Candidate>,
}

impl<'a> Analysis<'a> {
    pub fn new(board: &'a Board, stones: Stones, allowance: Allowance) -> Self {
        let candidates = each(board.empty(stones)).map(Candidate::new).collect();
        // Rounded up, so that even the smallest budget buys a node.
        let share = |percent| Allowance {
            nodes: allowance.nodes - allowance.share(100 - percent).nodes,
            ..allowance.share(percent)
        };
        let (for_estimates, for_passes) = (share(ESTIMATE_SHARE), PASSES.map(|pass| share(pass.until)));
        let solver = Solver::new(board, stones, Meter::new(allowance));
        Self { board, stones, solver, for_estimates, for_passes, candidates }
    }

    pub fn nodes(&self) -> u64 {
        self.solver.meter.used()
    }

    /// Puts the moves in an order left to chance, which later sorting keeps among equals.
    pub fn shuffle(&mut self, chance: &mut Chance) {
        for last in 1..self.candidates.len() {
            self.candidates.swap(last, chance.below(last + 1));
        }
    }

    /// Estimates every move, then the best few more deeply while the budget lasts.
    pub fn estimate(&mut self, skill: &Skill, chance: &mut Chance) {
        self.solver.meter.allow(self.for_estimates.clone());
        let mut estimator = Estimator { board: self.board, meter: &mut self.solver.meter };
        // Odd depths give both sides the same number of stones.
        for depth in (0..=skill.lookahead).filter(|depth| depth % 2 == 1 || *depth == 0) {
            let listed = if depth <= 1 { usize::MAX } else { SHORT_LIST };
            let mut estimates = Vec::new();
            for candidate in self.candidates.iter().take(listed) {
                let worth = -estimator.worth(self.stones.after(candidate.cell), depth);
                estimates.push(worth + chance.below(skill.noise) as i32 - skill.noise as i32 / 2);
            }
            if depth > 0 && estimator.meter.is_spent() {
                break;
            }
            let worst_sound = estimates.iter().copied().filter(|&estimate| estimate > -WON / 2).min();
            for (place, candidate) in self.candidates.iter_mut().enumerate() {
                let unlisted = candidate.estimate.min(worst_sound.unwrap_or(WON) - 1);
                candidate.estimate = estimates.get(place).copied().unwrap_or(unlisted);
            }
            self.candidates.sort_by_key(|candidate| Reverse(candidate.estimate));
        }
    }

    /// Puts a move first, unless a proof later says otherwise.
    pub fn favour(&mut self, cell: Cells) {
        let top = self.candidates.first().map_or(0, |candidate| candidate.estimate);
        if let Some(place) = self.candidates.iter().position(|candidate| candidate.cell == cell) {
            self.candidates[..=place].rotate_right(1);
            self.candidates[0].estimate = top;
        }
    }

    /// Proves what it can within `horizon` plies: of the best move, then of the `watched` ones.
    pub fn prove(&mut self, horizon: u8, watched: Cells) {
        let wins = self.board.survey(self.stones).mover.wins;
        for candidate in self.candidates.iter_mut().filter(|candidate| candidate.cell & wins != 0) {
            candidate.win = Finding::WinsIn(1);
        }
        let last_ply = horizon.min(self.candidates.len() as u8 + 1);
        let passes = PASSES.iter().zip(self.for_passes.clone());
        for (pass, allowance) in passes.filter(|(pass, _)| pass.from <= horizon && (watched != 0 || !pass.thorough)) {
            self.solver.means = pass.means;
            self.solver.meter.allow(allowance);
            for depth in (pass.from..=last_ply.max(pass.from) + horizon % 2).step_by(2) {
                self.sweep(depth.min(horizon), if pass.thorough { watched } else { 0 });
                if self.solver.meter.is_spent() {
                    break;
                }
            }
        }
        self.candidates.sort_by(|a, b| b.merit().partial_cmp(&a.merit()).unwrap_or(Ordering::Equal));
    }

    /// Looks for wins and losses of at most `depth` plies, where they could change the choice.
    fn sweep(&mut self, depth: u8, watched: Cells) {
        let is_open = |finding: Finding| finding.plies().map_or(finding == Finding::Unknown, |plies| plies > depth);
        let mut has_win = self.candidates.iter().any(|candidate| candidate.win.plies().is_some_and(|p| p <= depth));
        let mut has_refuge = self.candidates.iter().any(|candidate| candidate.win.plies().is_some());
        for candidate in &mut self.candidates {
            let is_watched = candidate.cell & watched != 0;
            let mut update = |finding: &mut Finding, role| {
                match self.solver.solve(self.stones.after(candidate.cell), role, depth - 1) {
                    Finding::Unknown => {}
                    proved => *finding = proved.earlier(),
                };
            };
            if (is_watched || !has_win) && is_open(candidate.win) && candidate.loss.plies().is_none() {
                update(&mut candidate.win, Role::Defender);
            }
            if (is_watched || !has_refuge) && is_open(candidate.loss) && candidate.win.plies().is_none() {
                update(&mut candidate.loss, Role::Attacker);
            }
            has_win |= candidate.win.plies().is_some();
            has_refuge |= candidate.cannot_lose();
        }
    }

    /// The position's result, where the moves' own results settle it.
    pub fn proof(&self) -> Option<Proof> {
        let proof = self.candidates.first()?.proof()?;
        (proof != Proof::Draw || self.candidates.iter().all(Candidate::cannot_win)).then_some(proof)
    }

    /// The move and what follows: a proved win or loss to its end, or else the forced replies.
    pub fn line(&mut self, candidate: &Candidate) -> Vec<Point> {
        let after = self.stones.after(candidate.cell);
        let rest = match candidate.proof() {
            Some(Proof::Win { plies: 1 }) => Vec::new(),
            Some(Proof::Win { .. }) => self.solver.winning_line(after, Role::Defender),
            Some(Proof::Loss { .. }) => self.solver.winning_line(after, Role::Attacker),
            _ => self.forced_replies(after),
        };
        [candidate.cell].into_iter().chain(rest).map(|cell| self.board.point(cell)).collect()
    }

    fn forced_replies(&self, mut stones: Stones) -> Vec<Cells> {
        let mut replies = Vec::new();
        loop {
            let survey = self.board.survey(stones);
            let Some(block) = each(survey.waiter.wins).next().filter(|_| survey.mover.wins == 0) else {
                return replies;
            };
            replies.push(block);
            stones = stones.after(block);
        }
    }
}
