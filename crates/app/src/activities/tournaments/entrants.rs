//! A teacher enters players and withdraws them.

use std::time::Instant;

use super::followed::{Followed, LONGEST_LINE};
use crate::{
    Activity, Intent, Page, Step, Verb, Visit,
    club::{
        Entrant, Role,
        tournament::{ALL_MEMBERS, Order, Player, computer_name, names_in},
    },
    page::{Control, Entry, List, Row},
    text::{Text, printable},
};

/// After the two rows that enter many at once.
const FIRST_CANDIDATE: usize = 2;

struct Candidate {
    name: String,
    label: String,
    player: Option<Player>,
    is_here: bool,
}

pub struct Entrants {
    followed: Followed,
    /// The members, the computer's levels, and whoever else has entered.
    candidates: Vec<Candidate>,
    members: usize,
    selected: usize,
}

impl Entrants {
    pub fn new(followed: Followed) -> Self {
        Self { followed, candidates: Vec::new(), members: 0, selected: 0 }
    }

    fn gather(&mut self, text: Text) {
        let Followed { member, tournament, .. } = &self.followed;
        let (roll, present) = (member.read(|ledger| ledger.roll()).unwrap_or_default(), member.present());
        let player = |entrant| tournament.contestants.iter().position(|it| it.at_table == Some(entrant));
        let members = roll.into_iter().filter(|it| !it.is_blocked).map(|it| Candidate {
            label: printable(&it.name),
            player: player(Entrant::Member(it.id)),
            is_here: it.role == Role::Member && present.contains(&it.id),
            name: it.name,
        });
        let mut candidates: Vec<Candidate> = members.collect();
        self.members = candidates.len();
        candidates.extend(tournament.plan.levels().iter().map(|&level| {
            let (name, label) = (computer_name(level), text.computer_entrant(level));
            Candidate { name, label, player: player(Entrant::Computer(level)), is_here: false }
        }));
        for player in 0..tournament.contestants.len() {
            if candidates.iter().all(|candidate| candidate.player != Some(player)) {
                let (name, label) = (tournament.name(player).to_owned(), text.contestant(tournament, player));
                candidates.push(Candidate { name, label, player: Some(player), is_here: false });
            }
        }
        self.candidates = candidates;
    }

    fn order_for(&self, row: usize) -> Option<Order> {
        let tournament = &self.followed.tournament;
        let newcomers = self.candidates.iter().filter(|it| it.is_here && it.player.is_none());
        Some(match row.checked_sub(FIRST_CANDIDATE) {
            None if row == 0 => Order::Enter(newcomers.map(|candidate| candidate.name.clone()).collect()),
            None => Order::Enter(vec![ALL_MEMBERS[0].to_owned()]),
            Some(index) => match self.candidates.get(index)? {
                &Candidate { player: Some(player), .. } if !tournament.play.is_withdrawn[player] => {
                    Order::Withdraw(tournament.name(player).to_owned())
                }
                candidate => Order::Enter(vec![candidate.name.clone()]),
            },
        })
    }
}

impl Activity for Entrants {
    fn enter(&mut self, visit: &mut Visit, _: Instant) {
        self.gather(visit.text);
    }

    fn poll(&mut self, visit: &mut Visit, _: Instant) -> Step {
        let (seen, step) = (self.followed.seen, self.followed.poll(visit));
        if seen != self.followed.seen {
            self.gather(visit.text);
        }
        step
    }

    fn act(&mut self, intent: Intent, visit: &mut Visit, _: Instant) -> Step {
        match intent {
            Intent::Select(row) => {
                self.selected = row;
                return Step::Stay;
            }
            Intent::Choose(row) => {
                self.selected = row;
                self.gather(visit.text);
                match self.order_for(row) {
                    Some(Order::Enter(names)) if names.is_empty() => visit.tell(visit.text.all_here_have_entered()),
                    Some(order) => _ = self.followed.order(&order, visit),
                    None => {}
                }
            }
            Intent::Write(Verb::Type, names) => _ = self.followed.order(&Order::Enter(names_in(&names)), visit),
            Intent::Write(verb, words) => self.followed.obey_typed(verb, &words, visit),
            _ => {}
        }
        self.gather(visit.text);
        Step::Stay
    }

    fn page(&self, visit: &Visit, _: Instant) -> Page {
        let (text, play) = (visit.text, &self.followed.tournament.play);
        let row = |(index, candidate): (usize, &Candidate)| {
            let state = match candidate.player {
                Some(player) if play.is_withdrawn[player] => text.is_withdrawn(),
                Some(_) => text.is_entered(),
                None if candidate.is_here => text.is_here(),
                None => "",
            };
            let group = [(self.members, text.other_entrants_group()), (0, text.member_group())];
            Row {
                group: group.into_iter().find(|it| it.0 == index).map(|it| it.1),
                ..Row::new(&candidate.label, state)
            }
        };
        let many = [text.enter_those_here(), text.enter_all_members()].map(|label| Row::new(label, ""));
        let mut page = self.followed.page(text.players_counted(play.active().count()), visit);
        // Plain mode has a word for it, and a mistyped line there must enter nobody.
        if page.controls.is_empty() {
            let names = Entry { takes_pastes: true, has_lines: true, ..Entry::new(text.names_prompt(), LONGEST_LINE) };
            page.controls.push(Control::labelled(Verb::Type, text.enter_names()).taking(names));
        }
        Page {
            list: Some(List::new(many.into_iter().chain(self.candidates.iter().enumerate().map(row)), self.selected)),
            how_to_type: text.how_to_enter().to_owned(),
            ..page
        }
    }

    fn about(&self, text: Text) -> String {
        text.about_entrants().to_owned()
    }
}
