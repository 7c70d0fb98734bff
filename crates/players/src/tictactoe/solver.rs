//! Proves whether one side, the attacker, can force a line. Nothing here is a guess.

use super::board::{Board, Cells, Stones, Survey, WHOLE_LINE, each, several};
use crate::{Allowance, Meter};

/// More plies than any game has.
pub const ENDLESS: u8 = 120;
/// A fork, the block of one of its lines, and the completion of the other.
pub const FORK_PLIES: u8 = 3;
const MOST_ENTRIES: u64 = 1 << 18;

/// What is proved about the attacker's chances.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    WinsIn(u8),
    Never,
    Unknown,
}

impl Finding {
    pub fn plies(self) -> Option<u8> {
        if let Self::WinsIn(plies) = self { Some(plies) } else { None }
    }

    /// The same finding, seen from one move before.
    pub fn earlier(self) -> Self {
        self.plies().map_or(self, |plies| Self::WinsIn(plies + 1))
    }

    fn within(self, depth: u8) -> Self {
        if self.plies().is_some_and(|plies| plies > depth) { Self::Unknown } else { self }
    }
}

/// The moves that the attacker may use. The defender always has all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Means {
    /// Only those that threaten a line or a fork: a narrow search that sees far.
    Threats,
    Any,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Attacker,
    Defender,
}

/// Holds the whole position rather than a hash of it, so that a collision cannot forge a proof.
#[derive(Clone, Copy)]
struct Entry {
    stones: Stones,
    role: Role,
    finding: Finding,
    /// For each of the [`Means`], the deepest search that found no win.
    failed: [u8; 2],
}

pub struct Solver<'a> {
    board: &'a Board,
    pub meter: Meter,
    pub means: Means,
    table: Vec<Option<Entry>>,
}

impl<'a> Solver<'a> {
    pub fn new(board: &'a Board, root: Stones, meter: Meter) -> Self {
        let positions = 2u64.saturating_pow(board.empty(root).count_ones());
        let entries = positions.min(meter.allowance().nodes).clamp(1, MOST_ENTRIES).next_power_of_two();
        Self { board, meter, means: Means::Any, table: vec![None; entries as usize] }
    }

    /// Whether the attacker wins within `depth` plies, when the side to move has this `role`.
    pub fn solve(&mut self, stones: Stones, role: Role, depth: u8) -> Finding {
        let slot = stones.hash(role as u64) as usize & (self.table.len() - 1);
        let known = self.table[slot].filter(|entry| entry.stones == stones && entry.role == role);
        if let Some(entry) = known {
            let finding = entry.finding.within(depth);
            if finding != Finding::Unknown || entry.failed[self.means as usize] >= depth {
                return finding;
            }
        }
        self.meter.pay(1);
        let survey = self.board.survey(stones);
        let finding = match (self.at_a_glance(stones, &survey, role), role) {
            (Some(finding), _) => return finding.within(depth),
            _ if depth <= FORK_PLIES || self.meter.is_spent() => return Finding::Unknown,
            (None, Role::Attacker) => self.attack(stones, &survey, depth),
            (None, Role::Defender) => self.defend(stones, &survey, depth),
        };
        let mut entry = known.unwrap_or(Entry { stones, role, finding, failed: [0; 2] });
        match finding {
            Finding::Unknown if self.meter.is_spent() => return finding,
            Finding::Unknown => entry.failed[self.means as usize] = depth,
            proved => entry.finding = proved,
        }
        // Long wins are kept: they are dear to prove again, and the winning line is read from them.
        if known.is_some() || self.table[slot].is_none_or(|old| old.finding.plies() <= finding.plies()) {
            self.table[slot] = Some(entry);
        }
        finding
    }

    /// The results that need no search. By the Erdős–Selfridge theorem, a defender who is to move
    /// can block every line if their potential is below that of one whole line.
    fn at_a_glance(&self, stones: Stones, survey: &Survey, role: Role) -> Option<Finding> {
        let Survey { mover, waiter } = survey;
        match role {
            Role::Attacker if mover.wins != 0 => Some(Finding::WinsIn(1)),
            Role::Attacker if several(waiter.wins) || 2 * mover.potential < WHOLE_LINE => Some(Finding::Never),
            Role::Attacker => self.board.can_fork(stones, survey).then_some(Finding::WinsIn(FORK_PLIES)),
            Role::Defender if mover.wins != 0 || waiter.potential < WHOLE_LINE => Some(Finding::Never),
            Role::Defender if several(waiter.wins) => Some(Finding::WinsIn(2)),
            Role::Defender => self.board.can_fork(stones, survey).then_some(Finding::Never),
        }
    }

    fn attack(&mut self, stones: Stones, survey: &Survey, depth: u8) -> Finding {
        let sound = self.board.answers(stones, survey).unwrap_or(self.board.empty(stones));
        // With two moves left before the last, a win needs a threat now.
        let needs_threat = self.means == Means::Threats || depth <= FORK_PLIES + 2;
        let threats = survey.mover.forcing | survey.mover.building | survey.waiter.wins;
        let tried = if needs_threat { sound & threats } else { sound };
        let mut result = if tried == sound { Finding::Never } else { Finding::Unknown };
        for cell in self.board.ordered(stones, tried) {
            match self.solve(stones.after(cell), Role::Defender, depth - 1) {
                won @ Finding::WinsIn(_) => return won.earlier(),
                Finding::Unknown if self.meter.is_spent() => return Finding::Unknown,
                Finding::Unknown => result = Finding::Unknown,
                Finding::Never => {}
            }
        }
        result
    }

    fn defend(&mut self, stones: Stones, survey: &Survey, depth: u8) -> Finding {
        let moves = match self.board.answers(stones, survey) {
            Some(answers) => answers,
            None if self.means == Means::Threats || depth <= FORK_PLIES + 1 => return Finding::Unknown,
            None => self.board.empty(stones),
        };
        let mut longest = FORK_PLIES;
        for cell in self.board.ordered(stones, moves) {
            match self.solve(stones.after(cell), Role::Attacker, depth - 1) {
                Finding::WinsIn(plies) => longest = longest.max(plies),
                escape => return escape,
            }
        }
        Finding::WinsIn(longest + 1)
    }

    /// The moves of a win that is already proved, as far as the table still holds them.
    pub fn winning_line(&mut self, mut stones: Stones, mut role: Role) -> Vec<Cells> {
        self.meter.allow(Allowance::nodes(0));
        let mut line = Vec::new();
        loop {
            let survey = self.board.survey(stones);
            if let Some(win) = each(survey.mover.wins).next() {
                line.push(win);
                return line;
            }
            let moves = self.board.answers(stones, &survey).filter(|&answers| answers != 0);
            let moves = moves.unwrap_or(self.board.empty(stones));
            let next_role = if role == Role::Attacker { Role::Defender } else { Role::Attacker };
            let wins = each(moves)
                .filter_map(|cell| Some((self.solve(stones.after(cell), next_role, ENDLESS).plies()?, cell)));
            let Some((_, cell)) = (if role == Role::Attacker { wins.min() } else { wins.max() }) else {
                return line;
            };
            line.push(cell);
            (stones, role) = (stones.after(cell), next_role);
        }
    }
}
