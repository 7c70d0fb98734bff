use super::*;
use records::{
    Cause, Decision,
    testing::{game, position},
};
use rules::{Outcome, gomoku::Gomoku, snake::Snake, stones::Stone, tictactoe::TicTacToe, twenty48::Twenty48};

#[test]
fn a_hint_shows_each_cell_and_marks_the_game() {
    let mut rig = Rig::playing(position::<TicTacToe>("side=o", "x../.o./..x"));
    rig.press("t").until("Best:").shows("draw loss").shows("assisted");
    assert!(rig.stored::<TicTacToe>().is_assisted());
}

#[test]
fn a_hint_values_each_direction_until_the_next_move() {
    let mut rig = Rig::playing(position::<Twenty48>("", "2,4,8/0,0,0/0,0,0"));
    rig.press("t").until("Best: down").shows("to reach 512");
    assert!(!rig.press("down").screen().contains("Best:"));
}

#[test]
fn autoplay_fills_the_field() {
    let mut rig = Rig::playing(game::<Snake>("size=6", 1));
    let filled = rig.press("p + + + +").shows("flat out").until("You win").stored::<Snake>();
    assert_eq!((filled.game().outcome(), filled.is_assisted()), (Some(Outcome::Filled), true));
}

#[test]
fn a_steering_key_takes_over_from_autoplay() {
    let mut rig = Rig::playing(game::<Twenty48>("size=5", 1));
    rig.press("p").until("+4").press("left").wait(5000).shows("t Hint");
    assert_eq!(rig.app.deadline(), None);
}

#[test]
fn a_review_finds_the_mistake_and_play_goes_on_from_it() {
    let mut session = game::<TicTacToe>("opponent=human", 1);
    session.play_all("1,1 2,2 3,3 1,3 3,1 2,1 3,2").unwrap();
    let mut rig = Rig::playing(session);
    rig.press("r").until("Moves that mattered").press("down").shows("Move 4, 1,3:").shows("a fork");
    rig.press("c").shows("against whom?").press("1").shows("O You").shows("X Computer");
    let branch = rig.stored::<TicTacToe>();
    assert_eq!((branch.moves().len(), branch.is_assisted()), (3, true));
}

#[test]
fn the_coach_holds_the_computer_back_after_a_blunder() {
    let mut rig = Rig::playing(position::<TicTacToe>("side=o level=max", "x../.o./..x"));
    rig.context.config.coach = true;
    rig.press("1 , 3 enter").until("Coach on 1,3: blunder. This allows a fork").shows("assisted");
    assert_eq!(rig.wait(5000).moves::<TicTacToe>(), "1,3");
    assert_eq!(rig.click("Take back").moves::<TicTacToe>(), "");
    rig.press("1 , 2 enter").until("O to move");
    assert_eq!(rig.moves::<TicTacToe>(), "1,2 3,2");
    rig.press("u 1 , 3 enter").until("Coach on").press("enter").until("O to move");
    assert_eq!(rig.moves::<TicTacToe>(), "1,3 3,1");
}

#[test]
fn the_coach_warns_of_an_open_three_left_unanswered_from_behind() {
    let mut session = game::<Gomoku>("side=o", 1);
    session.play_all("h8 a1 i8 a3 j8").unwrap();
    let mut rig = Rig::playing(session);
    rig.context.config.coach = true;
    rig.press(": a 5 enter").until("Coach on a5");
    assert_eq!(rig.moves::<Gomoku>(), "h8 a1 i8 a3 j8 a5");
}

fn lost_game() -> Session<TicTacToe> {
    let mut session = game::<TicTacToe>("side=o", 1);
    session.play_all("1,1 1,2 2,3 3,2 2,2 2,1 3,3").unwrap();
    session
}

#[test]
fn a_review_explains_each_mistake_and_sets_it_again() {
    let mut rig = Rig::playing(lost_game());
    rig.press("r").until("Moves that mattered").shows("O's accuracy 33%").shows("3. 2,3 chance missed");
    rig.press("down down").shows("the computer's mistake").shows("You missed the chance").shows("100% to 50%");
    rig.press("down").shows("blunder, the turning point. This allows a fork: X wins in 2 from");
    rig.press("end enter").shows("Mistake 1 of 2").shows("Move 2 (1,2) was a");
    rig.press("3 , 3 enter").until("Not 3,3. This allows").press("enter enter").until("Yes, 2,2");
    rig.press("enter t").shows("Mistake 2 of 2").shows("The answer is").press("enter").shows("Moves that mattered");
}

#[test]
fn practice_sets_the_mistakes_of_stored_games_and_keeps_those_got_wrong() {
    let mut rig = Rig::playing(lost_game());
    rig.press("q r").until("2 to practise").press("enter").shows("Move 2 (1,2) was a").press("enter").until("Yes, 2,2");
    rig.press("enter t enter").shows("Nothing to practise today. Coming back: 1. Learned: 1.");
}

#[test]
fn a_slide_is_tried_again_by_its_key() {
    let mut session = position::<Twenty48>("", "2,8,4,2/8,2,16,4/16,8,4,32/0,128,256,512");
    session.play_all("left").unwrap();
    let mut rig = Rig::playing(session);
    rig.press("r").until("Moves that mattered").press("down").shows("any new tile ends the game");
    rig.press("enter left").until("is what was played").press("down").until("Yes, down");
}

#[test]
fn a_replay_steps_jumps_and_plays() {
    let mut session = game::<Gomoku>("opponent=human", 1);
    session.play_all("h8 g6 f6 a1").unwrap();
    let mut rig = Rig::open(|_| crate::replay(session));
    rig.press("right right").shows("2/4").shows("2. g6").press("end").shows("unfinished");
    rig.press("1 enter").shows("1/4").press("9 enter").shows("from 0 to 4");
    rig.press("p").wait(600).shows("3/4");
    assert!(rig.press("q").app.is_over());
}

#[test]
fn a_replay_ends_with_a_resignation() {
    let mut session = game::<Gomoku>("opponent=human", 1);
    session.play_all("h8 g6").unwrap();
    session.details_mut().decision = Some(Decision { winner: Some(Stone::O), cause: Cause::Resigned });
    Rig::open(|_| crate::replay(session)).press("end").shows("Black resigned. White wins");
}
