//! What is the same for a guest by SSH and by browser: who gets in, what they are given, and what they first see.

use std::{sync::Arc, thread};

use store::Store;

use super::{Farewell, Gate, Link, Log, Rejection, Visitor, limits, log::Happening};
use crate::{
    Opening, Visit,
    activities::play::at_table,
    club::{Arrival, Club, Dismissal, ProfileId, Venue},
    config::{Config, ConfigFile},
    identity::{Code, Identity},
    pool::{GuestLimits, Jobs},
    table::{AnyRoom, Friend},
};

pub enum House {
    Table(AnyRoom),
    Club(Arc<Club>),
}

pub struct Door {
    pub house: House,
    pub jobs: Jobs,
    /// The one that all guests share, if there is one.
    pub code: Option<Code>,
    /// Whether a browser needs a personal code, or to have come with one.
    pub is_by_invitation: bool,
    pub gate: Arc<Gate>,
    pub log: Option<Log>,
}

/// Logs a departure however the visit ends.
pub struct Presence<'a>(&'a Door, &'a Link);

impl Drop for Presence<'_> {
    fn drop(&mut self) {
        let farewell = if thread::panicking() { Some(Farewell::Crashed) } else { self.1.farewell() };
        self.0.note(self.1.visitor(), Happening::Left(farewell));
    }
}

impl Door {
    /// Whether this key, code or cookie is known here as one person's.
    pub fn knows(&self, identity: &Identity) -> bool {
        match &self.house {
            House::Table(room) => room.is_friend(identity),
            House::Club(club) => club.knows(identity),
        }
    }

    /// The member whose personal code this is, or who has linked this key or browser.
    pub fn invitee(&self, identity: &Identity) -> Option<ProfileId> {
        if let House::Club(club) = &self.house { club.invitee(identity) } else { None }
    }

    /// Makes a key or a browser that has come with a personal code open the same profile. False if that has failed.
    pub fn link(&self, code: &Identity, device: &Identity) -> bool {
        matches!(&self.house, House::Club(club) if club.link(code, device).is_ok())
    }

    fn note(&self, visitor: &Visitor, happening: Happening) {
        self.log.iter().for_each(|log| log.happening(visitor, &happening));
    }

    pub fn note_rejection(&self, visitor: &Visitor, why: Rejection) {
        self.note(visitor, Happening::Rejected(why));
    }

    pub fn note_bad_command(&self, visitor: &Visitor) {
        self.note(visitor, Happening::BadCommand(self.logged_command(visitor)));
    }

    /// A code is easily typed in the command's place.
    fn logged_command(&self, visitor: &Visitor) -> String {
        let is_code =
            |word: &str| Code::parse_random(word).is_some() || self.code.as_ref().is_some_and(|code| code.admits(word));
        let command = String::from_utf8_lossy(&visitor.command);
        let words = command.split(' ').map(|word| if word.split(['@', '=']).any(is_code) { "CODE" } else { word });
        words.collect::<Vec<_>>().join(" ")
    }

    /// A visit that reaches nothing of the host's.
    pub fn visit(&self, link: &Link) -> Visit {
        let crashed = link.clone();
        let on_panic = Box::new(move || crashed.dismiss(Farewell::Crashed));
        let jobs = self.jobs.for_guest(GuestLimits { longest_step: limits::THINKING, on_panic });
        let environment = link.visitor().environment();
        let mut visit = Visit::new(Config::default(), ConfigFile::in_folder(None), Store::default(), environment, jobs);
        visit.venue = Venue::Visit;
        visit
    }

    /// In a club, gives the visit the guest's own store and settings. A refusal is in words for the guest.
    pub fn let_in<'a>(&'a self, link: &'a Link, visit: &mut Visit) -> Result<Presence<'a>, String> {
        let visitor = link.visitor();
        if let House::Club(club) = &self.house {
            let arrival =
                Arrival { identity: visitor.identity.as_ref(), suggested_name: visitor.listed_name.as_deref() };
            let member = club.admit(&arrival).map_err(|fault| {
                self.note(visitor, Happening::Trouble(fault.to_string()));
                visit.text.ledger_fault_for_guest(&fault)
            })?;
            if member.is_blocked() {
                self.note(visitor, Happening::Rejected(Rejection::Blocked));
                return Err(visit.text.rejection(Rejection::Blocked).to_owned());
            }
            if let (Some(code), Some(key)) = (visitor.identity.as_ref().filter(|it| it.is_code()), &visitor.shown_key) {
                // The code lets them in all the same, and links the key the next time.
                self.link(code, key);
            }
            (visit.store, visit.config_file) = (member.store(), member.config_file());
            visit.config = visit.config_file.load().0;
            (visit.text, visit.venue) = (visit.environment.text(visit.config.language), Venue::Club(Arc::new(member)));
        }
        self.note(visitor, Happening::Arrived(visit.venue.member(), self.logged_command(visitor)));
        Ok(Presence(self, link))
    }

    /// Brings the guest among the others. Returns the table where they must sit, if they may not go where they like.
    pub fn welcome(&self, link: &Link, visit: &mut Visit) -> Result<Option<Opening>, String> {
        let dismissed = link.clone();
        match (&self.house, visit.venue.clone()) {
            (House::Table(room), _) => {
                let on_replaced = Arc::new(move || dismissed.dismiss(Farewell::Replaced));
                let friend = Friend { identity: link.visitor().identity.clone(), on_replaced };
                Ok(Some(Opening::Alone(at_table(room.join_as_friend(friend, visit.waker()), None))))
            }
            (_, Venue::Club(member)) => {
                member.enter_hall(move |why| {
                    dismissed.dismiss(match why {
                        Dismissal::Replaced => Farewell::Replaced,
                        Dismissal::Removed => Farewell::Removed,
                        Dismissal::Blocked => Farewell::Blocked,
                        Dismissal::CodeReplaced => Farewell::CodeReplaced,
                    });
                });
                visit.text.passing_visit(&member).into_iter().for_each(|words| visit.warn(words));
                if member.is_new_to_teachers() {
                    visit.tell(visit.text.what_teachers_see());
                }
                // A game against a person comes before all else, which also keeps its seed and the hints out of reach.
                let Some(table) = member.waiting_table() else { return Ok(None) };
                let place = member.go_to(table, visit.waker()).ok_or(visit.text.table_is_gone())?;
                Ok(Some(Opening::OverMenu(at_table(place, None))))
            }
            (House::Club(_), _) => Err(visit.text.club_unavailable().to_owned()),
        }
    }
}
