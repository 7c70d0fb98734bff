//! A guest who speaks to the club as its page's script does.

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{client::IntoClientRequest, protocol::WebSocketConfig},
};

type Done<T = ()> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

pub struct Browser {
    socket: WebSocketStream<TcpStream>,
    /// All of the next request but its intent.
    stamp: Value,
}

impl Browser {
    /// Goes through the menu and the form to a new game of 2048.
    pub async fn join(port: u16, number: usize) -> Done<Self> {
        let mut request = format!("ws://127.0.0.1:{port}/-/socket").into_client_request()?;
        request.headers_mut().insert("origin", format!("http://127.0.0.1:{port}").parse()?);
        request.headers_mut().insert("cookie", format!("gridcade={number:042}A").parse()?);
        let stream = TcpStream::connect(("127.0.0.1", port)).await?;
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(8 << 10);
        let socket = client_async_with_config(request, stream, Some(config)).await?.0;
        let mut browser = Self { socket, stamp: json!({ "number": 0, "page": 0, "beat": 0, "shown": 0 }) };
        browser.next_page().await?;
        for intent in [json!({ "Choose": 0 }), json!({ "Do": "new" })] {
            let left = browser.stamp["page"].clone();
            browser.send(intent).await?;
            while browser.stamp["page"] == left {
                browser.next_page().await?;
            }
        }
        Ok(browser)
    }

    fn count(&mut self, name: &str) {
        self.stamp[name] = (self.stamp[name].as_u64().unwrap_or(0) + 1).into();
    }

    async fn send(&mut self, intent: Value) -> Done {
        self.count("number");
        self.stamp["intent"] = intent;
        Ok(self.socket.send(self.stamp.to_string().into()).await?)
    }

    pub async fn steer(&mut self, key: &[u8]) -> Done {
        let direction = rules::Direction::parse(str::from_utf8(key)?).ok_or("no direction")?;
        self.send(json!({ "Steer": [direction, "Letters"] })).await
    }

    /// Waits for a frame that changes the board, or a list.
    pub async fn next_page(&mut self) -> Done {
        loop {
            let message = self.socket.next().await.ok_or("a guest was dropped")??;
            let Ok(mut message) = serde_json::from_slice::<Value>(&message.into_data()) else { continue };
            match ["beat", "page", "end"].into_iter().find(|&name| !message[name].is_null()) {
                Some("beat") => self.stamp["beat"] = message["beat"].take(),
                Some("page") => {
                    self.stamp["page"] = message["page"].take();
                    self.count("shown");
                    if message["html"]
                        .as_str()
                        .is_some_and(|html| html.contains(r#"data-part="pieces"#) || html.contains("data-row="))
                    {
                        return Ok(());
                    }
                }
                _ => return Err(message.to_string().into()),
            }
        }
    }
}
