//! One WebSocket: frames out, requests in, and the watch kept on it.

use std::time::Instant;

use app::guest::{Allowance, Farewell, limits};
use futures_util::{SinkExt, StreamExt};
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use tokio::{
    sync::mpsc::Receiver,
    time::{MissedTickBehavior, interval, timeout},
};
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{
        Message,
        protocol::{Role, WebSocketConfig},
    },
};

use crate::{
    assets,
    request::Request,
    stay::{Outgoing, Signal},
    visits::Handle,
};

/// A request from a browser that had missed more beats than this has waited somewhere, and is stale.
const BEATS_MISSED: u64 = 1;
/// What is around a file's bytes.
const ENVELOPE_BYTES: usize = 1 << 10;

type Socket = WebSocketStream<TokioIo<Upgraded>>;

pub async fn open(upgraded: Upgraded, largest_file: usize) -> Socket {
    let largest = Some(largest_file + ENVELOPE_BYTES);
    let config = WebSocketConfig::default().read_buffer_size(512).write_buffer_size(0);
    let config = config.max_message_size(largest).max_frame_size(largest);
    WebSocketStream::from_raw_socket(TokioIo::new(upgraded), Role::Server, Some(config)).await
}

/// What a message counts as against a guest's allowance: a request is about a key, and a file is typed fast.
fn cost(message: &Message) -> usize {
    8 + message.len() / 8
}

fn beat_number(beat: u64) -> Message {
    serde_json::json!({ "beat": beat, "folder": assets::path("") }).to_string().into()
}

async fn send(socket: &mut Socket, message: Message) -> Option<()> {
    timeout(limits::SILENCE, socket.send(message)).await.ok()?.ok()
}

/// Until either end closes it, or the browser breaks a rule. Without a visit it only carries the last words.
pub async fn carry(
    mut socket: Socket,
    number: u64,
    visit: &mut Option<Handle>,
    mut outgoing: Receiver<Outgoing>,
) -> Option<()> {
    let (mut beats, mut beat) = (interval(limits::PING), 0_u64);
    beats.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let (mut heard, mut allowance, mut is_flooded) = (Instant::now(), Allowance::new(Instant::now()), false);
    beats.tick().await;
    send(&mut socket, beat_number(beat)).await?;
    loop {
        tokio::select! {
            biased;
            _ = beats.tick() => {
                if heard.elapsed() > limits::SILENCE {
                    return None;
                }
                beat += 1;
                // A browser answers a ping even where it has put the script to sleep, but shows the script none.
                send(&mut socket, Message::Ping(Default::default())).await?;
                send(&mut socket, beat_number(beat)).await?;
            }
            next = outgoing.recv() => match next? {
                Outgoing::Frame(frame) => send(&mut socket, frame.into()).await?,
                Outgoing::Last(words) => {
                    *visit = None;
                    send(&mut socket, words.into()).await?;
                    send(&mut socket, Message::Close(None)).await?;
                    // Closing with a request unread would reset the connection, and lose the words.
                    return timeout(limits::PING, socket.take(64).for_each(async |_| ())).await.ok();
                }
            },
            message = socket.next(), if !is_flooded => {
                let (message, visit) = (message?.ok()?, visit.as_ref()?);
                heard = Instant::now();
                if visit.place.is_some() && !allowance.spend(cost(&message), heard) {
                    is_flooded = true;
                    visit.link.dismiss(Farewell::Flood);
                } else if message.is_text() || message.is_binary() {
                    let mut request = Request::read(&message.into_data())?;
                    request.intent.take_if(|_| request.beat.saturating_add(BEATS_MISSED) < beat);
                    let _ = visit.inbox.send(Signal::Asked(number, request));
                }
            }
        }
    }
}
