//! A session that is kept in the store, move by move.

use std::{sync::Arc, time::Instant};

use jiff::civil::Date;
use parking_lot::{Mutex, MutexGuard};
use rusqlite::{Connection, OptionalExtension, Row};

use super::{
    Entry, Fault, GameId, Store, Subject, Trouble, Which, rating,
    rows::{self, Day, Origin, Slot},
};
use coach::{campaign, rating::Change};
use records::{Cause, Decision, Refusal, Session, Setup, fresh_seed};
use rules::{Game, Kind, Named, Opponent, OptionMap, OptionName, OptionValue, Seat, gomoku::Gomoku, with_game};

/// Where a game is kept. Its saves in the backlog share this, and outlive the game.
#[derive(Clone, Default)]
struct Place(Arc<Mutex<Option<Slot>>>);

impl Place {
    fn slot(&self) -> MutexGuard<'_, Option<Slot>> {
        self.0.lock()
    }

    fn write<G: Game>(
        &self,
        store: &mut Store,
        session: &Session<G>,
        day: Option<Day>,
        others: Others,
    ) -> Result<(), Fault> {
        let slot = self.slot().clone();
        let slot = store.try_write(|connection| {
            if others == Others::Shelved {
                shelve_open_games(connection, G::KIND)?;
            }
            rows::write(connection, session, slot.as_ref(), Origin::Played(day))
        })?;
        *self.slot() = Some(slot);
        if session.ending().is_some() {
            store.flush_by(Instant::now());
        }
        Ok(())
    }
}

/// What a save does with the other unfinished games of its kind.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Others {
    Left,
    Shelved,
}

fn shelve_open_games(connection: &Connection, kind: Kind) -> rusqlite::Result<usize> {
    let (open, untouched) = ("game = ? AND state = 'open' AND daily ISNULL", "moves = 0 AND unaided_score ISNULL");
    connection.execute(&format!("DELETE FROM games WHERE {open} AND {untouched}"), [kind.name()])?;
    connection.execute(&format!("UPDATE games SET state = 'shelved' WHERE {open}"), [kind.name()])
}

pub struct Saved<G: Game> {
    pub session: Session<G>,
    /// The day whose game this is an attempt at.
    pub daily: Option<Date>,
    is_off_day: bool,
    place: Place,
    /// The store's count of replacements at the last save.
    replacements: u32,
    /// A new game that a full share has no room for. It is not stored, and may not be played yet.
    awaits_room: bool,
}

impl<G: Game> Saved<G> {
    fn unstored(session: Session<G>, replacements: u32) -> Self {
        Self { session, daily: None, is_off_day: false, place: Place::default(), replacements, awaits_room: false }
    }

    fn stored(store: &Store, id: GameId, mut session: Session<G>) -> Self {
        session.mark_saved();
        let saved = Self::unstored(session, store.replacements);
        *saved.place.slot() = Some(Slot::loaded(id, &saved.session));
        saved
    }

    /// Makes `session` the game to continue. The one before stays in the history.
    pub fn start(store: &mut Store, session: Session<G>) -> Self {
        Self::start_on(store, session, None)
    }

    pub(super) fn start_on(store: &mut Store, session: Session<G>, day: Option<Day>) -> Self {
        let (daily, is_off_day) = (day.map(|day| day.date), day.is_some_and(|day| day.is_off));
        let mut saved = Self { daily, is_off_day, ..Self::unstored(session, store.replacements) };
        saved.reopen(store);
        saved
    }

    /// One chair's copy of a game between two consoles. Its first save gives it a row, beside the game to continue.
    pub fn seated(mut session: Session<G>, seat: Seat) -> Self {
        session.details_mut().seat = Some(seat);
        Self::unstored(session, 0)
    }

    /// Makes this the game to continue, in place of any other.
    pub fn reopen(&mut self, store: &mut Store) {
        if self.session.details().seat.is_some() {
            self.make_own_copy();
        }
        self.awaits_room = self.id().is_none() && !store.has_room_for_a_game();
        if self.awaits_room {
            store.tell(Trouble::Full);
        } else {
            store.warn_if_crowded();
        }
        self.save_with(store, if self.daily.is_some() { Others::Left } else { Others::Shelved });
    }

