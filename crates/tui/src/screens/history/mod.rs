//! The stored games, to replay, review, export, continue, name or delete.

mod drawing;
mod inspection;

use std::time::Instant;

use inspection::Inspection;
use jiff::tz::TimeZone;

use super::{Play, Replay, Route, Screen, export::export, preview::Preview, question::Question};
use crate::{
    canvas::Canvas,
    context::Context,
    event::Input,
    views::Shown,
    widgets::{Chosen, List, Typed, TypingLine, stepped},
};
use app::text::Filter;
use rules::{Direction, Kind, Named, with_game};
use store::{
    Entry, GameId, LONGEST_TITLE, Listed, Saved,
    config::{Action, Key},
};

const FILTER_KEY: Key = Key::Char('/');
const TITLE_KEY: Key = Key::Char('t');
const DELETE_KEY: Key = Key::Char('x');
const LONGEST_FILTER: usize = 40;
/// The games this far from the selected one may be on screen, and are checked for damage.
const NEARBY: usize = 60;

#[derive(Clone, Copy, Default)]
enum Writing {
    #[default]
    Filter,
    Title(GameId),
}

#[derive(Default)]
pub struct History {
    list: List,
    games: Vec<Listed>,
    /// For each game, the text that the filter searches. Made when it is first needed.
    searched: Vec<String>,
    /// The indexes of the games that are of `kind` and have the words of `filter`.
    shown: Vec<usize>,
    kind: Option<Kind>,
    filter: String,
    typing: Option<TypingLine>,
    writing: Writing,
    inspection: Inspection,
    /// That of the selected game.
    board: Option<(GameId, Preview)>,
}

fn open<G: Shown>(action: Action, entry: &Entry, context: &mut Context) -> Route {
    if action == Action::Continue && entry.ending.is_some() {
        context.tell(context.text.already_over());
        return Route::Stay;
    }
    if action == Action::Continue {
        let Some(mut saved) = Saved::<G>::load(&mut context.store, entry) else { return Route::Stay };
        saved.reopen(&mut context.store);
        return Play::route(saved);
    }
    let Some(session) = context.store.session::<G>(entry.id) else { return Route::Stay };
    match action {
        Action::Review => Route::open(Replay::new(session).with_usual_review(context)),
        Action::Export => export(session.record(), context),
        _ => Route::open(Replay::new(session)),
    }
}

fn ask_to_delete(listed: &Listed, context: &Context) -> Route {
    let (text, id) = (context.text, listed.id());
    let detail = format!("{}\n{}", text.listed_line(listed, &TimeZone::system()), text.deletion_is_final());
    let delete = move |context: &mut Context| {
        // Else a daily could be tried, deleted, and played again as the first attempt.
        if let Some(record) = context.venue.member().and_then(|_| context.store.record(id)) {
            context.venue.learn_seed(record.setup.seed, &mut context.store);
        }
        let is_done = context.store.delete(id);
        context.tell(if is_done { text.game_deleted(id.0) } else { text.history_unchanged().to_owned() });
        Route::Stay
    };
    // "No" comes first, so that a stray Enter deletes nothing.
    let question = Question::new(text.ask_delete_game(), Some(&detail));
    Route::open(question.answer('n', text.no(), |_| Route::Stay).answer('y', text.yes(), delete))
}

impl History {
    fn selected(&self) -> Option<&Listed> {
        self.games.get(*self.shown.get(self.list.selected)?)
    }

    /// Reads the store again. The selection stays on its game, or else in its place.
    fn reload(&mut self, context: &mut Context) {
        let selected = self.selected().map(Listed::id);
        self.games = context.store.history();
        self.mark_damage();
        self.sift(context);
        let found = self.shown.iter().position(|&index| Some(self.games[index].id()) == selected);
        self.list.selected = found.unwrap_or(self.list.selected).min(self.shown.len().saturating_sub(1));
    }

    fn mark_damage(&mut self) {
        self.games.iter_mut().filter(|listed| self.inspection.is_damaged(listed.id())).for_each(Listed::mark_damaged);
        self.searched.clear();
    }

    /// The filter as it stands, or as it is being typed.
    fn words(&self) -> &str {
        match (&self.typing, self.writing) {
            (Some(line), Writing::Filter) => line.text(),
            _ => &self.filter,
        }
    }

    fn sift(&mut self, context: &Context) {
        let filter = Filter::new(self.words());
        if !filter.is_empty() && self.searched.is_empty() {
            let zone = TimeZone::system();
            self.searched = self.games.iter().map(|listed| Filter::searched(listed, &zone, context.text)).collect();
        }
        let is_of_kind = |listed: &Listed| self.kind.is_none() || listed.entry().map(|entry| entry.kind) == self.kind;
        let is_shown = |&index: &usize| {
            is_of_kind(&self.games[index]) && (filter.is_empty() || filter.admits(&self.searched[index]))
        };
        self.shown = (0..self.games.len()).filter(is_shown).collect();
    }

