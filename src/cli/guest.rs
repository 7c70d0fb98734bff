//! A guest's visit. It runs the same commands as a person at the host does, in a shell that reaches nothing of the host's.

use std::{io::Write, sync::Arc};

use super::{
    Done, Failure, Shell,
    arguments::Command,
    export,
    guest_line::{GuestLine, Request},
    host, menu_line, play, values,
};
use app::{
    Opening, Visit,
    activities::play::at_table,
    club::{Arrival, Club, Dismissal, Member, Venue},
    config::{Config, ConfigFile},
    containment::contain,
    environment::Environment,
    guest::{Farewell, Link, Rejection, Visitor, limits},
    identity::{Code, Identity},
    pool::{GuestLimits, Jobs},
    table::{AnyPlace, AnyRoom, Chair, Friend, Table, Wake},
    text::Text,
    with_table,
};
use records::{Record, Seed, formats::Format};
use rules::{Game, with_game};
use ssh::Doorman;
use store::Store;

pub enum House {
    Table(AnyRoom),
    Club(Arc<Club>),
}

/// What the owner's log hears of.
pub enum Happening<'a> {
    /// With the command, as for a bad one.
    Arrived(Option<&'a Member>, String),
    Left(Option<Farewell>),
    Rejected(Rejection),
    /// With the command, from which every code is left out.
    BadCommand(String),
    Trouble(String),
}

pub type Log = Box<dyn Fn(&Visitor, Happening) + Send + Sync>;

pub struct Door {
    pub house: House,
    pub jobs: Jobs,
    pub log: Log,
    /// The one that all guests share, if there is one.
    pub code: Option<Code>,
}

fn environment(visitor: &Visitor) -> Environment {
    Environment::of(|name| visitor.variable(name))
}

impl Doorman for Door {
    fn visit(&self, link: &Link) -> u8 {
        let mut shell = self.shell(link);
        let done = contain(|| self.receive(link, &mut shell)).unwrap_or_else(|| {
            link.dismiss(Farewell::Crashed);
            Err(Failure::Told)
        });
        shell.store.finish();
        shell.report_troubles();
        let done = done.and(shell.out.flush().map_err(Failure::from));
        if let Some(farewell) = link.farewell() {
            let is_behind = shell.venue.member().is_some() && !shell.store.is_saving() && farewell != Farewell::Removed;
            let loss = if is_behind { shell.text.moves_not_saved() } else { "" };
            link.warn(&shell.text.sentences([&shell.text.farewell(farewell), loss]));
            return 1;
        }
        done.map_or_else(|failure| shell.report(&failure), |()| 0)
    }

    fn knows(&self, identity: &Identity) -> bool {
        match &self.house {
            House::Table(room) => room.is_friend(identity),
            House::Club(club) => club.knows(identity),
        }
    }

    fn reject(&self, visitor: &Visitor, why: Rejection) -> String {
        (self.log)(visitor, Happening::Rejected(why));
        // What comes before a channel is shown by the client's own log, which garbles all but ASCII.
        let text = if why == Rejection::Full { environment(visitor).text(None) } else { Text::ENGLISH };
        text.rejection(why).to_owned()
    }
}

/// Logs a departure however the visit ends.
struct Stay<'a>(&'a Door, &'a Link);

impl Drop for Stay<'_> {
    fn drop(&mut self) {
        let farewell = if std::thread::panicking() { Some(Farewell::Crashed) } else { self.1.farewell() };
        (self.0.log)(self.1.visitor(), Happening::Left(farewell));
    }
}

impl Door {
    fn shell(&self, link: &Link) -> Shell {
        let (environment, crashed) = (environment(link.visitor()), link.clone());
        let guest_limits = GuestLimits {
            longest_step: limits::THINKING,
            on_panic: Box::new(move || crashed.dismiss(Farewell::Crashed)),
        };
        let (config_file, jobs) = (ConfigFile::in_folder(None), self.jobs.for_guest(guest_limits));
        let mut visit = Visit::new(Config::default(), config_file, Store::default(), environment, jobs);
        visit.venue = Venue::Visit;
        Shell::of_guest(visit, link)
    }

    fn receive(&self, link: &Link, shell: &mut Shell) -> Done {
        let visitor = link.visitor();
        let line = GuestLine::read(&visitor.command, shell.text).and_then(|line| match (&self.house, &line.request) {
            (House::Table(_), Request::Play(..) | Request::Campaign) => {
                Err(Failure::Usage(shell.text.friend_commands().to_owned()))
            }
            _ => Ok(line),
        });
        let GuestLine { request, looks } =
            line.inspect_err(|_| (self.log)(visitor, Happening::BadCommand(self.logged_command(visitor))))?;
        if let House::Club(club) = &self.house {
            self.move_in(club, visitor, shell)?;
        }
        (self.log)(visitor, Happening::Arrived(shell.venue.member(), self.logged_command(visitor)));
        let _stay = Stay(self, link);
        shell.adopt(&looks)?;
        if visitor.window.is_some_and(|(columns, rows)| columns > limits::COLUMNS.into() || rows > limits::ROWS.into())
        {
            shell.visit.warn(shell.visit.text.window_too_large(limits::COLUMNS, limits::ROWS));
        }
        match (&self.house, shell.venue.clone(), request) {
            (House::Table(room), _, Request::Export(format)) => {
                let record = with_table!(room, room => visitors_record(&room.lock().table));
                export::print(
                    &record.ok_or_else(|| Failure::Refused(shell.text.export_when_over().to_owned()))?,
                    format,
                    shell,
                )
            }
            (House::Table(room), ..) => {
                let replaced = link.clone();
                let on_replaced = Arc::new(move || replaced.dismiss(Farewell::Replaced));
                let friend = Friend { identity: visitor.identity.clone(), on_replaced };
                sit_down(shell, |wake| Ok(room.join_as_friend(friend, wake)))
            }
            (_, Venue::Club(member), Request::Export(format)) => export_latest(&member, format, shell),
            (_, Venue::Club(member), request) => spend_the_evening(&member, link, request, shell),
            (House::Club(_), ..) => Err(Failure::Told),
        }?;
        shell.converse(run_line)
    }

