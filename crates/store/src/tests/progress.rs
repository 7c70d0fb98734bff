use super::*;
use coach::{
    daily::today,
    puzzle::{Attempt, Mark},
};
use players::gomoku::{ladder, puzzles};
use records::{Cause, Decision};
use rules::{OptionName, Seating, gomoku::Gomoku, stones::Stone};

fn finish(store: &mut Store, mut saved: Saved<Gomoku>, winner: Stone) -> Saved<Gomoku> {
    play_randomly(&mut saved.session, 1, 2);
    saved.session.details_mut().decision = Some(Decision { winner: Some(winner), cause: Cause::Resigned });
    saved.save(store);
    saved
}

fn new_game(store: &mut Store, wished: &str) -> Saved<Gomoku> {
    Saved::continue_or_start(store, &Wishes { options: options(wished), new: true, ..Wishes::default() }).unwrap()
}

fn opponent(saved: &Saved<Gomoku>) -> f64 {
    let Seating::AgainstComputer { strength, .. } = saved.session.seating() else { panic!("no computer") };
    ladder::rating(strength)
}

#[test]
fn only_unassisted_games_against_the_computer_on_a_full_board_are_rated() {
    let (mut store, _folder) = fresh();
    for (wished, is_assisted) in [("opponent=human", false), ("size=9", false), ("level=hard", true)] {
        let mut saved = new_game(&mut store, wished);
        if is_assisted {
            saved.session.mark_assisted();
        }
        assert_eq!(finish(&mut store, saved, Stone::X).ranking(&mut store).rating, None, "{wished}");
    }
    assert_eq!(store.gomoku_career().rating(), None);
    let saved = new_game(&mut store, "level=easy");
    let mut lost = finish(&mut store, saved, Stone::O);
    let change = lost.ranking(&mut store).rating.unwrap();
    assert!(change.points() < 0.0);

    lost.session.undo();
    lost.save(&mut store);
    assert_eq!(store.gomoku_career().latest(), Some(change), "an undo does not take a loss back");
}

#[test]
fn auto_follows_the_results_and_its_record_keeps_the_strength() {
    let (mut store, _folder) = fresh();
    let first = new_game(&mut store, "level=auto");
    let first = finish(&mut store, first, Stone::X);
    let second = first.successor().start::<Gomoku>(&mut store).unwrap();
    let second = finish(&mut store, second, Stone::O);
    let third = second.successor().start::<Gomoku>(&mut store).unwrap();
    assert!(opponent(&first) < opponent(&third) && opponent(&third) < opponent(&second));

    let record = store.record(first.id().unwrap()).unwrap();
    assert!(record.setup.options.contains_key(&OptionName::Strength));
    assert_eq!(Session::<Gomoku>::from_record(&record).unwrap().seating(), first.session.seating());
    assert_eq!(store.statistics().iter().map(|group| group.results.len()).collect::<Vec<_>>(), [2]);
}

#[test]
fn menus_offer_auto_until_a_level_is_chosen() {
    let (mut store, _folder) = fresh();
    assert_eq!(store.menu_defaults(Kind::Gomoku, options("")), options("level=auto"));
    assert_eq!(store.menu_defaults(Kind::Gomoku, options("level=hard")), options("level=hard"));
    assert_eq!(store.menu_defaults(Kind::TicTacToe, options("")), options(""));
    new_game(&mut store, "");
    assert_eq!(store.menu_defaults(Kind::Gomoku, options("")), options("level=auto"));
    new_game(&mut store, "level=easy");
    assert_eq!(store.menu_defaults(Kind::Gomoku, options("")), options(""));
}

#[test]
fn a_puzzle_is_rated_by_its_first_mark_and_stays_solved() {
    let (mut store, _folder) = fresh();
    let unmeasured = puzzles::all().iter().position(|puzzle| puzzle.task.moves().is_none()).unwrap();
    let marks = [
        (0, Mark::Solved),
        (0, Mark::Miss),
        (1, Mark::Hint),
        (1, Mark::Solved),
        (2, Mark::Undecided),
        (2, Mark::Miss),
        (unmeasured, Mark::Solved),
    ];
    marks.into_iter().for_each(|(index, mark)| store.mark_puzzle(&Attempt::new(index).unwrap(), mark));
    let standing = store.reopened().puzzle_standing();
    assert_eq!((standing.solved, store.puzzles_solved()), ([0, 1, unmeasured].into(), 3));
    let gains =
        [0, 1, 2, unmeasured].map(|index| standing.career.change_by(&index).map(|change| change.points() > 0.0));
    assert_eq!(gains, [Some(true), Some(false), None, None]);
}

#[test]
fn the_puzzle_of_a_day_counts_on_that_day_up_to_its_solution() {
    let ((mut store, _folder), day, other_day) = (fresh(), today(), date(2026, 3, 1));
    for mark in [Mark::Miss, Mark::Undecided, Mark::Hint, Mark::Miss, Mark::Solved, Mark::Miss] {
        [day, other_day].into_iter().for_each(|day| store.mark_puzzle(&Attempt::of_the_day(day).unwrap(), mark));
    }
    let results = store.day_results(day);
    assert_eq!((results.puzzle, results.streak), (Some(PuzzleResult { misses: 2, hints: 1, solved: true }), 1));
    assert_eq!(store.day_results(other_day).puzzle, None);
    advance(&mut on_the_day::<Snake>(&mut store, day), &mut store, 1, 2);
    assert_eq!((store.month_of(day), store.month_of(other_day)), ([(day, 2)].into(), [].into()));
}

#[test]
fn a_position_that_has_two_numbers_is_solved_under_both() {
    let (mut store, _folder) = fresh();
    store.mark_puzzle(&Attempt::new(187).unwrap(), Mark::Solved);
    assert_eq!(store.puzzle_standing().solved, [187, 188].into());
}
