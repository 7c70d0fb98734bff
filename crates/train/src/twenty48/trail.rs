//! Where each attempt starts. A lost game is taken up again a little before its end, so that the
//! hard stretches are practised most.

use rules::Chance;

/// The boards on which the legs of one game began.
#[derive(Default)]
pub struct Trail<B>(Vec<B>);

impl<B: Copy + Default> Trail<B> {
    pub fn push(&mut self, board: B) {
        self.0.push(board);
    }

    /// Goes back a few legs or more, and returns the board there. Twice as far is half as likely,
    /// so every distance gets a like share of the moves.
    pub fn rewind(&mut self, chance: &mut Chance) -> B {
        const LEAST_LEGS: usize = 3;
        const LOTS: usize = 1 << 16;
        self.0.truncate(self.0.len().saturating_sub(LEAST_LEGS * LOTS / (1 + chance.below(LOTS))));
        self.0.last().copied().unwrap_or_default()
    }

    /// Any of its boards, the early ones more often, since that is where people play.
    pub fn pick(&self, chance: &mut Chance) -> B {
        let reach = self.0.len().min(8 << chance.below(7));
        self.0.get(chance.below(reach)).copied().unwrap_or_default()
    }
}
