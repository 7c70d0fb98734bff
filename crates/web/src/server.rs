//! Accepts connections, on one thread, and keeps each within the limits.

use std::{
    convert::Infallible,
    future, io,
    net::{IpAddr, TcpListener},
    sync::Arc,
    thread::{self, JoinHandle},
    time::Duration,
};

use app::{
    containment::contain,
    guest::{Headcount, Rejection, limits},
};
use hyper::{server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use parking_lot::Mutex;
use tokio::{
    io::{AsyncRead, AsyncWrite},
    net::TcpStream,
    sync::Notify,
    task::JoinSet,
    time::timeout,
};

use crate::{
    Audience, Site,
    cookies::Cookies,
    routes::{Routes, Upgrade},
    socket,
    stay::{Outlet, Signal},
    visits::Visits,
};

/// How long visits get to save when the server stops, and then how long their last words get to leave.
const SAVING: Duration = Duration::from_secs(5);
const PARTING: Duration = Duration::from_millis(300);

trait Stream: AsyncRead + AsyncWrite + Unpin + Send {}

impl<T: AsyncRead + AsyncWrite + Unpin + Send> Stream for T {}

struct Shared {
    routes: Routes,
    /// The connections that are no visit's socket.
    callers: Headcount,
}

/// Serves until it is dropped, and then sees its visits out.
pub struct Server {
    visits: Arc<Visits>,
    closing: Arc<Notify>,
    thread: Option<JoinHandle<()>>,
}

impl Server {
    pub fn start(listener: TcpListener, site: Site, audience: Audience) -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let cookies = Cookies::new(audience.code(), listener.local_addr()?.port(), site.is_secure());
        listener.set_nonblocking(true)?;
        let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
        let (visits, closing) = (Arc::new(Visits::new(audience)), Arc::new(Notify::new()));
        let callers = Headcount::new(limits::REQUESTS, limits::REQUESTS_FROM_ONE_ADDRESS);
        let shared = Arc::new(Shared { routes: Routes { site, cookies, visits: Arc::clone(&visits) }, callers });
        let (is_closing, last_call) = (Arc::clone(&closing), Arc::downgrade(&visits));
        app::guest::on_last_call(move || {
            last_call.upgrade().inspect(|visits| visits.close(PARTING)).inspect(|_| thread::sleep(PARTING / 10));
        });
        let serve = move || _ = contain(|| runtime.block_on(accept(listener, shared, &is_closing)));
        Ok(Self { visits, closing, thread: Some(thread::Builder::new().spawn(serve)?) })
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.closing.notify_one();
        let _ = self.thread.take().map(JoinHandle::join);
        self.visits.close(SAVING);
    }
}

async fn accept(listener: tokio::net::TcpListener, shared: Arc<Shared>, closing: &Notify) {
    let (mut connections, mut number) = (JoinSet::new(), 0);
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            Some(_) = connections.join_next() => continue,
            () = closing.notified() => break,
        };
        number += 1;
        match accepted {
            Ok((stream, peer)) => drop(connections.spawn(serve(stream, peer.ip(), number, Arc::clone(&shared)))),
            // Out of descriptors, most likely, until somebody leaves.
            Err(_) => tokio::time::sleep(Duration::from_millis(50)).await,
        }
    }
    drop(listener);
    shared.routes.visits.close(Duration::ZERO);
    let _ = timeout(PARTING, async { while connections.join_next().await.is_some() {} }).await;
}

async fn serve(stream: TcpStream, peer: IpAddr, number: u64, shared: Arc<Shared>) -> Option<()> {
    let (routes, audience) = (&shared.routes, &shared.routes.visits.audience);
    // All of a proxy's clients come from one address.
    let call = shared.callers.enter((!routes.site.is_proxy(peer)).then_some(peer))?;
    let _ = stream.set_nodelay(true);
    let Upgrade { pending, visitor, secret } =
        timeout(limits::LOGIN_TIME, converse(stream, peer, routes)).await.ok()??;
    let socket = socket::open(pending.await.ok()?, audience.largest_file()).await;
    let (outlet, outgoing) = Outlet::new(number);
    let mut visit = match secret {
        Some(secret) => routes.visits.attach(secret.identity(), visitor, outlet),
        None => {
            outlet.part(&audience.reject(&visitor, Rejection::NoCode), false, visitor.environment().text(None));
            None
        }
    };
    let _call = visit.is_none().then_some(call);
    socket::carry(socket, number, &mut visit, outgoing).await;
    visit?.inbox.send(Signal::Detached(number)).ok()
}

/// Answers requests until the connection ends, or becomes a socket.
async fn converse(stream: TcpStream, peer: IpAddr, routes: &Routes) -> Option<Upgrade> {
    let stream: Box<dyn Stream> = match &routes.site.tls {
        Some(tls) => Box::new(timeout(limits::REQUEST_TIME, tls.0.accept(stream)).await.ok()?.ok()?),
        None => Box::new(stream),
    };
    let agreed = Mutex::new(None);
    let service = service_fn(|request| {
        let (response, upgrade) = routes.answer(request, peer);
        *agreed.lock() = upgrade;
        future::ready(Ok::<_, Infallible>(response))
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(limits::REQUEST_TIME).max_buf_size(limits::HEADER_BYTES);
    http.serve_connection(TokioIo::new(stream), service).with_upgrades().await.ok()?;
    agreed.into_inner()
}
