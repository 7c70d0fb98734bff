//! The study board.

use super::*;
use records::{study::Study, testing::game};
use rules::{gomoku::Gomoku, tictactoe::TicTacToe, twenty48::Twenty48};

fn studying<G: Game>(moves: &str, language: Language) -> Rig {
    let mut session = game::<G>("", 1);
    session.play_all(moves).unwrap();
    Rig::with(config(language), Depth::True, |context| {
        let (study, depth) = Study::of_game(&session, session.moves().len()).unwrap();
        let opened = context.store.start_study(study, depth, None);
        crate::study(opened, context).unwrap()
    })
}

impl Rig {
    fn paste(&mut self, text: &str) -> &mut Self {
        text.chars().for_each(|symbol| self.send(Event::Pasted(symbol)));
        self
    }
}

#[test]
fn a_study_is_written_by_keys_and_mouse_and_opens_again() {
    let mut rig = studying::<Gomoku>("h8 i9 j10", Language::Chinese);
    rig.press("t left a enter i 好 手 left 一 enter f 甲 enter").shows("好一手").shows("i10*").shows("甲");
    assert!(!rig.click("j10").screen().contains("好一手"));
    rig.click("i10*").click("主线").press("q");
    rig.shows("五子棋").press("b").shows("h8 i9 i10").press("4").shows("好一手");
    rig.press("-").shows("已删除").press("u").shows("好一手");
}

#[test]
fn text_from_outside_stays_text() {
    let mut rig = studying::<Gomoku>("", Language::English);
    rig.press("t")
        .paste("(;GN[\u{202e}]C[a\u{202e}b]LB[aa:\u{202e}][zz:x];B[hh])")
        .press("enter t")
        .shows(r"a\u{202e}b");
    assert!(!rig.screen().contains('\u{202e}'));
}

#[test]
fn the_analysis_finds_threats_and_wins_by_fours() {
    let mut rig = studying::<Gomoku>("h8 a1 i8 a3 j8", Language::English);
    rig.until("Black threatens a win in 2").press("p v").until("Black wins by fours in 2");
    rig.press("y").shows("Black wins!").press("u").until("1 wins in 2").press("c 2").shows("Black You");
    assert_eq!(rig.moves::<Gomoku>(), "h8 a1 i8 a3 j8 pass");
}

#[test]
fn a_replay_opens_a_study_at_its_move() {
    let mut session = game::<TicTacToe>("opponent=human", 1);
    session.play_all("1,1 1,2 2,2").unwrap();
    let mut rig = Rig::open(|_| crate::replay(session));
    rig.press("right right b").until("1 wins in 3").press("b 2 down enter 3 q").shows("Setup").shows("O to move");
}

#[test]
fn a_board_of_tiles_is_typed_in_and_followed() {
    let mut rig = studying::<Twenty48>("", Language::English);
    rig.press("1 6 space 3 space").shows("\"3\" is not a tile").press("1 6 enter").until("Best:");
    rig.press("left").shows("Which tile came?").press("4").until("Best:").press("c");
    assert_eq!(rig.stored::<Twenty48>().game().rows()[0], "32,4,0,0");
}
