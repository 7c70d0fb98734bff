//! What the coach asks of an engine.

use super::Dilemma;
use crate::{Formation, Ranked, Request, Threat, Turn};
use rules::{
    Point,
    gomoku::Foul,
    stones::{Stone, StoneGame},
};

/// What the coach needs of a stone game's player.
pub trait Weigher<G: StoneGame> {
    /// The share of the budget, in percent, that every move gets.
    const FIRST_LOOK: u32;
    /// Whether a difference between two unproved values is ground for a reproach.
    const TRUSTS_ESTIMATES: bool;

    /// The best move but `except` and its mirror images, found on `percent` of the budget. There is none to compare
    /// with a move that is known to be the best.
    fn best(
        &mut self,
        position: &G,
        except: Option<G::Move>,
        percent: u32,
        request: &Request,
    ) -> Option<Ranked<G::Move>>;

    /// Whether the next move is a stone by which the mover plays to win, as all are once an opening is over.
    fn is_for_own_colour(_position: &G) -> bool {
        true
    }

    /// Any other step of an opening, if there was something to choose. `played` has what followed it.
    fn dilemma(&mut self, _turn: &Turn<G>, _played: &Ranked<G::Move>, _request: &Request) -> Option<Dilemma<G::Move>> {
        None
    }

    fn winning_length(position: &G) -> usize;

    /// What a stone of `side` on the empty `point` would make along each of the axes.
    fn formations(position: &G, point: Point, side: Stone) -> [Option<Formation>; 4];

    /// Names the win of the side to move, which takes `plies` and begins with `line`.
    fn threat(position: &G, line: &[G::Move], plies: u16) -> Threat;

    fn foul(_position: &G, _point: Point) -> Option<Foul> {
        None
    }
}

pub fn mover<G: StoneGame>(turn: &Turn<G>) -> Stone {
    turn.before.goban().to_move().unwrap_or(Stone::X)
}
