//! Ranks a position's slides by searching ever deeper, for as long as the choice is in doubt.

use super::{effort::Effort, model::Model, search::Search};
use crate::rules::{Direction, Named};

/// A slide drops out when it trails the best by this share, divided by the depth.
const CONTENDER_MARGIN: f32 = 0.08;

#[derive(Clone, Copy)]
pub struct Candidate<B> {
    pub direction: Direction,
    pub board: B,
    pub value: f32,
}

pub struct Ranking<B> {
    /// Best first.
    pub candidates: Vec<Candidate<B>>,
    /// The depth of the last search that was completed.
    pub depth: u8,
}

/// `watched` is searched as deep as the best slide, however poor it looks.
pub fn rank<M: Model>(search: &mut Search<M>, effort: &Effort, watched: Option<Direction>) -> Ranking<M::Board> {
    let slides = Direction::ALL.iter().zip(search.model.slides(search.model.root()));
    let mut candidates: Vec<_> = slides
        .filter_map(|(&direction, slid)| {
            slid.map(|board| Candidate { direction, board, value: search.appraise(board) })
        })
        .collect();
    sort(&mut candidates);
    let (mut depth, mut contenders) = (0, candidates.len());
    // Even a lone slide is searched once, for the sake of its value.
    while contenders > usize::from(depth > 0) && effort.goes_on(depth, search.nodes, candidates[0].value) {
        if deepen(search, &mut candidates, contenders, depth + 1).is_none() {
            break;
        }
        depth += 1;
        let least = candidates[0].value * (1.0 - CONTENDER_MARGIN / f32::from(depth));
        let contends = |candidate: &Candidate<_>| candidate.value >= least || Some(candidate.direction) == watched;
        contenders = candidates[..contenders].iter().rposition(contends).map_or(0, |last| last + 1);
    }
    candidates.iter_mut().for_each(|candidate| candidate.value = candidate.value.max(0.0));
    Ranking { candidates, depth }
}

/// Searches the first `contenders` anew. The others keep their proportion to the best one, and
/// stay behind. A search that is cut short changes nothing.
fn deepen<M: Model>(
    search: &mut Search<M>,
    candidates: &mut [Candidate<M::Board>],
    contenders: usize,
    depth: u8,
) -> Option<()> {
    let (searched, dropped) = candidates.split_at_mut(contenders);
    let mut values = [0.0; 4];
    for (value, candidate) in values.iter_mut().zip(&*searched) {
        *value = search.expect(candidate.board, depth)?;
    }
    let former_best = searched[0].value;
    searched.iter_mut().zip(values).for_each(|(candidate, value)| candidate.value = value);
    sort(searched);
    let (change, last) = (searched[0].value / former_best, searched[contenders - 1].value);
    dropped.iter_mut().for_each(|candidate| candidate.value = (candidate.value * change).min(last));
    Some(())
}

fn sort<B>(candidates: &mut [Candidate<B>]) {
    candidates.sort_by(|a, b| b.value.total_cmp(&a.value));
}
