//! One console's place at a table. It keeps its own picture of the game, so drawing holds up nobody.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use super::{
    Action, Chair, Company, Customs, Friend, Keeper, LONGEST_NAME, News, Reading, Refusal, Remark, SharedRoom, Speaker,
    Table, Wake, clean, room::Room,
};
use players::{Budget, Request};
use records::Session;
use rules::{Game, Level, Seat, Seating};
use store::{Saved, Store};

const MOVES_TO_ALLOW_FOR: u32 = 20;
const UNHURRIED: Duration = Duration::from_secs(2);

/// Takes a name that is given at a table to where it lasts: a club, or the host's memo. It may refuse one.
type Registrar = Box<dyn Fn(&str) -> Result<(), Refusal> + Send>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The table's only console, which plays for every seat and runs the computer.
    Keyboard,
    Sitter(Chair),
    Watcher,
}

/// What has happened since the console last looked.
pub enum Heard<G: Game> {
    /// A move on the board that this console shows.
    Moved {
        before: G,
        played: G::Move,
        seat: Seat,
    },
    News(News<G::Move>),
    Remark(Remark),
}

/// All that is shown beside the board.
pub struct Sight<G> {
    pub company: Option<Company>,
    pub clocks: Option<Reading>,
    /// The other board of a race.
    pub rival: Option<G>,
    claimant: Option<Seat>,
    may_sit: bool,
    pub watchers: usize,
    pub chat: Vec<Remark>,
    pub has_begun: bool,
    pub is_saving: bool,
    pub customs: Customs,
    /// Whether the clocks stand, after the server has been stopped.
    pub has_reprieve: bool,
    pub is_closed: bool,
    pub next_step: Option<Instant>,
    deadline: Option<Instant>,
}

impl<G: Game> Sight<G> {
    fn of(room: &mut Room<G>, id: u64, chair: Chair, now: Instant) -> Self {
        let deadline = room.deadline(now);
        let (table, other) = (&room.table, if chair == Chair::Owner { Chair::Visitor } else { Chair::Owner });
        Self {
            company: table.company().cloned(),
            clocks: table.reading(),
            rival: table.is_race().then(|| table.board(other).session.game().clone()),
            claimant: table.claimant(now),
            may_sit: room.may_sit(id),
            watchers: room.watchers(),
            chat: room.chat_for(id),
            customs: table.customs,
            has_reprieve: table.reprieve.is_some(),
            is_closed: room.is_closed,
            has_begun: table.has_begun(),
            is_saving: room.is_saving(chair),
            next_step: table.next_step(),
            deadline,
        }
    }
}

pub struct Place<G: Game> {
    room: SharedRoom<G>,
    id: u64,
    role: Role,
    /// A watcher's; those who sit have theirs at the table.
    name: Option<String>,
    registrar: Option<Registrar>,
    /// Whether this watcher has said no to the seat that is free now.
    stays_watching: bool,
    session: Session<G>,
    sight: Sight<G>,
}

impl<G: Game> Place<G> {
    pub fn alone(saved: Saved<G>, now: Instant) -> Self {
        let room = SharedRoom::new(Table::alone(saved), [Keeper::Console, Keeper::Nobody], None);
        Self::enter(&room, Role::Keyboard, now, |room| room.enter(None, Arc::new(|| ()), now))
    }

    /// Takes `chair` if it is free, and otherwise watches.
    pub fn join(room: &SharedRoom<G>, chair: Option<Chair>, name: Option<&str>, wake: Wake, now: Instant) -> Self {
        Self::enter(room, Role::Watcher, now, |room| {
            let id = room.enter(chair.filter(|&chair| !room.is_taken(chair)), wake, now);
            name.into_iter().for_each(|name| room.rename(id, &clean(name, LONGEST_NAME)));
            id
        })
    }

    /// Takes the friend's chair of a hosted table if it is theirs to take, and otherwise watches.
    pub fn join_as_friend(room: &SharedRoom<G>, friend: Friend, wake: Wake, now: Instant) -> Self {
        Self::enter(room, Role::Watcher, now, |room| room.enter_as_friend(friend, wake, now))
    }