    /// A code is easily typed in the command's place.
    fn logged_command(&self, visitor: &Visitor) -> String {
        let is_code =
            |word: &str| Code::parse_random(word).is_some() || self.code.as_ref().is_some_and(|code| code.admits(word));
        let command = String::from_utf8_lossy(&visitor.command);
        let words = command.split(' ').map(|word| if word.split(['@', '=']).any(is_code) { "CODE" } else { word });
        words.collect::<Vec<_>>().join(" ")
    }

    /// Gives the shell the guest's own store and settings.
    fn move_in(&self, club: &Arc<Club>, visitor: &Visitor, shell: &mut Shell) -> Done {
        let arrival = Arrival { identity: visitor.identity.as_ref(), suggested_name: visitor.listed_name.as_deref() };
        let member = club.admit(&arrival).map_err(|fault| {
            (self.log)(visitor, Happening::Trouble(fault.to_string()));
            Failure::Refused(shell.text.ledger_fault_for_guest(&fault).to_owned())
        })?;
        (shell.store, shell.config_file) = (member.store(), member.config_file());
        shell.config = shell.config_file.load().0;
        (shell.text, shell.venue) = (shell.environment.text(shell.config.language), Venue::Club(Arc::new(member)));
        Ok(())
    }
}

fn sit_down(shell: &mut Shell, join: impl FnOnce(Wake) -> Done<AnyPlace>) -> Done {
    let table = at_table(join(shell.waker())?, None);
    shell.show(if shell.may_have_menu() { Opening::OverMenu(table) } else { Opening::Alone(table) })
}

/// Options, and the input of a study, could name a file. A guest may add only the words that choose a game or a puzzle.
fn run_line(line: &str, shell: &mut Shell) -> Done {
    let is_words = line.chars().all(|letter| letter.is_alphanumeric() || letter.is_whitespace());
    match is_words.then(|| menu_line::read(line, shell.text).ok()?.command).flatten() {
        Some(Command::Daily(flags)) => super::daily::run(&flags, shell),
        Some(Command::Puzzle(flags)) => super::puzzle::run(&flags, shell),
        Some(Command::Stats(flags)) => super::stats::run(&flags, shell),
        Some(Command::Learn(flags)) => super::learn::run(&flags, shell),
        _ => Err(Failure::Usage(shell.text.no_such_choice(&format!("\"{}\"", app::text::excerpt(line.trim()))))),
    }
}

/// `None` while its seed would give away tiles or food.
fn visitors_record<G: Game>(table: &Table<G>) -> Option<Record> {
    (!G::HAS_CHANCE || table.is_over()).then(|| table.board(Chair::Visitor).session.record())
}

fn export_latest(member: &Member, format: Format, shell: &mut Shell) -> Done {
    let text = shell.text;
    let record = shell.store.latest().and_then(|entry| Some((entry.ending.is_some(), shell.store.record(entry.id)?)));
    let (is_over, record) = record.ok_or_else(|| Failure::Refused(text.nothing_to_export().to_owned()))?;
    if member.is_secret(record.setup.seed) {
        return Err(Failure::Refused(text.export_tomorrow().to_owned()));
    }
    if !is_over && with_game!(record.kind, G => G::HAS_CHANCE) {
        if record.details.seat.is_some() {
            return Err(Failure::Refused(text.export_when_over().to_owned()));
        }
        learn_seed(member, record.setup.seed, shell)?;
    }
    export::print(&record, format, shell)
}

fn learn_seed(member: &Member, seed: Seed, shell: &mut Shell) -> Done {
    member
        .learn_seed(seed, &mut shell.store)
        .map_err(|fault| Failure::Refused(shell.text.ledger_fault_for_guest(&fault).to_owned()))
}

fn spend_the_evening(member: &Arc<Member>, link: &Link, request: Request, shell: &mut Shell) -> Done {
    let dismissed = link.clone();
    member.enter_hall(move |why| {
        dismissed.dismiss(if why == Dismissal::Replaced { Farewell::Replaced } else { Farewell::Removed });
    });
    if let Some(words) = shell.text.passing_visit(member) {
        // A screen is gone with its link, so the way back is also printed where it stays.
        if shell.has_screen() {
            shell.warn(&words);
        }
        shell.visit.warn(words);
    }
    // A game against a person comes before all else, which also keeps its seed and the hints out of reach.
    match (member.waiting_table(), request) {
        (Some(table), _) => {
            let gone = Failure::Refused(shell.text.table_is_gone().to_owned());
            sit_down(shell, |wake| member.go_to(table, wake).ok_or(gone))
        }
        // A goal asks for a race, and so for a table.
        (None, Request::Play(kind, flags)) if flags.goal.is_some() => {
            let wishes = host::wishes_for_two(kind, &flags, shell)?;
            sit_down(shell, |wake| Ok(member.open_table(kind, &wishes, wake)?))
        }
        (None, Request::Play(kind, flags)) => {
            if let Some(seed) = values::seed(shell.text, &flags.new_game.options)? {
                learn_seed(member, seed.into(), shell)?;
            }
            play::continue_or_start(kind, &flags.new_game, shell)
        }
        (None, Request::Campaign) => super::campaign::run(&Default::default(), shell),
        (None, _) => shell.show(Opening::Menu),
    }
}
