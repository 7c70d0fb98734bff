//! `gridcade host`: one table, and a server that lasts as long as the host sits at it.

use std::{
    fs,
    net::{Ipv4Addr, SocketAddr, TcpListener},
    path::{Path, PathBuf},
    sync::Arc,
};

use serde::{Deserialize, Serialize};

use super::{Done, Failure, Shell, arguments::Host, guest::SshDoor, play, values};
use app::{
    Opening,
    activities::play::at_table,
    club::Hosting,
    guest::{Door, Gate, House},
    identity::{Code, Identity, LONGEST_CODE, SHORTEST_CODE},
    pool::Jobs,
    table::{AnyPlace, AnyRoom, Chair, FriendsChair, Keeper, Wake},
    text::{Text, excerpt, path_name},
};
use rules::{Kind, typed};
use ssh::{Access, DEFAULT_PORT, HostKey, Server, listen_on_a_free_port, reachable};
use store::{Folders, Store, Wishes, files};
use web::{Audience, Site};

/// The friend, and those who watch.
const MOST_GUESTS: usize = 32;
const HOST_KEY: &str = "host_key";
/// Has the memo, and the store for the friend's board of a race.
const FOLDER: &str = "hosting";

/// What makes the same command the same invitation, when a game is continued.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Memo {
    name: Option<String>,
    code: String,
    port: Option<u16>,
    web_port: Option<u16>,
    /// Who has the other seat, if they proved it.
    friend: Option<Identity>,
}

impl Memo {
    fn path(data: &Path) -> PathBuf {
        data.join(FOLDER).join("memo.json")
    }

    fn read(data: &Path) -> Self {
        fs::read(Self::path(data)).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default()
    }

    /// Without it a continued game only gets a new code, so a failure is passed over.
    fn change(data: &Path, change: impl FnOnce(&mut Self)) {
        let mut memo = Self::read(data);
        change(&mut memo);
        let write = || files::write_private(&Self::path(data), &serde_json::to_vec(&memo)?);
        let _ = files::make_private_folder(&data.join(FOLDER)).and_then(|()| write());
    }
}

/// What the flags add to the game.
#[derive(Default)]
struct Arrangement {
    listen: Option<SocketAddr>,
    web: Option<SocketAddr>,
    no_web: bool,
    code: Option<Code>,
    name: Option<String>,
}

pub fn data_folder(text: Text) -> Done<PathBuf> {
    Folders::find().data.ok_or_else(|| Failure::Refused(text.no_home().to_owned()))
}

pub fn host_key(data: &Path, text: Text) -> Done<HostKey> {
    let path = data.join(HOST_KEY);
    HostKey::at(&path).map_err(|why| Failure::Refused(text.bad_host_key(&path_name(&path), &text.system_error(&why))))
}

/// `listen` is `None` for all interfaces. A refusal does not quote the code, since it may go into a log.
pub fn code(typed: &str, listen: Option<SocketAddr>, text: Text) -> Done<Code> {
    match Code::parse(typed) {
        Some(code) if is_safe(&code, listen) => Ok(code),
        Some(_) => Err(Failure::Refused(text.labelled("--code", &text.short_code(SHORTEST_CODE)))),
        None => Err(Failure::Refused(text.bad_value("--code", "...", &text.a_code(LONGEST_CODE)))),
    }
}

/// Of the addresses for SSH and for the page, one that other machines reach if either is.
pub fn widest(listen: Option<SocketAddr>, web: Option<SocketAddr>) -> Option<SocketAddr> {
    web.filter(|address| !address.ip().to_canonical().is_loopback()).or(listen)
}

fn is_safe(code: &Code, listen: Option<SocketAddr>) -> bool {
    !code.is_short() || listen.is_some_and(|address| address.ip().to_canonical().is_loopback())
}

pub fn address(flag: &str, typed: &str, text: Text) -> Done<SocketAddr> {
    let address = typed::normalise(typed).replace("localhost", "127.0.0.1").parse();
    address.map_err(|_| Failure::Refused(text.bad_value(flag, &excerpt(typed), text.an_address())))
}

pub fn listen(address: SocketAddr, text: Text) -> Done<TcpListener> {
    TcpListener::bind(address)
        .map_err(|why| Failure::Refused(text.cannot_listen(&address.to_string(), &text.system_error(&why))))
}

/// A refusal names the remedy. Unless the port `is_fixed`, a busy one is passed over.
pub fn listen_for_browsers(address: SocketAddr, is_fixed: bool, text: Text) -> Result<TcpListener, String> {
    let listener =
        if is_fixed { TcpListener::bind(address) } else { listen_on_a_free_port(address.ip(), address.port()) };
    listener.map_err(|why| text.cannot_serve_page(&address.to_string(), &text.system_error(&why)))
}

/// One for each address of the machine, the likeliest first.
pub fn links(site: &Site, listening: SocketAddr, code: Option<&str>) -> Vec<String> {
    let addresses = reachable(listening.ip()).into_iter().map(|address| SocketAddr::new(address, listening.port()));
    let mut links: Vec<String> = addresses.map(|address| site.link(address, code)).collect();
    links.dedup();
    links
}

pub fn run(flags: &Host, shell: &mut Shell) -> Done {
    let (text, jobs) = (shell.text, shell.jobs.clone());
    let kind = values::word(text, "GAME", &flags.game)?;
    let wishes = play::wishes_for_two(kind, &flags.table, shell)?;
    let listen = flags.listen.as_deref().map(|typed| address("--listen", typed, text)).transpose()?;
    let web = flags.web.as_deref().map(|typed| address("--web", typed, text)).transpose()?;
    let arrangement = Arrangement {
        listen,
        web,
        no_web: flags.no_web,
        code: flags.code.as_deref().map(|typed| code(typed, widest(listen, web), text)).transpose()?,
        name: flags.name.clone(),
    };
    let (place, hosting) = open(kind, &wishes, arrangement, (&jobs, text), shell.waker())?;
    #[cfg(unix)]
    if !shell.has_screen() {
        see_guests_out_on_a_signal()?;
    }
    shell.show(Opening::Alone(at_table(place, Some(hosting))))
}

