//! How things look: the theme, as far as the terminal can show it.

mod glyphs;
mod palette;

pub use glyphs::Glyphs;
use palette::Shade;
pub use palette::{Palette, Skin};
use ratatui_core::style::{Color, Modifier, Style};

use app::{
    config::{Config, ThemeName},
    environment::{Depth, Environment},
    page::Tone,
};

#[derive(Clone)]
pub struct Look {
    pub palette: Palette,
    pub glyphs: &'static Glyphs,
    pub theme: ThemeName,
    pub depth: Depth,
    pub is_ascii: bool,
    /// Whether even names and comments can show nothing else.
    pub is_ascii_only: bool,
    /// Whether the colours depend on that of the terminal's page.
    pub follows_page: bool,
}

impl Look {
    /// `page_colour` is known once the terminal has told it.
    pub fn new(config: &Config, environment: Environment, page_colour: Option<[u8; 3]>) -> Self {
        let Environment { depth, is_ascii_only, is_page_dark, .. } = environment;
        let shade = page_colour.map_or(if is_page_dark { Shade::Dark } else { Shade::Unknown }, Shade::of);
        let is_ascii = is_ascii_only || config.ascii || config.theme == ThemeName::Classic;
        let glyphs = match (config.theme, is_ascii) {
            (ThemeName::Classic, _) => &glyphs::CLASSIC,
            (_, true) => &glyphs::ASCII,
            (_, false) => &glyphs::UNICODE,
        };
        Self {
            palette: Palette::new(config.theme, depth, shade),
            follows_page: config.theme == ThemeName::Default && matches!(depth, Depth::Indexed | Depth::True),
            glyphs,
            theme: config.theme,
            depth,
            is_ascii,
            is_ascii_only,
        }
    }

    pub fn has_colour(&self) -> bool {
        self.depth != Depth::None
    }

    /// Whether boards are areas of colour, rather than lines on the page.
    pub fn is_filled(&self) -> bool {
        self.has_colour() && self.theme != ThemeName::Classic
    }

    /// Whether half blocks can draw in colour.
    pub fn has_pixels(&self) -> bool {
        self.is_filled() && !self.is_ascii
    }

    /// Whether eighths of blocks can too. Terminals with 16 colours, such as the Linux console, lack them.
    pub fn has_fine_blocks(&self) -> bool {
        self.has_pixels() && self.depth != Depth::Sixteen
    }

    pub fn has_braille(&self) -> bool {
        !self.is_ascii && self.depth != Depth::Sixteen
    }

    pub fn plain(&self) -> Style {
        Style::new()
    }

    pub fn bold(&self) -> Style {
        Style::new().add_modifier(Modifier::BOLD)
    }

    pub fn dim(&self) -> Style {
        Style::new().fg(self.palette.dim)
    }

    /// For lines, which need less contrast than words.
    pub fn rule(&self) -> Style {
        Style::new().fg(self.palette.rule)
    }

    pub fn accent(&self) -> Style {
        self.bold().fg(self.palette.accent)
    }

    pub fn good(&self) -> Style {
        self.bold().fg(self.palette.good)
    }

    pub fn bad(&self) -> Style {
        self.bold().fg(self.palette.bad)
    }

    pub fn tone(&self, tone: Tone) -> Style {
        match tone {
            Tone::Plain => self.plain(),
            Tone::Dim => self.dim(),
            Tone::Strong => self.bold(),
            Tone::Accent => self.accent(),
            Tone::Good => self.good(),
            Tone::Bad => self.bad(),
        }
    }

    /// Text on a patch of `colour`, or reversed where there are no colours.
    pub fn badge(&self, colour: Color) -> Style {
        if self.has_colour() {
            Style::new().fg(self.palette.on_badge).bg(colour)
        } else {
            Style::new().add_modifier(Modifier::REVERSED)
        }
    }

    pub fn selected(&self) -> Style {
        self.badge(self.palette.selection)
    }
}
