use super::*;
use records::testing::{game, position};
use rules::{Direction, gomoku::Gomoku, tictactoe::TicTacToe, twenty48::Twenty48};

#[test]
fn thirty_keys_at_once_are_all_played_and_the_screen_catches_up() {
    let mut rig = Rig::playing(game::<Twenty48>("size=6", 1));
    let (mut expected, keys) = (game::<Twenty48>("size=6", 1), ["left", "up", "right", "down", "left"].repeat(6));
    keys.iter().for_each(|key| drop(expected.play_all(key)));
    rig.press(&keys.join(" "));
    assert_eq!(rig.stored::<Twenty48>().record(), expected.record());
    rig.shows(&format!("Moves {}", expected.moves().len())).wait(110);
    assert_eq!(rig.app.deadline(), None);
}

#[test]
fn tiles_move_unless_motion_is_off() {
    for motion in [true, false] {
        let mut rig = Rig::playing(position::<Twenty48>("", "0,0,8,8/0,0,0,0/0,0,0,0/0,0,0,0"));
        rig.context.config.motion = motion;
        let first_frame = rig.press("left").shows("Score +16 16").buffer();
        assert_eq!(first_frame != rig.wait(200).buffer(), motion);
    }
}

#[test]
fn capitals_steer_and_chinese_text_gets_a_tip() {
    let mut rig = Rig::playing(position::<Twenty48>("", "0,0,0,0/0,8,0,0/0,0,0,0/0,0,0,0"));
    rig.press("A W D S 我").shows("Switch your input method");
    assert_eq!(rig.moves::<Twenty48>(), "left up right down");
}

#[test]
fn the_goal_is_celebrated_once_and_play_goes_on() {
    let mut rig = Rig::playing(position::<Twenty48>("", "1024,1024,0,0/0,0,0,0/0,0,0,0/0,0,0,0"));
    rig.press("left").shows("You made 2048!").press("right").shows("Moves 2");
    assert!(!rig.press("u u left").screen().contains("You made"));
}

#[test]
fn the_end_stays_under_a_held_key_and_a_new_game_keeps_the_best() {
    let mut rig = Rig::playing(position::<Twenty48>("", "8,8,64/128,256,512/16,32,128"));
    rig.press("left left left up").shows("Game over").shows("Play again");
    rig.press("enter").shows("Score 0 ").shows("Best 16 ");
}

#[test]
fn a_new_game_is_asked_about_first() {
    let mut rig = Rig::playing(game::<TicTacToe>("opponent=human", 1));
    rig.press("enter n").shows("Start a new game?").press("esc").shows("Moves 1");
    rig.press("n y").shows("Moves 0");
    assert_eq!(rig.context.store.history().len(), 1);
}

#[test]
fn each_bad_typed_move_gets_its_message_and_the_turn_stays() {
    let mut rig = Rig::playing(game::<TicTacToe>("opponent=human", 1));
    rig.press("2 space 3 enter");
    rig.press("2 , 3 enter").shows("occupied");
    rig.press("0 space 0 enter").shows("off the board");
    rig.press(": a b c enter").shows("not a move");
    rig.press(": enter").shows("not a move");
    rig.press("1 ， 1 enter");
    assert_eq!(rig.moves::<TicTacToe>(), "2,3 1,1");
}

#[test]
fn the_cursor_starts_in_the_centre_and_wraps() {
    let mut rig = Rig::playing(game::<Gomoku>("size=5 opponent=human", 1));
    rig.press("enter left left left space up up up enter : B 2 enter");
    assert_eq!(rig.moves::<Gomoku>(), "c3 e3 e1 b2");
}

#[test]
fn a_forbidden_point_is_marked_and_refused_with_the_reason() {
    let mut session = game::<Gomoku>("rule=renju opponent=human", 1);
    session.play_all("g8 a1 f8 a3 h9 a5 h10 a7").unwrap();
    Rig::playing(session).shows("×").press("enter").shows("a double three").shows("Moves 8");
}

#[test]
fn swap2_hands_the_colours_over() {
    let mut rig = Rig::playing(game::<Gomoku>("opening=swap2 side=o level=easy", 1));
    rig.until("2 take White").click("Black  2 take").until("Black to move").shows("Black You");
    assert_eq!(rig.stored::<Gomoku>().moves().len(), 5);
}

