//! The form for a new game: alone, or at a table for two.

use std::time::Instant;

use records::{Setup, fields};
use rules::{Field, Kind, Named, OptionMap, OptionName, OptionValue, typed::normalise, with_game};
use store::{Entry, Saved, Which, Wishes};

use super::{
    counting, play, preview,
    proposal::{self, Opponent, Terms},
};
use crate::{
    Activity, Intent, Medium, Page, Route, Step, Verb, Visit,
    board::Board,
    page::{self, Control, List, Row, Value},
    table::{MOST_DAYS, days_in, options_for_two, takes_turns},
    text::{Text, printable},
};

const USUAL_DAYS: [&str; 3] = ["1d", "3d", "7d"];
const LONGEST_CLOCK: usize = 16;
pub const GAMES_FOR_TWO: [Kind; 4] = [Kind::Gomoku, Kind::TicTacToe, Kind::Twenty48, Kind::Duel];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Continue,
    Begin,
    Game,
    Option(usize),
    Rated,
    Duel,
    Campaign,
}

pub struct Form {
    kind: Kind,
    is_for_two: bool,
    selected: usize,
    /// What the settings and the person have chosen. The other options follow from these.
    chosen: OptionMap,
    fields: Vec<Field>,
    unfinished: Option<(Entry, Option<Board>)>,
    new_board: Option<Board>,
    track_record: String,
    /// `None` outside a club.
    is_rated: Option<bool>,
    opponent: Option<Opponent>,
}

impl Form {
    pub fn alone(kind: Kind, visit: &mut Visit) -> Self {
        Self::new(kind, false, visit)
    }

    pub fn for_two(visit: &mut Visit) -> Self {
        Self::against(None, visit)
    }

    pub fn challenge(opponent: Opponent, visit: &mut Visit) -> Step {
        match visit.venue.member().and_then(|member| member.profile()) {
            None => Step::refused(visit.text.members_only(), visit),
            Some(own) if own == opponent.id => {
                Step::refused(visit.text.no_such_member(&printable(&opponent.name)), visit)
            }
            Some(_) => Step::open(Self::against(Some(opponent), visit)),
        }
    }

    /// In a club it opens as it was last sent.
    fn against(opponent: Option<Opponent>, visit: &mut Visit) -> Self {
        let last = visit.venue.member().and_then(Terms::recall).filter(|last| GAMES_FOR_TWO.contains(&last.kind));
        let set = opponent.as_ref().and_then(|it| it.position.as_ref()).map(|record| record.kind);
        let kind = set.or(last.as_ref().map(|last| last.kind)).unwrap_or(GAMES_FOR_TWO[0]);
        let mut form = Self { opponent, ..Self::new(kind, true, visit) };
        if let Some(last) = last.filter(|last| last.kind == kind) {
            (form.chosen, form.is_rated) = (last.options, Some(last.is_rated));
        }
        form.refresh(visit);
        form
    }

    fn position(&self) -> Option<&records::Record> {
        self.opponent.as_ref()?.position.as_ref()
    }

    fn takes_days(&self) -> bool {
        self.is_rated.is_some() && takes_turns(self.kind)
    }

    fn has_clock(&self) -> bool {
        self.fields.iter().any(|field| field.name == OptionName::Clock)
    }

    fn type_clock(&mut self, typed: &str, visit: &mut Visit) {
        let (text, clock) = (visit.text, OptionName::Clock.read(&normalise(typed)));
        let mut wished = OptionMap::from([(OptionName::Clock, clock.clone())]);
        if self.is_for_two {
            wished = options_for_two(self.kind, &wished);
        }
        match fields(self.kind, &wished, &OptionMap::new()) {
            Err(why) if !(self.takes_days() && days_in(&clock).is_some()) => {
                let days = if self.takes_days() { text.or_days(MOST_DAYS) } else { String::new() };
                visit.tell(text.sentences([text.refusal(&records::Refusal::Option(self.kind, why)), days]));
            }
            _ => {
                self.chosen.insert(OptionName::Clock, clock);
                self.refresh(visit);
            }
        }
    }

