//! The last line, which shows the keys that matter now. Each is also a button.

use ratatui_core::layout::Rect;

use crate::{
    canvas::{Canvas, width},
    event::{Input, Press},
};
use app::text::printable;
use rules::{Direction, Named};
use store::config::{Action, Key};

const GAP: u16 = 2;

pub struct KeyHint {
    keys: String,
    label: String,
    press: Option<Press>,
}

pub fn key_name(canvas: &Canvas, key: Key) -> String {
    match key {
        Key::Arrow(direction) if !canvas.look.is_ascii => canvas.look.glyphs.arrow(direction).to_string(),
        Key::Arrow(direction) => canvas.text.arrow_key(direction).to_owned(),
        _ => printable(&key.to_string()),
    }
}

impl KeyHint {
    pub fn new(canvas: &Canvas, action: Action, label: &str) -> Self {
        Self { press: Some(action.into()), ..Self::several(canvas, &[action], label) }
    }

    /// The first key of each action, as one hint.
    pub fn several(canvas: &Canvas, actions: &[Action], label: &str) -> Self {
        let keys: Vec<Key> = actions.iter().filter_map(|&action| canvas.bindings.keys(action).next()).collect();
        let names: Vec<String> = keys.iter().map(|&key| key_name(canvas, key)).collect();
        let are_arrows = keys.iter().all(|key| matches!(key, Key::Arrow(_)));
        let keys = match are_arrows {
            true if canvas.look.is_ascii && keys.len() == Direction::ALL.len() => canvas.text.arrows().to_owned(),
            true if !canvas.look.is_ascii => names.concat(),
            _ => names.join("/"),
        };
        Self { keys, label: label.to_owned(), press: None }
    }

    pub fn steering(canvas: &Canvas, label: &str) -> Self {
        Self::several(canvas, &[Action::Left, Action::Up, Action::Down, Action::Right], label)
    }

    /// A key that cannot be rebound.
    pub fn fixed(key: Key, label: &str) -> Self {
        Self { keys: key.to_string(), label: label.to_owned(), press: Some(Press { key: Some(key), action: None }) }
    }

    /// An example of what to type.
    pub fn example(keys: &str, label: &str) -> Self {
        Self { keys: keys.to_owned(), label: label.to_owned(), press: None }
    }

    pub fn is_button(&self) -> bool {
        self.press.is_some()
    }

    fn width(&self) -> u16 {
        width(&self.keys) + 1 + width(&self.label)
    }
}

/// Where room is short, hints go from the end, except the last two: the ways to help and out.
pub fn key_line(canvas: &mut Canvas, hints: Vec<KeyHint>) {
    key_row(canvas, hints, canvas.area().height.saturating_sub(1));
}

pub fn key_row(canvas: &mut Canvas, mut hints: Vec<KeyHint>, y: u16) {
    let area = canvas.area();
    let total = |hints: &[KeyHint]| hints.iter().map(|hint| hint.width() + GAP).sum::<u16>().saturating_sub(GAP);
    hints.retain(|hint| !hint.keys.is_empty());
    while total(&hints) > area.width && hints.len() > 1 {
        hints.remove(hints.len().saturating_sub(3));
    }
    let mut x = area.width.saturating_sub(total(&hints)) / 2;
    canvas.paint(Rect { y, height: 1, ..area }, canvas.look.palette.page);
    for hint in hints {
        let after_keys = canvas.put(x, y, &hint.keys, canvas.look.accent());
        canvas.put(after_keys + 1, y, &hint.label, canvas.look.dim());
        if let Some(press) = hint.press {
            canvas.on_click(Rect::new(x, y, hint.width(), 1), Input::Press(press));
        }
        x += hint.width() + GAP;
    }
}
