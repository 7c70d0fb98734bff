//! The study of a stone game: what its keys and clicks do.

use std::{cell::Cell, time::Instant};

use super::{
    analyst::Analyst,
    drawing,
    entry::{Entry, Fed},
};
use crate::{
    canvas::Canvas,
    context::Context,
    event::Input,
    screens::{Play, Route, Screen, export, help::Help, question::Question},
    views::{Shown, StoneBoard},
    widgets::stepped,
};
use coach::analysis::{Analysed, LINES};
use records::{
    Refusal, fields,
    formats::{Collection, Content, Wishes, sgf},
    study::{BadLine, Change, Desk, NodeId, notes},
};
use rules::{Direction, Kind, Named, OptionMap, OptionName, OptionValue, Point, stones::Stone};
use store::{
    Keeper, Opened, Saved, Which,
    config::{Action, Key},
};

/// The study's own keys. They give way where the settings bind them to an action that it uses.
pub mod keys {
    pub const COMMENT: char = 'i';
    pub const LABEL: char = 'f';
    pub const MARK: char = 'm';
    pub const TITLE: char = 'g';
    pub const PROMOTE: char = '+';
    pub const DELETE: char = '-';
    pub const PASS: char = 'p';
    pub const NUMBERS: char = 'n';
    pub const FOURS: char = 'v';
    pub const KEEP: char = 'y';
    pub const SET_UP: char = 'b';
    pub const FORKS: [char; 2] = ['[', ']'];
    /// While stones are set up.
    pub const BRUSHES: [char; 2] = ['1', '2'];
    pub const TURN: char = '3';
    pub const CLEAR: char = '4';
    pub const RULE: char = '5';
}

const COMMENT_PAGE: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// The arrows walk the tree, and the other steering keys move the cursor.
    Walking,
    Aiming,
    /// With the stone that a click sets up.
    SettingUp(Stone),
}

#[derive(Clone, Copy)]
pub enum Purpose {
    Moves,
    Comment,
    Title,
    Label,
}

pub struct Board<G: StoneBoard + Analysed> {
    pub desk: Desk<G>,
    pub keeper: Keeper,
    pub analyst: Analyst<G>,
    pub mode: Mode,
    pub cursor: Point,
    /// Whether the cursor has been moved in this position, so that it asks for the line under it.
    pub is_pointing: bool,
    pub is_numbered: bool,
    pub entry: Option<(Purpose, Entry)>,
    /// The comment's first line on screen. Drawing keeps it within the comment.
    pub scroll: Cell<usize>,
}

impl<G: StoneBoard + Analysed + Shown> Board<G> {
    pub fn new(Opened { study, node, keeper }: Opened) -> Result<Self, Refusal> {
        let desk = Desk::<G>::new(study, node)?;
        let cursor = desk.position().goban().last().unwrap_or(Point::centre(desk.position().size()));
        let (analyst, is_pointing, is_numbered, entry, scroll) = Default::default();
        Ok(Self { desk, keeper, analyst, mode: Mode::Walking, cursor, is_pointing, is_numbered, entry, scroll })
    }

    fn change(&mut self, change: Change, context: &mut Context) {
        if let Err(why) = self.desk.change(change) {
            context.tell(context.text.unchanged(&why));
        }
        let (edits, desk) = (self.desk.journal.take_unsaved(), &self.desk);
        self.keeper.save(&mut context.store, edits, desk.node(), || desk.caption(self.keeper.source()));
    }

    /// Where the input leads in the tree, if it is one that walks.
    fn walk(&mut self, input: Input) -> Option<Result<(), BadLine>> {
        let desk = &mut self.desk;
        Some(match (input, input.key()) {
            (Input::Item(number), _) => desk.go_to(NodeId::numbered(number as u32)),
            (Input::Wheel(Direction::Up), _) | (_, Some(Key::Backspace)) => desk.walk(Direction::Left),
            (Input::Wheel(_), _) => desk.walk(Direction::Right),
            (_, Some(Key::Arrow(direction))) if self.mode == Mode::Walking => desk.walk(direction),
            (_, Some(Key::Home)) => desk.go_to_depth(0),
            (_, Some(Key::End)) => desk.go_to_depth(usize::MAX),
            (_, Some(Key::Char(key))) if keys::FORKS.contains(&key) && input.direction().is_none() => {
                desk.go_to_fork(key == keys::FORKS[1])
            }
            _ => return None,
        })
    }

    fn touch(&mut self, point: Point, context: &mut Context) {
        self.cursor = point;
        let stone = self.desk.position().goban().grid().get(point);
        match self.mode {
            Mode::SettingUp(brush) => {
                self.change(Change::Stones(vec![point], stone.is_none().then_some(brush)), context)
            }
            // The cursor is all that a click on a stone moves, so that the stone can be marked.
            _ if stone.is_some() => {}
            _ => self.change(Change::Play(vec![point]), context),
        }
    }

