//! The visits that are under way, one for each browser.

use std::{
    collections::HashMap,
    sync::{
        Arc, Weak,
        mpsc::{Sender, channel},
    },
    thread,
    time::{Duration, Instant},
};

use app::{
    Medium, Navigator, Opening, Visit,
    containment::contain,
    guest::{Farewell, Link, Rejection, Ticket, Visitor, limits},
    identity::Identity,
    text::Text,
};
use parking_lot::{Condvar, Mutex};

use crate::{
    Audience,
    stay::{Outlet, Signal, Stay},
};

#[derive(Clone)]
pub struct Handle {
    pub link: Link,
    pub inbox: Sender<Signal>,
    /// A guest's place is held by their socket, so a visit that only waits for its browser keeps nobody out.
    pub place: Option<Arc<Ticket>>,
}

struct Running {
    link: Link,
    inbox: Sender<Signal>,
    place: Weak<Ticket>,
}

pub struct Visits {
    pub audience: Audience,
    running: Mutex<HashMap<Identity, Running>>,
    one_has_ended: Condvar,
}

impl Visits {
    pub fn new(audience: Audience) -> Self {
        Self { audience, running: Mutex::default(), one_has_ended: Condvar::new() }
    }

    /// Gives the socket to this browser's visit, which is begun if there is none. One that is refused is told why.
    pub fn attach(self: &Arc<Self>, identity: Identity, visitor: Visitor, outlet: Outlet) -> Option<Handle> {
        let mut running = self.running.lock();
        match self.find_or_begin(&mut running, identity, &visitor) {
            Ok(handle) => handle.inbox.send(Signal::Attached(outlet)).ok().map(|()| handle),
            Err(why) => {
                outlet.part(&self.audience.reject(&visitor, why), false, visitor.environment().text(None));
                None
            }
        }
    }

    fn find_or_begin(
        self: &Arc<Self>,
        running: &mut HashMap<Identity, Running>,
        identity: Identity,
        visitor: &Visitor,
    ) -> Result<Handle, Rejection> {
        let held = running.get(&identity).and_then(|visit| visit.place.upgrade());
        let place = self.audience.door().map(|door| held.map_or_else(|| door.gate.admit_guest().map(Arc::new), Ok));
        let place = place.transpose()?;
        let visit = match running.remove(&identity) {
            Some(visit) => visit,
            None => {
                let waiting = running.values().filter(|visit| place.is_some() && visit.place.strong_count() == 0);
                waiting.skip(limits::WAITING_VISITS).for_each(|visit| visit.link.dismiss(Farewell::Dropped));
                self.begin(identity.clone(), visitor.clone())?
            }
        };
        let handle = Handle { link: visit.link.clone(), inbox: visit.inbox.clone(), place };
        running.insert(
            identity,
            Running { place: handle.place.as_ref().map(Arc::downgrade).unwrap_or_default(), ..visit },
        );
        Ok(handle)
    }

    fn begin(self: &Arc<Self>, identity: Identity, mut visitor: Visitor) -> Result<Running, Rejection> {
        (visitor.identity, visitor.shown_key) = (Some(identity.clone()), Some(identity.clone()));
        let (link, (inbox, signals), visits) = (Link::new(visitor, drop), channel(), Arc::clone(self));
        let is_guest = self.audience.door().is_some();
        let mut stay = Stay::new(link.clone(), (inbox.clone(), signals), is_guest, self.audience.largest_file());
        let begun = Running { link: link.clone(), inbox, place: Weak::new() };
        let visit = move || {
            let words = contain(|| visits.receive(&link, &mut stay));
            let text = link.visitor().environment().text(None);
            let (words, text) = words.unwrap_or_else(|| (text.farewell(Farewell::Crashed), text));
            let mut running = visits.running.lock();
            stay.part(&words, text);
            running.remove(&identity);
            visits.one_has_ended.notify_all();
        };
        thread::Builder::new().spawn(visit).map_err(|_| Rejection::Full)?;
        Ok(begun)
    }

    /// The whole of a visit. Returns its last words.
    fn receive(&self, link: &Link, stay: &mut Stay) -> (String, Text) {
        let mut visit = match &self.audience {
            Audience::Owner(owner) => (owner.visit)(link.visitor().environment()),
            Audience::Guests(door) => door.visit(link),
        };
        visit.medium = Medium::Browser;
        let refusal = self.show(link, &mut visit, stay).err();
        let farewell = visit.finish(link.farewell());
        (refusal.or(farewell).unwrap_or_else(|| visit.text.you_have_left().to_owned()), visit.text)
    }

    fn show(&self, link: &Link, visit: &mut Visit, stay: &mut Stay) -> Result<(), String> {
        let door = self.audience.door();
        let _presence = door.map(|door| door.let_in(link, visit)).transpose()?;
        let opening = door.map(|door| door.welcome(link, visit)).transpose()?.flatten();
        stay.show(Navigator::new(opening.unwrap_or(Opening::Menu), visit, Instant::now()));
        Ok(())
    }

    /// Ends them all, and gives them so long to save.
    pub fn close(&self, patience: Duration) {
        let mut running = self.running.lock();
        running.values().for_each(|visit| visit.link.dismiss(Farewell::Closing));
        self.one_has_ended.wait_while_for(&mut running, |running| !running.is_empty(), patience);
    }
}
