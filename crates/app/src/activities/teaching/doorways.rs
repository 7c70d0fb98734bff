//! The ways to the teaching pages, from the menu and the lobby.

use std::sync::Arc;

use super::{following::Following, homework::OwnHomework, marking, pupils, showing};
use crate::{
    Step, Visit,
    activities::doorway::Doorway,
    club::{Member, ProfileId},
    page::Row,
};

/// Open homework, then the boards that are being shown.
pub fn first_on_menu(member: &Arc<Member>, visit: &Visit) -> Vec<Doorway> {
    let (text, mut doorways) = (visit.text, Vec::new());
    let own = member.profile().filter(|_| !member.is_teacher()).map(|id| member.read(|ledger| ledger.own_homework(id)));
    if let Some((homework, work)) = own.into_iter().flatten().flatten().find(|(_, work)| work.done.is_none()) {
        let row = Row::new(text.homework(), text.clauses([&homework.title, &text.due(&homework, &work)]));
        doorways.push(doorway("homework", row.meaning(text.homework_meaning()), member, OwnHomework::open));
    }
    doorways.extend(boards(member, visit));
    doorways
}

pub fn in_lobby(member: &Arc<Member>, visit: &Visit) -> Vec<Doorway> {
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
