//! Counts visitors against the limits. Time is an argument.

use std::{
    collections::{HashMap, VecDeque},
    net::{IpAddr, Ipv6Addr},
    time::{Duration, Instant},
};

use app::{
    guest::{Rejection, limits},
    identity::Identity,
};

const MINUTE: Duration = Duration::from_secs(60);

pub struct Gate {
    max_guests: usize,
    guests: usize,
    logins: HashMap<IpAddr, usize>,
    /// Those of the last minute, the oldest first.
    wrong_codes: VecDeque<(Instant, Guesser)>,
}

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

impl Gate {
    pub fn new(max_guests: usize) -> Self {
        Self { max_guests, guests: 0, logins: HashMap::new(), wrong_codes: VecDeque::new() }
    }

    pub fn begin_login(&mut self, address: IpAddr) -> Result<(), Rejection> {
        let from_there = self.logins.get(&household(address)).copied().unwrap_or(0);
        if from_there >= limits::LOGINS_FROM_ONE_ADDRESS || self.logins.values().sum::<usize>() >= limits::LOGINS {
            return Err(Rejection::TooManyLogins);
        }
        self.logins.insert(household(address), from_there + 1);
        Ok(())
    }

    pub fn end_login(&mut self, address: IpAddr) {
        self.logins.entry(household(address)).and_modify(|count| *count -= 1);
        self.logins.retain(|_, count| *count > 0);
    }

    pub fn may_guess(&mut self, guesser: &Guesser, now: Instant) -> bool {
        while self.wrong_codes.pop_front_if(|(at, _)| *at + MINUTE <= now).is_some() {}
        let guesses = self.wrong_codes.iter().filter(|(_, by)| by == guesser).count();
        guesses < limits::WRONG_CODES_A_MINUTE
    }

    pub fn note_wrong_code(&mut self, guesser: Guesser, now: Instant) {
        self.wrong_codes.push_back((now, guesser));
    }

    pub fn admit_guest(&mut self) -> Result<(), Rejection> {
        if self.guests >= self.max_guests {
            return Err(Rejection::Full);
        }
        self.guests += 1;
        Ok(())
    }

    pub fn release_guest(&mut self) {
        self.guests -= 1;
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
        let (mut gate, now) = (Gate::new(1), Instant::now());
        let at = |text: &str| Guesser::at(address(text));
        (0..10).for_each(|last| gate.note_wrong_code(at(&format!("2001:db8::{last}")), now));
        assert!(!gate.may_guess(&at("2001:db8::ff"), now));
        assert!(
            gate.may_guess(&at("2001:db8:1::1"), now)
                && gate.may_guess(&Guesser::Known(Identity::of_key([1; 32])), now)
        );
        assert!(gate.may_guess(&at("2001:db8::ff"), now + MINUTE));
    }

    #[test]
    fn one_address_cannot_take_every_login() {
        let mut gate = Gate::new(1);
        let mut admitted = |last| (0..99).filter(|_| gate.begin_login([192, 0, 2, last].into()).is_ok()).count();
        assert_eq!([1, 2, 3, 4, 5].map(&mut admitted), [32, 32, 32, 32, 0]);
        gate.end_login(address("::ffff:192.0.2.1"));
        assert_eq!(gate.begin_login(address("192.0.2.5")), Ok(()));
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
