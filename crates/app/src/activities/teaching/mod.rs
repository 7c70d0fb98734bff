//! Teaching in a club: a shared board, homework, and the teacher's view of the pupils.

mod choosing;
mod doorways;
mod finding;
mod following;
mod homework;
pub mod marking;
mod pairs;
mod position;
mod pupils;
mod setting;
mod showing;
#[cfg(test)]
mod tests;

pub(super) use doorways::{first_on_menu, in_lobby};

use crate::{
    Step, Visit,
    club::{Member, teaching::TeachingRefusal},
};

/// Stays, and says why.
fn refused(why: impl Into<TeachingRefusal>, visit: &mut Visit) -> Step {
    Step::refused(visit.text.teaching_refusal(&why.into()), visit)
}

/// Notices when the club has changed.
#[derive(Default)]
struct News(Option<u64>);

impl News {
    fn has_come(&mut self, member: &Member) -> bool {
        let changes = Some(member.changes());
        std::mem::replace(&mut self.0, changes) != changes
    }
}
