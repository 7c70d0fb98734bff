//! Whether a position is a running game in disguise.

use rules::Point;

use crate::{board::Position, text::Text};

/// A stone or two more or less, or moved, leave the advice much the same.
const MOST_DIFFERENCES: usize = 4;

/// Whether `other` is `game`, however it is turned or mirrored, or nearly so. An opening must match more closely.
pub fn resembles(game: &impl Position, other: &impl Position) -> bool {
    let stones = |position: &dyn Position| -> Vec<_> {
        let contents = position.contents(Text::ENGLISH).into_iter();
        contents.map(|held| held.filter(|held| held != Text::ENGLISH.forbidden_cell())).collect()
    };
    let (shape, own, others) = (game.shape(), stones(game), stones(other));
    let (size, allowed) = (shape.rows, MOST_DIFFERENCES.min(own.iter().flatten().count() / 3));
    let matches_under = |symmetry: u8| {
        let mirrored = |bit: u8, at: u8| if symmetry & bit == 0 { at } else { size - 1 - at };
        let differs = |point: &Point| {
            let (row, column) = (mirrored(1, point.row), mirrored(2, point.column));
            let image = if symmetry & 4 == 0 { Point::new(row, column) } else { Point::new(column, row) };
            own[point.index(size)] != others[image.index(size)]
        };
        shape.points().filter(differs).count() <= allowed
    };
    shape == other.shape() && (0..8).any(matches_under)
}

#[cfg(test)]
mod tests {
    use records::{Session, Setup, testing::options};
    use rules::{Kind, OptionMap, gomoku::Gomoku};

    use super::*;

    fn after(moves: &str) -> Gomoku {
        let setup = Setup::new(Kind::Gomoku, &options("opponent=human"), &OptionMap::new(), 1).unwrap();
        let mut session = Session::<Gomoku>::new(setup).unwrap();
        session.play_all(moves).unwrap();
        session.game().clone()
    }

    #[test]
    fn a_game_is_known_when_it_is_mirrored_or_a_move_away() {
        let game = after("h8 i9 i7 g9 j9 j8 k7");
        for same in
            ["h8 g9 g7 i9 f9 f8 e7", "h8 i9 g9 i7 i10 h10 g11", "h8 i9 i7 g9 j9 j8", "h8 i9 i7 g9 j9 j8 k7 a1 a15"]
        {
            assert!(resembles(&game, &after(same)), "{same}");
        }
        for other in ["", "h8 i9 i7", "h8 h9 i9 g7 j10 k11 f8"] {
            assert!(!resembles(&game, &after(other)), "{other}");
        }
        assert!(!resembles(&after("h8"), &after("h8 i9")));
    }
}
