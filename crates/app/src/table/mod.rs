//! A table: a game with its seats, clocks and offers. Playing alone is a table with one console.
//!
//! Everything that can happen goes through [`Table::act`] and [`Table::tick`], in one order. They know no socket,
//! thread or sentence, and time is an argument. [`Place`] is a console's way to a table that others may share.

mod any;
mod clock;
mod company;
mod friend;
mod minutes;
mod options;
mod pacer;
mod place;
mod race;
mod refusal;
mod room;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

pub use any::{AnyPlace, AnyRoom, ForTwo, Listing};
use clock::Clock;
pub use clock::Reading;
pub use company::{Chair, Company, Offer, Presence};
pub use friend::FriendsChair;
pub use minutes::{Customs, MOST_DAYS, Minutes, Scribe, Start, days_in, takes_turns};
pub use options::{is_for_people, options_for_two};
use pacer::Pacer;
pub use place::{Heard, Place, Role};
pub use refusal::Refusal;
pub use room::{Friend, Keeper, Remark, SharedRoom, Speaker, Wake};

pub use crate::identity::name::{LONGEST_CHAT, LONGEST_NAME, clean};
use records::{Cause, Decision, Players, Session, Setup, fresh_seed};
use rules::{Direction, Game, Illegal, Named, Seat, Seating, stones::Stone};
use store::Saved;

