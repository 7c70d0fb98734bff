mod config;
mod players;
mod registry;
mod rules;
mod session;
mod store;

fn main() {}
