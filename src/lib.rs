//! 2048, Snake, tic-tac-toe and Gomoku in the terminal. `ARCHITECTURE.md` explains the crates.
//!
//! The library holds the commands, and serves the two binaries. It is no public API, and promises nothing.
#![doc(hidden)]

mod cli;

pub use brain::run as run_engine;
pub use cli::main as run_command_line;
