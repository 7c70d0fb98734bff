//! Greedy self-play, and the lessons drawn from it.

use multiversion::multiversion;

use super::{
    formation::{Formation, Laying},
    learner::Learner,
    trail::Trail,
};
use players::twenty48::{
    lens::{Features, Lens},
    model::HORIZON,
};
use rules::Chance;

/// Games played in step, so that one's weights arrive from memory while the others are worked on.
pub const LANES: usize = 8;
/// The λ of TD(λ): how much of a lesson comes from further than one move ahead.
const TRACE: f32 = 0.5;
/// A game is learnt from in legs of this many moves for each cell of the board.
const LEG_MOVES: usize = 4;
/// How many boards ahead of the one being corrected the weights are fetched.
const LOOKAHEAD: usize = 3;
/// The sum of the tiles at which 4096 has been made.
const YOUTH: u64 = 4_352;

#[derive(Clone, Copy)]
pub struct Lesson {
    pub rate: f32,
    /// A move counts in full only in this formation, and loses up to this share outside it.
    pub formation: Option<(Formation, f32)>,
    /// How many of the games in step start from untidy boards.
    pub untidy: usize,
    /// How many of them begin anew at [`YOUTH`]. The better the play, the less of it is in the first stretch.
    pub young: usize,
    /// Unless this is 0, games begin with their large tiles laid, and last this many legs on average.
    pub laid: usize,
    /// The sum of the tiles at which a game counts as safe for good, and the next begins.
    pub until: u64,
}

/// Adds a random tile to a board that has room for one.
#[inline(always)]
pub fn add_tile<L: Lens>(board: L::Board, chance: &mut Chance) -> L::Board {
    let mut free = L::free_cells(board);
    let lot = chance.below(10 * free.len());
    let rank = if lot.is_multiple_of(10) { 2 } else { 1 };
    free.nth(lot / 10).map_or(board, |cell| L::with(board, cell, rank))
}

/// A board as a careless player would leave it: some cells swapped, some tiles doubled up, and some slides made at random.
pub fn untidied<L: Lens>(lens: &L, board: L::Board, chance: &mut Chance) -> L::Board {
    let mut ranks: Vec<u8> = lens.ranks(board).collect();
    let cells = ranks.len();
    for _ in 0..chance.below(cells) >> chance.below(4) {
        ranks.swap(chance.below(cells), chance.below(cells));
    }
    for _ in 0..chance.below(cells / 2) >> chance.below(3) {
        let (from, to) = (chance.below(cells), chance.below(cells));
        // The board awaits a tile, so a free cell stays free.
        ranks[to] = if ranks[to] == 0 { 0 } else { ranks[from].min(lens.top_rank()) };
    }
    let mut board = lens.board(ranks.into_iter());
    for _ in 0..chance.below(4 * cells) >> chance.below(3) {
        let slides = lens.slides(add_tile::<L>(board, chance));
        let Some(slid) = chance.pick(slides.into_iter().flatten()) else { break };
        board = slid;
    }
    board
}

/// One game.
#[derive(Default)]
struct Lane<B> {
    trail: Trail<B>,
    /// The boards after the slides of this leg.
    path: Vec<B>,
    choices: [(B, Features); 4],
    choice_count: usize,
}

impl<B: Copy> Lane<B> {
    fn restart(&mut self, board: B) {
        self.path.clear();
        self.path.push(board);
    }

    fn board(&self) -> B {
        self.path[self.path.len() - 1]
    }

    /// Adds a tile and lists the slides.
    #[inline(always)]
    fn deal<L: Lens<Board = B>>(&mut self, learner: &Learner<L>, chance: &mut Chance) {
        self.choice_count = 0;
        for board in learner.lens.slides(add_tile::<L>(self.board(), chance)).into_iter().flatten() {
            let choice = &mut self.choices[self.choice_count];
            choice.0 = board;
            learner.lens.read(board, &mut choice.1);
            learner.prefetch_weights(&choice.1);
            self.choice_count += 1;
        }
    }

    /// Plays the slide that looks best, and says whether there was one.
    #[inline(always)]
    fn slide<L: Lens>(&mut self, learner: &Learner<L>) -> bool {
        let choices = &self.choices[..self.choice_count];
        let (mut best, mut chosen) = (f32::MIN, 0);
        for (at, (_, features)) in choices.iter().enumerate() {
            let value = learner.scale(features.phase) * learner.health(features);
            (best, chosen) = if value > best { (value, at) } else { (best, chosen) };
        }
        self.path.extend(choices.get(chosen).map(|choice| choice.0));
        !choices.is_empty()
    }
}

