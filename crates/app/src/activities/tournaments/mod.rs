//! A club's tournaments: all can follow them, and a teacher runs them.

mod entrants;
mod followed;
mod form;
mod games;
mod list;
mod matching;
mod overview;
mod sheet;
#[cfg(test)]
mod tests;

pub use list::{Tournaments, open};
