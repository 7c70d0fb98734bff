//! A club's lobby: who is here, and the tables to join or watch.

use std::{collections::BTreeMap, sync::Arc, time::Instant};

use super::{
    club::doorways::{self, Doorway},
    form::Form,
    leaderboards::Leaderboards,
    proposal::typed_table,
};
use crate::{
    Activity, Intent, Page, Step, Verb, Visit,
    club::{Member, TableId, Venue},
    page::{Control, Entry, List, Part, Row, Subject, Tone},
    table::{LONGEST_NAME, Listing},
    text::Text,
};

struct Lobby {
    member: Arc<Member>,
    selected: usize,
    doorways: Vec<Doorway>,
    /// The club's count of changes, when those were read.
    changes: Option<u64>,
    /// A table keeps its number while others come and go, so that nobody joins another than they meant.
    tables: BTreeMap<usize, (TableId, Listing)>,
    names: Vec<String>,
    name: String,
}

/// At home there is no lobby, but the form for hosting a friend.
pub fn or_form(visit: &mut Visit) -> Step {
    let Venue::Club(member) = &visit.venue else { return Step::open(Form::for_two(visit)) };
    let (selected, doorways, changes, tables, names, name) = Default::default();
    Step::open(Lobby { member: Arc::clone(member), selected, doorways, changes, tables, names, name })
}

impl Lobby {
    fn read_doorways(&mut self, visit: &mut Visit) {
        let (text, member) = (visit.text, Arc::clone(&self.member));
        let row = |name: &str, label| Row { name: name.to_owned(), ..Row::new(label, "") };
        self.doorways = vec![
            Doorway::new("open", row(text.word_open(), text.open_a_table()), |visit| Step::open(Form::for_two(visit))),
            Doorway::new("scores", row(text.word_scores(), text.leaderboards()), move |visit| {
                member.post_scores(&mut visit.store);
                Step::open(Leaderboards::new(member.leaderboards(), member.name()))
            }),
        ];
        self.doorways.extend(doorways::in_lobby(&self.member, visit));
    }

    fn last_row(&self) -> usize {
        self.doorways.len() + self.tables.len() - 1
    }

    fn table(&self, row: usize) -> Option<TableId> {
        self.tables.values().nth(row.checked_sub(self.doorways.len())?).map(|&(id, _)| id)
    }

    fn choose(&self, row: usize, visit: &mut Visit) -> Step {
        match (self.doorways.get(row), self.table(row)) {
            (Some(doorway), _) => (doorway.open)(visit),
            (_, Some(id)) => doorways::go_to(id, &self.member, visit),
            _ => Step::refused(visit.text.table_is_gone(), visit),
        }
    }

    fn withdraw(&self, visit: &mut Visit) {
        let challenge = self.doorways.get(self.selected).and_then(|doorway| doorway.challenge);
        visit.tell(match challenge.map_or(Ok(false), |id| self.member.withdraw(id)) {
            Ok(true) => visit.text.table_is_gone().to_owned(),
            Ok(false) => visit.text.choose_a_challenge().to_owned(),
            Err(why) => visit.text.denial(&why),
        });
    }
}

impl Activity for Lobby {
    fn enter(&mut self, visit: &mut Visit, now: Instant) {
        self.member.follow_lobby(Some(visit.waker()));
        self.changes = None;
        self.poll(visit, now);
    }

    fn poll(&mut self, visit: &mut Visit, _: Instant) -> Step {
        let (hall, was_on) = (self.member.lobby(), self.table(self.selected));
        let changes = self.member.changes();
        if self.changes.replace(changes) != Some(changes) {
            self.read_doorways(visit);
        }
        self.tables.retain(|_, (id, _)| hall.tables.iter().any(|(open, _)| open == id));
        for (id, listing) in hall.tables {
            let known = self.tables.iter().find(|(_, (known, _))| *known == id).map(|(&number, _)| number);
            let number = known.or_else(|| (1..).find(|number| !self.tables.contains_key(number)));
            self.tables.extend(number.map(|number| (number, (id, listing))));
        }
        let moved =
            self.tables.values().position(|&(id, _)| Some(id) == was_on).map(|index| self.doorways.len() + index);
        self.selected = moved.unwrap_or(self.selected.min(self.last_row()));
        (self.names, self.name) = (hall.names, self.member.name());
        Step::Stay
    }

    fn act(&mut self, intent: Intent, visit: &mut Visit, _: Instant) -> Step {
        let text = visit.text;
        match intent {
            Intent::Select(row) => self.selected = row.min(self.last_row()),
            Intent::Choose(row) => return self.choose(row, visit),
            Intent::Do(Verb::Host) => return self.choose(0, visit),
            Intent::Do(Verb::Delete) => self.withdraw(visit),
            Intent::Write(Verb::Host, line) => return typed_table(&line, None, visit),
            Intent::Write(Verb::Rename, name) => {
                self.member.rename(&name).unwrap_or_else(|why| visit.tell(text.name_refusal(why)))
            }
            _ => {}
        }
        Step::Stay
    }

    /// Somebody at a table need not wake for what goes on in the lobby.
    fn keep_up(&mut self, _: &mut Visit, _: Instant) -> Option<Instant> {
        self.member.follow_lobby(None);
        None
    }

    fn leave(&mut self, _: &mut Visit, _: Instant) {
        self.member.follow_lobby(None);
    }

    fn page(&self, visit: &Visit, _: Instant) -> Page {
        let text = visit.text;
        let named = |name: String, row| Row { name, ..row };
        let own = self.doorways.iter().map(|doorway| doorway.row.clone());
        let tables = self.tables.iter().map(|(number, (_, listing))| {
            let deed = if listing.company.has_free_chair() { text.join() } else { text.watch() };
            named(number.to_string(), Row::new(text.listing(listing), deed))
        });
        let name = Entry::new(text.your_name(), LONGEST_NAME).holding(&self.name);
        let has_challenge = self.doorways.iter().any(|doorway| doorway.challenge.is_some());
        let decline = Control::labelled(Verb::Delete, text.call_off()).on(Subject::Row).available_if(has_challenge);
        Page {
            list: Some(List::new(own.chain(tables), self.selected)),
            parts: vec![Part::paragraph(text.who_is_here(&self.names), Tone::Dim)],
            status: if self.tables.is_empty() { text.no_tables().to_owned() } else { String::new() },
            controls: vec![Control::new(Verb::Host, text), Control::new(Verb::Rename, text).taking(name), decline],
            how_to_type: text.lobby_commands().to_owned(),
            ..Page::titled(text.lobby())
        }
    }

    fn about(&self, text: Text) -> String {
        [text.about_lobby(), text.table_help()].join("\n")
    }
}
