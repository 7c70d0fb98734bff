//! `cargo bench --bench crowd -- [GUESTS] [web]`: a club on the loopback address, full of guests who play 2048, by SSH
//! or by browser, while eight more keep the Gomoku engine busy. It prints how soon keys are answered, and the server's
//! memory.

mod browser;

use std::{
    error::Error,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    sync::Arc,
    time::{Duration, Instant},
};

use browser::Browser;
use russh::{
    Channel, ChannelMsg,
    client::{self, Handle, Msg},
    keys::{PrivateKey, PrivateKeyWithHashAlg, PublicKeyOrCertificate, ssh_key::private::Ed25519Keypair},
};
use tokio::{
    sync::watch,
    time::{sleep, timeout},
};

const USUAL_GUESTS: usize = 1_000;
const THINKERS: usize = 8;
const KEYS: &[u8] = b"asdwasdw";
/// In bytes.
const LEAST_FRAME: usize = 500;
/// Between one guest's keys. The guests are spread evenly over it.
const PAUSE: Duration = Duration::from_secs(2);

type Done<T = ()> = Result<T, Box<dyn Error + Send + Sync>>;

struct Trusting;

impl client::Handler for Trusting {
    type Error = russh::Error;

    async fn check_server_key(&mut self, _: &PublicKeyOrCertificate) -> Result<bool, Self::Error> {
        Ok(true)
    }
}

struct Guest {
    _connection: Handle<Trusting>,
    channel: Channel<Msg>,
}

impl Guest {
    async fn join(port: u16, number: usize, command: &str) -> Done<Self> {
        let mut config = client::Config::default();
        config.nodelay = true;
        let mut connection = client::connect(Arc::new(config), ("127.0.0.1", port), Trusting).await?;
        let mut seed = [0; 32];
        seed[..8].copy_from_slice(&(number as u64).to_le_bytes());
        let key = PrivateKeyWithHashAlg::new(Arc::new(PrivateKey::from(Ed25519Keypair::from_seed(&seed))), None);
        connection.authenticate_publickey("guest", key).await?;
        let channel = connection.channel_open_session().await?;
        channel.request_pty(false, "xterm-256color", 80, 24, 0, 0, &[]).await?;
        channel.exec(false, command).await?;
        let mut guest = Self { _connection: connection, channel };
        // The terminal's modes may come alone, or in one piece with the first frame.
        let mut received = 0;
        while received < LEAST_FRAME {
            received += guest.output().await?;
        }
        Ok(guest)
    }

    async fn output(&mut self) -> Done<usize> {
        loop {
            if let ChannelMsg::Data { data } = self.channel.wait().await.ok_or("a guest was dropped")? {
                return Ok(data.len());
            }
        }
    }
}

enum Player {
    Terminal(Guest),
    Browser(Box<Browser>),
}

impl Player {
    async fn press(&mut self, key: &[u8]) -> Done {
        match self {
            Self::Terminal(guest) => Ok(guest.channel.data(key).await?),
            Self::Browser(browser) => browser.steer(key).await,
        }
    }

    async fn output(&mut self) -> Done {
        match self {
            Self::Terminal(guest) => guest.output().await.map(drop),
            Self::Browser(browser) => browser.next_page().await,
        }
    }

    async fn read_for(&mut self, time: Duration) {
        let _ = timeout(time, async { while self.output().await.is_ok() {} }).await;
    }

    /// A key that slides nothing draws nothing, and has no time.
    async fn play(mut self, delay: Duration, mut start: watch::Receiver<()>) -> Done<(Self, Vec<Duration>)> {
        // A browser that does not answer pings is taken for gone.
        while start.has_changed().is_ok_and(|has_begun| !has_begun) {
            tokio::select! {
                _ = start.changed() => break,
                read = self.output() => read?,
            }
        }
        self.read_for(delay + PAUSE).await;
        let mut waits = Vec::new();
        for key in KEYS.chunks(1) {
            let sent = Instant::now();
            self.press(key).await?;
            if let Ok(answered) = timeout(PAUSE, self.output()).await {
                waits.push(answered.map(|_| sent.elapsed())?);
            }
            self.read_for(PAUSE.saturating_sub(sent.elapsed())).await;
        }
        Ok((self, waits))
    }
}

/// Where the system tells.
fn peak_mib(process: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kib = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.split_whitespace().next()?;
    Some(kib.parse::<f64>().ok()? / 1024.0)
}

async fn measure(port: u16, page: Option<u16>, count: usize, server: u32) -> Done {
    let ((go, start), empty, mut players) = (watch::channel(()), peak_mib(server), Vec::new());
    for number in 0..count {
        let guest = match page {
            Some(page) => Player::Browser(Browser::join(page, number).await?.into()),
            None => Player::Terminal(Guest::join(port, number, "2048").await?),
        };
        players.push(tokio::spawn(guest.play(PAUSE * number as u32 / count as u32, start.clone())));
    }
    let seated = peak_mib(server);
    for number in count..count + THINKERS {
        let mut thinker = Guest::join(port, number, "gomoku --level max").await?;
        thinker.channel.data(&b"p"[..]).await?;
        tokio::spawn(async move { while thinker.output().await.is_ok() {} });
    }
    sleep(PAUSE).await;
    go.send(())?;
    let mut finished = Vec::new();
    for player in players {
        finished.push(player.await??);
    }
    let mut waits: Vec<Duration> = finished.iter().flat_map(|(_, waits)| waits.iter().copied()).collect();
    waits.sort_unstable();
    let within = |percent: usize| waits[(waits.len() - 1) * percent / 100];
    println!("{count} guests: {} of {} keys answered", waits.len(), count * KEYS.len());
    println!("half within {:.1?}, 99% within {:.1?}, all within {:.1?}", within(50), within(99), within(100));
    if let (Some(empty), Some(seated), Some(peak)) = (empty, seated, peak_mib(server)) {
        println!(
            "{empty:.0} MiB empty, {seated:.0} MiB seated, {peak:.0} MiB at most: {:.2} MiB a guest",
            (peak - empty) / count as f64
        );
    }
    Ok(())
}

fn main() -> Done {
    let count = std::env::args().find_map(|word| word.parse().ok()).unwrap_or(USUAL_GUESTS);
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let limit = getrlimit(Resource::Nofile);
        let _ = setrlimit(Resource::Nofile, Rlimit { current: limit.maximum, ..limit });
    }
    let home = tempfile::tempdir()?;
    let mut server = Command::new(env!("CARGO_BIN_EXE_gridcade"))
        .args([
            "serve",
            "--open",
            "--listen",
            "127.0.0.1:0",
            "--web",
            "127.0.0.1:0",
            "--max-guests",
            &(count + THINKERS).to_string(),
        ])
        .env("GRIDCADE_HOME", home.path())
        .stdout(Stdio::piped())
        .spawn()?;
    let mut log = BufReader::new(server.stdout.take().ok_or("no log")?).lines().map_while(Result::ok);
    let port = log.find_map(|line| line.split_once("ssh -p ")?.1.split(' ').next()?.parse().ok()).ok_or("no port")?;
    let page = log.find_map(|line| line.split_once("http://127.0.0.1:")?.1.trim_end_matches('/').parse().ok());
    let page = Some(page.ok_or("no page")?).filter(|_| std::env::args().any(|word| word == "web"));
    std::thread::spawn(move || log.for_each(drop));
    let done = tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(measure(
        port,
        page,
        count,
        server.id(),
    ));
    server.kill()?;
    server.wait()?;
    done
}