/// How long the clocks wait for both players after the server has been stopped.
pub const REPRIEVE: Duration = Duration::from_secs(5 * 60);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action<M> {
    Play(M),
    /// For a game in which the table makes the moves, from both seats' turns.
    Steer(Direction),
    /// Makes each step of such a game wait for this seat. Alone, it notes that the snake has waited.
    TakeSteps,
    Resign,
    /// Offering what the other has offered accepts it.
    Offer(Offer),
    Decline,
    /// Takes the win from somebody who has stayed away. A watcher takes the seat that has fallen free.
    Claim,
    Rename(String),
    Undo,
    Redo,
    /// Marks the game as assisted.
    TakeHelp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News<M> {
    Moved(Seat, M),
    /// The record changed by other means than one move. Other news may say how.
    Altered,
    Rewound,
    Ended,
    Rematched,
    Offered(Seat, Offer),
    Declined(Seat, Offer),
    Arrived(Seat),
    Left(Seat),
}

pub type Acted<M> = Result<Vec<News<M>>, Refusal>;

pub struct Table<G: Game> {
    /// One for each chair, since each keeps a copy. In a race they differ.
    boards: Vec<Saved<G>>,
    /// Which of them have changed since they were saved.
    unsaved: [bool; 2],
    clock: Clock,
    pacer: Pacer,
    /// `None` where one console plays every seat.
    company: Option<Company>,
    customs: Customs,
    /// Until then the clocks stand, unless both players are back.
    reprieve: Option<Instant>,
}

impl<G: Game> Table<G> {
    pub fn alone(saved: Saved<G>) -> Self {
        Self {
            pacer: Pacer::default(),
            clock: Clock::new(&saved.session),
            boards: vec![saved],
            unsaved: [false; 2],
            company: None,
            customs: Customs::default(),
            reprieve: None,
        }
    }

    /// A new game for two consoles.
    pub fn for_two(setup: Setup, owner: Seat) -> Result<Self, records::Refusal> {
        Ok(Self::resumed(Self::deal(setup, owner)?))
    }

    /// Goes on from the owner's copy and the visitor's.
    pub fn resumed(boards: [Saved<G>; 2]) -> Self {
        let session = &boards[0].session;
        let mut company = Company::new(session.details().seat.unwrap_or(Seat::First));
        for &stone in Stone::ALL {
            company.sitter_mut(session.game().holder_of(stone)).name =
                session.details().players.name(stone).map(Into::into);
        }
        Self {
            pacer: Pacer::default(),
            clock: Clock::new(session),
            boards: boards.into(),
            unsaved: [false; 2],
            company: Some(company),
            customs: Customs::default(),
            reprieve: None,
        }
    }

    /// A club's table. Where both had sat down, it waits for their return.
    fn in_club(boards: [Saved<G>; 2], customs: Customs, is_accepted: bool, now: Instant) -> Self {
        let mut table = Self { customs, ..Self::resumed(boards) };
        table.reset_clock();
        if is_accepted {
            table.reprieve = customs.days.is_none().then_some(now + REPRIEVE);
            [Seat::First, Seat::Second]
                .into_iter()
                .for_each(|seat| drop(table.set_presence(seat, Presence::Away(now), now)));
        }
        table
    }

    fn reset_clock(&mut self) {
        self.clock = Clock::new(self.session()).with_days(self.customs.days);
    }

    fn minutes(&self) -> Minutes {
        Minutes {
            record: self.session().record(),
            rival: self.is_race().then(|| self.board(Chair::Visitor).session.record()),
            copies: Chair::BOTH.map(|chair| self.board(chair).id()),
            is_accepted: self.company.as_ref().is_some_and(|company| !company.is_incomplete()),
        }
    }

    /// `Some` after the end, with the winner if there is one.
    fn verdict(&self) -> Option<Option<Chair>> {
        self.is_over().then(|| self.session().winning_seat().map(|seat| self.chair_of(seat)))
    }

    fn deal(setup: Setup, owner: Seat) -> Result<[Saved<G>; 2], records::Refusal> {
        let session = Session::new(setup)?;
        Ok([owner, owner.other()].map(|seat| Saved::seated(session.clone(), seat)))
    }

    pub fn company(&self) -> Option<&Company> {
        self.company.as_ref()
    }

    pub fn is_race(&self) -> bool {
        self.company.is_some() && self.session().terms().goal.is_some()
    }

    /// The owner's copy.
    pub fn session(&self) -> &Session<G> {
        &self.boards[0].session
    }

    pub fn board(&self, chair: Chair) -> &Saved<G> {
        self.boards.get(chair as usize).unwrap_or(&self.boards[0])
    }

    fn chair_of(&self, seat: Seat) -> Chair {
        self.company.as_ref().map_or(Chair::Owner, |company| company.chair_of(seat))
    }

    pub fn is_over(&self) -> bool {
        self.session().outcome().is_some()
    }

    pub fn has_begun(&self) -> bool {
        self.boards.iter().any(|board| !board.session.moves().is_empty())
    }

    fn is_paced(&self) -> bool {
        self.company.is_some() && self.session().game().pace().is_some()
    }

    pub fn next_step(&self) -> Option<Instant> {
        self.pacer.next_step(self.session().game())
    }

    pub fn reading(&self) -> Option<Reading> {
        self.clock.reading(self.session(), self.is_race())
    }

    /// When [`Self::tick`] next has something to do, or a clock something new to show.
    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        let claim = self.company.as_ref().filter(|_| !self.is_over()).and_then(Company::claim_time);
        let clock = self.reading().and_then(|reading| reading.next_change(now));
        [clock, claim.filter(|&at| at > now), self.next_step(), self.reprieve].into_iter().flatten().min()
    }

    /// The seat that may now take the win from an absent opponent. A running clock settles that by itself.
    pub fn claimant(&self, now: Instant) -> Option<Seat> {
        let is_timed = self.reading().is_some_and(|reading| reading.is_running()) || self.reprieve.is_some();
        self.company.as_ref().filter(|_| !self.is_over() && !is_timed && self.has_begun())?.claimant(now)
    }

    /// Lets time pass. It must be called before [`Self::act`], so that no move is made after a flag has fallen.
    pub fn tick(&mut self, now: Instant) -> Vec<News<G::Move>> {
        self.wind_clock(now);
        if let Some(step) = self.pacer.step_if_due(self.boards[0].session.game(), now) {
            let news = self.play(self.session().game().seat_to_move(), step, now).unwrap_or_default();
            self.pacer.schedule(self.boards[0].session.game(), now);
            return news;
        }
        if self.clock.is_due_for_saving(now) {
            self.note_time(now);
        }
        let Some(late) = self.reading().and_then(|reading| reading.fallen_flag(now)) else { return Vec::new() };
        let winner = if self.is_race() { race::leader(self.racers()) } else { Some(late.other()) };
        self.decide(Cause::Time, winner, now)
    }

    pub fn act(&mut self, seat: Seat, action: Action<G::Move>, now: Instant) -> Acted<G::Move> {
        let news = match action {
            Action::Rename(name) => self.rename(seat, &name),
            Action::TakeSteps if self.company.is_none() => {
                self.change_boards(|session| session.details_mut().stepwise = true);
                Vec::new()
            }
            Action::TakeSteps => {
                self.pacer.set_stepwise(seat, true);
                Vec::new()
            }
            Action::Undo | Action::Redo | Action::TakeHelp if self.company.is_some() => return Err(Refusal::NoHelp),
            Action::Undo | Action::Redo if !G::HAS_UNDO => return Err(Refusal::NoUndo),
            Action::Undo => self.alter(now, Session::undo).ok_or(Refusal::NothingToUndo)?,
            Action::Redo => self.alter(now, Session::redo).ok_or(Refusal::NothingToRedo)?,
            Action::TakeHelp => self.take_help(),
            Action::Offer(offer) => self.offer(seat, offer, now)?,
            Action::Decline => vec![News::Declined(seat, self.company_mut()?.decline(seat)?)],
            _ if self.is_over() => return Err(Refusal::Illegal(Illegal::GameOver)),
            _ if self.company.as_ref().is_some_and(Company::is_incomplete) => return Err(Refusal::NoOpponent),
            Action::Steer(direction) => self.pacer.steer(seat, direction).map(|()| Vec::new())?,
            Action::Play(_) if self.is_paced() => return Err(Refusal::NotYourTurn),
            Action::Play(played) => self.play(seat, played, now)?,
            Action::Resign if self.company.is_none() && self.session().seating() == Seating::Solo => {
                return Err(Refusal::NoOffers);
            }
            Action::Resign => self.decide(Cause::Resigned, Some(seat.other()), now),
            Action::Claim if self.claimant(now) == Some(seat) => self.decide(Cause::Abandoned, Some(seat), now),
            Action::Claim => return Err(Refusal::NothingToClaim),
        };
        self.wind_clock(now);
        Ok(news)
    }

    /// Somebody takes a seat, or gets up from it.
    pub fn set_presence(&mut self, seat: Seat, presence: Presence, now: Instant) -> Vec<News<G::Move>> {
        let Some(company) = &mut self.company else { return Vec::new() };
        company.set_presence(seat, presence, self.customs.days.is_some());
        self.pacer.set_stepwise(seat, false);
        self.wind_clock(now);
        vec![if presence == Presence::Here { News::Arrived(seat) } else { News::Left(seat) }]
    }

    /// Somebody will never be back, which ends their game.
    fn remove_sitter(&mut self, seat: Seat, now: Instant) -> Vec<News<G::Move>> {
        let is_in_play = !self.is_over() && self.company.as_ref().is_some_and(|company| !company.is_incomplete());
        let mut news = if is_in_play { self.decide(Cause::Abandoned, Some(seat.other()), now) } else { Vec::new() };
        news.extend(self.set_presence(seat, Presence::Removed, now));
        news
    }

    fn company_mut(&mut self) -> Result<&mut Company, Refusal> {
        self.company.as_mut().ok_or(Refusal::NoOffers)
    }

    fn change_boards(&mut self, mut change: impl FnMut(&mut Session<G>)) {
        self.boards.iter_mut().for_each(|board| change(&mut board.session));
        self.unsaved = [true; 2];
    }

    /// Between people each move is timed for the record, with a clock or without.
    fn is_timed(&self) -> bool {
        if G::HAS_CHANCE {
            self.is_race() && self.session().terms().clock.is_some()
        } else {
            self.company.is_some() || self.session().terms().clock.is_some()
        }
    }

    /// The clocks run from the first move to the last, once both seats have been taken.
    fn wind_clock(&mut self, now: Instant) {
        self.reprieve.take_if(|end| *end <= now || self.company.as_ref().is_some_and(Company::are_both_here));
        let is_waiting = self.company.as_ref().is_some_and(Company::is_incomplete) || self.reprieve.is_some();
        self.pacer.run_if(
            self.is_paced() && !self.is_over() && self.company.as_ref().is_some_and(Company::are_both_here),
            now,
        );
        self.clock.run_if(self.is_timed() && self.has_begun() && !self.is_over() && !is_waiting, now);
    }

    /// Writes the time of the coming move into the record, so that a kill gives none of it back.
    fn note_time(&mut self, now: Instant) {
        if let Some(milliseconds) = self.clock.lap(now) {
            self.change_boards(|session| {
                let running = &mut session.details_mut().running;
                *running = running.saturating_add(milliseconds);
            });
        }
    }

    fn play(&mut self, seat: Seat, played: G::Move, now: Instant) -> Acted<G::Move> {
        if self.is_race() {
            return self.race(seat, played, now);
        }
        if self.session().game().seat_to_move() != seat {
            return Err(Refusal::NotYourTurn);
        }
        self.note_time(now);
        self.boards.iter_mut().try_for_each(|board| board.session.play(played)).map_err(Refusal::Illegal)?;
        self.unsaved = [true; 2];
        if self.is_timed() {
            self.change_boards(Session::time_last_move);
            self.clock.note_mover(seat);
        }
        self.company.iter_mut().for_each(|company| company.note_move(seat));
        Ok([News::Moved(seat, played)].into_iter().chain(self.settle()).collect())
    }

    fn racers(&self) -> [&G; 2] {
        [Seat::First, Seat::Second].map(|seat| self.board(self.chair_of(seat)).session.game())
    }

    fn race(&mut self, seat: Seat, played: G::Move, now: Instant) -> Acted<G::Move> {
        let (chair, had_begun) = (self.chair_of(seat) as usize, self.has_begun());
        self.boards[chair].session.play(played).map_err(Refusal::Illegal)?;
        self.unsaved[chair] = true;
        self.unsaved[1 - chair] |= !had_begun;
        let mut news = vec![News::Moved(seat, played)];
        if let Some(winner) = race::verdict(self.racers(), self.session().terms().goal) {
            news.extend(self.decide(Cause::Board, winner, now));
        }
        Ok(news)
    }

    fn decide(&mut self, cause: Cause, winner: Option<Seat>, now: Instant) -> Vec<News<G::Move>> {
        self.note_time(now);
        let game = self.session().game();
        let winner = Stone::ALL.iter().copied().find(|&stone| Some(game.holder_of(stone)) == winner);
        self.change_boards(|session| session.details_mut().decision = Some(Decision { cause, winner }));
        self.wind_clock(now);
        [News::Altered].into_iter().chain(self.settle()).collect()
    }

    /// Counts a game that has just ended.
    fn settle(&mut self) -> Option<News<G::Move>> {
        let winner = self.session().outcome().map(|_| self.session().winning_seat())?;
        self.company.iter_mut().for_each(|company| company.count_game(winner));
        Some(News::Ended)
    }

    fn alter(&mut self, now: Instant, change: fn(&mut Session<G>) -> bool) -> Option<Vec<News<G::Move>>> {
        change(&mut self.boards[0].session).then(|| self.after_rewinding(now))
    }

    fn after_rewinding(&mut self, now: Instant) -> Vec<News<G::Move>> {
        self.reset_clock();
        self.unsaved = [true; 2];
        self.wind_clock(now);
        vec![News::Altered, News::Rewound]
    }

    fn take_help(&mut self) -> Vec<News<G::Move>> {
        if self.session().is_assisted() || self.is_over() {
            return Vec::new();
        }
        self.change_boards(Session::mark_assisted);
        vec![News::Altered]
    }

    fn rename(&mut self, seat: Seat, name: &str) -> Vec<News<G::Move>> {
        let Some(company) = &mut self.company else { return Vec::new() };
        company.sitter_mut(seat).name = Some(clean(name, LONGEST_NAME)).filter(|name| !name.is_empty());
        if !self.is_over() {
            self.write_names();
        }
        vec![News::Altered]
    }

    fn write_names(&mut self) {
        let Some(company) = &self.company else { return };
        let name = |stone| company.sitter(self.session().game().holder_of(stone)).name.clone();
        let players = Players { x: name(Stone::X), o: name(Stone::O) };
        self.change_boards(|session| session.details_mut().players = players.clone());
    }

    /// How many moves would be left once `seat` has taken back its last.
    fn before_last_move_of(&self, seat: Seat) -> Result<usize, Refusal> {
        if !G::HAS_UNDO || self.is_race() {
            return Err(Refusal::NoUndo);
        }
        self.clock.last_move_of(seat).ok_or(Refusal::NothingToUndo)
    }

    fn offer(&mut self, seat: Seat, offer: Offer, now: Instant) -> Acted<G::Move> {
        match (offer, self.is_over()) {
            (Offer::Rematch, _) if self.customs.is_arranged => return Err(Refusal::NoRematch),
            (Offer::Rematch, false) => return Err(Refusal::NotOver),
            (Offer::Draw | Offer::TakeBack, true) => return Err(Refusal::Illegal(Illegal::GameOver)),
            // Two people at one keyboard have agreed before they press the key.
            (Offer::Draw, _) if self.company.is_none() && self.session().seating() == Seating::TwoPeople => {
                return Ok(self.decide(Cause::Agreed, None, now));
            }
            _ => {}
        }
        if !self.company_mut()?.accepts(seat, offer) {
            if offer == Offer::TakeBack {
                self.before_last_move_of(seat)?;
            }
            let may_wait = self.customs.days.is_some() && offer != Offer::Rematch;
            let is_new = self.company_mut()?.propose(seat, offer, may_wait)?;
            return Ok(is_new.then_some(News::Offered(seat, offer)).into_iter().collect());
        }
        match offer {
            Offer::Draw => Ok(self.decide(Cause::Agreed, None, now)),
            Offer::TakeBack => {
                let count = self.before_last_move_of(seat.other())?;
                self.change_boards(|session| session.take_back(count));
                Ok(self.after_rewinding(now))
            }
            Offer::Rematch => self.rematch(),
        }
    }

    fn rematch(&mut self) -> Acted<G::Move> {
        let setup = Setup { seed: fresh_seed().into(), position: None, ..self.session().setup().clone() };
        let owner = self.company_mut()?.swap_seats();
        self.boards = Self::deal(setup, owner).map_err(|_| Refusal::NoOffers)?.into();
        self.reset_clock();
        self.pacer.swap_seats();
        self.write_names();
        Ok(vec![News::Altered, News::Rematched])
    }
}
