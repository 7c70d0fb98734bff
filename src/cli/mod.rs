//! The command line: arguments in, lines out.

mod arguments;
mod bench;
mod campaign;
mod club_log;
mod daily;
mod export;
mod failure;
mod guest;
mod guest_line;
mod help;
mod hint;
mod history;
mod host;
mod import;
mod input;
mod keys_file;
mod learn;
mod lines;
mod maps;
mod meters;
mod plain;
mod play;
mod practice;
mod printed;
mod profiles;
mod puzzle;
mod review;
mod serve;
mod show;
mod stats;
mod study;
mod values;

use std::{
    env,
    io::{self, BufWriter, IsTerminal, Write},
    process::ExitCode,
    sync::Arc,
    time::Instant,
};

use arguments::{Arguments, Command, Looks};
use failure::{Done, Failure};
use lines::{Line, Lines};

use app::{
    club::Venue,
    environment::Environment,
    guest::Link,
    pool::{Jobs, Pool},
    table::Wake,
    text::Text,
};
use rules::{Kind, with_game};
use store::{
    Folders, Store,
    config::{Config, ConfigFile, Setting},
};

/// What every command works with: the console of this process, or that of a guest.
struct Shell {
    environment: Environment,
    text: Text,
    config: Config,
    config_file: ConfigFile,
    store: Store,
    out: Box<dyn Write>,
    /// Set up when the first line is wanted, since a screen takes the input itself.
    lines: Option<Lines>,
    link: Option<Link>,
    venue: Venue,
    jobs: Jobs,
    /// Mistakes in the settings, for the screen to repeat.
    warnings: Vec<String>,
    wants_plain: bool,
    talk: plain::Talk,
}

impl Shell {
    fn open() -> (Self, Vec<store::config::ConfigTrouble>) {
        let folders = Folders::find();
        let config_file = ConfigFile::in_folder(folders.config.as_deref());
        let (config, troubles) = config_file.load();
        let environment = Environment::local();
        let (text, store) = (environment.text(config.language), Store::in_folder(folders.data.as_deref()));
        let out = Box::new(BufWriter::new(io::stdout()));
        (
            Self {
                environment,
                text,
                config,
                config_file,
                store,
                out,
                lines: None,
                link: None,
                venue: Venue::Home,
                jobs: Arc::<Pool>::default().share(None),
                warnings: Vec::new(),
                wants_plain: false,
                talk: plain::Talk::default(),
            },
            troubles,
        )
    }

    /// Lays the flags over the settings, for this run only.
    fn adopt(&mut self, looks: &Looks) -> Done {
        if let Some(language) = &looks.lang {
            self.config.apply(Setting::Language(Some(values::word(self.text, "--lang", language)?)));
            self.text = self.environment.text(self.config.language);
        }
        if let Some(theme) = &looks.theme {
            self.config.apply(Setting::Theme(values::word(self.text, "--theme", theme)?));
        }
        self.config.ascii |= looks.ascii || self.environment.is_ascii_only;
        if self.text != Text::new(self.config.language.unwrap_or(self.environment.language)) {
            self.warn(self.text.not_utf_8());
        }
        self.wants_plain = looks.plain;
        Ok(())
    }

    fn has_screen(&self) -> bool {
        if let Some(visitor) = self.link.as_ref().map(Link::visitor) {
            return !self.wants_plain && visitor.window.is_some() && visitor.variable("TERM") != "dumb";
        }
        let is_dumb = env::var_os("TERM").is_some_and(|name| name == "dumb") || !tui::obeys_escapes();
        !self.wants_plain && !is_dumb && io::stdin().is_terminal() && io::stdout().is_terminal()
    }

    fn say(&mut self, line: impl AsRef<str>) -> Done {
        Ok(writeln!(self.out, "{}", line.as_ref())?)
    }

    fn say_all<T: AsRef<str>>(&mut self, lines: impl IntoIterator<Item = T>) -> Done {
        lines.into_iter().try_for_each(|line| self.say(line))
    }

    fn report_store_troubles(&mut self) {
        for trouble in self.store.take_news() {
            self.text.store_trouble_at(&self.venue, &trouble).iter().for_each(|message| self.warn(message));
        }
    }

    fn warn(&self, message: &str) {
        self.link.as_ref().map_or_else(|| warn(message), |link| link.warn(message));
    }

    fn lines(&mut self) -> &mut Lines {
        self.lines.get_or_insert_with(|| self.link.as_ref().map(Lines::of_guest).unwrap_or_default())
    }

