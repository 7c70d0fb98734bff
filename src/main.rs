mod players;
mod rules;

fn main() {}
