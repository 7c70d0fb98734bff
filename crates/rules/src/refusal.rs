//! Why a move or a position is refused. The top layers put these into words.

use super::{
    Shape,
    gomoku::{Foul, opening_steps::Breach},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("illegal move: {self:?}")]
pub enum Illegal {
    /// The text is not in this game's notation.
    Unreadable,
    GameOver,
    NothingSlides,
    Reverse,
    NoRoomToGrow,
    /// A duel waits for its next round.
    RoundOver,
    Occupied,
    OffBoard {
        size: u8,
    },
    Forbidden(Foul),
    /// Swap2 waits for a choice of colour.
    ChoiceNeeded,
    NoSuchChoice,
    Opening(Breach),
    /// Only Renju has a pass, and not in its first moves.
    NoPass,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("bad position: {self:?}")]
pub enum BadPosition {
    /// The game has no notation for positions.
    Unsupported,
    /// Row `row`, counted from 1, has `cells` cells on a board of another shape.
    Ragged {
        row: usize,
        cells: usize,
        shape: Shape,
    },
    BadTile(String),
    BadStone(char),
    StoneCounts {
        x: usize,
        o: usize,
    },
    /// The side to move already has a winning line.
    PlayedOnAfterWin,
}

/// Cuts a position into rows of cells, and checks that it has this shape.
pub(super) fn cells<'a, Cell>(
    text: &'a str,
    shape: Shape,
    cells_of: impl Fn(&'a str) -> Result<Vec<Cell>, BadPosition>,
) -> Result<Vec<Cell>, BadPosition> {
    let (height, width) = (usize::from(shape.rows), usize::from(shape.columns));
    let mut rows = text.split('/');
    let mut all = Vec::with_capacity(shape.cells());
    for row in 1..=height + 1 {
        let cells = rows.next().map_or(Ok(Vec::new()), &cells_of)?;
        if cells.len() != if row <= height { width } else { 0 } {
            return Err(BadPosition::Ragged { row, cells: cells.len(), shape });
        }
        all.extend(cells);
    }
    Ok(all)
}
