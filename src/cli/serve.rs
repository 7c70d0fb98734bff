//! `gridcade serve`: a club without a screen.

use std::{
    io::Write,
    net::{Ipv4Addr, SocketAddr},
    path::{Path, PathBuf},
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use signal_hook::consts::TERM_SIGNALS;

use super::{
    Done, Failure, Shell,
    arguments::Serve,
    club_log::ClubLog,
    guest::{Door, House},
    host,
    keys_file::KeysFile,
    values,
};
use app::{
    club::{Club, Ledger, LedgerFault},
    guest::limits,
    text::{Text, path_name, printable},
};
use players::Stop;
use ssh::{Access, DEFAULT_PORT, Server};

const MOST_GUESTS: u64 = 10_000;
const GLANCE: Duration = Duration::from_millis(100);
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
    match (&flags.code, &flags.keys, flags.open) {
        (Some(code), None, false) => Ok((Access::Code(host::code(code, listen, text)?), None)),
        (None, Some(path), false) => KeysFile::open(path, text).map(|keys| (Access::Keys(keys.0.roster()), Some(keys))),
        (None, None, true) => Ok((Access::Open, None)),
        _ => Err(Failure::Usage(text.serve_needs_access().to_owned())),
    }
}

pub fn run(flags: &Serve, shell: &mut Shell) -> Done {
    let text = shell.text;
    let address = flags.listen.as_deref().map(|typed| host::address(typed, text)).transpose()?;
    let (access, mut keys) = access(flags, address, text)?;
    let most = flags
        .max_guests
        .as_ref()
        .map(|most| values::number(text, "--max-guests", most, 1..=MOST_GUESTS))
        .transpose()?;
    let stop = Stop::default();
    TERM_SIGNALS.iter().try_for_each(|&signal| signal_hook::flag::register(signal, stop.flag()).map(drop))?;
    // It asks a service to read its files again, which this one does unasked.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGHUP, Arc::default())?;
    allow_many_files();

    let (key, folder) = (host::host_key(&host::data_folder(text)?, text)?, club_folder(text)?);
    let (log, unwritten) = ClubLog::new();
    let (club_log, door_log) = (log.clone(), log.clone());
    let club = Club::open(&folder, Arc::new(move |incident| club_log.incident(&incident)))
        .map_err(|fault| ledger_failure(&folder, &fault, text))?;
    let listener = host::listen(address.unwrap_or(SocketAddr::new(Ipv4Addr::UNSPECIFIED.into(), DEFAULT_PORT)), text)?;
    let code = if let Access::Code(code) = &access { Some(code.clone()) } else { None };
    // What is printed here is the start of the log, so it has no code.
    let invitation = ssh::invitation(listener.local_addr()?, code.as_ref().map(|_| "CODE"), &key);
    host::print_invitation(text.guests_type(), &invitation, shell)?;
    shell.say_all(code.as_ref().map(|_| text.code_stands_for()))?;
    shell.say_all(keys.as_ref().map(|(_, count)| text.labelled(text.keys_admitted(), &count.to_string())))?;
    shell.out.flush()?;

    let logger = unwritten.write_from_now_on();
    let door = Door {
        house: House::Club(Arc::clone(&club)),
        jobs: shell.jobs.clone(),
        log: Box::new(move |visitor, happening| door_log.happening(visitor, &happening)),
        code,
    };
    let server =
        Server::start(listener, &key, access, most.map_or(limits::USUAL_GUESTS, |most| most as usize), Arc::new(door))?;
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
    drop((server, club, log));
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