    /// Whether the game may be played: a new one must first find room.
    pub fn finds_room(&mut self, store: &mut Store) -> bool {
        if self.awaits_room && store.has_room_for_a_game() {
            self.reopen(store);
        }
        !self.awaits_room
    }

    /// For one console to go on with. A game that others had a part in, at a table or in a file, goes on in a copy.
    pub fn load(store: &mut Store, entry: &Entry) -> Option<Self> {
        let mut saved = Self::load_for_table(store, entry)?;
        let details = saved.session.details();
        if entry.is_imported || details.seat.is_some() || details.players != Default::default() {
            saved.make_own_copy();
            saved.awaits_room = !store.has_room_for_a_game();
        }
        store.warn_if_crowded();
        Some(saved)
    }

    /// The stored game itself, for both its players to go on with.
    pub fn load_for_table(store: &mut Store, entry: &Entry) -> Option<Self> {
        let session = store.session::<G>(entry.id)?;
        Some(Self { daily: entry.daily, is_off_day: entry.is_off_day, ..Self::stored(store, entry.id, session) })
    }

    /// One console never acts for another person: what it does from here on is assisted, and in nobody's name.
    fn make_own_copy(&mut self) {
        let details = self.session.details_mut();
        (details.seat, details.players) = Default::default();
        self.session.mark_assisted();
        self.place = Place::default();
    }

    /// An unfinished game in its own row, to change how it counts.
    fn in_place(store: &mut Store, id: GameId) -> Option<Self> {
        let session = store.session::<G>(id).filter(|session| session.ending().is_none())?;
        Some(Self::stored(store, id, session))
    }

    pub fn is_rated(&self) -> bool {
        rating::is_rated(&self.session)
    }

    pub(super) fn day(&self) -> Option<Day> {
        self.daily.map(|date| Day { date, is_off: self.is_off_day })
    }

    /// `None` until a save has succeeded.
    pub fn id(&self) -> Option<GameId> {
        self.place.slot().as_ref().map(|slot| slot.id)
    }

    /// Continues the unfinished game if it fits the wishes, and otherwise starts one that does.
    pub fn continue_or_start(store: &mut Store, wishes: &Wishes) -> Result<Self, Refusal> {
        let mut options = wishes.options.clone();
        // A level means the computer, whoever played the saved game.
        if !G::OPPONENT_LEVELS.is_empty() && options.contains_key(&OptionName::Level) {
            options.entry(OptionName::Opponent).or_insert(OptionValue::word(Opponent::Computer));
        }
        let unfinished = store.find(G::KIND, Which::Unfinished).filter(|_| !wishes.new);
        let saved = unfinished.and_then(|entry| Self::load(store, &entry));
        if let Some(saved) = saved.filter(|saved| saved.session.setup().fits(&options, wishes.seed)) {
            return Ok(saved);
        }
        let setup = Setup::new(G::KIND, &options, &wishes.defaults, wishes.seed.unwrap_or_else(fresh_seed))?;
        let session = Session::new(store.pitched(setup))?;
        Ok(Self::start(store, session))
    }

    pub fn successor(&self) -> Successor {
        let Setup { options, seed, .. } = self.session.setup().clone();
        let seed = if self.daily.is_some() { seed } else { fresh_seed().into() };
        Successor { setup: Setup { options, seed, position: None }, daily: self.day() }
    }

    /// What follows the end of this game: the next stage if it has opened one, or else the same again.
    pub fn sequel(&self) -> Successor {
        let mut next = self.successor();
        if let Some(stage) = campaign::stage_after(&self.session) {
            next.setup.options = campaign::options(stage);
        }
        next
    }

    /// For when the game is left: saves it anew if the store has been deleted or replaced since its last move.
    pub fn save_if_behind(&mut self, store: &mut Store) {
        store.follow_file();
        if self.replacements != store.replacements || self.session.saved_moves() < self.session.moves().len() {
            self.save(store);
        }
    }

