//! A row of weights, or a layer's numbers, in floating point. Sums have a fixed order and nothing is
//! fused, so every processor gives the same bits.

use std::ops::{Add, AddAssign, Mul, Sub};

use wide::f32x8;

use players::gomoku::network::weights::WIDTH;

#[derive(Clone, Copy, Default)]
pub struct Row([f32x8; 4]);

impl Row {
    #[inline(always)]
    pub fn of(number: f32) -> Self {
        Self([f32x8::splat(number); 4])
    }

    #[inline(always)]
    pub fn numbers(&self) -> &[f32; WIDTH] {
        wide::bytemuck::cast_ref(&self.0)
    }

    #[inline(always)]
    pub fn numbers_mut(&mut self) -> &mut [f32; WIDTH] {
        wide::bytemuck::cast_mut(&mut self.0)
    }

    #[inline(always)]
    fn with(self, other: Self, operation: impl Fn(f32x8, f32x8) -> f32x8) -> Self {
        let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
        Self([operation(a, e), operation(b, f), operation(c, g), operation(d, h)])
    }

    /// The second half first.
    #[inline(always)]
    pub fn swapped(self) -> Self {
        let [a, b, c, d] = self.0;
        Self([c, d, a, b])
    }

    #[inline(always)]
    pub fn clamped(self, least: f32, most: f32) -> Self {
        self.with(Self::of(least), f32x8::fast_max).with(Self::of(most), f32x8::fast_min)
    }

    /// An error, taken back through the clipping that gave `output`.
    #[inline(always)]
    pub fn unless_clipped(self, output: Self, most: f32) -> Self {
        self.with(output, |error, output| error & output.simd_gt(f32x8::ZERO) & output.simd_lt(f32x8::splat(most)))
    }

    #[inline(always)]
    pub fn over_root_of(self, squares: Self) -> Self {
        self.with(squares, |numbers, squares| numbers / squares.sqrt())
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> f32 {
        let [a, b, c, d] = (self * other).0;
        let [a, b, c, d, e, f, g, h] = ((a + b) + (c + d)).to_array();
        ((a + e) + (c + g)) + ((b + f) + (d + h))
    }
}

macro_rules! operator {
    ($name:ident, $method:ident) => {
        impl $name for Row {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.with(other, $name::$method)
            }
        }
    };
}

operator!(Add, add);
operator!(Sub, sub);
operator!(Mul, mul);

impl Mul<f32> for Row {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f32) -> Self {
        self * Self::of(factor)
    }
}

impl AddAssign for Row {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}
