//! A game's start screen: Continue, New game, and the options.

use std::{marker::PhantomData, time::Instant};

use ratatui_core::layout::{Rect, Size};

use super::{
    Play, Route, Screen,
    help::Help,
    page_with_pane,
    preview::{self, Preview},
    question::Question,
};
use crate::{
    canvas::Canvas,
    context::Context,
    event::Input,
    views::Shown,
    widgets::{Chosen, Item, KeyHint, List, key_line, paragraph, status, stepped},
};
use app::text::Text;
use records::{Session, Setup, fields, fresh_seed};
use rules::{Direction, Field, Kind, OptionMap, duel::Duel};
use store::{Entry, Saved, Which, config::Action};

const WIDTH: u16 = 36;
/// The rows under the list for what the selected line means, with a space above them.
const MEANING_ROWS: u16 = 4;

#[derive(Clone, Copy)]
enum Choice {
    Continue,
    New,
    Option(usize),
    Duel,
    Campaign,
}

pub struct Start<G: Shown> {
    list: List,
    saved: Option<Entry>,
    /// What the settings and the person have chosen. The other options follow from these.
    chosen: OptionMap,
    fields: Vec<Field>,
    standings: Vec<String>,
    saved_board: Preview,
    new_board: Preview,
    game: PhantomData<G>,
}

impl<G: Shown> Start<G> {
    pub fn new(context: &mut Context) -> Self {
        let saved = context.store.find(G::KIND, Which::Unfinished).filter(|entry| entry.moves > 0);
        let saved_board = saved.as_ref().map(|entry| Preview::stored(&context.store, entry)).unwrap_or_default();
        let (chosen, (list, fields, standings, new_board, game)) =
            (context.store.menu_defaults(G::KIND, context.config.defaults(G::KIND)), Default::default());
        let mut start = Self { list, saved, chosen, fields, standings, saved_board, new_board, game };
        start.refresh(context);
        start
    }

    fn refresh(&mut self, context: &mut Context) {
        self.fields = fields(G::KIND, &OptionMap::new(), &self.chosen).unwrap_or_default();
        let setup = Setup::from_fields(&self.fields, preview::SEED);
        let (text, variant) = (context.text, setup.variant());
        self.new_board = Preview::fresh(G::KIND, setup);
        let [unaided, assisted] = [false, true]
            .map(|assisted| text.standing(G::KIND, &variant, context.store.standing(G::KIND, &variant, assisted)));
        self.standings =
            vec![unaided, if assisted.is_empty() { assisted } else { text.labelled(text.assisted(), &assisted) }];
        let rating = (G::KIND == Kind::Gomoku).then(|| context.store.gomoku_career().latest()).flatten();
        self.standings.extend(rating.map(|change| text.labelled(text.your_rating(), &text.rating_change(change))));
        self.standings.retain(|standing| !standing.is_empty());
    }

    fn choices(&self) -> Vec<Choice> {
        let options = (0..self.fields.len()).map(Choice::Option);
        let others = [Choice::Duel, Choice::Campaign].into_iter().filter(|_| G::KIND == Kind::Snake);
        self.saved.iter().map(|_| Choice::Continue).chain([Choice::New]).chain(options).chain(others).collect()
    }

    fn choose(&mut self, choice: Choice, direction: Option<Direction>, context: &mut Context) -> Route {
        match (choice, direction, &self.saved) {
            (Choice::Option(index), ..) => {
                let Field { name, value, domain } = &self.fields[index];
                self.chosen.insert(*name, stepped(&domain.values(), value, direction.unwrap_or(Direction::Right)));
                self.refresh(context);
                Route::Stay
            }
            (Choice::Duel, None, _) => Route::open(Start::<Duel>::new(context)),
            (Choice::Campaign, None, _) => Route::open(super::Campaign::default()),
            (Choice::Continue, None, Some(entry)) => {
                Saved::<G>::load(&mut context.store, entry).map_or(Route::Stay, Play::route)
            }
            (Choice::New, None, saved) => {
                let setup = Setup::from_fields(&self.fields, fresh_seed());
                let start = move |context: &mut Context| {
                    Session::<G>::new(context.store.pitched(setup))
                        .map_or(Route::Stay, |session| Play::route(Saved::start(&mut context.store, session)))
                };
                if saved.is_some() { Question::new_game(context, start) } else { start(context) }
            }
            _ => Route::Stay,
        }
    }

