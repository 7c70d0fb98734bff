//! Makes the 2048 player's weights from self-play. `docs/2048-player.md` has the method.

mod course;
mod learner;
mod pack;
mod selfplay;
#[cfg(test)]
mod tests;

use std::{
    fs::File,
    io::{BufReader, BufWriter, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use clap::{Args, Subcommand};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use learner::Learner;
use selfplay::{Lesson, SelfPlay, practise};

/// The 2048 player's share of the program's size.
const MOST_BYTES: usize = 6_000_000;
const MILLION: u64 = 1_000_000;
/// In millions of moves.
const CHECKPOINT_INTERVAL: u64 = 100;

#[derive(Subcommand)]
pub enum Command {
    /// Learn from self-play, going on from the checkpoint if it exists
    Learn(Learn),
    /// Write a checkpoint's weights in the form that is embedded in the program
    Pack(Pack),
}

#[derive(Args)]
pub struct Learn {
    checkpoint: PathBuf,
    /// How many moves to play, in millions
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    millions: u64,
    /// The learning rate, above 0 and at most 1
    #[arg(long, default_value_t = 1.0)]
    rate: f32,
    /// Reward keeping the largest tiles in a corner, as a first lesson
    #[arg(long)]
    cornered: bool,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Args)]
pub struct Pack {
    checkpoint: PathBuf,
    #[arg(long, default_value = "assets/2048.weights")]
    out: PathBuf,
    /// Weights used less than this are rounded most; more gives a smaller file
    #[arg(long, default_value_t = 1.0)]
    rare: f32,
    /// How many games measure what the network's values are worth in points
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    games: u64,
}

pub fn run(command: Command) -> Result<()> {
    match command {
        Command::Learn(options) => learn(&options),
        Command::Pack(options) => pack(&options),
    }
}

fn learn(options: &Learn) -> Result<()> {
    ensure!(options.rate > 0.0 && options.rate <= 1.0, "the rate must be above 0 and at most 1");
    let learner = if options.checkpoint.exists() { load(&options.checkpoint)? } else { Learner::new() };
    // A path that cannot be written fails now, and not after the work.
    save(&learner, &options.checkpoint)?;
    let seeds = (0..rayon::current_num_threads() as u64).map(|thread| options.seed ^ thread << 32);
    let mut plays: Vec<SelfPlay> = seeds.map(SelfPlay::new).collect();
    let lesson = Lesson { rate: options.rate, cornered: options.cornered };
    let share = MILLION / plays.len() as u64;
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} million moves, {eta} left. {msg}")?;
    let progress = ProgressBar::new(options.millions).with_style(style);
    for played in 1..=options.millions {
        plays.par_iter_mut().for_each(|play| practise(play, &learner, share, lesson));
        let reached = [8192, 16384, 32768].map(|tile| format!("{tile} in {:.1}%", 100.0 * plays[0].course.reach(tile)));
        progress.set_message(reached.join(", "));
        progress.inc(1);
        if played.is_multiple_of(CHECKPOINT_INTERVAL) || played == options.millions {
            save(&learner, &options.checkpoint)?;
            progress.suspend(|| writeln!(std::io::stdout(), "{played} million moves: {}", reached.join(", ")))?;
        }
    }
    progress.finish_and_clear();
    Ok(())
}

fn pack(options: &Pack) -> Result<()> {
    ensure!(options.rare > 0.0, "--rare must be above 0");
    let mut weights = pack::rounded(&load(&options.checkpoint)?, options.rare);
    let (outlooks, mean_score) = pack::measure_outlooks(&weights, options.games);
    weights.outlooks = outlooks;
    let packed = weights.pack();
    ensure!(packed.len() <= MOST_BYTES, "{} bytes are more than {MOST_BYTES}: raise --rare", packed.len());
    std::fs::write(&options.out, &packed).with_context(|| format!("cannot write {}", options.out.display()))?;
    Ok(writeln!(std::io::stdout(), "{} bytes; mean score without search {mean_score:.0}", packed.len())?)
}

fn load(path: &Path) -> Result<Learner> {
    File::open(path)
        .and_then(|file| Learner::load(&mut BufReader::new(file)))
        .with_context(|| format!("cannot read the checkpoint {}", path.display()))
}

/// Replaces the checkpoint in one step, so that an interrupted run leaves the previous one.
fn save(learner: &Learner, path: &Path) -> Result<()> {
    let write = || {
        let draft = path.with_added_extension("part");
        let mut out = BufWriter::new(File::create(&draft)?);
        learner.save(&mut out)?;
        out.into_inner()?.sync_all()?;
        std::fs::rename(draft, path)
    };
    write().with_context(|| format!("cannot write the checkpoint {}", path.display()))
}
