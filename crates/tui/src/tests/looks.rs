//! The boards, the end of a game, and standing still.

use app::{
    board::{Edge, EdgeKind, Figure, Sign},
    page::Tone,
};
use records::testing::position;
use rules::{
    Direction, Named, Point, duel::Duel, gomoku::Gomoku, snake::Snake, tictactoe::TicTacToe, twenty48::Twenty48,
};

use super::{input::board_page, *};

#[test]
fn labels_on_neighbouring_points_stay_apart() {
    for (size, columns, rows) in [(15, 80, 24), (19, 80, 24), (15, 120, 36), (15, 200, 60)] {
        let mut page = board_page(&played::<Gomoku>(&format!("size={size}"), ""));
        let Some(Figure::Stones(stones)) = page.board.as_mut().map(|board| &mut board.figure) else { panic!() };
        for column in 0..4 {
            let words = vec!["77%".to_owned(), "77".to_owned()];
            stones.sign(Point::new(2, column), Sign::Advised { is_best: false, tone: Tone::Plain, words });
            stones.sign(Point::new(4, column), Sign::Label("ZZZZ".to_owned(), Tone::Plain));
        }
        let text = Stay::new().showing(page).0.sized(columns, rows).text();
        let labels = text.split(|symbol| !"7%?Z".contains(symbol));
        let labels: Vec<_> = labels.filter(|label| label.contains('Z') || label.len() > 1).collect();
        assert!(labels.iter().all(|label| ["77%", "77", "ZZZ", "ZZ", "Z"].contains(label)), "{text}");
        assert_eq!(labels.iter().filter(|label| label.contains('Z')).count(), 4, "{text}");
    }
}

#[test]
fn the_numbers_of_neighbouring_stones_stay_apart() {
    let moves = "a1 a3 c1 c3 e1 e3 g1 g3 i1 g8 h8 i8";
    let mut stay = Stay::with(Language::English, Depth::None);
    stay.replaying(&played::<Gomoku>("opponent=human", moves)).press("end").shows("10 11 12");
    stay.replaying(&played::<Gomoku>("opponent=human size=19", moves)).press("end").shows("10● 12");
}

#[test]
fn the_largest_board_has_its_column_letters() {
    let page = board_page(&played::<Gomoku>("size=22", "b1"));
    Stay::with(Language::English, Depth::None).showing(page).0.shows("1 a ● c d").shows("22 . b .");
}

#[test]
fn digits_grow_with_the_tiles() {
    let mut stay = Stay::new();
    let (mut rig, _) = stay.showing(board_page(&position::<Twenty48>("", "0,0,0,0/0,2048,0,0/0,0,0,0/0,0,0,0")));
    rig.shows("2048").sized(120, 36);
    let inked = rig.text().lines().filter(|line| line.contains(['▀', '▄'])).count();
    assert!(inked >= 2 && !rig.text().contains("2048"), "{}", rig.text());
}

#[test]
fn a_long_status_hides_no_label_of_a_hint() {
    let mut page = Page { status: "word ".repeat(20), ..board_page(&played::<Twenty48>("", "")) };
    let Some(Figure::Tiles(tiles)) = page.board.as_mut().map(|board| &mut board.figure) else { panic!() };
    let edge = |&direction| Edge { direction, label: "-1.6%".to_owned(), kind: EdgeKind::Lesser };
    tiles.edges = Direction::ALL.iter().map(edge).collect();
    assert_eq!(Stay::new().showing(page).0.text().matches("-1.6%").count(), 4);
}

#[test]
fn a_notice_hides_no_later_status() {
    let mut stay = Stay::new();
    let mut rig = stay.playing(played::<Snake>("", "left"));
    assert!(!rig.press("space 我").shows("input method").text().contains("Paused"));
    rig.send(Event::FocusLost).shows("input method").shows("Paused");
}

#[test]
fn the_menu_shows_the_saved_board_after_its_first_frame() {
    let mut stay = Stay::new();
    stay.playing(position::<Twenty48>("", "0,0,0,4096/0,0,0,0/0,0,0,0/0,0,0,0")).press("left");
    let mut rig = stay.open(Opening::Menu);
    assert!(!rig.text().contains("4096"));
    rig.wait(1).click("4096").shows("Score");
}

#[test]
fn the_end_of_a_game_covers_no_cell_of_the_board() {
    let session = played::<Gomoku>("opponent=human", "h8 a1 h9 a15 h10 o1 h11 o15");
    for (columns, rows) in [(80, 24), (120, 36), (52, 20)] {
        let mut stay = Stay::new();
        stay.0.config.motion = false;
        let mut rig = stay.playing(session.clone());
        let (wood, before) = (rig.screen.look.palette.wood, rig.sized(columns, rows).buffer());
        let after = rig.press(": h 7 enter").shows("Black wins").buffer();
        let lost = before.area.positions().filter(|&at| before[at].bg == wood && after[at].bg == Default::default());
        assert_eq!(lost.count(), 0, "{}", rig.text());
    }
}

fn about_to_win(stay: &mut Stay, has_motion: bool) -> Rig<'_> {
    stay.0.config.motion = has_motion;
    stay.playing(position::<TicTacToe>("", "xo./..o/..x"))
}

fn headlines(rig: &mut Rig) -> usize {
    rig.text().matches("You win!").count()
}

#[test]
fn a_win_is_a_short_moment_that_moves_only_with_motion() {
    for has_motion in [true, false] {
        let mut stay = Stay::new();
        let mut rig = about_to_win(&mut stay, has_motion);
        let early = rig.press("enter").wait(300).buffer();
        assert_eq!((headlines(&mut rig), early != rig.wait(300).buffer()), (2, has_motion));
        assert_eq!((headlines(rig.wait(5_000)), rig.screen.deadline()), (1, None));
    }
}

#[test]
fn a_second_enter_or_a_click_skips_the_moment_and_leaves_the_result() {
    let mut stay = Stay::new();
    assert_eq!(headlines(about_to_win(&mut stay, true).press("enter enter")), 1);
    assert_eq!(headlines(about_to_win(&mut stay, true).press("enter").click_at(Position::ORIGIN)), 1);
}

#[test]
fn nothing_is_due_while_nobody_plays() {
    let is_idle = |mut rig: Rig| {
        let before = rig.sized(400, 150).send(Event::Resized(Size::new(400, 150))).wait(5_000).buffer();
        rig.screen.deadline().is_none() && rig.send(Event::Tick).buffer() == before
    };
    let mut stay = Stay::new();
    assert!(is_idle(stay.open(Opening::Menu)));
    assert!(is_idle(stay.playing(played::<Twenty48>("", "left"))));
    assert!(is_idle(stay.playing(played::<Snake>("", ""))));
    assert!(is_idle(stay.playing(played::<Duel>("", ""))));
    assert!(is_idle(stay.playing(played::<Gomoku>("opponent=human", "h8"))));
}

#[test]
fn a_chinese_list_of_options_breaks_between_them() {
    assert_eq!(crate::canvas::wrapped("15x15，有禁手，双人，有辅助", 26), ["15x15，有禁手，双人，", "有辅助"]);
}
