//! Makes the 2048 player's weights and outlooks from self-play. `docs/inside/2048-player.md` has the method.

mod census;
mod digest;
mod exact;
mod formation;
mod greedy;
mod learner;
mod pack;
mod playouts;
mod selfplay;
mod survey;
#[cfg(test)]
mod tests;
mod trail;
mod yardstick;

use std::{
    fs::{self, File},
    io::{BufReader, BufWriter, Write, stdout},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use clap::{Args, Subcommand, value_parser};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use census::{Bounds, Census};
use exact::Table;
use formation::Formation;
use learner::Learner;
use players::twenty48::{layout::Layout, lens::Lens, network::Network, tuples::Strips, weights::Weights};
use rules::{Chance, Game, Named, Shape, typed};
use selfplay::{LANES, Lesson, SelfPlay, practise};

const MILLION: u64 = 1_000_000;
/// In millions of moves.
const CHECKPOINT_INTERVAL: u64 = 100;
/// How many games without search show what packed weights can do.
const TEST_GAMES: u64 = 100;
/// From how many boards a book is drawn, and from how many others it is tried.
const BOOK_STARTS: usize = 40_000;
const BOOK_TRIALS: usize = 10_000;

#[derive(Subcommand)]
pub enum Command {
    /// Learn from self-play, going on from the checkpoint if it exists
    Learn(Learn),
    /// Write a checkpoint's weights in the form that is embedded in the program
    Pack(Pack),
    /// Solve the block of five large tiles exactly, in 11 GB of memory, and write the book of its commonest boards
    Solve(Solve),
    /// Measure what the embedded network's values are worth in points and chances
    Survey(Survey),
    /// Check the chances that hints state against play-outs from untidy boards
    Chances(Chances),
}

#[derive(Args)]
struct Subject {
    /// 3, 3x4, 4 or 5
    #[arg(long, default_value = "4", value_parser = shape)]
    size: Shape,
    checkpoint: PathBuf,
    /// Read 4×4 as the block's network does
    #[arg(long)]
    block: bool,
}

#[derive(Args)]
pub struct Learn {
    #[command(flatten)]
    subject: Subject,
    /// How many moves to play, in millions
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u64).range(1..))]
    millions: u64,
    /// The learning rate, above 0 and at most 1
    #[arg(long, default_value_t = 1.0)]
    rate: f32,
    /// Keep only this share of each weight's record of errors, so that settled weights move again
    #[arg(long, default_value_t = 1.0)]
    memory: f32,
    /// Reward keeping the large tiles in this formation
    #[arg(long)]
    formation: Option<Formation>,
    /// The share of a move's worth that is withheld outside the formation
    #[arg(long, default_value_t = 0.5, requires = "formation")]
    fine: f32,
    /// How many games in eight start from untidy boards
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u64).range(0..LANES as u64))]
    untidy: u64,
    /// How many games in eight begin anew once they have made 4096
    #[arg(long, default_value_t = 0, value_parser = value_parser!(u64).range(0..=LANES as u64))]
    young: u64,
    /// Begin games with large tiles laid in the block if that is the formation, or else in a row, and play about so many legs of each
    #[arg(long, default_value_t = 0, value_name = "LEGS")]
    laid: usize,
    /// Learn only the way to this sum of the tiles
    #[arg(long, value_name = "SUM")]
    until: Option<u64>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// With more than one, no two runs give the same weights
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u64).range(1..=256))]
    threads: u64,
}

#[derive(Args)]
pub struct Pack {
    #[command(flatten)]
    subject: Subject,
    out: PathBuf,
    /// Weights used less than this are rounded coarsely; more gives a smaller file
    #[arg(long, default_value_t = 1.0)]
    rare: f32,
}

#[derive(Args)]
pub struct Solve {
    /// The packed 4×4 weights whose games lead into the formation
    weights: PathBuf,
    out: PathBuf,
    /// A board is kept if at least one try in this many reaches it; more gives a larger file
    #[arg(long, default_value_t = 100_000, value_parser = value_parser!(u32).range(1..))]
    one_in: u32,
}

