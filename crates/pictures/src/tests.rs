use rules::{
    Game, Kind, OptionMap, Point,
    snake::{Options, Snake, Walls},
    stones::Stone,
    twenty48::Twenty48,
};

use crate::{draw, figure::*};

fn new<G: Game>() -> G {
    let usual = OptionMap::new();
    records::Session::<G>::new(records::Setup::new(G::KIND, &usual, &usual, 2).unwrap()).unwrap().game().clone()
}

fn stones(game: Kind, size: u8, signs: Vec<(Point, Sign)>) -> Figure {
    let stone = |point, stone, is_last| Placed { point, stone, number: None, is_last, stands_out: false };
    let placed = vec![stone(Point::centre(size), Stone::X, false), stone(Point::new(0, 0), Stone::O, true)];
    Figure::Stones(Stones { game, size, placed, signs, in_hand: None })
}

/// With its head just over the left edge.
fn crossing_snake() -> Figure {
    let terrain = Options { walls: Walls::Wrap, size: 10, ..new::<Snake>().terrain().options() }.into();
    let body = [Point::new(5, 0), Point::new(5, 9)].into();
    let snake = Serpent { body, heading: None, has_crashed: false, driver: String::new() };
    Figure::Field(Field::new(terrain, vec![(Point::new(1, 1), Meal::Food)], vec![snake], Vec::new()))
}

#[test]
fn a_stone_stands_on_its_point_and_the_last_is_marked() {
    let pieces = draw(&stones(Kind::Gomoku, 15, Vec::new())).pieces.into_string();
    assert!(pieces.contains(r##""stone" data-key="x112" transform="translate(750 750)"><use href="#stone-x">"##));
    assert!(pieces.contains(r##""stone last" data-key="o0" transform="translate(50 50)"><use href="#stone-o">"##));
}

#[test]
fn a_document_defines_all_that_it_uses_and_needs_no_style() {
    let tiles = Tiles { board: *new::<Twenty48>().board(), edges: Vec::new(), marked: Vec::new(), is_live: false };
    let stones = [(Kind::Gomoku, 15), (Kind::TicTacToe, 3)].map(|(game, size)| stones(game, size, Vec::new()));
    for svg in stones.iter().chain(&[Figure::Tiles(tiles), crossing_snake()]).map(|figure| draw(figure).to_svg(600)) {
        assert!(svg.contains(r#"width="600" height="600""#) && !svg.contains("style") && !svg.contains("var("));
        let used = ["href=\"#", "url(#"].into_iter().flat_map(|start| svg.split(start).skip(1));
        for name in used.map(|rest| rest.split(['"', ')']).next().unwrap()) {
            assert!(svg.contains(&format!("id=\"{name}\"")), "{name}");
        }
    }
}

#[test]
fn a_label_stays_text() {
    let label = (Point::new(1, 1), Sign::Label("<b>&".to_owned(), Tone::Plain));
    assert!(draw(&stones(Kind::Gomoku, 15, vec![label])).to_svg(600).contains(">&lt;b&gt;&amp;</text>"));
}

#[test]
fn a_snake_that_crosses_an_edge_is_one_line_seen_twice() {
    let pieces = draw(&crossing_snake()).pieces.into_string();
    assert!(pieces.contains(r#"points="50,550 -50,550"#) && pieces.contains(r##"href="#snake-0" x="1000" y="0""##));
}