    fn next_line(&mut self, deadline: Option<Instant>) -> io::Result<Line> {
        self.lines().next(deadline)
    }

    /// Interrupts the wait for a line.
    fn waker(&mut self) -> Wake {
        self.lines().waker()
    }
}

fn warn(message: &str) {
    // With standard error closed too, there is nobody left to tell.
    let _ = writeln!(io::stderr(), "gridcade: {message}");
}

pub fn main() -> ExitCode {
    // A manager takes whatever the engine writes for an answer, so no setting may have a say.
    if env::args_os().skip(1).eq(["engine"]) {
        return brain::run().map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS);
    }
    let (mut shell, troubles) = Shell::open();
    let done = match help::parse(shell.environment, shell.config.language) {
        Ok(Arguments { command: Some(Command::Engine), .. }) => dispatch(Some(Command::Engine), &mut shell),
        Ok(arguments) => shell.adopt(&arguments.looks).and_then(|()| {
            shell.warnings = troubles.iter().map(|trouble| shell.text.config_trouble(trouble)).collect();
            shell.warnings.iter().for_each(|warning| warn(warning));
            dispatch(arguments.command, &mut shell)?;
            while shell.talk.take_wish_for_menu() {
                play::menu(&mut shell)?;
            }
            Ok(())
        }),
        Err(exit_code) => return exit_code,
    };
    let flushed = shell.out.flush().map_err(Failure::from);
    shell.store.finish();
    shell.report_store_troubles();
    done.and(flushed).map_or_else(|failure| failure.report(&shell).into(), |()| ExitCode::SUCCESS)
}

fn dispatch(command: Option<Command>, shell: &mut Shell) -> Done {
    let Some(command) = command else { return play::menu(shell) };
    match command {
        Command::Twenty48(flags) => play::run(Kind::Twenty48, &flags, shell),
        Command::Snake(flags) => play::run(Kind::Snake, &flags, shell),
        Command::Tictactoe(flags) => play::run(Kind::TicTacToe, &flags, shell),
        Command::Gomoku(flags) => play::run(Kind::Gomoku, &flags, shell),
        Command::Show(flags) => {
            let source = input::resolve(&flags.input, input::Purpose::Look, shell)?;
            with_game!(source.kind, G => show::run::<G>(&source, &flags, shell))
        }
        Command::Hint(flags) => {
            let source = input::resolve(&flags.analyse.input, input::Purpose::Advise, shell)?;
            with_game!(source.kind, G => hint::run::<G>(&source, &flags, shell))
        }
        Command::Review(flags) => {
            let source = input::resolve(&flags.input, input::Purpose::Judge, shell)?;
            with_game!(source.kind, G => review::run::<G>(&source, &flags, shell))
        }
        Command::Replay(input) => {
            let source = input::resolve(&input, input::Purpose::Look, shell)?;
            with_game!(source.kind, G => play::replay::<G>(&source, shell))
        }
        Command::Study(flags) => study::run(flags.input, shell),
        Command::Export(flags) => {
            let source = input::resolve(&flags.input, input::Purpose::Look, shell)?;
            with_game!(source.kind, G => export::run::<G>(source, &flags.format, shell))
        }
        Command::Bench(flags) => {
            let kind = values::word::<Kind>(shell.text, "GAME", &flags.game)?;
            with_game!(kind.played_with(&mut flags.options.wished()), G => bench::run::<G>(&flags, shell))
        }
        Command::Stats(flags) => stats::run(&flags, shell),
        Command::History(flags) => history::run(&flags, shell),
        Command::Import(flags) => import::run(&flags, shell),
        Command::Daily(flags) => daily::run(&flags, shell),
        Command::Puzzle(flags) => puzzle::run(&flags, shell),
        Command::Campaign(flags) => campaign::run(&flags, shell),
        Command::Learn(flags) => learn::run(&flags, shell),
        Command::Host(flags) => host::run(&flags, shell),
        Command::Serve(flags) => serve::run(&flags, shell),
        Command::Profiles(flags) => profiles::run(&flags, shell),
        Command::Practice => practice::run(shell),
        Command::Engine => Ok(brain::run()?),
        Command::Completions { shell: name } => help::completions(name, shell),
        Command::Man => help::manual_page(shell),
        #[cfg(feature = "train")]
        Command::Train(command) => train::run(command).map_err(|error| Failure::Refused(format!("{error:#}"))),
    }
}
