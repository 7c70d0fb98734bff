//! The entries that a club adds to the menu and the lobby. They are read again at each change in the club.

use std::sync::Arc;

use super::{games::Games, members::Members};
pub use crate::activities::doorway::Doorway;
use crate::{
    Route, Step, Visit,
    activities::{
        teaching,
        tournaments::{self, Tournaments},
    },
    club::{Member, OwnTable, TableId},
    page::Row,
    text::printable,
};

/// What waits for this member.
pub fn first_on_menu(member: &Arc<Member>, visit: &mut Visit) -> Vec<Doorway> {
    let mut doorways = teaching::first_on_menu(member, visit);
    let is_due = |table: &OwnTable| table.is_challenge() || table.is_own_turn() || table.listing.customs.days.is_none();
    doorways.extend(own_tables(member, visit, is_due));
    doorways.extend(own_tournament(member, visit));
    doorways
}

/// They stand above the tables.
pub fn in_lobby(member: &Arc<Member>, visit: &mut Visit) -> Vec<Doorway> {
    let (text, mut doorways) = (visit.text, Vec::new());
    let row = |name: &str, label, meaning| Row { name: name.to_owned(), ..Row::new(label, "").meaning(meaning) };
    let [roll, archive] = [(); 2].map(|()| Arc::clone(member));
    doorways.push(Doorway::new(
        "members",
        row(text.word_members(), text.club_members(), text.members_meaning()),
        move |_| Step::open(Members::new(&roll, None)),
    ));
    doorways.push(Doorway::new(
        "games",
        row(text.word_club_games(), text.club_games(), text.club_games_meaning()),
        move |visit| Games::open(&archive, None, visit),
    ));
    let follower = Arc::clone(member);
    doorways.push(Doorway::new(
        "tournaments",
        row(text.word_tournaments(), text.tournaments(), text.tournaments_meaning()),
        move |_| Step::open(Tournaments::new(Arc::clone(&follower))),
    ));
    doorways.extend(teaching::in_lobby(member, visit));
    doorways.extend(chat_switch(member, visit));
    doorways.extend(own_tables(member, visit, |table| table.listing.customs.days.is_some() || table.is_challenge()));
    doorways
}

fn own_tournament(member: &Arc<Member>, visit: &Visit) -> Option<Doorway> {
    let (own, text, member) = (member.profile()?, visit.text, Arc::clone(member));
    let (id, name) = member.read(|ledger| ledger.tournament_of(own)).ok()??;
    let row = Row::new(printable(&name), text.your_tournament()).meaning(text.tournaments_meaning());
    let row = Row { name: text.word_tournament().to_owned(), ..row };
    Some(Doorway::new("tournament", row, move |visit| tournaments::open(id, &member, visit)))
}

fn chat_switch(member: &Arc<Member>, visit: &Visit) -> Option<Doorway> {
    let is_on = member.is_teacher().then(|| member.read(|ledger| ledger.has_chat()).ok())??;
    let (text, member) = (visit.text, Arc::clone(member));
    let row = Row::new(text.chat(), text.switch(is_on)).meaning(text.club_chat_meaning());
    Some(Doorway::new("chat", row, move |visit| match member.teach(|ledger| ledger.set_chat(!is_on).map(Ok)) {
        Ok(()) => Step::refused(text.labelled(text.chat(), text.switch(!is_on)), visit),
        Err(why) => Step::refused(text.denial(&why), visit),
    }))
}

pub fn go_to(id: TableId, member: &Member, visit: &mut Visit) -> Step {
    match member.go_to(id, visit.waker()) {
        Some(place) => Step::Go(Route::Table(place)),
        None => Step::refused(visit.text.table_is_gone(), visit),
    }
}

fn own_tables(member: &Arc<Member>, visit: &Visit, is_shown: impl Fn(&OwnTable) -> bool) -> Vec<Doorway> {
    let text = visit.text;
    let doorway = |(number, table): (usize, OwnTable)| {
        let (id, member) = (table.id, Arc::clone(member));
        let row = Row::new(text.own_table(&table), text.terms_of(&table.listing));
        let doorway = Doorway::new(&format!("g{number}"), row, move |visit| go_to(id, &member, visit));
        Doorway { challenge: table.may_be_withdrawn().then_some(id), ..doorway }
    };
    (1..).zip(member.own_tables()).filter(|(_, table)| is_shown(table)).map(doorway).collect()
}
