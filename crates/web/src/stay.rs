//! One browser's visit, on its own thread. Sockets come and go while it lasts.

use std::{
    sync::mpsc::{Receiver, RecvTimeoutError, Sender},
    time::{Duration, Instant},
};

use app::{
    Destination, Event, Intent, Navigator,
    guest::{Farewell, Link, limits},
    text::Text,
};
use tokio::sync::mpsc;

use crate::{
    frame::Frames,
    request::{Request, offered},
    view::shell,
};

/// Between two frames that nobody has asked for.
const FRAME: Duration = Duration::from_millis(15);
/// Frames that a browser has not yet shown. A slow one gets fewer frames, and not old ones. It counts every fourth.
const MOST_UNSHOWN: usize = 8;
/// Those that wait for a browser. The oldest are dropped.
const MOST_EVENTS: usize = 32;

pub enum Signal {
    Attached(Outlet),
    /// With the number of the socket, as for a request.
    Detached(u64),
    Asked(u64, Request),
    Woken,
}

pub enum Outgoing {
    Frame(String),
    /// The socket is closed after it.
    Last(String),
}

/// The way to one socket.
pub struct Outlet {
    number: u64,
    sender: mpsc::Sender<Outgoing>,
}

impl Outlet {
    pub fn new(number: u64) -> (Self, mpsc::Receiver<Outgoing>) {
        let (sender, receiver) = mpsc::channel(MOST_UNSHOWN + 1);
        (Self { number, sender }, receiver)
    }

    /// `may_return` has the page try again by itself.
    pub fn part(self, words: &str, may_return: bool, text: Text) {
        let end = shell::parting(words, Some(text.come_back()), text).into_string();
        let _ = self
            .sender
            .try_send(Outgoing::Last(serde_json::json!({ "end": end, "mayReturn": may_return }).to_string()));
    }
}

struct Tab {
    outlet: Outlet,
    frames: Frames,
    /// The last request that has been dealt with.
    done: u64,
    sent: u64,
    shown: u64,
}

impl Tab {
    /// One place is kept for the last words.
    fn has_room(&self) -> bool {
        self.sent.saturating_sub(self.shown) < MOST_UNSHOWN as u64 && self.outlet.sender.capacity() > 1
    }
}

pub struct Stay {
    link: Link,
    inbox: Receiver<Signal>,
    waker: Sender<Signal>,
    /// A guest's visit ends by itself once nobody is there.
    is_guest: bool,
    largest_file: usize,
    tab: Option<Tab>,
    /// When the tab went, or last asked for something.
    since: Instant,
}

impl Stay {
    pub fn new(
        link: Link,
        (waker, inbox): (Sender<Signal>, Receiver<Signal>),
        is_guest: bool,
        largest_file: usize,
    ) -> Self {
        let dismissed = waker.clone();
        link.listen(move |_| drop(dismissed.send(Signal::Woken)));
        Self { link, inbox, waker, is_guest, largest_file, tab: None, since: Instant::now() }
    }

    /// Until the person has left, or the link is dismissed.
    pub fn show(&mut self, mut navigator: Navigator) {
        let waker = self.waker.clone();
        navigator.on_wake(move || drop(waker.send(Signal::Woken)));
        let (mut events, mut next_frame, mut redraw) = (Vec::new(), Instant::now(), None);
        while !navigator.is_over() && self.link.farewell().is_none() {
            let end = self.end(&navigator);
            let deadline = [navigator.deadline(), redraw, end.map(|(at, _)| at)].into_iter().flatten().min();
            let first = match deadline {
                Some(deadline) => self.inbox.recv_timeout(deadline.saturating_duration_since(Instant::now())),
                None => self.inbox.recv().map_err(RecvTimeoutError::from),
            };
            let signals: Vec<_> = first.into_iter().chain(self.inbox.try_iter()).collect();
            let is_asked =
                signals.iter().any(|signal| matches!(signal, Signal::Asked(_, Request { intent: Some(_), .. })));
            signals.into_iter().for_each(|signal| self.take(signal, &mut navigator));
            let now = Instant::now();
            navigator.poll(now);
            if let Some((_, why)) = self.end(&navigator).filter(|&(at, _)| at <= now) {
                self.link.dismiss(why);
            }
            events.extend(navigator.take_events());
            events.drain(..events.len().saturating_sub(MOST_EVENTS));
            redraw = match self.tab.as_mut().filter(|_| !navigator.is_over()) {
                None => {
                    events.retain(|event| matches!(event, Event::Warned(_) | Event::Said(_)));
                    None
                }
                Some(tab) if !tab.has_room() => None,
                Some(_) if now < next_frame && !is_asked => Some(next_frame),
                Some(tab) => {
                    if let Some(frame) =
                        tab.frames.next(&navigator, std::mem::take(&mut events), tab.done, self.largest_file)
                    {
                        (next_frame, tab.sent) = (now + FRAME, tab.sent + 1);
                        let _ = tab.outlet.sender.try_send(Outgoing::Frame(frame));
                    }
                    None
                }
            };
        }
    }

    /// When it ends if nothing happens.
    fn end(&self, navigator: &Navigator) -> Option<(Instant, Farewell)> {
        let (patience, why) = match self.tab {
            Some(_) => (limits::IDLE, Farewell::Idle),
            // The others at a table must see that somebody has gone. The cookie takes the seat back.
            None if navigator.has_company() => (limits::RETURN_TO_TABLE, Farewell::Dropped),
            None => (limits::RETURN, Farewell::Dropped),
        };
        self.is_guest.then_some((self.since + patience, why))
    }

    fn take(&mut self, signal: Signal, navigator: &mut Navigator) {
        let (now, text) = (Instant::now(), navigator.text());
        match signal {
            Signal::Attached(outlet) => {
                let earlier = self.tab.replace(Tab { outlet, frames: Frames::default(), done: 0, sent: 0, shown: 0 });
                earlier.into_iter().for_each(|tab| tab.outlet.part(text.open_in_another_tab(), false, text));
                navigator.act(Intent::LookAway, now);
                // A game may have been begun in a terminal since.
                if navigator.page(now).is_menu {
                    navigator.leave_for(Destination::Menu, now);
                }
            }
            Signal::Detached(number) if self.tab.take_if(|tab| tab.outlet.number == number).is_some() => {
                navigator.act(Intent::LookAway, now);
            }
            Signal::Asked(number, request) => {
                let Some(tab) = self.tab.as_mut().filter(|tab| tab.outlet.number == number) else { return };
                (tab.done, tab.shown) = (request.number, request.shown);
                let Some(intent) = request.intent else { return };
                navigator.poll(now);
                let intent = Some(intent).filter(|_| request.page == navigator.page_number());
                if let Some(intent) = intent.and_then(|intent| offered(intent, &navigator.page(now))) {
                    navigator.act(intent, now);
                }
            }
            Signal::Detached(_) | Signal::Woken => return,
        }
        self.since = now;
    }

    /// Tells the browser why the visit is over.
    pub fn part(self, words: &str, text: Text) {
        let waiting = |signal| if let Signal::Attached(outlet) = signal { Some(outlet) } else { None };
        // A socket that came as a dropped visit was ending is only closed, and its next try begins a new one.
        let is_told = self.link.farewell() != Some(Farewell::Dropped);
        let outlet = self.tab.map(|tab| tab.outlet).or_else(|| self.inbox.try_iter().find_map(waiting));
        if let Some(outlet) = outlet.filter(|_| is_told) {
            outlet.part(words, self.link.farewell() == Some(Farewell::Closing), text);
        }
    }
}
