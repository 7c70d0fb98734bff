//! The clocks. What has been spent is in the record; only the moment from which time runs is kept here.

use std::time::{Duration, Instant};

use records::Session;
use rules::{Game, Seat};

const SECOND: Duration = Duration::from_secs(1);
const DAY: Duration = Duration::from_secs(24 * 60 * 60);
/// Of a correspondence game's clock, a kill gives back so much at most.
const SLOW_SAVING: Duration = Duration::from_secs(10 * 60);

pub struct Clock {
    /// The seat that made each move, where moves are timed.
    movers: Vec<Seat>,
    /// The moment up to which the record is current. `None` while the clocks stand.
    since: Option<Instant>,
    has_control: bool,
    /// In a correspondence game, the time for each move.
    per_move: Option<Duration>,
}

impl Clock {
    pub fn new<G: Game>(session: &Session<G>) -> Self {
        let has_control = session.terms().clock.is_some();
        let is_timed = !G::HAS_CHANCE && (has_control || session.details().seat.is_some());
        let count = if is_timed { session.moves().len() } else { 0 };
        Self {
            movers: session.positions().take(count).map(|game| game.seat_to_move()).collect(),
            since: None,
            has_control,
            per_move: None,
        }
    }

    pub fn with_days(self, days: Option<u8>) -> Self {
        Self { per_move: days.map(|days| DAY * days.into()), ..self }
    }

    pub fn run_if(&mut self, is_running: bool, now: Instant) {
        self.since = is_running.then(|| self.since.unwrap_or(now));
    }

    pub fn note_mover(&mut self, seat: Seat) {
        self.movers.push(seat);
    }

    pub fn last_move_of(&self, seat: Seat) -> Option<usize> {
        self.movers.iter().rposition(|&mover| mover == seat)
    }

    pub fn is_due_for_saving(&self, now: Instant) -> bool {
        let interval = self.per_move.map(|_| SLOW_SAVING).or(self.has_control.then_some(SECOND));
        self.since.zip(interval).is_some_and(|(since, interval)| now >= since + interval)
    }

    /// The whole milliseconds since the last lap, which the caller writes into the record.
    pub fn lap(&mut self, now: Instant) -> Option<u32> {
        let since = self.since.as_mut()?;
        let milliseconds = u32::try_from(now.saturating_duration_since(*since).as_millis()).unwrap_or(u32::MAX);
        *since += Duration::from_millis(milliseconds.into());
        Some(milliseconds)
    }

    /// A turn earns one increment, however many stones, swaps and offers an opening puts into it.
    fn turns_ended<G: Game>(&self, seat: Seat, game: &G) -> u32 {
        let on_turn = game.outcome().is_none().then(|| game.seat_to_move());
        let next_movers = self.movers.iter().skip(1).copied().map(Some).chain([on_turn]);
        self.movers.iter().zip(next_movers).filter(|&(&mover, next)| mover == seat && next != Some(seat)).count() as u32
    }

    pub fn reading<G: Game>(&self, session: &Session<G>, is_race: bool) -> Option<Reading> {
        let details = session.details();
        let is_charged = [Seat::First, Seat::Second].map(|seat| is_race || session.game().seat_to_move() == seat);
        if let Some(time) = self.per_move {
            let spent = |is_charged| Duration::from_millis(if is_charged { details.running.into() } else { 0 });
            return Some(Reading {
                left: is_charged.map(|it| time.saturating_sub(spent(it))),
                is_charged,
                since: self.since,
            });
        }
        let control = session.terms().clock.filter(|_| is_race || !G::HAS_CHANCE)?;
        let left = [Seat::First, Seat::Second].map(|seat| {
            let own =
                self.movers.iter().zip(&details.times).filter(|&(&mover, _)| mover == seat).map(|(_, &time)| time);
            let running = is_charged[seat as usize].then_some(details.running);
            let spent = Duration::from_millis(own.chain(running).map(u64::from).sum());
            (control.base + control.increment * self.turns_ended(seat, session.game())).saturating_sub(spent)
        });
        Some(Reading { left, is_charged, since: self.since })
    }
}

/// Both clocks at one moment, from which they can be read at any later one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    left: [Duration; 2],
    is_charged: [bool; 2],
    since: Option<Instant>,
}

impl Reading {
    pub fn is_running(&self) -> bool {
        self.since.is_some()
    }

    fn is_running_for(&self, seat: Seat) -> bool {
        self.is_running() && self.is_charged[seat as usize]
    }

    pub fn left(&self, seat: Seat, now: Instant) -> Duration {
        let since = self.since.filter(|_| self.is_running_for(seat)).unwrap_or(now);
        self.left[seat as usize].saturating_sub(now.saturating_duration_since(since))
    }

    fn running_seat(&self) -> Option<Seat> {
        [Seat::First, Seat::Second].into_iter().find(|&seat| self.is_running_for(seat))
    }

    pub fn fallen_flag(&self, now: Instant) -> Option<Seat> {
        self.running_seat().filter(|&seat| self.left(seat, now).is_zero())
    }

    /// When the running clock, shown in whole seconds rounded up, next changes.
    pub fn next_change(&self, now: Instant) -> Option<Instant> {
        let left = self.left(self.running_seat()?, now);
        let part = Duration::from_nanos(left.subsec_nanos().into());
        Some(now + if part.is_zero() { SECOND.min(left) } else { part })
    }
}
