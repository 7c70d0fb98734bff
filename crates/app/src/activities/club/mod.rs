//! What there is to do in a club.

mod cards;
pub mod doorways;
mod games;
mod member;
pub(super) mod members;
#[cfg(test)]
mod tests;

use crate::{
    Step, Visit,
    activities::play::at_table,
    club::{Summons, Venue},
};

/// Tells a member of a challenge, and brings them to a game that has been arranged for them.
pub(crate) fn answer_summons(visit: &mut Visit) -> Option<Step> {
    let Venue::Club(member) = visit.venue.clone() else { return None };
    let (text, mut step) = (visit.text, None);
    for summons in member.take_summons() {
        visit.emit(crate::Event::Ring);
        match summons {
            Summons::Challenge(listing) => visit.tell(text.challenged(&text.listing(&listing))),
            Summons::Call(id) => {
                step = member.go_to(id, visit.waker()).map(|place| Step::OverMenu(at_table(place, None)));
                visit.tell(text.called_to_table());
            }
        }
    }
    step
}
