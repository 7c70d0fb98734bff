//! `gridcade serve`: a club without a screen, and its log.

use std::{
    io::{self, Write},
    net::{Ipv4Addr, SocketAddr},
    path::{Path, PathBuf},
    sync::{Arc, mpsc::sync_channel},
    thread,
    time::{Duration, Instant},
};

use signal_hook::consts::TERM_SIGNALS;

use super::{
    Done, Failure, Shell,
    arguments::Serve,
    guest::{Door, Happening, House},
    host, values,
};
use app::{
    club::{Club, Ledger, LedgerFault},
    guest::{Visitor, limits},
    text::{Text, excerpt, path_name, printable},
};
use players::Stop;
use records::formats::read_limited;
use ssh::{Access, DEFAULT_PORT, Server, read_keys};

const MOST_GUESTS: u64 = 10_000;
/// Lines that may wait for a slow reader of the log. Later ones are dropped, so that no guest waits for it.
const LOG_BACKLOG: usize = 4_096;
const GLANCE: Duration = Duration::from_millis(100);
const TIDYING: Duration = Duration::from_secs(1);

pub fn club_folder(text: Text) -> Done<PathBuf> {
    Ok(host::data_folder(text)?.join("club"))
}

pub fn ledger_failure(folder: &Path, fault: &LedgerFault, text: Text) -> Failure {
    let path = path_name(&Ledger::path_in(folder));
    Failure::Refused(match fault {
        LedgerFault::Newer => text.newer_store(&path),
        LedgerFault::InUse => text.club_in_use(&path_name(folder)),
        _ => text.failed_store(&path, &printable(&fault.to_string())),
    })
}

fn access(flags: &Serve, text: Text) -> Done<Access> {
    match (&flags.code, &flags.keys, flags.open) {
        (Some(code), None, false) => Ok(Access::Code(host::code(code, text)?)),
        (None, Some(path), false) => {
            let bytes = read_limited(path).map_err(|why| Failure::Refused(text.bad_file(path, &why)))?;
            let keys = read_keys(&encoding_rs::UTF_8.decode(&bytes).0);
            keys.map(Access::Keys)
                .map_err(|why| Failure::Refused(text.labelled(&path_name(path), &text.bad_keys(&why))))
        }
        (None, None, true) => Ok(Access::Open),
        _ => Err(Failure::Usage(text.serve_needs_access().to_owned())),
    }
}

pub fn run(flags: &Serve, shell: &mut Shell) -> Done {
    let (text, access) = (shell.text, access(flags, shell.text)?);
    let most = flags
        .max_guests
        .as_ref()
        .map(|most| values::number(text, "--max-guests", most, 1..=MOST_GUESTS))
        .transpose()?;
    let address = flags.listen.as_deref().map(|typed| host::address(typed, text)).transpose()?;
    let stop = Stop::default();
    TERM_SIGNALS.iter().try_for_each(|&signal| signal_hook::flag::register(signal, stop.flag()).map(drop))?;
    allow_many_files();

    let (key, folder) = (host::host_key(&host::data_folder(text)?, text)?, club_folder(text)?);
    let club = Club::open(&folder).map_err(|fault| ledger_failure(&folder, &fault, text))?;
    let listener = host::listen(address.unwrap_or(SocketAddr::new(Ipv4Addr::UNSPECIFIED.into(), DEFAULT_PORT)), text)?;
    let invitation =
        ssh::invitation(listener.local_addr()?, if let Access::Code(code) = &access { Some(code) } else { None }, &key);
    host::print_invitation(text.guests_type(), &invitation, shell)?;
    shell.out.flush()?;

    let (lines, unwritten) = sync_channel::<String>(LOG_BACKLOG);
    let logger = thread::spawn(move || unwritten.iter().for_each(|line| drop(writeln!(io::stdout(), "{line}"))));
    let log =
        Box::new(move |visitor: &Visitor, happening: Happening| drop(lines.try_send(log_line(visitor, &happening))));
    let door = Door { house: House::Club(Arc::clone(&club)), jobs: shell.jobs.clone(), log };
    let server =
        Server::start(listener, &key, access, most.map_or(limits::USUAL_GUESTS, |most| most as usize), Arc::new(door))?;
    while !wait_until(TIDYING, || stop.is_raised()) {
        club.tidy(Instant::now());
    }
    drop(server);
    if !wait_until(TIDYING, || logger.is_finished()) {
        // The log's reader has stopped, so flushing standard output would wait for ever.
        signal_hook::low_level::exit(0);
    }
    Ok(())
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

/// The same in every language, for scripts to read.
fn log_line(visitor: &Visitor, happening: &Happening) -> String {
    let (what, details) = match happening {
        Happening::Arrived(member) => {
            let profile = member.and_then(|member| member.profile()).map_or("none".to_owned(), |id| id.0.to_string());
            let name = member.map(|member| member.name()).unwrap_or_default();
            (
                "arrived",
                format!(
                    "profile={profile} name={name:?} command={:?}",
                    excerpt(&String::from_utf8_lossy(&visitor.command))
                ),
            )
        }
        Happening::Left(farewell) => {
            ("left", format!("why={}", farewell.map_or("Quit".to_owned(), |why| format!("{why:?}"))))
        }
        Happening::Rejected(why) => ("refused", format!("why={why:?}")),
        Happening::BadCommand => {
            ("refused", format!("why=Command command={:?}", excerpt(&String::from_utf8_lossy(&visitor.command))))
        }
        Happening::Trouble(account) => ("refused", format!("why=Trouble error={account:?}")),
    };
    let key = visitor.key.as_deref().unwrap_or("none");
    format!("{:.0} {what} {} key={key} {details}", jiff::Timestamp::now(), visitor.address)
}
