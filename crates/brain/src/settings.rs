//! What `INFO` sets, and the memory that it leaves for a move.

use std::time::{Duration, Instant};

use super::{Objection, clock::Clock};
use players::{
    Allowance,
    gomoku::{
        board::Ruleset,
        search::{LARGEST_TABLE, Limits, TABLE_PER_MEMO},
        solver,
    },
};
use rules::gomoku::Rule;

/// The memory that is needed beside the hash table and the solver, and for each thread.
const BASE_MEMORY: u64 = 8 << 20;
const THREAD_MEMORY: u64 = 512 << 10;

#[derive(Default)]
pub struct Settings {
    pub clock: Clock,
    /// Whether a board shows the search as it goes.
    pub is_watched: bool,
    memory: Option<u64>,
    table_kib: Option<u64>,
    nodes: Option<u64>,
    depth: Option<u64>,
    threads: Option<u64>,
    rule_code: i64,
    /// The objection to a value that could not be read, until it has been made.
    unread: Option<Objection>,
}

impl Settings {
    pub fn set(&mut self, key: &str, value: &str) {
        fn positive(number: i64) -> Option<u64> {
            u64::try_from(number).ok().filter(|&number| number > 0)
        }
        fn time(number: i64) -> Duration {
            Duration::from_millis(positive(number).unwrap_or(0).min(u32::MAX.into()))
        }
        let apply: fn(&mut Self, i64) = match key {
            "timeout_turn" => |settings, number| settings.clock.turn = Some(time(number)),
            "timeout_match" => |settings, number| settings.clock.set_match(time(number)),
            "time_left" => |settings, number| settings.clock.set_left(time(number)),
            "time_increment" => |settings, number| settings.clock.increment = time(number),
            "max_memory" => |settings, number| settings.memory = positive(number),
            "hash_size" => |settings, number| settings.table_kib = positive(number),
            "max_node" => |settings, number| settings.nodes = positive(number),
            "max_depth" => |settings, number| settings.depth = positive(number),
            "thread_num" => |settings, number| settings.threads = positive(number),
            "show_detail" => |settings, number| settings.is_watched = number > 0,
            "rule" => |settings, number| settings.rule_code = number,
            _ => return,
        };
        match value.parse::<i128>() {
            Ok(number) => apply(self, number.clamp(-1, i64::MAX.into()) as i64),
            Err(_) => self.unread = Some(Objection::Unreadable(key.to_owned())),
        }
    }

    /// Objects to any `INFO` that cannot be met.
    pub fn check(&mut self) -> Result<Ruleset, Objection> {
        if let Some(objection) = self.unread.take() {
            return Err(objection);
        }
        if self.memory.is_some_and(|memory| memory < BASE_MEMORY) {
            return Err(Objection::Memory(BASE_MEMORY));
        }
        self.rules()
    }

    pub fn rules(&self) -> Result<Ruleset, Objection> {
        match self.rule_code {
            0 => Ok(Rule::Freestyle.into()),
            1 => Ok(Rule::Standard.into()),
            // Yixin-Board sends 2 for Renju.
            2 | 4 | 5 => Ok(Rule::Renju.into()),
            8 => Ok(Ruleset::CaroWithOverlines),
            9 => Ok(Rule::Caro.into()),
            3 | 6 | 7 | 10 | 11 => Err(Objection::Continuous),
            _ => Err(Objection::UnknownRule),
        }
    }

    /// The threads and the solver may each take a quarter of the spare memory, and the hash table with its memos two.
    fn quarter_of_memory(&self) -> u64 {
        self.memory.unwrap_or(u64::MAX).saturating_sub(BASE_MEMORY) / 4
    }

    pub fn threads(&self) -> usize {
        let threads = self.threads.unwrap_or(1).min(1 + self.quarter_of_memory() / THREAD_MEMORY);
        usize::try_from(threads).unwrap_or(usize::MAX)
    }

    pub fn solver_bytes(&self) -> usize {
        self.quarter_of_memory().min(solver::MOST_BYTES as u64) as usize
    }

    pub fn largest_table(&self) -> usize {
        let wished = self.table_kib.unwrap_or(u64::MAX).saturating_mul(1 << 10);
        let half = 2 * self.quarter_of_memory();
        wished.min(half - half / (TABLE_PER_MEMO as u64 + 1)).min(LARGEST_TABLE as u64) as usize
    }

    pub fn limits(&self, start: Instant) -> Limits {
        let (target, deadline) = self.clock.target_and_deadline(start);
        let allowance = Allowance { deadline, ..Allowance::nodes(self.nodes.unwrap_or(Allowance::ENDLESS)) };
        Limits {
            depth: self.depth.and_then(|depth| depth.try_into().ok()).unwrap_or(u32::MAX),
            target,
            ..allowance.into()
        }
    }
}
