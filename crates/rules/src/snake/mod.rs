//! Snake.

mod drawing;
mod map;
mod settings;
mod stage;
mod terrain;

use std::{collections::VecDeque, time::Duration};

pub use drawing::{BadMap, Flaw, GOALS, SIDES, Setting};
pub use map::{Ground, Map};
pub use settings::{SPEEDS, Tail, Walls, step_time};
pub use stage::Stage;
pub use terrain::{Options, Terrain};

use super::{Chance, Direction, Game, Illegal, Kind, Named, OptionReader, Outcome, Point, Shape};

/// On a map, a bonus appears after every so many meals.
const MEALS_TO_A_BONUS: u64 = 4;
const BONUS_POINTS: u64 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Step(Direction),
    Grow,
}

/// Food that runs out. It scores, and does not lengthen the snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bonus {
    pub point: Point,
    pub steps_left: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snake {
    terrain: Terrain,
    /// Head first, and never empty.
    body: VecDeque<Point>,
    covered: Vec<bool>,
    /// `None` once the game is won.
    food: Option<Point>,
    bonus: Option<Bonus>,
    heading: Option<Direction>,
    eaten: u64,
    bonuses_eaten: u64,
    steps: u32,
    /// The count of steps at the last meal.
    fed_at: u32,
    crashed: bool,
}

impl Snake {
    /// A snake that lies on `body`, head first, with no food yet.
    fn lying(terrain: Terrain, body: VecDeque<Point>) -> Self {
        let size = terrain.options().size;
        let mut covered = vec![false; usize::from(size).pow(2)];
        body.iter().for_each(|part| covered[part.index(size)] = true);
        let (food, bonus, heading, eaten, bonuses_eaten, steps, fed_at, crashed) = Default::default();
        Self { terrain, body, covered, food, bonus, heading, eaten, bonuses_eaten, steps, fed_at, crashed }
    }

    /// A position made by hand. `body` is head first, and each of its cells touches the next.
    pub fn posed(options: Options, body: VecDeque<Point>, food: Point) -> Self {
        let snake = Self { food: Some(food), ..Self::lying(options.into(), body) };
        Self { heading: snake.body.get(1).and_then(|&neck| snake.direction_between(neck, snake.head())), ..snake }
    }

    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    pub fn options(&self) -> Options {
        self.terrain.options()
    }

    pub fn bonus(&self) -> Option<Bonus> {
        self.bonus
    }

    pub fn points(&self) -> u64 {
        self.eaten + BONUS_POINTS * self.bonuses_eaten
    }

    /// The points that clear a map.
    pub fn goal(&self) -> Option<u64> {
        self.terrain.map().map(|map| map.goal.into())
    }

    /// By the game's own clock, on which every step takes the same time.
    pub fn time(&self) -> Duration {
        self.options().step_time() * self.steps
    }

    pub fn steps_since_meal(&self) -> usize {
        (self.steps - self.fed_at) as usize
    }

    /// Head first.
    pub fn body(&self) -> &VecDeque<Point> {
        &self.body
    }

    pub fn head(&self) -> Point {
        self.body[0]
    }

    pub fn tail(&self) -> Point {
        self.body[self.body.len() - 1]
    }

    pub fn food(&self) -> Option<Point> {
        self.food
    }

    /// The direction of the last step, the fatal one included.
    pub fn heading(&self) -> Option<Direction> {
        self.heading
    }

    #[inline]
    pub fn covers(&self, point: Point) -> bool {
        self.covered[point.index(self.size())]
    }

    #[inline]
    pub fn neighbour(&self, point: Point, direction: Direction) -> Option<Point> {
        self.terrain.neighbour(point, direction)
    }

    /// The step that leads from one cell to its neighbour.
    #[inline]
    pub fn direction_between(&self, from: Point, to: Point) -> Option<Direction> {
        Direction::ALL.iter().copied().find(|&direction| self.neighbour(from, direction) == Some(to))
    }

    pub fn is_reverse(&self, direction: Direction) -> bool {
        self.body.get(1).is_some_and(|&neck| self.neighbour(self.head(), direction) == Some(neck))
    }

    /// Where the head goes in `direction`, or `None` if that step is fatal.
    #[inline]
    pub fn safe_step(&self, direction: Direction) -> Option<Point> {
        let follows_tail = |point| self.options().tail == Tail::Free && point == self.tail();
        self.neighbour(self.head(), direction).filter(|&point| !self.covers(point) || follows_tail(point))
    }

    fn cover(&mut self, point: Point, covered: bool) {
        let index = point.index(self.size());
        self.covered[index] = covered;
    }

    fn has_food_on(&self, point: Point) -> bool {
        self.food == Some(point) || self.bonus.is_some_and(|bonus| bonus.point == point)
    }

    fn free_fertile_cell(&self, chance: &mut Chance) -> Option<Point> {
        let is_free = |&point: &Point| !self.covers(point) && !self.has_food_on(point);
        let cells = self.terrain.shape().points().filter(is_free);
        chance.pick(cells.filter(|&point| self.terrain.ground(point) == Ground::Fertile))
    }

    /// A bonus gives way when it has the last cell.
    fn place_food(&mut self, chance: &mut Chance) {
        self.food = self.free_fertile_cell(chance).or_else(|| self.bonus.take().map(|bonus| bonus.point));
    }

