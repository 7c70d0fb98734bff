//! Keys with their meanings: on the bars, where each is also a button, and in the help's table.

use app::{Verb, config::Key, page::Control, text::printable};
use ratatui_core::layout::Rect;
use rules::{Direction, Named};

use super::Line;
use crate::{
    canvas::{Canvas, width},
    event::Target,
};

const GAP: u16 = 2;
const MOST_COLUMNS: u16 = 3;

#[derive(Clone)]
pub struct KeyHint {
    pub keys: String,
    pub label: String,
    pub target: Target,
}

fn key_name(canvas: &Canvas, key: Key) -> String {
    match key {
        Key::Arrow(direction) if !canvas.look.is_ascii => canvas.look.glyphs.arrow(direction).to_string(),
        Key::Arrow(direction) => Verb::from(direction).label(canvas.text).to_owned(),
        _ => printable(&key.to_string()),
    }
}

impl KeyHint {
    pub const STEERING: [Verb; 4] = [Verb::Left, Verb::Up, Verb::Down, Verb::Right];

    pub fn new(keys: impl ToString, label: &str, target: Target) -> Self {
        Self { keys: keys.to_string(), label: label.to_owned(), target }
    }

    pub fn verb(canvas: &Canvas, verb: Verb, label: &str) -> Self {
        Self { target: Target::Verb(verb), ..Self::several(canvas, &[verb], label) }
    }

    /// A key that cannot be rebound.
    pub fn fixed(key: Key, label: &str) -> Self {
        Self::new(key, label, Target::Key(key))
    }

    /// The first key of each verb, as one hint.
    pub fn several(canvas: &Canvas, verbs: &[Verb], label: &str) -> Self {
        let keys: Vec<Key> = verbs.iter().filter_map(|&verb| canvas.bindings.keys(verb).next()).collect();
        let names: Vec<String> = keys.iter().map(|&key| key_name(canvas, key)).collect();
        let keys = match keys.iter().all(|key| matches!(key, Key::Arrow(_))) {
            true if canvas.look.is_ascii && keys.len() == Direction::ALL.len() => canvas.text.arrows().to_owned(),
            true if !canvas.look.is_ascii => names.concat(),
            _ => names.join("/"),
        };
        Self::new(keys, label, Target::Nothing)
    }

    /// The letters that steer, such as `wasd`.
    pub fn letters(canvas: &Canvas, label: &str) -> Self {
        let letter = |verb| canvas.bindings.keys(verb).find(|key| matches!(key, Key::Char(_)));
        let letters = [Verb::Up, Verb::Left, Verb::Down, Verb::Right].into_iter().filter_map(letter);
        Self::new(letters.map(|key| key_name(canvas, key)).collect::<String>(), label, Target::Nothing)
    }

    pub fn width(&self) -> u16 {
        width(&self.keys) + 1 + width(&self.label)
    }
}

/// Where room is short, hints go from the end, except the last `kept`.
pub fn key_bar(canvas: &mut Canvas, mut hints: Vec<KeyHint>, kept: usize, y: u16) {
    let (row, look) = (Rect { y, height: 1, ..canvas.area() }, canvas.look);
    let total = |hints: &[KeyHint]| hints.iter().map(|hint| hint.width() + GAP).sum::<u16>().saturating_sub(GAP);
    hints.retain(|hint| !hint.keys.is_empty());
    while total(&hints) > row.width && hints.len() > 1 {
        hints.remove(hints.len().saturating_sub(kept + 1));
    }
    let mut x = row.width.saturating_sub(total(&hints)) / 2;
    canvas.paint(row, look.palette.page);
    for hint in hints {
        let (after_keys, columns) = (canvas.put(x, y, &hint.keys, look.accent()), hint.width());
        canvas.put(after_keys + 1, y, &hint.label, look.dim());
        canvas.on_click(Rect::new(x, y, columns, 1), hint.target);
        x += columns + GAP;
    }
}

/// Every key of each control, in as many columns as fit.
pub fn key_table(controls: &[Control], steering: Option<&str>, canvas: &Canvas, columns: u16) -> Vec<Line> {
    let steering = steering.map(|label| {
        let [arrows, letters] = [KeyHint::several(canvas, &KeyHint::STEERING, ""), KeyHint::letters(canvas, "")];
        (format!("{} {}", arrows.keys, letters.keys), label)
    });
    let bound = |verb| canvas.bindings.keys(verb).map(|key| key_name(canvas, key)).collect::<Vec<_>>().join(" ");
    let controls = controls.iter().map(|control| (bound(control.verb), control.label));
    let entries: Vec<_> = steering.into_iter().chain(controls).filter(|(keys, _)| !keys.is_empty()).collect();
    let keys_width = entries.iter().map(|(keys, _)| width(keys)).max().unwrap_or(0);
    let pitch = keys_width + entries.iter().map(|(_, label)| width(label)).max().unwrap_or(0) + 2 * GAP;
    let height = entries.len().div_ceil(((columns + GAP) / pitch).clamp(1, MOST_COLUMNS).into());
    let pitch = pitch.max(columns / entries.len().div_ceil(height.max(1)).max(1) as u16);
    let line = |row| {
        let entries = (0..).zip(entries.iter().skip(row).step_by(height));
        entries.fold(Line::default(), |line, (column, (keys, label))| {
            let right = column * pitch + keys_width;
            line.ending_at(right, keys, canvas.look.accent()).at(right + GAP, *label, canvas.look.plain())
        })
    };
    (0..height).map(line).collect()
}
