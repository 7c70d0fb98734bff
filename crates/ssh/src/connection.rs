//! The life of one connection, from its first byte to its last.

use std::{
    io,
    net::IpAddr,
    pin::{Pin, pin},
    sync::{Arc, OnceLock},
    task::{Context, Poll},
    time::Duration,
};

use russh::{
    Disconnect,
    keys::ssh_encoding::Encode,
    server::{Handle, start_stream},
};
use tokio::{
    io::{AsyncRead, AsyncWriteExt, ReadBuf},
    net::{TcpStream, tcp::OwnedReadHalf},
    sync::watch,
    time::{interval, timeout},
};

use crate::{
    handler::Client,
    house::House,
    visit::{Finding, Progress},
};
use app::guest::{Farewell, Rejection, Visitor};

const CHECK: Duration = Duration::from_secs(1);

/// Notes whatever the client sends, answers to pings included.
struct Heard(OwnedReadHalf, Arc<Progress>);

impl AsyncRead for Heard {
    fn poll_read(mut self: Pin<&mut Self>, context: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        let before = buffer.filled().len();
        let read = Pin::new(&mut self.0).poll_read(context, buffer);
        if buffer.filled().len() > before {
            self.1.note_bytes(buffer.filled().len() - before);
        }
        read
    }
}

pub async fn serve(stream: TcpStream, address: IpAddr, house: Arc<House>, mut closing: watch::Receiver<bool>) {
    let visitor = Visitor::new(address);
    let progress = match Progress::begin(&house, address) {
        Ok(progress) => progress,
        Err(why) => return turn_away(stream, &house.program.reject(&visitor, why)).await,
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
            _ = checks.tick() => progress.check(),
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
                let words = house.program.reject(&visitor, Rejection::SlowLogin);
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
