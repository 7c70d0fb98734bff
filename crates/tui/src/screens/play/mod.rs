//! A game being played. Saving, undo, hints and autoplay are written here once, for every game.

mod coach;
mod computer;
mod drawing;
mod people;
mod surroundings;

use std::{
    cell::Cell,
    rc::Rc,
    time::{Duration, Instant},
};

use coach::Coach;
use computer::{Autoplay, Purpose};
use jiff::civil::Date;
use people::Resolve;

use super::{
    Replay, Route, Screen,
    daily::{self, ComingPars},
    help::Help,
    pace::Pace,
    question::Question,
};
use crate::{
    canvas::Canvas,
    context::Context,
    event::Input,
    thinker::Thinker,
    views::{Reaction, Shown, View},
    widgets::{Fanfare, Typed, TypingLine},
};
use app::{
    club::Hosting,
    table::{self, AnyPlace, Heard, News, Place, Refusal},
    with_table,
};
use players::Advice;
use records::{Ending, Session};
use rules::{Illegal, Seating};
use store::{Ranking, Saved, Successor, config::Action};

/// For this long after a stone game ends, Enter is still meant for the board, and starts no new game.
const END_GRACE: Duration = Duration::from_millis(400);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Celebration {
    Awaited,
    Showing,
    Past,
}

/// What the typing line is open for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Line {
    Move,
    Chat,
    Name,
}

pub struct Play<G: Shown> {
    /// First, so that the guests are seen out before the host gets up.
    hosting: Option<Hosting>,
    place: Place<G>,
    daily: Option<Date>,
    pars: ComingPars,
    view: G::View,
    thinker: Thinker<G, Purpose>,
    coach: Coach<G>,
    advice: Option<Advice<G::Move>>,
    autoplay: Option<Autoplay<G::Move>>,
    pace: Pace,
    typing: Option<TypingLine>,
    line: Line,
    resolved: Rc<Cell<Option<Resolve>>>,
    ranking: Ranking,
    celebration: Celebration,
    fanfare: Option<Fanfare>,
    last_move: Option<Instant>,
}

pub fn at_table(place: AnyPlace, hosting: Option<Hosting>) -> Box<dyn Screen> {
    with_table!(place, place => Box::new(Play::at(*place, hosting)))
}

impl<G: Shown> Play<G> {
    pub fn new(saved: Saved<G>) -> Self {
        Self::at(Place::alone(saved, Instant::now()), None)
    }

    fn at(place: Place<G>, hosting: Option<Hosting>) -> Self {
        let is_past = place.is_shared() || place.session().game().has_reached_goal();
        let celebration = if is_past { Celebration::Past } else { Celebration::Awaited };
        let (view, thinker, advice, autoplay, typing, ranking, resolved) = Default::default();
        let (pace, line) = (Pace::about(<G::View as View<G>>::PACE), Line::Move);
        let daily = place.with_saved(|saved| saved.daily);
        Self {
            hosting,
            place,
            daily,
            pars: ComingPars::default(),
            view,
            thinker,
            coach: Coach::Silent,
            advice,
            autoplay,
            pace,
            typing,
            line,
            resolved,
            ranking,
            celebration,
            fanfare: None,
            last_move: None,
        }
    }

    pub fn route(saved: Saved<G>) -> Route {
        Route::OverMenu(Box::new(Self::new(saved)))
    }

    fn session(&self) -> &Session<G> {
        self.place.session()
    }

    fn is_over(&self) -> bool {
        self.session().outcome().is_some()
    }

    /// Whether somebody at this console has won by their own moves.
    fn is_triumph(&self) -> bool {
        if self.place.is_shared() {
            return self.place.seat().is_some_and(|seat| self.session().winning_seat() == Some(seat));
        }
        self.autoplay.is_none() && matches!(self.session().ending(), Some(Ending::Won | Ending::XWon | Ending::OWon))
    }

    fn has_just_ended(&self, now: Instant) -> bool {
        let has_stones = self.session().seating() != Seating::Solo;
        has_stones && self.is_over() && self.last_move.is_some_and(|at| now < at + END_GRACE)
    }

    fn refresh_ranking(&mut self, context: &mut Context) {
        if !self.place.is_shared() {
            self.ranking = self.place.with_saved(|saved| saved.ranking(&mut context.store));
            self.ranking.daily.iter().for_each(|result| context.share(result));
            if G::HAS_CHANCE && (self.session().is_assisted() || self.ranking.is_practice) {
                context.venue.learn_seed(self.session().setup().seed, &mut context.store);
            }
        }
    }

