use coach::daily::today;
use records::{Ending, testing::game};
use rules::{Direction::*, Kind, gomoku::Gomoku, snake::Snake, twenty48::Twenty48};
use store::Saved;

use super::{after, moves, playing};
use crate::{
    Intent,
    Medium::{Lines, Screen},
    Opening, Route, Step, Verb, Viewing,
    activities::{counting, play},
    testing::{Rig, visit},
};

/// White, the computer, has an open four.
const LOSING: &str = "a1 h8 a3 i8 a5 j8 a7 k8";

#[test]
fn the_first_help_asks_first_where_a_result_is_at_stake() {
    for verb in [Verb::Hint, Verb::Autoplay, Verb::Undo] {
        let (mut visit, _home) = visit(Screen);
        let daily = play::of_the_day(Kind::Twenty48, today(), &mut visit).unwrap();
        let mut rig = Rig::new(Opening::Alone(daily), &mut visit);
        let is_assisted = |rig: &mut Rig| rig.visit().store.latest().unwrap().assisted;
        assert!(!is_assisted(rig.steer(Left).steer(Up).steer(Right).verb(verb).shows("Take help").answer(false)));
        assert!(is_assisted(rig.verb(verb).answer(true)));
        assert_eq!(rig.verb(verb).page().question, None);
    }
    let (mut visit, _home) = visit(Lines);
    let mut stage = playing(game::<Snake>("map=garden", 1), &mut visit);
    assert_eq!(moves::<Snake>(stage.types("right").types("变长").shows("Take help").answer(true)), "right grow");
    drop(stage);
    playing(after::<Gomoku>("", "h8 h7"), &mut visit).verb(Verb::Hint).shows("counts it as a loss");
}

#[test]
fn help_is_not_asked_about_in_other_games_or_before_the_first_move() {
    let (mut visit, _home) = visit(Screen);
    playing(game::<Twenty48>("size=3", 1), &mut visit).steer(Left).steer(Up).verb(Verb::Undo).shows("assisted");
    playing(after::<Gomoku>("size=9", "e5 e4"), &mut visit).verb(Verb::Undo).shows("assisted");
    playing(game::<Snake>("map=garden", 1), &mut visit).verb(Verb::Hint).shows("assisted");
}

#[test]
fn a_losing_rated_game_is_lost_to_a_new_game_or_an_undo_but_not_to_a_break() {
    for verb in [Verb::New, Verb::Undo] {
        let (mut visit, _home) = visit(Screen);
        let mut rig = playing(after::<Gomoku>("level=easy", LOSING), &mut visit);
        rig.verb(Verb::Back).choose("continue");
        assert_eq!(rig.visit().store.gomoku_career().latest(), None);
        rig.verb(verb).answer(true).shows("counts as a loss").shows(if verb == Verb::New {
            "Moves: 0"
        } else {
            "Moves: 6"
        });
        assert!(rig.visit().store.gomoku_career().latest().unwrap().points() < 0.0);
    }
}

#[test]
fn the_computers_look_at_an_unfinished_game_is_help() {
    for (wished, consents, is_assisted) in [("size=13", None, true), ("", Some(true), true), ("", Some(false), false)] {
        let (mut visit, _home) = visit(Screen);
        let saved = Saved::start(&mut visit.store, after::<Gomoku>(wished, LOSING));
        let viewing = Viewing { record: saved.session.record(), stored: saved.id() };
        let look = counting::opening(viewing, &mut visit, |_, _| Step::Go(Route::Start(Kind::Snake)));
        let mut rig = Rig::new(Opening::OverMenu(look), &mut visit);
        consents.inspect(|&is_yes| _ = rig.answer(is_yes));
        assert_eq!((rig.page().title == "Snake", rig.stored::<Gomoku>().is_assisted()), (is_assisted, is_assisted));
        let lost = rig.visit().store.find(Kind::Gomoku, store::Which::LastFinished).and_then(|entry| entry.ending);
        assert_eq!(lost, (consents == Some(true)).then_some(Ending::Lost));
        assert!(!is_assisted || rig.act(Intent::Do(Verb::Back)).page().is_menu);
    }
}