    /// The points of the analysis's line of `rank`, from 0.
    pub fn advised(&self, rank: usize) -> Vec<Point> {
        let ranked = self.analyst.findings.advice.moves.get(rank).filter(|_| rank < LINES);
        ranked.into_iter().flat_map(|ranked| ranked.line()).map_while(G::point_of).collect()
    }

    /// The line that is numbered on the board: a win by fours, or the advised one under the cursor.
    pub fn shown_line(&self) -> Option<Vec<Point>> {
        let mut lines = (0..LINES).map(|rank| self.advised(rank)).filter(|_| self.is_pointing);
        self.analyst
            .win_by_fours()
            .map(<[Point]>::to_vec)
            .or_else(|| lines.find(|line| line.first() == Some(&self.cursor)))
    }

    fn play_advised(&mut self, line: Vec<Point>, context: &mut Context) {
        match line.is_empty() {
            true => context.tell(context.text.no_advice_yet()),
            false => self.change(Change::Play(line), context),
        }
    }

    fn ask(&mut self, purpose: Purpose) {
        let notes = self.desk.notes();
        let text = match purpose {
            Purpose::Moves => None,
            Purpose::Comment => notes.text(notes::COMMENT),
            Purpose::Title => self.desk.tree().notes(NodeId::ROOT).text(notes::TITLE),
            Purpose::Label => notes.labels().find(|(point, _)| *point == self.cursor).map(|(_, label)| label),
        };
        self.entry = Some((purpose, Entry::new(text)));
    }

    fn enter_text(&mut self, purpose: Purpose, text: String, context: &mut Context) -> Route {
        let change = match purpose {
            Purpose::Moves if sgf::find_game(&text).is_some() => return open_pasted(text, context),
            Purpose::Moves => Change::Text(text),
            Purpose::Comment => Change::Comment(text),
            Purpose::Title => Change::Title(text),
            Purpose::Label => Change::Label(self.cursor, text),
        };
        self.change(change, context);
        Route::Stay
    }

    fn next_rule(&self) -> Option<OptionValue> {
        let fields = fields(G::KIND, &self.desk.study().setup.options, &OptionMap::new()).ok()?;
        let rule = fields.into_iter().find(|field| field.name == OptionName::Rule)?;
        Some(stepped(&rule.domain.values(), &rule.value, Direction::Right))
    }

    fn press_while_setting_up(&mut self, key: char, context: &mut Context) {
        let stones = self.desk.position().goban().grid().stones().map(|(point, _)| point).collect();
        let change = match key {
            keys::TURN => Some(Change::Turn(self.desk.side().other())),
            keys::CLEAR => Some(Change::Stones(stones, None)),
            keys::RULE => self.next_rule().map(Change::Rule),
            _ => None,
        };
        change.into_iter().for_each(|change| self.change(change, context));
        if let Some(brush) = keys::BRUSHES.iter().position(|&brush| brush == key) {
            self.mode = Mode::SettingUp(Stone::ALL[brush]);
        }
    }

    fn press(&mut self, key: char, context: &mut Context) {
        let is_setting_up = matches!(self.mode, Mode::SettingUp(_));
        match key.to_ascii_lowercase() {
            keys::SET_UP => self.mode = if is_setting_up { Mode::Walking } else { Mode::SettingUp(Stone::X) },
            keys::COMMENT => self.ask(Purpose::Comment),
            keys::LABEL => self.ask(Purpose::Label),
            keys::TITLE => self.ask(Purpose::Title),
            keys::MARK => self.change(Change::Mark(self.cursor), context),
            keys::PROMOTE | '=' => self.change(Change::Promote, context),
            keys::DELETE => {
                context.tell(context.text.branch_deleted());
                self.change(Change::Delete, context);
            }
            keys::NUMBERS => self.is_numbered ^= true,
            _ if is_setting_up => self.press_while_setting_up(key, context),
            keys::PASS if G::KIND == Kind::Gomoku => self.change(Change::Pass, context),
            keys::FOURS => self.analyst.toggle_fours(context),
            keys::KEEP => self.play_advised(self.shown_line().unwrap_or(self.advised(0)), context),
            digit @ '1'..='3' => {
                self.play_advised(self.advised(digit as usize - '1' as usize).into_iter().take(1).collect(), context);
            }
            _ => {}
        }
    }

    fn play_on(&self, context: &mut Context) -> Route {
        let text = context.text;
        if self.desk.position().outcome().is_some() {
            context.tell(text.step_back_first());
            return Route::Stay;
        }
        let has_unfinished = context.store.find(G::KIND, Which::Unfinished).is_some_and(|entry| entry.moves > 0);
        let question = Question::new(text.ask_level(), has_unfinished.then(|| text.kept_in_history()));
        let games = G::OPPONENT_LEVELS.iter().filter_map(|&level| Some((level, self.desk.game_to_play(level).ok()?)));
        Route::open(('1'..).zip(games).fold(question, |question, (digit, (level, session))| {
            let name = text.option_value(G::KIND, OptionName::Level, &OptionValue::word(level));
            question.answer(digit, &name, move |context| Play::route(Saved::start(&mut context.store, session)))
        }))
    }