    fn new(kind: Kind, is_for_two: bool, visit: &mut Visit) -> Self {
        let (selected, fields, unfinished, new_board, track_record, opponent) = Default::default();
        let is_rated = (is_for_two && visit.venue.member().is_some()).then_some(true);
        let chosen = visit.config.for_play(kind);
        let mut form = Self {
            kind,
            is_for_two,
            selected,
            chosen,
            fields,
            unfinished,
            new_board,
            track_record,
            is_rated,
            opponent,
        };
        form.enter(visit, Instant::now());
        form
    }

    fn refresh(&mut self, visit: &mut Visit) {
        let (kind, text, store) = (self.kind, visit.text, &mut visit.store);
        let wished = if self.is_for_two { options_for_two(kind, &goal_in(&self.chosen)) } else { OptionMap::new() };
        self.fields = fields(kind, &wished, &self.chosen).unwrap_or_default();
        self.fields.retain(|field| !self.is_for_two || !matches!(field.name, OptionName::Opponent | OptionName::Level));
        let setup = Setup::from_fields(&self.fields, preview::SEED);
        let variant = if visit.medium == Medium::Lines { records::stepwise(setup.variant()) } else { setup.variant() };
        self.new_board = preview::fresh(kind, setup, text);
        if let Some(record) = self.position() {
            self.new_board = preview::of_record(record, text);
            self.fields.retain(|field| matches!(field.name, OptionName::Clock | OptionName::Side));
        }
        let days = self.chosen.get(&OptionName::Clock).filter(|clock| self.takes_days() && days_in(clock).is_some());
        if let Some((field, days)) = self.fields.iter_mut().find(|field| field.name == OptionName::Clock).zip(days) {
            field.value = days.clone();
        }
        if !self.is_for_two {
            let [unaided, assisted] =
                [false, true].map(|it| text.track_record(kind, &variant, store.track_record(kind, &variant, it)));
            let assisted = (!assisted.is_empty()).then(|| text.labelled(text.assisted(), &assisted));
            let rating = (kind == Kind::Gomoku).then(|| store.gomoku_career().latest()).flatten();
            let rating = rating.map(|change| text.labelled(text.your_rating(), &text.rating_change(change)));
            self.track_record = text.groups([Some(unaided), assisted, rating].into_iter().flatten());
        }
    }

    /// With a table, Continue comes last, so that no row moves when the game is changed.
    fn items(&self) -> Vec<Item> {
        let (options, saved) =
            ((0..self.fields.len()).map(Item::Option), self.unfinished.iter().map(|_| Item::Continue));
        if self.is_for_two {
            let is_usual = self.position().is_none();
            let (game, rated) =
                (is_usual.then_some(Item::Game), self.is_rated.filter(|_| is_usual).map(|_| Item::Rated));
            return [Item::Begin].into_iter().chain(game).chain(options).chain(rated).chain(saved).collect();
        }
        let others = [Item::Duel, Item::Campaign].into_iter().filter(|_| self.kind == Kind::Snake);
        saved.chain([Item::Begin]).chain(options).chain(others).collect()
    }

