use records::{
    Cause, Ending,
    testing::{game, position},
};
use rules::{
    Direction::*, Game, Outcome, Point, gomoku::Gomoku, snake::Snake, tictactoe::TicTacToe, twenty48::Twenty48,
};

use super::{after, moves, playing};
use crate::{
    Event, Intent,
    Medium::{Lines, Screen},
    Opening, Verb,
    testing::{Rig, visit},
};

#[test]
fn the_goal_is_celebrated_once_and_play_goes_on() {
    let (mut visit, _home) = visit(Screen);
    let mut rig = playing(position::<Twenty48>("", "1024,1024,0,0/0,0,0,0/0,0,0,0/0,0,0,0"), &mut visit);
    rig.steer(Left).shows("You made 2048!");
    assert!(matches!(rig.events[..], [Event::Slid(..), Event::Triumph(_)]), "{:?}", rig.events);
    rig.steer(Right).shows("Moves: 2").verb(Verb::Undo).verb(Verb::Undo).steer(Left);
    assert_eq!(rig.page().card, None);
}

#[test]
fn the_end_stays_under_a_held_key_and_a_new_game_keeps_the_best() {
    let (mut visit, _home) = visit(Screen);
    let mut rig = playing(position::<Twenty48>("", "8,8,64/128,256,512/16,32,128"), &mut visit);
    rig.steer(Left).steer(Left).steer(Up).shows("Game over");
    assert_eq!(rig.events, []);
    rig.verb(Verb::Confirm).shows("Score: 0\n").shows("Best: 16\n");
}

#[test]
fn a_doubled_confirmation_does_not_dismiss_the_result() {
    let (mut visit, _home) = visit(Screen);
    let mut rig = playing(position::<TicTacToe>("opponent=human", "xo./..o/..x"), &mut visit);
    rig.act(Intent::Point(Point::centre(3))).verb(Verb::Confirm).shows("X wins");
    rig.wait(500).verb(Verb::Confirm).shows("Moves: 0");
}

#[test]
fn a_new_game_is_asked_about_first_and_its_question_can_end_the_game() {
    let (mut visit, _home) = visit(Screen);
    let mut rig = playing(game::<TicTacToe>("opponent=human", 1), &mut visit);
    rig.types("2 2").verb(Verb::New).shows("Start a new game?").answer(false).shows("Moves: 1");
    rig.verb(Verb::New).answer(true).shows("Moves: 0");
    assert_eq!(rig.visit().store.history().len(), 1);
    rig.types("1 1").verb(Verb::New).act(Intent::Answer(3)).shows("By agreement");
    rig.verb(Verb::New).types("1 1").verb(Verb::New).act(Intent::Answer(2)).shows("O resigned");
    assert_eq!(rig.stored::<TicTacToe>().ending(), Some(Ending::XWon));
}

#[test]
fn each_bad_move_gets_its_message_and_the_turn_stays() {
    let (mut visit, _home) = visit(Screen);
    let mut rig = playing(game::<TicTacToe>("opponent=human", 1), &mut visit);
    rig.types("2 3").types("2,3").shows("occupied").types("0 0").shows("off the board");
    rig.types("abc").shows("not a move").types("").shows("not a move").types("１，1");
    rig.act(Intent::Point(Point { row: 200, column: 3 })).act(Intent::Answer(0)).act(Intent::Sure(Verb::Resign));
    assert_eq!(moves::<TicTacToe>(&mut rig), "2,3 1,1");
    assert_eq!(rig.stored::<TicTacToe>().outcome(), None);
}

#[test]
fn an_opening_is_explained_step_by_step_with_its_choices() {
    let (mut visit, _home) = visit(Screen);
    let mut rig = playing(game::<Gomoku>("opening=soosyrv8 opponent=human", 1), &mut visit);
    let choose = |rig: &mut Rig, number: usize| _ = rig.act(rig.page().choices[number - 1].intent.clone());
    rig.shows("lays stone 1 in the centre").types("h8").types("h10").shows("must go within the central 3x3");
    choose(rig.types("h9").types("i9").shows("D4 Kagetsu").shows("(White) may swap"), 2);
    choose(rig.types("j9").shows("1 to 8"), 2);
    choose(rig.shows("Fifth moves to offer: 2"), 1);
    rig.types("j8").types("j8").shows("on offer already").types("j7").shows("keeps one").types("j7");
    assert_eq!(moves::<Gomoku>(rig.shows("White to move")), "h8 h9 i9 white j9 2 black j8 j7 j7");
}

#[test]
fn a_pass_is_offered_where_renju_allows_it() {
    let (mut visit, _home) = visit(Screen);
    assert_eq!(playing(after::<Gomoku>("opponent=human", "h8 h9 i9"), &mut visit).page().control(Verb::Pass), None);
    let mut rig = playing(after::<Gomoku>("rule=renju opponent=human", "h8 h9 i9"), &mut visit);
    rig.verb(Verb::Pass).shows("Black to move").verb(Verb::Pass).shows("A draw");
}

#[test]
fn an_answer_that_comes_after_an_undo_is_never_played() {
    let (mut visit, _home) = visit(Lines);
    let mut rig = playing(game::<TicTacToe>("", 1), &mut visit);
    rig.types("2 2").verb(Verb::Undo).shows("Undone: 2,2").settle();
    assert_eq!(moves::<TicTacToe>(&mut rig), "");
    rig.verb(Verb::Redo).shows("Redone: 2,2").settle().shows("[2 moves");
}

