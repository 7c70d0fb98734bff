//! Games of a finished network without search.

use super::{
    selfplay::{add_tile, sum_of},
    trail::Trail,
};
use players::twenty48::{lens::Lens, network::Network};
use rules::Chance;

const LEG_MOVES: usize = 64;

/// The board after a new tile and the slide that looks best, unless the game ends.
fn step<L: Lens>(network: &Network<L>, board: L::Board, chance: &mut Chance) -> Option<L::Board> {
    let slides: Vec<_> = network.lens.slides(add_tile::<L>(board, chance)).into_iter().flatten().collect();
    let mut values = [0.0; 4];
    network.appraise(&slides, &mut values);
    slides.into_iter().zip(values).max_by(|a, b| a.1.total_cmp(&b.1)).map(|best| best.0)
}

pub fn mean_moves<L: Lens>(network: &Network<L>, games: u64) -> u64 {
    let length = |seed| {
        let mut chance = Chance::new(seed);
        std::iter::successors(Some(L::Board::default()), |&board| step(network, board, &mut chance)).count() as u64
    };
    (0..games).map(length).sum::<u64>() / games
}

/// The boards on which the tiles first reach `sum`, in so many legs of play. After that, or a loss, play goes on from earlier.
pub fn arrivals<L: Lens>(network: &Network<L>, sum: u64, legs: usize, chance: &mut Chance) -> Vec<L::Board> {
    let (mut trail, mut board, mut arrivals) = (Trail::default(), L::Board::default(), Vec::new());
    let is_short = |board: &L::Board| sum_of(&network.lens, *board) < sum;
    for _ in 0..legs {
        let advance = |board, _| if is_short(&board) { step(network, board, chance) } else { Some(board) };
        board = match (0..LEG_MOVES).try_fold(board, advance) {
            Some(board) if is_short(&board) => {
                trail.push(board);
                board
            }
            end => {
                arrivals.extend(end);
                trail.rewind(chance)
            }
        };
    }
    arrivals
}
