//! What keys, clicks, swipes and pastes become.

use app::{
    Hand, Verb,
    board::{Scene, Shown},
    config::ConfigFile,
    page::{Control, Entry, Graph, List, Part, Question, Row, Subject, Value},
};
use rules::{Direction, Named, Point, gomoku::Gomoku, twenty48::Twenty48};

use super::*;

const TEXT: Text = Text::ENGLISH;

pub fn board_page<G: Shown>(session: &Session<G>) -> Page {
    let scene = Scene { is_live: true, ..Scene::new(session.game(), session.moves(), session.seating()) };
    Page { board: Some(scene.board(TEXT)), parts: G::facts(&scene, TEXT), ..Page::titled("Game") }
}

fn gomoku() -> Page {
    board_page(&played::<Gomoku>("opponent=human", ""))
}

fn tiles() -> Page {
    Page { steering: Some("Slide"), ..board_page(&played::<Twenty48>("", "")) }
}

fn typing(entry: Entry) -> Page {
    Page { controls: vec![Control::new(Verb::Type, TEXT).taking(entry)], ..gomoku() }
}

fn sent(page: Page, play: impl for<'a, 'b> FnOnce(&'a mut Rig<'b>) -> &'a mut Rig<'b>) -> Vec<Intent> {
    let mut stay = Stay::new();
    let (mut rig, heard) = stay.showing(page);
    play(&mut rig);
    heard.take()
}

fn written(words: &str) -> [Intent; 1] {
    [Intent::Write(Verb::Type, words.to_owned())]
}

#[test]
fn the_number_pad_other_scripts_and_caps_lock_steer() {
    for (keys, hand) in [("8 2 4 6", Hand::Arrows), ("ц ы ф в", Hand::Letters), ("W S A D", Hand::Letters)] {
        let steered: Vec<_> = Direction::ALL.iter().map(|&direction| Intent::Steer(direction, hand)).collect();
        assert_eq!(sent(tiles(), |rig| rig.press(keys)), steered, "{keys}");
    }
}

#[test]
fn a_drag_steers_and_a_slip_does_not() {
    let dragged = sent(tiles(), |rig| {
        let from = Position::new(20, 8);
        rig.click_at(from).send(Event::MouseDown(from)).send(Event::MouseUp(Position::new(21, 13)))
    });
    assert_eq!(dragged, [Intent::Steer(Direction::Down, Hand::Arrows)]);
}

#[test]
fn only_the_verbs_of_the_page_are_sent() {
    let page = Page { controls: vec![Control::new(Verb::Hint, TEXT)], ..tiles() };
    assert_eq!(sent(page, |rig| rig.press("u t n").click("Hint")), [Verb::Hint, Verb::Hint].map(Intent::Do));
}

#[test]
fn the_cursor_wraps_and_outlasts_the_help() {
    let intents = sent(gomoku(), |rig| rig.press("up up up up up up up up ? q").shows("Place h1").press("enter"));
    assert_eq!(intents.last(), Some(&Intent::Point(Point::new(14, 7))));
}

#[test]
fn where_a_page_also_steers_the_letters_aim_and_tab_swaps() {
    let label = Control::new(Verb::Delete, TEXT).on(Subject::Point);
    let page = Page { steering: Some("Walk"), controls: vec![label], ..gomoku() };
    let (aim, steer) = (|column| Intent::Aim(Point::new(7, column)), |hand| Intent::Steer(Direction::Left, hand));
    assert_eq!(
        sent(page, |rig| rig.press("left a tab left a x")),
        [steer(Hand::Arrows), aim(6), aim(5), steer(Hand::Letters), aim(5), Intent::Do(Verb::Delete)]
    );
}

#[test]
fn a_click_on_any_part_of_a_stone_finds_its_point() {
    for (columns, rows) in [(60, 20), (80, 24), (120, 36), (200, 60)] {
        let mut stays = [Stay::new(), Stay::new()];
        let [with, without] = &mut stays;
        let (mut rig, heard) = with.showing(board_page(&played::<Gomoku>("opponent=human", "c3 o15")));
        let (placed, black) = (rig.sized(columns, rows).buffer(), rig.screen.look.palette.stones[0]);
        let empty =
            without.showing(board_page(&played::<Gomoku>("opponent=human", "m3 o15"))).0.sized(columns, rows).buffer();
        let is_black = |buffer: &Buffer, at: Position| [buffer[at].fg, buffer[at].bg].contains(&black);
        let cells: Vec<_> =
            placed.area.positions().filter(|&at| is_black(&placed, at) && !is_black(&empty, at)).collect();
        assert!(cells.len() >= 2, "{columns}x{rows}");
        cells.iter().for_each(|&cell| _ = rig.click_at(cell));
        assert_eq!(heard.take(), vec![Intent::Point(Point::new(12, 2)); cells.len()], "{columns}x{rows}");
    }
}

