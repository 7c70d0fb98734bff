//! How the faults of the crates below are put into words.

mod coaching;
mod faults;
mod files;
mod settings;
