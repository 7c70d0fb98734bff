//! Arithmetic on a point's numbers, once portably and once for each x86-64 vector width. All give
//! the same results. On aarch64 the compiler turns the portable loops into NEON.

use super::{
    ONE,
    weights::{CEILING, WIDTH},
};

const TOP: i16 = (CEILING * ONE) as i16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(64))]
pub struct Vector(pub [i16; WIDTH]);

/// An instruction set. A value of the type is proof that the processor has it.
pub trait Lanes: Copy {
    fn plus(self, left: Vector, right: Vector) -> Vector;
    fn minus(self, left: Vector, right: Vector) -> Vector;
    /// Each number brought between 0 and the ceiling.
    fn clipped(self, vector: Vector) -> Vector;
    fn dot(self, left: Vector, right: Vector) -> i32;
}

/// Work that can be compiled for any instruction set. `run` must be inlined.
pub trait Kernel {
    type Output;

    fn run(self, lanes: impl Lanes) -> Self::Output;
}

#[derive(Clone, Copy, Debug)]
pub enum Processor {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(x86::Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(x86::Avx512),
}

impl Processor {
    /// The instruction sets that are at hand, fastest last.
    pub fn available() -> impl Iterator<Item = Self> {
        #[cfg(target_arch = "x86_64")]
        let vectors = [x86::Avx2::detect().map(Self::Avx2), x86::Avx512::detect().map(Self::Avx512)];
        #[cfg(not(target_arch = "x86_64"))]
        let vectors = [None];
        std::iter::once(Self::Portable).chain(vectors.into_iter().flatten())
    }

    #[inline]
    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        match self {
            Self::Portable => run_portably(kernel),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(lanes) => lanes.run(kernel),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(lanes) => lanes.run(kernel),
        }
    }
}

#[inline(never)]
fn run_portably<K: Kernel>(kernel: K) -> K::Output {
    kernel.run(Portable)
}

#[derive(Clone, Copy)]
pub struct Portable;

impl Lanes for Portable {
    #[inline(always)]
    fn plus(self, mut left: Vector, right: Vector) -> Vector {
        left.0.iter_mut().zip(&right.0).for_each(|(left, &right)| *left = left.wrapping_add(right));
        left
    }

    #[inline(always)]
    fn minus(self, mut left: Vector, right: Vector) -> Vector {
        left.0.iter_mut().zip(&right.0).for_each(|(left, &right)| *left = left.wrapping_sub(right));
        left
    }

    #[inline(always)]
    fn clipped(self, mut vector: Vector) -> Vector {
        vector.0.iter_mut().for_each(|number| *number = (*number).clamp(0, TOP));
        vector
    }

    /// Kept apart from its caller's loop, where the compiler would not vectorise it.
    #[inline(never)]
    fn dot(self, left: Vector, right: Vector) -> i32 {
        left.0.iter().zip(&right.0).map(|(&left, &right)| i32::from(left) * i32::from(right)).sum()
    }
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::{arch::x86_64::*, mem::transmute};

    use super::{Kernel, Lanes, TOP, Vector};

    macro_rules! instruction_set {
        ($name:ident, [$($feature:tt),+], $register:ty,
         $splat:ident, $add:ident, $sub:ident, $min:ident, $max:ident, $multiply:ident, $total:ident) => {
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
            }

            impl Lanes for $name {
                #[inline(always)]
                fn plus(self, left: Vector, right: Vector) -> Vector {
                    let (mut left, right) = (Self::split(left), Self::split(right));
                    for at in 0..Self::REGISTERS {
                        // SAFETY: `self` shows that the processor has the instruction.
                        left[at] = unsafe { $add(left[at], right[at]) };
                    }
                    Self::join(left)
                }

                #[inline(always)]
                fn minus(self, left: Vector, right: Vector) -> Vector {
                    let (mut left, right) = (Self::split(left), Self::split(right));
                    for at in 0..Self::REGISTERS {
                        // SAFETY: `self` shows that the processor has the instruction.
                        left[at] = unsafe { $sub(left[at], right[at]) };
                    }
                    Self::join(left)
                }

                #[inline(always)]
                fn clipped(self, vector: Vector) -> Vector {
                    let mut registers = Self::split(vector);
                    for register in &mut registers {
                        // SAFETY: `self` shows that the processor has the instructions.
                        *register = unsafe { $min($max(*register, $splat(0)), $splat(TOP)) };
                    }
                    Self::join(registers)
                }

                #[inline(always)]
                fn dot(self, left: Vector, right: Vector) -> i32 {
                    let (mut left, right) = (Self::split(left), Self::split(right));
                    for at in 0..Self::REGISTERS {
                        // SAFETY: `self` shows that the processor has the instruction.
                        left[at] = unsafe { $multiply(left[at], right[at]) };
                    }
                    // SAFETY: as above.
                    unsafe { $total(left) }
                }
            }
        };
    }

    instruction_set!(
        Avx2,
        ["avx2", "bmi1", "bmi2"],
        __m256i,
        _mm256_set1_epi16,
        _mm256_add_epi16,
        _mm256_sub_epi16,
        _mm256_min_epi16,
        _mm256_max_epi16,
        _mm256_madd_epi16,
        total_256
    );
    // Processors without VBMI2 slow their clock for 512-bit work, and do better with AVX2.
    instruction_set!(
        Avx512,
        ["avx512f", "avx512bw", "avx512vl", "avx512vbmi2", "bmi1", "bmi2"],
        __m512i,
        _mm512_set1_epi16,
        _mm512_add_epi16,
        _mm512_sub_epi16,
        _mm512_min_epi16,
        _mm512_max_epi16,
        _mm512_madd_epi16,
        total_512
    );

    #[inline]
    #[target_feature(enable = "avx2")]
    fn total_256(registers: [__m256i; Avx2::REGISTERS]) -> i32 {
        let mut eight = _mm256_setzero_si256();
        for register in registers {
            eight = _mm256_add_epi32(eight, register);
        }
        let four = _mm_add_epi32(_mm256_castsi256_si128(eight), _mm256_extracti128_si256::<1>(eight));
        let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
        _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<1>(two)))
    }

    #[inline]
    #[target_feature(enable = "avx512f")]
    fn total_512(registers: [__m512i; Avx512::REGISTERS]) -> i32 {
        let mut sixteen = _mm512_setzero_si512();
        for register in registers {
            sixteen = _mm512_add_epi32(sixteen, register);
        }
        _mm512_reduce_add_epi32(sixteen)
    }
}
