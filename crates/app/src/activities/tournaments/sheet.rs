//! The standings or the cross table, whole and live, as for a wall.

use std::time::Instant;

use super::followed::Followed;
use crate::{
    Activity, Intent, Page, Step, Visit,
    page::{Part, Table, Tone},
    text::{Text, printable},
};

pub struct Sheet {
    followed: Followed,
    is_cross: bool,
    table: Table,
}

impl Sheet {
    pub fn new(followed: Followed, is_cross: bool) -> Self {
        Self { followed, is_cross, table: Table::default() }
    }

    fn lay_out(&mut self, text: Text) {
        let (tournament, own) = (&self.followed.tournament, self.followed.own_player());
        self.table =
            if self.is_cross { tournament.cross_table(own, text) } else { tournament.standings_table(own, text) };
    }
}

impl Activity for Sheet {
    fn enter(&mut self, visit: &mut Visit, _: Instant) {
        self.lay_out(visit.text);
    }

    fn poll(&mut self, visit: &mut Visit, _: Instant) -> Step {
        let (seen, step) = (self.followed.seen, self.followed.poll(visit));
        if seen != self.followed.seen {
            self.lay_out(visit.text);
        }
        step
    }

    fn act(&mut self, _: Intent, _: &mut Visit, _: Instant) -> Step {
        Step::Stay
    }

    fn page(&self, visit: &Visit, _: Instant) -> Page {
        let (text, tournament) = (visit.text, &self.followed.tournament);
        let legend = self.is_cross.then(|| Part::paragraph(text.cross_legend(tournament.plan.system), Tone::Dim));
        let what = if self.is_cross { text.cross_table() } else { text.standings() };
        Page {
            subtitle: text.clauses([what, &text.tournament_stage(tournament)]),
            parts: [Part::Table(self.table.clone()), Part::Gap].into_iter().chain(legend).collect(),
            ..Page::titled(printable(&tournament.plan.name))
        }
    }

    fn about(&self, text: Text) -> String {
        text.about_tournaments().to_owned()
    }
}
