//! The rules and the keys.

use std::{cell::Cell, time::Instant};

use ratatui_core::layout::Size;

use super::{Route, Screen, page};
use crate::{
    canvas::{Canvas, width, wrapped},
    context::Context,
    event::Input,
    widgets::{KeyHint, key_line, key_name},
};
use app::text::{Text, padded};
use rules::{Direction, Game, Kind};
use store::config::{Action, Key};

const WIDTH: u16 = 78;
const KEYS_WIDTH: usize = 13;
const COLUMN_WIDTH: u16 = 38;

#[derive(Clone, Copy)]
enum Topic {
    General,
    Game(Kind),
    Table(Kind),
    Replay,
    Retry,
    Puzzle,
    Study(Kind),
}

impl Topic {
    /// Some screens put a key to a use of their own.
    fn meaning(self, action: Action, text: Text) -> &'static str {
        match (self, action) {
            (Self::Retry, Action::Hint) => text.show_answer(),
            (Self::Retry | Self::Puzzle, Action::New) => text.next(),
            (Self::Study(Kind::Twenty48), Action::New) => text.clear(),
            (Self::Study(Kind::Twenty48), Action::Type) => text.paste(),
            (Self::Study(Kind::Twenty48), Action::Confirm) => text.play_advice(),
            (Self::Study(_), Action::Hint) => text.analysis_switch(),
            (Self::Replay, Action::Autoplay) => text.run(),
            (Self::Replay, Action::Faster) => text.faster(),
            (Self::Replay, Action::Slower) => text.slower(),
            (Self::Replay, Action::Type) => text.go_to_move(),
            (Self::Table(_), Action::Undo) => text.take_back(),
            _ => text.action(action),
        }
    }
}

pub struct Help {
    topic: Topic,
    actions: Vec<Action>,
    scroll: usize,
    /// How far the last frame could have scrolled.
    overflow: Cell<usize>,
}

impl Help {
    fn new(topic: Topic, actions: &[Action]) -> Self {
        let steering = [Action::Up, Action::Down, Action::Left, Action::Right];
        Self { topic, actions: [&steering, actions, &[Action::Back]].concat(), scroll: 0, overflow: Cell::new(0) }
    }

    pub fn general() -> Self {
        use Action::*;
        Self::new(Topic::General, &[Confirm, Undo, Redo, New, Hint, Autoplay, Help])
    }

    pub fn game<G: Game>() -> Self {
        use Action::*;
        let own: &[Action] = match G::KIND {
            Kind::Twenty48 => &[Undo, Redo],
            Kind::Snake => &[Pause, Grow],
            Kind::Duel => &[Pause],
            Kind::TicTacToe | Kind::Gomoku => &[Confirm, Type, Undo, Redo, Resign],
        };
        Self::new(Topic::Game(G::KIND), &[own, &[Hint, Autoplay, Faster, Slower, New, Review]].concat())
    }

    pub fn lesson<G: Game>() -> Self {
        use Action::*;
        Self::new(Topic::Game(G::KIND), &[Confirm, Hint, Undo])
    }

    pub fn table<G: Game>() -> Self {
        use Action::*;
        let own: &[Action] = if G::HAS_CHANCE { &[] } else { &[Confirm, Type, Undo] };
        Self::new(Topic::Table(G::KIND), &[own, &[OfferDraw, Resign, Accept, Chat, Rename, Review]].concat())
    }

    pub fn replay() -> Self {
        use Action::*;
        Self::new(Topic::Replay, &[Autoplay, Faster, Slower, Type, Review, Study, Continue, Export])
    }

    pub fn retry() -> Self {
        use Action::*;
        Self::new(Topic::Retry, &[Confirm, Type, Hint, New])
    }

    pub fn puzzle() -> Self {
        use Action::*;
        Self::new(Topic::Puzzle, &[Confirm, Type, Undo, Hint, New])
    }

    pub fn study(kind: Kind) -> Self {
        use Action::*;
        Self::new(
            Topic::Study(kind),
            &[Confirm, Type, if kind == Kind::Twenty48 { New } else { Hint }, Undo, Redo, Continue, Export],
        )
    }

