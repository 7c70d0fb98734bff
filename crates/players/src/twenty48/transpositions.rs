//! The hash table: boards that one search reaches by several ways are searched once.

const INDEX_BITS: u32 = 16;

#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    value: f32,
    search: u16,
    depth: u8,
}

/// Holds only what the present search found, so no answer depends on an earlier one.
#[derive(Default)]
pub struct Transpositions {
    entries: Vec<Entry>,
    search: u16,
}

impl Transpositions {
    pub fn begin_search(&mut self) {
        if self.entries.is_empty() || self.search == u16::MAX {
            *self = Self { entries: vec![Entry::default(); 1 << INDEX_BITS], search: 0 };
        }
        self.search += 1;
    }

    /// The board's value, if it has been searched at least this deep.
    #[inline(always)]
    pub fn get(&self, key: u64, depth: u8) -> Option<f32> {
        let entry = &self.entries[slot(key, INDEX_BITS)];
        (entry.key == key && entry.search == self.search && entry.depth >= depth).then_some(entry.value)
    }

    #[inline(always)]
    pub fn put(&mut self, key: u64, depth: u8, value: f32) {
        self.entries[slot(key, INDEX_BITS)] = Entry { key, value, search: self.search, depth };
    }
}

#[inline(always)]
pub fn slot(key: u64, index_bits: u32) -> usize {
    ((key ^ key >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - index_bits)) as usize
}