/// Corrects the values along a path, last board first, so that news travels back at once.
#[inline(always)]
fn learn<L: Lens>(learner: &Learner<L>, path: &[L::Board], last_value: Option<f32>, lesson: Lesson) {
    let Lesson { rate, formation, .. } = lesson;
    let (lens, clock) = (&learner.lens, learner.lens.clock());
    let mut fetched = [Features::default(); LOOKAHEAD + 1];
    let mut target = last_value;
    let (mut phase, mut phase_error) = (0, 0.0);
    for at in (0..path.len() + LOOKAHEAD).rev() {
        if let Some(coming) = at.checked_sub(LOOKAHEAD) {
            let features = &mut fetched[coming % (LOOKAHEAD + 1)];
            lens.read(path[coming], features);
            learner.prefetch_weights(features);
            learner.prefetch_errors(features);
        }
        if at >= path.len() {
            continue;
        }
        let features = &fetched[at % (LOOKAHEAD + 1)];
        if features.phase != phase {
            learner.correct_scale(phase, phase_error, rate);
            (phase, phase_error) = (features.phase, 0.0);
        }
        let (scale, mut health) = (learner.scale(phase), learner.health(features));
        if let Some(target) = target {
            let error = target / scale - health;
            phase_error += error;
            health += learner.correct(features, error, rate);
        }
        // Unbounded, an error can grow as it passes between phases of unlike scales.
        let value = (scale * health).clamp(0.0, 2.0 * HORIZON);
        let fine = match formation {
            Some((wanted, fine)) => fine * clock.tick * wanted.lack(lens, path[at]),
            None => 0.0,
        };
        target = Some(clock.one_move_before((1.0 - TRACE) * value + TRACE * target.unwrap_or(value)) - fine);
    }
    learner.correct_scale(phase, phase_error, rate);
}

/// One thread's games.
pub struct SelfPlay<B> {
    chance: Chance,
    lanes: [Lane<B>; LANES],
}

impl<B: Copy + Default> SelfPlay<B> {
    pub fn new(seed: u64) -> Self {
        let mut lanes: [Lane<B>; LANES] = Default::default();
        lanes.iter_mut().for_each(|lane| lane.restart(B::default()));
        Self { chance: Chance::new(seed), lanes }
    }
}

pub fn sum_of<L: Lens>(lens: &L, board: L::Board) -> u64 {
    lens.ranks(board).map(|rank| 1 << rank & !1).sum()
}

#[multiversion(targets("x86_64+avx512f+avx512vl+avx512bw+avx2+bmi1+bmi2+popcnt", "x86_64+avx2+bmi1+bmi2+popcnt"))]
pub fn practise<L: Lens>(play: &mut SelfPlay<L::Board>, learner: &Learner<L>, moves: u64, lesson: Lesson) {
    let (SelfPlay { chance, lanes }, (rows, columns)) = (play, learner.lens.sides());
    let laying = if matches!(lesson.formation, Some((Formation::Block, _))) { Laying::BLOCK } else { Laying::ROW };
    for _ in 0..moves.div_ceil(LANES as u64) {
        for lane in lanes.iter_mut() {
            lane.deal(learner, chance);
        }
        for at in 0..LANES {
            let lane = &mut lanes[at];
            let survived = lane.slide(learner);
            if survived && lane.path.len() <= LEG_MOVES * rows * columns {
                continue;
            }
            let board = lane.board();
            let is_safe = survived && sum_of(&learner.lens, board) >= lesson.until;
            learn(learner, &lane.path, if survived { is_safe.then_some(HORIZON) } else { Some(0.0) }, lesson);
            let is_grown = at + lesson.young >= LANES && sum_of(&learner.lens, board) >= YOUTH;
            let start = if at < lesson.untidy {
                if survived && !is_safe && chance.below(2) == 0 {
                    board
                } else {
                    let tidy = lanes[lesson.untidy + chance.below(LANES - lesson.untidy)].trail.pick(chance);
                    untidied(&learner.lens, tidy, chance)
                }
            } else if is_safe || is_grown || lesson.laid > 0 && chance.below(lesson.laid) == 0 {
                lane.trail = Trail::default();
                L::Board::default()
            } else if survived {
                lane.trail.push(board);
                board
            } else {
                lane.trail.rewind(chance)
            };
            let is_laid = lesson.laid > 0 && start == L::Board::default();
            lanes[at].restart(if is_laid { laying.board(&learner.lens, chance) } else { start });
        }
    }
}
