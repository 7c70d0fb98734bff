//! The board of 2048.

use std::time::Duration;

use rules::{
    Direction,
    twenty48::{Tile, Twenty48},
};

use super::{Edge, EdgeKind, Figure, Scene, Shown, Tiles};
use crate::{Event, page::Part, text::Text};

impl Shown for Twenty48 {
    const PACE: Duration = Duration::from_millis(250);

    fn figure(scene: &Scene<Self>, text: Text) -> Figure {
        let edge = |direction, label: &str, kind| Edge { direction, label: label.to_owned(), kind };
        let played =
            |(way, is_fault)| edge(way, text.played(), if is_fault { EdgeKind::Fault } else { EdgeKind::Lesser });
        let mut edges: Vec<Edge> = scene.next.map(played).into_iter().collect();
        match scene.advice {
            Some(advice) => {
                let labelled = advice.moves.iter().zip(text.move_labels(advice)).enumerate();
                edges.extend(labelled.map(|(place, (ranked, label))| {
                    edge(ranked.played, &label, if place == 0 { EdgeKind::Best } else { EdgeKind::Lesser })
                }));
            }
            None => edges.extend(scene.line.first().map(|&better| edge(better, text.better(), EdgeKind::Best))),
        }
        Figure::Tiles(Tiles {
            board: *scene.game.board(),
            edges,
            marked: scene.marked.to_vec(),
            is_live: scene.is_live,
        })
    }

    fn facts(scene: &Scene<Self>, text: Text) -> Vec<Part> {
        vec![Part::fact(text.tiles(), scene.game.board().tiles().filter(|&tile| tile != Tile::EMPTY).count())]
    }

    fn move_toward(&self, direction: Direction) -> Option<Direction> {
        Some(direction)
    }

    fn motion(before: &Self, played: Direction) -> Option<Event> {
        Some(Event::Slid(Box::new(*before.board()), played))
    }
}