    fn meaning(&self, choice: Choice, text: Text) -> &'static str {
        match choice {
            Choice::Continue => text.continue_meaning(),
            Choice::New => text.blurb(G::KIND),
            Choice::Duel => text.duel_meaning(),
            Choice::Campaign => text.campaign_blurb(),
            Choice::Option(index) => text.option_help(G::KIND, self.fields[index].name, &self.fields[index].value),
        }
    }

    fn item(&self, index: usize, choice: Choice, text: Text) -> Item {
        match choice {
            Choice::Continue => {
                let progress = self.saved.as_ref().map(|entry| text.progress(entry));
                Item::numbered(index, text.continue_game(), progress.unwrap_or_default())
            }
            Choice::New => Item::numbered(index, text.new_game(), String::new()),
            Choice::Duel => Item::numbered(index, text.duel_name(), String::new()),
            Choice::Campaign => Item::numbered(index, text.campaign(), String::new()),
            Choice::Option(option) => {
                let Field { name, value, .. } = &self.fields[option];
                Item::numbered(index, text.option(*name), text.option_value(G::KIND, *name, value)).adjustable()
            }
        }
    }
}

impl<G: Shown> Screen for Start<G> {
    fn update(&mut self, input: Input, context: &mut Context, _: Instant) -> Route {
        let choices = self.choices();
        match (self.list.update(input, choices.len()), input.action(), &self.saved) {
            (Some(Chosen::Row(index)), ..) => self.choose(choices[index], None, context),
            (Some(Chosen::Adjusted(index, direction)), ..) => self.choose(choices[index], Some(direction), context),
            (Some(Chosen::NoSuchDigit(digit)), ..) => {
                context.tell(context.text.no_such_choice(&digit.to_string()));
                Route::Stay
            }
            (_, Some(Action::New), _) => self.choose(Choice::New, None, context),
            (_, Some(Action::Continue), _) => self.choose(Choice::Continue, None, context),
            (_, Some(Action::Help), _) => Route::open(Help::game::<G>()),
            (_, Some(Action::Back), _) => Route::Back,
            _ => Route::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, now: Instant) {
        let (text, choices) = (canvas.text, self.choices());
        let (rows, selected) = (choices.len() as u16, choices[self.list.selected.min(choices.len() - 1)]);
        let Some((room, pane)) = page_with_pane(canvas, text.game(G::KIND), Size::new(WIDTH, rows + MEANING_ROWS))
        else {
            return;
        };
        let list = Rect { height: rows.min(room.height), ..room };
        self.list.draw(canvas, list, choices.len(), |index| match choices[index] {
            choice @ Choice::Option(_) => self.item(index, choice, text),
            choice => self.item(index, choice, text).fitted(list.width),
        });
        let below = Rect { y: list.bottom() + 1, height: room.height.saturating_sub(rows + 1), ..room };
        paragraph(canvas, below, self.meaning(selected, text), canvas.look.dim());
        match (pane, selected, &self.saved) {
            (Some(pane), Choice::Continue, Some(saved)) => {
                self.saved_board.draw(canvas, pane, &[&text.progress(saved)], now)
            }
            (Some(pane), ..) => self.new_board.draw(canvas, pane, &[], now),
            (None, ..) => {}
        }
        status(canvas, self.standings.join("  ").trim(), canvas.look.plain());
        let hints = vec![
            KeyHint::several(canvas, &[Action::Up, Action::Down], text.choose()),
            KeyHint::several(canvas, &[Action::Left, Action::Right], text.change()),
            KeyHint::new(canvas, Action::Confirm, text.confirm()),
            KeyHint::new(canvas, Action::New, text.new_game()),
            KeyHint::new(canvas, Action::Help, text.help()),
            KeyHint::new(canvas, Action::Back, text.back()),
        ];
        key_line(canvas, hints);
    }
}
