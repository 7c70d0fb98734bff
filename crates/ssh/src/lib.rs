//! The SSH server. All async code is here, on one thread; each guest gets a [`Link`] and a plain thread.
//!
//! It only ever accepts connections, and offers a guest nothing but the bytes of one channel.

mod access;
mod addresses;
mod authorized_keys;
mod connection;
mod handler;
mod host_key;
mod house;
mod invitation;
mod login;
#[cfg(all(test, unix))]
mod tests;
mod visit;

use std::{
    io,
    net::{SocketAddr, TcpListener},
    sync::Arc,
    thread::{self, JoinHandle},
    time::Duration,
};

pub use access::{Access, Roster};
pub use addresses::{DEFAULT_PORT, listen_on_a_free_port, reachable};
use app::guest::{Gate, Headcount, limits};
pub use authorized_keys::{ListedKey, read_keys};
pub use host_key::HostKey;
use house::House;
pub use house::Program;
pub use invitation::invitation;
use russh::{MethodKind, SshId, server::Config};
use tokio::{sync::watch, task::JoinSet};

use app::containment::contain;

/// How long guests get to restore their terminals when the server stops.
const CLOSING_TIME: Duration = Duration::from_secs(2);

fn close_soon(closing: &watch::Sender<bool>) {
    let started = std::time::Instant::now();
    closing.send_replace(true);
    while !closing.is_closed() && started.elapsed() < CLOSING_TIME / 2 {
        thread::sleep(Duration::from_millis(5));
    }
}

/// Serves until it is dropped, and then sees its guests out.
pub struct Server {
    closing: watch::Sender<bool>,
    thread: Option<JoinHandle<()>>,
}

impl Server {
    pub fn start(
        listener: TcpListener,
        key: &HostKey,
        access: Access,
        gate: Arc<Gate>,
        program: Arc<dyn Program>,
    ) -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        listener.set_nonblocking(true)?;
        let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
        let logins = Headcount::new(limits::LOGINS, limits::LOGINS_FROM_ONE_ADDRESS);
        let house = House { config: Arc::new(config(key)), access, gate, logins, program };
        let (closing, is_closing) = watch::channel(false);
        let serve = move || _ = contain(|| runtime.block_on(accept(listener, Arc::new(house), is_closing)));
        let last_call = closing.clone();
        app::guest::on_last_call(move || close_soon(&last_call));
        Ok(Self { closing, thread: Some(thread::Builder::new().spawn(serve)?) })
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.closing.send_replace(true);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn config(key: &HostKey) -> Config {
    let mut config = Config::default();
    config.server_id = SshId::Standard("SSH-2.0-gridcade".into());
    config.methods = [MethodKind::PublicKey, MethodKind::KeyboardInteractive][..].into();
    config.keys = vec![key.private().clone()];
    // Codes are compared in constant time, and guesses are counted, so no refusal needs to be slow.
    config.auth_rejection_time = Duration::ZERO;
    (config.window_size, config.max_channels) = (limits::INPUT_BURST, 2);
    // Each connection keeps its own watch. russh's pings would also break a login that waits for a passphrase.
    config.inactivity_timeout = None;
    config
}

async fn accept(listener: tokio::net::TcpListener, house: Arc<House>, is_closing: watch::Receiver<bool>) {
    let (mut connections, mut closing) = (JoinSet::new(), is_closing.clone());
    loop {
        let accepted: io::Result<(_, SocketAddr)> = tokio::select! {
            accepted = listener.accept() => accepted,
            Some(_) = connections.join_next() => continue,
            _ = closing.changed() => break,
        };
        match accepted {
            Ok((stream, peer)) => {
                connections.spawn(connection::serve(stream, peer.ip(), Arc::clone(&house), is_closing.clone()));
            }
            // Out of descriptors, most likely, until somebody leaves.
            Err(_) => tokio::time::sleep(Duration::from_millis(50)).await,
        }
    }
    drop(listener);
    let _ = tokio::time::timeout(CLOSING_TIME, async { while connections.join_next().await.is_some() {} }).await;
}