    /// Writes what has changed. What cannot be written now is written as soon as it can be.
    pub fn save(&mut self, store: &mut Store) {
        self.save_with(store, Others::Left);
    }

    fn save_with(&mut self, store: &mut Store, others: Others) {
        if self.awaits_room {
            return;
        }
        if G::KIND == Kind::Gomoku {
            let slot = self.place.slot().clone();
            let shelved = (others == Others::Shelved).then(|| store.find(G::KIND, Which::Unfinished)).flatten();
            let left = shelved.map(|entry| entry.id).filter(|&id| Some(id) != self.id());
            let helped = slot.filter(|slot| self.session.is_assisted() && !slot.is_assisted).map(|slot| slot.id);
            left.into_iter().chain(helped).for_each(|id| store.forfeit_if_losing(id));
        }
        match store.catch_up().and_then(|()| self.place.write(store, &self.session, self.day(), others)) {
            Ok(()) => self.session.mark_saved(),
            Err(fault) => {
                let (place, session, day) = (self.place.clone(), self.session.clone(), self.day());
                // An end, and the last score without help, are results: no later save stands in for them.
                let subject = Subject { game: Arc::as_ptr(&place.0).addr(), assisted: session.is_assisted() };
                let subject = (others == Others::Left && session.ending().is_none()).then_some(subject);
                store.defer(&fault, subject, Box::new(move |store| place.write(store, &session, day, others)));
            }
        }
        self.replacements = store.replacements;
    }
}

impl Store {
    /// A rated game that is left or helped while the person stands clearly worse is lost. Its row is then final,
    /// so a game that is played on goes into a copy.
    fn forfeit_if_losing(&mut self, id: GameId) {
        let Some(mut saved) = Saved::<Gomoku>::in_place(self, id) else { return };
        if let Some(winner) = rating::clear_leader(&saved.session) {
            saved.session.details_mut().decision = Some(Decision { cause: Cause::Abandoned, winner: Some(winner) });
            saved.save(self);
            self.forfeit = self.gomoku_career().change_by(&id);
        }
    }

    /// What a forfeited game has done to the rating, if nobody has been told yet.
    pub fn take_forfeit(&mut self) -> Option<Change> {
        self.forfeit.take()
    }

    /// For an unfinished game that is not being played. It stays where it is among the games to continue.
    pub fn mark_assisted(&mut self, entry: &Entry) {
        let query = "SELECT state, serial FROM games WHERE id = ? AND imported ISNULL";
        let read = |row: &Row| Ok((row.get::<_, String>(0)?, row.get::<_, i64>(1)?));
        let stored = self.read(|connection| connection.query_row(query, [entry.id.0], read).optional());
        let Some((state, serial)) = stored.flatten() else { return };
        let marked = with_game!(entry.kind, G => Saved::<G>::in_place(self, entry.id).map(|mut saved| {
            saved.session.mark_assisted();
            saved.save(self);
            saved.place
        }));
        let Some(place) = marked else { return };
        self.write_soon(move |connection| {
            let id = place.slot().as_ref().map(|slot| slot.id.0);
            connection.execute("UPDATE games SET state = ?, serial = ? WHERE id = ?", (&state, serial, id)).map(drop)
        });
    }
}

/// A new game with the options of an earlier one, or another try at the same day's game.
pub struct Successor {
    setup: Setup,
    daily: Option<Day>,
}

impl Successor {
    pub fn start<G: Game>(self, store: &mut Store) -> Result<Saved<G>, Refusal> {
        let session = Session::new(store.pitched(self.setup))?;
        Ok(Saved::start_on(store, session, self.daily))
    }
}

/// What somebody asks for with `gridcade GAME`.
#[derive(Clone, Debug, Default)]
pub struct Wishes {
    pub options: OptionMap,
    /// From the settings. They shape a new game, but never end the saved one.
    pub defaults: OptionMap,
    pub seed: Option<u64>,
    pub new: bool,
}
