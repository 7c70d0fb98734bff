//! A table with everybody around it. It saves what happens before anybody hears of it.

use std::{collections::VecDeque, sync::Arc, time::Instant};

use super::{Action, Chair, FriendsChair, LONGEST_CHAT, News, Presence, Refusal, Scribe, Table, clean};
use crate::identity::{Identity, name::are_alike};
use parking_lot::{Mutex, MutexGuard};
use rules::{Game, Seat};
use store::Store;

const REMARKS_KEPT: usize = 20;
/// Somebody who falls further behind gets the game afresh instead.
const LONGEST_INBOX: usize = 256;

/// Tells a console that there is something to look at. It is called under the room's lock, so it never waits.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// Where one chair's copy of the game is saved.
pub enum Keeper {
    /// In the store of the table's one console.
    Console,
    Own(Box<Store>),
    Nobody,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Speaker {
    Sitter(Chair),
    Watcher(Option<String>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    /// Counted from 1 in each room.
    pub number: u64,
    pub speaker: Speaker,
    pub words: String,
}

struct Attendant<M> {
    id: u64,
    chair: Option<Chair>,
    /// A watcher's; those who sit have theirs at the table.
    name: Option<String>,
    inbox: Vec<News<M>>,
    wake: Wake,
    friend: Option<Friend>,
}

/// Somebody who has come with a hosted table's code.
pub struct Friend {
    pub identity: Option<Identity>,
    /// Ends this visit, when the same person has come in again and taken the seat.
    pub on_replaced: Wake,
}

pub struct Room<G: Game> {
    pub table: Table<G>,
    keepers: [Keeper; 2],
    attendants: Vec<Attendant<G::Move>>,
    last_id: u64,
    pub(super) chat: VecDeque<Remark>,
    /// Hears when somebody comes or goes, or a game begins or ends.
    onlooker: Option<Wake>,
    /// `None` unless the table is hosted for a friend.
    pub(super) friends_chair: Option<FriendsChair>,
    /// Only a club's table has one.
    scribe: Option<Scribe>,
    pub(super) are_minutes_behind: bool,
    /// The table has been withdrawn, and everybody is to leave it.
    pub(super) is_closed: bool,
}

pub struct SharedRoom<G: Game>(Arc<Mutex<Room<G>>>);

impl<G: Game> Clone for SharedRoom<G> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

impl<G: Game> SharedRoom<G> {
    pub fn new(table: Table<G>, keepers: [Keeper; 2], onlooker: Option<Wake>) -> Self {
        let (attendants, last_id, chat, friends_chair, scribe, are_minutes_behind, is_closed) = Default::default();
        Self(Arc::new(Mutex::new(Room {
            table,
            keepers,
            attendants,
            last_id,
            chat,
            onlooker,
            friends_chair,
            scribe,
            are_minutes_behind,
            is_closed,
        })))
    }

    /// A panic of one guest must not take the room from the others.
    pub fn lock(&self) -> MutexGuard<'_, Room<G>> {
        self.0.lock()
    }
}

impl<G: Game> Room<G> {
    pub fn is_taken(&self, chair: Chair) -> bool {
        self.attendants.iter().any(|attendant| attendant.chair == Some(chair))
    }

    pub fn watchers(&self) -> usize {
        self.attendants.iter().filter(|attendant| attendant.chair.is_none()).count()
    }

    pub fn set_keeper(&mut self, chair: Chair, keeper: Keeper) {
        self.keepers[chair as usize] = keeper;
    }

    pub(super) fn set_scribe(&mut self, scribe: Scribe) {
        self.scribe = Some(scribe);
    }

    pub(super) fn close(&mut self) {
        (self.is_closed, self.scribe, self.keepers) = (true, None, [Keeper::Nobody, Keeper::Nobody]);
        self.announce(&[], None);
    }

    /// In a club, what watchers say reaches the players only after the end, since it could be advice.
    pub(super) fn chat_for(&self, id: u64) -> Vec<Remark> {
        let is_shielded = self.scribe.is_some() && self.chair_of(id).is_some() && !self.table.is_over();
        self.chat
            .iter()
            .filter(|remark| !is_shielded || matches!(remark.speaker, Speaker::Sitter(_)))
            .cloned()
            .collect()
    }

    pub(super) fn is_saving(&self, chair: Chair) -> bool {
        !self.are_minutes_behind && !matches!(&self.keepers[chair as usize], Keeper::Own(store) if !store.is_saving())
    }

    fn own_stores(&mut self) -> impl Iterator<Item = &mut Store> {
        self.keepers
            .iter_mut()
            .filter_map(|keeper| if let Keeper::Own(store) = keeper { Some(&mut **store) } else { None })
    }

    pub(super) fn deadline(&mut self, now: Instant) -> Option<Instant> {
        let retry = self.own_stores().filter_map(|store| store.retry_due()).min();
        self.table.deadline(now).into_iter().chain(retry).min()
    }

