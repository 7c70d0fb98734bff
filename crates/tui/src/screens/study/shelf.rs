//! The ways to start a study, and the saved ones.

use std::time::Instant;

use jiff::tz::TimeZone;
use ratatui_core::layout::{Rect, Size};

use super::{board::keys, route};
use crate::{
    canvas::Canvas,
    context::Context,
    event::Input,
    screens::{Route, Screen, page, question::Question},
    widgets::{Chosen, Item, KeyHint, List, key_line, status, stepped},
};
use app::text::printable;
use records::{
    Setup, fields,
    study::{GAMES, Study},
};
use rules::{Direction, Field, OptionMap, OptionName};
use store::{
    StudyEntry,
    config::{Action, Key},
};

pub struct Shelf {
    list: List,
    /// For a new study of each game: what the settings and the person have chosen.
    chosen: [OptionMap; GAMES.len()],
    saved: Vec<StudyEntry>,
}

impl Shelf {
    pub fn new(context: &Context) -> Self {
        Self { list: List::default(), chosen: GAMES.map(|kind| context.config.defaults(kind)), saved: Vec::new() }
    }

    fn fields(&self, game: usize) -> Vec<Field> {
        fields(GAMES[game], &OptionMap::new(), &self.chosen[game]).unwrap_or_default()
    }

    fn size(&self, game: usize) -> Option<Field> {
        self.fields(game).into_iter().find(|field| field.name == OptionName::Size)
    }

    fn resize(&mut self, game: usize, direction: Direction) {
        if let Some(Field { name, value, domain }) = self.size(game) {
            self.chosen[game].insert(name, stepped(&domain.values(), &value, direction));
        }
    }

    fn saved_at(&self, index: usize) -> Option<&StudyEntry> {
        self.saved.get(index.checked_sub(GAMES.len())?)
    }

    fn open(&self, index: usize, context: &mut Context) -> Route {
        let opened = match self.saved_at(index) {
            Some(entry) => context.store.load_study(entry.id),
            None => {
                let study = Study::empty(GAMES[index], &Setup::from_fields(&self.fields(index), 0));
                Some(context.store.start_study(study, 0, None))
            }
        };
        let Some(opened) = opened else {
            context.tell(context.text.damaged_study());
            return Route::Stay;
        };
        route(opened, context)
    }
}

impl Screen for Shelf {
    fn enter(&mut self, context: &mut Context, _: Instant) {
        self.saved = context.store.studies();
        self.list.selected = self.list.selected.min(GAMES.len() + self.saved.len() - 1);
    }

    fn update(&mut self, input: Input, context: &mut Context, _: Instant) -> Route {
        let before = self.list.selected;
        match (self.list.update(input, GAMES.len() + self.saved.len()), self.saved_at(self.list.selected)) {
            // The first click selects a saved study, so that it can be deleted too.
            (Some(Chosen::Row(index)), Some(_)) if index != before && matches!(input, Input::Item(_)) => {}
            (Some(Chosen::Row(index)), _) => return self.open(index, context),
            (Some(Chosen::Adjusted(game, direction)), None) => self.resize(game, direction),
            _ if input.action() == Some(Action::Back) => return Route::Back,
            (None, Some(&StudyEntry { id, ref title, .. })) if input.key() == Some(Key::Char(keys::DELETE)) => {
                return Question::new(context.text.ask_delete_study(), Some(&printable(title))).yes_or_no(
                    context,
                    move |context| {
                        context.store.delete_study(id);
                        Route::Stay
                    },
                );
            }
            _ => {}
        }
        Route::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: Instant) {
        let (text, count, zone) = (canvas.text, GAMES.len() + self.saved.len(), TimeZone::system());
        let Some(room) = page(canvas, text.study(), Size::new(76, count.clamp(10, 40) as u16 + 1)) else { return };
        let item = |index: usize| match self.saved_at(index) {
            Some(entry) => {
                let when = zone.to_datetime(entry.updated).strftime("%Y-%m-%d %H:%M");
                Item::numbered(
                    index,
                    &printable(Some(&*entry.title).filter(|title| !title.is_empty()).unwrap_or(text.set_up_short())),
                    format!("{}  {when}", text.game(entry.kind)),
                )
            }
            None => {
                let size = self.size(index).map(|size| text.option_value(GAMES[index], size.name, &size.value));
                Item::numbered(index, &text.new_study(text.game(GAMES[index])), size.unwrap_or_default()).adjustable()
            }
        };
        self.list.draw(canvas, Rect { height: room.height - 1, ..room }, count, item);
        status(canvas, text.study_blurb(), canvas.look.plain());
        let mut hints = vec![
            KeyHint::several(canvas, &[Action::Up, Action::Down], text.choose()),
            KeyHint::new(canvas, Action::Confirm, text.open()),
        ];
        hints.push(match self.saved_at(self.list.selected) {
            Some(_) => KeyHint::fixed(Key::Char(keys::DELETE), text.delete_branch()),
            None => KeyHint::several(canvas, &[Action::Left, Action::Right], text.change()),
        });
        hints.push(KeyHint::new(canvas, Action::Back, text.back()));
        key_line(canvas, hints);
    }
}
