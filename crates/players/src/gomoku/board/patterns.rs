//! Tables from the stones on a line to its pattern, built on first use in about a millisecond.

use std::{
    array,
    sync::{Arc, OnceLock},
};

use super::{
    lines::{Lines, REACH, Window},
    shape::{Power, Ray, Shape},
    terms::{Ruleset, Terms},
};
use rules::stones::Stone;

/// How far the network looks each way.
const SIGHT: u32 = 4;
/// A bound on [`Pattern::feature`].
pub const FEATURES: usize = 512;
/// The features below this are those of lines without a stone.
const BARE_FEATURES: u16 = 16;
const PLAIN_PAIRS: usize = Ray::COUNT * Ray::COUNT;
/// The pairs of rays that tell of their ends come after all the others, which stay close together.
const RAY_PAIRS: usize = 4 * PLAIN_PAIRS;
const SHAPE_SETS: usize = 1 << (4 * Shape::BITS);
const SHAPE_BITS: u64 = (1 << Shape::BITS) - 1;
/// A one in each of the four patterns that fill a word.
const EACH_PATTERN: u64 = 0x0001_0001_0001_0001;

/// One side's view of one line from an empty point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pattern(u16);

impl Pattern {
    pub const fn shape(self) -> Shape {
        Shape::from_bits(self.0)
    }

    /// The network's number for the line, the same for its mirror image and under every rule.
    pub const fn feature(self) -> usize {
        (self.0 >> Shape::BITS) as usize % FEATURES
    }
}

/// Both sides' patterns on one line, Black's in the low half.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Patterns(u32);

impl Patterns {
    pub const fn has_shapes_of(self, other: Self) -> bool {
        (self.0 ^ other.0) & (SHAPE_BITS * EACH_PATTERN) as u32 == 0
    }
}

/// The patterns of an empty point, for each direction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot(pub [Patterns; 4]);

impl Spot {
    #[inline(always)]
    pub const fn pattern(&self, side: Stone, direction: usize) -> Pattern {
        Pattern((self.0[direction].0 >> (16 * side as usize)) as u16)
    }

    pub fn shapes(self, side: Stone) -> [Shape; 4] {
        array::from_fn(|direction| self.pattern(side, direction).shape())
    }

    /// Whether no stone is in sight.
    #[inline(always)]
    pub const fn is_bare(self) -> bool {
        !self.has_any(0xffff & !(((BARE_FEATURES as u64) << Shape::BITS) - 1))
    }

    /// Whether a stone of either side would make an open three or more.
    #[inline(always)]
    pub const fn is_hot(self) -> bool {
        self.has_any(SHAPE_BITS + 1 - Shape::OpenThree as u64)
    }

    /// Whether any of the eight patterns has one of these bits.
    #[inline(always)]
    const fn has_any(self, bits: u64) -> bool {
        (self.word(0) | self.word(2)) & (bits * EACH_PATTERN) != 0
    }

    #[inline(always)]
    const fn word(self, first: usize) -> u64 {
        self.0[first].0 as u64 | (self.0[first + 1].0 as u64) << 32
    }

    /// The four shapes side by side, in no order that matters.
    #[inline(always)]
    const fn shape_set(self, side: usize) -> usize {
        const BOTH: u32 = (SHAPE_BITS * EACH_PATTERN) as u32;
        let [a, b, c, d] = self.0;
        let both = a.0 & BOTH
            | (b.0 & BOTH) << Shape::BITS
            | (c.0 & BOTH) << (2 * Shape::BITS)
            | (d.0 & BOTH) << (3 * Shape::BITS);
        (both >> (16 * side)) as usize % SHAPE_SETS
    }
}

struct SideTables {
    patterns: [Pattern; RAY_PAIRS],
    /// Bit `REACH + steps` is set where an enemy stone would lower the shape.
    breakers: [u16; RAY_PAIRS],
    powers: [Power; SHAPE_SETS],
}

pub struct Tables {
    /// Each side's share of the index of a pair of rays, Black's in the low half.
    behind: [u32; Window::HALVES],
    ahead: [u32; Window::HALVES],
    sides: [Arc<SideTables>; 2],
}

