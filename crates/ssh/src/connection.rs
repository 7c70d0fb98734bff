//! The life of one connection: its login, its one visit, and the watch kept on it.

use std::{
    io,
    net::IpAddr,
    pin::{Pin, pin},
    sync::{Arc, OnceLock},
    task::{Context, Poll},
    thread,
    time::{Duration, Instant},
};

use parking_lot::{Mutex, MutexGuard};
use russh::{
    ChannelId, Disconnect,
    keys::ssh_encoding::Encode,
    server::{Handle, start_stream},
};
use tokio::{
    io::{AsyncRead, AsyncWriteExt, ReadBuf},
    net::{TcpStream, tcp::OwnedReadHalf},
    sync::{mpsc::UnboundedReceiver, watch},
    time::{interval, timeout},
};

use crate::{House, handler::Client};
use app::containment::contain;
use app::guest::{Farewell, Link, Output, Rejection, Ticket, Visitor, limits};

const CHECK: Duration = Duration::from_secs(1);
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
    fn begin(house: &Arc<House>, address: IpAddr) -> Result<Arc<Self>, Rejection> {
        let now = Instant::now();
        let login = Some(house.logins.enter(Some(address)).ok_or(Rejection::TooManyLogins)?);
        let watch = Watch { phase: Phase::Login, since: now, last_heard: now, bytes_since_check: 0, login };
        Ok(Arc::new(Self { watch: Mutex::new(watch) }))
    }

    fn watch(&self) -> MutexGuard<'_, Watch> {
        self.watch.lock()
    }

    fn enter(&self, phase: Phase) {
        let mut watch = self.watch();
        (watch.phase, watch.since) = (phase, Instant::now());
    }

    pub fn note_input(&self) {
        let mut watch = self.watch();
        if matches!(watch.phase, Phase::Visit(_)) {
            watch.since = Instant::now();
        }
    }

    pub fn finish(&self) {
        if !matches!(self.watch().phase, Phase::Parting) {
            self.enter(Phase::Parting);
        }
    }

    fn link(&self) -> Option<Link> {
        if let Phase::Visit(link) = &self.watch().phase { Some(link.clone()) } else { None }
    }
}

#[derive(Debug, PartialEq, Eq)]
enum Finding {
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

/// Notes whatever the client sends, answers to pings included.
struct Heard(OwnedReadHalf, Arc<Progress>);

impl AsyncRead for Heard {
    fn poll_read(mut self: Pin<&mut Self>, context: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        let before = buffer.filled().len();
        let read = Pin::new(&mut self.0).poll_read(context, buffer);
        if buffer.filled().len() > before {
            let mut watch = self.1.watch();
            watch.last_heard = Instant::now();
            watch.bytes_since_check += (buffer.filled().len() - before) as u64;
        }
        read
    }
}

pub async fn serve(stream: TcpStream, address: IpAddr, house: Arc<House>, mut closing: watch::Receiver<bool>) {
    let visitor = Visitor::new(address);
    let progress = match Progress::begin(&house, address) {
        Ok(progress) => progress,
        Err(why) => return turn_away(stream, &house.doorman.reject(&visitor, why)).await,
    };
    let _ = stream.set_nodelay(true);
    let ((reader, writer), handle) = (stream.into_split(), Arc::new(OnceLock::new()));
    let client = Client::new(Arc::clone(&house), Arc::clone(&progress), Arc::clone(&handle), visitor.clone());
    let stream = tokio::io::join(Heard(reader, Arc::clone(&progress)), writer);
    let mut session = pin!(async {
        let (started, session) = start_stream(Arc::clone(&house.config), stream, client).await?;
        let _ = handle.set(started);
        session.await
    });
    let mut checks = interval(CHECK);
    loop {
        let finding = tokio::select! {
            _ = &mut session => return,
            _ = checks.tick() => progress.watch().check(Instant::now()),
            Ok(()) = closing.changed() => match progress.link() {
                Some(link) => {
                    link.dismiss(Farewell::Closing);
                    Finding::Sound
                }
                None => Finding::Gone,
            },
        };
        if let Some(link) =
            progress.link().filter(|link| link.farewell().is_none() && !house.still_admits(link.visitor()))
        {
            link.dismiss(Farewell::Unlisted);
        }
        match finding {
            Finding::Sound => {}
            Finding::Quiet => handle.get().into_iter().for_each(ping),
            Finding::Idle => progress.link().iter().for_each(|link| link.dismiss(Farewell::Idle)),
            Finding::Gone => return,
            Finding::SlowLogin => {
                progress.finish();
                let words = house.doorman.reject(&visitor, Rejection::SlowLogin);
                let Some(handle) = handle.get() else { return };
                let _ = timeout(CHECK, handle.disconnect(Disconnect::ConnectionLost, words, String::new())).await;
            }
        }
    }
}

/// Any request will do, since a live client answers even one that it refuses. This one asks to cancel nothing.
fn ping(handle: &Handle) {
    let handle = handle.clone();
    tokio::spawn(async move { timeout(CHECK, handle.cancel_forward_tcpip(String::new(), 0)).await });
}

/// Gives the reason before any key is exchanged, as the one packet that RFC 4253 allows there and clients show.
async fn turn_away(mut stream: TcpStream, words: &str) {
    const DISCONNECT: u8 = 1;
    let mut payload = vec![DISCONNECT];
    let _ = (Disconnect::TooManyConnections as u32).encode(&mut payload);
    let _ = [words, ""].iter().try_for_each(|text| text.encode(&mut payload));
    let padding = 4 + (8 - (payload.len() + 9) % 8) % 8;
    let mut bytes = b"SSH-2.0-gridcade\r\n".to_vec();
    let _ = [&[padding as u8], &payload[..], &vec![0; padding]].concat().encode(&mut bytes);
    // Closing with the client's greeting unread would reset the connection, and lose the words.
    let farewell = async {
        stream.write_all(&bytes).await?;
        tokio::io::copy(&mut stream, &mut tokio::io::sink()).await
    };
    let _ = timeout(CHECK, farewell).await;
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
        let code = contain(|| house.doorman.visit(&guest));
        drop(admission);
        guest.put(Output::Exit(code.unwrap_or(1)));
    };
    thread::Builder::new().spawn(visit).map_err(|_| Rejection::Full)?;
    progress.watch().login = None;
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
