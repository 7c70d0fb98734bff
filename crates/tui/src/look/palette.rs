//! The colours of each theme. Every colour names its stand-in among the basic 16.

use anstyle::RgbColor;
use ratatui_core::style::Color::{
    self, Black, Blue, Cyan, DarkGray, Gray, Green, LightBlue, LightCyan, LightGreen, LightMagenta, LightRed,
    LightYellow, Magenta, Red, Reset, White, Yellow,
};

use app::{config::ThemeName, environment::Depth};
use rules::twenty48::Tile;

/// The tiles from 2 to 131072: sand and fire up to 2048, then cooler colours. The common ones are among
/// the 256 indexed colours, whose codes are shorter.
const TILES: [(u32, Color); 17] = [
    (0xeeeeee, White),
    (0xffd7af, Gray),
    (0xffaf5f, Yellow),
    (0xff875f, LightRed),
    (0xff5f5f, Red),
    (0xd7005f, Magenta),
    (0xffd787, LightYellow),
    (0xd7d75f, LightGreen),
    (0x87d75f, Green),
    (0x5fd7af, LightCyan),
    (0xffd700, LightMagenta),
    (0x00afd7, Cyan),
    (0x005fd7, LightBlue),
    (0x4b3fc0, Blue),
    (0x8700af, Magenta),
    (0xff87d7, Red),
    (0x16161e, Black),
];

/// Neighbours differ in lightness, and the hues are those that colour-blind eyes tell apart.
const CONTRAST_TILES: [(u32, Color); 9] = [
    (0xffffff, White),
    (0x56b4e9, LightCyan),
    (0xf0e442, LightYellow),
    (0x0060a8, Blue),
    (0xe69f00, Yellow),
    (0x007a58, Green),
    (0xf0b0d8, LightMagenta),
    (0xb04400, Red),
    (0x90f0d0, Cyan),
];

/// Strong enough for large letters on a black page and on a white one.
const FESTIVE: [(u32, Color); 8] = [
    (0xe5484d, Red),
    (0xd75f00, LightRed),
    (0xaf8700, Yellow),
    (0x3f9b2f, Green),
    (0x008787, Cyan),
    (0x0087d7, LightBlue),
    (0x875fff, Magenta),
    (0xd75faf, LightMagenta),
];

/// The same hues, for a page that is known to be dark, or light.
const BRIGHT_FESTIVE: [u32; 8] = [0xff5f5f, 0xff875f, 0xffd75f, 0x87d75f, 0x5fd7af, 0x5fafff, 0xaf87ff, 0xff87d7];
const DEEP_FESTIVE: [u32; 8] = [0xd70000, 0xaf5f00, 0x875f00, 0x008700, 0x008787, 0x005fd7, 0x5f5fd7, 0xaf5f87];

const SNAKE_SHADES: usize = 6;

/// What is known of the terminal's own page.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shade {
    Dark,
    Light,
    Unknown,
}

impl Shade {
    pub fn of([red, green, blue]: [u8; 3]) -> Self {
        match lightness(u32::from_be_bytes([0, red, green, blue])) {
            ..=600 => Self::Dark,
            2_250.. => Self::Light,
            _ => Self::Unknown,
        }
    }
}

#[derive(Clone)]
pub struct Skin {
    pub head: Color,
    /// From the neck to the tail.
    pub shades: [Color; SNAKE_SHADES],
}

