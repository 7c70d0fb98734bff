//! The state of a game being played, and how it keeps up with its table.

use std::time::{Duration, Instant};

use coach::{Warning, daily::Pars};
use jiff::civil::Date;
use players::Advice;
use records::{Ending, Session};
use rules::{Illegal, Seating};
use store::Ranking;

use super::{playable::Playable, steering::Steering};
use crate::{
    Event, Medium, Visit,
    activities::{pace::Pace, task::Task, thinker::Thinker},
    club::Hosting,
    table::{Action, Company, Heard, News, Offer, Place, Refusal},
};

/// An undo takes back fewer moves, even with a whole opening's offers.
const LONGEST_UNDO: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Celebration {
    Awaited,
    Showing,
    Past,
}

/// The computer's three parts in a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Opponent,
    Hint,
    Autoplay,
}

pub struct Autoplay<M> {
    /// The next move, once it is known, and the earliest time for it.
    pub ready: Option<M>,
    pub due: Instant,
    /// In plain mode it makes so many moves at once, and stops.
    pub moves_left: Option<usize>,
}

/// The optional coach, who holds the computer's answer back after a bad move.
pub enum Coach<G: Playable> {
    Silent,
    Looking(Task<Option<Warning<G>>>),
    Warns(Warning<G>),
}

pub struct Play<G: Playable> {
    /// First, so that the guests are seen out before the host gets up.
    pub hosting: Option<Hosting>,
    pub place: Place<G>,
    pub steering: G::Steering,
    pub thinker: Thinker<G, Purpose>,
    pub coach: Coach<G>,
    pub advice: Option<Advice<G::Move>>,
    pub autoplay: Option<Autoplay<G::Move>>,
    pub pace: Pace,
    pub daily: Option<Date>,
    pub pars: Option<Pars>,
    pub coming_pars: Option<Task<Pars>>,
    pub ranking: Ranking,
    pub celebration: Celebration,
    /// The points that the last move scored.
    pub gain: u64,
    pub ended: Option<Instant>,
    /// The help that waits for the person's consent.
    pub wished_help: Option<crate::Intent>,
    pub last_look: Option<Instant>,
}

impl<G: Playable> Play<G> {
    pub fn at(place: Place<G>, hosting: Option<Hosting>) -> Self {
        let is_past = place.is_shared() || place.session().game().has_reached_goal();
        Self {
            hosting,
            daily: place.with_saved(|saved| saved.daily),
            place,
            steering: G::Steering::default(),
            thinker: Thinker::default(),
            coach: Coach::Silent,
            advice: None,
            autoplay: None,
            pace: Pace::about(G::PACE),
            pars: None,
            coming_pars: None,
            ranking: Ranking::default(),
            celebration: if is_past { Celebration::Past } else { Celebration::Awaited },
            gain: 0,
            ended: None,
            wished_help: None,
            last_look: None,
        }
    }

    pub fn session(&self) -> &Session<G> {
        self.place.session()
    }

    pub fn game(&self) -> &G {
        self.session().game()
    }

    pub fn company(&self) -> Option<&Company> {
        self.place.sight().company.as_ref()
    }

    pub fn is_over(&self) -> bool {
        self.session().outcome().is_some()
    }

    pub fn is_race(&self) -> bool {
        self.place.sight().rival.is_some()
    }

    pub fn awaits_opponent(&self) -> bool {
        self.company().is_some_and(Company::is_incomplete)
    }

    /// Whether there is a game to lose by resigning.
    pub fn is_contested(&self) -> bool {
        let is_alone_against = !self.place.is_shared() && self.session().seating() != Seating::Solo;
        (self.place.seat().is_some() || is_alone_against) && !self.is_over() && !self.awaits_opponent()
    }

    /// The offer that waits for this person's answer.
    pub fn offer_to_answer(&self) -> Option<Offer> {
        let (by, offer) = self.company()?.offer()?;
        (self.place.seat() == Some(by.other())).then_some(offer)
    }

    pub fn warning(&self) -> Option<&Warning<G>> {
        if let Coach::Warns(warning) = &self.coach { Some(warning) } else { None }
    }

    /// Whether the snakes move by themselves. In plain mode they wait for each step.
    pub fn runs_by_itself(visit: &Visit) -> bool {
        G::Steering::HAS_CLOCK && visit.medium != Medium::Lines
    }

    pub fn next_step(&self) -> Option<Instant> {
        if self.place.is_shared() { self.place.sight().next_step } else { self.steering.next_step(self.game()) }
    }

    /// The next whole second of a countdown.
    pub fn next_count(&self) -> Option<Instant> {
        let due = self.next_step()?;
        let seconds = (due - self.last_look?).saturating_sub(Duration::from_nanos(1)).as_secs();
        due.checked_sub(Duration::from_secs(seconds)).filter(|_| seconds > 0)
    }

    pub fn refresh_ranking(&mut self, visit: &mut Visit) {
        if !self.place.is_shared() {
            self.ranking = self.place.with_saved(|saved| saved.ranking(&mut visit.store));
            self.ranking.daily.iter().for_each(|result| visit.share(result));
            if G::HAS_CHANCE && (self.session().is_assisted() || self.ranking.is_practice) {
                visit.venue.learn_seed(self.session().setup().seed, &mut visit.store);
            }
        }
    }

