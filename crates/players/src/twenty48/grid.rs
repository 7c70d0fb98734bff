//! A board of up to 5×5 with a byte for each cell.

use super::lens::Cells;

/// Ranks, row after row. The bytes past the last cell are zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(32))]
pub struct Grid<const ROWS: usize, const COLUMNS: usize>(pub [u8; 32]);

impl<const ROWS: usize, const COLUMNS: usize> Grid<ROWS, COLUMNS> {
    pub const CELLS: usize = ROWS * COLUMNS;

    #[inline(always)]
    pub fn ranks(&self) -> &[u8] {
        &self.0[..Self::CELLS]
    }

    #[inline(always)]
    pub fn key(&self) -> u64 {
        let words = self.0.as_chunks().0[..Self::CELLS.div_ceil(8)].iter().map(|&word| u64::from_le_bytes(word));
        words.fold(0, |key: u64, word| (key ^ key >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ word)
    }

    #[inline(always)]
    pub fn free_cells(&self) -> Cells<1> {
        Cells((0..Self::CELLS).fold(0, |free, cell| free | u64::from(self.0[cell] == 0) << cell))
    }

    /// The boards after sliding up, down, left and right, where that moves something.
    #[inline(always)]
    pub fn slides(&self) -> [Option<Self>; 4] {
        [
            self.slide::<COLUMNS, ROWS>(|line, depth| depth * COLUMNS + line),
            self.slide::<COLUMNS, ROWS>(|line, depth| (ROWS - 1 - depth) * COLUMNS + line),
            self.slide::<ROWS, COLUMNS>(|line, depth| line * COLUMNS + depth),
            self.slide::<ROWS, COLUMNS>(|line, depth| line * COLUMNS + COLUMNS - 1 - depth),
        ]
    }

    /// Slides all lines at once towards depth 0. Each depth is a word with a byte for each line,
    /// which leaves no branch to mispredict.
    #[inline(always)]
    fn slide<const LINES: usize, const DEPTH: usize>(&self, cell: impl Fn(usize, usize) -> usize) -> Option<Self> {
        const TOPS: u64 = 0x8080_8080_8080_8080;
        // Ranks are below 128, so no byte borrows from the next.
        let zeros = |word: u64| {
            let tops = (TOPS - word) & TOPS;
            tops - (tops >> 7)
        };
        let pull = |words: &mut [u64; DEPTH], from: usize, lines: u64| {
            for depth in from..DEPTH {
                words[depth] = words[depth] & !lines | words.get(depth + 1).unwrap_or(&0) & lines;
            }
        };
        let mut before = [0; DEPTH];
        for (depth, word) in before.iter_mut().enumerate() {
            *word = (0..LINES).fold(0, |word, line| word | u64::from(self.0[cell(line, depth)]) << (8 * line));
        }
        let mut words = before;
        for depth in (0..DEPTH - 1).rev() {
            let free = zeros(words[depth]);
            pull(&mut words, depth, free);
        }
        for depth in 0..DEPTH - 1 {
            let pairs = zeros(words[depth] ^ words[depth + 1]) & !zeros(words[depth]);
            words[depth] += pairs & TOPS >> 7;
            pull(&mut words, depth + 1, pairs);
        }
        let mut slid = Self::default();
        for (depth, word) in words.into_iter().enumerate() {
            (0..LINES).for_each(|line| slid.0[cell(line, depth)] = (word >> (8 * line)) as u8);
        }
        ((0..DEPTH).fold(0, |moved, depth| moved | words[depth] ^ before[depth]) != 0).then_some(slid)
    }
}