#[derive(Clone)]
pub struct Palette {
    pub page: Color,
    pub ink: Color,
    pub dim: Color,
    pub rule: Color,
    /// The line of a graph.
    pub curve: Color,
    pub accent: Color,
    pub good: Color,
    pub bad: Color,
    pub selection: Color,
    /// The patches under advice and under faults, and the text on any patch.
    pub advised: Color,
    pub faulted: Color,
    pub on_badge: Color,
    /// Behind a board's cells, and in its empty ones.
    pub frame: Color,
    pub hollow: Color,
    pub on_frame: Color,
    /// Each tile's colour, and that of its number.
    tiles: Vec<(Color, Color)>,
    pub grass: [Color; 2],
    pub wall: Color,
    pub snake: Skin,
    /// The second snake of a duel.
    pub rival: Skin,
    pub food: Color,
    pub bonus: Color,
    pub wood: Color,
    pub grain: Color,
    pub stones: [Color; 2],
    /// Of a stone that is yet to come.
    pub ghosts: [Color; 2],
    /// Of every other stone, where stones touch.
    pub next_stones: [Color; 2],
    /// Behind the last stone, and behind the winning ones: dark enough for white, light enough for black.
    pub last: Color,
    pub winning: Color,
    /// Behind the white cross on a forbidden point.
    pub forbidden: Color,
    pub cursor: Color,
    pub marks: [Color; 2],
    /// A tic-tac-toe cell under the cursor.
    pub lit: Color,
    /// The letters of the name, and confetti.
    pub festive: [Color; 8],
    /// The trophy of a win, what it stands on, and the words beside it.
    pub gold: Color,
    pub plaque: Color,
    pub on_plaque: Color,
}

fn blend(from: u32, to: u32, share: f32) -> u32 {
    let (from, to) = (from.to_be_bytes(), to.to_be_bytes());
    u32::from_be_bytes(std::array::from_fn(|at| {
        (f32::from(from[at]) * (1.0 - share) + f32::from(to[at]) * share) as u8
    }))
}

/// From 0 to 2,550.
fn lightness(rgb: u32) -> u32 {
    let [_, red, green, blue] = rgb.to_be_bytes().map(u32::from);
    3 * red + 6 * green + blue
}

/// The nearest colours that a terminal can show.
trait Tints {
    fn colour(self, rgb: u32, basic: Color) -> Color;
    fn festive(self, hues: [u32; 8]) -> [Color; 8];
    fn tiles(self, colours: &[(u32, Color)], dark_ink: u32) -> Vec<(Color, Color)>;
    fn shades(self, from: u32, to: u32, basic: [Color; 2]) -> [Color; SNAKE_SHADES];
}

impl Tints for Depth {
    fn colour(self, rgb: u32, basic: Color) -> Color {
        let [_, red, green, blue] = rgb.to_be_bytes();
        let (wanted, nearest) =
            (RgbColor(red, green, blue), || anstyle_lossy::rgb_to_xterm(RgbColor(red, green, blue)));
        match self {
            Self::None => Reset,
            Self::Sixteen => basic,
            Self::True if anstyle_lossy::xterm_to_rgb(nearest(), Default::default()) != wanted => {
                Color::Rgb(red, green, blue)
            }
            Self::True | Self::Indexed => Color::Indexed(nearest().0),
        }
    }

    fn festive(self, hues: [u32; 8]) -> [Color; 8] {
        std::array::from_fn(|at| self.colour(hues[at], FESTIVE[at].1))
    }

    fn tiles(self, colours: &[(u32, Color)], dark_ink: u32) -> Vec<(Color, Color)> {
        let tile = |&(rgb, basic): &(u32, Color)| {
            let basic_ink = if [Red, Magenta, Blue, LightBlue, Black].contains(&basic) { White } else { Black };
            (self.colour(rgb, basic), self.colour(if lightness(rgb) > 1_200 { dark_ink } else { 0xffffff }, basic_ink))
        };
        colours.iter().map(tile).collect()
    }

    fn shades(self, from: u32, to: u32, basic: [Color; 2]) -> [Color; SNAKE_SHADES] {
        std::array::from_fn(|at| self.colour(blend(from, to, at as f32 / (SNAKE_SHADES - 1) as f32), basic[at % 2]))
    }
}

impl Palette {
    pub fn new(theme: ThemeName, depth: Depth, shade: Shade) -> Self {
        match theme {
            ThemeName::Default if shade == Shade::Dark => Self::on_dark_page(depth),
            ThemeName::Default if shade == Shade::Light => Self { page: Reset, ink: Reset, ..Self::light(depth) },
            ThemeName::Default => Self::usual(depth),
            ThemeName::Light => Self::light(depth),
            ThemeName::HighContrast => Self::high_contrast(depth),
            ThemeName::Classic => Self::classic(depth),
        }
    }

