//! The Settings screen. Each change applies at once, and is written to `config.toml`.

use std::time::Instant;

use ratatui_core::layout::{Rect, Size};

use super::{
    Route, Screen, page_with_pane,
    preview::{self, Preview},
};
use crate::{
    canvas::{Canvas, width},
    context::Context,
    event::Input,
    widgets::{Chosen, Item, KeyHint, List, key_line, paragraph, status, stepped},
};
use app::text::{Text, path_name};
use records::Setup;
use rules::{Direction, Kind, OptionMap};
use store::config::{Action, Config, Line, Setting, lines};

const WIDTH: u16 = 42;
/// The rows under the list for its count, and for what the selected line means.
const FOOT: u16 = 3;

fn item(index: usize, setting: &Setting, text: Text) -> Item {
    let item = Item::numbered(index, &text.setting_label(setting), text.setting_value(setting)).adjustable();
    Item { shortcut: format!("{:1}", item.shortcut), ..item }
}

/// Shows what the setting does to a new game, or to the look of one.
fn board(setting: &Setting, config: &Config) -> Preview {
    let &Setting::Default(kind, ..) = setting else { return Preview::sample(Kind::Twenty48) };
    let setup = Setup::new(kind, &OptionMap::new(), &config.defaults(kind), preview::SEED);
    setup.map(|setup| Preview::fresh(kind, setup)).unwrap_or_default()
}

pub struct Settings {
    list: List,
    lines: Vec<Line>,
    file: Option<String>,
    board: Preview,
}

impl Settings {
    pub fn new(context: &Context) -> Self {
        Self {
            list: List::default(),
            lines: lines(&context.config),
            file: context.config_file.path().filter(|_| context.may_use_files()).map(path_name),
            board: Preview::sample(Kind::Twenty48),
        }
    }
}

impl Screen for Settings {
    fn update(&mut self, input: Input, context: &mut Context, _: Instant) -> Route {
        let change = match self.list.update(input, self.lines.len()) {
            Some(Chosen::Row(index)) => Some((index, Direction::Right)),
            Some(Chosen::Adjusted(index, direction)) => Some((index, direction)),
            Some(Chosen::NoSuchDigit(digit)) => {
                context.tell(context.text.no_such_choice(&digit.to_string()));
                None
            }
            None if input.action() == Some(Action::Back) => return Route::Back,
            None => None,
        };
        if let Some((index, direction)) = change {
            let Line { current, values } = &self.lines[index];
            context.change(stepped(values, current, direction));
            self.lines = lines(&context.config);
            self.list.selected = index.min(self.lines.len() - 1);
        }
        self.board = board(&self.lines[self.list.selected].current, &context.config);
        Route::Stay
    }

    fn draw(&self, canvas: &mut Canvas, now: Instant) {
        let (text, wanted) = (canvas.text, Size::new(WIDTH, self.lines.len() as u16 + FOOT));
        let Some((room, pane)) = page_with_pane(canvas, text.settings(), wanted) else { return };
        let list = Rect { height: room.height - FOOT, ..room };
        self.list.draw(canvas, list, self.lines.len(), |index| item(index, &self.lines[index].current, text));
        let meaning = text.setting_help(&self.lines[self.list.selected].current);
        paragraph(canvas, Rect { y: list.bottom() + 1, height: FOOT - 1, ..room }, meaning, canvas.look.dim());
        pane.into_iter().for_each(|pane| self.board.draw(canvas, pane, &[], now));
        if let Some(file) = &self.file {
            let note = text.keys_are_in(file);
            let fits = width(&note) <= canvas.area().width;
            status(canvas, &if fits { note } else { text.keys_are_in("config.toml") }, canvas.look.dim());
        }
        let hints = vec![
            KeyHint::several(canvas, &[Action::Up, Action::Down], text.choose()),
            KeyHint::several(canvas, &[Action::Left, Action::Right], text.change()),
            KeyHint::new(canvas, Action::Back, text.back()),
        ];
        key_line(canvas, hints);
    }
}
