use super::*;
use crate::gomoku::fixtures::{after, played, random_game};
use rules::{Named, gomoku::Rule, stones::Row};

fn games() -> impl Iterator<Item = Vec<Gomoku>> {
    let variants = [5, 9, 11, 15, 22].into_iter().flat_map(|size| Rule::ALL.iter().map(move |&rule| (size, rule)));
    variants.flat_map(|(size, rule)| (0..3).map(move |seed| random_game(size, rule, seed + u64::from(size))))
}

fn assert_same(one: &Board, other: &Board) {
    assert_eq!((one.key, one.mover, one.empty), (other.key, other.mover, other.empty));
    for side in [Stone::X, Stone::O] {
        assert_eq!(one.powers.holders[side as usize][1..], other.powers.holders[side as usize][1..]);
        assert_eq!(one.powers.counts[side as usize][1..], other.powers.counts[side as usize][1..]);
    }
    for cell in one.empty {
        assert_eq!(*one.spot(cell), one.tables.spot(&other.lines, cell));
        assert_eq!(one.powers.at(cell), one.tables.powers(*one.spot(cell)));
    }
}

#[test]
fn moves_and_their_undoing_leave_the_state_that_is_computed_afresh() {
    for game in games() {
        let mut board = Board::of(&game[0]).unwrap();
        for position in &game[1..] {
            board.play(position.goban().last().unwrap().into());
            assert_same(&board, &Board::of(position).unwrap());
        }
        for position in game.iter().rev().skip(1) {
            board.undo();
            assert_same(&board, &Board::of(position).unwrap());
        }
    }
}

#[test]
fn fives_and_forbidden_points_agree_with_the_plain_rules() {
    let (mut fives, mut fouls) = (0, 0);
    let renju = (100..160).map(|seed| random_game(10, Rule::Renju, seed));
    for position in games().chain(renju).flatten() {
        let (board, grid) = (Board::of(&position).unwrap(), position.goban().grid());
        assert_eq!(board.forbidden(), position.forbidden_points().into_iter().map(Cell::from).collect());
        let wins = |row| position.rule().wins(board.mover, row);
        let winning = grid.empty_points().filter(|&point| grid.winning_line(point, board.mover, wins).is_some());
        assert_eq!(*board.holders(board.mover, Power::Five), winning.map(Cell::from).collect());
        fives += board.count(board.mover, Power::Five);
        fouls += board.forbidden().len();
    }
    assert!(fives > 100 && fouls > 100, "the games tried too little: {fives} fives, {fouls} fouls");
}

/// Whether the mover, playing only what the board calls sensible, wins against every legal reply.
fn wins_within(position: &Gomoku, plies: usize) -> bool {
    let Some(board) = Board::of(position).filter(|_| plies > 0) else { return false };
    let mover = board.mover;
    let threats = board.sensible_moves().into_iter().filter(|&cell| board.power(cell, mover) != Power::Quiet);
    threats.map(|cell| after(position, cell.into())).any(|next| match next.outcome() {
        Some(_) => next.goban().winner() == Some(mover),
        None => plies > 2 && next.legal_moves().into_iter().all(|reply| wins_within(&after(&next, reply), plies - 2)),
    })
}

#[test]
fn the_wins_that_the_board_announces_are_real() {
    let mut forks = 0;
    for position in Rule::ALL.iter().flat_map(|&rule| (0..12).flat_map(move |seed| random_game(7, rule, seed))) {
        if let Urgency::Wins { plies } = Board::of(&position).unwrap().urgency() {
            assert!(wins_within(&position, plies), "{:?}", position.rows());
            forks += usize::from(plies == 5);
        }
    }
    assert!(forks > 0);
}

#[test]
fn every_move_that_is_left_out_of_the_defences_loses() {
    let mut threats = 0;
    for position in Rule::ALL.iter().flat_map(|&rule| (0..6).flat_map(move |seed| random_game(7, rule, seed))) {
        let board = Board::of(&position).unwrap();
        let Some(defences) = board.defences().filter(|_| board.urgency() == Urgency::Free) else { continue };
        for cell in board.legal() - defences.cells {
            assert!(wins_within(&after(&position, cell.into()), defences.plies - 1), "{cell:?} {:?}", position.rows());
        }
        threats += 1;
    }
    assert!(threats > 10);
}

#[test]
fn a_fork_is_no_sure_win_while_black_has_a_forbidden_double_four() {
    let board = Board::of(&played(Rule::Renju, "e8d8f8h4g8j10h5j11h6k9h7l9a1")).unwrap();
    assert!(board.has(Stone::X, Power::Foul) && board.has(Stone::O, Power::DoubleThree));
    assert_eq!(board.urgency(), Urgency::Free);
}

#[test]
fn the_answers_to_a_four_are_those_of_the_plain_rules() {
    let mut double_answers = 0;
    for position in Rule::ALL.iter().flat_map(|&rule| (0..30).flat_map(move |seed| random_game(8, rule, seed))) {
        let answers = match Board::of(&position).unwrap().urgency() {
            Urgency::Block(cell) => vec![cell],
            Urgency::EitherBlock(cells) => cells.to_vec(),
            Urgency::Loses { .. } => Vec::new(),
            _ => continue,
        };
        let saves = |&played: &_| !wins_within(&after(&position, played), 1);
        let saving: Vec<_> = position.legal_moves().into_iter().filter(saves).collect();
        assert_eq!(saving, answers.iter().map(|&cell| cell.into()).collect::<Vec<_>>(), "{:?}", position.rows());
        double_answers += answers.len() / 2;
    }
    assert!(double_answers > 10);
}

#[test]
fn where_overlines_win_caro_voids_only_an_enclosed_five() {
    for position in (0..20).flat_map(|seed| random_game(9, Rule::Caro, seed)) {
        let grid = position.goban().grid();
        let board = Board::with_stones(9, Ruleset::CaroWithOverlines, grid.stones(), Stone::X);
        let wins = |row: Row| row.length > 5 || Rule::Caro.wins(Stone::X, row);
        let winning = grid.empty_points().filter(|&point| grid.winning_line(point, Stone::X, wins).is_some());
        assert_eq!(*board.holders(Stone::X, Power::Five), winning.map(Cell::from).collect());
    }
}
