//! The lens of any small shape, worked out from a list of tuples.

use super::{
    grid::Grid,
    lens::{Closing, Features, Lens},
    model::Clock,
    plans::{Plan, Tuple},
};

/// The plan is a constant, so that each board's reading compiles to straight code.
#[derive(Clone, Copy)]
pub struct Layout<const ROWS: usize, const COLUMNS: usize>;

impl<const ROWS: usize, const COLUMNS: usize> Layout<ROWS, COLUMNS> {
    const PLAN: Plan = Plan::of(ROWS, COLUMNS);
    /// The board's rotations and reflections.
    const TURNS: usize = if ROWS == COLUMNS { 8 } else { 4 };

    /// Where a cell goes in one of them.
    #[inline(always)]
    const fn turned(cell: usize, turn: usize) -> usize {
        let (row, column) = (cell / COLUMNS, cell % COLUMNS);
        let row = if turn & 1 == 0 { row } else { ROWS - 1 - row };
        let column = if turn & 2 == 0 { column } else { COLUMNS - 1 - column };
        if turn & 4 == 0 || ROWS != COLUMNS { row * COLUMNS + column } else { column * COLUMNS + row }
    }

    /// How many weights the tuples before this one have.
    const fn start(number: usize) -> u32 {
        if number == 0 || number > Self::PLAN.tuples.len() {
            return 0;
        }
        let Tuple { cells, symbols } = Self::PLAN.tuples[number - 1];
        Self::start(number - 1) + symbols.pow(cells.len() as u32)
    }

    /// Writes a tuple's index in each turn, from each cell's rank in each turn.
    #[inline(always)]
    fn read_tuple<const NUMBER: usize>(ranks: &[[u32; 8]], features: &mut Features) {
        let Some(&Tuple { cells, symbols }) = Self::PLAN.tuples.get(NUMBER) else { return };
        let number = |cells: &[usize]| {
            let mut numbers = [0; 8];
            for &cell in cells {
                for (number, rank) in numbers[..Self::TURNS].iter_mut().zip(ranks[cell]) {
                    *number = *number * symbols + rank.min(symbols - 1);
                }
            }
            numbers
        };
        // A tuple that is its own mirror image shares a weight with it, which halves its table.
        let (own, mirror) = (number(cells), const { Self::mirror(NUMBER) });
        let mirrored = number(&mirror[..cells.len()]);
        for (turn, index) in features.indices[NUMBER * Self::TURNS..][..Self::TURNS].iter_mut().enumerate() {
            *index = const { Self::start(NUMBER) } + own[turn].min(mirrored[turn]);
        }
    }

    /// A tuple's cells as a turn reorders them that keeps them in place, or else as they are.
    const fn mirror(number: usize) -> [usize; 6] {
        let cells = if number < Self::PLAN.tuples.len() { Self::PLAN.tuples[number].cells } else { &[] };
        let mut turn = 1;
        loop {
            let (mut image, mut difference, mut at) = ([0; 6], 0, 0);
            while at < cells.len() {
                image[at] = Self::turned(cells[at], turn % Self::TURNS);
                difference ^= 1u32 << cells[at] ^ 1 << image[at];
                at += 1;
            }
            if difference == 0 {
                return image;
            }
            turn += 1;
        }
    }
}

// SAFETY: an index is the start of its tuple's table and a number of as many digits as the tuple has cells.
unsafe impl<const ROWS: usize, const COLUMNS: usize> Lens for Layout<ROWS, COLUMNS> {
    type Board = Grid<ROWS, COLUMNS>;

    fn sides(&self) -> (usize, usize) {
        (ROWS, COLUMNS)
    }

    /// The sum of the tiles stays below 2^30.
    fn top_rank(&self) -> u8 {
        24
    }

    fn board(&self, ranks: impl Iterator<Item = u8>) -> Self::Board {
        let mut grid = Grid::default();
        grid.0.iter_mut().zip(ranks).for_each(|(cell, rank)| *cell = rank);
        grid
    }

    fn ranks(&self, board: Self::Board) -> impl Iterator<Item = u8> {
        board.0.into_iter().take(ROWS * COLUMNS)
    }

    #[inline(always)]
    fn key(board: Self::Board) -> u64 {
        board.key()
    }

    #[inline(always)]
    fn free_cells(board: Self::Board) -> impl ExactSizeIterator<Item = u32> {
        board.free_cells()
    }

    #[inline(always)]
    fn with(mut board: Self::Board, cell: u32, rank: u8) -> Self::Board {
        board.0[cell as usize] = rank;
        board
    }

    #[inline(always)]
    fn slides(&self, board: Self::Board) -> [Option<Self::Board>; 4] {
        board.slides()
    }

    #[inline(always)]
    fn clock(&self) -> Clock {
        Self::PLAN.clock
    }

    fn weights(&self) -> usize {
        const { Self::start(Self::PLAN.tuples.len()) as usize }
    }

    fn phases(&self) -> usize {
        ((u32::BITS - Self::PLAN.large_rank - Self::PLAN.phase_bits) as usize) << Self::PLAN.phase_bits
    }

    #[inline(always)]
    fn readings(&self) -> usize {
        Self::TURNS * Self::PLAN.tuples.len()
    }

    #[inline(always)]
    fn read(&self, board: Self::Board, features: &mut Features) {
        let Plan { large_rank, phase_bits, closing_rank, .. } = Self::PLAN;
        let (mut present, mut sum) = (0, 0);
        for &rank in board.ranks() {
            let large = 1 << rank & u32::MAX << large_rank;
            (present, sum) = (present | large, sum + large);
        }
        let closing = Closing::new(closing_rank, present, sum);
        let mut ranks = [0; 32];
        for (closed, &rank) in ranks.iter_mut().zip(board.ranks()) {
            *closed = u32::from(rank) - closing.drop_of(1 << rank);
        }
        // Each cell's rank in every symmetry, so that a tuple is read in them all at once.
        let mut turned = [[[0; 8]; COLUMNS]; ROWS];
        let turned = turned.as_flattened_mut();
        for (cell, turns) in turned.iter_mut().enumerate() {
            *turns = std::array::from_fn(|turn| ranks[Self::turned(cell, turn)]);
        }
        const { assert!(Self::PLAN.tuples.len() <= 8 && (Self::PLAN.tuples.len() * Self::TURNS).is_multiple_of(8)) };
        Self::read_tuple::<0>(turned, features);
        Self::read_tuple::<1>(turned, features);
        Self::read_tuple::<2>(turned, features);
        Self::read_tuple::<3>(turned, features);
        Self::read_tuple::<4>(turned, features);
        Self::read_tuple::<5>(turned, features);
        Self::read_tuple::<6>(turned, features);
        Self::read_tuple::<7>(turned, features);
        let units = sum >> large_rank;
        features.phase = (units & ((1 << phase_bits) - 1) | (units >> phase_bits).count_ones() << phase_bits) as usize;
    }
}
