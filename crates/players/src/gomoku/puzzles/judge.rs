//! Rules on a move in a puzzle. It is judged afresh, and called wrong only with a proof.

use super::Task;
use crate::{
    Advice, Allowance, Budget, Player, Proof, Request, Stop,
    gomoku::{
        Engine,
        board::{Board, Cell},
        solver::{Breadth, Exact, Undecided},
    },
};
use rules::gomoku::{Gomoku, Move};

/// For each question to the exact solver. Every stated length can be proved within it.
pub const EXACT_NODES: u64 = 4_000_000;
const ENGINE_NODES: u64 = 700_000;

/// How a winning move compares with the length that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    InTime,
    /// Proved to take longer.
    Slower,
    /// No length was asked for, or it could not be settled.
    Unmeasured,
}

/// Each line begins with the computer's reply.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ruling {
    Wins {
        defence: Move,
        pace: Pace,
    },
    Holds,
    /// After the line's first move there is no win in time.
    TooLate(Vec<Move>),
    /// The opponent wins by force.
    Loses(Vec<Move>),
    Undecided(Vec<Move>),
}

/// Rules on the move that led to `after`. The task is as it stood before that move.
pub fn rule(after: &Gomoku, task: Task, stop: &Stop) -> Ruling {
    let Some(board) = &mut Board::of(after) else { return Ruling::Undecided(Vec::new()) };
    match task {
        Task::WinIn(moves) => rule_on_attack(after, board, moves.saturating_sub(1), stop),
        Task::Win => engine_ruling(&consult(after, stop), |_| Pace::Unmeasured),
        Task::Hold(moves) => {
            let exact = &mut Exact::new(allowance(stop));
            match exact.win(board, moves, Breadth::Everything) {
                Ok(None) => Ruling::Holds,
                Ok(Some(first)) => {
                    let line = Some(exact.line(board, moves)).filter(|line| !line.is_empty());
                    Ruling::Loses(line.unwrap_or(vec![first]).into_iter().map(Move::from).collect())
                }
                Err(Undecided) => Ruling::Undecided(Vec::new()),
            }
        }
    }
}

/// A move that does what the task asks.
pub fn hint(position: &Gomoku, task: Task, stop: &Stop) -> Option<Move> {
    let (board, exact) = (&mut Board::of(position)?, &mut Exact::new(allowance(stop)));
    let proved = match task {
        Task::WinIn(moves) => exact.win(board, moves, Breadth::Everything),
        Task::Hold(moves) => exact.escape(board, moves, Breadth::Everything),
        Task::Win => Ok(None),
    };
    proved.ok().flatten().map(Move::from).or_else(|| consult(position, stop).best())
}

fn rule_on_attack(after: &Gomoku, board: &mut Board, left: u8, stop: &Stop) -> Ruling {
    let exact = &mut Exact::new(allowance(stop));
    let escape = exact.escape(board, left, Breadth::Everything);
    exact.allow(allowance(stop));
    if escape == Ok(None) {
        let defence = exact.longest_defence(board, left).map(Move::from).ok().or_else(|| consult(after, stop).best());
        return defence.map_or(Ruling::Undecided(Vec::new()), |defence| Ruling::Wins { defence, pace: Pace::InTime });
    }
    let pace = |plies: u16| match escape {
        Ok(_) => Pace::Slower,
        Err(Undecided) if plies <= 2 * u16::from(left) => Pace::InTime,
        Err(Undecided) => Pace::Unmeasured,
    };
    match (engine_ruling(&consult(after, stop), pace), escape) {
        (Ruling::Undecided(line), Ok(Some(escape))) => {
            Ruling::TooLate(natural_escape(exact, board, left, line, escape))
        }
        (ruling, _) => ruling,
    }
}

/// The engine's line, if that is proved to hold out too. The solver's own escape may be a mere delay.
fn natural_escape(exact: &mut Exact, board: &mut Board, left: u8, line: Vec<Move>, escape: Cell) -> Vec<Move> {
    let holds = |exact: &mut Exact, board: &mut Board| exact.win(board, left, Breadth::Everything);
    match line.first() {
        Some(&Move::Place(point)) if exact.after(board, point.into(), holds) == Ok(None) => line,
        _ => vec![escape.into()],
    }
}

/// `pace` is told the most plies that a proved win takes.
fn engine_ruling(advice: &Advice<Move>, pace: impl FnOnce(u16) -> Pace) -> Ruling {
    match (advice.proof, advice.best()) {
        (Some(Proof::Loss { plies }), Some(defence)) => Ruling::Wins { defence, pace: pace(plies) },
        (Some(Proof::Win { .. }), _) => Ruling::Loses(advice.line()),
        _ => Ruling::Undecided(advice.line()),
    }
}

pub(super) fn consult(position: &Gomoku, stop: &Stop) -> Advice<Move> {
    let request = Request { explain: true, stop: stop.clone(), ..Request::new(Budget::Nodes(ENGINE_NODES)) };
    Engine::default().advise(position, &request)
}

fn allowance(stop: &Stop) -> Allowance {
    Allowance { stop: stop.clone(), ..Allowance::nodes(EXACT_NODES) }
}
