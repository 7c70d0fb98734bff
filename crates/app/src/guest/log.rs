//! A club's log. It is the same in every language, for scripts to read, and holds no secret.

use std::{
    io::Write,
    sync::mpsc::{SyncSender, sync_channel},
    thread::{self, JoinHandle},
};

use store::Trouble;

use super::{Farewell, Rejection, Visitor};
use crate::{
    club::{Incident, Member, Mended, ProfileId},
    text::{Text, excerpt},
};

/// Lines that may wait for a slow reader. Later ones are dropped, so that no guest waits for it.
const BACKLOG: usize = 4_096;

pub(super) enum Happening<'a> {
    /// With the command, as for a bad one.
    Arrived(Option<&'a Member>, String),
    Left(Option<Farewell>),
    Rejected(Rejection),
    /// With the command, from which every code is left out.
    BadCommand(String),
    Trouble(String),
}

#[derive(Clone)]
pub struct Log(SyncSender<String>);

pub struct Unwritten(std::sync::mpsc::Receiver<String>);

impl Unwritten {
    /// The thread ends when the last handle on the log is gone.
    pub fn write_from_now_on(self, mut out: impl Write + Send + 'static) -> JoinHandle<()> {
        thread::spawn(move || self.0.iter().for_each(|line| drop(out.write_all(format!("{line}\n").as_bytes()))))
    }
}

fn number(profile: Option<ProfileId>) -> String {
    profile.map_or("none".to_owned(), |id| id.0.to_string())
}

impl Log {
    pub fn new() -> (Self, Unwritten) {
        let (lines, unwritten) = sync_channel(BACKLOG);
        (Self(lines), Unwritten(unwritten))
    }

    fn write(&self, line: &str) {
        let _ = self.0.try_send(format!("{:.0} {line}", jiff::Timestamp::now()));
    }

    pub(super) fn happening(&self, visitor: &Visitor, happening: &Happening) {
        let (what, details) = match happening {
            Happening::Arrived(member, command) => {
                let profile = number(member.and_then(|member| member.profile()));
                let name = member.map(|member| member.name()).unwrap_or_default();
                ("arrived", format!("profile={profile} name={name:?} command={:?}", excerpt(command)))
            }
            Happening::Left(farewell) => {
                ("left", format!("why={}", farewell.map_or("Quit".to_owned(), |why| format!("{why:?}"))))
            }
            Happening::Rejected(why) => ("refused", format!("why={why:?}")),
            Happening::BadCommand(command) => ("refused", format!("why=Command command={:?}", excerpt(command))),
            Happening::Trouble(account) => ("refused", format!("why=Trouble error={account:?}")),
        };
        let key = visitor.shown_key.as_ref().map_or("none".to_owned(), ToString::to_string);
        self.write(&format!("{what} {} key={key} {details}", visitor.address));
    }

    pub fn incident(&self, incident: &Incident) {
        let text = Text::ENGLISH;
        self.write(&match *incident {
            Incident::LedgerFailed(fault) => format!("trouble file=club.db error={:?}", fault.to_string()),
            Incident::LedgerMended(Mended { set_aside, restored, ownerless }) => {
                let ownerless: Vec<_> = ownerless.iter().map(|id| id.0.to_string()).collect();
                let damaged = set_aside.as_ref().map(|path| format!(" damaged={:?}", path.to_string_lossy()));
                let (ownerless, damaged) = (ownerless.join(","), damaged.unwrap_or_default());
                format!("mended file=club.db restored={restored} ownerless={ownerless:?}{damaged}")
            }
            Incident::Store(profile, Trouble::Resumed) => format!("resumed profile={}", number(profile)),
            Incident::Store(profile, trouble) => {
                format!("trouble profile={} error={:?}", number(profile), text.store_trouble(trouble))
            }
            Incident::Settings(profile, trouble) => {
                format!("trouble profile={} error={:?}", number(profile), text.config_trouble(trouble))
            }
        });
    }

    /// The number of keys that are admitted now, or why the list stays as it was.
    pub fn keys(&self, read: Result<usize, &str>) {
        self.write(&match read {
            Ok(count) => format!("keys count={count}"),
            Err(why) => format!("trouble file=keys error={why:?}"),
        });
    }
}
