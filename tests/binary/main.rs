//! The built program, used as people and scripts use it.

mod coaching;
mod commands;
mod files;
mod fixtures;
mod history;
mod home;
#[cfg(unix)]
mod hosting;
mod maps;
#[cfg(unix)]
mod on_screen;
mod plain;
#[cfg(unix)]
mod progress;
mod serving;
mod spoken;
#[cfg(unix)]
mod ssh;
#[cfg(unix)]
mod survival;
#[cfg(unix)]
mod terminal;
