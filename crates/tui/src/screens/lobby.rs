//! A club's lobby: who is here, and the tables to join or watch.

use std::{sync::Arc, time::Instant};

use ratatui_core::layout::{Rect, Size};

use super::{Route, Screen, leaderboards::Leaderboards, new_table::NewTable, page, play::at_table};
use crate::{
    canvas::{Canvas, wrapped},
    context::Context,
    event::Input,
    widgets::{Chosen, Item, KeyHint, List, Typed, TypingLine, key_line},
};
use app::{
    club::{self, Member},
    table::LONGEST_NAME,
    text::{Text, printable},
};
use store::config::Action;

const OPEN: usize = 0;
const LEADERBOARDS: usize = 1;
const NAME: usize = 2;
const FIRST_TABLE: usize = 3;
const ROWS_OF_NAMES: u16 = 3;

pub struct Lobby {
    member: Arc<Member>,
    list: List,
    hall: club::Lobby,
    name: String,
    typing: Option<TypingLine>,
}

impl Lobby {
    pub fn new(member: Arc<Member>) -> Self {
        let (list, hall, name, typing) = Default::default();
        Self { member, list, hall, name, typing }
    }

    /// The selection stays on its table while others come and go.
    fn refresh(&mut self) {
        let selected =
            self.list.selected.checked_sub(FIRST_TABLE).and_then(|index| Some(self.hall.tables.get(index)?.0));
        (self.hall, self.name) = (self.member.lobby(), self.member.name());
        let moved = self.hall.tables.iter().position(|&(id, _)| Some(id) == selected).map(|index| FIRST_TABLE + index);
        self.list.selected = moved.unwrap_or(self.list.selected.min(self.count() - 1));
    }

    fn count(&self) -> usize {
        FIRST_TABLE + self.hall.tables.len()
    }

    fn choose(&mut self, index: usize, context: &mut Context) -> Route {
        match index {
            OPEN => return Route::open(NewTable::new(context)),
            LEADERBOARDS => {
                self.member.post_scores(&mut context.store);
                return Route::open(Leaderboards::new(self.member.leaderboards(), self.name.clone()));
            }
            NAME => self.typing = Some(TypingLine::prose(&self.name, LONGEST_NAME)),
            _ => match self.member.go_to(self.hall.tables[index - FIRST_TABLE].0, Arc::new(context.waker())) {
                Some(place) => return Route::Open(at_table(place, None)),
                None => context.tell(context.text.table_is_gone()),
            },
        }
        Route::Stay
    }

    fn item(&self, index: usize, text: Text) -> Item {
        match index {
            OPEN => Item::numbered(index, text.open_a_table(), String::new()),
            LEADERBOARDS => Item::numbered(index, text.leaderboards(), String::new()),
            NAME => Item::numbered(index, text.your_name(), printable(&self.name)),
            _ => {
                let listing = &self.hall.tables[index - FIRST_TABLE].1;
                let deed = if listing.company.is_incomplete() { text.join() } else { text.watch() };
                Item::numbered(index, &text.listing(listing), deed.to_owned())
            }
        }
    }
}

impl Screen for Lobby {
    fn enter(&mut self, context: &mut Context, _: Instant) {
        self.member.follow_lobby(Some(Arc::new(context.waker())));
        self.refresh();
    }

    fn leave(&mut self, _: &mut Context) {
        self.member.follow_lobby(None);
    }

    fn update(&mut self, input: Input, context: &mut Context, _: Instant) -> Route {
        let route = match (TypingLine::feed(&mut self.typing, input), input.action()) {
            (Some(Typed::Entered(name)), _) => {
                let refusal = self.member.rename(&name).err();
                context.warn(refusal.map(|why| context.text.name_refusal(why).to_owned()));
                Route::Stay
            }
            (Some(_), _) => Route::Stay,
            (None, Some(Action::Back)) => Route::Back,
            (None, Some(Action::New)) => self.choose(OPEN, context),
            (None, Some(Action::Rename)) => self.choose(NAME, context),
            (None, _) => match self.list.update(input, self.count()) {
                Some(Chosen::Row(index)) => self.choose(index, context),
                _ => Route::Stay,
            },
        };
        match route {
            Route::Stay => self.refresh(),
            _ => self.member.follow_lobby(None),
        }
        route
    }

    fn draw(&self, canvas: &mut Canvas, _: Instant) {
        let (text, look) = (canvas.text, canvas.look);
        let Some(room) = page(canvas, text.lobby(), Size::new(76, (self.count() as u16).max(11) + ROWS_OF_NAMES + 1))
        else {
            return;
        };
        let list = Rect { height: room.height.saturating_sub(ROWS_OF_NAMES + 1).max(1), ..room };
        self.list.draw(canvas, list, self.count(), |index| self.item(index, text));
        if self.hall.tables.is_empty() && usize::from(list.height) > FIRST_TABLE + 1 {
            canvas.centre(list, list.y + FIRST_TABLE as u16 + 1, text.no_tables(), look.dim());
        }
        for (y, line) in
            (list.bottom() + 1..room.bottom()).zip(wrapped(&text.who_is_here(&self.hall.names), room.width - 2))
        {
            canvas.put(room.x + 1, y, &line, look.dim());
        }
        match &self.typing {
            Some(typing) => typing.draw(canvas, text.your_name()),
            None => {
                let hints = vec![
                    KeyHint::several(canvas, &[Action::Up, Action::Down], text.choose()),
                    KeyHint::new(canvas, Action::Confirm, text.open()),
                    KeyHint::new(canvas, Action::Back, text.menu()),
                ];
                key_line(canvas, hints);
            }
        }
    }

    fn takes_text(&self) -> bool {
        self.typing.is_some()
    }
}
