//! Sleeps until something happens, then updates and paints.

use std::{
    io,
    sync::mpsc::{Receiver, RecvTimeoutError, channel},
    time::{Duration, Instant},
};

use app::{Navigator, guest::Link};

use crate::{
    console::Console,
    event::Event,
    screen::Screen,
    terminal::{Decoder, Painter, RemoteTerminal, Terminal},
};

/// A person's input is painted at once. What happens by itself is painted no more often than this.
const FRAME: Duration = Duration::from_millis(15);
/// A terminal that has not named its colour so long after the question is taken not to know it.
const COLOUR_PATIENCE: Duration = Duration::from_millis(400);

/// Runs on the guest's terminal if there is a link, and otherwise on this process's own.
/// Returns the warnings that are worth printing again, now that the screen is gone.
pub fn run(navigator: Navigator, link: Option<&Link>) -> io::Result<Vec<String>> {
    let mut console: Box<dyn Console> = match link {
        Some(link) => Box::new(RemoteTerminal::enter(link)),
        None => Box::new(Terminal::enter()?),
    };
    let (mut screen, mut painter) = (Screen::new(navigator, Instant::now()), Painter::new(console.size()?));
    let mut next_frame = paint(&mut screen, &mut painter, &*console)?;
    let (sender, events) = channel();
    console.listen(sender.clone());
    // Nobody listens any more once the program is ending.
    screen.navigator.on_wake(move || _ = sender.send(Event::Tick));
    // Windows' console would hand the answer on as keys.
    let mut colour_due = None;
    if screen.look.follows_page && (link.is_some() || cfg!(unix)) {
        console.write(Decoder::ASK_PAGE_COLOUR.as_bytes())?;
        colour_due = Some(Instant::now() + COLOUR_PATIENCE);
    }

    let mut is_stale = false;
    while !screen.is_over() {
        let deadline = [screen.deadline(), is_stale.then_some(next_frame), console.deadline()].into_iter().flatten();
        let mut event = console.late_event(Instant::now()).unwrap_or_else(|| wait(&events, deadline.min()));
        let (started, mut is_urgent) = (Instant::now(), false);
        // Keys that arrive together are all played before the one frame that shows them.
        loop {
            is_urgent |= event != Event::Tick;
            screen.update(event, Instant::now());
            match event {
                Event::Resized(size) => painter = Painter::new(size),
                Event::Suspend => console.suspend(),
                Event::PageColour(_) => colour_due = None,
                _ => {}
            }
            let has_time = started.elapsed() < FRAME && !screen.is_over();
            let Some(next) = has_time.then(|| events.try_recv().ok()).flatten() else { break };
            event = next;
        }
        is_stale = !is_urgent && Instant::now() < next_frame;
        if !is_stale && !screen.is_over() {
            next_frame = paint(&mut screen, &mut painter, &*console)?;
        }
    }
    colour_due.into_iter().for_each(|due| await_colour(&events, due));
    Ok(screen.warnings)
}

/// After a quick quit the terminal's answer is still on its way, and would be typed into the shell.
fn await_colour(events: &Receiver<Event>, due: Instant) {
    while Instant::now() < due && !matches!(wait(events, Some(due)), Event::PageColour(_)) {}
}

/// Returns when the next frame may follow.
fn paint(screen: &mut Screen, painter: &mut Painter, console: &dyn Console) -> io::Result<Instant> {
    let (now, asides) = (Instant::now(), std::mem::take(&mut screen.asides));
    if !console.is_stalled() {
        console.write(painter.frame(screen.look.depth, |buffer| screen.draw(buffer, now)))?;
        console.write(&asides)?;
    }
    Ok(now + FRAME)
}

fn wait(events: &Receiver<Event>, deadline: Option<Instant>) -> Event {
    let Some(deadline) = deadline else { return events.recv().unwrap_or(Event::Quit) };
    match events.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
        Ok(event) => event,
        Err(RecvTimeoutError::Timeout) => Event::Tick,
        Err(RecvTimeoutError::Disconnected) => Event::Quit,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colour_that_comes_after_the_quit_is_taken_in() {
        let (sender, events) = channel();
        [Event::Tick, Event::PageColour([0; 3]), Event::Quit].into_iter().for_each(|it| sender.send(it).unwrap());
        await_colour(&events, Instant::now() + Duration::from_secs(60));
        assert_eq!(events.try_iter().collect::<Vec<_>>(), [Event::Quit]);
    }
}
