//! Makes the Gomoku engine's network and puzzles from self-play, and measures its strength.

mod book;
mod calibrate;
mod duel;
mod fit;
mod gradient;
mod kinship;
mod learn;
mod lessons;
mod openings;
mod puzzles;
mod ratings;
mod record;
mod row;
mod samples;
mod selfplay;
mod sequential;
mod tune;
mod weights;

use clap::Subcommand;

#[derive(Subcommand)]
pub enum Command {
    /// Play games against itself, and learn from them round by round
    Learn(learn::Learn),
    /// Fit the network to stored games
    Fit(learn::Fit),
    /// Analyse the 26 openings of Renju, and write the book
    Book(book::Compile),
    /// Play another network, or other numbers for the search, against the built-in ones
    Match(duel::Match),
    /// Play levels against the level below
    Ladder(duel::Ladder),
    /// Measure the ratings of the levels, and of the strengths halfway between them
    Rungs(ratings::Rungs),
    /// Let simulated newcomers play against auto
    Auto(ratings::Auto),
    /// Compare the chances that the engine states with the results of its own games
    Calibrate(calibrate::Calibrate),
    /// Find puzzles in self-play
    Puzzles(puzzles::Puzzles),
    /// Prove all that the file of puzzles claims
    VerifyPuzzles(puzzles::Verify),
}

pub fn run(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Learn(learn) => learn.run(),
        Command::Fit(fit) => fit.run(),
        Command::Book(book) => book.run(),
        Command::Match(contest) => contest.run(),
        Command::Ladder(ladder) => ladder.run(),
        Command::Rungs(rungs) => rungs.run(),
        Command::Auto(auto) => auto.run(),
        Command::Calibrate(calibrate) => calibrate.run(),
        Command::Puzzles(puzzles) => puzzles.run(),
        Command::VerifyPuzzles(verify) => verify.run(),
    }
}
