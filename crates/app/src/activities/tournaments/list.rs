//! All the tournaments of the club.

use std::{sync::Arc, time::Instant};

use super::{followed::Followed, form::Form, overview::Overview};
use crate::{
    Activity, Intent, Page, Step, Verb, Visit,
    club::{
        Denial, Member,
        tournament::{Headline, TournamentId},
    },
    page::{Control, List, Row},
    text::{Text, printable},
};

pub struct Tournaments {
    member: Arc<Member>,
    headlines: Vec<Headline>,
    is_teacher: bool,
    selected: usize,
    seen: Option<u64>,
}

impl Tournaments {
    pub fn new(member: Arc<Member>) -> Self {
        Self { member, headlines: Vec::new(), is_teacher: false, selected: 0, seen: None }
    }
}

pub fn open(id: TournamentId, member: &Arc<Member>, visit: &mut Visit) -> Step {
    match member.read(|ledger| ledger.tournament(id)) {
        Ok(Some(tournament)) => Step::open(Overview::new(Followed::new(member, tournament))),
        Ok(None) => Step::refused(visit.text.tournament_is_gone(), visit),
        Err(denial) => Step::refused(visit.text.denial(&denial), visit),
    }
}

impl Activity for Tournaments {
    fn enter(&mut self, visit: &mut Visit, now: Instant) {
        self.poll(visit, now);
    }

    fn poll(&mut self, visit: &mut Visit, _: Instant) -> Step {
        let changes = self.member.changes();
        if self.seen.replace(changes) != Some(changes) {
            let was_on = self.headlines.get(self.selected).map(|headline| headline.id);
            match self.member.read(|ledger| ledger.tournaments()) {
                Ok(headlines) => self.headlines = headlines,
                Err(denial) => visit.tell(visit.text.denial(&denial)),
            }
            self.selected = self.headlines.iter().position(|headline| Some(headline.id) == was_on).unwrap_or(0);
            self.is_teacher = self.member.is_teacher();
        }
        Step::Stay
    }

    fn act(&mut self, intent: Intent, visit: &mut Visit, _: Instant) -> Step {
        match intent {
            Intent::Select(row) => self.selected = row,
            Intent::Choose(row) if let Some(headline) = self.headlines.get(row) => {
                self.selected = row;
                return open(headline.id, &self.member, visit);
            }
            Intent::Do(Verb::New) | Intent::Write(Verb::New, _) if !self.is_teacher => {
                visit.tell(visit.text.denial(&Denial::NotATeacher));
            }
            Intent::Do(Verb::New) => return Step::open(Form::new(&self.member, "", visit)),
            Intent::Write(Verb::New, name) => return Step::open(Form::new(&self.member, &name, visit)),
            _ => {}
        }
        Step::Stay
    }

    fn page(&self, visit: &Visit, _: Instant) -> Page {
        let text = visit.text;
        let row =
            |it: &Headline| Row::new(printable(&it.plan.name), text.headline_stage(it)).meaning(text.headline_plan(it));
        Page {
            list: Some(List {
                if_empty: text.no_tournaments(),
                ..List::new(self.headlines.iter().map(row), self.selected)
            }),
            controls: vec![Control::labelled(Verb::New, text.new_tournament()).available_if(self.is_teacher)],
            ..Page::titled(text.tournaments())
        }
    }

    fn about(&self, text: Text) -> String {
        text.about_tournaments().to_owned()
    }
}
