//! The list of members, with their ratings.

use std::{cmp::Reverse, sync::Arc, time::Instant};

use coach::rating::Rating;
use records::Record;
use rules::Kind;

use super::{cards, member::OneMember};
use crate::{
    Activity, Intent, Page, Step, Verb, Visit,
    activities::{
        form::{Form, GAMES_FOR_TWO},
        proposal::{Opponent, typed_table},
    },
    club::{Done, Enrolled, Ledger, MOST_INVITED, Member, ProfileId, Role, Venue},
    identity::name::{LONGEST_NAME, are_alike},
    page::{Control, Entry, List, Row, Subject},
    table::Start,
    text::{Text, printable},
};

/// A member, with a rating in each game that they have one in.
type Rated = (Enrolled, Vec<(Kind, Rating)>);

pub struct Members {
    member: Arc<Member>,
    /// The position that a challenge is to begin from.
    position: Option<Record>,
    /// The strongest first. Only a teacher sees those who are blocked.
    roll: Vec<Rated>,
    present: Vec<ProfileId>,
    is_teacher: bool,
    selected: usize,
    changes: Option<u64>,
}

pub fn for_challenge(record: Record, visit: &mut Visit) -> Step {
    let Venue::Club(member) = visit.venue.clone() else { return Step::Stay };
    match Start::from_record(&record, &Default::default()) {
        Ok(_) => Step::open(Members::new(&member, Some(record))),
        Err(_) => Step::refused(visit.text.step_back_first(), visit),
    }
}

fn rated_roll(ledger: &Ledger) -> Done<Vec<Rated>> {
    let ratings = GAMES_FOR_TWO.iter().map(|&kind| Ok((kind, ledger.ratings(kind)?))).collect::<Done<Vec<_>>>()?;
    let own = |id| ratings.iter().filter_map(|(kind, all)| Some((*kind, *all.get(&id)?))).collect::<Vec<_>>();
    let mut roll: Vec<_> = ledger.roll()?.into_iter().map(|member| (member.clone(), own(member.id))).collect();
    roll.sort_by_cached_key(|(member, _)| {
        (Reverse(ratings[0].1.get(&member.id).map(|rating| rating.value() as i64)), member.name.to_lowercase())
    });
    Ok(roll)
}

impl Members {
    pub fn new(member: &Arc<Member>, position: Option<Record>) -> Self {
        let (roll, present, is_teacher, selected, changes) = Default::default();
        Self { member: Arc::clone(member), position, roll, present, is_teacher, selected, changes }
    }

    /// `words` may name the game and its options, in place of the form.
    fn challenge(&self, words: &str, visit: &mut Visit) -> Step {
        let Some((Enrolled { id, name, .. }, _)) = self.roll.get(self.selected) else { return Step::Stay };
        let opponent = Opponent { id: *id, name: name.clone(), position: self.position.clone() };
        if words.is_empty() { Form::challenge(opponent, visit) } else { typed_table(words, Some(&opponent), visit) }
    }

    fn row(&self, (member, ratings): &Rated, text: Text) -> Row {
        let marks = text.marks_of_member(member.role, member.is_blocked, member.is_muted && self.is_teacher);
        let here = if self.present.contains(&member.id) { text.member_is_here() } else { "" };
        let ratings: Vec<_> = ratings.iter().map(|&(kind, rating)| text.club_rating(kind, rating)).collect();
        let value = text.clauses([here, &marks, ratings.first().map_or("", String::as_str)]);
        Row { name: member.id.0.to_string(), ..Row::new(printable(&member.name), value).meaning(text.clauses(ratings)) }
    }
}

impl Activity for Members {
    fn enter(&mut self, visit: &mut Visit, now: Instant) {
        self.changes = None;
        self.poll(visit, now);
    }

    fn poll(&mut self, visit: &mut Visit, _: Instant) -> Step {
        let (changes, was_on) = (self.member.changes(), self.roll.get(self.selected).map(|(member, _)| member.id));
        if self.changes.replace(changes) != Some(changes) {
            self.is_teacher = self.member.is_teacher();
            self.roll =
                self.member.read(rated_roll).map_err(|why| visit.tell(visit.text.denial(&why))).unwrap_or_default();
            self.roll.retain(|(member, _)| self.is_teacher || !member.is_blocked);
            self.selected = self.roll.iter().position(|(member, _)| Some(member.id) == was_on).unwrap_or(0);
        }
        self.present = self.member.present();
        Step::Stay
    }

    fn act(&mut self, intent: Intent, visit: &mut Visit, _: Instant) -> Step {
        match intent {
            Intent::Select(row) if row < self.roll.len() => self.selected = row,
            Intent::Choose(row) if row < self.roll.len() => {
                self.selected = row;
                return match self.position {
                    Some(_) => self.challenge("", visit),
                    None => Step::open(OneMember::new(&self.member, self.roll[row].0.clone())),
                };
            }
            Intent::Do(Verb::Challenge) => return self.challenge("", visit),
            Intent::Write(Verb::Challenge, words) => return self.challenge(&words, visit),
            Intent::Write(Verb::Invite, names) => {
                let names: Vec<_> =
                    names.split([',', '，', '、', '\n']).filter(|name| !name.trim().is_empty()).collect();
                return cards::give(&self.member, |ledger| ledger.invite(&names, Role::Member), visit);
            }
            _ => {}
        }
        Step::Stay
    }

    fn page(&self, visit: &Visit, _: Instant) -> Page {
        let text = visit.text;
        let names = Entry::new(text.names_to_invite(), MOST_INVITED * (LONGEST_NAME + 2));
        let invite = Control::new(Verb::Invite, text).taking(names).available_if(self.is_teacher);
        Page {
            list: Some(List::archive(self.roll.len(), self.selected, |index| self.row(&self.roll[index], text))),
            controls: vec![Control::new(Verb::Challenge, text).on(Subject::Row), invite],
            how_to_type: text.how_to_pick_member().to_owned(),
            ..Page::titled(if self.position.is_some() { text.challenge_whom() } else { text.club_members() })
        }
    }

    fn about(&self, text: Text) -> String {
        text.about_members().to_owned()
    }

    fn row_named(&self, name: &str) -> Option<usize> {
        let numbered = self.roll.iter().position(|(member, _)| member.id.0.to_string() == name);
        numbered.or_else(|| self.roll.iter().position(|(member, _)| are_alike(&member.name, name)))
    }
}
