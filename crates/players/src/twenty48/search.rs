//! Expectimax over the boards that await their new tile. Depth counts the new tiles.

use std::ops::Range;

use super::{
    model::{CHANCE_OF_FOUR, HORIZON, Model, NewTile},
    transpositions::Transpositions,
};
use crate::{Allowance, Meter};

/// A slide that looks worse than the best by this share is not searched. On a nearly lost board
/// the share is taken of a larger value, because small values are unreliable.
const SLIDE_MARGIN: f32 = 0.025;

pub struct Search<'a, M: Model> {
    pub model: M,
    /// Counts the boards valued.
    pub meter: Meter,
    table: &'a mut Transpositions,
    /// Stacks with a stretch for each board being searched: its new tiles with the places of their
    /// slides, those slides' boards, and the boards' values.
    deals: Vec<(NewTile, Range<usize>)>,
    boards: Vec<M::Board>,
    values: Vec<f32>,
}

impl<'a, M: Model> Search<'a, M> {
    pub fn new(model: M, table: &'a mut Transpositions, allowance: Allowance) -> Self {
        table.begin_search();
        Self { model, meter: Meter::new(allowance), table, deals: Vec::new(), boards: Vec::new(), values: Vec::new() }
    }

    /// The value of a board that awaits its new tile, without search.
    pub fn appraise(&mut self, board: M::Board) -> f32 {
        let mut value = [0.0];
        self.meter.count(1);
        self.model.appraise(&[board], &mut value);
        value[0]
    }

    /// The value of a board that awaits its new tile, at a depth of 1 or more. `None` once a limit is reached.
    pub fn expect(&mut self, board: M::Board, depth: u8) -> Option<f32> {
        let key = M::key(board);
        if let Some(value) = self.table.get(key, depth) {
            return Some(value);
        }
        if self.meter.is_spent() {
            return None;
        }
        let value =
            self.average(M::deals(board).flat_map(|[two, four]| [(NewTile::Two, two), (NewTile::Four, four)]), depth)?;
        self.table.put(key, depth, value);
        Some(value)
    }

    /// The mean value of boards that have just got their new tile, weighted by those tiles' chances.
    #[inline(always)]
    pub fn average(&mut self, dealt: impl Iterator<Item = (NewTile, M::Board)>, depth: u8) -> Option<f32> {
        let (first_deal, first_board) = (self.deals.len(), self.boards.len());
        dealt.for_each(|(tile, board)| {
            let start = self.boards.len();
            self.model.slides(board).into_iter().flatten().for_each(|slid| self.boards.push(slid));
            self.deals.push((tile, start..self.boards.len()));
        });
        // Valuing all the slides together lets their reads from memory overlap.
        self.values.resize(self.boards.len(), 0.0);
        self.model.appraise(&self.boards[first_board..], &mut self.values[first_board..]);
        self.meter.count((self.boards.len() - first_board) as u64);

        let sums = (first_deal..self.deals.len()).try_fold((0.0, 0.0), |(total, chances), deal| {
            let (tile, slides) = self.deals[deal].clone();
            // The rare 4 is followed less far.
            let (chance, cost) = if tile == NewTile::Two { (1.0 - CHANCE_OF_FOUR, 1) } else { (CHANCE_OF_FOUR, 2) };
            Some((total + chance * self.best_of(slides, depth.saturating_sub(cost))?, chances + chance))
        });
        self.deals.truncate(first_deal);
        self.boards.truncate(first_board);
        self.values.truncate(first_board);
        sums.map(|(total, chances)| total / chances)
    }

    #[inline(always)]
    fn best_of(&mut self, slides: Range<usize>, depth: u8) -> Option<f32> {
        let Some(best_look) = self.values[slides.clone()].iter().copied().reduce(f32::max) else {
            return Some(0.0);
        };
        if depth == 0 {
            return Some(self.model.clock().one_move_before(best_look.max(0.0)));
        }
        let least = best_look - self.model.slack() * SLIDE_MARGIN * best_look.abs().max(HORIZON / 4.0);
        let mut best = 0.0f32;
        for slide in slides {
            if self.values[slide] >= least {
                best = best.max(self.expect(self.boards[slide], depth)?);
            }
        }
        Some(self.model.clock().one_move_before(best))
    }

    /// From now on only the stop flag cuts the search short.
    pub fn lift_limits(&mut self) {
        let stop = self.meter.allowance().stop.clone();
        self.meter.allow(Allowance { nodes: Allowance::ENDLESS, deadline: None, stop });
    }
}