#[derive(Args)]
pub struct Survey {
    #[arg(long, default_value = "4", value_parser = shape)]
    size: Shape,
    out: PathBuf,
    #[arg(long, default_value_t = 200, value_parser = value_parser!(u64).range(1..=MILLION))]
    games: u64,
    /// That of the first game, as in `bench`
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Args)]
pub struct Chances {
    #[arg(long, default_value = "4", value_parser = shape)]
    size: Shape,
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u64).range(1..=MILLION))]
    boards: u64,
    /// For one slide of each board
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(1..))]
    playouts: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn shape(text: &str) -> Result<Shape, &'static str> {
    let shape = Shape::parse(&typed::normalise(text));
    shape.filter(|shape| Shape::all(2..=8).contains(shape)).ok_or("use a side from 2 to 8, or two as in 3x4")
}

/// Calls a function with the lens of a shape.
macro_rules! through_lens {
    ($function:ident($options:ident)) => {
        match ($options.subject.size.rows, $options.subject.size.columns) {
            (3, 3) => $function(Layout::<3, 3>, &$options),
            (3, 4) => $function(Layout::<3, 4>, &$options),
            (4, 4) if $options.subject.block => $function(Strips::for_block(), &$options),
            (4, 4) => $function(Strips::default(), &$options),
            (5, 5) => $function(Layout::<5, 5>, &$options),
            _ => bail!("{} has no network: use 3, 3x4, 4 or 5, or add a plan", $options.subject.size),
        }
    };
}

pub fn run(command: Command) -> Result<()> {
    match command {
        Command::Learn(options) => through_lens!(learn(options)),
        Command::Pack(options) => through_lens!(pack(options)),
        Command::Solve(options) => solve(&options),
        Command::Survey(options) => survey(&options),
        Command::Chances(options) => chances(&options),
    }
}

fn progress(length: u64, unit: &str) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template(&format!("{{wide_bar}} {{pos}}/{{len}} {unit}, {{eta}} left"))?;
    Ok(ProgressBar::new(length).with_style(style))
}

fn learn<L: Lens>(lens: L, options: &Learn) -> Result<()> {
    ensure!(options.rate > 0.0 && options.rate <= 1.0, "the rate must be above 0 and at most 1");
    ensure!((0.0..=1.0).contains(&options.fine), "the fine must be from 0 to 1");
    ensure!(options.memory > 0.0 && options.memory <= 1.0, "the memory must be above 0 and at most 1");
    ensure!(options.laid == 0 || lens.sides() == (4, 4), "tiles are laid only on 4×4: leave out --laid");
    let checkpoint = &options.subject.checkpoint;
    let learner = if checkpoint.exists() { load(lens, checkpoint)? } else { Learner::new(lens) };
    learner.loosen(options.memory);
    // A path that cannot be written fails now, and not after the work.
    save(&learner, checkpoint)?;
    let mut plays: Vec<_> = (0..options.threads).map(|thread| SelfPlay::new(options.seed ^ thread << 32)).collect();
    let lesson = Lesson {
        rate: options.rate,
        formation: options.formation.map(|formation| (formation, options.fine)),
        untidy: options.untidy as usize,
        young: options.young as usize,
        laid: options.laid,
        until: options.until.unwrap_or(u64::MAX),
    };
    let progress = progress(options.millions, "million moves")?;
    for played in 1..=options.millions {
        plays.par_iter_mut().for_each(|play| practise(play, &learner, MILLION / options.threads, lesson));
        progress.inc(1);
        if played.is_multiple_of(CHECKPOINT_INTERVAL) || played == options.millions {
            save(&learner, checkpoint)?;
        }
    }
    progress.finish_and_clear();
    Ok(())
}

fn unpacked(lens: &impl Lens, path: &Path) -> Result<Weights> {
    let packed = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Weights::unpack(lens, &packed).with_context(|| format!("{} holds no weights of this size", path.display()))
}

