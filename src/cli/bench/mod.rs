//! `gridcade bench`: plays the games. [`report`] sums them up.

mod report;

use std::{
    fs,
    path::{Path, PathBuf},
    sync::atomic::{AtomicU64, Ordering},
    thread,
    time::{Duration, Instant},
};

use report::{Played, Report};

use super::{Done, Failure, Shell, arguments::Bench, input::DEFAULT_SEED, meters::progress_bar, values};
use app::{
    pool::all_cores,
    text::{Text, path_name},
};
use players::{Budget, Coached, Player, Request, Stop};
use records::{
    Session, Setup,
    formats::{self, Format},
};
use rules::{Level, Named, OptionMap, OptionName, OptionValue, stones::Stone};

const MAX_GAMES: u64 = 10_000_000;

struct Plan {
    setup: Setup,
    budget: Budget,
    /// In a game for two, the player takes each side in turn unless one was asked for.
    alternates: bool,
    records: Option<PathBuf>,
    stop: Stop,
    text: Text,
}

pub fn run<G: Coached>(flags: &Bench, shell: &mut Shell) -> Done {
    let text = shell.text;
    let games = values::number(text, "--games", &flags.games, 1..=MAX_GAMES)?;
    let threads = values::threads(text, &flags.effort)?.unwrap_or_else(all_cores);
    let plan = Plan::read::<G>(flags, super::maps::wished(&flags.options, shell)?, text)?;
    signal_hook::flag::register(signal_hook::consts::SIGINT, plan.stop.flag())?;
    let played = play_all::<G>(&plan, games, threads)?;
    let report = Report::new(G::KIND, plan.setup.variant(), played, plan.stop.is_raised());
    if flags.json { shell.say(report.json().to_string()) } else { shell.say_all(report.lines(text)) }
}

/// Each thread takes the next game as it finishes one, since games differ much in length.
fn play_all<G: Coached>(plan: &Plan, games: u64, threads: usize) -> Done<Vec<Played>> {
    let (next, bar) = (AtomicU64::new(0), progress_bar(games));
    bar.enable_steady_tick(Duration::from_millis(500));
    let work = || -> Done<Vec<Played>> {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let indices = indices.take_while(|&index| index < games && !plan.stop.is_raised());
        indices.map(|index| plan.play::<G>(index).inspect(|_| bar.inc(1)).inspect_err(|_| plan.stop.raise())).collect()
    };
    let shares: Done<Vec<Vec<Played>>> = thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
        workers
            .into_iter()
            .map(|worker| worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .collect()
    });
    bar.finish_and_clear();
    let mut played: Vec<Played> = shares?.into_iter().flatten().collect();
    played.sort_by_key(|game| game.index);
    Ok(played)
}

fn unwritable(text: Text, path: &Path, error: &std::io::Error) -> Failure {
    Failure::Refused(text.cannot_write(&path_name(path), &text.system_error(error)))
}

impl Plan {
    fn read<G: Coached>(flags: &Bench, mut wished: OptionMap, text: Text) -> Done<Self> {
        let budget = values::budget::<G>(text, &flags.options, &flags.effort)?.unwrap_or(Budget::Level(Level::Max));
        wished.remove(&OptionName::Level);
        wished.remove(&OptionName::Opponent);
        if let Some(against) = &flags.against {
            if G::OPPONENT_LEVELS.is_empty() {
                return Err(Failure::Usage(text.foreign_option(text.game(G::KIND), "against")));
            }
            wished.insert(OptionName::Level, OptionValue::word(values::level::<G>(text, "--against", against)?));
        }
        let seed = values::seed(text, &flags.options)?.unwrap_or(DEFAULT_SEED);
        let setup = Setup::new(G::KIND, &wished, &OptionMap::new(), seed)?;
        if let Some(folder) = &flags.records {
            let trial = fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder));
            trial.map_err(|error| unwritable(text, folder, &error))?;
        }
        let alternates = setup.options.contains_key(&OptionName::Side) && !wished.contains_key(&OptionName::Side);
        Ok(Self { setup, budget, alternates, records: flags.records.clone(), stop: Stop::default(), text })
    }

    /// Fresh players for each game keep its result apart from the thread that plays it.
    fn play<G: Coached>(&self, index: u64) -> Done<Played> {
        let mut setup = Setup { seed: self.setup.seed.later(index), ..self.setup.clone() };
        if self.alternates {
            setup.options.insert(OptionName::Side, OptionValue::word(Stone::ALL[(index % 2) as usize]));
        }
        let mut session = Session::<G>::new(setup)?;
        let (mut player, mut opponent) = (G::Player::default(), G::Player::default());
        let (mut thinking, mut own_moves) = (Duration::ZERO, 0);
        while session.ending().is_none() {
            let (level, started) = (session.computer_level(), Instant::now());
            let request = Request {
                stop: self.stop.clone(),
                ..Request::varied(level.map_or(self.budget, Budget::Level), session.variety())
            };
            let best =
                if level.is_some() { &mut opponent } else { &mut player }.advise(session.game(), &request).best();
            if level.is_none() {
                (thinking, own_moves) = (thinking + started.elapsed(), own_moves + 1);
            }
            if self.stop.is_raised() || best.is_none_or(|best| session.play(session.game().with_reply(best)).is_err()) {
                break;
            }
        }
        if session.ending().is_some() {
            self.write_record(&session)?;
        }
        Ok(Played::new(index, &session, thinking, own_moves))
    }

    fn write_record<G: Coached>(&self, session: &Session<G>) -> Done {
        let Some(folder) = &self.records else { return Ok(()) };
        let path = folder.join(format!("{}-{}.json", G::KIND.name(), session.setup().seed));
        let file = formats::write(&session.record(), Format::Json).map(|file| file.content).unwrap_or_default();
        let written = fs::File::create(&path).and_then(|created| formats::fill(created, &path, &file));
        written.map_err(|error| unwritable(self.text, &path, &error))
    }
}
