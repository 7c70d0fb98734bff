//! The two people at a shared table: their names, whether they are there, their offers and their running score.

use std::time::{Duration, Instant};

use super::Refusal;
use crate::identity::name::are_alike;
use rules::Seat;

/// How long a seat waits before the win may be claimed.
const PATIENCE: Duration = Duration::from_secs(120);

/// A person's place for as long as they stay. The seats change hands with each rematch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chair {
    /// Who opened the table.
    Owner,
    Visitor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Draw,
    TakeBack,
    Rematch,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Presence {
    /// Nobody has come yet.
    #[default]
    Awaited,
    Here,
    Away(Instant),
    /// Their profile has been removed, so they will not be back.
    Removed,
}

#[derive(Clone, Debug, Default)]
pub struct Sitter {
    pub name: Option<String>,
    pub presence: Presence,
    /// Two for a win, and one for a draw.
    pub half_points: u32,
}

#[derive(Clone, Debug)]
pub struct Company {
    /// By chair.
    sitters: [Sitter; 2],
    owner: Seat,
    offer: Option<(Seat, Offer)>,
    /// Since the last move, so that nobody can be pestered.
    declined: Vec<(Seat, Offer)>,
}

impl Chair {
    pub const BOTH: [Self; 2] = [Self::Owner, Self::Visitor];

    /// What somebody in it is called until they give a name: in English, and in Chinese.
    pub const fn titles(self) -> [&'static str; 2] {
        match self {
            Self::Owner => ["Host", "房主"],
            Self::Visitor => ["Friend", "朋友"],
        }
    }
}

impl Default for Company {
    fn default() -> Self {
        Self::new(Seat::First)
    }
}

impl Company {
    pub(super) fn new(owner: Seat) -> Self {
        Self { sitters: Default::default(), owner, offer: None, declined: Vec::new() }
    }

    pub fn chair_of(&self, seat: Seat) -> Chair {
        if seat == self.owner { Chair::Owner } else { Chair::Visitor }
    }

    pub fn seat_of(&self, chair: Chair) -> Seat {
        if chair == Chair::Owner { self.owner } else { self.owner.other() }
    }

    pub fn sitter(&self, seat: Seat) -> &Sitter {
        &self.sitters[self.chair_of(seat) as usize]
    }

    pub fn in_chair(&self, chair: Chair) -> &Sitter {
        &self.sitters[chair as usize]
    }

    pub(super) fn sitter_mut(&mut self, seat: Seat) -> &mut Sitter {
        &mut self.sitters[self.chair_of(seat) as usize]
    }

    /// Whether somebody in another chair than `own` goes by this name.
    pub(super) fn has_name(&self, name: &str, own: Option<Chair>) -> bool {
        Chair::BOTH.into_iter().filter(|&chair| Some(chair) != own).any(|chair| match &self.in_chair(chair).name {
            Some(theirs) => are_alike(name, theirs),
            None => chair.titles().iter().any(|title| are_alike(name, title)),
        })
    }

    pub fn offer(&self) -> Option<(Seat, Offer)> {
        self.offer
    }

    /// Whether a seat has yet to be taken for the first time.
    pub fn is_incomplete(&self) -> bool {
        self.sitters.iter().any(|sitter| sitter.presence == Presence::Awaited)
    }

    pub fn are_both_here(&self) -> bool {
        self.sitters.iter().all(|sitter| sitter.presence == Presence::Here)
    }

    /// Whether anybody may take the visitor's chair. One that is kept for somebody has their name.
    pub fn has_free_chair(&self) -> bool {
        matches!(self.in_chair(Chair::Visitor), Sitter { presence: Presence::Awaited, name: None, .. })
    }

    /// In a correspondence game an offer waits for the other's next visit.
    pub(super) fn set_presence(&mut self, seat: Seat, presence: Presence, may_wait: bool) {
        self.sitter_mut(seat).presence = presence;
        self.offer.take_if(|(_, offer)| !may_wait || *offer == Offer::Rematch);
    }

    /// The one who is there while the other is not, and from when they may claim the win.
    fn lone_sitter(&self) -> Option<(Seat, Instant)> {
        [Seat::First, Seat::Second].into_iter().find_map(|seat| {
            match (self.sitter(seat).presence, self.sitter(seat.other()).presence) {
                (Presence::Here, Presence::Away(since)) => Some((seat, since + PATIENCE)),
                _ => None,
            }
        })
    }

    pub(super) fn claim_time(&self) -> Option<Instant> {
        self.lone_sitter().map(|(_, time)| time)
    }

    pub(super) fn claimant(&self, now: Instant) -> Option<Seat> {
        self.lone_sitter().filter(|&(_, time)| time <= now).map(|(seat, _)| seat)
    }

    /// Whether the other has made this offer, which is then used up.
    pub(super) fn accepts(&mut self, seat: Seat, offer: Offer) -> bool {
        self.offer.take_if(|made| *made == (seat.other(), offer)).is_some()
    }

    /// False if the offer stands already.
    pub(super) fn propose(&mut self, seat: Seat, offer: Offer, may_wait: bool) -> Result<bool, Refusal> {
        if self.is_incomplete() || !(may_wait || self.are_both_here()) {
            return Err(Refusal::NoOpponent);
        }
        if offer != Offer::Rematch && self.declined.contains(&(seat, offer)) {
            return Err(Refusal::AlreadyDeclined);
        }
        Ok(self.offer.replace((seat, offer)) != Some((seat, offer)))
    }

    pub(super) fn decline(&mut self, seat: Seat) -> Result<Offer, Refusal> {
        let made = self.offer.take_if(|(by, _)| *by != seat).ok_or(Refusal::NothingOffered)?;
        self.declined.extend((made.1 != Offer::Rematch).then_some(made));
        Ok(made.1)
    }

    /// Moving declines an offer. One's own offer of a draw stands, as it does over a board.
    pub(super) fn note_move(&mut self, seat: Seat) {
        self.offer.take_if(|made| *made != (seat, Offer::Draw));
        self.declined.clear();
    }

    pub(super) fn count_game(&mut self, winner: Option<Seat>) {
        for seat in [Seat::First, Seat::Second] {
            self.sitter_mut(seat).half_points += winner.map_or(1, |winner| 2 * u32::from(winner == seat));
        }
        (self.offer, self.declined) = (None, Vec::new());
    }

    /// Returns the owner's new seat.
    pub(super) fn swap_seats(&mut self) -> Seat {
        self.owner = self.owner.other();
        self.owner
    }
}
