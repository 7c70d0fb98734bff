//! A club's lobby: who is here, and the tables to join or watch.

use std::{collections::BTreeMap, sync::Arc, time::Instant};

use rules::{Kind, Named, OptionMap, OptionName, typed::normalise};
use store::Wishes;

use super::{
    form::{Form, open_table},
    leaderboards::Leaderboards,
};
use crate::{
    Activity, Intent, Page, Route, Step, Verb, Visit,
    club::{Member, TableId, Venue},
    page::{Control, Entry, List, Part, Row, Tone},
    table::{LONGEST_NAME, Listing, is_for_people},
    text::{Text, in_english},
};

const OPEN: usize = 0;
const LEADERBOARDS: usize = 1;
const FIRST_TABLE: usize = 2;

struct Lobby {
    member: Arc<Member>,
    selected: usize,
    /// A table keeps its number while others come and go, so that nobody joins another than they meant.
    tables: BTreeMap<usize, (TableId, Listing)>,
    names: Vec<String>,
    name: String,
}

/// At home there is no lobby, but the form for hosting a friend.
pub fn or_form(visit: &mut Visit) -> Step {
    let Venue::Club(member) = &visit.venue else { return Step::open(Form::for_two(visit)) };
    let (selected, tables, names, name) = Default::default();
    Step::open(Lobby { member: Arc::clone(member), selected, tables, names, name })
}

impl Lobby {
    fn table(&self, row: usize) -> Option<TableId> {
        self.tables.values().nth(row.checked_sub(FIRST_TABLE)?).map(|&(id, _)| id)
    }

    fn choose(&self, row: usize, visit: &mut Visit) -> Step {
        match row {
            OPEN => Step::open(Form::for_two(visit)),
            LEADERBOARDS => {
                self.member.post_scores(&mut visit.store);
                Step::open(Leaderboards::new(self.member.leaderboards(), self.name.clone()))
            }
            _ => match self.table(row).and_then(|id| self.member.go_to(id, visit.waker())) {
                Some(place) => Step::Go(Route::Table(place)),
                None => Step::refused(visit.text.table_is_gone(), visit),
            },
        }
    }
}

/// Reads `gomoku --side x --clock=5+3`. No word of it is ever a path.
fn read_table(line: &str) -> Option<(Kind, OptionMap)> {
    let line = in_english(&normalise(line)).replace("tic-tac-toe", Kind::TicTacToe.name());
    let mut words = line.split([' ', '=']).filter(|word| !word.is_empty() && *word != "--new");
    let (kind, mut options) = (Kind::named(words.next()?)?, OptionMap::new());
    while let Some(flag) = words.next() {
        let name = OptionName::named(flag.trim_start_matches('-'))?;
        options.insert(name, name.read(words.next()?));
    }
    Some((kind, options))
}

impl Activity for Lobby {
    fn enter(&mut self, visit: &mut Visit, now: Instant) {
        self.member.follow_lobby(Some(visit.waker()));
        self.poll(visit, now);
    }

    fn poll(&mut self, _: &mut Visit, _: Instant) -> Step {
        let (hall, was_on) = (self.member.lobby(), self.table(self.selected));
        self.tables.retain(|_, (id, _)| hall.tables.iter().any(|(open, _)| open == id));
        for (id, listing) in hall.tables {
            let known = self.tables.iter().find(|(_, (known, _))| *known == id).map(|(&number, _)| number);
            let number = known.or_else(|| (1..).find(|number| !self.tables.contains_key(number)));
            self.tables.extend(number.map(|number| (number, (id, listing))));
        }
        let moved = self.tables.values().position(|&(id, _)| Some(id) == was_on).map(|index| FIRST_TABLE + index);
        self.selected = moved.unwrap_or(self.selected.min(FIRST_TABLE + self.tables.len() - 1));
        (self.names, self.name) = (hall.names, self.member.name());
        Step::Stay
    }

    fn act(&mut self, intent: Intent, visit: &mut Visit, _: Instant) -> Step {
        let text = visit.text;
        match intent {
            Intent::Select(row) => self.selected = row.min(FIRST_TABLE + self.tables.len() - 1),
            Intent::Choose(row) => return self.choose(row, visit),
            Intent::Do(Verb::Host) => return self.choose(OPEN, visit),
            Intent::Write(Verb::Host, line) => match read_table(&line) {
                Some((kind, options)) if is_for_people(&options) => {
                    let wishes = Wishes { options, defaults: visit.config.defaults(kind), ..Wishes::default() };
                    return open_table(kind, &wishes, visit).map_or(Step::Stay, Step::Open);
                }
                Some(_) => visit.tell(text.host_plays_people()),
                None => visit.tell(text.about_typed(&line, text.lobby_commands())),
            },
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
        let own = [(text.word_open(), text.open_a_table()), (text.word_scores(), text.leaderboards())];
        let own = own.into_iter().zip(["open", "scores"]).map(|((name, label), word)| {
            named(name.to_owned(), Row { words: vec![word.to_owned()], ..Row::new(label, "") })
        });
        let tables = self.tables.iter().map(|(number, (_, listing))| {
            let deed = if listing.company.is_incomplete() { text.join() } else { text.watch() };
            named(number.to_string(), Row::new(text.listing(listing), deed))
        });
        let name = Entry::new(text.your_name(), LONGEST_NAME).holding(&self.name);
        Page {
            list: Some(List::new(own.chain(tables), self.selected)),
            parts: vec![Part::paragraph(text.who_is_here(&self.names), Tone::Dim)],
            status: if self.tables.is_empty() { text.no_tables().to_owned() } else { String::new() },
            controls: vec![Control::new(Verb::Host, text), Control::new(Verb::Rename, text).taking(name)],
            how_to_type: text.lobby_commands().to_owned(),
            ..Page::titled(text.lobby())
        }
    }

    fn about(&self, text: Text) -> String {
        [text.about_lobby(), text.table_help()].join("\n")
    }
}