    fn refilter(&mut self, context: &Context) {
        self.list.selected = 0;
        self.sift(context);
    }

    fn inspect(&mut self, context: &mut Context) {
        if self.inspection.has_found_damage() {
            // The fault may be the file's and not the game's.
            context.store.check_up();
            self.reload(context);
        }
        let nearby = self.shown.iter().skip(self.list.selected.saturating_sub(NEARBY)).take(2 * NEARBY);
        self.inspection.cover(nearby.map(|&index| self.games[index].id()), context);
    }

    fn read_board(&mut self, context: &Context) {
        let selected = self.selected().and_then(Listed::entry);
        if selected.map(|entry| entry.id) != self.board.as_ref().map(|(id, _)| *id) {
            self.board = selected.map(|entry| (entry.id, Preview::stored(&context.store, entry)));
        }
    }

    fn write(&mut self, typed: Typed, context: &mut Context) {
        match (self.writing, typed) {
            (Writing::Title(id), Typed::Entered(title)) => {
                if !context.store.set_title(id, &title) {
                    context.tell(context.text.history_unchanged());
                }
                return self.reload(context);
            }
            (Writing::Title(_), _) => return,
            (Writing::Filter, Typed::Entered(words)) => self.filter = words,
            (Writing::Filter, Typed::Cancelled) => self.filter.clear(),
            (Writing::Filter, Typed::Unfinished) => {}
        }
        self.refilter(context);
    }

    fn obey(&mut self, input: Input, context: &mut Context) -> Route {
        if let Some(typed) = TypingLine::feed(&mut self.typing, input) {
            self.write(typed, context);
            return Route::Stay;
        }
        if let Some(direction @ (Direction::Left | Direction::Right)) = input.direction() {
            let kinds: Vec<Option<Kind>> = [None].into_iter().chain(Kind::ALL.iter().copied().map(Some)).collect();
            self.kind = stepped(&kinds, &self.kind, direction);
            self.refilter(context);
            return Route::Stay;
        }
        let before = self.list.selected;
        let is_digit = input.key().and_then(Key::digit).is_some() && input.direction().is_none();
        let chosen = if is_digit || self.typing.is_some() { None } else { self.list.update(input, self.shown.len()) };
        let action = match (chosen, input.action()) {
            // The first click selects a game, so that the other buttons can be used on it.
            (Some(Chosen::Row(index)), _) if index == before => Action::Confirm,
            (_, Some(Action::Back)) if !self.filter.is_empty() => {
                self.filter.clear();
                self.refilter(context);
                return Route::Stay;
            }
            (_, Some(Action::Back)) => return Route::Back,
            (_, Some(action @ (Action::Review | Action::Export | Action::Continue))) => action,
            // A key that the person has bound to the above, or to a direction, keeps that meaning.
            (None, _) if input.direction().is_none() => return self.obey_own_key(input, context),
            _ => return Route::Stay,
        };
        let route = match self.selected() {
            Some(Listed::Game(entry)) => with_game!(entry.kind, G => open::<G>(action, entry, context)),
            Some(Listed::Illegible(_)) => {
                context.tell(context.text.damaged_game());
                Route::Stay
            }
            None => Route::Stay,
        };
        // A game that would not open may have had the store replaced.
        if matches!(route, Route::Stay) {
            self.reload(context);
        }
        route
    }

    fn obey_own_key(&mut self, input: Input, context: &Context) -> Route {
        let Some(Key::Char(symbol)) = input.key() else { return Route::Stay };
        let (writing, line) = match (Key::Char(symbol.to_ascii_lowercase()), self.selected()) {
            (FILTER_KEY, _) => (Writing::Filter, TypingLine::prose(&self.filter, LONGEST_FILTER)),
            (TITLE_KEY, Some(Listed::Game(entry))) => (
                Writing::Title(entry.id),
                TypingLine::prose(entry.details.title.as_deref().unwrap_or_default(), LONGEST_TITLE),
            ),
            (DELETE_KEY, Some(listed)) => return ask_to_delete(listed, context),
            _ => return Route::Stay,
        };
        (self.writing, self.typing) = (writing, Some(line));
        Route::Stay
    }
}

impl Screen for History {
    fn enter(&mut self, context: &mut Context, _: Instant) {
        self.reload(context);
        self.inspect(context);
        self.board = None;
        self.read_board(context);
    }

    fn update(&mut self, input: Input, context: &mut Context, _: Instant) -> Route {
        let route = self.obey(input, context);
        self.inspect(context);
        self.read_board(context);
        route
    }

    fn draw(&self, canvas: &mut Canvas, now: Instant) {
        drawing::draw(self, canvas, now);
    }

    fn takes_text(&self) -> bool {
        self.typing.is_some()
    }
}
