//! The study of a 2048 board: its tiles are typed in, and it then follows the game in another program.

use std::time::Instant;

use ratatui_core::style::Modifier;

use super::{
    analyst::Analyst,
    board::keys,
    entry::{Entry, Fed},
};
use crate::{
    canvas::Canvas,
    context::Context,
    event::Input,
    screens::{Play, Route, Screen, export::export, help::Help, question::Question},
    views::{Scene, TilesView, View},
    widgets::{KeyHint, Row, Stage, key_line, stage, status},
};
use app::text::padded;
use records::{
    Refusal,
    study::{NodeId, TileChange, TileDesk},
};
use rules::{
    Direction, Game, Kind, Point, Seating,
    twenty48::{Tile, Twenty48},
};
use store::{
    Keeper, Opened, Saved, Which,
    config::{Action, Key},
};

/// The largest tile has so many digits.
const MOST_DIGITS: usize = 15;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Typing,
    NewTile,
    Advice,
}

pub struct TileBoard {
    desk: TileDesk,
    keeper: Keeper,
    analyst: Analyst<Twenty48>,
    cursor: Point,
    /// While the board is typed in: the digits of the tile under the cursor.
    digits: Option<String>,
    entry: Option<Entry>,
}

impl TileBoard {
    pub fn new(Opened { study, keeper, .. }: Opened) -> Result<Self, Refusal> {
        let desk = TileDesk::new(study)?;
        let (digits, (analyst, cursor, entry)) = (desk.is_empty().then(String::new), Default::default());
        Ok(Self { desk, keeper, analyst, cursor, digits, entry })
    }

    fn mode(&self) -> Mode {
        match self.digits {
            Some(_) => Mode::Typing,
            None if self.desk.is_tile_due() => Mode::NewTile,
            None => Mode::Advice,
        }
    }

    fn change(&mut self, change: TileChange, context: &mut Context) -> bool {
        let changed = self.desk.change(change).map_err(|why| context.tell(context.text.tiles_unchanged(&why)));
        self.keeper.save(&mut context.store, self.desk.journal.take_unsaved(), NodeId::ROOT, || self.desk.title());
        let board = self.desk.position().board();
        let is_open = |point: &Point| self.mode() != Mode::NewTile || board.get(*point) == Tile::EMPTY;
        let open = || board.shape().points().filter(is_open);
        self.cursor = open().find(|&point| point == self.cursor).or(open().next()).unwrap_or_default();
        changed.is_ok()
    }

    /// Makes the typed digits a tile. False if they are none.
    fn settle(&mut self, context: &mut Context) -> bool {
        let digits = self.digits.as_mut().map(std::mem::take).filter(|digits| !digits.is_empty());
        digits.is_none_or(|digits| self.change(TileChange::Tile(self.cursor, digits), context))
    }

    fn aim(&mut self, direction: Direction) {
        let (shape, (down, across)) = (self.desk.position().board().shape(), direction.delta());
        let wrap = |at: u8, by: i8, count: u8| (at + count).wrapping_add_signed(by) % count;
        self.cursor =
            Point::new(wrap(self.cursor.row, down, shape.rows), wrap(self.cursor.column, across, shape.columns));
    }

    /// False if the input means nothing while the board is typed in.
    fn type_in(&mut self, input: Input, context: &mut Context) -> bool {
        match (input, input.key(), input.direction()) {
            (_, Some(Key::Char(digit @ '0'..='9')), _) => {
                self.digits
                    .iter_mut()
                    .filter(|digits| digits.len() < MOST_DIGITS)
                    .for_each(|digits| digits.push(digit));
            }
            (_, Some(Key::Backspace), _) => {
                if self.digits.as_mut().and_then(String::pop).is_none() {
                    self.change(TileChange::Tile(self.cursor, "0".to_owned()), context);
                }
            }
            (_, Some(Key::Char(' ' | ',' | '/') | Key::Tab), None) => {
                if self.settle(context) {
                    let mut points = self.desk.position().board().shape().points();
                    self.cursor = points.find(|&point| point > self.cursor).unwrap_or_default();
                }
            }
            (Input::Cell(point), ..) if point == self.cursor && self.digits.as_deref() == Some("") => {
                let doubled = (2 * self.desk.position().board().get(point).value()).max(2);
                self.change(TileChange::Tile(point, doubled.to_string()), context);
            }
            (Input::Cell(point), ..) => self.cursor = if self.settle(context) { point } else { self.cursor },
            (.., Some(direction)) => {
                self.settle(context).then_some(direction).into_iter().for_each(|way| self.aim(way))
            }
            _ if input.action() == Some(Action::Confirm) || input.key() == Some(Key::Char(keys::SET_UP)) => {
                if self.settle(context) && !self.desk.is_empty() {
                    self.digits = None;
                }
            }
            _ => return false,
        }
        true
    }

