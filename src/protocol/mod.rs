//! The Gomocup protocol, by which tournament managers and boards talk to the Gomoku engine.

mod brain;
mod command;
mod position;
mod settings;
#[cfg(test)]
mod tests;

use std::{
    io::{self, BufRead, Read, Write},
    sync::mpsc::{self, Sender},
    thread,
    time::Instant,
};

use brain::Brain;
use command::{Command, Parser};

use crate::players::Stop;

/// The rest of a longer line is dropped.
const LONGEST_LINE: u64 = 4_096;

/// Why a command gets `ERROR`.
type Objection = String;

/// A command, with the time that its clock started and the flag that cuts its thinking short.
struct Order {
    command: Command,
    received: Instant,
    stop: Stop,
}

/// Speaks the protocol on standard input and output, until `END` or the end of input.
pub fn run() -> io::Result<()> {
    let (sender, orders) = mpsc::channel();
    // Detached, since a blocked read cannot be interrupted.
    thread::Builder::new().spawn(move || listen(io::stdin().lock(), &sender))?;
    let (mut brain, mut output) = (Brain::default(), io::stdout().lock());
    for order in orders {
        if let Some(answer) = brain.obey(order) {
            writeln!(output, "{answer}")?;
            output.flush()?;
        }
    }
    Ok(())
}

/// Reads on while the engine thinks, so that `YXSTOP` and `END` are heard at once.
fn listen(mut input: impl BufRead, orders: &Sender<Order>) {
    let (mut parser, mut stop) = (Parser::default(), Stop::default());
    while let Some(line) = read_line(&mut input) {
        match parser.parse(&line) {
            None => {}
            Some(Command::End) => break,
            Some(Command::MoveNow) => std::mem::take(&mut stop).raise(),
            Some(command) => {
                let order = Order { command, received: Instant::now(), stop: stop.clone() };
                let Ok(()) = orders.send(order) else { break };
            }
        }
    }
    stop.raise();
}

fn read_line(input: &mut impl BufRead) -> Option<String> {
    let mut line = Vec::new();
    let length = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).ok()?;
    if length as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
    }
    (length > 0).then(|| String::from_utf8_lossy(&line).into_owned())
}
