//! Arithmetic on a point's numbers, once portably and once for each x86-64 vector width. All give
//! the same results. On aarch64 the compiler turns the portable loops into NEON.

#[cfg(target_arch = "x86_64")]
mod x86;

use std::array;

use super::weights::WIDTH;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(64))]
pub struct Vector(pub [i16; WIDTH]);

impl Vector {
    pub const ZERO: Self = Self::of(0);

    pub const fn of(number: i16) -> Self {
        Self([number; WIDTH])
    }
}

/// Half a vector, in numbers twice as wide.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Sums(pub [i32; WIDTH / 2]);

impl Sums {
    #[inline(always)]
    pub fn halves(numbers: [i32; WIDTH]) -> [Self; 2] {
        let halves = numbers.as_chunks().0;
        [Self(halves[0]), Self(halves[1])]
    }
}

/// An instruction set. A value of the type is proof that the processor has it.
pub trait Lanes: Copy {
    /// A copy in registers. A plain one would go through the stack.
    #[inline(always)]
    fn held(self, vector: &Vector) -> Vector {
        self.plus(*vector, Vector::ZERO)
    }

    fn plus(self, left: Vector, right: Vector) -> Vector;
    fn minus(self, left: Vector, right: Vector) -> Vector;
    /// A sum that stops at the ends of the range, where `plus` wraps around.
    fn saturated(self, left: Vector, right: Vector) -> Vector;
    /// Each number times a fraction of 2 to the 15th, rounded.
    fn scaled(self, vector: Vector, fractions: Vector) -> Vector;
    /// Each number brought between 0 and `top`.
    fn clipped(self, vector: Vector, top: i16) -> Vector;
    /// The second half first.
    fn swapped(self, vector: Vector) -> Vector;
    fn dot(self, left: Vector, right: Vector) -> i32;
    /// Adds to each sum its two weights times the two inputs.
    fn weigh(self, sums: Sums, weights: Vector, inputs: [i16; 2]) -> Sums;
    /// The sums without their lowest bits, brought into range.
    fn narrowed(self, sums: [Sums; 2], bits: u32) -> Vector;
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

impl Portable {
    #[inline(always)]
    fn each(mut left: Vector, right: Vector, operation: impl Fn(i16, i16) -> i16) -> Vector {
        left.0.iter_mut().zip(&right.0).for_each(|(left, &right)| *left = operation(*left, right));
        left
    }
}

impl Lanes for Portable {
    #[inline(always)]
    fn plus(self, left: Vector, right: Vector) -> Vector {
        Self::each(left, right, i16::wrapping_add)
    }

    #[inline(always)]
    fn minus(self, left: Vector, right: Vector) -> Vector {
        Self::each(left, right, i16::wrapping_sub)
    }

    #[inline(always)]
    fn saturated(self, left: Vector, right: Vector) -> Vector {
        Self::each(left, right, i16::saturating_add)
    }

    #[inline(always)]
    fn scaled(self, vector: Vector, fractions: Vector) -> Vector {
        Self::each(vector, fractions, |number, by| ((i32::from(number) * i32::from(by) + (1 << 14)) >> 15) as i16)
    }

    #[inline(always)]
    fn clipped(self, vector: Vector, top: i16) -> Vector {
        Self::each(vector, Vector::of(top), |number, top| number.max(0).min(top))
    }

    #[inline(always)]
    fn swapped(self, vector: Vector) -> Vector {
        Vector(array::from_fn(|at| vector.0[at ^ (WIDTH / 2)]))
    }

    /// Kept apart from its caller's loop, where the compiler would not vectorise it.
    #[inline(never)]
    fn dot(self, left: Vector, right: Vector) -> i32 {
        let products = left.0.iter().zip(&right.0).map(|(&left, &right)| i32::from(left) * i32::from(right));
        products.fold(0, i32::wrapping_add)
    }

    #[inline(always)]
    fn weigh(self, mut sums: Sums, weights: Vector, inputs: [i16; 2]) -> Sums {
        for (sum, weights) in sums.0.iter_mut().zip(weights.0.as_chunks::<2>().0) {
            let product = |at: usize| i32::from(weights[at]) * i32::from(inputs[at]);
            *sum = sum.wrapping_add(product(0)).wrapping_add(product(1));
        }
        sums
    }

    #[inline(always)]
    fn narrowed(self, sums: [Sums; 2], bits: u32) -> Vector {
        let sum = |at: usize| sums[at / (WIDTH / 2)].0[at % (WIDTH / 2)];
        Vector(array::from_fn(|at| (sum(at) >> bits).clamp(i16::MIN.into(), i16::MAX.into()) as i16))
    }
}