    pub fn tile(&self, tile: Tile) -> (Color, Color) {
        self.tiles[usize::from(tile.rank().saturating_sub(1)) % self.tiles.len()]
    }

    /// Keeps the terminal's own page, so its text colours lie in the narrow band of lightness that reads on black and on white.
    fn usual(depth: Depth) -> Self {
        let colour = |rgb, basic| depth.colour(rgb, basic);
        // No orange among the indexed colours is in that band, and rounding would take the others out of it.
        let [accent, good, bad] =
            if depth == Depth::Indexed { [0x875fd7, 0x00875f, 0xaf5f5f] } else { [0xbf5900, 0x1f883d, 0xdc3636] };
        Self {
            page: Reset,
            ink: Reset,
            // No grey can be read on every page.
            dim: Reset,
            rule: colour(0x808080, Reset),
            curve: colour(0x0087d7, Cyan),
            accent: colour(accent, Cyan),
            good: colour(good, Green),
            bad: colour(bad, Red),
            selection: colour(0xf6b26b, Cyan),
            advised: colour(0x6fdc8c, LightGreen),
            faulted: colour(0xff7b72, LightRed),
            on_badge: colour(0x1c1917, Black),
            frame: colour(0x303030, Black),
            hollow: colour(0x444444, DarkGray),
            on_frame: colour(0xe8e4f0, White),
            tiles: depth.tiles(&TILES, 0x1c1c1c),
            grass: [colour(0x1f2428, Black), colour(0x252b30, Black)],
            wall: colour(0x56606e, Gray),
            snake: Skin {
                head: colour(0xd4f76a, LightYellow),
                shades: depth.shades(0x7fdc5a, 0x22a38c, [LightGreen, Green]),
            },
            rival: Skin {
                head: colour(0xffd7ff, White),
                shades: depth.shades(0xd79bff, 0x9a6fe8, [LightMagenta, Magenta]),
            },
            food: colour(0xff5d5d, LightRed),
            bonus: colour(0xffc83d, Yellow),
            wood: colour(0xbd8a48, Yellow),
            grain: colour(0x87601f, DarkGray),
            stones: [colour(0x111111, Black), colour(0xffffff, White)],
            ghosts: [colour(0x70522b, DarkGray), colour(0xe0c79e, Gray)],
            next_stones: [colour(0x3a3a3a, Black), colour(0xdadada, White)],
            last: colour(0xf04a3e, Red),
            winning: colour(0x27a356, Green),
            forbidden: colour(0x9c0016, Red),
            cursor: colour(0x4aa8f0, Cyan),
            marks: [colour(0xffa07f, LightRed), colour(0x5fd0f5, LightCyan)],
            lit: colour(0x10247a, Blue),
            festive: FESTIVE.map(|(rgb, basic)| colour(rgb, basic)),
            gold: colour(0xffd700, LightYellow),
            plaque: colour(0x1c1c1c, Black),
            on_plaque: colour(0xffffff, White),
        }
    }

    fn on_dark_page(depth: Depth) -> Self {
        let colour = |rgb, basic| depth.colour(rgb, basic);
        Self {
            dim: colour(0xb2b2b2, Reset),
            rule: colour(0x6c6c6c, Reset),
            curve: colour(0x5fd7ff, Cyan),
            accent: colour(0xffaf5f, Cyan),
            good: colour(0x5fd787, Green),
            bad: colour(0xff8787, Red),
            festive: depth.festive(BRIGHT_FESTIVE),
            ..Self::usual(depth)
        }
    }

