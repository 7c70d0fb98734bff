//! A line graph with its axes. It is drawn in Braille dots, two across and four down to a cell, where there are any.

use app::{Intent, page::Graph, text::resample};

use super::Line;
use crate::{canvas::width, event::Target, look::Look};

/// The bit of each dot in a Braille pattern, by column and row.
const DOTS: [[u8; 4]; 2] = [[0x01, 0x02, 0x04, 0x40], [0x08, 0x10, 0x20, 0x80]];
const BLANK_BRAILLE: u32 = 0x2800;

/// The title, the plot, the axis and its labels, in `rows` rows.
pub fn graph(graph: &Graph, look: &Look, columns: u16, rows: u16) -> Vec<Line> {
    let mut lines = Line::paragraph(&graph.title, columns, look.dim());
    lines.retain(|line| line.width() > 0);
    if let [title] = lines.as_mut_slice() {
        *title = Line::heading(&graph.title, "", look, columns);
    }
    let height = usize::from(rows).saturating_sub(lines.len() + 2).max(2);
    let ((low, high), last) = (graph.bounds(), height - 1);
    let middle = (last % 2 == 0 && last > 2).then(|| (last / 2, f64::midpoint(low, high)));
    let ticks = [(0, high), (last, low)].into_iter().chain(middle);
    let ticks: Vec<(usize, String)> = ticks.map(|(row, value)| (row, graph.label(value))).collect();
    let axis = ticks.iter().map(|(_, label)| width(label)).max().unwrap_or(0);
    let across = usize::from(columns.saturating_sub(axis + 1).max(1));

    let last_index = graph.values.len().saturating_sub(1).max(1);
    let column_of = |index: usize| (index.min(last_index) * (2 * across - 1) / last_index) / 2;
    let current = graph.current.map(column_of);
    let flagged = |column| graph.flagged.iter().copied().find(|&index| column_of(index) == column);
    let clickable = |line: Line| {
        (0..across).filter(|_| current.is_some()).fold(line, |line, column| {
            let index = flagged(column).unwrap_or((column * last_index + across / 2) / (across - 1).max(1));
            let jump = Intent::Jump(index.min(graph.values.len().saturating_sub(1)));
            line.with_target(axis + 1 + column as u16, 1, Target::Intent(jump))
        })
    };
    let (glyphs, rule) = (look.glyphs, look.rule());
    for (row, cells) in plot(graph, across, height).chunks(across).enumerate() {
        let tick = ticks.iter().find(|tick| tick.0 == row).map(|(_, label)| label.as_str());
        let line = Line::default().ending_at(axis, tick.unwrap_or_default(), look.dim());
        let line = line.at(axis, glyphs.junction([true, true, tick.is_some(), false]), rule);
        lines.push(clickable(cells.iter().enumerate().fold(line, |line, (column, &dots)| {
            let (symbol, style) = match dots {
                0 if current == Some(column) => (glyphs.junction([true, true, false, false]), rule),
                0 => return line,
                _ if flagged(column).is_some() => (curve(dots, look), look.bad()),
                _ => (curve(dots, look), look.bold().fg(look.palette.curve)),
            };
            line.at(axis + 1 + column as u16, symbol, style)
        })));
    }
    let corner = Line::default().at(axis, glyphs.junction([true, false, false, true]), rule);
    lines.push(clickable((0..across).fold(corner, |line, column| match flagged(column) {
        _ if current == Some(column) => line.then(glyphs.head(rules::Direction::Up), look.accent()),
        Some(_) => line.then("!", look.bad()),
        None => line.then(glyphs.rule(), rule),
    })));
    let [first, latest] = &graph.ends;
    lines.push(Line::default().at(axis + 1, first, look.dim()).ending_at(columns, latest, look.dim()));
    lines
}

fn curve(dots: u8, look: &Look) -> char {
    let braille = char::from_u32(BLANK_BRAILLE + u32::from(dots)).filter(|_| look.has_braille());
    braille.unwrap_or('*')
}

/// The dots of each cell, row by row.
fn plot(graph: &Graph, across: usize, down: usize) -> Vec<u8> {
    let ((low, high), (right, bottom)) = (graph.bounds(), (2 * across - 1, 4 * down - 1));
    let values = resample(&graph.values, right + 1);
    let (mut cells, mut before) = (vec![0; across * down], None);
    for x in (0..=right).filter(|_| !values.is_empty()) {
        let place = (x * (values.len() - 1)) as f64 / right as f64;
        let (from, to) = (values[place as usize], values[(place.ceil() as usize).min(values.len() - 1)]);
        let share = (from + (to - from) * place.fract() - low) / (high - low).max(f64::MIN_POSITIVE);
        let y = (!share.is_nan()).then(|| bottom - (share.clamp(0.0, 1.0) * bottom as f64).round() as usize);
        // A steep stretch is joined to the dot before it.
        if let (Some(y), before) = (y, std::mem::replace(&mut before, y)) {
            let joined = before.map_or(y, |before: usize| before + usize::from(before < y) - usize::from(before > y));
            (y.min(joined)..=y.max(joined)).for_each(|y| cells[y / 4 * across + x / 2] |= DOTS[x % 2][y % 4]);
        }
    }
    cells
}
