//! A study's tree around the open step: a column for each move of the line, holding the moves that were tried there.

use app::{Intent, page::Column};

use super::Line;
use crate::{event::Target, look::Look};

const WIDTH: u16 = 6;

/// The first of the `rows` numbers the moves.
pub fn variations(steps: &[Column], open: usize, look: &Look, columns: u16, rows: u16) -> Vec<Line> {
    let (count, room) = (usize::from(columns / WIDTH), usize::from(rows.saturating_sub(1)));
    let first = open.saturating_sub(count.saturating_sub(1) / 2).min(steps.len().saturating_sub(count));
    let mut lines = vec![Line::default(); room + 1];
    for (x, (step, column)) in (0..).step_by(WIDTH.into()).zip(steps.iter().enumerate().skip(first).take(count)) {
        let Column { number, branches, taken } = column;
        let shown = if branches.len() > room { room.saturating_sub(1).max(1) } else { room };
        let top = taken.saturating_sub(shown / 2).min(branches.len().saturating_sub(shown));
        let cell = |words: String, style, node| {
            Line::of(words, style).with_target(0, WIDTH, Target::Intent(Intent::Jump(node)))
        };
        let named = branches.iter().enumerate().skip(top).take(shown).map(|(index, branch)| {
            let style = match index == *taken {
                true if step == open => look.selected(),
                true => look.bold(),
                false => look.dim(),
            };
            cell(app::text::cut_to(&format!(" {} ", branch.name), WIDTH.into()), style, branch.node)
        });
        let others = (branches.len() > shown).then(|| {
            let next = &branches[(top + shown) % branches.len()];
            cell(format!(" +{}", branches.len() - shown), look.accent(), next.node)
        });
        let cells = [Line::of(format!(" {number}"), look.dim())].into_iter().chain(named).chain(others);
        lines.iter_mut().zip(cells).for_each(|(line, cell)| *line = std::mem::take(line).with(x, cell));
    }
    lines
}