    /// Takes in what has happened at the table, whoever did it. All of that has been saved, so it may be drawn.
    fn catch_up(&mut self, context: &mut Context, now: Instant) {
        let (was_assisted, was_over, had_the_move) =
            (self.session().is_assisted(), self.is_over(), self.place.has_the_move());
        let mut calls_for_a_look = false;
        self.daily.into_iter().for_each(|date| self.pars.look(date, context));
        for heard in self.place.look(&mut context.store, now) {
            let (text, company, own) = (context.text, self.place.sight().company.as_ref(), self.place.seat());
            match heard {
                Heard::Moved { before, played, .. } => self.show_move(&before, played, context, now),
                // The panel shows it too, and an offer needs the status line more.
                Heard::Remark(_) if self.offer_to_answer().is_some() => {}
                Heard::Remark(remark) => context.notice = company.map(|company| text.remark(company, &remark)),
                Heard::News(news) => {
                    calls_for_a_look |=
                        matches!(news, News::Arrived(seat) | News::Offered(seat, _) if own == Some(seat.other()));
                    if let Some(company) = company.filter(|_| !matches!(news, News::Moved(..) | News::Altered)) {
                        context.notice = text.news(company, news, own);
                    }
                    match news {
                        News::Rewound | News::Rematched => self.forget_position(),
                        News::Ended => self.last_move = Some(now),
                        _ => {}
                    }
                }
            }
        }
        if self.place.is_shared() {
            self.view.follow(self.place.seat(), self.place.sight().next_step, now);
        }
        if calls_for_a_look || (self.place.has_the_move() && !had_the_move) {
            context.ring();
        }
        if self.is_over() && !was_over {
            self.thinker.cancel();
            self.coach = Coach::Silent;
            self.fanfare = self.is_triumph().then(|| Fanfare::new(context.config.motion, now));
            context.venue.post_scores(&mut context.store);
        }
        if (self.is_over(), self.session().is_assisted()) != (was_over, was_assisted) {
            self.refresh_ranking(context);
        }
    }

    fn show_move(&mut self, before: &G, played: G::Move, context: &mut Context, now: Instant) {
        self.thinker.cancel();
        self.last_move = Some(now);
        self.advice = self.advice.take().and_then(|advice| G::View::advice_after(advice, played));
        let is_animated = context.config.motion && (self.autoplay.is_none() || self.pace.allows_animation());
        self.view.played(before, played, is_animated.then_some(now));
        if self.celebration == Celebration::Awaited && self.session().game().has_reached_goal() {
            self.celebration = if self.autoplay.is_some() { Celebration::Past } else { Celebration::Showing };
            self.fanfare = self.autoplay.is_none().then(|| Fanfare::new(context.config.motion, now));
        }
        // A remark or a refusal must not hide whose turn it is.
        context.notice.take_if(|_| self.place.has_the_move());
    }

    fn forget_position(&mut self) {
        self.thinker.cancel();
        (self.advice, self.autoplay, self.coach) = (None, None, Coach::Silent);
        self.fanfare = None;
        self.view.jumped();
    }

    /// `typed` is what the person typed for it, if anything.
    fn act(&mut self, action: table::Action<G::Move>, typed: &str, context: &mut Context, now: Instant) {
        let acted = self.place.act(action, &mut context.store, now);
        self.catch_up(context, now);
        self.explain(acted, typed, context);
    }

    fn move_of(&self, played: G::Move) -> table::Action<G::Move> {
        table::Action::Play(self.session().game().with_reply(played))
    }

    fn explain(&self, acted: Result<(), Refusal>, typed: &str, context: &mut Context) {
        match acted {
            // Pushing against a wall is part of playing, and needs no words.
            Ok(()) | Err(Refusal::Illegal(Illegal::NothingSlides | Illegal::GameOver)) => {}
            Err(why) => context.tell(context.text.table_refusal(G::KIND, typed, why, self.place.is_shared())),
        }
    }

    fn steer(&mut self, input: Input, context: &mut Context, now: Instant) {
        if self.place.is_paced() {
            return input
                .steering()
                .into_iter()
                .for_each(|turn| self.act(table::Action::Steer(turn), "", context, now));
        }
        match self.view.steer(self.place.session().game(), input, now) {
            Reaction::Play(played) => self.play_own(played, "", context, now),
            Reaction::Type(first) if !self.is_over() => {
                (self.line, self.typing) = (Line::Move, Some(TypingLine::starting_with(first)))
            }
            Reaction::Type(_) | Reaction::Nothing => {}
        }
    }

    fn use_line(&mut self, line: String, context: &mut Context, now: Instant) {
        match (self.line, self.session().game().parse_move(&line)) {
            (Line::Move, Ok(played)) => self.play_own(played, &line, context, now),
            (Line::Move, Err(why)) => self.explain(Err(Refusal::Illegal(why)), &line, context),
            (Line::Chat, _) => self.place.say(&line),
            (Line::Name, _) => self.rename(line, context, now),
        }
    }