    pub(super) fn seat_of(&self, chair: Chair) -> Option<Seat> {
        self.table.company().map(|company| company.seat_of(chair))
    }

    pub(super) fn enter(&mut self, chair: Option<Chair>, wake: Wake, now: Instant) -> u64 {
        self.note_presence(chair, Presence::Here, now);
        self.last_id += 1;
        self.attendants.push(Attendant { id: self.last_id, chair, name: None, inbox: Vec::new(), wake, friend: None });
        self.last_id
    }

    /// Seats a friend if the chair is theirs to take, also from their own earlier link, which may be dead.
    pub(super) fn enter_as_friend(&mut self, friend: Friend, wake: Wake, now: Instant) -> u64 {
        if self.friends_chair.as_ref().is_some_and(|chair| chair.is_held_by(friend.identity.as_ref())) {
            let earlier = self.attendants.extract_if(.., |attendant| attendant.chair == Some(Chair::Visitor));
            earlier.filter_map(|earlier| earlier.friend).for_each(|earlier| (earlier.on_replaced)());
        }
        self.last_id += 1;
        let (id, friend) = (self.last_id, Some(friend));
        self.attendants.push(Attendant { id, chair: None, name: None, inbox: Vec::new(), wake, friend });
        if self.sit_down(id, now).is_err() {
            self.announce(&[], Some(id));
        }
        // They start from the table as it is now.
        self.take_inbox(id);
        id
    }

    fn attendant(&self, id: u64) -> Option<&Attendant<G::Move>> {
        self.attendants.iter().find(|attendant| attendant.id == id)
    }

    fn attendant_mut(&mut self, id: u64) -> Option<&mut Attendant<G::Move>> {
        self.attendants.iter_mut().find(|attendant| attendant.id == id)
    }

    pub(super) fn chair_of(&self, id: u64) -> Option<Chair> {
        self.attendant(id)?.chair
    }

    pub(super) fn watchers_name(&self, id: u64) -> Option<String> {
        self.attendant(id)?.name.clone()
    }

    /// Whether the friend's chair is free for this watcher. During a game it is kept for one who proved who they are.
    pub(super) fn may_sit(&self, id: u64) -> bool {
        let friend = self.attendant(id).and_then(|attendant| attendant.friend.as_ref());
        let (Some(friend), Some(chair)) = (friend, &self.friends_chair) else { return false };
        let is_kept = self.table.has_begun() && !self.table.is_over() && chair.is_anothers(friend.identity.as_ref());
        !is_kept && !self.is_taken(Chair::Visitor)
    }

    pub(super) fn sit_down(&mut self, id: u64, now: Instant) -> Result<(), Refusal> {
        let may_sit = self.may_sit(id);
        let attendant = self.attendant_mut(id).filter(|_| may_sit).ok_or(Refusal::Watching)?;
        attendant.chair = Some(Chair::Visitor);
        // In a race, their board is another now.
        attendant.inbox.push(News::Altered);
        let (name, identity) =
            (attendant.name.take(), attendant.friend.as_ref().and_then(|friend| friend.identity.clone()));
        let is_successor = self.friends_chair.as_ref().is_some_and(|chair| chair.is_anothers(identity.as_ref()));
        self.friends_chair.iter_mut().for_each(|chair| chair.give_to(identity.as_ref()));
        if is_successor || name.is_some() {
            self.rename(id, &name.unwrap_or_default());
        }
        self.note_presence(Some(Chair::Visitor), Presence::Here, now);
        Ok(())
    }

    /// Whether anybody else here goes by this name, or holds a chair under it.
    pub(super) fn is_name_taken(&self, id: u64, name: &str) -> bool {
        let watchers = self.attendants.iter().filter(|other| other.id != id).filter_map(|other| other.name.as_ref());
        watchers.into_iter().any(|theirs| are_alike(name, theirs))
            || self.table.company().is_some_and(|company| company.has_name(name, self.chair_of(id)))
    }

    /// An empty name is none.
    pub(super) fn rename(&mut self, id: u64, name: &str) {
        if let Some(chair) = self.chair_of(id) {
            self.name_chair(chair, name, Some(id));
        } else if let Some(watcher) = self.attendant_mut(id) {
            watcher.name = Some(name.to_owned()).filter(|name| !name.is_empty());
        }
    }

    pub(super) fn name_chair(&mut self, chair: Chair, name: &str, awake: Option<u64>) {
        let news = self.seat_of(chair).map(|seat| self.table.rename(seat, name)).unwrap_or_default();
        self.save(&mut Store::default());
        self.announce(&news, awake);
    }

    /// For somebody whose profile is gone: nothing more is saved for them, or done in their name.
    pub(super) fn remove_sitter(&mut self, chair: Chair, now: Instant) {
        let is_there =
            self.table.company().is_some_and(|company| company.in_chair(chair).presence != Presence::Removed);
        let Some(seat) = self.seat_of(chair).filter(|_| is_there) else { return };
        self.attendants.retain(|attendant| attendant.chair != Some(chair));
        self.set_keeper(chair, Keeper::Nobody);
        let news = self.table.remove_sitter(seat, now);
        self.save(&mut Store::default());
        self.announce(&news, None);
    }