    fn light(depth: Depth) -> Self {
        let colour = |rgb, basic| depth.colour(rgb, basic);
        Self {
            page: colour(0xfaf8f0, White),
            ink: colour(0x3d362e, Black),
            dim: colour(0x5f574f, DarkGray),
            rule: colour(0xa8a8a8, DarkGray),
            curve: colour(0x005fd7, Blue),
            accent: colour(0x8f4000, Blue),
            good: colour(0x14692f, Green),
            bad: colour(0xb81f26, Red),
            frame: colour(0x9c9690, DarkGray),
            hollow: colour(0xc4bfb8, Black),
            on_frame: colour(0x2b251f, White),
            grass: [colour(0xe6efcf, White), colour(0xdde8c2, White)],
            wall: colour(0x7f9a5a, DarkGray),
            snake: Skin {
                head: colour(0x6fb7ff, LightCyan),
                shades: depth.shades(0x4a90f0, 0x7a5fd0, [LightBlue, Blue]),
            },
            rival: Skin {
                head: colour(0xffd27f, LightYellow),
                shades: depth.shades(0xffa53d, 0xe07b1a, [Yellow, Yellow]),
            },
            food: colour(0xd92b2b, Red),
            bonus: colour(0xf0a000, Yellow),
            marks: [colour(0x8f1a00, LightRed), colour(0x10247a, LightCyan)],
            lit: colour(0xf3ece0, Blue),
            festive: depth.festive(DEEP_FESTIVE),
            ..Self::usual(depth)
        }
    }

    fn high_contrast(depth: Depth) -> Self {
        let colour = |rgb, basic| depth.colour(rgb, basic);
        let (black, white) = (colour(0x000000, Black), colour(0xffffff, White));
        let (yellow, sky, orange) =
            (colour(0xf0e442, LightYellow), colour(0x56b4e9, LightCyan), colour(0xe69f00, Yellow));
        Self {
            page: black,
            ink: white,
            dim: colour(0xd0d0d0, Gray),
            rule: colour(0xd0d0d0, Gray),
            curve: sky,
            accent: yellow,
            good: sky,
            bad: orange,
            selection: yellow,
            advised: sky,
            faulted: colour(0xf0b0d8, LightMagenta),
            on_badge: black,
            frame: black,
            hollow: colour(0x303030, DarkGray),
            on_frame: white,
            tiles: depth.tiles(&CONTRAST_TILES, 0x000000),
            grass: [black, black],
            wall: white,
            snake: Skin { head: white, shades: depth.shades(0x8fd3ff, 0x2f8fdc, [LightCyan, Cyan]) },
            rival: Skin {
                head: colour(0xf0b0d8, LightMagenta),
                shades: depth.shades(0xe69f00, 0xd55e00, [Yellow, Yellow]),
            },
            food: yellow,
            bonus: orange,
            wood: colour(0x969696, Yellow),
            grain: colour(0x4e4e4e, Black),
            stones: [black, white],
            ghosts: [colour(0x585858, DarkGray), colour(0xc6c6c6, Gray)],
            next_stones: [colour(0x303030, Black), colour(0xe4e4e4, White)],
            last: colour(0xd55e00, Red),
            winning: colour(0x0087ff, LightBlue),
            forbidden: colour(0xb04400, Red),
            cursor: colour(0x2f9bff, LightBlue),
            marks: [orange, sky],
            lit: colour(0x00287a, Blue),
            festive: [yellow, sky, orange, white, yellow, sky, orange, white],
            gold: yellow,
            plaque: black,
            on_plaque: white,
        }
    }

    /// The console's own 16 colours on its own page.
    fn classic(depth: Depth) -> Self {
        let depth = if depth == Depth::None { depth } else { Depth::Sixteen };
        let colour = |basic| depth.colour(0, basic);
        let inks = [Reset, Cyan, Green, Yellow, Red, Magenta, LightBlue, LightGreen, LightRed, LightMagenta, LightCyan];
        Self {
            tiles: inks.map(|ink| (colour(ink), colour(ink))).into(),
            wall: Reset,
            snake: Skin { head: colour(Green), shades: [colour(Green); SNAKE_SHADES] },
            rival: Skin { head: colour(Magenta), shades: [colour(Magenta); SNAKE_SHADES] },
            food: colour(Red),
            grain: Reset,
            stones: [colour(Red), colour(Cyan)],
            marks: [colour(Red), colour(Cyan)],
            ..Self::usual(depth)
        }
    }
}
