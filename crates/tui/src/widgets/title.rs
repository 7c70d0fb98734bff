//! The program's name, over the main menu.

use ratatui_core::layout::{Rect, Size};

use crate::{
    canvas::{Canvas, centred},
    look::Look,
    pixels::{GLYPH_HEIGHT, Pixels, lettering_width},
};

const NAME: &str = "GRIDCADE";

/// The width of a stroke in pixels. At 0 the name is plain text.
#[derive(Clone, Copy)]
pub struct Title(u16);

impl Title {
    pub fn fitting(room: Size, look: &Look) -> Self {
        let can_be_drawn = |title: &Self| !look.is_ascii || (title.is_large() && look.is_filled());
        let fits = |title: &Self| title.letters().width <= room.width && title.height() <= room.height;
        [4, 2, 1].map(Self).into_iter().filter(can_be_drawn).find(fits).unwrap_or(Self(0))
    }

    /// A large one has the tagline under it.
    pub fn is_large(self) -> bool {
        self.0 > 1
    }

    fn letters(self) -> Size {
        Size::new(self.0 * lettering_width(NAME), (self.0 * GLYPH_HEIGHT).div_ceil(2).max(1))
    }

    /// With the space under it.
    pub fn height(self) -> u16 {
        self.letters().height + if self.is_large() { 4 } else { 1 }
    }

    /// Draws in the middle of the top of `room`.
    pub fn draw(self, canvas: &mut Canvas, room: Rect) {
        let (look, size, Self(zoom)) = (canvas.look, self.letters(), self);
        if zoom == 0 {
            return canvas.centre(room, room.y, "gridcade", look.accent());
        }
        let mut pixels = Pixels::covering(size);
        for ((x, letter), colour) in (0..).step_by(4).zip(NAME.chars()).zip(look.palette.festive) {
            pixels.letter((zoom * x, zoom % 2), &letter.to_string(), zoom, colour);
        }
        pixels.stamp(canvas, Rect { y: room.y, ..centred(room, size) }.as_position());
        if self.is_large() {
            canvas.centre(room, room.y + size.height + 1, canvas.text.tagline(), look.dim());
        }
    }
}