#[test]
fn a_club_opening_is_explained_step_by_step() {
    let mut rig = Rig::playing(game::<Gomoku>("opening=soosyrv8 opponent=human", 1));
    rig.shows("lays stone 1 in the centre").press("enter up up enter").shows("must go within the central 3x3");
    rig.press("down enter right enter").shows("D4 Kagetsu").shows("(White) may swap").press("2 right enter");
    rig.shows("1 to 8").click("2   3").shows("Fifth moves to offer: 2").press("1 down enter").shows("2 of 2");
    rig.press("enter").shows("on offer already").press("down enter").shows("keeps one").press("enter");
    assert_eq!(rig.shows("White to move").moves::<Gomoku>(), "h8 h9 i9 white j9 2 black j8 j7 j7");
}

#[test]
fn an_answer_that_comes_after_an_undo_is_never_played() {
    let mut rig = Rig::playing(game::<TicTacToe>("", 1));
    rig.press("enter").shows("The computer is thinking");
    rig.context.events.recv().unwrap();
    rig.press("u").send(Event::Tick);
    assert_eq!(rig.shows("Moves 0").moves::<TicTacToe>(), "");
}

#[test]
fn clicks_place_stones_and_do_nothing_outside_the_board() {
    let mut rig = Rig::playing(game::<Gomoku>("opponent=human", 1));
    let corner = rig.find("└");
    rig.click_at(Position::ORIGIN).click_at(Position::new(corner.x + 6, corner.y - 1));
    assert_eq!(rig.moves::<Gomoku>(), "c2");
    assert_eq!(rig.click("Undo").moves::<Gomoku>(), "");
}

#[test]
fn a_drag_slides_the_tiles() {
    let mut rig = Rig::playing(position::<Twenty48>("", "0,0,0,0/0,512,0,0/0,0,0,0/0,0,0,0"));
    let tile = rig.find("512");
    rig.click_at(tile).send(Event::MouseDown(tile));
    rig.send(Event::MouseUp(Position::new(tile.x + 1, tile.y + 5)));
    assert_eq!(rig.stored::<Twenty48>().moves(), [Direction::Down]);
}

#[test]
fn a_small_window_gets_a_compact_board_then_a_note_then_the_same_game() {
    let mut rig = Rig::playing(game::<Twenty48>("", 1));
    let before = rig.screen();
    rig.size = Size::new(36, 8);
    rig.shows("Score 0 Best 0");
    rig.size = Size::new(19, 8);
    rig.shows("It needs 20x7").press("left down");
    rig.size = Size::new(80, 24);
    assert_eq!(rig.screen(), before);
}

#[test]
fn a_store_that_cannot_be_written_is_announced_and_play_goes_on() {
    let mut rig = Rig::open(|context| {
        context.store = Store::in_folder(None);
        crate::play(Saved::start(&mut context.store, game::<TicTacToe>("opponent=human", 1)))
    });
    rig.shows("Nothing is being saved").press("enter").shows("Not saving").shows("Moves 1");
}

#[test]
fn the_end_leaves_the_board_in_view_where_there_is_room() {
    let mut rig = Rig::playing(position::<Twenty48>("", "8,8,64/128,256,512/16,32,128"));
    let (end, tile) = (rig.press("left").wait(200).find("Play again"), rig.find("Score"));
    assert!(end.x > tile.x);
    rig.size = Size::new(30, 14);
    rig.shows("Play again");
}

#[test]
fn a_doubled_enter_does_not_dismiss_the_result() {
    let mut rig = Rig::playing(position::<TicTacToe>("opponent=human", "xo./..o/..x"));
    rig.press("enter enter").shows("X wins").wait(500).press("enter").shows("Moves 0");
}

#[test]
fn the_number_pad_and_other_scripts_steer() {
    for keys in ["4 8 6 2", "ф ц в ы", "α ς δ σ"] {
        let mut rig = Rig::playing(position::<Twenty48>("", "0,0,0,0/0,8,0,0/0,0,0,0/0,0,0,0"));
        assert_eq!(rig.press(keys).moves::<Twenty48>(), "left up right down");
        rig.press("т").shows("Start a new game?").press("н").shows("Moves 0");
    }
}

#[test]
fn a_paste_reaches_an_open_line_and_nothing_else() {
    let mut rig = Rig::playing(game::<Gomoku>("opponent=human", 1));
    let paste = |rig: &mut Rig| "ｊ10\n".chars().for_each(|symbol| rig.send(Event::Pasted(symbol)));
    paste(&mut rig);
    paste(rig.press(":"));
    assert_eq!(rig.shows("Moves 0").press("enter").moves::<Gomoku>(), "j10");
}