    fn serve_next_meal(&mut self, chance: &mut Chance) {
        self.place_food(chance);
        if let Some(shape) = self.terrain.map().map(|map| map.shape)
            && self.eaten.is_multiple_of(MEALS_TO_A_BONUS)
            && self.bonus.is_none()
        {
            let steps_left = shape.rows + shape.columns;
            self.bonus = self.free_fertile_cell(chance).map(|point| Bonus { point, steps_left });
        }
    }

    /// Lets the bonus be eaten, or grow older.
    fn settle_bonus(&mut self) {
        let Some(Bonus { point, steps_left }) = self.bonus.take() else { return };
        if point == self.head() {
            self.bonuses_eaten += 1;
        } else if steps_left > 1 {
            self.bonus = Some(Bonus { point, steps_left: steps_left - 1 });
        }
    }

    fn is_cleared(&self) -> bool {
        self.goal().is_some_and(|goal| self.points() >= goal)
    }

    fn step(&mut self, direction: Direction, chance: &mut Chance) -> Result<(), Illegal> {
        if self.is_reverse(direction) {
            return Err(Illegal::Reverse);
        }
        self.heading = Some(direction);
        let Some(head) = self.safe_step(direction) else {
            self.crashed = true;
            return Ok(());
        };
        let eats = self.food == Some(head);
        if !eats && let Some(tail) = self.body.pop_back() {
            self.cover(tail, false);
        }
        self.body.push_front(head);
        self.cover(head, true);
        self.steps += 1;
        self.settle_bonus();
        if eats {
            (self.eaten, self.fed_at) = (self.eaten + 1, self.steps);
            self.serve_next_meal(chance);
        }
        if self.is_cleared() {
            (self.food, self.bonus) = (None, None);
        }
        Ok(())
    }

    /// Adds a cell behind the tail: straight on where possible, and never in the head's way.
    fn grow(&mut self) -> Result<(), Illegal> {
        let tail = self.tail();
        let straight = match self.body.iter().nth_back(1) {
            Some(&before) => self.direction_between(before, tail),
            None => self.heading.map(Direction::opposite),
        };
        let ahead = self.heading.and_then(|heading| self.neighbour(self.head(), heading));
        let cell = (straight.iter().chain(Direction::ALL))
            .filter_map(|&direction| self.neighbour(tail, direction))
            .find(|&cell| !self.covers(cell) && !self.has_food_on(cell) && Some(cell) != ahead)
            .ok_or(Illegal::NoRoomToGrow)?;
        self.body.push_back(cell);
        self.cover(cell, true);
        Ok(())
    }

    fn symbol(&self, point: Point) -> char {
        match point {
            _ if point == self.head() => '@',
            _ if self.covers(point) => 'o',
            _ if self.food == Some(point) => '*',
            _ if self.has_food_on(point) => '$',
            _ if self.terrain.ground(point) == Ground::Wall => '#',
            _ => '.',
        }
    }
}

impl Game for Snake {
    const KIND: Kind = Kind::Snake;
    const HAS_UNDO: bool = false;
    const HAS_POSITIONS: bool = false;
    type Options = Terrain;
    type Move = Move;

    fn read_options(reader: &mut OptionReader) -> Terrain {
        Terrain::read(reader)
    }

    fn start(terrain: Terrain, chance: &mut Chance) -> Self {
        let anywhere = || Point::from_index(chance.below(terrain.shape().cells()), terrain.options().size);
        let head = terrain.map().map_or_else(anywhere, |map| map.start);
        let mut snake = Self::lying(terrain, [head].into());
        snake.place_food(chance);
        snake
    }

    fn size(&self) -> u8 {
        self.options().size
    }

    fn legal_moves(&self) -> Vec<Move> {
        let allowed = |direction: &Direction| self.outcome().is_none() && !self.is_reverse(*direction);
        Direction::ALL.iter().copied().filter(allowed).map(Move::Step).collect()
    }

    fn play(&mut self, played: Move, chance: &mut Chance) -> Result<(), Illegal> {
        match played {
            _ if self.outcome().is_some() => Err(Illegal::GameOver),
            Move::Step(direction) => self.step(direction, chance),
            Move::Grow => self.grow(),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.food {
            _ if self.crashed => Some(Outcome::Crashed),
            Some(_) => None,
            None if self.is_cleared() => Some(Outcome::Cleared),
            None => Some(Outcome::Filled),
        }
    }

    fn parse_move(&self, word: &str) -> Result<Move, Illegal> {
        match word {
            "grow" | "1" => Ok(Move::Grow),
            _ => Direction::parse(word).map(Move::Step).ok_or(Illegal::Unreadable),
        }
    }

    fn notation(&self, played: Move) -> String {
        match played {
            Move::Step(direction) => direction.name().to_owned(),
            Move::Grow => "grow".to_owned(),
        }
    }

    fn rows(&self) -> Vec<String> {
        let Shape { rows, columns } = self.terrain.shape();
        (0..rows).map(|row| (0..columns).map(|column| self.symbol(Point::new(row, column))).collect()).collect()
    }

    fn score(&self) -> Option<u64> {
        Some(self.points())
    }

    fn is_cheat(played: Move) -> bool {
        played == Move::Grow
    }
}
