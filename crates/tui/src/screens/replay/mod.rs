//! Steps through a game, with or without the coach's review.

mod coach;
mod drawing;

use std::{sync::Arc, time::Instant};

use coach::Coach;

use super::{Play, Route, Screen, export::export, help::Help, pace::Pace, question::Question, retry::Retry};
use crate::{
    canvas::Canvas,
    context::Context,
    event::Input,
    views::{Shown, View},
    widgets::{Typed, TypingLine},
};
use ::coach::exercise;
use players::Budget;
use records::Session;
use rules::{Direction, Seating};
use store::{
    Saved, Which,
    config::{Action, Key},
};

const JUMP: usize = 10;

pub struct Replay<G: Shown> {
    session: Arc<Session<G>>,
    /// How many moves have been played in `position`. A review speaks of the one that comes next.
    at: usize,
    position: G,
    view: G::View,
    coach: Option<Coach<G::Move>>,
    pace: Pace,
    /// When the next move is shown, while the game plays by itself.
    next_step: Option<Instant>,
    typing: Option<TypingLine>,
}

impl<G: Shown> Replay<G> {
    pub fn new(session: Session<G>) -> Self {
        let (position, pace) = (session.position_at(0), Pace::about(<G::View as View<G>>::PACE));
        Self {
            session: Arc::new(session),
            at: 0,
            position,
            view: G::View::default(),
            coach: None,
            pace,
            next_step: None,
            typing: None,
        }
    }

    /// Opens at the end of the game, where the person left it.
    pub fn reviewed(mut self, effort: (Budget, usize), context: &Context) -> Self {
        self.coach = Some(Coach::start(&self.session, effort, context));
        self.go_to(self.last(), None);
        self
    }

    pub fn with_usual_review(self, context: &Context) -> Self {
        self.reviewed((G::REVIEW_BUDGET, context.jobs.width()), context)
    }

    fn last(&self) -> usize {
        self.session.moves().len()
    }

    fn go_to(&mut self, at: usize, animation_start: Option<Instant>) {
        let at = at.min(self.last());
        if at == self.at + 1 {
            self.view.played(&self.position, self.session.moves()[self.at], animation_start);
        } else if at != self.at {
            self.view.jumped();
        }
        (self.at, self.position) = (at, self.session.position_at(at));
    }

    /// The key moment before or after this position, round and round.
    fn key_moment(&self, direction: Direction) -> Option<usize> {
        let moments = self.coach.as_ref()?.review.key_moments();
        let found = match direction {
            Direction::Up => moments.iter().rev().find(|&&moment| moment < self.at).or(moments.last()),
            _ => moments.iter().find(|&&moment| moment > self.at).or(moments.first()),
        };
        found.copied()
    }

    fn destination(&self, input: Input) -> Option<usize> {
        let page = (self.last() / 20).max(JUMP);
        Some(match (input, input.direction(), input.key()) {
            (Input::Item(point), ..) => self.coach.as_ref()?.review.move_under(point),
            (Input::Wheel(Direction::Up), ..) | (_, Some(Direction::Left), _) => self.at.saturating_sub(1),
            (Input::Wheel(_), ..) | (_, Some(Direction::Right), _) => self.at + 1,
            (_, Some(Direction::Up), _) => self.key_moment(Direction::Up).unwrap_or(self.at.saturating_sub(JUMP)),
            (_, Some(Direction::Down), _) => self.key_moment(Direction::Down).unwrap_or(self.at + JUMP),
            (.., Some(Key::PageUp)) => self.at.saturating_sub(page),
            (.., Some(Key::PageDown)) => self.at + page,
            (.., Some(Key::Home)) => 0,
            (.., Some(Key::End)) => self.last(),
            _ => return None,
        })
    }

    fn tick(&mut self, context: &Context, now: Instant) {
        self.view.steer(&self.position, Input::Tick, now);
        if let Some(coach) = &mut self.coach {
            coach.collect();
        }
        if let Some(due) = self.next_step.filter(|&due| due <= now) {
            self.go_to(self.at + 1, (context.config.motion && self.pace.allows_animation()).then_some(now));
            self.next_step = (self.at < self.last()).then(|| (due + self.pace.interval()).max(now));
        }
    }

