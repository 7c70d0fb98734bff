//! Each task's answers are exactly the moves that do what its words ask for.

use super::*;
use crate::with_taught;
use players::{Budget, Coached, Player, Proof, Request};
use rules::{
    Kind, Level, Outcome, Point,
    gomoku::{Foul, Gomoku},
    snake::Snake,
    stones::{Stone, StoneGame},
    tictactoe::TicTacToe,
    twenty48::Twenty48,
};

fn at<G: Taught>(topic: Topic) -> Lesson<G> {
    let mut lesson = Lesson::default();
    while lesson.topic() != topic {
        assert!(lesson.advance());
    }
    lesson
}

fn after<G: Game>(game: &G, played: G::Move) -> G {
    let mut next = game.clone();
    next.play(played, &mut Chance::new(0)).unwrap();
    next
}

fn sequels<G: Game>(game: &G) -> impl Iterator<Item = G> {
    game.legal_moves().into_iter().map(|played| after(game, played))
}

/// Checks this turn, and plays it.
#[track_caller]
fn answers_are<G: Game>(lesson: &mut Lesson<G>, is_right: impl Fn(&G) -> bool) {
    let game = lesson.position().clone();
    let names = |moves: Vec<G::Move>| {
        moves.into_iter().map(|played| game.notation(played)).collect::<std::collections::BTreeSet<_>>()
    };
    let right = game.legal_moves().into_iter().filter(|&played| is_right(&after(&game, played))).collect();
    assert_eq!(names(lesson.answers().to_vec()), names(right), "{:?}", lesson.topic());
    lesson.attempt(lesson.answers()[0]).unwrap();
}

fn advice<G: Coached>(game: &G) -> players::Advice<G::Move> {
    G::Player::default().advise(game, &Request::new(Budget::Level(Level::Hard)))
}

#[track_caller]
fn engine_agrees<G: Taught>(topic: Topic) {
    let lesson = at::<G>(topic);
    let best = advice(lesson.position()).best().unwrap();
    assert!(lesson.answers().contains(&best), "{topic:?}: {best:?}");
}

#[test]
fn every_lesson_can_be_finished_and_a_wrong_move_changes_nothing() {
    for &kind in Kind::MENU {
        with_taught!(kind, G => {
            let mut lesson = Lesson::<G>::default();
            while lesson.state() != TaskState::Done || lesson.advance() {
                let before = lesson.position().clone();
                if let Some(wrong) = before.legal_moves().into_iter().find(|played| !lesson.answers().contains(played)) {
                    lesson.attempt(wrong).unwrap();
                    assert_eq!((lesson.state(), lesson.position()), (TaskState::Missed(wrong), &before));
                }
                lesson.attempt(lesson.answers()[0]).unwrap();
            }
            assert_eq!(lesson.place().0, G::tasks().len());
        });
    }
}

fn bottom_row(game: &Twenty48) -> String {
    game.rows().remove(3)
}

#[test]
fn the_lesson_of_2048_keeps_the_corner() {
    answers_are(&mut at(Topic::Corner), |game| bottom_row(game).starts_with("256,64"));
    let mut full_row = at::<Twenty48>(Topic::FullRow);
    assert_eq!(full_row.position().legal_moves().len(), 2);
    answers_are(&mut full_row, |game| bottom_row(game) == "512,128,64,32");
    let mut chain = at(Topic::Chain);
    for row in ["512,256,128,128", "512,256,256", "512,512", "1024"] {
        answers_are(&mut chain, |game| bottom_row(game).starts_with(row));
    }
    [Topic::Corner, Topic::FullRow, Topic::Chain].into_iter().for_each(engine_agrees::<Twenty48>);
}

fn lives(snake: &Snake, steps: usize) -> bool {
    snake.outcome().is_none() && (steps == 0 || sequels(snake).any(|next| lives(&next, steps - 1)))
}

#[test]
fn in_the_lesson_of_snake_every_other_step_is_fatal() {
    for topic in [Topic::Pocket, Topic::FollowTail, Topic::Coil] {
        engine_agrees::<Snake>(topic);
        let mut lesson = at(topic);
        while lesson.state() != TaskState::Done {
            answers_are(&mut lesson, |snake| lives(snake, 30));
        }
    }
}

fn has_won<G: Game>(game: &G) -> bool {
    matches!(game.outcome(), Some(Outcome::Won(_)))
}

