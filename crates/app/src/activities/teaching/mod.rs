//! Teaching in a club: a shared board, homework, and the teacher's view of the pupils.

mod choosing;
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

use std::sync::Arc;

use following::Following;
use homework::OwnHomework;

use super::club::doorways::Doorway;
use crate::{
    Step, Visit,
    club::{Member, ProfileId, teaching::TeachingRefusal},
    page::Row,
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

/// Open homework, then the boards that are being shown.
pub(super) fn first_on_menu(member: &Arc<Member>, visit: &Visit) -> Vec<Doorway> {
    let (text, mut doorways) = (visit.text, Vec::new());
    let own = member.profile().filter(|_| !member.is_teacher()).map(|id| member.read(|ledger| ledger.own_homework(id)));
    if let Some((homework, work)) = own.into_iter().flatten().flatten().find(|(_, work)| work.done.is_none()) {
        let row = Row::new(text.homework(), text.clauses([&homework.title, &text.due(&homework, &work)]));
        doorways.push(doorway("homework", row.meaning(text.homework_meaning()), member, OwnHomework::open));
    }
    doorways.extend(boards(member, visit));
    doorways
}

pub(super) fn in_lobby(member: &Arc<Member>, visit: &Visit) -> Vec<Doorway> {
    let text = visit.text;
    let row = |label, meaning| Row::new(label, "").meaning(meaning);
    if member.is_teacher() {
        return vec![
            doorway("class", row(text.shared_board(), text.share_meaning()), member, showing::open),
            doorway("homework", row(text.homework(), text.marking_meaning()), member, marking::Marking::open),
            doorway("pupils", row(text.pupils(), text.pupils_meaning()), member, pupils::Pupils::open),
        ];
    }
    let has_teacher = member.profile().is_some() && member.read(|ledger| ledger.has_teacher()).unwrap_or(false);
    let homework = doorway("homework", row(text.homework(), text.homework_meaning()), member, OwnHomework::open);
    boards(member, visit).into_iter().chain(has_teacher.then_some(homework)).collect()
}

fn doorway(
    word: &'static str,
    row: Row,
    member: &Arc<Member>,
    open: impl Fn(&Arc<Member>, &mut Visit) -> Step + 'static,
) -> Doorway {
    let member = Arc::clone(member);
    // Plain mode teaches a Chinese reader the label.
    let name = if row.label.is_ascii() { String::new() } else { row.label.clone() };
    Doorway::new(word, Row { name, ..row }, move |visit| open(&member, visit))
}

/// Those of the teachers who are here.
fn boards(member: &Arc<Member>, visit: &Visit) -> Vec<Doorway> {
    let (text, present) = (visit.text, member.present());
    let board = |teacher: ProfileId| {
        let name = member.read(|ledger| ledger.name_of(teacher)).ok()??;
        let row = Row::new(text.shared_board(), &name);
        Some(match Some(teacher) == member.profile() {
            true => doorway("class", row.meaning(text.share_meaning()), member, showing::open),
            false => doorway("class", row.meaning(text.follow_meaning()), member, move |member, _| {
                Step::open(Following::new(member, teacher))
            }),
        })
    };
    let teachers = member.read(|ledger| ledger.board_teachers()).unwrap_or_default();
    teachers.into_iter().filter(|teacher| present.contains(teacher)).filter_map(board).collect()
}
