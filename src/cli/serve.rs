//! `gridcade serve`: a club without a screen.

use std::{
    io::{self, Write},
    net::{Ipv4Addr, SocketAddr},
    path::{Path, PathBuf},
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use signal_hook::consts::TERM_SIGNALS;

use super::{Done, Failure, Shell, arguments::Serve, guest::SshDoor, host, keys_file::KeysFile, values};
use app::{
    club::{Address, Club, Ledger, LedgerFault},
    guest::{Door, Gate, House, Log, limits},
    text::{Text, excerpt, path_name, printable},
};
use players::Stop;
use records::formats::read_limited;
use ssh::{Access, DEFAULT_PORT, Server};
use web::{Site, Tls, Url};

const MOST_GUESTS: u64 = 10_000;
pub const GLANCE: Duration = Duration::from_millis(100);
/// Between two looks at the file of keys.
const LOOKING: Duration = Duration::from_millis(200);
const TIDYING: Duration = Duration::from_secs(1);

pub fn club_folder(text: Text) -> Done<PathBuf> {
    Ok(host::data_folder(text)?.join("club"))
}

pub fn ledger_failure(folder: &Path, fault: &LedgerFault, text: Text) -> Failure {
    let path = path_name(&Ledger::path_in(folder));
    Failure::Refused(match fault {
        LedgerFault::Newer => text.newer_store(&path),
        LedgerFault::InUse => text.club_in_use(&path_name(folder)),
        LedgerFault::DiskFull => text.full_disk(&path),
        _ => text.failed_store(&path, &printable(&fault.to_string())),
    })
}

fn access(flags: &Serve, listen: Option<SocketAddr>, text: Text) -> Done<(Access, Option<(KeysFile, usize)>)> {
    match (&flags.code, &flags.keys, flags.open, flags.invited) {
        (Some(code), None, false, false) => Ok((Access::Code(host::code(code, listen, text)?), None)),
        (None, Some(path), false, false) => {
            KeysFile::open(path, text).map(|keys| (Access::Keys(keys.0.roster()), Some(keys)))
        }
        (None, None, true, false) => Ok((Access::Open, None)),
        (None, None, false, true) => Ok((Access::Invited, None)),
        _ => Err(Failure::Usage(text.serve_needs_access().to_owned())),
    }
}

fn site(flags: &Serve, text: Text) -> Done<Site> {
    let url = |typed: &String| {
        Url::parse(typed).ok_or_else(|| Failure::Refused(text.bad_value("--url", &excerpt(typed), text.a_url())))
    };
    let read = |path: &Path| read_limited(path).map_err(|why| Failure::Refused(text.bad_file(path, &why)));
    let tls = |(certificate, key): (&Path, &Path)| {
        Tls::read(&read(certificate)?, &read(key)?)
            .map_err(|why| Failure::Refused(text.bad_certificate(why).to_owned()))
    };
    let tls = flags.tls_cert.as_deref().zip(flags.tls_key.as_deref()).map(tls).transpose()?;
    Ok(Site { url: flags.url.as_ref().map(url).transpose()?, tls })
}

pub fn run(flags: &Serve, shell: &mut Shell) -> Done {
    let text = shell.text;
    let address = flags.listen.as_deref().map(|typed| host::address("--listen", typed, text)).transpose()?;
    let page = flags.web.as_deref().map(|typed| host::address("--web", typed, text)).transpose()?;
    // A proxy brings the world to a page on the loopback address.
    let (access, mut keys) = access(flags, host::widest(address, page).filter(|_| flags.url.is_none()), text)?;
    let site = site(flags, text)?;
    let most = flags
        .max_guests
        .as_ref()
        .map(|most| values::number(text, "--max-guests", most, 1..=MOST_GUESTS))
        .transpose()?;
    let stop = stop_on_a_signal()?;
    // It asks a service to read its files again, which this one does unasked.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGHUP, Arc::default())?;
    allow_many_files();

    let (key, folder) = (host::host_key(&host::data_folder(text)?, text)?, club_folder(text)?);
    let (log, unwritten) = Log::new();
    let club_log = log.clone();
    let club = Club::open(&folder, Arc::new(move |incident| club_log.incident(&incident)))
        .map_err(|fault| ledger_failure(&folder, &fault, text))?;
    let listener = host::listen(address.unwrap_or(SocketAddr::new(Ipv4Addr::UNSPECIFIED.into(), DEFAULT_PORT)), text)?;
    let page =
        page.map(|address| host::listen_for_browsers(address, true, text)).transpose().map_err(Failure::Refused)?;
    let code = if let Access::Code(code) = &access { Some(code.clone()) } else { None };
    // What is printed here is the start of the log, so it has no code.
    let is_by_invitation = matches!(access, Access::Keys(_) | Access::Invited);
    let shown_code = (code.is_some() || flags.invited).then_some(Address::CODE);
    let page_address = page.as_ref().map(|page| page.local_addr()).transpose()?;
    club.note_address(&Address {
        command: ssh::invitation(listener.local_addr()?, Some(Address::CODE), &key).commands.into_iter().next(),
        link: page_address.and_then(|address| host::links(&site, address, Some(Address::CODE)).into_iter().next()),
    });
    let invitation = ssh::invitation(listener.local_addr()?, shown_code, &key);
    let indented = |line: &String| format!("  {line}");
    shell.say(text.guests_type())?;
    shell.say_all(invitation.commands.iter().map(indented))?;
    if let Some(page) = &page {
        shell.say(text.guests_open())?;
        shell.say_all(
            host::links(&site, page.local_addr()?, shown_code.or(is_by_invitation.then_some(Address::CODE)))
                .iter()
                .map(indented),
        )?;
    }
    shell.say(text.labelled(text.host_key(), &invitation.fingerprint))?;
    shell.say_all(code.as_ref().map(|_| text.code_stands_for()))?;
    shell.say_all((flags.invited || (is_by_invitation && page.is_some())).then(|| text.code_is_personal()))?;
    shell.say_all(keys.as_ref().map(|(_, count)| text.labelled(text.keys_admitted(), &count.to_string())))?;
    shell.out.flush()?;

    let logger = unwritten.write_from_now_on(io::stdout());
    let (house, gate) =
        (House::Club(Arc::clone(&club)), Gate::new(most.map_or(limits::USUAL_GUESTS, |most| most as usize)));
    let door = Arc::new(Door {
        house,
        jobs: shell.jobs.clone(),
        code,
        is_by_invitation,
        gate: Arc::clone(&gate),
        log: Some(log.clone()),
    });
    let serve_page = |page| web::Server::start(page, site, web::Audience::Guests(Arc::clone(&door)));
    let page_server = page.map(serve_page).transpose()?;
    let server = Server::start(listener, &key, access, gate, Arc::new(SshDoor(door)))?;
    let mut tidied = Instant::now();
    while !wait_until(LOOKING, || stop.is_raised()) {
        if let Some(read) = keys.as_mut().and_then(|(file, _)| file.look()) {
            log.keys(read.as_ref().copied().map_err(String::as_str));
        }
        if tidied.elapsed() >= TIDYING {
            tidied = Instant::now();
            club.tidy(tidied);
        }
    }
    drop((page_server, server, club, log));
    if !wait_until(TIDYING, || logger.is_finished()) {
        // The log's reader has stopped, so flushing standard output would wait for ever.
        signal_hook::low_level::exit(0);
    }
    Ok(())
}

pub fn stop_on_a_signal() -> io::Result<Stop> {
    let stop = Stop::default();
    TERM_SIGNALS.iter().try_for_each(|&signal| signal_hook::flag::register(signal, stop.flag()).map(drop))?;
    Ok(stop)
}

fn wait_until(patience: Duration, is_so: impl Fn() -> bool) -> bool {
    let started = Instant::now();
    while !is_so() && started.elapsed() < patience {
        thread::sleep(GLANCE);
    }
    is_so()
}

/// Each guest takes a socket and the three files of a store, and the usual soft limit is 1,024 or less.
fn allow_many_files() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let limit = getrlimit(Resource::Nofile);
        // macOS states no hard limit, but refuses more than this.
        let _ = setrlimit(Resource::Nofile, Rlimit { current: limit.maximum.or(Some(10_240)), ..limit });
    }
}
