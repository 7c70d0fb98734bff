//! Each game in words: what its cells hold, what they are called, and what a move has changed.

use app::text::Text;
use rules::{
    Direction, Game, Named, Point, Shape,
    duel::Duel,
    gomoku::Gomoku,
    snake::Snake,
    stones::{Stone, StoneGame, threats},
    tictactoe::TicTacToe,
    twenty48::{Tile, Twenty48},
};

pub trait Spoken: Game {
    /// Whether a line is short enough to be read cell by cell. Otherwise its empty cells are left out.
    const HAS_SHORT_LINES: bool = false;

    fn shape(&self) -> Shape {
        Shape::square(self.size())
    }

    /// Row after row, with `None` for an empty cell.
    fn contents(&self, text: Text) -> Vec<Option<String>>;

    fn row_name(&self, row: u8) -> String {
        (row + 1).to_string()
    }

    fn column_name(&self, column: u8) -> String {
        (column + 1).to_string()
    }

    fn point_name(&self, point: Point) -> String {
        format!("{},{}", point.row + 1, point.column + 1)
    }

    /// What `played` has done to `before`, to make this position. It may be nothing worth saying.
    fn change(&self, before: &Self, played: Self::Move, text: Text) -> String;
}

impl Spoken for Twenty48 {
    const HAS_SHORT_LINES: bool = true;

    fn shape(&self) -> Shape {
        self.board().shape()
    }

    fn contents(&self, _: Text) -> Vec<Option<String>> {
        self.board().tiles().map(|tile| (tile != Tile::EMPTY).then(|| tile.value().to_string())).collect()
    }

    fn change(&self, before: &Self, played: Direction, text: Text) -> String {
        let (mut merges, value) = (Vec::new(), |point| self.board().get(point).value());
        let slide = before.board().trace_slide(played, |motion| merges.extend(motion.merges.then_some(motion.to)));
        let new = slide.and_then(|slide| slide.board.free_cells().find(|&cell| value(cell) > 0));
        let mut sentences: Vec<String> =
            merges.iter().map(|&at| text.merged_into(value(at), &text.place_of(at))).collect();
        sentences.extend(merges.is_empty().then(|| text.nothing_merged().to_owned()));
        sentences.extend(new.map(|at| text.new_tile(value(at), &text.place_of(at))));
        text.sentences(sentences)
    }
}

fn field<G: Game>(game: &G, text: Text) -> Vec<Option<String>> {
    game.rows().concat().chars().map(|symbol| text.field_symbol(G::KIND, symbol).map(str::to_owned)).collect()
}

impl Spoken for Snake {
    fn shape(&self) -> Shape {
        self.terrain().shape()
    }

    fn contents(&self, text: Text) -> Vec<Option<String>> {
        field(self, text)
    }

    fn change(&self, before: &Self, _: Self::Move, text: Text) -> String {
        let meal = match before.bonus() {
            Some(bonus) if bonus.point == self.head() => Some(text.bonus_eaten().to_owned()),
            _ => (self.score() > before.score()).then(|| text.snake_ate(self.body().len())),
        };
        if self.outcome().is_some() {
            return meal.unwrap_or_default();
        }
        let food = self.food().map(|food| text.food_lies(&text.way(self.head(), food)));
        let fatal = Direction::ALL.iter().filter(|&&step| !self.is_reverse(step) && self.safe_step(step).is_none());
        let fatal = Some(text.list(fatal.map(|&step| text.direction(step)))).filter(|steps| !steps.is_empty());
        let bonus = match (self.bonus(), before.bonus()) {
            (Some(bonus), _) => Some(text.bonus_lies(&text.way(self.head(), bonus.point))),
            (None, Some(gone)) if gone.point != self.head() => Some(text.bonus_gone().to_owned()),
            (None, _) => None,
        };
        text.sentences([meal, food, bonus, fatal.map(|steps| text.fatal_steps(&steps))].into_iter().flatten())
    }
}

impl Spoken for Duel {
    fn contents(&self, text: Text) -> Vec<Option<String>> {
        field(self, text)
    }

    /// The line under the field says where the snakes are.
    fn change(&self, before: &Self, _: Self::Move, text: Text) -> String {
        let length = |duel: &Self, side| duel.round().snake(side).body.len();
        let fed = Stone::ALL.iter().filter(|&&side| length(self, side) > length(before, side));
        text.sentences(fed.map(|&side| text.duellist_ate(text.side(Self::KIND, side))))
    }
}

fn stones<G: StoneGame>(game: &G, text: Text) -> Vec<Option<String>> {
    let forbidden = game.forbidden_points();
    let content = |point| match game.goban().grid().get(point) {
        Some(stone) => Some(text.side(G::KIND, stone)),
        None => forbidden.contains(&point).then(|| text.forbidden_cell()),
    };
    Point::all(game.size()).map(|point| content(point).map(str::to_owned)).collect()
}

/// What the side that has just placed a stone threatens.
fn menace<G: StoneGame + Spoken>(game: &G, played: G::Move, text: Text) -> String {
    let placed = G::point_of(played).filter(|_| game.outcome().is_none());
    let Some((point, stone)) = placed.and_then(|point| Some((point, game.goban().grid().get(point)?))) else {
        return String::new();
    };
    let names = |points: Vec<Point>| points.into_iter().map(|point| game.point_name(point)).collect::<Vec<_>>();
    let (side, winning) = (text.side(G::KIND, stone), names(threats::winning_points(game, stone)));
    let win = (!winning.is_empty()).then(|| text.threatens_to_win(side, &winning.join(text.or_else())));
    let threes = threats::open_threes(game, point).into_iter();
    text.sentences(win.into_iter().chain(threes.map(|three| text.has_open_three(side, &names(three).join(" ")))))
}

impl Spoken for TicTacToe {
    const HAS_SHORT_LINES: bool = true;

    fn contents(&self, text: Text) -> Vec<Option<String>> {
        stones(self, text)
    }

    fn change(&self, _: &Self, played: Point, text: Text) -> String {
        menace(self, played, text)
    }
}

impl Spoken for Gomoku {
    fn contents(&self, text: Text) -> Vec<Option<String>> {
        stones(self, text)
    }

    fn row_name(&self, row: u8) -> String {
        (self.size() - row).to_string()
    }

    fn column_name(&self, column: u8) -> String {
        char::from(b'a' + column).to_string()
    }

    fn point_name(&self, point: Point) -> String {
        self.notation(Self::placing(point))
    }

    fn change(&self, _: &Self, played: Self::Move, text: Text) -> String {
        menace(self, played, text)
    }
}
