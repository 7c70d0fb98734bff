//! Sets up a game for two: hosted from here, or at a table of the club.

use std::{sync::Arc, time::Instant};

use ratatui_core::layout::{Rect, Size};

use super::{
    Route, Screen, page_with_pane,
    play::at_table,
    preview::{self, Preview},
};
use crate::{
    canvas::Canvas,
    context::Context,
    event::Input,
    widgets::{Chosen, Item, KeyHint, List, key_line, paragraph, stepped},
};
use app::{club::Venue, table::options_for_two, text::Text};
use records::{Setup, fields};
use rules::{Direction, Field, Kind, OptionMap, OptionName};
use store::{Entry, Which, Wishes, config::Action};

const GAMES: [Kind; 4] = [Kind::Gomoku, Kind::TicTacToe, Kind::Twenty48, Kind::Duel];
/// The most lines that any game has, so that the list stays in its place.
const ROWS: u16 = 8;
const MEANING_ROWS: u16 = 3;
const WIDTH: u16 = 36;

#[derive(Clone, Copy)]
enum Choice {
    Continue,
    Open,
    Game,
    Option(usize),
}

pub struct NewTable {
    list: List,
    kind: Kind,
    chosen: OptionMap,
    fields: Vec<Field>,
    /// A hosted game that was left unfinished.
    adjourned: Option<Entry>,
    is_in_club: bool,
    board: Preview,
}

impl NewTable {
    pub fn new(context: &mut Context) -> Self {
        let (list, chosen, fields, adjourned, board) = Default::default();
        let is_in_club = matches!(context.venue, Venue::Club(_));
        let mut screen = Self { list, kind: Kind::Gomoku, chosen, fields, adjourned, is_in_club, board };
        screen.choose_game(Kind::Gomoku, context);
        screen
    }

    fn choose_game(&mut self, kind: Kind, context: &mut Context) {
        (self.kind, self.chosen) = (kind, context.config.defaults(kind));
        self.adjourned = if self.is_in_club { None } else { context.store.find(kind, Which::AtTable) };
        self.refresh();
    }

    fn refresh(&mut self) {
        let goal = self
            .chosen
            .iter()
            .filter(|(name, _)| **name == OptionName::Goal)
            .map(|(&name, value)| (name, value.clone()));
        self.fields = fields(self.kind, &options_for_two(self.kind, &goal.collect()), &self.chosen).unwrap_or_default();
        self.fields.retain(|field| !matches!(field.name, OptionName::Opponent | OptionName::Level));
        self.board = Preview::fresh(self.kind, Setup::from_fields(&self.fields, preview::SEED));
    }

    fn choices(&self) -> Vec<Choice> {
        let first = [Choice::Open, Choice::Game].into_iter().chain((0..self.fields.len()).map(Choice::Option));
        first.chain(self.adjourned.iter().map(|_| Choice::Continue)).collect()
    }

    fn open(&self, wishes: &Wishes, context: &mut Context) -> Route {
        let (text, wake) = (context.text, Arc::new(context.waker()));
        let opened = match (&context.venue, context.host) {
            (_, Some(host)) => host(self.kind, wishes, &context.jobs, text, wake)
                .map(|(place, hosting)| at_table(place, Some(hosting))),
            (Venue::Club(member), _) => member
                .open_table(self.kind, wishes, wake)
                .map(|place| at_table(place, None))
                .map_err(|why| text.refusal(&why)),
            _ => Err(text.only_the_host_invites().to_owned()),
        };
        opened.map_or_else(
            |why| {
                context.tell(why);
                Route::Stay
            },
            |screen| Route::Answered(Box::new(Route::Open(screen))),
        )
    }