    /// Whether the table has done it. If not, the person is told why.
    pub fn ask_table(&mut self, action: Action<G::Move>, typed: &str, visit: &mut Visit, now: Instant) -> bool {
        let acted = self.place.act(action, &mut visit.store, now);
        self.catch_up(visit, now);
        acted.map_err(|why| self.explain(why, typed, visit)).is_ok()
    }

    /// `typed` is what the person typed for it, if anything.
    pub fn explain(&self, why: Refusal, typed: &str, visit: &mut Visit) {
        // Pushing against a wall is part of playing, and needs no words where it can be seen.
        if visit.medium == Medium::Lines || !matches!(why, Refusal::Illegal(Illegal::NothingSlides | Illegal::GameOver))
        {
            let words = visit.text.table_refusal(G::KIND, typed, why, self.place.is_shared());
            let is_echoed = visit.medium == Medium::Lines && !typed.is_empty();
            visit.tell(if is_echoed { visit.text.about_typed(typed, &words) } else { words });
        }
    }

    /// Takes in what has happened at the table, whoever did it. All of that has been saved, so it may be shown.
    pub fn catch_up(&mut self, visit: &mut Visit, now: Instant) {
        let standing = |play: &Self| (play.is_over(), play.session().is_assisted(), play.session().details().stepwise);
        let (before, had_the_move, could_claim) = (standing(self), self.place.has_the_move(), self.place.may_claim());
        let count = self.session().moves().len();
        let latest = self.session().moves()[count.saturating_sub(LONGEST_UNDO)..].to_vec();
        let heard = self.place.look(&mut visit.store, now);
        self.last_look = Some(now);
        for (index, one) in heard.iter().enumerate() {
            match one {
                &Heard::Moved { ref before, played, seat } => {
                    let mut later = heard[index + 1..].iter();
                    let after =
                        later.find_map(|it| if let Heard::Moved { before, .. } = it { Some(before) } else { None });
                    let after = after.unwrap_or(self.game());
                    self.narrate_move((before, played, after), seat, visit);
                    self.show_move(before, played, visit);
                }
                Heard::Remark(remark) => self.company().iter().for_each(|it| visit.tell(visit.text.remark(it, remark))),
                &Heard::News(news) => {
                    if news == News::Rewound {
                        self.narrate_rewinding(count, &latest, visit);
                    }
                    self.hear(news, visit);
                }
            }
        }
        if self.place.has_the_move() && !had_the_move {
            visit.emit(Event::Ring);
        }
        if self.place.may_claim() && !could_claim {
            self.narrate_absence(visit);
        }
        if self.is_over() && (!before.0 || heard.iter().any(|heard| matches!(heard, Heard::News(News::Ended)))) {
            self.finish(visit, now);
        }
        if standing(self) != before {
            self.refresh_ranking(visit);
        }
    }

    fn hear(&mut self, news: News<G::Move>, visit: &mut Visit) {
        if matches!(news, News::Arrived(seat) | News::Offered(seat, _) if self.place.seat() == Some(seat.other())) {
            visit.emit(Event::Ring);
        }
        if matches!(news, News::Rewound | News::Rematched) {
            self.hold_still();
            (self.advice, self.gain) = (None, 0);
        }
        self.advice.take_if(|_| matches!(news, News::Ended));
        self.tell_news(news, visit);
    }

    fn show_move(&mut self, before: &G, played: G::Move, visit: &mut Visit) {
        self.thinker.cancel();
        self.advice = self.advice.take().and_then(|advice| G::advice_after(advice, played));
        let motion = G::motion(before, played);
        self.gain = motion.as_ref().and(self.game().score().zip(before.score())).map_or(0, |(now, then)| now - then);
        if let Some(motion) = motion.filter(|_| self.autoplay.is_none() || self.pace.allows_animation()) {
            visit.emit(motion);
        }
        if self.celebration == Celebration::Awaited && self.game().has_reached_goal() {
            let (text, is_own) = (visit.text, self.autoplay.is_none());
            self.celebration = if is_own { Celebration::Showing } else { Celebration::Past };
            if is_own {
                visit.narrate(text.sentences([text.reached_goal(), text.keep_going()]));
                visit.emit(Event::Triumph(text.reached_goal().to_owned()));
            }
        }
    }

    fn finish(&mut self, visit: &mut Visit, now: Instant) {
        let is_triumph = match self.place.is_shared() {
            true => self.place.seat().is_some_and(|seat| self.session().winning_seat() == Some(seat)),
            false => matches!(self.session().ending(), Some(Ending::Won | Ending::XWon | Ending::OWon)),
        };
        if let Some((headline, _)) = self.conclusion(visit.text).filter(|_| is_triumph && self.autoplay.is_none()) {
            visit.emit(Event::Triumph(headline));
        }
        self.hold_still();
        self.ended = Some(now);
        visit.venue.post_scores(&mut visit.store);
    }

    fn hold_still(&mut self) {
        self.thinker.cancel();
        (self.autoplay, self.coach, self.steering) = (None, Coach::Silent, G::Steering::default());
    }
}