    fn new_game(&self, next: Successor, context: &mut Context) -> Route {
        let start = move |context: &mut Context| next.start(&mut context.store).map_or(Route::Stay, Self::route);
        if self.is_over() || self.session().moves().is_empty() {
            return start(context);
        }
        let consequence =
            if self.daily.is_some() { context.text.next_is_practice() } else { context.text.kept_in_history() };
        let question = Question::new(context.text.ask_new_game(), Some(consequence)).with_yes_and_no(context, start);
        Route::open(self.with_endings(question, context))
    }

    fn review(&mut self, context: &mut Context) -> Route {
        if !self.is_over() {
            context.tell(context.text.review_at_end());
            return Route::Stay;
        }
        Route::open(Replay::new(self.session().clone()).with_usual_review(context))
    }

    fn obey(&mut self, input: Input, context: &mut Context, now: Instant) -> Route {
        let is_deliberate = matches!(input, Input::Press(_) | Input::Cell(_) | Input::Swipe(_));
        if is_deliberate && self.celebration == Celebration::Showing {
            self.celebration = Celebration::Past;
        }
        if let Some(typed) = TypingLine::feed(&mut self.typing, input) {
            if let Typed::Entered(line) = typed {
                self.use_line(line, context, now);
            }
            return Route::Stay;
        }
        if let Some(route) = input.action().and_then(|action| self.obey_at_table(action, context, now)) {
            return route;
        }
        match input.action() {
            Some(Action::Back) => return Route::Back,
            Some(Action::Help) => return Route::open(Help::game::<G>()),
            Some(Action::New) => return self.new_game(self.place.with_saved(Saved::successor), context),
            Some(Action::Confirm) if self.coach.warning().is_some() => self.coach = Coach::Silent,
            Some(Action::Confirm) if self.has_just_ended(now) => {}
            Some(Action::Confirm) if self.is_over() && !self.place.is_shared() => {
                return self.new_game(self.place.with_saved(Saved::sequel), context);
            }
            Some(Action::Review) => return self.review(context),
            Some(Action::Continue) if self.is_over() => {
                self.daily.into_iter().for_each(|date| daily::copy(date, context))
            }
            Some(Action::Undo) => self.act(table::Action::Undo, "", context, now),
            Some(Action::Redo) => self.act(table::Action::Redo, "", context, now),
            Some(Action::Hint) => self.hint(context, now),
            Some(Action::Autoplay) => self.toggle_autoplay(context, now),
            Some(action @ (Action::Faster | Action::Slower)) if self.autoplay.is_some() => {
                self.change_pace(action, now)
            }
            Some(Action::Pause) if self.autoplay.is_some() => self.stop_autoplay(),
            _ => {
                let takes_over = input.steering().is_some() || matches!(input, Input::Cell(_));
                if takes_over {
                    self.stop_autoplay();
                }
                if self.autoplay.is_none() || !is_deliberate {
                    self.steer(input, context, now);
                }
            }
        }
        Route::Stay
    }
}

impl<G: Shown> Screen for Play<G> {
    fn enter(&mut self, context: &mut Context, now: Instant) {
        self.catch_up(context, now);
        self.act_on_answer(context, now);
        self.refresh_ranking(context);
        self.let_computer_act(context, now);
    }

    fn leave(&mut self, context: &mut Context) {
        let now = Instant::now();
        self.act_on_answer(context, now);
        self.place.put_away(&mut context.store, now);
        self.refresh_ranking(context);
    }

    fn update(&mut self, input: Input, context: &mut Context, now: Instant) -> Route {
        self.fanfare = self.fanfare.take().and_then(|fanfare| fanfare.after(input, now));
        self.catch_up(context, now);
        let route = self.obey(input, context, now);
        if matches!(route, Route::Stay) {
            self.catch_up(context, now);
            self.let_computer_act(context, now);
        }
        route
    }

    fn draw(&self, canvas: &mut Canvas, now: Instant) {
        drawing::draw(self, canvas, now);
    }

    fn deadline(&self) -> Option<Instant> {
        [self.view.deadline(), self.place.deadline(), self.autoplay.as_ref().and_then(Autoplay::deadline)]
            .into_iter()
            .flatten()
            .chain(self.fanfare.as_ref().map(Fanfare::deadline))
            .min()
    }

    fn keep_up(&mut self, context: &mut Context, now: Instant) -> Option<Instant> {
        if self.place.is_shared() || self.place.sight().clocks.is_some() {
            self.catch_up(context, now);
            self.stop_autoplay();
            self.let_computer_act(context, now);
        }
        self.place.deadline()
    }

    fn takes_text(&self) -> bool {
        self.typing.as_ref().is_some_and(TypingLine::is_prose)
    }
}
