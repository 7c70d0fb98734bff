//! The n-tuple network's values of 4×4 boards. The sums are of integers, so that every processor
//! gives the same ones.

use std::sync::LazyLock;

use multiversion::{multiversion, target::match_target};

use super::{
    bitboard::Bitboard,
    tuples::{BASE_HEALTH, Features},
    weights::{WEIGHT_UNIT, Weights},
};

pub static SHIPPED: LazyLock<Weights> = LazyLock::new(|| {
    Weights::unpack(include_bytes!("../../../assets/2048.weights")).expect("the embedded weights are whole")
});

/// How many boards' weights are read in one go, so that their cache misses overlap.
const BATCH: usize = 8;

/// Writes the value of each board, which awaits its new tile.
#[multiversion(targets("x86_64+avx512f+avx512vl+avx512bw+avx2+bmi1+bmi2+popcnt", "x86_64+avx2+bmi1+bmi2+popcnt"))]
pub fn appraise(weights: &Weights, boards: &[Bitboard], values: &mut [f32]) {
    let mut batch = [Features::default(); BATCH];
    for (boards, values) in boards.chunks(BATCH).zip(values.chunks_mut(BATCH)) {
        for (features, &board) in batch.iter_mut().zip(boards) {
            *features = Features::of(board);
        }
        for (value, features) in values.iter_mut().zip(&batch) {
            let sum = match_target! {
                "x86_64+avx2" => gathered_sum(weights, features),
                _ => plain_sum(weights, features),
            };
            *value = value_of(weights, features, sum);
        }
    }
}

#[inline(always)]
fn value_of(weights: &Weights, features: &Features, sum: i32) -> f32 {
    weights.scales[features.phase] * (BASE_HEALTH + sum as f32 * WEIGHT_UNIT)
}

#[inline(always)]
fn plain_sum(weights: &Weights, features: &Features) -> i32 {
    features.all().iter().map(|&index| i32::from(weights.tuples[index as usize])).sum()
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
#[inline]
fn gathered_sum(weights: &Weights, features: &Features) -> i32 {
    use std::arch::x86_64::*;

    let mut sums = _mm256_setzero_si256();
    for indices in features.all().as_chunks::<8>().0 {
        // SAFETY: eight indices are read, and each is below `WEIGHTS`, so that a weight follows it.
        let pairs = unsafe {
            _mm256_i32gather_epi32::<2>(weights.tuples.as_ptr().cast(), _mm256_loadu_si256(indices.as_ptr().cast()))
        };
        // Each pair's first weight times 1, and its second times 0.
        sums = _mm256_add_epi32(sums, _mm256_madd_epi16(pairs, _mm256_set1_epi32(1)));
    }
    // SAFETY: both types are 32 bytes of integers.
    unsafe { std::mem::transmute::<__m256i, [i32; 8]>(sums) }.iter().sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Chance;

    #[test]
    fn the_vector_code_agrees_with_the_plain_code_in_every_symmetry() {
        for board in (0..2000).map(|seed| Bitboard(Chance::scramble(seed) & Chance::scramble(!seed))) {
            let features = Features::of(board);
            let mut values = [0.0; 8];
            appraise(&SHIPPED, &board.symmetries().map(Bitboard), &mut values);
            assert_eq!(values, [value_of(&SHIPPED, &features, plain_sum(&SHIPPED, &features)); 8]);
        }
    }
}