#[test]
fn a_form_is_changed_by_arrows_digits_and_clicks() {
    let values = ["one", "two", "three"].map(|label| Value { label: label.to_owned(), words: Vec::new() });
    let rows = [Row::adjustable("Size", values.into(), 0), Row::new("Begin", "")];
    let page = Page { list: Some(List::new(rows, 0)), ..Page::titled("Form") };
    let set = |value| Intent::Set { row: 0, value };
    assert_eq!(
        sent(page, |rig| rig.press("left enter 2 up").click("‹").click("Begin").press("7").shows("no choice 7")),
        [set(2), set(1), Intent::Choose(1), Intent::Select(1), set(2), Intent::Choose(1)]
    );
}

#[test]
fn an_archive_shows_its_selection_and_a_first_click_only_selects() {
    let list = List::archive(5_000, 3_000, |index| Row::new(format!("game {index}."), ""));
    let page = Page { list: Some(list), ..Page::titled("History") };
    assert_eq!(
        sent(page, |rig| rig.click("game 2999.").click("game 3000.").press("3 end")),
        [Intent::Select(2_999), Intent::Choose(3_000), Intent::Select(4_999)]
    );
}

#[test]
fn a_question_takes_every_key_and_an_offer_only_its_answers() {
    let question = Question::new("Draw?", "").yes_or_no(Intent::Jump(1), Some(Intent::Jump(0)), TEXT);
    let asking = |is_optional| Page { question: Some(Question { is_optional, ..question.clone() }), ..gomoku() };
    assert_eq!(sent(asking(false), |rig| rig.press("right enter н")), [Intent::Jump(0), Intent::Jump(1)]);
    let centre = Intent::Point(Point::new(7, 7));
    assert_eq!(sent(asking(true), |rig| rig.press("enter n").click("Yes")), [centre, Intent::Jump(0), Intent::Jump(1)]);
}

#[test]
fn a_click_on_a_graph_goes_to_its_nearest_flag() {
    let graph = Graph { values: vec![0.5; 300], current: Some(0), flagged: vec![123], ..Graph::default() };
    assert_eq!(sent(Page { parts: vec![Part::Graph(graph)], ..tiles() }, |rig| rig.click("!")), [Intent::Jump(123)]);
}

#[test]
fn a_line_is_edited_by_whole_characters_up_to_its_limit() {
    let edited = sent(typing(Entry::new("Name", 3)), |rig| {
        rig.press(":")
            .paste("ae\u{301}ก\u{e35}z")
            .shows("Name: ae\u{301}ก\u{e35}")
            .press("left backspace home 我 q enter")
    });
    assert_eq!(edited, written("我aก\u{e35}"));
}

#[test]
fn a_paste_reaches_an_open_line_or_one_that_takes_pastes() {
    assert_eq!(
        sent(typing(Entry::new("Move", 9)), |rig| rig.paste("q\n").press(":").paste("h8\n").press("enter")),
        written("h8 ")
    );
    let entry = Entry { takes_pastes: true, has_lines: true, ..Entry::new("Moves", 40_000) };
    let long = "h8 i9\n".repeat(5_000) + "end";
    assert_eq!(sent(typing(entry), |rig| rig.paste(&long).shows("h8 i9 end").press("enter")), written(&long));
}

#[test]
fn a_live_line_is_sent_as_it_changes_and_escape_restores_it() {
    let entry = Entry { is_live: true, ..Entry::new("Find", 9).holding("a") };
    let drafts = ["ab", "a", "", "a"].map(|words| Intent::Draft(Verb::Type, words.to_owned()));
    assert_eq!(sent(typing(entry), |rig| rig.press(": b left right backspace backspace esc")), drafts);
}

#[test]
fn a_long_text_scrolls_to_its_end_and_no_further() {
    let prose = (1..=60).map(|number| format!("line {number}.\n")).collect();
    let mut stay = Stay::new();
    let (mut rig, _) = stay.showing(Page { parts: vec![Part::Prose(prose)], ..Page::titled("Help") });
    assert!(!rig.shows("line 1.").press("down").text().contains("line 1."));
    let end = rig.press("end").shows("line 60.").text();
    assert_eq!(rig.press("down pagedown").text(), end);
}

#[test]
fn the_bars_and_the_help_follow_the_bindings() {
    let (mut stay, folder) = (Stay::new(), tempfile::tempdir().unwrap());
    std::fs::write(folder.path().join("config.toml"), "[keys]\nundo = \"z\"").unwrap();
    stay.0.config = ConfigFile::in_folder(Some(folder.path())).load().0;
    let (mut rig, heard) = stay.showing(Page { controls: vec![Control::new(Verb::Undo, TEXT)], ..tiles() });
    rig.shows("z Undo").press("u z");
    assert_eq!(heard.take(), [Intent::Do(Verb::Undo)]);
    rig.press("?").shows("z Undo").shows("q Esc Back");
}

#[test]
fn a_small_window_gets_a_compact_board_then_a_note_and_takes_no_moves() {
    let page = Page { parts: vec![Part::fact("Score", 0), Part::fact("Best", 8)], ..tiles() };
    assert_eq!(
        sent(page, |rig| rig.sized(36, 8).shows("Score 0 Best 8").sized(19, 8).shows("It needs 20x7").press("a")),
        []
    );
}
