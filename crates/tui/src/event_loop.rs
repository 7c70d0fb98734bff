//! Sleeps until something happens, then updates and paints.

use std::{
    io,
    sync::mpsc::RecvTimeoutError,
    time::{Duration, Instant},
};

use super::{
    app::{App, Opening},
    console::Console,
    context::Context,
    event::Event,
    terminal::{Painter, RemoteTerminal, Terminal},
};
use app::guest::Link;

/// A person's input is painted at once. What happens by itself is painted no more often than this.
const FRAME: Duration = Duration::from_millis(15);

/// Runs on the guest's terminal if there is a link, and otherwise on this process's own.
pub fn run(opening: Opening, context: &mut Context, link: Option<&Link>) -> io::Result<()> {
    let mut app = App::new(opening, context, Instant::now());
    let mut console: Box<dyn Console> = match link {
        Some(link) => Box::new(RemoteTerminal::enter(link)),
        None => Box::new(Terminal::enter()?),
    };
    let mut painter = Painter::new(console.size()?);
    let mut next_frame = paint(&mut app, &mut painter, &*console, context)?;
    console.listen(context.sender.clone());

    let mut is_stale = false;
    while !app.is_over() {
        let frame_due = is_stale.then_some(next_frame);
        let deadlines = [app.deadline(), frame_due, context.store.retry_due(), console.deadline()];
        let mut event =
            console.late_event(Instant::now()).unwrap_or_else(|| wait(context, deadlines.into_iter().flatten().min()));
        let (started, mut is_urgent) = (Instant::now(), false);
        // Keys that arrive together are all played before the one frame that shows them.
        loop {
            is_urgent |= event != Event::Tick;
            app.update(event, context, Instant::now());
            match event {
                Event::Resized(size) => painter = Painter::new(size),
                Event::Suspend => console.suspend(),
                _ => {}
            }
            let has_time = started.elapsed() < FRAME && !app.is_over();
            let Some(next) = has_time.then(|| context.events.try_recv().ok()).flatten() else { break };
            event = next;
        }
        is_stale = !is_urgent && Instant::now() < next_frame;
        if !is_stale && !app.is_over() {
            next_frame = paint(&mut app, &mut painter, &*console, context)?;
        }
    }
    Ok(())
}

/// Returns when the next frame may follow.
fn paint(app: &mut App, painter: &mut Painter, console: &dyn Console, context: &mut Context) -> io::Result<Instant> {
    let now = Instant::now();
    let asides = std::mem::take(&mut context.asides);
    if !console.is_stalled() {
        console.write(painter.frame(context.look.depth, |buffer| app.draw(buffer, context, now)))?;
        console.write(&asides)?;
    }
    Ok(now + FRAME)
}

fn wait(context: &Context, deadline: Option<Instant>) -> Event {
    let Some(deadline) = deadline else { return context.events.recv().unwrap_or(Event::Quit) };
    match context.events.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
        Ok(event) => event,
        Err(RecvTimeoutError::Timeout) => Event::Tick,
        Err(RecvTimeoutError::Disconnected) => Event::Quit,
    }
}
