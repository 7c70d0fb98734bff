//! What the search needs to know of a board.

use super::outlook::Outlook;
use crate::rules::Point;

/// Values count the moves still to be played, and forget at this rate those far ahead. So a board
/// that is never lost is worth this much.
pub const HORIZON: f32 = 2000.0;

/// The value of a board whose next move leads to one worth `next`.
#[inline(always)]
pub fn one_move_before(next: f32) -> f32 {
    1.0 + (1.0 - 1.0 / HORIZON) * next
}

/// Numbered by rank.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NewTile {
    Two = 1,
    Four = 2,
}

/// A form of the board with its evaluation, set up for the surroundings of one position.
pub trait Model {
    type Board: Copy;

    /// The position's own board.
    fn root(&self) -> Self::Board;

    /// The same board always has the same key, and different boards almost never do.
    fn key(board: Self::Board) -> u64;

    /// The boards after sliding up, down, left and right, where that moves something.
    fn slides(&self, board: Self::Board) -> [Option<Self::Board>; 4];

    fn dealt(board: Self::Board, point: Point, tile: NewTile) -> Self::Board;

    /// The board with a 2 and with a 4 in each free cell, or in a fair sample of them.
    fn deals(board: Self::Board) -> impl Iterator<Item = [Self::Board; 2]>;

    /// Writes the value of each board, which awaits its new tile.
    fn appraise(&mut self, boards: &[Self::Board], values: &mut [f32]);

    fn outlook(&self) -> Outlook;
}
