use std::{
    collections::{HashMap, HashSet},
    time::Duration,
};

use super::*;
use crate::{Proof, Threat, Verdict};
use rules::{
    Named, Outcome,
    stones::{Grid, Stone},
    tictactoe::Options,
};

fn start(size: u8, connect: u8) -> TicTacToe {
    TicTacToe::start(Options { size, connect }, &mut Chance::new(0))
}

fn after(game: &TicTacToe, point: Point) -> TicTacToe {
    let mut next = game.clone();
    next.play(point, &mut Chance::new(0)).unwrap();
    next
}

fn played(game: TicTacToe, moves: &str) -> TicTacToe {
    moves.split_whitespace().fold(game, |game, word| after(&game, game.parse_move(word).unwrap()))
}

fn at(level: Level, variety: u64) -> Request {
    Request { variety: crate::testing::variety(variety), ..Request::new(Budget::Level(level)) }
}

fn advise(game: &TicTacToe, request: &Request) -> Advice<Point> {
    TicTacToePlayer.advise(game, request)
}

fn judge(game: &TicTacToe, played: Point) -> Judgement<Point> {
    let turn = Turn { before: game.clone(), played, after: after(game, played), moves_left: 0, ending: None };
    TicTacToePlayer.judge(&turn, &Request::new(TicTacToe::REVIEW_BUDGET))
}

/// Plain minimax over the rules. A win in `n` plies scores `100 - n`.
#[derive(Default)]
struct Oracle(HashMap<Grid, i16>);

impl Oracle {
    fn of_move(&mut self, game: &TicTacToe, point: Point) -> i16 {
        let next = after(game, point);
        let score = match next.outcome() {
            Some(Outcome::Draw) => 0,
            Some(_) => 100,
            None => -self.of_position(&next),
        };
        score - score.signum()
    }

    fn of_position(&mut self, game: &TicTacToe) -> i16 {
        if let Some(&score) = self.0.get(game.goban().grid()) {
            return score;
        }
        let score = game.legal_moves().into_iter().map(|point| self.of_move(game, point)).max().unwrap();
        self.0.insert(game.goban().grid().clone(), score);
        score
    }
}

fn score(proof: Proof) -> i16 {
    match proof {
        Proof::Win { plies } => 100 - plies as i16,
        Proof::Loss { plies } => plies as i16 - 100,
        Proof::Draw => 0,
    }
}

fn open_three_by_three_positions() -> Vec<TicTacToe> {
    let (mut seen, mut positions, mut next) = (HashSet::new(), vec![start(3, 3)], 0);
    while let Some(game) = positions.get(next).cloned() {
        let children = game.legal_moves().into_iter().map(|point| after(&game, point));
        positions.extend(children.filter(|child| child.outcome().is_none() && seen.insert(child.rows())));
        next += 1;
    }
    assert_eq!(positions.len(), 4520);
    positions
}

/// Random positions with nine empty cells and no line.
fn endgames(size: u8, connect: u8, count: usize) -> Vec<TicTacToe> {
    let mut chance = Chance::new(1);
    let mut endgame = || {
        (9..size * size).try_fold(start(size, connect), |game, _| {
            let children: Vec<_> = game.legal_moves().into_iter().map(|point| after(&game, point)).collect();
            chance.pick(children.iter().filter(|child| child.outcome().is_none())).cloned()
        })
    };
    std::iter::repeat_with(&mut endgame).flatten().take(count).collect()
}

fn assert_perfect(positions: &[TicTacToe]) {
    let mut oracle = Oracle::default();
    for game in positions {
        let truth = oracle.of_position(game);
        let brief = advise(game, &at(Level::Max, 1));
        assert_eq!(oracle.of_move(game, brief.best().unwrap()), truth, "{:?}", game.rows());
        assert_eq!(brief.proof.map(score), Some(truth), "{:?}", game.rows());
        let full = advise(game, &Request { explain: true, ..at(Level::Max, 2) });
        assert_eq!(full.moves.len(), game.legal_moves().len());
        for ranked in &full.moves {
            assert_eq!(
                ranked.evaluation.proof().map(score),
                Some(oracle.of_move(game, ranked.played)),
                "{:?}",
                game.rows()
            );
        }
        let end = full.line().iter().fold(game.clone(), |game, &point| after(&game, point));
        assert!(end.goban().winner().is_none() || truth != 0);
    }
}

#[test]
fn max_is_perfect_on_three_by_three() {
    assert_perfect(&open_three_by_three_positions());
}

#[test]
fn max_is_perfect_in_larger_endgames() {
    for (size, connect) in [(4, 3), (4, 4), (5, 4)] {
        assert_perfect(&endgames(size, connect, 12));
    }
}

#[test]
fn a_small_budget_never_gives_a_false_proof() {
    let mut oracle = Oracle::default();
    for (nodes, game) in (0..90).cycle().zip(open_three_by_three_positions()) {
        let advice = advise(&game, &Request { explain: true, ..Request::new(Budget::Nodes(nodes)) });
        let sign = |proof| score(proof).signum();
        assert!(advice.proof.is_none_or(|proof| sign(proof) == oracle.of_position(&game).signum()));
        for Ranked { played, evaluation, .. } in advice.moves {
            assert!(evaluation.proof().is_none_or(|proof| sign(proof) == oracle.of_move(&game, played).signum()));
        }
    }
}

