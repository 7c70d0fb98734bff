//! The stack of screens. Time is an argument here, and no terminal is in sight.

use std::time::Instant;

use ratatui_core::{
    buffer::Buffer,
    layout::{Position, Rect},
};

use super::{
    canvas::Canvas,
    context::Context,
    event::{Event, Input, Press, Target},
    screens::{Menu, Route, Screen},
    widgets,
};
use rules::{Direction, typed};
use store::config::{Action, Key};

/// A drag shorter than this many columns is a slip, not a swipe.
const SWIPE_LENGTH: i32 = 3;

pub enum Opening {
    Menu,
    /// Leaving the screen leads to the menu.
    OverMenu(Box<dyn Screen>),
    /// Leaving the screen ends the program.
    Alone(Box<dyn Screen>),
}

pub struct App {
    screens: Vec<Box<dyn Screen>>,
    /// Those of the last frame, the topmost last.
    targets: Vec<(Rect, Target)>,
    /// Whether the last frame was only the note of the size needed.
    is_cramped: bool,
    swipe_start: Option<Position>,
    covered_deadline: Option<Instant>,
}

impl App {
    pub fn new(opening: Opening, context: &mut Context, now: Instant) -> Self {
        let screens: Vec<Box<dyn Screen>> = match opening {
            Opening::Menu => vec![Box::new(Menu::default())],
            Opening::OverMenu(screen) => vec![Box::new(Menu::default()), screen],
            Opening::Alone(screen) => vec![screen],
        };
        let mut app =
            Self { screens, targets: Vec::new(), is_cramped: false, swipe_start: None, covered_deadline: None };
        app.enter_top(context, now);
        context.report_store_troubles();
        app
    }

    pub fn is_over(&self) -> bool {
        self.screens.is_empty()
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.screens.last()?.deadline().into_iter().chain(self.covered_deadline).min()
    }

    pub fn update(&mut self, event: Event, context: &mut Context, now: Instant) {
        if event == Event::Quit {
            self.follow(Route::Quit, context, now);
        } else if let Some(input) = self.interpret(event, context)
            && let Some(screen) = self.screens.last_mut()
        {
            if !matches!(input, Input::Tick | Input::Interrupted | Input::Release(_)) {
                context.notice = None;
            }
            let route = screen.update(input, context, now);
            self.follow(route, context, now);
        }
        let covered = self.screens.iter_mut().rev().skip(1);
        self.covered_deadline = covered.filter_map(|screen| screen.keep_up(context, now)).min();
        context.report_store_troubles();
    }

    fn interpret(&mut self, event: Event, context: &mut Context) -> Option<Input> {
        let action = |key| context.config.bindings.action(key);
        let takes_text = self.screens.last().is_some_and(|screen| screen.takes_text());
        match event {
            Event::Key(Key::Char(symbol)) if typed::is_composed(symbol) && !takes_text => {
                context.tell(context.text.input_method_tip());
                None
            }
            // Nobody should play on a board that they cannot see.
            Event::Key(key) if self.is_cramped && !matches!(action(key), Some(Action::Back)) => None,
            Event::Key(key) => Some(Input::Press(Press { key: Some(key), action: action(key) })),
            Event::Release(key) => action(key).map(Input::Release),
            Event::Pasted(symbol) => Some(Input::Pasted(symbol)),
            Event::MouseDown(position) => self.press_mouse(position),
            Event::MouseUp(position) => swipe(self.swipe_start.take()?, position).map(Input::Swipe),
            Event::Wheel(direction) => Some(Input::Wheel(direction)),
            Event::Resized(_) | Event::FocusLost | Event::Suspend => Some(Input::Interrupted),
            Event::Tick | Event::Quit => Some(Input::Tick),
        }
    }

    fn press_mouse(&mut self, position: Position) -> Option<Input> {
        let target = self.targets.iter().rev().find(|(area, _)| area.contains(position)).map(|&(_, target)| target);
        self.swipe_start = (target == Some(Target::Swipe)).then_some(position);
        if let Some(Target::Click(input)) = target { Some(input) } else { None }
    }

    fn follow(&mut self, route: Route, context: &mut Context, now: Instant) {
        match route {
            Route::Stay => return,
            Route::Open(screen) => {
                if let Some(covered) = self.screens.last_mut() {
                    covered.update(Input::Interrupted, context, now);
                }
                self.screens.push(screen);
            }
            Route::Back => self.close(1, context),
            Route::Answered(route) => {
                self.close(1, context);
                self.follow(*route, context, now);
            }
            Route::OverMenu(screen) => {
                let menu = self.screens.first().filter(|first| first.is_menu()).map(|_| self.screens.len() - 1);
                self.close(menu.unwrap_or(self.screens.len()), context);
                self.screens.extend(menu.is_none().then(|| Box::new(Menu::default()) as Box<dyn Screen>));
                self.screens.push(screen);
            }
            Route::Quit => self.close(self.screens.len(), context),
        }
        // A second click must not land on a button of the screen that has just gone.
        self.targets.clear();
        self.enter_top(context, now);
    }

    fn close(&mut self, count: usize, context: &mut Context) {
        let kept = self.screens.len().saturating_sub(count);
        self.screens.drain(kept..).rev().for_each(|mut screen| screen.leave(context));
    }

    fn enter_top(&mut self, context: &mut Context, now: Instant) {
        if let Some(screen) = self.screens.last_mut() {
            screen.enter(context, now);
        }
    }

    pub fn draw(&mut self, buffer: &mut Buffer, context: &Context, now: Instant) {
        let mut canvas = Canvas::new(buffer, context);
        let base = self.screens.iter().rposition(|screen| !screen.is_overlay()).unwrap_or(0);
        for screen in &self.screens[base..] {
            canvas.targets.clear();
            screen.draw(&mut canvas, now);
        }
        self.is_cramped = canvas.needed.is_some();
        match canvas.needed {
            Some(needed) => widgets::size_note(&mut canvas, needed),
            None => widgets::notices(&mut canvas, context),
        }
        self.targets = canvas.targets;
    }
}

fn swipe(from: Position, to: Position) -> Option<Direction> {
    // A row is about two columns high.
    let (across, down) = (i32::from(to.x) - i32::from(from.x), 2 * (i32::from(to.y) - i32::from(from.y)));
    (across.abs().max(down.abs()) >= SWIPE_LENGTH).then_some(match across.abs() > down.abs() {
        true if across > 0 => Direction::Right,
        true => Direction::Left,
        false if down > 0 => Direction::Down,
        false => Direction::Up,
    })
}
