//! How far a connection has come, and the one visit that it may make.

use std::{
    net::IpAddr,
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use parking_lot::Mutex;
use russh::{ChannelId, server::Handle};
use tokio::sync::mpsc::UnboundedReceiver;

use crate::house::House;
use app::containment::contain;
use app::guest::{Link, Output, Rejection, Ticket, Visitor, limits};

/// How long a client has to read its last words and hang up.
const PARTING: Duration = Duration::from_secs(5);

enum Phase {
    Login,
    Visit(Link),
    Parting,
}

struct Watch {
    phase: Phase,
    /// When the phase began, or in a visit the latest key.
    since: Instant,
    last_heard: Instant,
    bytes_since_check: u64,
    login: Option<Ticket>,
}

/// How far a connection has come. It holds one of the gate's places for logins until a visit begins.
pub struct Progress {
    watch: Mutex<Watch>,
}

impl Progress {
    pub fn begin(house: &Arc<House>, address: IpAddr) -> Result<Arc<Self>, Rejection> {
        let now = Instant::now();
        let login = Some(house.logins.enter(Some(address)).ok_or(Rejection::TooManyLogins)?);
        let watch = Watch { phase: Phase::Login, since: now, last_heard: now, bytes_since_check: 0, login };
        Ok(Arc::new(Self { watch: Mutex::new(watch) }))
    }

    fn enter(&self, phase: Phase) {
        let mut watch = self.watch.lock();
        (watch.phase, watch.since) = (phase, Instant::now());
    }

    pub fn note_bytes(&self, count: usize) {
        let mut watch = self.watch.lock();
        (watch.last_heard, watch.bytes_since_check) = (Instant::now(), watch.bytes_since_check + count as u64);
    }

    pub fn check(&self) -> Finding {
        self.watch.lock().check(Instant::now())
    }

    pub fn note_input(&self) {
        let mut watch = self.watch.lock();
        if matches!(watch.phase, Phase::Visit(_)) {
            watch.since = Instant::now();
        }
    }

    pub fn finish(&self) {
        if !matches!(self.watch.lock().phase, Phase::Parting) {
            self.enter(Phase::Parting);
        }
    }

    pub fn link(&self) -> Option<Link> {
        if let Phase::Visit(link) = &self.watch.lock().phase { Some(link.clone()) } else { None }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Finding {
    Sound,
    Quiet,
    SlowLogin,
    Idle,
    Gone,
}

impl Watch {
    fn check(&mut self, now: Instant) -> Finding {
        let lasted = now.saturating_duration_since(self.since);
        match &self.phase {
            _ if std::mem::take(&mut self.bytes_since_check) > limits::TRAFFIC_RATE => Finding::Gone,
            Phase::Login if lasted > limits::LOGIN_TIME => Finding::SlowLogin,
            Phase::Visit(_) if now > self.last_heard + limits::SILENCE => Finding::Gone,
            Phase::Visit(_) if lasted > limits::IDLE + PARTING => Finding::Gone,
            Phase::Visit(_) if lasted > limits::IDLE => Finding::Idle,
            Phase::Visit(_) if now > self.last_heard + limits::PING => Finding::Quiet,
            Phase::Parting if lasted > PARTING => Finding::Gone,
            _ => Finding::Sound,
        }
    }
}

pub fn begin_visit(
    house: &Arc<House>,
    progress: &Arc<Progress>,
    visitor: Visitor,
    handle: Handle,
    channel: ChannelId,
) -> Result<Link, Rejection> {
    if !house.still_admits(&visitor) {
        return Err(Rejection::UnknownKey);
    }
    let (admission, house, (sender, output)) =
        (house.gate.admit_guest()?, Arc::clone(house), tokio::sync::mpsc::unbounded_channel());
    // With the connection gone, the visit has been dismissed already.
    let link = Link::new(visitor, move |output| _ = sender.send(output));
    let guest = link.clone();
    let visit = move || {
        let code = contain(|| house.program.visit(&guest));
        drop(admission);
        guest.put(Output::Exit(code.unwrap_or(1)));
    };
    thread::Builder::new().spawn(visit).map_err(|_| Rejection::Full)?;
    progress.watch.lock().login = None;
    progress.enter(Phase::Visit(link.clone()));
    tokio::spawn(deliver(output, link.clone(), Arc::clone(progress), handle, channel));
    Ok(link)
}

/// Waits on the client's window, which is what lets the backlog grow when it stops reading.
async fn deliver(
    mut output: UnboundedReceiver<Output>,
    link: Link,
    progress: Arc<Progress>,
    handle: Handle,
    channel: ChannelId,
) {
    while let Some(piece) = output.recv().await {
        match piece {
            Output::Bytes(bytes) => {
                let length = bytes.len();
                let _ = handle.data(channel, bytes).await;
                link.note_sent(length);
            }
            Output::Echo(bytes) => drop(handle.data(channel, bytes).await),
            Output::Message(bytes) => drop(handle.extended_data(channel, 1, bytes).await),
            Output::Exit(code) => {
                let _ = handle.exit_status_request(channel, code.into()).await;
                let _ = handle.eof(channel).await;
                let _ = handle.close(channel).await;
                return progress.finish();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(phase: Phase, seconds: u64, silent_seconds: u64) -> Finding {
        let (since, second) = (Instant::now(), Duration::from_secs);
        let last_heard = since + second(seconds - silent_seconds);
        Watch { phase, since, last_heard, bytes_since_check: 0, login: None }.check(since + second(seconds))
    }

    #[test]
    fn a_login_may_wait_for_a_person_and_a_visit_may_not_fall_silent() {
        let visit = || Phase::Visit(Link::new(Visitor::new([127, 0, 0, 1].into()), drop));
        assert_eq!([after(Phase::Login, 59, 59), after(Phase::Login, 61, 0)], [Finding::Sound, Finding::SlowLogin]);
        assert_eq!([after(visit(), 600, 11), after(visit(), 600, 13)], [Finding::Quiet, Finding::Gone]);
        assert_eq!(after(visit(), 3_601, 0), Finding::Idle);
    }
}
