//! Turns a self-play game into what the network learns from.

use std::sync::Arc;

use super::{
    record::Record,
    selfplay::{self, Contender},
};
use players::gomoku::{
    board::{CellSet, Urgency},
    network::{BIT, Evaluator},
    search::{Searcher, score},
};
use rules::Chance;

/// A sideline leaves at one in so many of a game's first moves, and is so long.
const SIDELINE_RARITY: usize = 4;
const SIDELINE_MOVES: usize = 60;
const SIDELINE_PLIES: usize = 3;
/// The most that chance adds to the rating of a sideline's first move.
const WHIM: i32 = 6 * BIT;
/// One in so many leaves by any point at all, which is mostly far from the rest.
const STRAY_RARITY: usize = 24;

/// The game and its sidelines.
pub fn lessons(game: Record, player: &Contender, chance: &mut Chance) -> Vec<Record> {
    let searcher = Searcher::new(Arc::clone(&player.network));
    let lines = sidelines(&game, player, chance).into_iter().chain([game]);
    lines.map(|line| before_fours(line, &searcher)).filter(|line| !line.moves.is_empty()).collect()
}

/// Short lines that leave a game by a plausible move. A search meets mostly such positions, and good play never does.
fn sidelines(game: &Record, player: &Contender, chance: &mut Chance) -> Vec<Record> {
    let mut board = game.board_after_opening();
    let (mut evaluator, mut lines) = (Evaluator::new(&player.network, &board), Vec::new());
    for (played, &(number, score)) in game.moves.iter().enumerate().take(SIDELINE_MOVES) {
        if board.urgency() == Urgency::Free && score::is_open(score) && chance.below(SIDELINE_RARITY) == 0 {
            let moves = match chance.below(STRAY_RARITY) {
                0 => CellSet::from_iter(chance.pick(board.legal().into_iter())),
                _ => board.sensible_moves(),
            };
            let others = moves - CellSet::from_iter([game.cell(number)]);
            if let Some(other) = evaluator.fancy(&board, &others, WHIM, chance) {
                let opening: Vec<u16> = game.numbers(played).chain([game.number(other)]).collect();
                let stones = opening.len() + SIDELINE_PLIES;
                let line = Record { opening, moves: Vec::new(), winner: None, ..*game };
                lines.push(selfplay::play_until(|line| line.stones() >= stones, line, [player; 2]));
            }
        }
        board.play(game.cell(number));
    }
    lines
}

/// Ends a line where a chain of fours wins. The search finds those without the network, which need not learn them.
fn before_fours(mut line: Record, searcher: &Searcher) -> Record {
    let mut board = line.board_after_opening();
    for played in 0..line.moves.len() {
        let (number, score) = line.moves[played];
        if score::is_win(score) && board.urgency() == Urgency::Free && searcher.wins_by_fours(&board) {
            line.moves.truncate(played);
            return Record { winner: Some(board.mover()), ..line };
        }
        board.play(line.cell(number));
    }
    line
}

#[cfg(test)]
mod tests {
    use super::*;
    use players::gomoku::network::Network;
    use rules::{gomoku::Rule, stones::Stone};

    #[test]
    fn a_line_ends_where_a_chain_of_fours_begins() {
        // Black's three on the middle row is closed, and its four there makes an open three down the column.
        // White has a four of its own, so the win is not plain on the board.
        let opening = vec![110, 109, 111, 0, 112, 1, 98, 2, 83, 224];
        let moves = vec![(113, score::win_in(5)), (114, score::loss_in(4))];
        let line = Record { size: 15, rule: Rule::Freestyle, opening, moves, winner: None };
        let line = before_fours(line, &Searcher::new(Network::embedded()));
        assert_eq!((line.moves.len(), line.winner), (0, Some(Stone::X)));
    }
}