    fn row(&self, item: Item, visit: &Visit) -> Row {
        let (text, kind) = (visit.text, self.kind);
        let value = |label: String, word: String| Value { label, words: vec![word] };
        let (row, word, meaning) = match item {
            Item::Continue => {
                let progress = self.unfinished.as_ref().map(|(entry, _)| text.progress(entry));
                (Row::new(text.continue_game(), progress.unwrap_or_default()), "continue", text.continue_meaning())
            }
            Item::Rated => {
                let values = [(true, "on"), (false, "off")]
                    .map(|(is_on, word)| value(text.switch(is_on).to_owned(), word.to_owned()));
                let current = usize::from(self.is_rated == Some(false));
                (Row::adjustable(text.rated_option(), values.into(), current), "rated", text.rated_meaning())
            }
            Item::Begin if self.opponent.is_some() => (Row::new(Verb::Challenge.label(text), ""), "open", ""),
            Item::Begin if self.is_for_two => {
                let meaning = if visit.venue.is_home() { text.hosting_starts_a_server() } else { "" };
                (Row::new(text.open_a_table(), ""), "open", meaning)
            }
            Item::Begin => (Row::new(text.new_game(), ""), "new", text.blurb(kind)),
            Item::Duel => (Row::new(text.duel_name(), ""), "duel", text.duel_meaning()),
            Item::Campaign => (Row::new(text.snake_campaign(), ""), "campaign", text.campaign_blurb()),
            Item::Game => {
                let values = GAMES_FOR_TWO.map(|kind| value(text.game(kind).to_owned(), kind.name().to_owned()));
                let current = GAMES_FOR_TWO.iter().position(|&game| game == kind).unwrap_or(0);
                (Row::adjustable(text.which_game(), values.into(), current), "game", text.game_for_two(kind))
            }
            Item::Option(index) => {
                let (field, (all, current)) = (&self.fields[index], self.values(index));
                let values = all.iter().map(|it| value(text.option_value(kind, field.name, it), it.to_string()));
                let row = Row::adjustable(text.option(field.name), values.collect(), current);
                (row, field.name.name(), text.option_help(kind, field.name, &field.value))
            }
        };
        Row { words: vec![word.to_owned()], ..row.meaning(meaning) }
    }

    /// What an option can be, and which of those it is. The settings may have given it an unusual value.
    fn values(&self, index: usize) -> (Vec<OptionValue>, usize) {
        let Field { name, value, domain } = &self.fields[index];
        let mut values = domain.values();
        values.extend(
            USUAL_DAYS.map(OptionValue::parse).into_iter().filter(|_| *name == OptionName::Clock && self.takes_days()),
        );
        values.extend((!values.contains(value)).then(|| value.clone()));
        let current = values.iter().position(|it| it == value).unwrap_or(0);
        (values, current)
    }

    fn set(&mut self, item: Item, value: usize, visit: &mut Visit) {
        match item {
            Item::Game if let Some(&kind) = GAMES_FOR_TWO.get(value) => {
                let (selected, is_rated, opponent) = (self.selected, self.is_rated, self.opponent.take());
                *self = Self { selected, is_rated, opponent, ..Self::new(kind, true, visit) }
            }
            Item::Rated => self.is_rated = Some(value == 0),
            Item::Option(index) if let Some(value) = self.values(index).0.get(value) => {
                self.chosen.insert(self.fields[index].name, value.clone());
                self.refresh(visit);
            }
            _ => {}
        }
    }

    fn choose(&mut self, item: Item, visit: &mut Visit) -> Step {
        let opened = match (item, &self.unfinished) {
            // Without its own goal, a race would be taken for one to the usual tile.
            (Item::Continue, Some((entry, _))) if self.is_for_two => {
                let wishes = Wishes { options: goal_in(&entry.variant), ..Wishes::default() };
                proposal::host(self.kind, &wishes, visit).map_err(|why| visit.tell(why)).ok()
            }
            (Item::Continue, Some((entry, _))) => play::resumed(entry, visit),
            (Item::Begin, Some((entry, _))) if !self.is_for_two => {
                let (text, store) = (visit.text, &mut visit.store);
                let question = with_game!(self.kind, G => {
                    Saved::<G>::load(store, entry).map(|saved| counting::question_before_new(&saved, text))
                });
                return question.map_or_else(|| self.begin(visit), Step::Ask);
            }
            (Item::Begin, _) => return self.begin(visit),
            (Item::Campaign, _) => return Step::Go(Route::Campaign),
            (Item::Duel, _) => {
                *self = Self::alone(Kind::Duel, visit);
                None
            }
            _ => {
                let row = self.row(item, visit);
                self.set(item, (row.current + 1) % row.values.len().max(1), visit);
                None
            }
        };
        opened.map_or(Step::Stay, Step::Replace)
    }

