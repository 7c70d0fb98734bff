//! Gomoku's stones, the boards beside the menus, and the moment of a win.

use super::*;
use app::text::Text;
use records::testing::{game, position};
use rules::{Named, Point, gomoku::Gomoku, tictactoe::TicTacToe, twenty48::Twenty48};
use store::config::lines;

fn gomoku(wished: &str, moves: &str) -> Session<Gomoku> {
    let mut session = game::<Gomoku>(&format!("opponent=human {wished}"), 1);
    session.play_all(moves).unwrap();
    session
}

#[test]
fn the_numbers_of_neighbouring_stones_stay_apart() {
    let moves = "a1 a3 c1 c3 e1 e3 g1 g3 i1 g8 h8 i8";
    Rig::open(|_| crate::replay(gomoku("", moves))).press("end").shows("10─11─12");
    Rig::open(|_| crate::replay(gomoku("size=19", moves))).press("end").shows("10─●12");
}

#[test]
fn the_largest_board_has_its_column_letters() {
    let mut rig = Rig::playing(gomoku("size=22", "b1"));
    rig.shows("1 a─●─c─d").shows("22 ┌─b─┬");
}

#[test]
fn a_click_on_any_part_of_a_stone_finds_its_point() {
    for size in [Size::new(80, 24), Size::new(120, 40), Size::new(200, 60)] {
        let mut rig = Rig::playing(gomoku("", ""));
        rig.size = size;
        let (empty, stone) = (rig.buffer(), rig.context.look.palette.stones[0]);
        let placed = rig.press(": c 3 enter up up").buffer();
        let is_new = |at: &Position| [placed[*at].fg, placed[*at].bg].contains(&stone) && placed[*at] != empty[*at];
        let cells: Vec<Position> = placed.area.positions().filter(is_new).collect();
        assert!(cells.len() >= 3, "{size}");
        for cell in cells {
            let moves = rig.press("u").click_at(cell).stored::<Gomoku>().moves().to_vec();
            assert_eq!(moves, [rules::gomoku::Move::Place(Point::new(12, 2))], "{size} at {cell}");
        }
    }
}

#[test]
fn the_menu_shows_the_saved_board_after_its_first_frame() {
    let mut rig = Rig::playing(position::<Twenty48>("", "0,0,0,4096/0,0,0,0/0,0,0,0/0,0,0,0"));
    assert!(!rig.press("left q").screen().contains("4096"));
    rig.wait(0).shows("4096").shows("Saved: 4x4");
    assert_eq!(rig.app.deadline(), None);
    rig.click("4096").shows("Continue").shows("4096").press("down");
    assert!(!rig.screen().contains("4096"));
}

#[test]
fn every_value_of_every_setting_has_a_meaning() {
    for &language in Language::ALL {
        let settings = lines(&Config::default()).into_iter().flat_map(|line| line.values);
        settings.for_each(|setting| assert_ne!(Text::new(language).setting_help(&setting), "", "{setting:?}"));
    }
}

fn about_to_win(motion: bool) -> Rig {
    let mut rig = Rig::playing(position::<TicTacToe>("", "xo./..o/..x"));
    rig.context.config.motion = motion;
    rig
}

fn headlines(rig: &mut Rig) -> usize {
    rig.screen().matches("You win!").count()
}

#[test]
fn a_win_is_a_short_moment_that_moves_only_with_motion() {
    for motion in [true, false] {
        let mut rig = about_to_win(motion);
        let early = rig.press("enter").wait(300).buffer();
        assert_eq!((headlines(&mut rig), early != rig.wait(300).buffer()), (2, motion));
        assert_eq!((headlines(rig.wait(1300)), rig.app.deadline()), (1, None));
    }
}

#[test]
fn a_key_or_a_click_skips_the_moment() {
    let skips: [fn(&mut Rig) -> &mut Rig; 2] = [|rig| rig.press("space"), |rig| rig.click_at(Position::ORIGIN)];
    for skip in skips {
        let mut rig = about_to_win(true);
        skip(rig.press("enter").wait(100));
        assert_eq!((headlines(&mut rig), rig.app.deadline()), (1, None));
    }
}

#[test]
fn a_loss_is_not_celebrated() {
    let mut rig = Rig::playing(position::<TicTacToe>("level=max", "oo./x../..x"));
    assert_eq!(rig.press("enter").until("The computer wins").app.deadline(), None);
}

#[test]
fn a_wide_history_shows_the_selected_game() {
    let mut rig = Rig::playing(position::<Twenty48>("", "0,0,0,4096/0,0,0,0/0,0,0,0/0,0,0,0"));
    rig.size = Size::new(120, 40);
    rig.press("left q 3 enter enter q 7");
    assert!(!rig.screen().contains("4096"));
    rig.press("down").shows("4096");
}

#[test]
fn chinese_lists_of_options_and_moves_read_naturally() {
    let session = gomoku("opening=soosyrv8", "h8 h9 i9 white j9 2");
    let open = |context: &mut Context| crate::play(Saved::start(&mut context.store, session));
    let mut rig = Rig::with(config(Language::Chinese), Depth::True, open);
    rig.shows("4. 执白").shows("6. 2 打");
    assert_eq!(crate::canvas::wrapped("15x15，有禁手，双人，有辅助", 26), ["15x15，有禁手，双人，", "有辅助"]);
}

#[test]
fn the_help_names_a_key_by_what_it_does_there() {
    Rig::open(|_| crate::replay(gomoku("", "h8"))).press("?").shows(": Go to move");
}
