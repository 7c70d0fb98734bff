//! Any keys, clicks and sizes, in any look, painted into a model of a terminal.

use app::config::ThemeName;
use proptest::prelude::*;
use ratatui_core::style::Color;
use records::testing::{play_randomly, random_setup, seeded};
use rules::{Chance, Direction, Kind, Named, with_game};
use unicode_width::UnicodeWidthChar;

use super::*;
use crate::{look::Look, terminal::Painter};

/// No `e`, which would export into the current folder, and no `H`, which would start a server.
const KEYS: &str = "up down left right enter enter space esc q ? u U n y t p + - : / r R c b b i f m v x # tab [ ] < > \
                    0 1 2 3 4 5 6 7 8 9 h 我 home end pagedown backspace";

fn size() -> impl Strategy<Value = Size> {
    prop_oneof![(1..12_u16, 1..8_u16), (1..90_u16, 1..28_u16), (80..200_u16, 24..64_u16)].prop_map(Size::from)
}

fn event() -> impl Strategy<Value = Event> {
    let keys: Vec<Key> = KEYS.split(' ').map(|key| Key::parse(key).unwrap()).collect();
    let position = || (0..100_u16, 0..21_u16).prop_map(Position::from);
    prop_oneof![
        12 => prop::sample::select(keys).prop_map(Event::Key),
        2 => position().prop_map(Event::MouseDown),
        1 => position().prop_map(Event::MouseUp),
        1 => prop::sample::select(vec!['h', '8', '\n', '棋', '\u{301}']).prop_map(Event::Pasted),
        2 => size().prop_map(Event::Resized),
        2 => prop::sample::select(vec![Event::Tick, Event::FocusLost, Event::Wheel(Direction::Down)]),
    ]
}

fn stay(chance: &mut Chance) -> Stay {
    let depth = [Depth::None, Depth::Sixteen, Depth::Indexed, Depth::True][chance.below(4)];
    let mut stay = Stay::with(Language::ALL[chance.below(Language::ALL.len())], depth);
    stay.0.config.theme = ThemeName::ALL[chance.below(ThemeName::ALL.len())];
    stay.0.config.ascii = chance.below(3) == 0;
    stay
}

fn rig<'a>(stay: &'a mut Stay, seed: u64, chance: &mut Chance) -> Rig<'a> {
    let kind = Kind::ALL[chance.below(Kind::ALL.len())];
    let (viewing, game) = with_game!(kind, G => {
        let mut session = Session::<G>::new(random_setup(kind, chance)).unwrap();
        play_randomly(&mut session, seed, chance.below(60));
        (Viewing { record: session.record(), stored: None }, app::testing::resuming(session, &mut stay.0))
    });
    let others =
        [Route::History, Route::Statistics, Route::Settings, Route::Start(kind), Route::Lessons, Route::Puzzles];
    let route = match chance.below(6) {
        0 => Route::Replay(viewing),
        1 => Route::Study(viewing, 5),
        2 => others.into_iter().nth(chance.below(6)).unwrap(),
        _ => game,
    };
    stay.going(route)
}

fn model(size: Size) -> vt100::Parser {
    vt100::Parser::new(size.height.try_into().unwrap(), size.width.try_into().unwrap(), 0)
}

fn assert_terminal_shows(terminal: &vt100::Screen, buffer: &Buffer, look: &Look) {
    for at in buffer.area.positions() {
        let (shown, meant) = (terminal.cell(at.y, at.x).unwrap(), &buffer[at]);
        assert_eq!(shown.contents().trim(), meant.symbol().trim(), "at {at}");
        match meant.bg {
            _ if shown.is_wide_continuation() => {}
            _ if !look.has_colour() => assert_eq!([shown.fgcolor(), shown.bgcolor()], [vt100::Color::Default; 2]),
            Color::Rgb(red, green, blue) => assert_eq!(shown.bgcolor(), vt100::Color::Rgb(red, green, blue), "at {at}"),
            _ => assert_eq!(shown.bgcolor() == vt100::Color::Default, meant.bg == Color::Reset, "at {at}"),
        }
        let has_one_width = |symbol: char| symbol.width() == symbol.width_cjk() || symbol.width() == Some(0);
        assert!(!look.is_ascii || meant.symbol().chars().all(has_one_width), "{:?} in ASCII", meant.symbol());
    }
}

proptest! {
    #![proptest_config(seeded!(150))]

    #[test]
    fn the_terminal_shows_what_was_drawn_whatever_happens(seed: u64, events in prop::collection::vec(event(), 1..40)) {
        let chance = &mut Chance::new(seed);
        let mut stay = stay(chance);
        let mut rig = rig(&mut stay, seed, chance);
        let (mut painter, mut terminal) = (Painter::new(rig.size), model(rig.size));
        for event in events {
            rig.wait(40).send(event);
            if rig.screen.is_over() {
                break;
            }
            if let Event::Resized(size) = event {
                (rig.size, painter, terminal) = (size, Painter::new(size), model(size));
            }
            let (buffer, look) = (rig.buffer(), &rig.screen.look);
            terminal.process(painter.frame(look.depth, |next| next.clone_from(&buffer)));
            assert_terminal_shows(terminal.screen(), &buffer, look);
            prop_assert!(painter.frame(look.depth, |next| next.clone_from(&buffer)).is_empty());
        }
    }
}
