//! A day's results, for a friend.

use coach::daily::Pars;
use jiff::civil::Date;

use crate::{Event, Visit};

pub fn lines_for_a_friend(date: Date, visit: &mut Visit) -> Option<String> {
    let (results, pars) = (visit.store.day_results(date), Pars::of(&visit.venue.deal(date)));
    visit.text.lines_for_a_friend(&results, pars, visit.config.ascii)
}

pub fn copy_results(date: Date, visit: &mut Visit) {
    match lines_for_a_friend(date, visit) {
        Some(lines) => visit.emit(Event::Copy(lines)),
        None => visit.tell(visit.text.nothing_to_copy()),
    }
}
