//! The vector arithmetic in AVX2 and in AVX-512.

use std::{arch::x86_64::*, mem::transmute};

use super::{Kernel, Lanes, Sums, Vector};

/// A loop over a vector's registers. In a test build a `for` would cost far more than its body.
macro_rules! each_register {
    ($at:ident => $body:expr) => {
        let mut $at = 0;
        while $at < Self::REGISTERS {
            $body;
            $at += 1;
        }
    };
}

/// A method that applies one instruction to each pair of registers.
macro_rules! pairwise {
    ($method:ident, $instruction:ident) => {
        #[inline(always)]
        fn $method(self, left: Vector, right: Vector) -> Vector {
            let (mut left, right) = (Self::split(left), Self::split(right));
            // SAFETY: `self` shows that the processor has the instruction.
            unsafe {
                each_register!(at => left[at] = $instruction(left[at], right[at]));
            }
            Self::join(left)
        }
    };
}

macro_rules! instruction_set {
    ($name:ident, [$($feature:tt),+], $register:ty, $add:ident, $sub:ident, $saturate:ident, $scale:ident,
     $min:ident, $max:ident, $multiply:ident, $splat:ident, $add_wide:ident, $total:ident) => {
        #[derive(Clone, Copy, Debug)]
        pub struct $name(());

        impl $name {
            const REGISTERS: usize = size_of::<Vector>() / size_of::<$register>();

            pub fn detect() -> Option<Self> {
                ($(is_x86_feature_detected!($feature))&&+).then_some(Self(()))
            }

            pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
                $(#[target_feature(enable = $feature)])+
                fn compiled<K: Kernel>(lanes: $name, kernel: K) -> K::Output {
                    kernel.run(lanes)
                }
                // SAFETY: only `detect` makes a `self`, and it found these features.
                unsafe { compiled(self, kernel) }
            }

            #[inline(always)]
            fn split(vector: Vector) -> [$register; Self::REGISTERS] {
                // SAFETY: both types are plain bits of one size.
                unsafe { transmute(vector) }
            }

            #[inline(always)]
            fn join(registers: [$register; Self::REGISTERS]) -> Vector {
                // SAFETY: both types are plain bits of one size.
                unsafe { transmute(registers) }
            }

            pairwise!(lesser, $min);
            pairwise!(greater, $max);
            pairwise!(paired_products, $multiply);
        }

        impl Lanes for $name {
            pairwise!(plus, $add);
            pairwise!(minus, $sub);
            pairwise!(saturated, $saturate);
            pairwise!(scaled, $scale);

            #[inline(always)]
            fn clipped(self, vector: Vector, top: i16) -> Vector {
                // SAFETY: `self` shows that the processor has the instruction.
                let top = unsafe { $splat(i32::from(top) * 0x1_0001) };
                self.lesser(self.greater(vector, Vector::ZERO), Self::join([top; Self::REGISTERS]))
            }

            #[inline(always)]
            fn swapped(self, vector: Vector) -> Vector {
                let [first, second] = Avx2::split(vector);
                Avx2::join([second, first])
            }

            #[inline(always)]
            fn dot(self, left: Vector, right: Vector) -> i32 {
                // SAFETY: `self` shows that the processor has the instructions.
                unsafe { $total(Self::split(self.paired_products(left, right))) }
            }

            #[inline(always)]
            fn weigh(self, sums: Sums, weights: Vector, inputs: [i16; 2]) -> Sums {
                // SAFETY: `self` shows that the processor has the instructions, and all the types are plain bits.
                unsafe {
                    let inputs = $splat(transmute::<[i16; 2], i32>(inputs));
                    let mut sums = transmute::<Sums, [$register; Self::REGISTERS]>(sums);
                    let weights = Self::split(weights);
                    each_register!(at => sums[at] = $add_wide(sums[at], $multiply(weights[at], inputs)));
                    transmute::<[$register; Self::REGISTERS], Sums>(sums)
                }
            }

            #[inline(always)]
            fn narrowed(self, sums: [Sums; 2], bits: u32) -> Vector {
                // SAFETY: both instruction sets include AVX2.
                unsafe { Avx2::join([narrowed(sums[0], bits), narrowed(sums[1], bits)]) }
            }
        }
    };
}

instruction_set!(
    Avx2,
    ["avx2", "bmi1", "bmi2", "popcnt"],
    __m256i,
    _mm256_add_epi16,
    _mm256_sub_epi16,
    _mm256_adds_epi16,
    _mm256_mulhrs_epi16,
    _mm256_min_epi16,
    _mm256_max_epi16,
    _mm256_madd_epi16,
    _mm256_set1_epi32,
    _mm256_add_epi32,
    total_256
);
// Processors without VBMI2 slow their clock for 512-bit work, and do better with AVX2.
instruction_set!(
    Avx512,
    ["avx512f", "avx512bw", "avx512vl", "avx512vbmi2", "bmi1", "bmi2", "popcnt"],
    __m512i,
    _mm512_add_epi16,
    _mm512_sub_epi16,
    _mm512_adds_epi16,
    _mm512_mulhrs_epi16,
    _mm512_min_epi16,
    _mm512_max_epi16,
    _mm512_madd_epi16,
    _mm512_set1_epi32,
    _mm512_add_epi32,
    total_512
);

#[inline]
#[target_feature(enable = "avx2")]
fn narrowed(sums: Sums, bits: u32) -> __m256i {
    // SAFETY: both types are plain bits of one size.
    let [low, high] = unsafe { transmute::<Sums, [__m256i; 2]>(sums) };
    let bits = _mm_cvtsi32_si128(bits as i32);
    // Packing interleaves the quarters of its two inputs.
    _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packs_epi32(
        _mm256_sra_epi32(low, bits),
        _mm256_sra_epi32(high, bits),
    ))
}

#[inline]
#[target_feature(enable = "avx2")]
fn total_256([low, high]: [__m256i; 2]) -> i32 {
    let eight = _mm256_add_epi32(low, high);
    let four = _mm_add_epi32(_mm256_castsi256_si128(eight), _mm256_extracti128_si256::<1>(eight));
    let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
    _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<1>(two)))
}

#[inline]
#[target_feature(enable = "avx512f")]
fn total_512([sixteen]: [__m512i; 1]) -> i32 {
    _mm512_reduce_add_epi32(sixteen)
}