/// For the side that has just moved, with the best play.
fn worth(game: &TicTacToe) -> i8 {
    sequels(game).map(|next| -worth(&next)).min().unwrap_or(has_won(game).into())
}

#[test]
fn the_lesson_of_tic_tac_toe_is_perfect_play() {
    answers_are(&mut at::<TicTacToe>(Topic::WinFirst), |game| worth(game) == 1);
    let mut fork = at(Topic::Fork);
    answers_are(&mut fork, |game| worth(game) == 1);
    answers_are(&mut fork, has_won);
    for topic in [Topic::Centre, Topic::DodgeFork] {
        answers_are(&mut at(topic), |game| worth(game) == 0);
    }
    [Topic::WinFirst, Topic::Fork, Topic::Centre, Topic::DodgeFork].into_iter().for_each(engine_agrees::<TicTacToe>);
}

/// The same board, with `stone` to move.
fn handed_to(game: &Gomoku, stone: Stone) -> Gomoku {
    let mut game = game.clone();
    if game.goban().to_move() == Some(stone.other()) {
        game.play_recorded(rules::gomoku::Move::Pass, &mut Chance::new(0)).unwrap();
    }
    game
}

/// How many points would give `stone` five: one for a four, and two for an open four.
fn fives(game: &Gomoku, stone: Stone) -> usize {
    let (grid, size) = (game.goban().grid(), game.size());
    let completes =
        |&point: &Point| rules::stones::AXES.into_iter().any(|axis| grid.run(point, stone, axis).length() >= 5);
    Point::all(size).filter(|&point| grid.get(point).is_none()).filter(completes).count()
}

fn has_open_three(game: &Gomoku, stone: Stone) -> bool {
    sequels(&handed_to(game, stone)).any(|next| fives(&next, stone) >= 2)
}

/// Black threatens an open four, whatever White does that does not lose at once.
fn threatens_twice(game: &Gomoku) -> bool {
    has_open_three(game, Stone::X)
        && sequels(game).filter(|next| fives(next, Stone::X) == 0).all(|next| has_open_three(&next, Stone::X))
}

#[track_caller]
fn is_proved_lost(game: &Gomoku) {
    assert!(matches!(advice(game).proof, Some(Proof::Loss { .. })), "{:#?}", game.rows());
}

#[test]
fn the_lesson_of_gomoku_makes_and_meets_threats() {
    let mut open_four = at(Topic::OpenFour);
    answers_are(&mut open_four, |game| fives(game, Stone::X) == 2);
    is_proved_lost(open_four.position());
    answers_are(&mut at(Topic::BlockThree), |game| !has_open_three(game, Stone::O));
    let mut block_four = at(Topic::BlockFour);
    assert!(has_open_three(block_four.position(), Stone::X));
    answers_are(&mut block_four, |game| fives(game, Stone::O) == 0);
    for (topic, fours) in [(Topic::DoubleThree, 0), (Topic::FourThree, 1)] {
        let mut lesson = at::<Gomoku>(topic);
        is_proved_lost(&after(lesson.position(), lesson.answers()[0]));
        answers_are(&mut lesson, |game| fives(game, Stone::X) == fours && threatens_twice(game));
        answers_are(&mut lesson, |game| fives(game, Stone::X) == 2);
        is_proved_lost(lesson.position());
    }
    [Topic::OpenFour, Topic::BlockThree, Topic::BlockFour, Topic::FourThree]
        .into_iter()
        .for_each(engine_agrees::<Gomoku>);
}

#[test]
fn the_lesson_of_renju_shows_a_forbidden_point_and_wins_by_it() {
    let ban = at::<Gomoku>(Topic::Forbidden);
    assert_eq!(ban.position().rows(), at::<Gomoku>(Topic::DoubleThree).position().rows());
    assert_eq!(ban.position().forbidden_points().into_iter().map(Gomoku::placing).collect::<Vec<_>>(), ban.answers());
    let refusal = ban.position().clone().play(ban.answers()[0], &mut Chance::new(0));
    assert_eq!(refusal, Err(Illegal::Forbidden(Foul::DoubleThree)));
    let mut trap = at(Topic::RenjuTrap);
    answers_are(&mut trap, |game| fives(game, Stone::O) > 0 && sequels(game).all(|next| fives(&next, Stone::O) > 0));
    assert_eq!(fives(trap.position(), Stone::O), 1);
    is_proved_lost(trap.position());
}
