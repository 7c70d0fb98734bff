//! Runs the network along a search. Nothing is computed until a value or a rating is asked for.

use super::{
    Network, RATING_PER_LOGIT, Rated,
    grid::{PLACES, neighbours, place, used},
    lanes::{Kernel, Lanes, Processor, Sums, Vector},
    points::{Points, TOP},
    side::Side,
    weights::{CALL, ECHO, GATE, HIDDEN_BIAS, POINT, POOLING, VALUE, role},
};
use crate::gomoku::board::{Board, Cell, CellSet};
use rules::{Chance, stones::Stone};

/// The number for 1 in the layers after the sums.
const ONE: i32 = HIDDEN_BIAS.one;
/// The bits that a sum over points loses to become their input.
const POOLING_BITS: u32 = (((POINT.one / ONE) as f32 / POOLING) as u32).ilog2();
/// The bits by which a call is finer than a point's numbers times a query.
const CALL_BITS: u32 = (((CALL.one / ONE) as f32 / ECHO) as u32).ilog2();
const _: () = assert!(GATE.one as f32 / ECHO == 32_768.0, "a gate is a fraction for `Lanes::scaled`");

/// A loop written out, so that each direction has code of its own.
macro_rules! each_direction {
    ($direction:ident => $body:block) => {
        each_direction!($direction in 0, 1, 2, 3 => $body)
    };
    ($direction:ident in $($number:literal),+ => $body:block) => {{$(
        let $direction = $number;
        $body
    )+}};
}

pub struct Evaluator<'a> {
    sides: [&'a Side; 2],
    processor: Processor,
    points: Points<'a>,
    /// The key of the position evaluated last, its summary, and the numbers of its hot points.
    key: Option<u64>,
    summary: Vector,
    hot: Vec<Vector>,
    /// What the hot points add to the moves' ratings, while those are made. Otherwise zero.
    calls: Box<[i32; PLACES]>,
}

impl<'a> Evaluator<'a> {
    /// An evaluator for `board` and the positions played on from it.
    pub fn new(network: &'a Network, board: &Board) -> Self {
        let (sides, processor) = (network.sides(board), network.processor);
        let (points, calls) = (Points::new(sides.map(|side| &side.embeddings), board), Box::new([0; PLACES]));
        Self { sides, processor, points, key: None, summary: Vector::ZERO, hot: Vec::new(), calls }
    }

    /// The log-odds of a win for the mover.
    pub fn value(&mut self, board: &Board) -> f32 {
        self.processor.run(Valuing { evaluator: self, board })
    }

    /// Whether another position was evaluated last.
    pub fn is_elsewhere(&self, board: &Board) -> bool {
        self.key != Some(board.key())
    }

    /// Appends `cells` to `rated`, each with the network's opinion of it as the next move.
    pub fn rate(&mut self, board: &Board, cells: &CellSet, rated: &mut Vec<Rated>) {
        if self.is_elsewhere(board) {
            self.value(board);
        }
        self.processor.run(Rating { evaluator: self, board, cells, rated });
    }

    /// The best rated of `cells`, once chance has added up to `whim` to each rating.
    pub fn fancy(&mut self, board: &Board, cells: &CellSet, whim: i32, chance: &mut Chance) -> Option<Cell> {
        let mut rated = Vec::new();
        self.rate(board, cells, &mut rated);
        rated.into_iter().map(|rated| rated.raised(chance.below(whim as usize) as i32)).max().map(Rated::cell)
    }

    /// Keeps the work that the positions after this one have in common.
    pub fn follow(&mut self, board: &Board) {
        self.key = None;
        self.processor.run(Following { evaluator: self, board });
    }

