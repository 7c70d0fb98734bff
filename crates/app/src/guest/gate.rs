//! Counts visitors against the limits. Time is an argument.

use std::{
    collections::{HashMap, VecDeque},
    net::{IpAddr, Ipv6Addr},
    sync::Arc,
    time::{Duration, Instant},
};

use parking_lot::Mutex;

use super::{Rejection, limits};
use crate::identity::Identity;

const MINUTE: Duration = Duration::from_secs(60);

/// One for all the ways into a house, so that a second way gives no more places and no more guesses.
pub struct Gate {
    guests: Headcount,
    /// Those of the last minute, the oldest first.
    wrong_codes: Mutex<VecDeque<(Instant, Guesser)>>,
}

/// Places, of which one household may take only some.
pub struct Headcount {
    most: usize,
    most_from_one: usize,
    taken: Arc<Mutex<HashMap<Option<IpAddr>, usize>>>,
}

/// It is given back as it is dropped.
pub struct Ticket(Arc<Mutex<HashMap<Option<IpAddr>, usize>>>, Option<IpAddr>);

/// Whom a wrong code is counted against.
#[derive(Clone, PartialEq, Eq)]
pub enum Guesser {
    Household(IpAddr),
    /// A known key at an address that is shut out. Its guesses are its own, and as few.
    Known(Identity),
}

impl Guesser {
    pub fn at(address: IpAddr) -> Self {
        Self::Household(household(address))
    }
}

/// One household has a whole IPv6 network to choose its addresses from.
fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

impl Headcount {
    pub fn new(most: usize, most_from_one: usize) -> Self {
        Self { most, most_from_one, taken: Arc::default() }
    }

    /// Without an address, only the total limits it.
    pub fn enter(&self, address: Option<IpAddr>) -> Option<Ticket> {
        let (mut taken, from) = (self.taken.lock(), address.map(household));
        let from_there = taken.get(&from).copied().unwrap_or(0);
        let has_room = (from.is_none() || from_there < self.most_from_one) && taken.values().sum::<usize>() < self.most;
        has_room.then(|| {
            taken.insert(from, from_there + 1);
            Ticket(Arc::clone(&self.taken), from)
        })
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let mut taken = self.0.lock();
        taken.entry(self.1).and_modify(|count| *count -= 1);
        taken.retain(|_, count| *count > 0);
    }
}

impl Gate {
    pub fn new(max_guests: usize) -> Arc<Self> {
        Arc::new(Self { guests: Headcount::new(max_guests, max_guests), wrong_codes: Mutex::default() })
    }

    pub fn may_guess(&self, guesser: &Guesser, now: Instant) -> bool {
        let mut wrong_codes = self.wrong_codes.lock();
        while wrong_codes.pop_front_if(|(at, _)| *at + MINUTE <= now).is_some() {}
        wrong_codes.iter().filter(|(_, by)| by == guesser).count() < limits::WRONG_CODES_A_MINUTE
    }

    /// One who is shut out does not learn whether the guess was right.
    pub fn guess(&self, guesser: Guesser, is_right: bool, now: Instant) -> Result<(), Rejection> {
        if !self.may_guess(&guesser, now) {
            return Err(Rejection::TooManyWrongCodes);
        }
        self.wrong_codes.lock().extend((!is_right).then_some((now, guesser)));
        if is_right { Ok(()) } else { Err(Rejection::WrongCode) }
    }

    pub fn admit_guest(&self) -> Result<Ticket, Rejection> {
        self.guests.enter(None).ok_or(Rejection::Full)
    }
}

/// The bytes that a guest may still type.
pub struct Allowance {
    /// When everything spent so far is paid off.
    paid_until: Instant,
}

impl Allowance {
    pub fn new(now: Instant) -> Self {
        Self { paid_until: now }
    }

    pub fn spend(&mut self, bytes: usize, now: Instant) -> bool {
        let time_for = |bytes: f64| Duration::from_secs_f64(bytes / f64::from(limits::INPUT_RATE));
        self.paid_until = self.paid_until.max(now) + time_for(bytes as f64);
        self.paid_until <= now + time_for(limits::INPUT_BURST.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address(text: &str) -> IpAddr {
        text.parse().unwrap()
    }

    #[test]
    fn wrong_codes_shut_out_one_household_for_a_minute() {
        let (gate, now) = (Gate::new(1), Instant::now());
        let at = |text: &str| Guesser::at(address(text));
        assert!(
            (0..10).all(|last| gate.guess(at(&format!("2001:db8::{last}")), false, now) == Err(Rejection::WrongCode))
        );
        assert_eq!(gate.guess(at("2001:db8::ff"), true, now), Err(Rejection::TooManyWrongCodes));
        assert!(!gate.may_guess(&at("2001:db8::ff"), now));
        assert!(
            gate.may_guess(&at("2001:db8:1::1"), now)
                && gate.may_guess(&Guesser::Known(Identity::of_key([1; 32])), now)
        );
        assert!(gate.may_guess(&at("2001:db8::ff"), now + MINUTE));
    }

    #[test]
    fn one_address_cannot_take_every_login() {
        let logins = Headcount::new(limits::LOGINS, limits::LOGINS_FROM_ONE_ADDRESS);
        let admitted = |from: &str| (0..99).filter_map(|_| logins.enter(Some(address(from)))).collect::<Vec<_>>();
        let mut tickets =
            ["::ffff:192.0.2.1", "192.0.2.1", "192.0.2.2", "192.0.2.3", "192.0.2.4", "192.0.2.5"].map(admitted);
        assert_eq!(tickets.each_ref().map(Vec::len), [32, 0, 32, 32, 32, 0]);
        tickets[0].pop();
        assert_eq!(admitted("192.0.2.5").len(), 1);
    }

    #[test]
    fn a_paste_passes_and_a_flood_does_not() {
        let now = Instant::now();
        let mut allowance = Allowance::new(now);
        assert!(allowance.spend(60 << 10, now));
        assert!((1..100).all(|second| allowance.spend(2 << 10, now + Duration::from_secs(second))));
        assert!(!allowance.spend(10 << 10, now + Duration::from_secs(99)));
    }
}