    /// Each line, as the pieces of it that are keys and that are not.
    fn lines(&self, canvas: &Canvas, columns: u16) -> Vec<Vec<(String, bool)>> {
        let text = canvas.text;
        let prose = match self.topic {
            Topic::General => text.general_help(),
            Topic::Game(Kind::Snake) => &[text.rules(Kind::Snake), text.campaign_rules()].join("\n"),
            Topic::Game(kind) => text.rules(kind),
            Topic::Table(kind) => &[text.rules(kind), text.table_help()].join("\n"),
            Topic::Replay => text.replay_help(),
            Topic::Retry => text.retry_help(),
            Topic::Puzzle => text.puzzle_help(),
            Topic::Study(Kind::Twenty48) => text.tiles_help(),
            Topic::Study(_) => text.study_help(),
        };
        let paragraphs =
            prose.lines().flat_map(|paragraph| [wrapped(paragraph, columns), vec![String::new()]].concat());
        let mut lines: Vec<_> = paragraphs.map(|line| vec![(line, false)]).collect();
        let bound =
            |action| canvas.bindings.keys(action).map(|key| key_name(canvas, key)).collect::<Vec<_>>().join(" ");
        let mut entries: Vec<_> =
            self.actions.iter().map(|&action| (bound(action), self.topic.meaning(action, text))).collect();
        if let Topic::Study(kind) = self.topic {
            entries.extend(text.study_keys(kind).into_iter().map(|(keys, meaning)| (keys.to_owned(), meaning)));
        }
        let entry = |(keys, meaning): &(String, &str)| {
            let keys = padded(&format!("{keys} "), KEYS_WIDTH);
            let meaning = padded(meaning, COLUMN_WIDTH.saturating_sub(width(&keys)).into());
            [(keys, true), (meaning, false)]
        };
        let height = entries.len().div_ceil((columns / COLUMN_WIDTH).max(1).into());
        lines.extend((0..height).map(|row| entries.iter().skip(row).step_by(height).flat_map(entry).collect()));
        lines
    }
}

impl Screen for Help {
    fn update(&mut self, input: Input, _: &mut Context, _: Instant) -> Route {
        let direction = if let Input::Wheel(direction) = input { Some(direction) } else { input.direction() };
        let scroll = match (direction, input.key()) {
            _ if input.confirms() || matches!(input.action(), Some(Action::Back | Action::Help)) => return Route::Back,
            (Some(Direction::Up), _) => self.scroll.saturating_sub(1),
            (Some(Direction::Down), _) => self.scroll + 1,
            (_, Some(Key::PageUp | Key::Home)) => 0,
            (_, Some(Key::PageDown | Key::End)) => usize::MAX,
            _ => self.scroll,
        };
        self.scroll = scroll.min(self.overflow.get());
        Route::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: Instant) {
        let (text, look, columns) = (canvas.text, canvas.look, WIDTH.min(canvas.body().width));
        let lines = self.lines(canvas, columns.saturating_sub(2));
        let title = match self.topic {
            Topic::General => text.help().to_owned(),
            Topic::Game(kind) | Topic::Table(kind) => text.labelled(text.help(), text.game(kind)),
            Topic::Replay => text.labelled(text.help(), text.replay()),
            Topic::Study(_) => text.labelled(text.help(), text.study()),
            Topic::Retry => text.labelled(text.help(), text.try_again()),
            Topic::Puzzle => text.labelled(text.help(), text.puzzles()),
        };
        let Some(room) = page(canvas, &title, Size::new(columns, lines.len() as u16)) else { return };
        self.overflow.set(lines.len().saturating_sub(room.height.into()));
        for (y, line) in (room.y..room.bottom()).zip(lines.iter().skip(self.scroll.min(self.overflow.get()))) {
            line.iter().fold(room.x + 1, |x, (piece, is_key)| {
                canvas.put_until((x, y), room.right(), piece, if *is_key { look.accent() } else { look.plain() })
            });
        }
        let scroll = KeyHint::several(canvas, &[Action::Up, Action::Down], text.scroll());
        let back = KeyHint::new(canvas, Action::Back, text.back());
        key_line(canvas, (self.overflow.get() > 0).then_some(scroll).into_iter().chain([back]).collect());
    }
}