fn pack<L: Lens>(lens: L, options: &Pack) -> Result<()> {
    ensure!(options.rare > 0.0, "--rare must be above 0");
    let packed = pack::rounded(&load(lens, &options.subject.checkpoint)?, options.rare).pack();
    write(&options.out, &packed)?;
    let network = Network::new(lens, unpacked(&lens, &options.out)?);
    let moves = greedy::mean_moves(&network, TEST_GAMES);
    Ok(writeln!(stdout(), "{} bytes; a game without search lasts {moves} moves", packed.len())?)
}

fn solve(options: &Solve) -> Result<()> {
    let (lens, chance) = (Strips::for_block(), &mut Chance::new(1));
    let network = Network::new(lens, unpacked(&lens, &options.weights)?);
    let [starts, trials] = [BOOK_STARTS, BOOK_TRIALS].map(|count| greedy::entries(&network, count, chance));
    ensure!(!starts.is_empty() && !trials.is_empty(), "those weights never reach that formation: train them longer");
    let census = Census::new(Bounds::WHOLE);
    let progress = progress(census.count() as u64, "boards")?;
    let table = Table::solve(census, |boards| progress.inc(boards as u64));
    progress.finish_and_clear();
    let book = digest::book(&table, &starts, 1.0 / f64::from(options.one_in));
    let packed = book.pack();
    write(&options.out, &packed)?;
    let [first, last] = yardstick::measure(&table, &book, &network, &trials, chance);
    Ok(writeln!(stdout(), "{} bytes\nto 512: {first}\nto 1024: {last}", packed.len())?)
}

fn survey(options: &Survey) -> Result<()> {
    let progress = progress(options.games, "games")?;
    let play = |game| survey::play(options.size, options.seed.wrapping_add(game));
    let tell = |game: &survey::Surveyed| {
        progress.suspend(|| eprintln!("{game}"));
        progress.inc(1);
    };
    let games: Vec<_> = (0..options.games).into_par_iter().map(play).inspect(tell).collect();
    progress.finish_and_clear();
    write(&options.out, survey::outlooks(&games).to_string().as_bytes())?;
    let total: u64 = games.iter().filter_map(|game| game.end.score()).sum();
    Ok(writeln!(stdout(), "mean score {}", total / options.games)?)
}

fn chances(options: &Chances) -> Result<()> {
    let progress = progress(options.boards, "boards")?;
    let trial = |board| playouts::trial(options.size, options.seed.wrapping_add(board), options.playouts);
    let trials: Vec<_> = (0..options.boards).into_par_iter().inspect(|_| progress.inc(1)).filter_map(trial).collect();
    progress.finish_and_clear();
    ensure!(!trials.is_empty(), "hints state no chance on these boards");
    for playouts::Trial { position, direction, stated, observed } in &trials {
        let (position, direction) = (position.rows().join("/"), direction.name());
        writeln!(stdout(), "stated {stated:.3}, observed {observed:.3}: {direction} on {position}")?;
    }
    let error = 100.0 * trials.iter().map(|trial| (trial.stated - trial.observed).abs()).sum::<f64>();
    Ok(writeln!(stdout(), "{} boards: off by {:.1} points on average", trials.len(), error / trials.len() as f64)?)
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}

fn load<L: Lens>(lens: L, path: &Path) -> Result<Learner<L>> {
    File::open(path)
        .and_then(|file| Learner::load(lens, &mut BufReader::new(file)))
        .with_context(|| format!("cannot read {} as a checkpoint of this size", path.display()))
}

/// Replaces the checkpoint in one step, so that an interrupted run leaves the previous one.
fn save<L: Lens>(learner: &Learner<L>, path: &Path) -> Result<()> {
    let write = || {
        let draft = path.with_added_extension("part");
        let mut out = BufWriter::new(File::create(&draft)?);
        learner.save(&mut out)?;
        out.into_inner()?.sync_all()?;
        fs::rename(draft, path)
    };
    write().with_context(|| format!("cannot write the checkpoint {}", path.display()))
}