#[test]
fn a_hint_stays_until_the_next_move_and_marks_the_game() {
    let (mut visit, _home) = visit(Screen);
    let mut rig = playing(position::<Twenty48>("", "2,4,8/0,0,0/0,0,0"), &mut visit);
    rig.verb(Verb::Hint).until("Best: down").shows("assisted");
    assert!(!rig.steer(Down).words().contains("Best: down") && rig.stored::<Twenty48>().is_assisted());
}

#[test]
fn autoplay_fills_the_field() {
    let (mut visit, _home) = visit(Screen);
    let mut rig = playing(game::<Snake>("size=6", 1), &mut visit);
    rig.verb(Verb::Autoplay);
    (0..4).for_each(|_| _ = rig.verb(Verb::Faster));
    let filled = rig.shows("flat out").until("You win").stored::<Snake>();
    assert_eq!((filled.game().outcome(), filled.is_assisted()), (Some(Outcome::Filled), true));
    assert!(!rig.events.iter().any(|event| matches!(event, Event::Triumph(_))));
}

#[test]
fn steering_takes_over_from_autoplay() {
    let (mut visit, _home) = visit(Screen);
    let mut rig = playing(game::<Twenty48>("size=5", 1), &mut visit);
    rig.verb(Verb::Autoplay).until("Moves: 2").steer(Left).wait(5000);
    assert!(rig.navigator.deadline().is_none() && !rig.words().contains("Autoplay"));
}

#[test]
fn in_plain_mode_autoplay_makes_so_many_moves_and_stops() {
    let (mut visit, _home) = visit(Lines);
    let mut rig = playing(game::<Snake>("", 1), &mut visit);
    rig.act(Intent::Write(Verb::Autoplay, "many".into())).shows("a number of moves");
    assert!(!rig.stored::<Snake>().is_assisted());
    rig.verb(Verb::Autoplay).settle().shows(" 10 moves, ");
    rig.act(Intent::Write(Verb::Autoplay, "３".into())).settle().shows(" 13 moves, ");
}

#[test]
fn the_coach_holds_the_computer_back_after_a_blunder() {
    let (mut visit, _home) = visit(Screen);
    visit.config.coach = true;
    let mut rig = playing(position::<TicTacToe>("side=o level=max", "x../.o./..x"), &mut visit);
    rig.types("1,3").settle().shows("Coach on 1,3: blunder. This allows a fork").shows("assisted");
    assert_eq!(moves::<TicTacToe>(rig.wait(5000)), "1,3");
    assert_eq!(moves::<TicTacToe>(rig.verb(Verb::Undo).types("1,2").settle()), "1,2 3,2");
    rig.verb(Verb::Undo).types("1,3").settle().verb(Verb::Confirm).settle();
    assert_eq!(moves::<TicTacToe>(&mut rig), "1,3 3,1");
}

#[test]
fn the_coach_warns_of_an_open_three_left_unanswered_from_behind() {
    let (mut visit, _home) = visit(Screen);
    visit.config.coach = true;
    playing(after::<Gomoku>("side=o", "h8 a1 i8 a3 j8"), &mut visit).types("a5").settle().shows("Coach on a5");
}

#[test]
fn a_flag_falls_even_under_the_help() {
    let (mut visit, _home) = visit(Screen);
    let mut rig = playing(game::<TicTacToe>("opponent=human clock=0.5+1", 1), &mut visit);
    rig.types("2 2").wait(10_000).shows("X: 0:31").shows("O: 0:20").verb(Verb::Help).wait(20_000);
    assert_eq!(rig.stored::<TicTacToe>().cause(), Some(Cause::Time));
    rig.verb(Verb::Back).shows("X wins").shows("O ran out of time");
}

#[test]
fn the_form_starts_a_game_with_its_options_and_continues_it() {
    let (mut visit, _home) = visit(Screen);
    let mut rig = Rig::new(Opening::Menu, &mut visit);
    rig.choose("tictactoe").choose("size").choose("opponent").act(Intent::Set { row: 1, value: 999 });
    rig.shows("Size: 4x4").verb(Verb::New).types("4 4").verb(Verb::Back);
    assert!(rig.page().is_menu);
    rig.choose("tictactoe").choose("new").answer(false).choose("continue").shows("4x4").shows("Moves: 1");
    rig.verb(Verb::Back).choose("snake").choose("duel").shows("Opponent").verb(Verb::Back).choose("duel");
    rig.verb(Verb::New).shows("Steps left: 360");
}

#[test]
fn a_fresh_home_has_one_answer_for_the_level() {
    let (mut visit, _home) = visit(Screen);
    let mut rig = Rig::new(Opening::Menu, &mut visit);
    rig.choose("gomoku").shows("Level: auto").verb(Verb::New).shows("15x15, auto");
    let level = crate::config::Setting::Default(
        rules::Kind::Gomoku,
        rules::OptionName::Level,
        rules::OptionValue::parse("auto"),
    );
    assert!(crate::config::Line::all(&rig.visit().config).iter().any(|line| line.current == level));
}
