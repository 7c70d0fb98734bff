//! Makes the file of puzzles from self-play, and proves it again.

mod difficulty;
mod finder;

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use finder::Finder;

use players::{
    Allowance,
    gomoku::{
        board::Board,
        puzzles::{Puzzle, Task, judge::EXACT_NODES, proof},
        solver::{Breadth, Exact},
    },
};
use rules::Named;

const FILE: &str = "crates/players/assets/gomoku-puzzles.txt";
/// The file is written after every so many games.
const CHECKPOINT: u64 = 500;

#[derive(Args)]
pub struct Puzzles {
    #[arg(long, default_value = FILE)]
    file: PathBuf,
    /// So many of the file's puzzles keep their places, and are measured again; new ones follow them
    #[arg(long)]
    keep: usize,
    /// The most self-play games to look through
    #[arg(long, default_value_t = 20_000)]
    games: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Args)]
pub struct Verify {
    #[arg(long, default_value = FILE)]
    file: PathBuf,
}

impl Puzzles {
    pub fn run(self) -> Result<()> {
        let old = read(&self.file)?;
        let kept = parse(&old)?.into_iter().take(self.keep).map(|puzzle| Ok(format!("{}\n", remeasured(puzzle)?)));
        let (kept, mut finder) = (kept.collect::<Result<String>>()?, Finder::new(self.seed));
        for game in 1..=self.games {
            finder.look_through(game);
            if game % CHECKPOINT == 0 || game == self.games || finder.is_done() {
                let text = kept.clone() + &finder.lines();
                fs::write(&self.file, &text).with_context(|| format!("cannot write {}", self.file.display()))?;
                println!("{game} games: {}", census(&parse(&text)?));
            }
            if finder.is_done() {
                break;
            }
        }
        Ok(())
    }
}

impl Verify {
    pub fn run(self) -> Result<()> {
        let text = read(&self.file)?;
        let (puzzles, mut flawed) = (parse(&text)?, 0);
        for (number, puzzle) in (1..).zip(&puzzles) {
            if let Err(flaw) = proof::prove(puzzle, EXACT_NODES) {
                println!("puzzle {number}: {flaw}");
                flawed += 1;
            }
        }
        ensure!(flawed == 0, "{flawed} of {} puzzles are not proved", puzzles.len());
        println!("All are proved. {}", census(&puzzles));
        Ok(())
    }
}

fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

fn parse(text: &str) -> Result<Vec<Puzzle<'_>>> {
    let puzzle = |(number, line)| Puzzle::parse(line).with_context(|| format!("line {number} is no puzzle"));
    (1..).zip(text.lines()).map(puzzle).collect()
}

/// A win states its length if the shortest can be found, and else none.
fn remeasured(old: Puzzle) -> Result<Puzzle> {
    let position = old.position().context("a kept puzzle is no game")?;
    let board = &mut Board::of(&position).context("a kept puzzle is over")?;
    let tasks = match old.task {
        Task::Hold(_) => vec![old.task],
        Task::WinIn(_) | Task::Win => {
            let shortest = Exact::new(Allowance::nodes(EXACT_NODES)).shortest(board, u8::MAX, Breadth::Everything);
            shortest.ok().flatten().map(|(_, moves)| Task::WinIn(moves)).into_iter().chain([Task::Win]).collect()
        }
    };
    for task in tasks {
        for theme in [old.theme].into_iter().chain(proof::theme_of_win(&position, task)) {
            let puzzle = Puzzle { theme, task, ..old };
            if let Ok(solution) = proof::prove(&puzzle, EXACT_NODES) {
                return Ok(Puzzle { rating: difficulty::rating(board, task, &solution), ..puzzle });
            }
        }
    }
    bail!("the kept puzzle {} cannot be proved", old.moves)
}

/// How many puzzles there are of each theme and length.
fn census(puzzles: &[Puzzle]) -> String {
    let mut counts = BTreeMap::<_, BTreeMap<_, usize>>::new();
    for puzzle in puzzles {
        *counts.entry(puzzle.theme).or_default().entry(puzzle.task.moves()).or_default() += 1;
    }
    let mut text = format!("{} puzzles", puzzles.len());
    for (theme, lengths) in counts {
        text += &format!("\n  {} {}:", theme.name(), lengths.values().sum::<usize>());
        text.extend(lengths.into_iter().map(|(moves, count)| match moves {
            Some(moves) => format!(" {count} in {moves},"),
            None => format!(" {count} of no stated length,"),
        }));
        text.pop();
    }
    text
}
