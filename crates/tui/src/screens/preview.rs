//! A board to look at beside a menu.

use std::time::Instant;

use ratatui_core::layout::{Rect, Size};

use crate::{
    canvas::{Canvas, centred, wrapped},
    event::Target,
    views::{Scene, Shown, View},
};
use records::{Session, Setup};
use rules::{Kind, OptionMap, with_game};
use store::{Entry, Store};

/// Makes the samples and the new boards the same every time.
pub const SEED: u64 = 2;

/// A session of any game.
trait Picture {
    fn sizes(&self, canvas: &Canvas) -> Vec<Size>;

    fn draw(&self, canvas: &mut Canvas, area: Rect, now: Instant);
}

impl<G: Shown> Picture for Session<G> {
    fn sizes(&self, canvas: &Canvas) -> Vec<Size> {
        G::View::sizes(self.game(), canvas.look)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, now: Instant) {
        G::View::default().draw(&Scene::new(self.game(), self.moves(), self.seating(), now), canvas, area);
    }
}

/// It has no board where the game could not be read.
#[derive(Default)]
pub struct Preview(Option<Box<dyn Picture>>);

impl Preview {
    fn of<G: Shown>(session: Option<Session<G>>) -> Self {
        Self(session.map(|session| Box::new(session) as Box<dyn Picture>))
    }

    /// A damaged game is reported when it is opened, not when it is passed over.
    pub fn stored(store: &Store, entry: &Entry) -> Self {
        let record = store.inspector().record(entry.id);
        with_game!(entry.kind, G => Self::of(record.and_then(|record| Session::<G>::from_record(&record).ok())))
    }

    pub fn fresh(kind: Kind, setup: Setup) -> Self {
        with_game!(kind, G => Self::of(Session::<G>::new(setup).ok()))
    }

    /// A game under way, for somebody who has none.
    pub fn sample(kind: Kind) -> Self {
        let usual = OptionMap::new();
        let moves = match kind {
            Kind::Twenty48 | Kind::Duel => "",
            Kind::Snake => "left grow grow grow grow grow grow grow left left left down down down down right right",
            Kind::TicTacToe => "2,2 1,1 1,3 3,1 2,1",
            Kind::Gomoku => "h8 h7 i9 g7 i7 g9 i8 i10 g8 j8 j7 k6 f8 e8",
        };
        let setup = match kind {
            Kind::Twenty48 => {
                Setup::at_position(kind, &usual, SEED, "0,0,2,0/4,8,0,0/64,32,16,2/128,256,512,1024".into())
            }
            _ => Setup::new(kind, &usual, &usual, SEED),
        };
        with_game!(kind, G => Self::of(setup.and_then(Session::<G>::new).ok().and_then(|mut session| {
            session.play_all(moves).ok().map(|()| session)
        })))
    }

    /// Draws the largest board that leaves room in `pane` for the captions under it. Clicks there do nothing.
    pub fn draw(&self, canvas: &mut Canvas, pane: Rect, captions: &[&str], now: Instant) {
        let captions = captions.iter().filter(|caption| !caption.is_empty());
        let lines: Vec<String> = captions.flat_map(|caption| wrapped(caption, pane.width)).collect();
        let rows = (lines.len() as u16).min(pane.height);
        let fits = |size: &Size| size.width <= pane.width && size.height + rows <= pane.height;
        let board = self.0.as_ref().and_then(|picture| Some((picture, picture.sizes(canvas).into_iter().find(fits)?)));
        let size = board.map_or(Size::ZERO, |(_, size)| size);
        let whole = centred(pane, Size::new(size.width, (size.height + 1 + rows).min(pane.height)));
        if let Some((picture, _)) = board {
            picture.draw(canvas, Rect { height: size.height, ..whole }, now);
        }
        for (y, line) in (whole.bottom() - rows..whole.bottom()).zip(&lines) {
            canvas.centre(pane, y, line, canvas.look.dim());
        }
        canvas.targets.push((pane, Target::Nothing));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rules::Named;

    #[test]
    fn every_game_has_a_sample() {
        assert!(Kind::ALL.iter().all(|&kind| Preview::sample(kind).0.is_some()));
    }
}
