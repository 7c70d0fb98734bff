//! Greedy self-play, and the lessons drawn from it.

use multiversion::multiversion;

use super::{
    course::{Course, leg_of},
    learner::Learner,
};
use crate::{
    players::twenty48::{
        bitboard::{Bitboard, SLIDER, Slider},
        model::one_move_before,
        tuples::Features,
    },
    rules::Chance,
};

/// Games played in step, so that one's weights arrive from memory while the others are worked on.
const LANES: usize = 4;
/// The λ of TD(λ): how much of a lesson comes from further than one move ahead.
const TRACE: f32 = 0.5;
/// How many boards ahead of the one being corrected the weights are fetched.
const LOOKAHEAD: usize = 3;

#[derive(Clone, Copy)]
pub struct Lesson {
    pub rate: f32,
    /// Whether a move counts only with the largest tiles in a corner. Left to itself, learning
    /// settles on keeping them in the middle of an edge, which fails when the board gets crowded.
    pub cornered: bool,
}

/// 0 with the largest tile in a corner and the next beside it, 0.5 with the first alone, else 1.
fn untidiness(board: Bitboard) -> f32 {
    let (first, second) =
        board.ranks().fold((0, 0), |(first, second), rank| (rank.max(first), rank.min(first).max(second)));
    let corners = board.symmetries().map(|cells| (cells as u8 & 15, cells as u8 >> 4));
    if corners.contains(&(first, second)) {
        0.0
    } else if corners.iter().any(|corner| corner.0 == first) {
        0.5
    } else {
        1.0
    }
}

/// Adds a random tile to a board that has room for one, and returns the tile's value too.
#[inline(always)]
pub fn add_tile(board: Bitboard, chance: &mut Chance) -> (Bitboard, u32) {
    let lot = chance.below(10 * board.free_cells().len());
    let rank = if lot.is_multiple_of(10) { 2 } else { 1 };
    (board.free_cells().nth(lot / 10).map_or(board, |cell| board.with(cell, rank)), 1 << rank)
}

/// One attempt at a leg.
#[derive(Default)]
struct Lane {
    leg: usize,
    tile_sum: u32,
    /// The board after the latest slide, and those after all slides of this attempt.
    board: Bitboard,
    path: Vec<Bitboard>,
    choices: [(Bitboard, Features); 4],
    choice_count: usize,
}

impl Lane {
    fn restart(&mut self, board: Bitboard) {
        self.board = board;
        self.tile_sum = board.tile_sum();
        self.leg = leg_of(self.tile_sum);
        self.path.clear();
        self.path.push(board);
    }

    /// Adds a tile and lists the slides.
    #[inline(always)]
    fn deal(&mut self, learner: &Learner, slider: &Slider, chance: &mut Chance) {
        let (dealt, tile) = add_tile(self.board, chance);
        self.tile_sum += tile;
        self.choice_count = 0;
        for (board, _) in slider.slides(dealt) {
            if board != dealt {
                let choice = &mut self.choices[self.choice_count];
                *choice = (board, Features::of(board));
                learner.prefetch_weights(&choice.1);
                self.choice_count += 1;
            }
        }
    }

    /// Plays the slide that looks best, and says whether there was one.
    #[inline(always)]
    fn slide(&mut self, learner: &Learner) -> bool {
        let choices = &self.choices[..self.choice_count];
        let mut best = f32::MIN;
        for (board, features) in choices {
            let value = if choices.len() == 1 { 0.0 } else { learner.scale(features.phase) * learner.health(features) };
            if value > best {
                (best, self.board) = (value, *board);
            }
        }
        self.path.extend(choices.first().map(|_| self.board));
        !choices.is_empty()
    }
}

/// Corrects the values along a path, last board first, so that news travels back at once.
#[inline(always)]
fn learn(learner: &Learner, path: &[Bitboard], survived: bool, lesson: Lesson) {
    let Lesson { rate, cornered } = lesson;
    let mut fetched = [Features::default(); LOOKAHEAD + 1];
    let mut target = (!survived).then_some(0.0);
    let (mut phase, mut phase_error) = (0, 0.0);
    for at in (0..path.len() + LOOKAHEAD).rev() {
        if let Some(coming) = at.checked_sub(LOOKAHEAD) {
            let features = &mut fetched[coming % (LOOKAHEAD + 1)];
            *features = Features::of(path[coming]);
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
        let value = scale * health;
        target = Some(
            one_move_before((1.0 - TRACE) * value + TRACE * target.unwrap_or(value))
                - if cornered { untidiness(path[at]) } else { 0.0 },
        );
    }
    learner.correct_scale(phase, phase_error, rate);
}

/// One thread's games.
pub struct SelfPlay {
    pub course: Course,
    chance: Chance,
    lanes: [Lane; LANES],
}

impl SelfPlay {
    pub fn new(seed: u64) -> Self {
        let mut lanes: [Lane; LANES] = Default::default();
        lanes.iter_mut().for_each(|lane| lane.restart(Bitboard::default()));
        Self { course: Course::new(), chance: Chance::new(seed), lanes }
    }
}

#[multiversion(targets("x86_64+avx512f+avx512vl+avx512bw+avx2+bmi1+bmi2+popcnt", "x86_64+avx2+bmi1+bmi2+popcnt"))]
pub fn practise(play: &mut SelfPlay, learner: &Learner, moves: u64, lesson: Lesson) {
    let slider = &*SLIDER;
    for _ in 0..moves.div_ceil(LANES as u64) {
        for lane in &mut play.lanes {
            lane.deal(learner, slider, &mut play.chance);
        }
        for lane in &mut play.lanes {
            let survived = lane.slide(learner);
            if !survived || leg_of(lane.tile_sum) != lane.leg {
                learn(learner, &lane.path, survived, lesson);
                play.course.record(lane.leg, survived.then_some(lane.board));
                lane.restart(play.course.draw_start(&mut play.chance));
            }
        }
    }
}
