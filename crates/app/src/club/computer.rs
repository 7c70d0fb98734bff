//! A computer level in a chair of the club.

use std::{
    sync::{Arc, mpsc},
    thread,
    time::Instant,
};

use players::{Coached, Player};
use rules::{Level, Named};
use store::Store;

use crate::{
    pool::{Jobs, Priority},
    table::{Action, AnyRoom, Chair, Place},
    with_table,
};

/// The same in every language, since it goes into the record.
pub fn computer_name(level: Level) -> String {
    format!("gridcade {}", level.name())
}

/// It plays until the game is over or the table is closed.
pub(super) fn seat(level: Level, chair: Chair, room: &AnyRoom, jobs: &Jobs) {
    let ((sender, wakes), jobs) = (mpsc::channel(), jobs.clone());
    let place = room.join(Some(chair), None, Arc::new(move || sender.send(()).unwrap_or_default()));
    thread::spawn(move || with_table!(place, place => play(*place, level, &jobs, &wakes)));
}

fn play<G: Coached>(mut place: Place<G>, level: Level, jobs: &Jobs, wakes: &mpsc::Receiver<()>) {
    let store = &mut Store::default();
    loop {
        place.look(store, Instant::now());
        let Some(company) = place.sight().company.clone().filter(|_| !place.sight().is_closed) else { return };
        let action = match place.session().outcome() {
            Some(_) => return,
            None if company.offer().is_some() => Some(Action::Decline),
            None if place.has_the_move() && !company.is_incomplete() => {
                let (game, request) = (place.session().game().clone(), place.request(level, Instant::now()));
                let best = jobs.wait_at(Priority::Move, move |_| G::Player::default().advise(&game, &request).best());
                Some(best.flatten().map_or(Action::Resign, Action::Play))
            }
            None => None,
        };
        let has_acted = action.is_some_and(|action| place.act(action, store, Instant::now()).is_ok());
        if !has_acted && wakes.recv().is_err() {
            return;
        }
    }
}
