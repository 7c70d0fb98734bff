//! What every command works with: a visit, and the console of this process or of a guest.

use std::{
    env,
    io::{self, BufWriter, IsTerminal, Write},
    ops::{Deref, DerefMut},
    sync::Arc,
    time::Instant,
};

use app::{
    Activity, Event, Medium, Navigator, Opening, Visit,
    config::{ConfigFile, ConfigTrouble, Setting},
    environment::Environment,
    guest::Link,
    pool::Pool,
    text::Text,
};
use plain::{Conversation, Lines, Parting};
use store::{Folders, Store};

use super::{
    arguments::Looks,
    failure::{Done, Failure},
    values,
};

pub struct Shell {
    pub visit: Visit,
    pub out: Box<dyn Write>,
    pub link: Option<Link>,
    /// What the command has asked to be shown.
    next: Option<Opening>,
    /// Whether lines were asked for, and are not merely all that the console takes.
    is_plain_by_wish: bool,
}

impl Deref for Shell {
    type Target = Visit;

    fn deref(&self) -> &Visit {
        &self.visit
    }
}

impl DerefMut for Shell {
    fn deref_mut(&mut self) -> &mut Visit {
        &mut self.visit
    }
}

impl Shell {
    pub fn local() -> (Self, Vec<ConfigTrouble>) {
        let folders = Folders::find();
        let config_file = ConfigFile::in_folder(folders.config.as_deref());
        let ((config, troubles), store) = (config_file.load(), Store::in_folder(folders.data.as_deref()));
        let visit = Visit::new(config, config_file, store, Environment::local(), Arc::<Pool>::default().share(None));
        (
            Self {
                visit,
                out: Box::new(BufWriter::new(io::stdout())),
                link: None,
                next: None,
                is_plain_by_wish: false,
            },
            troubles,
        )
    }

    pub fn of_guest(visit: Visit, link: &Link) -> Self {
        Self {
            visit,
            out: Box::new(BufWriter::new(link.clone())),
            link: Some(link.clone()),
            next: None,
            is_plain_by_wish: false,
        }
    }

    /// Lays the flags over the settings, for this run only.
    pub fn adopt(&mut self, looks: &Looks) -> Done {
        let has_screen = match self.link.as_ref().map(Link::visitor) {
            Some(visitor) => visitor.window.is_some() && visitor.variable("TERM") != "dumb",
            None => {
                let is_dumb = env::var_os("TERM").is_some_and(|name| name == "dumb") || !tui::obeys_escapes();
                !is_dumb && io::stdin().is_terminal() && io::stdout().is_terminal()
            }
        };
        self.is_plain_by_wish = looks.plain;
        let visit = &mut self.visit;
        visit.medium = if has_screen && !looks.plain { Medium::Screen } else { Medium::Lines };
        if let Some(language) = &looks.lang {
            visit.config.apply(Setting::Language(Some(values::word(visit.text, "--lang", language)?)));
            visit.text = visit.environment.text(visit.config.language);
        }
        if let Some(theme) = &looks.theme {
            visit.config.apply(Setting::Theme(values::word(visit.text, "--theme", theme)?));
        }
        visit.config.ascii |= looks.ascii || visit.environment.is_ascii_only;
        if visit.text != Text::new(visit.config.language.unwrap_or(visit.environment.language)) {
            visit.warn(visit.text.not_utf_8());
        }
        Ok(())
    }

    pub fn has_screen(&self) -> bool {
        self.medium == Medium::Screen
    }

    /// Whether a person is there to step through what a pipe gets printed whole.
    pub fn is_attended(&self) -> bool {
        self.has_screen() || (self.link.is_none() && io::stdin().is_terminal() && io::stdout().is_terminal())
    }

    pub fn say(&mut self, line: impl AsRef<str>) -> Done {
        Ok(writeln!(self.out, "{}", line.as_ref())?)
    }

    pub fn say_all<T: AsRef<str>>(&mut self, lines: impl IntoIterator<Item = T>) -> Done {
        lines.into_iter().try_for_each(|line| self.say(line))
    }

    /// Writes to standard error at once.
    pub fn warn(&self, message: &str) {
        warn_at(self.link.as_ref(), message);
    }

    /// Writes out the warnings that no front end has taken.
    pub fn report_troubles(&mut self) {
        self.visit.report_store_troubles();
        let events = self.visit.take_events();
        for event in events {
            if let Event::Warned(message) = event {
                self.warn(&message);
            }
        }
    }

    /// Returns the exit code.
    pub fn report(&self, failure: &Failure) -> u8 {
        failure.message(self.text).iter().for_each(|message| self.warn(message));
        failure.exit_code()
    }

    /// Has it shown once the command has returned, so that a refusal comes before any mode of a terminal is touched.
    pub fn show(&mut self, opening: Opening) -> Done {
        self.next = Some(opening);
        Ok(())
    }

    /// As [`Self::show`]. On a screen the activity leads back to the menu, while a script ends with it.
    pub fn open(&mut self, activity: Box<dyn Activity>) -> Done {
        self.show(if self.has_screen() { Opening::OverMenu(activity) } else { Opening::Alone(activity) })
    }

    /// As [`Self::open`], for a page that a script only wants printed. Its input is then left unread.
    pub fn open_or_print(&mut self, activity: Box<dyn Activity>, last_line: &str) -> Done {
        if self.is_attended() || self.is_plain_by_wish || self.link.is_some() {
            return self.open(activity);
        }
        let navigator = Navigator::new(Opening::Alone(activity), &mut self.visit, Instant::now());
        Conversation::print(navigator, &mut self.out)?;
        self.say_shared()?;
        self.say(last_line)
    }

    /// Runs a front end, if the command has asked for one. `run_line` is given the lines of plain mode's menu
    /// that go on as a command line does.
    pub fn converse(&mut self, run_line: impl Fn(&str, &mut Self) -> Done) -> Done {
        let Some(mut opening) = self.next.take() else { return Ok(()) };
        if self.has_screen() {
            let navigator = Navigator::new(opening, &mut self.visit, Instant::now());
            tui::run(navigator, self.link.as_ref())?.iter().for_each(|message| self.warn(message));
        } else {
            let link = self.link.clone();
            let mut conversation = match &link {
                Some(link) => Conversation::new(Lines::of_guest(link), link.visitor().window.is_some()),
                None => Conversation::new(Lines::of_stdin(), io::stdin().is_terminal()),
            };
            loop {
                let navigator = Navigator::new(opening, &mut self.visit, Instant::now());
                let parting = conversation.run(navigator, &mut self.out, &|message| warn_at(link.as_ref(), message))?;
                let Parting::Command(line) = parting else { break };
                match run_line(&line, self) {
                    Err(failure) if !matches!(failure, Failure::Stream(_)) => {
                        self.say_all(failure.message(self.text))?
                    }
                    done => done?,
                }
                opening = match self.next.take() {
                    Some(Opening::OverMenu(activity) | Opening::Alone(activity)) => Opening::OverMenu(activity),
                    _ => Opening::Menu,
                };
            }
        }
        self.say_shared()
    }

    fn say_shared(&mut self) -> Done {
        let results = std::mem::take(&mut self.shared);
        self.say_all(results.values())
    }
}

fn warn_at(link: Option<&Link>, message: &str) {
    link.map_or_else(|| warn(message), |link| link.warn(message));
}

pub fn warn(message: &str) {
    // With standard error closed too, there is nobody left to tell.
    let _ = writeln!(io::stderr(), "gridcade: {message}");
}
