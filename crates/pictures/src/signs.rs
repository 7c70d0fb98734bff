//! What is shown on a point beside the stones: advice, faults, and what a person has marked.

use maud::{Markup, html};
use rules::{Named, stones::Stone};

use crate::{
    canvas::{ADVICE, BAD, GOOD, INK, WHITE, lettering},
    figure::{Mark, Sign, Tone},
};

const BARE_WOOD: &str = "#e9c27e";

fn colour(tone: Tone, plain: &'static str) -> &'static str {
    match tone {
        Tone::Good => GOOD,
        Tone::Bad => BAD,
        Tone::Accent => ADVICE,
        Tone::Plain | Tone::Dim | Tone::Strong => plain,
    }
}

fn outline(path: &str, colour: &str) -> Markup {
    html! { path d=(path) fill="none" stroke=(colour) stroke-width="9" stroke-linecap="round" stroke-linejoin="round" {} }
}

fn ring(colour: &str) -> Markup {
    html! { circle r="38" fill=(colour) fill-opacity=".22" stroke=(colour) stroke-width="8" {} }
}

/// Around the origin. `under` is the stone that stands there.
pub fn draw(sign: &Sign, under: Option<Stone>, is_on_wood: bool) -> Markup {
    const CROSS: &str = "M-19-19L19 19M19-19L-19 19";
    let ink = if under == Some(Stone::X) && is_on_wood { WHITE } else { INK };
    // On paper a disc would be taken for a nought.
    let disc = |words: &str, fill: &str, rim: &str, ink: &str| {
        html! {
            @if is_on_wood {
                circle r="43" fill=(fill) stroke=(rim) stroke-width="5" {}
                (lettering(words, 50, 72, ink))
            } @else {
                rect x="-50" y="-30" width="100" height="60" rx="18" fill=(fill) stroke=(ink) stroke-width="2" {}
                (lettering(words, 36, 84, ink))
            }
        }
    };
    // Lines of the board would run through a letter.
    let clearing = html! { @if under.is_none() || !is_on_wood { circle.clearing r="40" fill=(BARE_WOOD) {} } };
    html! {
        @match sign {
            Sign::Line(1, _) => (disc("1", GOOD, WHITE, WHITE)),
            Sign::Line(place, stone) => {
                @let (fill, ink) = if *stone == Stone::X { ("#4a4238", WHITE) } else { ("#fbf1dc", INK) };
                circle r="37" fill=(fill) fill-opacity=".92" {}
                (lettering(&place.to_string(), 46, 60, ink))
            }
            Sign::Advised { is_best, tone, words } => @match (words.iter().find(|words| !is_on_wood || !words.ends_with('%')), is_best) {
                (Some(words), true) => (disc(words, colour(*tone, ADVICE), WHITE, WHITE)),
                (Some(words), false) => (disc(words, "#fffaf0", colour(*tone, ADVICE), colour(*tone, ADVICE))),
                (None, true) => (ring(GOOD)),
                (None, false) => circle r="17" fill=(GOOD) fill-opacity=".75" {},
            },
            Sign::Played { is_fault: true } => (disc("?", BAD, WHITE, WHITE)),
            Sign::Played { is_fault: false } => (ring(ADVICE)),
            Sign::Forbidden => (outline(CROSS, BAD)),
            Sign::Allowed => circle r="19" fill=(GOOD) fill-opacity=".7" {},
            Sign::Barred => rect x="-50" y="-50" width="100" height="100" fill=(BAD) fill-opacity=".22" {},
            Sign::Offered(letter) => (disc(&letter.to_string(), "#4a4238", WHITE, WHITE)),
            Sign::Marked => (ring(BAD)),
            Sign::Variation(stone) => use href={ "#stone-" (stone.name()) } transform="scale(.5)" opacity=".8" {},
            Sign::Threat => { path d="M0-40L40 0 0 40-40 0Z" fill=(BAD) {} (lettering("!", 46, 40, WHITE)) }
            Sign::Label(words, tone) => { (clearing) (lettering(words, 58, 80, colour(*tone, ink))) }
            Sign::Mark(mark, tone) => {
                @if !is_on_wood { (clearing) }
                @let path = match mark {
                    Mark::Triangle => "M0-27L25 17H-25Z",
                    Mark::Square => "M-21-21h42v42h-42Z",
                    Mark::Circle => "M-24 0a24 24 0 1 0 48 0a24 24 0 1 0-48 0",
                    Mark::Cross => CROSS,
                };
                (outline(path, colour(*tone, ink)))
            }
        }
    }
}