/// On screen, the terminal's own handlers do this.
#[cfg(unix)]
fn see_guests_out_on_a_signal() -> Done {
    use signal_hook::{
        consts::{SIGHUP, SIGINT, SIGTERM},
        iterator::Signals,
        low_level::emulate_default_handler,
    };
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGTERM])?;
    std::thread::spawn(move || {
        let signal = signals.forever().next()?;
        app::guest::see_guests_out();
        emulate_default_handler(signal).ok()
    });
    Ok(())
}

/// For "Play a friend" in the menu.
pub fn from_menu(kind: Kind, wishes: &Wishes, visit: &app::Visit) -> Result<(AnyPlace, Hosting), String> {
    let text = visit.text;
    open(kind, wishes, Arrangement::default(), (&visit.jobs, text), visit.waker())
        .map_err(|failure| failure.message(text).unwrap_or_default())
}

fn open(
    kind: Kind,
    wishes: &Wishes,
    arrangement: Arrangement,
    (jobs, text): (&Jobs, Text),
    wake: Wake,
) -> Done<(AnyPlace, Hosting)> {
    let data = data_folder(text)?;
    let keeper = |folder: &Path| Keeper::Own(Box::new(Store::in_folder(Some(folder))));
    let friends = if kind == Kind::Twenty48 { keeper(&data.join(FOLDER)) } else { Keeper::Nobody };
    let (room, memo) = (AnyRoom::open(kind, wishes, [keeper(&data), friends], None)?, Memo::read(&data));
    let is_continued = room.listing().has_begun;
    let listener = match arrangement.listen {
        Some(address) => listen(address, text)?,
        None => listen_on_a_free_port(
            Ipv4Addr::UNSPECIFIED.into(),
            memo.port.filter(|_| is_continued).unwrap_or(DEFAULT_PORT),
        )
        .map_err(|why| {
            Failure::Refused(text.cannot_listen(&format!("0.0.0.0:{DEFAULT_PORT}"), &text.system_error(&why)))
        })?,
    };
    let last_code = Code::parse(&memo.code)
        .filter(|code| is_continued && is_safe(code, widest(arrangement.listen, arrangement.web)));
    let code = arrangement.code.or(last_code).map_or_else(Code::random, Ok)?;
    // Another code is another invitation, by which a friend who has changed machines gets the seat.
    let friend = memo.friend.filter(|_| is_continued && code.admits(&memo.code));
    let (key, listening, name) = (host_key(&data, text)?, listener.local_addr()?, arrangement.name.or(memo.name));
    let usual_page =
        SocketAddr::new(listening.ip(), memo.web_port.filter(|_| is_continued).unwrap_or(web::DEFAULT_PORT));
    let page = (!arrangement.no_web)
        .then(|| listen_for_browsers(arrangement.web.unwrap_or(usual_page), arrangement.web.is_some(), text));
    let page_address = page.iter().flatten().next().map(TcpListener::local_addr).transpose()?;
    Memo::change(&data, |memo| {
        *memo = Memo {
            name: name.clone(),
            code: code.reveal().to_owned(),
            port: Some(listening.port()),
            web_port: page_address.map(|address| address.port()),
            friend: friend.clone(),
        }
    });

    let folder = data.clone();
    room.invite_friend(FriendsChair::new(friend, move |friend| {
        Memo::change(&folder, |memo| memo.friend = friend.cloned())
    }));
    let place = room.join(Some(Chair::Owner), name.as_deref(), wake).with_registrar(move |name| {
        Memo::change(&data, |memo| memo.name = Some(name.to_owned()));
        Ok(())
    });
    let (site, gate) = (Site::default(), Gate::new(MOST_GUESTS));
    let links = page_address.map(|address| links(&site, address, Some(code.reveal()))).unwrap_or_default();
    let invitation = ssh::invitation(listening, Some(code.reveal()), &key);
    let door = Arc::new(Door {
        house: House::Table(room),
        jobs: jobs.clone(),
        code: Some(code.clone()),
        is_by_invitation: false,
        gate: Arc::clone(&gate),
        log: None,
    });
    let (invitation, page_server) = match page.transpose() {
        Ok(listener) => {
            let serve = |listener| web::Server::start(listener, site, Audience::Guests(Arc::clone(&door)));
            (invitation.with_page(Ok(links)), listener.map(serve).transpose()?)
        }
        Err(trouble) => (invitation.with_page(Err(trouble)), None),
    };
    let server = Server::start(listener, &key, Access::Code(code), gate, Arc::new(SshDoor(door)))?;
    Ok((place, Hosting { invitation, _server: Box::new((page_server, server)) }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_code_is_for_the_loopback_address_only_and_no_refusal_quotes_it() {
        let refusal =
            |typed, listen: &str| code(typed, listen.parse().ok(), Text::ENGLISH).err()?.message(Text::ENGLISH);
        assert_eq!([refusal("x", "127.0.0.1:1"), refusal("x", "[::1]:1"), refusal("eight888", "")], [None, None, None]);
        for listen in ["", "0.0.0.0:1", "[::]:1"] {
            assert!(
                refusal("seven77", listen).is_some_and(|words| words.contains("8 char") && !words.contains("seven77"))
            );
        }
        assert!(refusal("my secret", "").is_some_and(|words| !words.contains("secret")));
    }
}