    /// Lets a console tell what troubles the store in which the table keeps its copy.
    pub(super) fn pass_on_news(&mut self, chair: Chair, console_store: &mut Store) {
        if let Keeper::Own(store) = &mut self.keepers[chair as usize] {
            console_store.take_news_of(store);
        }
    }

    pub(super) fn leave(&mut self, id: u64, now: Instant) {
        let chair = self.attendants.extract_if(.., |attendant| attendant.id == id).last().and_then(|left| left.chair);
        self.note_presence(chair, Presence::Away(now), now);
    }

    fn note_presence(&mut self, chair: Option<Chair>, presence: Presence, now: Instant) {
        let seat = chair.and_then(|chair| self.seat_of(chair));
        let news = seat.map(|seat| self.table.set_presence(seat, presence, now)).unwrap_or_default();
        self.announce(&news, None);
    }

    pub(super) fn take_inbox(&mut self, id: u64) -> Vec<News<G::Move>> {
        self.attendant_mut(id).map(|attendant| std::mem::take(&mut attendant.inbox)).unwrap_or_default()
    }

    /// `id` is who asks, and so needs no waking.
    pub(super) fn tick(&mut self, id: u64, console_store: &mut Store, now: Instant) {
        self.own_stores().for_each(Store::retry_if_due);
        let news = self.table.tick(now);
        self.save(console_store);
        if !news.is_empty() {
            self.announce(&news, Some(id));
        }
    }

    pub(super) fn act(
        &mut self,
        (id, seat): (u64, Seat),
        action: Action<G::Move>,
        console_store: &mut Store,
        now: Instant,
    ) -> Result<(), Refusal> {
        if self.is_closed {
            return Err(Refusal::NoOpponent);
        }
        self.tick(id, console_store, now);
        let news = self.table.act(seat, action, now)?;
        self.save(console_store);
        self.announce(&news, Some(id));
        Ok(())
    }

    pub(super) fn say(&mut self, id: u64, speaker: Speaker, words: &str) {
        let (number, words) = (self.chat.back().map_or(1, |last| last.number + 1), clean(words, LONGEST_CHAT));
        if !words.is_empty() {
            self.chat.push_back(Remark { number, speaker, words });
            self.chat.drain(..self.chat.len().saturating_sub(REMARKS_KEPT));
            self.announce(&[], Some(id));
        }
    }

    /// A shared game in which nobody has moved is not worth keeping. A correspondence game is the club's alone until
    /// its end, which keeps it from the players' engines.
    fn save(&mut self, console_store: &mut Store) {
        let is_waiting = self.table.customs.days.is_some() && !self.table.is_over();
        let is_worth_keeping = self.table.company().is_none() || (self.table.has_begun() && !is_waiting);
        self.are_minutes_behind |= self.scribe.is_some() && self.table.unsaved.contains(&true);
        let copies = self.table.boards.iter_mut().zip(&mut self.keepers).zip(&mut self.table.unsaved);
        for ((board, keeper), unsaved) in copies {
            match keeper {
                _ if !std::mem::take(unsaved) || !(is_worth_keeping || board.id().is_some()) => {}
                Keeper::Console => board.save(console_store),
                Keeper::Own(store) => board.save(store),
                Keeper::Nobody => {}
            }
        }
        if let Some(scribe) = self.scribe.as_ref().filter(|_| self.are_minutes_behind) {
            self.are_minutes_behind = !scribe(&self.table.minutes(), self.table.verdict());
        }
    }

    /// Stops the clock of a table that is being left, and tries once more what could not be written.
    pub(super) fn put_away(&mut self, console_store: &mut Store, now: Instant) {
        self.table.note_time(now);
        self.save(console_store);
        for (board, keeper) in self.table.boards.iter_mut().zip(&mut self.keepers) {
            match keeper {
                Keeper::Console => board.save_if_behind(console_store),
                Keeper::Own(store) if board.id().is_some() => board.save_if_behind(store),
                Keeper::Own(_) | Keeper::Nobody => {}
            }
        }
    }

    fn announce(&mut self, news: &[News<G::Move>], awake: Option<u64>) {
        for attendant in &mut self.attendants {
            attendant.inbox.extend(news);
            if attendant.inbox.len() > LONGEST_INBOX {
                attendant.inbox = vec![News::Altered];
            }
            if Some(attendant.id) != awake {
                (attendant.wake)();
            }
        }
        let is_noteworthy =
            |news: &News<_>| matches!(news, News::Ended | News::Rematched | News::Arrived(_) | News::Left(_));
        self.onlooker.iter().filter(|_| news.iter().any(is_noteworthy)).for_each(|wake| wake());
    }
}
