//! 2048, Snake, tic-tac-toe and Gomoku in the terminal. `ARCHITECTURE.md` explains the layers.

mod cli;
mod config;
mod players;
mod protocol;
mod registry;
mod rules;
mod session;
mod store;
mod text;
#[cfg(feature = "train")]
mod train;
mod tui;

fn main() -> std::process::ExitCode {
    cli::main()
}
