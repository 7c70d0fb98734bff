//! Turns a terminal's many reports of a key into one, for the local terminal and for guests alike.

use ratatui_core::layout::Position;
use terminput::{
    Event as Report, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
    ScrollDirection,
};

use crate::event::Event;
use app::config::Key;
use rules::Direction;

pub fn translate(report: Report) -> Option<Event> {
    match report {
        Report::Key(key) => translate_key(key),
        Report::Mouse(mouse) => translate_mouse(mouse),
        Report::FocusLost => Some(Event::FocusLost),
        Report::FocusGained | Report::Paste(_) | Report::Resize { .. } => None,
    }
}

fn translate_key(KeyEvent { code, modifiers, kind, .. }: KeyEvent) -> Option<Event> {
    // Control with Alt is how Windows reports AltGr, which types plain characters.
    let is_control = modifiers.contains(KeyModifiers::CTRL) && !modifiers.contains(KeyModifiers::ALT);
    let key = match code {
        KeyCode::Char(symbol) if symbol.is_control() => return None,
        KeyCode::Char(letter) if is_control => Key::Ctrl(letter).in_latin(),
        KeyCode::Char(symbol) if modifiers.contains(KeyModifiers::SHIFT) => Key::Char(symbol.to_ascii_uppercase()),
        // Where Shift is reported, a capital without it comes from Caps Lock.
        KeyCode::Char(symbol) if cfg!(windows) => Key::Char(symbol.to_ascii_lowercase()),
        KeyCode::Char(symbol) => Key::Char(symbol),
        KeyCode::Up => Key::Arrow(Direction::Up),
        KeyCode::Down => Key::Arrow(Direction::Down),
        KeyCode::Left => Key::Arrow(Direction::Left),
        KeyCode::Right => Key::Arrow(Direction::Right),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    };
    Some(match key {
        _ if kind == KeyEventKind::Release => Event::Release(key),
        Key::Ctrl('c') => Event::Quit,
        Key::Ctrl('z') => Event::Suspend,
        _ => Event::Key(key),
    })
}

fn translate_mouse(MouseEvent { kind, column, row, .. }: MouseEvent) -> Option<Event> {
    match kind {
        MouseEventKind::Down(MouseButton::Left) => Some(Event::MouseDown(Position::new(column, row))),
        MouseEventKind::Up(MouseButton::Left) => Some(Event::MouseUp(Position::new(column, row))),
        MouseEventKind::Scroll(ScrollDirection::Up) => Some(Event::Wheel(Direction::Up)),
        MouseEventKind::Scroll(ScrollDirection::Down) => Some(Event::Wheel(Direction::Down)),
        _ => None,
    }
}