#[test]
fn max_proves_the_known_results() {
    for (size, connect, sign) in [(4, 3, 1), (5, 3, 1), (4, 4, 0), (5, 4, 0), (5, 5, 0), (6, 4, 1)] {
        let proof = advise(&start(size, connect), &at(Level::Max, 0)).proof;
        assert_eq!(proof.map(|proof| score(proof).signum()), Some(sign), "size {size}, connect {connect}");
    }
}

#[test]
fn max_answers_opposite_corners_on_an_edge_and_varies_which() {
    let game = played(start(3, 3), "1,1 2,2 3,3");
    let answer = |variety| advise(&game, &at(Level::Max, variety)).best().unwrap();
    let answers: HashSet<_> = (0..40).map(|variety| game.notation(answer(variety))).collect();
    assert_eq!(answers, ["1,2", "2,1", "2,3", "3,2"].map(String::from).into());
    assert!((0..40).all(|variety| answer(variety) == answer(variety)));
}

#[test]
fn medium_takes_a_win_and_blocks_a_line() {
    let mut oracle = Oracle::default();
    for (variety, game) in (0..).zip(open_three_by_three_positions()) {
        let chosen = oracle.of_move(&game, advise(&game, &at(Level::Medium, variety)).best().unwrap());
        let best = oracle.of_position(&game);
        assert!(chosen == best || (best != 99 && chosen != -98), "{:?}", game.rows());
    }
}

#[test]
fn medium_answers_an_open_three() {
    let game = played(start(10, 5), "5,4 1,1 5,5 10,10 5,6");
    for variety in 0..10 {
        let answer = game.notation(advise(&game, &at(Level::Medium, variety)).best().unwrap());
        assert!(["5,3", "5,7"].contains(&answer.as_str()), "{answer}");
    }
}

#[test]
fn five_in_a_row_on_a_large_board_follows_the_gomoku_engine() {
    let (game, request) = (played(start(9, 5), "5,5 4,4 5,6"), Request::new(Budget::Nodes(4000)));
    let (favourite, _) = consult::favourite(&game, &consult::shared_request(&game, &request).unwrap()).unwrap();
    assert_eq!(advise(&game, &request).best(), Some(favourite));
    assert!(consult::shared_request(&start(9, 4), &request).is_none());
}

fn winner(mut game: TicTacToe, x: Level, o: Level, variety: u64) -> Option<Stone> {
    while let Some(side) = game.goban().to_move() {
        let level = if side == Stone::X { x } else { o };
        game = after(&game, advise(&game, &at(level, variety)).best().unwrap());
    }
    game.goban().winner()
}

#[test]
fn each_level_beats_the_one_below() {
    for pair in Level::COMMON.windows(2) {
        let wins = |x, o, side| (0..100).filter(|&variety| winner(start(3, 3), x, o, variety) == Some(side)).count();
        let [low, high] = [pair[0], pair[1]];
        let won = wins(high, low, Stone::X) + wins(low, high, Stone::O);
        let lost = wins(high, low, Stone::O) + wins(low, high, Stone::X);
        assert!(won > 2 * lost + 5, "{high:?} won {won} and lost {lost}");
    }
}

#[test]
fn every_budget_gives_a_legal_move_even_when_stopped() {
    let extremes =
        [Budget::Nodes(0), Budget::Nodes(u64::MAX), Budget::Time(Duration::ZERO), Budget::Time(Duration::MAX)];
    for budget in Level::ALL.iter().copied().map(Budget::Level).chain(extremes) {
        let request = Request { explain: true, ..Request::new(budget) };
        request.stop.raise();
        for game in [start(3, 3), played(start(10, 5), "5,5"), start(10, 10), start(10, 3)] {
            assert!(game.legal_moves().contains(&advise(&game, &request).best().unwrap()));
        }
        assert_eq!(advise(&played(start(3, 3), "1,1 2,1 1,2 2,2 1,3"), &request).best(), None);
    }
}

#[test]
fn the_named_side_moves_in_an_uneven_position() {
    let game = TicTacToe::set_up(Options { size: 3, connect: 3 }, "oo./.../... o").unwrap();
    let advice = advise(&game, &at(Level::Max, 0));
    assert_eq!((advice.best(), advice.proof), (Some(Point::new(0, 2)), Some(Proof::Win { plies: 1 })));
}

#[test]
fn exactly_the_moves_that_change_a_three_by_three_result_are_mistakes() {
    let mut oracle = Oracle::default();
    for game in open_three_by_three_positions() {
        let result = oracle.of_position(&game).signum();
        for point in game.legal_moves() {
            let judgement = judge(&game, point);
            let changes_result = oracle.of_move(&game, point).signum() != result;
            assert_eq!(matches!(judgement.verdict, Verdict::Mistake | Verdict::Blunder), changes_result);
            assert_eq!(judgement.reason.is_some(), changes_result);
            if changes_result {
                assert_eq!(oracle.of_move(&game, judgement.better_line[0]).signum(), result);
            }
        }
    }
}

#[test]
fn the_coach_names_the_threat() {
    let named = |judgement: &Judgement<Point>| {
        let fault = &judgement.reason.as_ref().unwrap().fault;
        (fault.code(), fault.threat())
    };
    let fork = judge(&played(start(3, 3), "1,1 2,2 3,3"), Point::new(0, 2));
    assert_eq!((named(&fork), fork.course), (("allowed-loss", Some(Threat::Fork)), 1.0));
    let line = judge(&played(start(3, 3), "1,1 2,1 1,2 2,2"), Point::new(2, 2));
    assert_eq!((named(&line), line.course), (("missed-win", Some(Threat::Line)), -1.0));
}
