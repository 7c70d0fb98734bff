//! The only source of chance. Stored games replay through it, so its output must never change.

use rand_pcg::{Pcg32, rand_core::Rng};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chance(Pcg32);

impl Chance {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(Self::scramble(seed), 0x6772_6964_6361_6465))
    }

    /// The SplitMix64 step: neighbouring inputs give unrelated outputs.
    pub const fn scramble(value: u64) -> u64 {
        let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        value ^ (value >> 31)
    }

    /// A uniform number in `0..bound`, or 0 when `bound` is 0. The bound must fit 32 bits.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound.max(1) as u32;
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            let low = product as u32;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as usize;
            }
        }
    }

    /// A uniformly chosen item, or `None` when there is none.
    pub fn pick<T>(&mut self, mut items: impl Iterator<Item = T> + Clone) -> Option<T> {
        let count = items.clone().count();
        items.nth(self.below(count))
    }
}
