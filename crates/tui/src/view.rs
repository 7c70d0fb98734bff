//! What a screen remembers of a page, and the activity does not know.

use app::{Page, board::Figure};
use rules::{Point, Shape};

use crate::boards::Slide;

#[derive(Default)]
pub struct View {
    /// Set while the board takes points.
    pub cursor: Option<Point>,
    /// Where the cursor last was, and where the activity last wanted it.
    aimed: Option<Point>,
    wanted: Option<Point>,
    /// Where a page both steers and takes points: whether the arrows aim and the letters steer.
    pub is_swapped: bool,
    pub scroll: Scroll,
    /// The first row of the list that shows.
    pub top_row: usize,
    /// The most that any row of the list has needed beside or under it, so that the list does not jump about.
    pub has_pane: bool,
    pub pane_rows: u16,
    pub detail_rows: u16,
    pub slide: Option<Slide>,
}

/// How far a text is scrolled. Drawing measures the rest.
#[derive(Clone, Copy, Default)]
pub struct Scroll {
    pub first: usize,
    pub hidden: usize,
    pub shown: usize,
}

impl Scroll {
    pub fn by(&mut self, lines: isize) {
        self.first = self.first.saturating_add_signed(lines).min(self.hidden);
    }
}

/// The points of a board that takes points.
pub fn points_of(page: &Page) -> Option<Shape> {
    match &page.board.as_ref().filter(|board| board.takes_points && page.list.is_none())?.figure {
        Figure::Stones(stones) => Some(Shape::square(stones.size)),
        Figure::Tiles(tiles) => Some(tiles.board.shape()),
        Figure::Field(_) => None,
    }
}

impl View {
    /// Keeps the cursor on the board, and moves it when the activity asks.
    pub fn follow(&mut self, page: &Page) {
        let wanted = page.board.as_ref().and_then(|board| board.cursor);
        if std::mem::replace(&mut self.wanted, wanted) != wanted {
            self.aimed = wanted.or(self.aimed);
        }
        self.cursor = points_of(page).map(|Shape { rows, columns }| {
            let on_board = self.aimed.filter(|point| point.row < rows && point.column < columns);
            on_board.unwrap_or(Point::new(rows / 2, columns / 2))
        });
    }

    pub fn aim(&mut self, point: Point) {
        self.aimed = Some(point);
    }
}
