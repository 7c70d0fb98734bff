//! `gridcade train`: makes the weights and puzzles that are built in.

mod gomoku;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Self-play, training, matches and puzzles for Gomoku
    #[command(subcommand)]
    Gomoku(gomoku::Command),
}

pub fn run(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Gomoku(command) => gomoku::run(command),
    }
}
