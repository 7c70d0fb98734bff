use app::{
    board::{Board, Figure, Scene, Shown, Sign},
    page::Tone,
    text::Text,
};
use records::{Session, Setup};
use rules::{OptionMap, Point, gomoku::Gomoku, snake::Snake, tictactoe::TicTacToe, twenty48::Twenty48};

use crate::draw;

fn board<G: Shown>(moves: &str) -> Board {
    let usual = OptionMap::new();
    let mut session = Session::<G>::new(Setup::new(G::KIND, &usual, &usual, 2).unwrap()).unwrap();
    session.play_all(moves).unwrap();
    Scene::new(session.game(), session.moves(), session.seating()).board(Text::ENGLISH)
}

#[test]
fn a_stone_stands_on_its_point_and_the_last_is_marked() {
    let pieces = draw(&board::<Gomoku>("h8 a15")).pieces.into_string();
    assert!(pieces.contains(r##"class="stone" data-key="x112" transform="translate(750 750)"><use href="#stone-x">"##));
    assert!(
        pieces.contains(r##"class="stone last" data-key="o0" transform="translate(50 50)"><use href="#stone-o">"##)
    );
}

#[test]
fn a_document_defines_all_that_it_uses_and_needs_no_style() {
    let boards =
        [board::<Gomoku>("h8 h9"), board::<TicTacToe>("1,1 2,2"), board::<Twenty48>(""), board::<Snake>("left grow")];
    for svg in boards.iter().map(|board| draw(board).to_svg(600)) {
        assert!(svg.contains(r#"width="600" height="600""#) && !svg.contains("style") && !svg.contains("var("));
        let used = ["href=\"#", "url(#"].into_iter().flat_map(|start| svg.split(start).skip(1));
        for name in used.map(|rest| rest.split(['"', ')']).next().unwrap()) {
            assert!(svg.contains(&format!("id=\"{name}\"")), "{name}");
        }
    }
}

#[test]
fn a_label_stays_text() {
    let mut board = board::<Gomoku>("");
    let Figure::Stones(stones) = &mut board.figure else { panic!("stones") };
    stones.sign(Point::new(1, 1), Sign::Label("<b>&".to_owned(), Tone::Plain));
    assert!(draw(&board).to_svg(600).contains(">&lt;b&gt;&amp;</text>"));
}

#[test]
fn a_snake_that_crosses_an_edge_is_one_line_seen_twice() {
    let mut board = board::<Snake>("");
    let Figure::Field(field) = &mut board.figure else { panic!("a field") };
    let last = field.terrain.shape().columns - 1;
    field.terrain = rules::snake::Options { walls: rules::snake::Walls::Wrap, ..field.terrain.options() }.into();
    field.snakes[0].body = [Point::new(5, 0), Point::new(5, last)].into();
    let pieces = draw(&board).pieces.into_string();
    assert!(pieces.contains(r#"points="50,550 -50,550"#));
    assert!(pieces.contains(&format!(r##"href="#snake-0" x="{}00" y="0""##, last + 1)));
}
