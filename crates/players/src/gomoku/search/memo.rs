//! The network's ratings of the positions met lately. Each iteration passes through most of the last one's again.

use crate::gomoku::{board::Board, network::Rated};

/// More would only crowd the processor's cache.
const MOST_BYTES: usize = 2 << 20;
/// About half as many as a position has, so that few notes are lost before their moves are.
const MOVES_A_NOTE: usize = 32;

/// Where a position's moves are in the ring.
#[derive(Clone, Copy, Default)]
struct Note {
    key: u64,
    lap: u16,
    count: u16,
    start: u32,
}

pub struct Memo {
    notes: Vec<Note>,
    /// Lists of moves, of which each new one overwrites the oldest.
    ring: Vec<Rated>,
    /// Where the next list goes, and how often that has gone back to the start.
    end: usize,
    lap: u16,
}

impl Memo {
    pub fn new(bytes: usize) -> Self {
        let note_bytes = size_of::<Note>() + MOVES_A_NOTE * size_of::<Rated>();
        let count = (bytes.min(MOST_BYTES) / note_bytes).max(1);
        Self { notes: vec![Note::default(); count], ring: Vec::with_capacity(count * MOVES_A_NOTE), end: 0, lap: 0 }
    }

    /// Ratings depend on the last two moves as well as on the stones.
    pub fn key(board: &Board) -> u64 {
        let recent = |ago| board.recent(ago).map_or(0, |cell| cell.index() as u64 + 1);
        board.key() ^ (recent(0) << 48 | recent(1) << 32)
    }

    fn place(&self, key: u64) -> usize {
        ((u64::from(key as u32) * self.notes.len() as u64) >> u32::BITS) as usize
    }

    pub fn get(&self, key: u64) -> Option<&[Rated]> {
        let note = &self.notes[self.place(key)];
        let start = note.start as usize;
        let is_intact = note.lap == self.lap || (note.lap + 1 == self.lap && start >= self.end);
        (note.key == key && is_intact).then(|| &self.ring[start..start + usize::from(note.count)])
    }

    pub fn put(&mut self, key: u64, moves: &[Rated]) {
        if self.end + moves.len() > self.notes.len() * MOVES_A_NOTE {
            self.begin_lap();
        }
        let (place, start) = (self.place(key), self.end);
        self.end += moves.len();
        if let Some(room) = self.ring.get_mut(start..self.end) {
            room.copy_from_slice(moves);
        } else {
            self.ring.truncate(start);
            self.ring.extend_from_slice(moves);
        }
        self.notes[place] = Note { key, lap: self.lap, count: moves.len() as u16, start: start as u32 };
    }

    fn begin_lap(&mut self) {
        (self.end, self.lap) = (0, (self.lap + 1) % u16::MAX);
        if self.lap == 0 {
            self.notes.fill(Note::default());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gomoku::board::Cell;
    use rules::Chance;

    #[test]
    fn a_list_comes_back_whole_or_not_at_all() {
        let list = |key: u64| -> Vec<_> {
            (0..key % 90).map(|at| Rated::new(Cell::from_index(at as usize), (key >> 48) as i32)).collect()
        };
        for bytes in [0, 2_000] {
            let (mut memo, mut older_found) = (Memo::new(bytes), 0);
            for number in 9..100_000 {
                let key = Chance::scramble(number);
                memo.put(key, &list(key));
                assert_eq!(memo.get(key), Some(&list(key)[..]));
                let older = Chance::scramble(number - 1 - key % 7);
                if let Some(moves) = memo.get(older) {
                    assert_eq!(moves, list(older));
                    older_found += 1;
                }
            }
            assert!(bytes == 0 || older_found > 50_000, "{older_found}");
        }
    }
}
