//! The contrast of every theme's text, as WCAG measures it. With 16 colours the terminal decides what they are.

use anstyle::{Ansi256Color, RgbColor};
use ratatui_core::style::{Color, Modifier, Style};

use app::{
    config::{Config, ThemeName},
    environment::Environment,
};
use records::testing::position;
use rules::{
    Named,
    duel::Duel,
    gomoku::Gomoku,
    snake::Snake,
    tictactoe::TicTacToe,
    twenty48::{MAX_RANK, Tile, Twenty48},
};

use super::*;
use crate::look::Look;

const TEXT: f64 = 4.5;
const LARGE_LETTERS: f64 = 3.0;

/// A terminal's own ink and page, and whether it tells the page's colour.
#[derive(Clone, Copy, Debug)]
struct Page(u32, u32, bool);

const PAGES: [Page; 4] = [
    Page(0xe5e5e5, 0x000000, false),
    Page(0x000000, 0xffffff, false),
    Page(0xe5e5e5, 0x3a3a3a, true),
    Page(0x000000, 0xe4e4e4, true),
];

/// `None` for one of the terminal's 16 colours.
fn luminance(colour: Color, own: u32) -> Option<f64> {
    let RgbColor(red, green, blue) = match (colour, own.to_be_bytes()) {
        (Color::Rgb(red, green, blue), _) | (Color::Reset, [_, red, green, blue]) => RgbColor(red, green, blue),
        (Color::Indexed(index), _) => anstyle_lossy::xterm_to_rgb(Ansi256Color(index), Default::default()),
        _ => return None,
    };
    let linear = |channel: u8| match f64::from(channel) / 255.0 {
        share @ ..=0.04045 => share / 12.92,
        share => ((share + 0.055) / 1.055).powf(2.4),
    };
    Some(0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue))
}

fn contrast(ink: Color, paper: Color, Page(own_ink, own_paper, _): Page) -> Option<f64> {
    let (one, other) = (luminance(ink, own_ink)? + 0.05, luminance(paper, own_paper)? + 0.05);
    Some((one / other).max(other / one))
}

/// Runs `check` with every theme, depth and page, and fails with all that it finds too faint.
fn in_every_look(mut check: impl FnMut(Look) -> Vec<(String, Color, Color, f64)>) {
    let mut faults = std::collections::BTreeSet::new();
    for (&theme, is_ascii) in ThemeName::ALL.iter().flat_map(|theme| [(theme, false), (theme, true)]) {
        for (depth, page) in
            [Depth::True, Depth::Indexed, Depth::Sixteen].into_iter().flat_map(|depth| PAGES.map(|page| (depth, page)))
        {
            let mut config = Config::default();
            (config.theme, config.ascii) = (theme, is_ascii);
            let environment = Environment { depth, ..Environment::of(|_| String::new()) };
            let [_, told @ ..] = page.1.to_be_bytes();
            for (what, ink, paper, least) in check(Look::new(&config, environment, page.2.then_some(told))) {
                let ratio = contrast(ink, paper, page);
                if ratio.map_or(ink == paper, |ratio| ratio < least) {
                    faults.insert(format!("{theme:?} {depth:?} {what}: {ink:?} on {paper:?} is {ratio:.2?}"));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_measure_is_that_of_wcag() {
    let ratio = |ink| contrast(ink, Color::Reset, PAGES[1]).map(|ratio| format!("{ratio:.2}"));
    assert_eq!([ratio(Color::Reset), ratio(Color::Indexed(243))], [Some("21.00".into()), Some("4.54".into())]);
}

#[test]
fn every_style_and_tile_can_be_read() {
    in_every_look(|look| {
        let palette = &look.palette;
        let pair = |style: Style| (style.fg.unwrap_or(palette.ink), style.bg.unwrap_or(palette.page));
        let badges = [palette.selection, palette.advised, palette.faulted, palette.winning, palette.cursor];
        let styles = [look.plain(), look.dim(), look.accent(), look.good(), look.bad()];
        let mut pairs: Vec<_> = styles.into_iter().chain(badges.map(|colour| look.badge(colour))).map(pair).collect();
        if look.is_filled() {
            let tiles = (1..=MAX_RANK).map(|rank| palette.tile(Tile::of_rank(rank)));
            pairs.extend(tiles.map(|(colour, ink)| (ink, colour)));
            let cells = [palette.hollow, palette.lit].into_iter();
            pairs.extend(
                cells.flat_map(|cell| [palette.marks[0], palette.marks[1], palette.on_frame].map(|ink| (ink, cell))),
            );
        }
        let name = palette.festive.map(|ink| ("the name".to_owned(), ink, palette.page, LARGE_LETTERS));
        pairs.into_iter().map(|(ink, paper)| ("a style".to_owned(), ink, paper, TEXT)).chain(name).collect()
    });
}

#[test]
fn every_letter_and_digit_on_the_screens_can_be_read() {
    let renju = played::<Gomoku>("rule=renju opponent=human", "g8 a1 f8 a3 h9 a5 h10 a7");
    let won = played::<TicTacToe>("opponent=human", "1,1 2,1 1,2 2,2");
    let tiles = position::<Twenty48>("", "2,4,8,16/32,64,128,256/512,1024,2048,4096/8192,0,0,0");
    let mut stays: [Stay; 9] = std::array::from_fn(|_| Stay::new());
    let [a, b, c, d, e, f, g, h, i] = &mut stays;
    let mut rigs = [
        a.open(Opening::Menu),
        b.playing(tiles),
        c.playing(played::<Snake>("walls=wrap", "right grow grow")),
        d.replaying(&renju),
        e.going(Route::Study(Viewing { record: renju.record(), stored: None }, 8)),
        f.playing(renju),
        g.playing(won.clone()),
        h.playing(won),
        i.playing(game::<Duel>("", 1)),
    ];
    rigs[3].press("end");
    rigs[7].press("1 , 3 enter").shows("X wins");
    in_every_look(|look| {
        let mut letters = Vec::new();
        for rig in &mut rigs {
            rig.screen.look = look.clone();
            let is_text = |symbol: char| symbol.is_alphanumeric() || "?×".contains(symbol);
            let cells = rig.buffer().content.into_iter().filter(|cell| cell.symbol().chars().all(is_text));
            let cells = cells.filter(|cell| !cell.modifier.contains(Modifier::REVERSED));
            letters.extend(cells.map(|cell| ("a letter".to_owned(), cell.fg, cell.bg, TEXT)));
        }
        letters.dedup();
        letters
    });
}
