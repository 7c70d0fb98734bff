//! The Gomocup protocol, by which tournament managers and boards talk to the Gomoku engine.

mod brain;
mod clock;
mod command;
mod objection;
mod position;
mod settings;
#[cfg(test)]
mod tests;
mod thinker;
mod yixin;

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    mem,
    sync::mpsc::{self, Sender},
    thread,
    time::Instant,
};

use brain::Brain;
use command::{Command, Order, Parser};
use objection::Objection;

use players::Stop;

/// The rest of a longer line is dropped.
const LONGEST_LINE: u64 = 4_096;

/// Speaks the protocol on standard input and output, until `END` or the end of input.
pub fn run() -> io::Result<()> {
    serve(io::stdin(), io::stdout().lock())
}

/// As [`run`], on any pair of streams.
pub fn serve(input: impl Read + Send + 'static, mut output: impl Write) -> io::Result<()> {
    let (sender, orders) = mpsc::channel();
    // Detached, since a blocked read cannot be interrupted.
    thread::Builder::new().spawn(move || listen(BufReader::new(input), &sender))?;
    let mut brain = Brain::default();
    for order in orders {
        let mut written = Ok(());
        brain.obey(&order, &mut |line| {
            if written.is_ok() && !order.hush.is_raised() {
                written = writeln!(output, "{line}").and_then(|()| output.flush());
            }
        });
        written?;
    }
    Ok(())
}

/// Reads on while the engine thinks, so that `STOP` and `END` are heard at once.
///
/// `END` silences the thinking that is under way. Commands that arrive together with it are those of a
/// script, which gets its answers.
fn listen(mut input: BufReader<impl Read>, orders: &Sender<Order>) {
    let (mut parser, mut stop, hush, mut batch) = (Parser::default(), Stop::default(), Stop::default(), Vec::new());
    while let Some(line) = read_line(&mut input) {
        match parser.parse(&line) {
            None => {}
            Some(Command::End) => {
                hush.raise();
                break;
            }
            Some(Command::MoveNow) => mem::take(&mut stop).raise(),
            Some(command) => {
                batch.push(Order { command, received: Instant::now(), stop: stop.clone(), hush: Stop::default() })
            }
        }
        let mut send = |order: Order| {
            let hush = if order.command.thinks() { hush.clone() } else { order.hush };
            orders.send(Order { hush, ..order }).is_ok()
        };
        if !input.buffer().contains(&b'\n') && !batch.drain(..).all(&mut send) {
            break;
        }
    }
    stop.raise();
    // The engine may have left already, after a failed write.
    let _ = batch.into_iter().try_for_each(|order| orders.send(order).ok());
}

fn read_line(input: &mut impl BufRead) -> Option<String> {
    let mut line = Vec::new();
    let length = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).ok()?;
    if length as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
    }
    (length > 0).then(|| String::from_utf8_lossy(&line).into_owned())
}