impl Tables {
    pub fn of(rules: Ruleset) -> &'static Self {
        static TABLES: [OnceLock<Box<Tables>>; Ruleset::COUNT] = [const { OnceLock::new() }; Ruleset::COUNT];
        TABLES[rules.index()].get_or_init(|| Box::new(Self::new(rules)))
    }

    fn new(rules: Ruleset) -> Self {
        let sides = [Stone::X, Stone::O].map(|side| (side, Terms::of(rules, side)));
        let behind = |half: usize, (side, terms)| ray(side, terms, |at| half >> (2 * (REACH - 1 - at)));
        let ahead = |half: usize, (side, terms)| ray(side, terms, |at| half >> (2 * at));
        let packed = |[black, white]: [usize; 2]| (black | white << 16) as u32;
        // Sides that play by the same terms share their tables, and so the processor's cache.
        let black = Arc::new(SideTables::new(sides[0].1));
        let white = if sides[1].1 == sides[0].1 { Arc::clone(&black) } else { Arc::new(SideTables::new(sides[1].1)) };
        Self {
            behind: array::from_fn(|half| packed(sides.map(|side| pair_index(behind(half, side), Ray(0))))),
            ahead: array::from_fn(|half| packed(sides.map(|side| pair_index(Ray(0), ahead(half, side))))),
            sides: [black, white],
        }
    }

    #[inline(always)]
    fn ray_pairs(&self, window: Window) -> [usize; 2] {
        let both = (self.behind[window.behind()] | self.ahead[window.ahead()]) as usize;
        [both % RAY_PAIRS, (both >> 16) % RAY_PAIRS]
    }

    #[inline(always)]
    pub fn patterns(&self, window: Window) -> Patterns {
        let pairs = self.ray_pairs(window);
        let pattern = |side: usize| u32::from(self.sides[side].patterns[pairs[side]].0);
        Patterns(pattern(0) | pattern(1) << 16)
    }

    pub fn spot(&self, lines: &Lines, cell: super::Cell) -> Spot {
        Spot(array::from_fn(|direction| self.patterns(lines.window(cell, direction))))
    }

    #[inline(always)]
    pub fn powers(&self, spot: Spot) -> [Power; 2] {
        array::from_fn(|side| self.sides[side].powers[spot.shape_set(side)])
    }

    /// Whether five of `side`'s stones would fit on the line through the window's point.
    pub fn has_room(&self, window: Window, side: Stone) -> bool {
        let pair = self.ray_pairs(window)[side as usize];
        let (behind, ahead) = rays_of(pair);
        behind.length() + 1 + ahead.length() >= 5
    }

    /// The steps to the points where an enemy stone would lower `side`'s shape.
    pub fn breakers(&self, window: Window, side: Stone) -> impl Iterator<Item = i32> + use<> {
        let mut bits = self.sides[side as usize].breakers[self.ray_pairs(window)[side as usize]];
        std::iter::from_fn(move || {
            let at = (bits != 0).then(|| bits.trailing_zeros())?;
            bits &= bits - 1;
            Some(at as i32 - REACH as i32)
        })
    }
}

impl SideTables {
    fn new(terms: Terms) -> Self {
        let (features, pairs) = (feature_numbers(), if terms.ends_count { RAY_PAIRS } else { PLAIN_PAIRS });
        let (mut patterns, mut breakers) = ([Pattern::default(); RAY_PAIRS], [0; RAY_PAIRS]);
        for (pair, pattern) in patterns[..pairs].iter_mut().enumerate() {
            let (behind, ahead) = rays_of(pair);
            let feature = features[pair_index(behind.plain().cut(SIGHT), ahead.plain().cut(SIGHT))];
            *pattern = Pattern(feature << Shape::BITS | Shape::between(behind, ahead, terms) as u16);
        }
        for (pair, breakers) in breakers[..pairs].iter_mut().enumerate() {
            let (behind, ahead) = rays_of(pair);
            let lowers = |behind, ahead| patterns[pair_index(behind, ahead)].shape() < patterns[pair].shape();
            let before = behind.gaps().filter(|&at| lowers(behind.blocked_at(at, terms), ahead));
            let after = ahead.gaps().filter(|&at| lowers(behind, ahead.blocked_at(at, terms)));
            let places = before.map(|at| REACH as u32 - 1 - at).chain(after.map(|at| REACH as u32 + 1 + at));
            *breakers = places.fold(0, |bits, at| bits | 1 << at);
        }
        let shapes = |set: usize| array::from_fn(|line| Shape::from_bits(set as u16 >> (line as u32 * Shape::BITS)));
        Self { patterns, breakers, powers: array::from_fn(|set| Power::of(shapes(set), terms)) }
    }
}

fn pair_index(behind: Ray, ahead: Ray) -> usize {
    let ends = 2 * (behind.0 / Ray::AT_ENEMY) + ahead.0 / Ray::AT_ENEMY;
    usize::from(ends) * PLAIN_PAIRS + usize::from(behind.plain().0) * Ray::COUNT + usize::from(ahead.plain().0)
}

fn rays_of(pair: usize) -> (Ray, Ray) {
    let ray = |plain: usize, end: usize| Ray(((plain % Ray::COUNT).max(1) + end % 2 * Ray::COUNT) as u8);
    (ray(pair / Ray::COUNT, pair / PLAIN_PAIRS / 2), ray(pair, pair / PLAIN_PAIRS))
}

/// `side`'s ray over the points whose two bits `point` gives, nearest first.
fn ray(side: Stone, terms: Terms, point: impl Fn(usize) -> usize) -> Ray {
    let bits = |at| point(at) as u64 % 4;
    let own = Lines::bits_of(side);
    let length = (0..REACH).take_while(|&at| bits(at) == 0 || bits(at) == own).count();
    let ray = (0..length).filter(|&at| bits(at) == own).fold(Ray(1 << length), |ray, at| ray.with_stone(at as u32));
    let is_at_enemy = length < REACH && bits(length) == Lines::bits_of(side.other());
    if is_at_enemy { ray.blocked_at(length as u32, terms) } else { ray }
}

/// Numbers the unordered pairs of rays within sight, those without stones first.
pub fn feature_rays() -> impl Iterator<Item = (usize, [Ray; 2])> {
    let (mut next_bare, mut next) = (0, usize::from(BARE_FEATURES));
    let pairs = (1..2 << SIGHT).flat_map(|long| (1..=long).map(move |short| [Ray(long), Ray(short)]));
    pairs.map(move |[long, short]| {
        let counter = if long.stones() | short.stones() == 0 { &mut next_bare } else { &mut next };
        *counter += 1;
        (*counter - 1, [long, short])
    })
}

fn feature_numbers() -> [u16; PLAIN_PAIRS] {
    let mut numbers = [0; PLAIN_PAIRS];
    for (feature, [long, short]) in feature_rays() {
        numbers[pair_index(long, short)] = feature as u16;
        numbers[pair_index(short, long)] = feature as u16;
    }
    numbers
}