    fn begin(&self, visit: &mut Visit) -> Step {
        let options = self.fields.iter().map(|field| (field.name, field.value.clone())).collect();
        let wishes = Wishes { options, new: true, ..Wishes::default() };
        let opened = match (visit.venue.member(), self.is_rated) {
            (Some(member), Some(is_rated)) => {
                let terms = Terms { kind: self.kind, options: wishes.options, is_rated };
                if self.position().is_none() {
                    terms.remember(member);
                }
                terms.propose(member, self.opponent.as_ref(), visit)
            }
            _ if self.is_for_two => proposal::host(self.kind, &wishes, visit),
            _ => return play::step(play::wished(self.kind, &wishes, visit), Step::Replace, visit),
        };
        opened.map_or_else(|why| Step::refused(why, visit), Step::Replace)
    }
}

fn goal_in(options: &OptionMap) -> OptionMap {
    options.get(&OptionName::Goal).map(|goal| (OptionName::Goal, goal.clone())).into_iter().collect()
}

impl Activity for Form {
    fn enter(&mut self, visit: &mut Visit, _: Instant) {
        let entry = match self.is_for_two {
            true => visit.store.find(self.kind, Which::AtTable).filter(|_| visit.venue.is_home()),
            false => visit.store.find(self.kind, Which::Unfinished).filter(|entry| entry.moves > 0),
        };
        self.unfinished = entry.map(|entry| (entry.clone(), preview::stored(&visit.store, &entry, visit.text)));
        self.refresh(visit);
    }

    fn act(&mut self, intent: Intent, visit: &mut Visit, _: Instant) -> Step {
        let items = self.items();
        match intent {
            Intent::Select(row) | Intent::Choose(row) | Intent::Set { row, .. } if row < items.len() => {
                self.selected = row;
                match intent {
                    Intent::Choose(_) => return self.choose(items[row], visit),
                    Intent::Set { value, .. } => self.set(items[row], value, visit),
                    _ => {}
                }
            }
            Intent::Write(Verb::Clock, typed) if self.has_clock() => self.type_clock(&typed, visit),
            Intent::Do(Verb::New | Verb::Host | Verb::Challenge) => return self.choose(Item::Begin, visit),
            Intent::Do(Verb::Continue) => return self.choose(Item::Continue, visit),
            Intent::Sure(Verb::New) => return self.begin(visit),
            _ => {}
        }
        Step::Stay
    }

    fn step_back(&mut self, visit: &mut Visit) -> bool {
        let is_under_snake = self.kind == Kind::Duel && !self.is_for_two;
        if is_under_snake {
            *self = Self::alone(Kind::Snake, visit);
        }
        is_under_snake
    }

    fn page(&self, visit: &Visit, _: Instant) -> Page {
        let (text, items) = (visit.text, self.items());
        let saved = self.unfinished.as_ref().filter(|_| items.get(self.selected) == Some(&Item::Continue));
        let begin = if self.is_for_two {
            Control::new(if self.opponent.is_some() { Verb::Challenge } else { Verb::Host }, text)
        } else {
            Control::labelled(Verb::New, text.new_game())
        };
        let continuing = self.unfinished.iter().map(|_| Control::new(Verb::Continue, text).listed());
        let clock = Control::new(Verb::Clock, text).taking(page::Entry::new(text.any_clock(), LONGEST_CLOCK));
        let clock = (self.is_for_two && self.has_clock()).then_some(clock);
        let title = if self.is_for_two { text.play_a_friend() } else { text.game(self.kind) };
        Page {
            list: Some(List::new(items.iter().map(|&item| self.row(item, visit)), self.selected)),
            board: saved.map_or(&self.new_board, |(_, board)| board).clone(),
            status: self.track_record.clone(),
            controls: [begin].into_iter().chain(clock).chain(continuing).collect(),
            how_to_type: text.how_to_fill_in().to_owned(),
            ..Page::titled(
                self.opponent.as_ref().map_or(title.to_owned(), |it| text.challenge_of(&printable(&it.name))),
            )
        }
    }

    fn about(&self, text: Text) -> String {
        [text.rules(self.kind)]
            .into_iter()
            .chain(self.is_for_two.then(|| text.table_help()))
            .collect::<Vec<_>>()
            .join("\n")
    }
}