    #[inline(always)]
    fn mover(&self, board: &Board) -> &'a Side {
        self.sides[board.mover() as usize]
    }

    /// Describes the hot points, and returns their sum.
    #[inline(always)]
    fn listen(&mut self, lanes: impl Lanes, board: &Board) -> Vector {
        let (rows, points, mover) = (&self.mover(board).embeddings, &*self.points.numbers, board.mover());
        let mut sum = Vector::ZERO;
        self.hot.resize(self.points.now.hot.len(), Vector::ZERO);
        for (cell, hot) in self.points.now.hot.into_iter().zip(&mut self.hot) {
            let mut raw = Vector::ZERO;
            each_direction!(direction => {
                let [a, b, c, d, e, f] = neighbours(place(cell), direction);
                let behind = lanes.plus(lanes.plus(points[a], points[b]), points[c]);
                let heard = lanes.plus(lanes.plus(lanes.plus(behind, points[d]), points[e]), points[f]);
                let [own, other] = rows.ears(board.spot(cell), mover, direction);
                let gated = lanes.scaled(facing(lanes, heard, mover), lanes.plus(own.gate, other.gate));
                raw = lanes.plus(lanes.plus(raw, gated), lanes.plus(own.hot, other.hot));
            });
            *hot = lanes.clipped(raw, TOP);
            sum = lanes.saturated(sum, *hot);
        }
        sum
    }

    /// Lets each hot point rate itself and, unless a threat leaves too few moves to be worth it, its neighbours.
    #[inline(always)]
    fn call(&mut self, lanes: impl Lanes, board: &Board, query: Vector) {
        let (rows, calls, is_threatened) = (&self.mover(board).embeddings, &mut *self.calls, board.is_threatened());
        for (cell, &hot) in self.points.now.hot.into_iter().zip(&self.hot) {
            calls[place(cell)] += lanes.dot(hot, query);
            if is_threatened {
                continue;
            }
            each_direction!(direction => {
                let [&own, &other] = rows.calls(board.spot(cell), board.mover(), direction);
                let call = lanes.dot(hot, lanes.plus(own, other)) >> CALL_BITS;
                for neighbour in neighbours(place(cell), direction) {
                    calls[neighbour] += call;
                }
            });
        }
    }
}

/// A point's numbers with the mover's half first, or back again.
#[inline(always)]
fn facing(lanes: impl Lanes, numbers: Vector, mover: Stone) -> Vector {
    if mover == Stone::X { numbers } else { lanes.swapped(numbers) }
}

struct Following<'a, 'network> {
    evaluator: &'a mut Evaluator<'network>,
    board: &'a Board,
}

impl Kernel for Following<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn run(self, lanes: impl Lanes) {
        self.evaluator.points.follow(lanes, self.board);
    }
}

struct Valuing<'a, 'network> {
    evaluator: &'a mut Evaluator<'network>,
    board: &'a Board,
}

impl Kernel for Valuing<'_, '_> {
    type Output = f32;

    #[inline(always)]
    fn run(self, lanes: impl Lanes) -> f32 {
        let (Self { evaluator, board }, relu) = (self, i16::MAX);
        let Side { hidden, hidden_biases, deep: (deep, deep_bias), value, .. } = evaluator.mover(board);
        evaluator.points.follow(lanes, board);
        let all = lanes.narrowed(Sums::halves(evaluator.points.now.sum), POOLING_BITS);
        let hot = lanes.scaled(evaluator.listen(lanes, board), Vector::of(1 << (15 - POOLING_BITS)));
        let first = hidden[0].apply(lanes, &facing(lanes, all, board.mover()), hidden_biases[role(board)]);
        let first = lanes.clipped(hidden[1].apply(lanes, &hot, first), relu);
        let summary = lanes.saturated(first, lanes.clipped(deep.apply(lanes, &first, *deep_bias), relu));
        (evaluator.key, evaluator.summary) = (Some(board.key()), summary);
        lanes.dot(summary, *value) as f32 / (ONE * VALUE.one) as f32
    }
}

struct Rating<'a, 'network> {
    evaluator: &'a mut Evaluator<'network>,
    board: &'a Board,
    cells: &'a CellSet,
    rated: &'a mut Vec<Rated>,
}

impl Kernel for Rating<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn run(self, lanes: impl Lanes) {
        let Self { evaluator, board, cells, rated } = self;
        let (side, summary) = (evaluator.mover(board), evaluator.summary);
        let [(for_all, all_bias), (for_hot, hot_bias)] = &side.queries;
        let query = for_all.apply(lanes, &summary, *all_bias);
        evaluator.call(lanes, board, for_hot.apply(lanes, &summary, *hot_bias));
        let (query, numbers, calls) =
            (facing(lanes, query, board.mover()), &*evaluator.points.numbers, &*evaluator.calls);
        let (to_last, to_earlier) = (side.nearness(board, 0), side.nearness(board, 1));
        let mut start = rated.len();
        rated.resize(start + cells.len(), Rated::default());
        for run in cells.runs() {
            let room = &mut rated[start..start + run.len()];
            start += room.len();
            for (rated, cell) in room.iter_mut().zip(run) {
                let own = lanes.dot(numbers[place(cell)], query) + calls[place(cell)];
                let rating = ((i64::from(own) * RATING_PER_LOGIT as i64) >> (ONE * POINT.one).ilog2()) as i32;
                *rated = Rated::new(cell, rating + to_last(cell) + to_earlier(cell));
            }
        }
        evaluator.calls[..used(board.size())].fill(0);
    }
}
