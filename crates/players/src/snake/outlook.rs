//! Estimates how far away the next food will be.

use super::{body::Body, claims::Claims, field::Cell, lanes::Lanes};

const END: u32 = u32::MAX;

struct Visit {
    cell: Cell,
    /// The next visit with the same wait.
    next: u32,
}

/// The mean, over the free cells, of the steps that it would take to eat there safely.
/// It supposes that the head can always wait for the body to move out of the way.
pub fn mean_wait(body: &Body, lanes: &Lanes) -> f32 {
    let area = body.field.area();
    let free = area - body.length();
    let claims = Claims::of(body, lanes, 0);
    // Following the cycle reaches every free cell within `free` steps, so nothing later matters.
    let mut queues = vec![END; free + 1];
    let mut soonest = vec![free + 1; area];
    let mut visits = Vec::with_capacity(area);
    visits.push(Visit { cell: body.head(), next: END });
    queues[0] = 0;
    let (mut total, mut unreached) = (0, free);
    for wait in 0..=free {
        while let Some(&Visit { cell, next }) = visits.get(queues[wait] as usize) {
            queues[wait] = next;
            if wait > soonest[cell] {
                continue;
            }
            unreached -= usize::from(!body.covers(cell));
            for exit in &lanes.places[cell].exits {
                let step = (wait + 1).max(body.opens_at(exit.to));
                let wait = exit.passage.map_or(step, |passage| claims.length_with(&passage, step));
                if wait < soonest[exit.to] {
                    soonest[exit.to] = wait;
                    visits.push(Visit { cell: exit.to, next: queues[wait] });
                    queues[wait] = visits.len() as u32 - 1;
                }
            }
        }
        if unreached == 0 {
            break;
        }
        total += unreached;
    }
    total as f32 / free.max(1) as f32
}
