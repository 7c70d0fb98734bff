//! A game cut into legs by the sum of its tiles, so that the hard legs can be practised most.

use std::collections::VecDeque;

use crate::{players::twenty48::bitboard::Bitboard, rules::Chance};

/// By how much the sum of the tiles grows in one leg.
const LEG_SUM: u32 = 512;
/// The last legs come after the making of 32768.
const LEGS: usize = 66;
/// Each large tile on the board makes a leg this many times as likely to be drawn.
const FOCUS: f64 = 1.5;
/// Legs begin this far past a multiple of their length, when the large merges are usually done.
const LEG_OFFSET: u32 = 128;
const STARTS_KEPT: usize = 512;

#[inline(always)]
pub fn leg_of(tile_sum: u32) -> usize {
    (tile_sum.saturating_sub(LEG_OFFSET) / LEG_SUM) as usize
}

#[derive(Clone, Default)]
struct Leg {
    starts: VecDeque<Bitboard>,
    /// Recent attempts and deaths: both fade.
    attempts: f64,
    deaths: f64,
}

pub struct Course {
    legs: Vec<Leg>,
    /// Every leg, as often as it is to be drawn.
    lots: Vec<usize>,
}

impl Course {
    pub fn new() -> Self {
        // Every game must pass the legs up to 8192, and their chains of merges are rare elsewhere.
        let share = |leg: usize| (FOCUS.powi(leg.count_ones() as i32) * if leg <= 16 { 8.0 } else { 4.0 }) as usize;
        let lots = (0..LEGS).flat_map(|leg| std::iter::repeat_n(leg, share(leg))).collect();
        Self { legs: vec![Leg::default(); LEGS], lots }
    }

    /// A board that awaits its new tile: empty, or one on which an earlier leg ended.
    pub fn draw_start(&self, chance: &mut Chance) -> Bitboard {
        loop {
            let leg = self.lots[chance.below(self.lots.len())];
            let starts = &self.legs[leg].starts;
            // A leg with few starts waits its turn, so that they are not learnt by heart.
            match starts.get(chance.below(starts.len().max(STARTS_KEPT / 8))) {
                Some(&start) => return start,
                None if leg == 0 => return Bitboard::default(),
                None => {}
            }
        }
    }

    /// Notes an attempt at a leg, with the board on which it ended alive.
    pub fn record(&mut self, leg: usize, end: Option<Bitboard>) {
        const FADING: f64 = 0.999;
        let leg = &mut self.legs[leg];
        leg.attempts = leg.attempts * FADING + 1.0;
        leg.deaths = leg.deaths * FADING + f64::from(end.is_none());
        let Some(end) = end else { return };
        if let Some(next) = self.legs.get_mut(leg_of(end.tile_sum())) {
            next.starts.truncate(STARTS_KEPT - 1);
            next.starts.push_front(end);
        }
    }

    /// The share of whole games that would reach `tile`, going by the recent attempts.
    pub fn reach(&self, tile: u32) -> f64 {
        let survival = |leg: &Leg| (leg.attempts - leg.deaths) / leg.attempts.max(1.0);
        self.legs.iter().take((tile / LEG_SUM) as usize).map(survival).product()
    }
}