    fn enter(shared: &SharedRoom<G>, role: Role, now: Instant, enter: impl FnOnce(&mut Room<G>) -> u64) -> Self {
        let mut room = shared.lock();
        let id = enter(&mut room);
        let (role, name) = (role.now(&room, id), room.watchers_name(id));
        let (session, sight) =
            (room.table.board(role.board()).session.clone(), Sight::of(&mut room, id, role.board(), now));
        Self { room: shared.clone(), id, role, name, registrar: None, stays_watching: false, session, sight }
    }

    pub(super) fn set_registrar(&mut self, registrar: Registrar) {
        self.registrar = Some(registrar);
    }

    pub fn role(&self) -> Role {
        self.role
    }

    /// The game as it was at the last [`Self::look`].
    pub fn session(&self) -> &Session<G> {
        &self.session
    }

    pub fn sight(&self) -> &Sight<G> {
        &self.sight
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.sight.deadline
    }

    pub fn is_shared(&self) -> bool {
        self.role != Role::Keyboard
    }

    /// The person's own seat at a shared table.
    pub fn seat(&self) -> Option<Seat> {
        self.shown_seat().filter(|_| self.role != Role::Watcher)
    }

    /// The seat whose board is shown at a shared table.
    pub fn shown_seat(&self) -> Option<Seat> {
        self.sight.company.as_ref().map(|company| company.seat_of(self.role.board()))
    }

    pub fn name(&self) -> Option<&str> {
        match (self.role, &self.sight.company) {
            (Role::Sitter(chair), Some(company)) => company.in_chair(chair).name.as_deref(),
            _ => self.name.as_deref(),
        }
    }

    /// Whether the game waits for this person, and for them alone.
    pub fn has_the_move(&self) -> bool {
        let takes_turns = !G::HAS_CHANCE && self.session.outcome().is_none();
        takes_turns && self.seat() == Some(self.session.game().seat_to_move())
    }

    /// Whether the table makes the moves, and the person only steers.
    pub fn is_paced(&self) -> bool {
        self.is_shared() && self.session.game().pace().is_some()
    }

    pub fn may_claim(&self) -> bool {
        self.may_sit() || (self.seat().is_some() && self.seat() == self.sight.claimant)
    }

    /// Whether this watcher may take the seat that has fallen free, with [`Action::Claim`].
    pub fn may_sit(&self) -> bool {
        self.sight.may_sit
    }

    pub fn is_asked_to_sit(&self) -> bool {
        self.may_sit() && !self.stays_watching
    }

    /// What the computer is asked for its move. Only the top level is slow enough to need an eye on its clock.
    pub fn request(&self, level: Level, now: Instant) -> Request {
        let share =
            self.sight.clocks.map(|clocks| clocks.left(self.session.game().seat_to_move(), now) / MOVES_TO_ALLOW_FOR);
        let hurried = share.filter(|&share| level == Level::Max && share < UNHURRIED).map(Budget::Time);
        Request::varied(hurried.unwrap_or(Budget::Level(level)), self.session.variety())
    }

    /// The stored game, for what only its store can tell.
    pub fn with_saved<T>(&self, read: impl FnOnce(&Saved<G>) -> T) -> T {
        read(self.room.lock().table.board(self.role.board()))
    }

    /// Acts for the person at this console. [`Self::look`] then shows what came of it.
    pub fn act(&mut self, action: Action<G::Move>, store: &mut Store, now: Instant) -> Result<(), Refusal> {
        if let Action::Rename(name) = &action {
            return self.rename(&clean(name, LONGEST_NAME));
        }
        let mut room = self.room.lock();
        if self.role == Role::Keyboard && action != Action::TakeHelp && !room.table.boards[0].finds_room(store) {
            return Err(Refusal::NoRoom);
        }
        let seat = match (self.role.now(&room, self.id), self.session.seating(), &action) {
            (Role::Watcher, _, Action::Claim) => return room.sit_down(self.id, now),
            (Role::Watcher, _, Action::Decline) if self.sight.may_sit => {
                self.stays_watching = true;
                return Ok(());
            }
            (Role::Watcher, ..) => return Err(Refusal::Watching),
            (Role::Sitter(chair), ..) => room.seat_of(chair).ok_or(Refusal::Watching)?,
            (Role::Keyboard, Seating::AgainstComputer { person, .. }, _) => person,
            (Role::Keyboard, ..) => room.table.session().game().seat_to_move(),
        };
        room.act((self.id, seat), action, store, now)
    }