    fn choose(&mut self, choice: Choice, direction: Option<Direction>, context: &mut Context) -> Route {
        let step = direction.unwrap_or(Direction::Right);
        match (choice, direction) {
            (Choice::Continue, None) => {
                return self.open(&Wishes { options: self.adjourned_goal(), ..Wishes::default() }, context);
            }
            (Choice::Open, None) => {
                let options = self.fields.iter().map(|field| (field.name, field.value.clone())).collect();
                return self.open(&Wishes { options, new: true, ..Wishes::default() }, context);
            }
            (Choice::Game, _) => self.choose_game(stepped(&GAMES, &self.kind, step), context),
            (Choice::Option(index), _) => {
                let Field { name, value, domain } = &self.fields[index];
                self.chosen.insert(*name, stepped(&domain.values(), value, step));
                self.refresh();
            }
            (Choice::Continue | Choice::Open, Some(_)) => {}
        }
        Route::Stay
    }

    /// Without its own goal, a race would be taken for one to the usual tile.
    fn adjourned_goal(&self) -> OptionMap {
        let goal = self.adjourned.as_ref().and_then(|entry| entry.variant.get(&OptionName::Goal));
        goal.map(|goal| (OptionName::Goal, goal.clone())).into_iter().collect()
    }

    fn item(&self, index: usize, choice: Choice, text: Text) -> Item {
        match choice {
            Choice::Continue => Item::numbered(
                index,
                text.continue_game(),
                self.adjourned.as_ref().map(|entry| text.progress(entry)).unwrap_or_default(),
            ),
            Choice::Open => Item::numbered(index, text.open_a_table(), String::new()),
            Choice::Game => Item::numbered(index, text.which_game(), text.game(self.kind).to_owned()).adjustable(),
            Choice::Option(option) => {
                let Field { name, value, .. } = &self.fields[option];
                Item::numbered(index, text.option(*name), text.option_value(self.kind, *name, value)).adjustable()
            }
        }
    }
}

impl Screen for NewTable {
    fn update(&mut self, input: Input, context: &mut Context, _: Instant) -> Route {
        let choices = self.choices();
        match (self.list.update(input, choices.len()), input.action()) {
            (Some(Chosen::Row(index)), _) => self.choose(choices[index], None, context),
            (Some(Chosen::Adjusted(index, direction)), _) => self.choose(choices[index], Some(direction), context),
            (_, Some(Action::Continue)) if self.adjourned.is_some() => self.choose(Choice::Continue, None, context),
            (_, Some(Action::Back)) => Route::Back,
            _ => Route::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, now: Instant) {
        let (text, choices, wanted) = (canvas.text, self.choices(), Size::new(WIDTH, ROWS + 1 + MEANING_ROWS));
        let Some((room, pane)) = page_with_pane(canvas, text.play_a_friend(), wanted) else { return };
        let list = Rect { height: room.height.min(choices.len() as u16), ..room };
        self.list.draw(canvas, list, choices.len(), |index| match choices[index] {
            Choice::Continue => self.item(index, Choice::Continue, text).fitted(list.width),
            choice => self.item(index, choice, text),
        });
        let meaning = match (choices.get(self.list.selected), &self.adjourned) {
            (Some(&Choice::Option(index)), _) => {
                text.option_help(self.kind, self.fields[index].name, &self.fields[index].value)
            }
            (Some(Choice::Game), _) => text.game_for_two(self.kind),
            (Some(Choice::Continue), Some(entry)) => &text.progress(entry),
            _ if self.is_in_club => "",
            _ => text.hosting_starts_a_server(),
        };
        let below = Rect { y: list.bottom() + 1, height: room.height.saturating_sub(list.height + 1), ..room };
        paragraph(canvas, below, meaning, canvas.look.dim());
        pane.into_iter().for_each(|pane| self.board.draw(canvas, pane, &[], now));
        let hints = vec![
            KeyHint::several(canvas, &[Action::Up, Action::Down], text.choose()),
            KeyHint::several(canvas, &[Action::Left, Action::Right], text.change()),
            KeyHint::new(canvas, Action::Confirm, text.confirm()),
            KeyHint::new(canvas, Action::Back, text.back()),
        ];
        key_line(canvas, hints);
    }
}
