//! `gridcade train`: makes the weights and puzzles that are built in.

mod gomoku;
mod twenty48;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Self-play, training, matches and puzzles for Gomoku
    #[command(subcommand)]
    Gomoku(gomoku::Command),
    /// Self-play and packing for 2048
    #[command(subcommand, name = "2048")]
    Twenty48(twenty48::Command),
}

pub fn run(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Gomoku(command) => gomoku::run(command),
        Command::Twenty48(command) => twenty48::run(command),
    }
}