    fn toggle_playback(&mut self, now: Instant) {
        let is_starting = self.next_step.take().is_none();
        if is_starting && self.at == self.last() {
            self.go_to(0, None);
        }
        self.next_step = is_starting.then_some(now);
    }

    fn go_to_typed(&mut self, line: &str, context: &mut Context) {
        let text = context.text;
        match line.parse::<usize>().ok().filter(|&number| number <= self.last()) {
            Some(number) => self.go_to(number.saturating_sub(self.coach.is_some().into()), None),
            None => context.tell(text.no_such_move(&text.range(0, self.last() as u64))),
        }
    }

    fn try_again(&self, context: &mut Context) -> Route {
        let Some(coach) = self.coach.as_ref().filter(|_| exercise::GAMES.contains(&G::KIND)) else {
            return Route::Stay;
        };
        Retry::new(coach.exercises(&self.session, self.at), |_, _, _| ()).map(Route::open).unwrap_or_else(|| {
            let text = context.text;
            context.tell(coach.review.progress().map_or(text.nothing_to_retry(), |_| text.thinking()));
            Route::Stay
        })
    }

    fn play_on(&self, context: &mut Context) -> Route {
        if self.position.outcome().is_some() {
            context.tell(context.text.step_back_first());
            return Route::Stay;
        }
        let mut session = Session::clone(&self.session);
        session.branch_at(self.at);
        let start = |session| move |context: &mut Context| Play::route(Saved::<G>::start(&mut context.store, session));
        let has_unfinished = context.store.find(G::KIND, Which::Unfinished).is_some_and(|entry| entry.moves > 0);
        let text = context.text;
        match (session.seating() == Seating::TwoPeople).then(|| session.against_computer()) {
            Some(Ok(against_computer)) => Route::open(
                Question::new(text.ask_opponent(), has_unfinished.then(|| text.kept_in_history()))
                    .answer('1', text.computer(), start(against_computer))
                    .answer('2', text.two_people(), start(session)),
            ),
            _ if has_unfinished => Question::new_game(context, start(session)),
            _ => start(session)(context),
        }
    }
}

impl<G: Shown> Screen for Replay<G> {
    fn enter(&mut self, context: &mut Context, now: Instant) {
        self.tick(context, now);
    }

    fn update(&mut self, input: Input, context: &mut Context, now: Instant) -> Route {
        if let Some(typed) = TypingLine::feed(&mut self.typing, input) {
            if let Typed::Entered(line) = typed {
                self.go_to_typed(&line, context);
            }
            return Route::Stay;
        }
        match (self.destination(input), input.action(), input.key()) {
            (Some(at), ..) => {
                self.next_step = None;
                self.go_to(at, context.config.motion.then_some(now));
            }
            (.., Some(Key::Char(digit @ '0'..='9'))) => self.typing = Some(TypingLine::starting_with(Some(digit))),
            (_, Some(Action::Type), _) => self.typing = Some(TypingLine::default()),
            (_, Some(Action::Autoplay | Action::Pause), _) => self.toggle_playback(now),
            (_, Some(action @ (Action::Faster | Action::Slower)), _) => self.pace.adjust(action),
            (_, Some(Action::Review), _) if self.coach.is_none() => {
                self.coach = Some(Coach::start(&self.session, (G::REVIEW_BUDGET, context.jobs.width()), context));
            }
            (_, Some(Action::Confirm), _) => return self.try_again(context),
            (_, Some(Action::Continue), _) => return self.play_on(context),
            (_, Some(Action::Study), _) => return super::study::study_game(&self.session, self.at, context),
            (_, Some(Action::Export), _) => return export(self.session.record(), context),
            (_, Some(Action::Help), _) => return Route::open(Help::replay()),
            (_, Some(Action::Back), _) => return Route::Back,
            _ => {}
        }
        self.tick(context, now);
        Route::Stay
    }

    fn draw(&self, canvas: &mut Canvas, now: Instant) {
        drawing::draw(self, canvas, now);
    }

    fn deadline(&self) -> Option<Instant> {
        self.view.deadline().into_iter().chain(self.next_step).min()
    }
}