    fn export(&self, context: &mut Context) -> Route {
        match G::KIND {
            Kind::Gomoku => export::export_study(self.desk.study(), context),
            _ => self.desk.game().map_or(Route::Stay, |game| export::export(game.record(), context)),
        }
    }

    fn react(&mut self, input: Input, context: &mut Context) -> Route {
        if matches!(input, Input::Pasted(_)) && self.entry.is_none() {
            self.ask(Purpose::Moves);
        }
        if let Some((purpose, mut entry)) = self.entry.take() {
            match entry.feed(input) {
                Fed::Unfinished => self.entry = Some((purpose, entry)),
                Fed::Cancelled => {}
                Fed::Entered(text) => return self.enter_text(purpose, text, context),
            }
            return Route::Stay;
        }
        if let Some(walked) = self.walk(input) {
            context.warn(walked.err().map(|why| context.text.bad_line(&why)));
            return Route::Stay;
        }
        let arrow = if let Some(Key::Arrow(direction)) = input.key() { Some(direction) } else { None };
        if let Some(direction) = input.direction().or(arrow) {
            (self.cursor, self.is_pointing) = (self.cursor.wrapping_step(direction, self.desk.position().size()), true);
            return Route::Stay;
        }
        match (input, input.action(), input.key()) {
            (Input::Cell(point), ..) => self.touch(point, context),
            _ if input.confirms() => self.touch(self.cursor, context),
            (_, Some(Action::Back), _) if matches!(self.mode, Mode::SettingUp(_)) => self.mode = Mode::Walking,
            (_, Some(Action::Back), _) => return Route::Back,
            (_, Some(Action::Help), _) => return Route::open(Help::study(G::KIND)),
            (_, Some(Action::Continue), _) => return self.play_on(context),
            (_, Some(Action::Export), _) => return self.export(context),
            (_, Some(Action::Type), _) => self.ask(Purpose::Moves),
            (_, Some(Action::Hint), _) => self.analyst.toggle(),
            (_, Some(Action::Undo), _) => self.change(Change::Undo, context),
            (_, Some(Action::Redo), _) => self.change(Change::Redo, context),
            (.., Some(Key::Tab)) => self.mode = if self.mode == Mode::Walking { Mode::Aiming } else { Mode::Walking },
            (.., Some(Key::PageUp)) => self.scroll.update(|line| line.saturating_sub(COMMENT_PAGE)),
            (.., Some(Key::PageDown)) => self.scroll.update(|line| line + COMMENT_PAGE),
            (.., Some(Key::Char(key))) => self.press(key, context),
            _ => {}
        }
        Route::Stay
    }
}

/// A pasted SGF has a tree, a size and a rule of its own, so it is another study.
fn open_pasted(sgf: String, context: &mut Context) -> Route {
    let wishes = Wishes { encoding: Some(encoding_rs::UTF_8), ..Wishes::default() };
    match Collection::parse(sgf.into_bytes(), "sgf", &wishes).and_then(|games| games.game(0)) {
        Ok((Content::Study(study), remarks)) => {
            let text = context.text;
            context.warn(remarks.into_iter().map(|remark| text.file_remark(remark)));
            return super::route(context.store.start_study(study, 0, None), context);
        }
        Ok((Content::Record(_), _)) => context.tell(context.text.unknown_kind()),
        Err(why) => context.tell(context.text.file_fault(&why)),
    }
    Route::Stay
}

impl<G: StoneBoard + Analysed + Shown> Screen for Board<G> {
    fn enter(&mut self, context: &mut Context, _: Instant) {
        self.analyst.follow(Some(self.desk.position()), context);
    }

    fn update(&mut self, input: Input, context: &mut Context, _: Instant) -> Route {
        let before = self.desk.node();
        let route = self.react(input, context);
        if self.desk.node() != before {
            (self.is_pointing, self.scroll) = Default::default();
        }
        // A covered board keeps no core busy, and stones being set up are no position yet.
        let is_watched = matches!(route, Route::Stay) && !matches!(self.mode, Mode::SettingUp(_));
        if !matches!(input, Input::Interrupted) {
            self.analyst.follow(Some(self.desk.position()).filter(|_| is_watched), context);
        }
        route
    }

    fn draw(&self, canvas: &mut Canvas, now: Instant) {
        drawing::draw(self, canvas, now);
    }

    fn leave(&mut self, context: &mut Context) {
        self.keeper.leave(&mut context.store, self.desk.node());
    }

    fn takes_text(&self) -> bool {
        self.entry.is_some()
    }
}