    fn place_new_tile(&mut self, input: Input, context: &mut Context) -> bool {
        let (point, tile) = match (input, input.key(), input.direction()) {
            (Input::Cell(point), ..) if point == self.cursor => (point, '2'),
            (_, Some(Key::Char(tile @ ('2' | '4'))), _) => (self.cursor, tile),
            _ if input.confirms() => (self.cursor, '2'),
            (Input::Cell(point), ..) => {
                self.cursor = point;
                return true;
            }
            (.., direction) => return direction.map(|direction| self.aim(direction)).is_some(),
        };
        if self.desk.position().board().get(point) == Tile::EMPTY {
            self.change(TileChange::Tile(point, tile.to_string()), context);
        } else {
            context.tell(context.text.cell_taken());
        }
        true
    }

    fn slide(&mut self, input: Input, context: &mut Context) -> bool {
        let best = self.analyst.findings.advice.best().filter(|_| input.confirms());
        input.steering().or(best).map(|direction| self.change(TileChange::Slide(direction), context)).is_some()
    }

    fn play_on(&self, context: &mut Context) -> Route {
        let Some(session) = self.desk.game_to_play().ok().filter(|session| session.outcome().is_none()) else {
            context.tell(context.text.step_back_first());
            return Route::Stay;
        };
        let start = move |context: &mut Context| Play::route(Saved::start(&mut context.store, session));
        let has_unfinished = context.store.find(Kind::Twenty48, Which::Unfinished).is_some_and(|entry| entry.moves > 0);
        if has_unfinished { Question::new_game(context, start) } else { start(context) }
    }

    fn react(&mut self, input: Input, context: &mut Context) -> Route {
        if let Some(mut entry) = self.entry.take().or(matches!(input, Input::Pasted(_)).then(Entry::default)) {
            match entry.feed(input) {
                Fed::Unfinished => self.entry = Some(entry),
                Fed::Cancelled => {}
                Fed::Entered(text) => {
                    let is_read = self.change(TileChange::Text(text), context);
                    self.digits.take_if(|_| is_read);
                }
            }
            return Route::Stay;
        }
        let is_used = match self.mode() {
            Mode::Typing => self.type_in(input, context),
            Mode::NewTile => self.place_new_tile(input, context),
            Mode::Advice => self.slide(input, context),
        };
        let change = match (input.action(), input.key()) {
            _ if is_used => return Route::Stay,
            (Some(Action::Back), _) => return Route::Back,
            (Some(Action::Help), _) => return Route::open(Help::study(Kind::Twenty48)),
            (Some(Action::Continue), _) => return self.play_on(context),
            (Some(Action::Export), _) => {
                return self.desk.game_to_play().map_or(Route::Stay, |game| export(game.record(), context));
            }
            (Some(Action::Undo), _) => TileChange::Undo,
            (Some(Action::Redo), _) => TileChange::Redo,
            (Some(Action::New), _) => {
                (self.digits, self.cursor) = (Some(String::new()), Point::default());
                TileChange::Clear
            }
            (action, key) => {
                self.entry = (action == Some(Action::Type)).then(Entry::default);
                self.digits = self.digits.take().or((key == Some(Key::Char(keys::SET_UP))).then(String::new));
                return Route::Stay;
            }
        };
        self.change(change, context);
        Route::Stay
    }

