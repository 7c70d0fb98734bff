//! What the two stone games write on a point.

use app::{
    board::{Mark, Sign},
    page::Tone,
    text::cut_to,
};
use ratatui_core::style::Style;

use crate::{canvas::width, look::Look};

/// How a board writes on itself: plainly, and for a stone of either side that is yet to come.
pub struct Inks {
    pub plain: Style,
    pub numbers: [Style; 2],
    pub dots: [Style; 2],
}

/// The words of `sign` that fit in `room` columns, and their style.
pub fn wording(sign: &Sign, room: u16, inks: &Inks, look: &Look) -> (String, Style) {
    let (palette, glyphs) = (&look.palette, look.glyphs);
    let written = |tone| match tone {
        Tone::Good => look.badge(palette.advised),
        Tone::Bad => look.badge(palette.faulted),
        Tone::Accent => look.selected(),
        Tone::Plain | Tone::Dim | Tone::Strong => inks.plain,
    };
    let (words, style) = match sign {
        Sign::Line(1, _) => ("1".into(), written(Tone::Good)),
        Sign::Line(place, stone) => (place.to_string(), inks.numbers[*stone as usize]),
        Sign::Advised { words, is_best: false, .. } if words.is_empty() => {
            ("+".into(), if look.has_colour() { look.selected() } else { inks.plain })
        }
        Sign::Advised { is_best, tone, words } => {
            let style = match tone {
                _ if *is_best => written(Tone::Good),
                _ if !look.has_colour() => inks.plain,
                Tone::Bad => written(Tone::Bad),
                _ => written(Tone::Accent),
            };
            // Half a number would be a wrong one.
            (words.iter().find(|words| width(words) <= room).map_or("+", String::as_str).into(), style)
        }
        Sign::Played { is_fault: true } => (glyphs.cross.into(), written(Tone::Bad)),
        Sign::Played { is_fault: false } => ("+".into(), look.badge(palette.cursor)),
        Sign::Forbidden if look.is_filled() => {
            (glyphs.cross.into(), look.bold().fg(palette.stones[1]).bg(palette.forbidden))
        }
        Sign::Forbidden => (glyphs.cross.into(), look.bad()),
        Sign::Allowed => ("+".into(), inks.plain),
        Sign::Barred => (glyphs.cross.into(), inks.plain),
        Sign::Offered(letter) => (letter.to_string(), written(Tone::Good)),
        Sign::Marked => ("*".into(), look.badge(palette.winning)),
        Sign::Variation(stone) if look.is_filled() => (glyphs.dot.into(), inks.dots[*stone as usize]),
        Sign::Variation(_) => ("~".into(), inks.plain),
        Sign::Threat => ("!".into(), written(Tone::Bad)),
        Sign::Label(words, tone) => (words.clone(), written(*tone)),
        Sign::Mark(mark, tone) => (mark_glyph(*mark, look).into(), written(*tone)),
    };
    (Some(cut_to(&words, room.into())).filter(|words| !words.is_empty()).unwrap_or("#".into()), style)
}

fn mark_glyph(mark: Mark, look: &Look) -> char {
    let (fine, ascii) = match mark {
        Mark::Triangle => ('△', '^'),
        Mark::Square => ('□', '#'),
        Mark::Circle => ('◎', '@'),
        Mark::Cross => ('╳', 'x'),
    };
    if look.is_ascii { ascii } else { fine }
}
