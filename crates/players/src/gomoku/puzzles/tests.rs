use std::collections::HashSet;

use super::{
    judge::{self, EXACT_NODES, Pace, Ruling},
    proof::{Flaw, prove},
    *,
};
use crate::{Stop, gomoku::fixtures::after};
use rules::{gomoku::Move, stones::StoneGame};

fn first(theme: Theme, task: Task) -> &'static Puzzle<'static> {
    all().iter().find(|puzzle| (puzzle.theme, puzzle.task) == (theme, task)).unwrap()
}

fn ruling(puzzle: &Puzzle, played: Move, stop: &Stop) -> Ruling {
    judge::rule(&after(&puzzle.position().unwrap(), played), puzzle.task, stop)
}

#[test]
fn there_are_a_thousand_different_puzzles_and_every_theme_has_many() {
    let positions: HashSet<_> = all().iter().map(|puzzle| puzzle.position().unwrap().rows()).collect();
    // Puzzles 188 and 189 were released as one position.
    assert_eq!((all().len(), positions.len()), (COUNT, COUNT - 1));
    assert!(
        all()
            .iter()
            .all(|puzzle| puzzle.rows().unwrap().concat() == puzzle.position().unwrap().rows().concat().as_bytes())
    );
    assert!(all().iter().filter(|puzzle| puzzle.task != Task::Win).count() >= 1_000);
    assert!(Theme::ALL.iter().all(|&theme| all().iter().filter(|puzzle| puzzle.theme == theme).count() >= 100));
}

/// `gridcade train gomoku verify-puzzles` proves them all.
#[test]
fn a_sample_of_every_theme_is_proved() {
    let chance = &mut Chance::new(1);
    for &theme in Theme::ALL {
        let short =
            all().iter().filter(|puzzle| puzzle.theme == theme && puzzle.task.moves().is_some_and(|moves| moves <= 5));
        for puzzle in (0..4).map(|_| chance.pick(short.clone()).unwrap()) {
            assert_eq!(prove(puzzle, EXACT_NODES).err(), None, "{puzzle}");
        }
    }
}

#[test]
fn a_false_claim_is_found_out() {
    let puzzle = *first(Theme::Threats, Task::WinIn(4));
    let flaw = |theme, task| prove(&Puzzle { theme, task, ..puzzle }, EXACT_NODES).err();
    assert_eq!(flaw(Theme::Threats, Task::WinIn(5)), Some(Flaw::Shorter(4)));
    assert_eq!(flaw(Theme::Threats, Task::WinIn(3)), Some(Flaw::NoWin));
    assert_eq!(flaw(Theme::Fours, Task::WinIn(4)), Some(Flaw::Theme));
    assert_eq!(flaw(Theme::Defence, Task::Hold(1)), Some(Flaw::Defences(2)));
    assert_eq!(prove(&puzzle, 3).err(), Some(Flaw::Undecided));
}

#[test]
fn a_move_that_loses_a_defence_is_shown_losing() {
    let puzzle = first(Theme::Defence, Task::Hold(4));
    let (position, stop) = (puzzle.position().unwrap(), &Stop::default());
    let right = judge::hint(&position, puzzle.task, stop).unwrap();
    assert_eq!(ruling(puzzle, right, stop), Ruling::Holds);
    for wrong in position.legal_moves().into_iter().filter(|&other| other != right).step_by(20) {
        let Ruling::Loses(line) = ruling(puzzle, wrong, stop) else { panic!("{wrong:?} is not refuted") };
        let end = line.iter().fold(after(&position, wrong), |position, &played| after(&position, played));
        assert_eq!(end.goban().winner(), position.goban().to_move().map(|mover| mover.other()));
    }
}

#[test]
fn a_search_that_is_cut_short_calls_no_move_wrong() {
    let (puzzle, stop) = (first(Theme::Threats, Task::WinIn(6)), Stop::default());
    let right = judge::hint(&puzzle.position().unwrap(), puzzle.task, &stop).unwrap();
    assert!(matches!(ruling(puzzle, right, &stop), Ruling::Wins { pace: Pace::InTime, .. }));
    stop.raise();
    assert!(matches!(ruling(puzzle, right, &stop), Ruling::Undecided(_)));
}

#[test]
fn a_slower_win_is_accepted_and_called_slower() {
    let (puzzle, stop) = (first(Theme::Fours, Task::WinIn(4)), &Stop::default());
    let right = judge::hint(&puzzle.position().unwrap(), puzzle.task, stop).unwrap();
    let hurried = Puzzle { task: Task::WinIn(3), ..*puzzle };
    assert!(matches!(ruling(&hurried, right, stop), Ruling::Wins { pace: Pace::Slower, .. }));
}
