//! The tree around the open node: a column for each move of the line, holding the moves that were tried there.

use ratatui_core::layout::Rect;

use crate::{canvas::Canvas, event::Input};
use records::study::{Desk, NodeId, notes};
use rules::stones::StoneGame;

const WIDTH: u16 = 6;

fn name<G: StoneGame>(desk: &Desk<G>, node: NodeId, canvas: &Canvas) -> String {
    let name = match desk.tree().step(node).map(|step| step.point) {
        None if node == NodeId::ROOT => canvas.text.start_short().to_owned(),
        None if desk.tree().notes(node).sets_up_stones() => canvas.text.set_up_short().to_owned(),
        None => "..".to_owned(),
        Some(None) => canvas.text.pass_short().to_owned(),
        Some(Some(_)) => desk.move_of(node).map_or("?".to_owned(), |played| desk.position().notation(played)),
    };
    if node != NodeId::ROOT && desk.tree().notes(node).has(notes::COMMENT) { name + "*" } else { name }
}

/// The first row of `area` numbers the moves.
pub fn draw<G: StoneGame>(desk: &Desk<G>, canvas: &mut Canvas, area: Rect) {
    let (look, line, count) = (canvas.look, desk.line(), usize::from(area.width / WIDTH));
    let first = desk.depth().saturating_sub(count.saturating_sub(1) / 2).min(line.len().saturating_sub(count));
    for (x, depth) in (area.x..).step_by(WIDTH.into()).zip(first..line.len().min(first + count)) {
        if desk.tree().step(line[depth]).is_some() {
            canvas.put(x + 1, area.y, &desk.move_count(depth).to_string(), look.dim());
        }
        let nodes: Vec<NodeId> =
            depth.checked_sub(1).map_or(vec![NodeId::ROOT], |above| desk.variations(line[above]).collect());
        let room = usize::from(area.height.saturating_sub(1));
        let rows = if nodes.len() > room { room.saturating_sub(1) } else { room };
        let rank = nodes.iter().position(|&node| node == line[depth]).unwrap_or(0);
        let top = rank.saturating_sub(rows / 2).min(nodes.len().saturating_sub(rows));
        for (y, &node) in (area.y + 1..).zip(nodes.iter().skip(top).take(rows)) {
            let style = match node == line[depth] {
                true if depth == desk.depth() => look.selected(),
                true => look.bold(),
                false => look.dim(),
            };
            let cell = Rect::new(x, y, WIDTH, 1);
            canvas.put_until((x, y), cell.right(), &format!(" {} ", name(desk, node, canvas)), style);
            canvas.on_click(cell, Input::Item(node.number() as usize));
        }
        if nodes.len() > rows && room > 0 {
            let (y, next) = (area.bottom() - 1, nodes.get(top + rows).unwrap_or(&nodes[0]));
            canvas.put_until((x + 1, y), x + WIDTH, &format!("+{}", nodes.len() - rows), look.accent());
            canvas.on_click(Rect::new(x, y, WIDTH, 1), Input::Item(next.number() as usize));
        }
    }
}
