//! The 4×4 board in 64 bits.

use std::sync::LazyLock;

use super::lens::Cells;

/// Sixteen ranks of four bits each, row after row from the lowest bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bitboard(pub u64);

impl Bitboard {
    pub fn from_ranks(ranks: impl Iterator<Item = u8>) -> Self {
        Self(ranks.enumerate().map(|(cell, rank)| u64::from(rank) << (4 * cell)).sum())
    }

    pub fn ranks(self) -> impl Iterator<Item = u8> {
        (0..16).map(move |cell| (self.0 >> (4 * cell)) as u8 & 15)
    }

    #[inline(always)]
    pub fn free_cells(self) -> Cells<4> {
        let pairs = self.0 | self.0 >> 2;
        Cells(!(pairs | pairs >> 1) & 0x1111_1111_1111_1111)
    }

    /// The cells whose rank is `least` or more, which is at most 16.
    #[inline(always)]
    pub fn cells_from(self, least: u32) -> Cells<4> {
        const BYTES: u64 = 0x0101_0101_0101_0101;
        let carries = |ranks: u64| ((ranks & (15 * BYTES)) + u64::from(16 - least) * BYTES) & (16 * BYTES);
        Cells(carries(self.0) >> 4 | carries(self.0 >> 4))
    }

    /// With a tile in a free cell.
    #[inline(always)]
    pub fn with(self, cell: u32, rank: u8) -> Self {
        Self(self.0 | u64::from(rank) << (4 * cell))
    }

    #[inline(always)]
    fn transposed(self) -> Self {
        let swap = |bits: u64, mask: u64, by: u32| {
            let differing = (bits ^ bits >> by) & mask;
            bits ^ differing ^ differing << by
        };
        Self(swap(swap(self.0, 0x0000_f0f0_0000_f0f0, 12), 0x0000_0000_ff00_ff00, 24))
    }

    /// The board's eight rotations and reflections.
    #[inline(always)]
    pub fn symmetries(self) -> [u64; 8] {
        let swap = |bits: u64, mask: u64, by: u32| (bits & mask) << by | bits >> by & mask;
        let flip = |bits: u64| swap(bits.rotate_left(32), 0x0000_ffff_0000_ffff, 16);
        let half_turn = |bits: u64| swap(bits.swap_bytes(), 0x0f0f_0f0f_0f0f_0f0f, 4);
        let (plain, transposed) = (self.0, self.transposed().0);
        let [a, b, c, d] = [plain, transposed, half_turn(plain), half_turn(transposed)];
        [a, b, c, d, flip(a), flip(b), flip(c), flip(d)]
    }
}

#[derive(Clone, Copy, Default)]
struct Row {
    left: u16,
    right: u16,
}

/// The slides of every possible row.
pub struct Slider(Box<[Row; 1 << 16]>);

pub static SLIDER: LazyLock<Slider> = LazyLock::new(|| {
    let mut rows = Box::new([Row::default(); 1 << 16]);
    for row in 0..=u16::MAX {
        let left = slide_left(row);
        rows[usize::from(row)].left = left;
        rows[usize::from(reversed(row))].right = reversed(left);
    }
    Slider(rows)
});

impl Slider {
    /// The boards after sliding up, down, left and right, where that moves something.
    #[inline(always)]
    pub fn slides(&self, board: Bitboard) -> [Option<Bitboard>; 4] {
        let (up, down) = self.sideways(board.transposed());
        let (left, right) = self.sideways(board);
        let moved = |slid: Bitboard| (slid != board).then_some(slid);
        [moved(up.transposed()), moved(down.transposed()), moved(left), moved(right)]
    }

    #[inline(always)]
    fn sideways(&self, board: Bitboard) -> (Bitboard, Bitboard) {
        let (mut left, mut right) = (0, 0);
        for shift in [0, 16, 32, 48] {
            let row = self.0[usize::from((board.0 >> shift) as u16)];
            left |= u64::from(row.left) << shift;
            right |= u64::from(row.right) << shift;
        }
        (Bitboard(left), Bitboard(right))
    }
}

fn reversed(row: u16) -> u16 {
    let bytes = row.swap_bytes();
    (bytes & 0x0f0f) << 4 | bytes >> 4 & 0x0f0f
}

fn slide_left(row: u16) -> u16 {
    let (mut slid, mut filled, mut mergeable) = (0, 0, 0);
    for rank in (0..4).map(|cell| row >> (4 * cell) & 15).filter(|&rank| rank != 0) {
        if rank == mergeable && rank < 15 {
            slid += 1 << (4 * (filled - 1));
            mergeable = 0;
        } else {
            slid |= rank << (4 * filled);
            filled += 1;
            mergeable = rank;
        }
    }
    slid
}
