//! One member: a challenge, their games, and what a teacher can do about them.

use std::{sync::Arc, time::Instant};

use rules::Named;

use super::{cards, games::Games};
use crate::{
    Activity, Intent, Page, Step, Verb, Visit,
    activities::{form::Form, proposal::Opponent},
    club::{Amendment, Denial, Enrolled, Member, Role},
    identity::name::LONGEST_NAME,
    page::{Control, Entry, List, Question, Row, Value},
    text::{Text, printable},
};

#[derive(Clone, Copy)]
enum Item {
    Challenge,
    Games,
    Chat,
    Access,
    Role,
    Code,
}

const ITEMS: [Item; 6] = [Item::Challenge, Item::Games, Item::Chat, Item::Access, Item::Role, Item::Code];
/// Those after them are a teacher's.
const ITEMS_FOR_ALL: usize = 2;

pub struct OneMember {
    member: Arc<Member>,
    shown: Enrolled,
    is_teacher: bool,
    selected: usize,
    changes: Option<u64>,
}

impl OneMember {
    pub fn new(member: &Arc<Member>, shown: Enrolled) -> Self {
        Self { member: Arc::clone(member), shown, is_teacher: member.is_teacher(), selected: 0, changes: None }
    }

    fn row(&self, item: Item, text: Text) -> Row {
        let either = |label, name: fn(Text, bool) -> &'static str, is_second| {
            let value = |is_so| Value {
                label: name(text, is_so).to_owned(),
                words: vec![name(Text::ENGLISH, is_so).to_owned()],
            };
            Row::adjustable(label, vec![value(false), value(true)], usize::from(is_second))
        };
        let role = |text: Text, is_teacher| text.role_name(Role::teacher_if(is_teacher));
        let (row, word, meaning) = match item {
            Item::Challenge => (Row::new(Verb::Challenge.label(text), ""), Verb::Challenge.name(), ""),
            Item::Games => (Row::new(text.club_games(), ""), "games", text.club_games_meaning()),
            Item::Chat => (either(text.chat(), Text::muting, self.shown.is_muted), "chat", text.muting_meaning()),
            Item::Access => {
                (either(text.member_access(), Text::blocking, self.shown.is_blocked), "access", text.access_meaning())
            }
            Item::Role => {
                (either(text.member_role(), role, self.shown.role == Role::Teacher), "role", text.role_meaning())
            }
            Item::Code => (Row::new(text.new_code(), ""), "code", text.new_code_meaning()),
        };
        row.known_as(word).meaning(meaning)
    }

    fn is_own(&self) -> bool {
        self.member.profile() == Some(self.shown.id)
    }

    fn amend(&self, amendment: &Amendment, visit: &mut Visit) -> Step {
        let shuts_out = self.is_own() && matches!(amendment, Amendment::Blocked(true) | Amendment::Role(Role::Member));
        let done = self
            .member
            .teach(|ledger| if shuts_out { Ok(Err(Denial::Oneself)) } else { ledger.amend(self.shown.id, amendment) });
        visit.tell(
            done.map_or_else(|why| visit.text.denial(&why), |()| visit.text.amended(&self.shown.name, amendment)),
        );
        Step::Stay
    }

    /// `is_second` says which of its two values a row is to have.
    fn choose(&self, item: Item, is_second: bool, visit: &mut Visit) -> Step {
        let (Enrolled { id, name, .. }, text) = (self.shown.clone(), visit.text);
        match item {
            Item::Challenge => Form::challenge(Opponent { id, name, position: None }, visit),
            Item::Games => Games::open(&self.member, Some(id), visit),
            Item::Chat => self.amend(&Amendment::Muted(is_second), visit),
            Item::Access => self.amend(&Amendment::Blocked(is_second), visit),
            Item::Role => self.amend(&Amendment::Role(Role::teacher_if(is_second)), visit),
            Item::Code if !self.is_teacher => Step::refused(text.teachers_only(), visit),
            Item::Code if self.is_own() => Step::refused(text.not_to_oneself(), visit),
            Item::Code => {
                let title = text.ask_new_code(&printable(&name));
                Step::Ask(Question::before(Verb::Invite, title, text.new_code_meaning(), text).irrevocable())
            }
        }
    }
}

impl Activity for OneMember {
    fn poll(&mut self, _: &mut Visit, _: Instant) -> Step {
        let changes = self.member.changes();
        if self.changes.replace(changes) != Some(changes)
            && let Ok(roll) = self.member.read(|ledger| ledger.roll())
        {
            let Some(shown) = roll.into_iter().find(|member| member.id == self.shown.id) else { return Step::Back };
            (self.shown, self.is_teacher) = (shown, self.member.is_teacher());
        }
        Step::Stay
    }

    fn act(&mut self, intent: Intent, visit: &mut Visit, _: Instant) -> Step {
        match intent {
            Intent::Select(row) | Intent::Choose(row) | Intent::Set { row, .. } if row < ITEMS.len() => {
                self.selected = row;
                match intent {
                    Intent::Choose(_) => self.choose(ITEMS[row], self.row(ITEMS[row], visit.text).current == 0, visit),
                    Intent::Set { value: value @ 0..2, .. } => self.choose(ITEMS[row], value == 1, visit),
                    _ => Step::Stay,
                }
            }
            Intent::Write(Verb::Rename, name) => self.amend(&Amendment::Name(name), visit),
            Intent::Sure(Verb::Invite) => {
                cards::give(&self.member, |ledger| Ok(ledger.replace_code(self.shown.id)?.map(|one| vec![one])), visit)
            }
            _ => Step::Stay,
        }
    }

    fn page(&self, visit: &Visit, _: Instant) -> Page {
        let (text, count) = (visit.text, if self.is_teacher { ITEMS.len() } else { ITEMS_FOR_ALL });
        let name = Entry::new(Verb::Rename.label(text), LONGEST_NAME).holding(&self.shown.name);
        Page {
            list: Some(List::new(ITEMS[..count].iter().map(|&item| self.row(item, text)), self.selected)),
            controls: vec![Control::new(Verb::Rename, text).taking(name).available_if(self.is_teacher)],
            how_to_type: if self.is_teacher { text.how_to_fill_in().to_owned() } else { String::new() },
            ..Page::titled(printable(&self.shown.name))
        }
    }

    fn about(&self, text: Text) -> String {
        text.about_members().to_owned()
    }
}
