//! The running club's way to its ledger. Every failure passes here, so the owner hears of each.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use parking_lot::Mutex;
use store::Trouble;

use super::{
    ledger::{Ledger, LedgerFault, Mended},
    profile::ProfileId,
};
use crate::config::ConfigTrouble;

/// What the owner's log hears of the club's files. A guest without a profile has no number.
#[derive(Debug)]
pub enum Incident<'a> {
    LedgerFailed(&'a LedgerFault),
    LedgerMended(&'a Mended),
    Store(Option<ProfileId>, &'a Trouble),
    Settings(Option<ProfileId>, &'a ConfigTrouble),
}

/// It may be called under a lock, so it never waits.
pub type Reporter = Arc<dyn Fn(Incident) + Send + Sync>;

type Work<'a> = dyn FnMut(&Ledger) -> Result<(), LedgerFault> + 'a;

pub(super) struct Books {
    folder: PathBuf,
    state: Mutex<State>,
    pub report: Reporter,
}

#[derive(Default)]
struct State {
    /// `None` while it cannot be opened.
    ledger: Option<Ledger>,
    /// One that repeats, as it does at each housekeeping, is reported once.
    last_failure: Option<String>,
    /// The open ledger's, when that was last asked.
    version: Option<i64>,
}

impl Books {
    pub fn open(folder: &Path, report: Reporter) -> Result<Self, LedgerFault> {
        let books = Self { folder: folder.to_owned(), state: Mutex::default(), report };
        books.attempt(&mut books.state.lock().ledger, &mut |_| Ok(()))?;
        Ok(books)
    }

    /// A ledger that is deleted or damaged while the club runs is made again, as it would be at the start.
    pub fn with<T>(&self, work: impl Fn(&Ledger) -> Result<T, LedgerFault>) -> Result<T, LedgerFault> {
        let mut done = None;
        self.run(&mut |ledger| work(ledger).map(|value| done = Some(value)))?;
        Ok(done.expect("work that succeeds leaves its value"))
    }

    /// It is not generic, so that it is compiled once.
    fn run(&self, work: &mut Work) -> Result<(), LedgerFault> {
        let mut state = self.state.lock();
        state.ledger.take_if(|ledger| ledger.has_moved());
        if state.ledger.is_none() {
            state.version = None;
        }
        let mut done = self.attempt(&mut state.ledger, work);
        if matches!(done, Err(LedgerFault::Damaged)) {
            state.ledger = None;
            done = self.attempt(&mut state.ledger, work);
        }
        let failure = done.as_ref().err().map(ToString::to_string);
        if let Err(fault) = &done
            && failure != state.last_failure
        {
            (self.report)(Incident::LedgerFailed(fault));
        }
        state.last_failure = failure;
        done
    }

    /// What fails here also fails the next write, and is reported then.
    pub fn flush(&self) {
        let _ = Ledger::flush(&self.folder);
    }

    /// Whether another program may have changed the ledger since this was last asked.
    pub fn has_news(&self) -> bool {
        self.with(Ledger::version).is_ok_and(|version| self.state.lock().version.replace(version) != Some(version))
    }

    fn attempt(&self, ledger: &mut Option<Ledger>, work: &mut Work) -> Result<(), LedgerFault> {
        let ledger = match ledger {
            Some(ledger) => ledger,
            closed => {
                let (ledger, mended) = Ledger::open(&self.folder)?;
                if mended != Mended::default() {
                    (self.report)(Incident::LedgerMended(&mended));
                }
                closed.insert(ledger)
            }
        };
        work(ledger).map_err(|fault| fault.explained(&self.folder))
    }
}
