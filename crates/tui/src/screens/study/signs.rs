//! What a study writes on the board's points.

use ratatui_core::{layout::Rect, style::Modifier};

use super::board::Board;
use crate::{
    canvas::{Canvas, width},
    look::Look,
    views::{Shown, StoneBoard},
};
use app::text::{Text, percent, printable};
use coach::analysis::{Analysed, LINES};
use players::{Evaluation, Proof};
use records::study::notes::Mark;
use rules::{Point, stones::Stone};

#[derive(Clone, Copy)]
enum Tone {
    Written,
    /// Of a stone that is yet to come.
    Side(Stone),
    /// Of such a stone's place in a line.
    Numeral(Stone),
    Best,
    RunnerUp,
    Threat,
}

/// The words are tried in turn, until some fit the point.
type Sign = (Point, Vec<String>, Tone);

fn glyph(mark: Mark, look: &Look) -> &'static str {
    let (fine, ascii) = match mark {
        Mark::Triangle => ("△", "^"),
        Mark::Square => ("□", "#"),
        Mark::Circle => ("◎", "@"),
        Mark::Cross => ("╳", "x"),
    };
    if look.is_ascii { ascii } else { fine }
}

fn worth(evaluation: Evaluation, text: Text) -> Vec<String> {
    let (initial, plies) = match evaluation.proof() {
        Some(Proof::Win { plies }) => (text.win_initial(), Some(plies)),
        Some(Proof::Loss { plies }) => (text.loss_initial(), Some(plies)),
        Some(Proof::Draw) => ("=", None),
        None => {
            let chance = percent(evaluation.chance().unwrap_or(0.5).clamp(0.01, 0.99));
            return vec![chance.clone(), chance.replace('%', "")];
        }
    };
    plies.map(|plies| format!("{initial}{}", plies.div_ceil(2))).into_iter().chain([initial.to_owned()]).collect()
}

/// A later sign covers an earlier one.
fn signs<G: StoneBoard + Analysed + Shown>(board: &Board<G>, look: &Look, text: Text) -> Vec<Sign> {
    let (desk, findings) = (&board.desk, &board.analyst.findings);
    let sign = |point, words: &str, tone| (point, vec![words.to_owned()], tone);
    if let Some(line) = board.shown_line() {
        let tone = |index: usize| {
            if index == 0 { Tone::Best } else { Tone::Numeral([desk.side(), desk.side().other()][index % 2]) }
        };
        return line
            .into_iter()
            .enumerate()
            .map(|(index, point)| sign(point, &(index + 1).to_string(), tone(index)))
            .collect();
    }
    let next = desk.variations(desk.node()).filter_map(|node| desk.tree().step(node));
    let dot = if look.is_ascii { "*" } else { "•" };
    let mut signs: Vec<Sign> = next.filter_map(|step| Some(sign(step.point?, dot, Tone::Side(step.stone)))).collect();
    signs.extend(findings.threat.first().map(|&point| sign(point, "!", Tone::Threat)));
    for (rank, ranked) in findings.advice.moves.iter().take(LINES).enumerate() {
        let tone = if rank == 0 { Tone::Best } else { Tone::RunnerUp };
        signs.extend(G::point_of(ranked.played).map(|point| (point, worth(ranked.evaluation, text), tone)));
    }
    // What the person wrote shows through the analysis, which keeps only its colour there.
    let marks = desk.notes().marks().map(|(point, mark)| (point, glyph(mark, look).to_owned()));
    for (point, words) in marks.chain(desk.notes().labels().map(|(point, label)| (point, printable(&label)))) {
        let under = signs.iter().rev().find(|sign| sign.0 == point).map(|sign| sign.2);
        let tone = under.filter(|tone| !matches!(tone, Tone::Side(_))).unwrap_or(Tone::Written);
        signs.retain(|sign| sign.0 != point);
        signs.push((point, vec![words], tone));
    }
    signs
}

pub fn draw<G: StoneBoard + Analysed + Shown>(board: &Board<G>, canvas: &mut Canvas, area: Rect) {
    let (look, game, palette) = (canvas.look, board.desk.position(), &canvas.look.palette);
    let mut signs = signs(board, look, canvas.text);
    signs.retain(|(point, ..)| point.is_on(game.size()));
    signs.reverse();
    signs.sort_by_key(|sign| sign.0);
    signs.dedup_by_key(|sign| sign.0);
    for (point, words, tone) in signs {
        let Some(spot) = game.spot(look, area, point) else { continue };
        let Some(words) = words.iter().find(|words| width(words) <= spot.area.width).or(words.last()) else { continue };
        let style = match (tone, game.goban().grid().get(point)) {
            (Tone::Written, Some(stone)) if look.is_filled() => {
                look.bold().fg(palette.stones[stone.other() as usize]).bg(palette.stones[stone as usize])
            }
            (Tone::Written, Some(_)) => look.bold().add_modifier(Modifier::REVERSED),
            (_, Some(_)) => continue,
            (Tone::Written, None) => look.bold().fg(spot.ink),
            (Tone::Side(stone), None) => look.bold().fg(spot.sides[stone as usize]),
            (Tone::Numeral(stone), None) => spot.numerals[stone as usize],
            (Tone::Best, None) => look.badge(palette.advised),
            (Tone::RunnerUp, None) if look.has_colour() => look.selected(),
            (Tone::RunnerUp, None) => look.bold(),
            (Tone::Threat, None) => look.badge(palette.faulted),
        };
        let indent = spot.area.width.saturating_sub(width(words)).div_ceil(2);
        canvas.put_until((spot.area.x + indent, spot.area.y), spot.area.right(), words, style);
    }
}