    fn rename(&mut self, name: &str) -> Result<(), Refusal> {
        let check = |room: &Room<G>| if room.is_name_taken(self.id, name) { Err(Refusal::NameTaken) } else { Ok(()) };
        if name.is_empty() {
            return Ok(());
        }
        check(&self.room.lock())?;
        // Not under the room's lock, since a club looks at all its tables.
        self.registrar.iter().try_for_each(|register| register(name))?;
        let mut room = self.room.lock();
        check(&room).map(|()| room.rename(self.id, name))
    }

    pub fn play_for_computer(&mut self, played: G::Move, store: &mut Store, now: Instant) -> Result<(), Refusal> {
        let Seating::AgainstComputer { person, .. } = self.session.seating() else { return Err(Refusal::NotYourTurn) };
        self.room.lock().act((self.id, person.other()), Action::Play(played), store, now)
    }

    pub fn say(&mut self, words: &str) {
        let mut room = self.room.lock();
        let speaker =
            room.chair_of(self.id).map_or_else(|| Speaker::Watcher(room.watchers_name(self.id)), Speaker::Sitter);
        room.say(self.id, speaker, words);
    }

    /// Lets time pass at the table, and catches up with it.
    pub fn look(&mut self, store: &mut Store, now: Instant) -> Vec<Heard<G>> {
        let mut room = self.room.lock();
        (self.role, self.name) = (self.role.now(&room, self.id), room.watchers_name(self.id));
        let chair = self.role.board();
        room.tick(self.id, store, now);
        let (inbox, known_remarks) = (room.take_inbox(self.id), std::mem::take(&mut self.sight.chat));
        self.sight = Sight::of(&mut room, self.id, chair, now);
        self.stays_watching &= self.sight.may_sit;
        if let Role::Sitter(chair) = self.role {
            room.pass_on_news(chair, store);
        }
        let (is_altered, shown_seat) = (inbox.contains(&News::Altered), room.seat_of(chair));
        let current = &room.table.board(chair).session;
        // A move is still told where only a name or a result has changed with it.
        let is_followed = !is_altered || (self.sight.rival.is_none() && leads_to(current, &self.session, &inbox));
        let mut heard = Vec::new();
        for news in inbox {
            heard.push(match news {
                News::Moved(seat, played)
                    if is_followed && (self.sight.rival.is_none() || Some(seat) == shown_seat) =>
                {
                    let before = self.session.game().clone();
                    let repeated = self.session.play(played);
                    debug_assert_eq!(repeated, Ok(()));
                    Heard::Moved { before, played, seat }
                }
                news => Heard::News(news),
            });
        }
        if is_altered {
            self.session = current.clone();
        } else if self.session.details() != current.details() {
            self.session.details_mut().clone_from(current.details());
        }
        heard.extend(
            self.sight.chat.iter().filter(|remark| !known_remarks.contains(remark)).cloned().map(Heard::Remark),
        );
        heard
    }

    /// Writes down what is still unwritten, before the place is left.
    pub fn put_away(&mut self, store: &mut Store, now: Instant) {
        self.room.lock().put_away(store, now);
    }
}

/// Whether the moves among `news` are all that lies between the `known` game and the `current` one.
fn leads_to<G: Game>(current: &Session<G>, known: &Session<G>, news: &[News<G::Move>]) -> bool {
    let moves = news.iter().filter_map(|news| if let News::Moved(_, played) = news { Some(played) } else { None });
    !news.iter().any(|news| matches!(news, News::Rewound | News::Rematched))
        && known.outcome().is_none()
        && known.setup() == current.setup()
        && known.moves().iter().chain(moves).eq(current.moves())
}

impl Role {
    /// The room knows who sits: a chair may have been taken or lost since the console last looked.
    fn now<G: Game>(self, room: &Room<G>, id: u64) -> Self {
        if self == Self::Keyboard { self } else { room.chair_of(id).map_or(Self::Watcher, Self::Sitter) }
    }

    fn board(self) -> Chair {
        if let Self::Sitter(chair) = self { chair } else { Chair::Owner }
    }
}

impl<G: Game> Drop for Place<G> {
    fn drop(&mut self) {
        self.room.lock().leave(self.id, Instant::now());
    }
}