    fn hints(&self, canvas: &Canvas) -> Vec<KeyHint> {
        let (text, hint) = (canvas.text, |(action, label)| KeyHint::new(canvas, action, label));
        let fixed = |key, label| KeyHint::fixed(Key::Char(key), label);
        let mut hints = match self.mode() {
            Mode::Typing => vec![
                fixed(' ', text.next_cell()),
                hint((Action::Confirm, text.done_setting_up())),
                hint((Action::Type, text.paste())),
                hint((Action::New, text.clear())),
            ],
            Mode::NewTile => {
                vec![KeyHint::steering(canvas, text.aim()), fixed('2', text.a_two()), fixed('4', text.a_four())]
            }
            Mode::Advice => vec![
                KeyHint::steering(canvas, text.slide()),
                hint((Action::Confirm, text.take_best())),
                fixed(keys::SET_UP, text.set_up_tiles()),
            ],
        };
        hints.push(hint((Action::Undo, text.undo_change())));
        hints.extend((self.mode() == Mode::Advice).then(|| hint((Action::Continue, text.play_on()))));
        hints.extend([(Action::Help, text.help()), (Action::Back, text.back())].map(hint));
        hints
    }
}

impl Screen for TileBoard {
    fn enter(&mut self, context: &mut Context, _: Instant) {
        self.analyst.follow(Some(self.desk.position()).filter(|_| self.mode() == Mode::Advice), context);
    }

    fn update(&mut self, input: Input, context: &mut Context, now: Instant) -> Route {
        let route = self.react(input, context);
        self.enter(context, now);
        route
    }

    fn draw(&self, canvas: &mut Canvas, now: Instant) {
        let (game, advice, text, look) =
            (self.desk.position(), &self.analyst.findings.advice, canvas.text, canvas.look);
        let mut rows = vec![Row::Title(text.labelled(text.study(), text.game(Kind::Twenty48))), Row::Gap];
        rows.extend(advice.moves.iter().enumerate().map(|(rank, ranked)| {
            let name = format!("{} {}", look.glyphs.arrow(ranked.played), padded(text.direction(ranked.played), 6));
            Row::Detail(name, text.worth(ranked.evaluation), if rank == 0 { look.good() } else { look.plain() })
        }));
        let Some(Stage { board, .. }) = stage(canvas, &TilesView::sizes(game, look), &rows) else { return };
        let scene = Scene { advice: Some(advice), ..Scene::new(game, &[], Seating::Solo, now) };
        TilesView::default().draw(&scene, canvas, board);
        for (point, cell) in TilesView::cells(game, look, board).into_iter().filter(|_| self.mode() != Mode::Advice) {
            canvas.on_click(cell, Input::Cell(point));
            if point == self.cursor {
                let (style, y) = (
                    look.badge(look.palette.cursor).add_modifier(Modifier::BOLD),
                    cell.y + cell.height.saturating_sub(1) / 2,
                );
                let tile = Some(game.board().get(point).value()).filter(|&tile| tile > 0).map(|tile| tile.to_string());
                let typed = self.digits.as_ref().filter(|digits| !digits.is_empty()).map(|digits| format!("{digits}_"));
                canvas.fill(cell, ' ', style);
                canvas.centre(cell, y, &typed.or(tile).unwrap_or("_".to_owned()), style);
            }
        }
        if let Some(entry) = &self.entry {
            return entry.draw(canvas, text.type_tiles());
        }
        let message = match (self.mode(), game.outcome()) {
            (Mode::Typing, _) => text.typing_tiles().to_owned(),
            (Mode::NewTile, _) => text.which_tile().to_owned(),
            (Mode::Advice, Some(outcome)) => text.outcome(Kind::Twenty48, outcome),
            (Mode::Advice, None) if advice.moves.is_empty() => text.thinking().to_owned(),
            (Mode::Advice, None) => text.advice(game, advice),
        };
        status(canvas, &message, look.plain());
        key_line(canvas, self.hints(canvas));
    }

    fn takes_text(&self) -> bool {
        self.entry.is_some()
    }
}
