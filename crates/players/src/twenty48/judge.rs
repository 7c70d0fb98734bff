//! Parts what a move cost from what its new tile brought, by the same ranking as a hint.

use rules::{Direction, twenty48::Twenty48};

use super::{
    coach, costs, danger,
    effort::Effort,
    model::{Model, NewTile},
    ranking::rank,
    search::Search,
};
use crate::{Fault, Judgement, Turn, Verdict};

/// The most that a move may cost and still earn each verdict.
const VERDICTS: [(f64, Verdict); 4] =
    [(0.001, Verdict::Best), (0.01, Verdict::Good), (0.05, Verdict::Inaccuracy), (0.2, Verdict::Mistake)];
/// Up to this cost, a move that no fact of the board speaks against differs from the best only in style.
const STYLE: f64 = 0.1;

pub fn judge<M: Model>(search: &mut Search<M>, effort: &Effort, turn: &Turn<Twenty48>) -> Judgement<Direction> {
    let (before, sound) = (turn.before.board(), Judgement::best(danger::of(&turn.after)));
    let mut ranking = rank(search, effort);
    ranking.complete(search);
    let costs = costs::of(&search.model, before, &ranking.candidates);
    let played = ranking.candidates.iter().find(|candidate| candidate.direction == turn.played);
    let (Some(played), Some(&(_, loss))) = (played, costs.iter().find(|&&(direction, _)| direction == turn.played))
    else {
        return sound;
    };
    let verdict = VERDICTS.iter().find(|&&(most, _)| loss <= most).map_or(Verdict::Blunder, |row| row.1);
    let better = costs[0].0;
    let reason = (verdict >= Verdict::Inaccuracy).then(|| Box::new(coach::reason(before, turn.played, better)));
    let is_style = loss <= STYLE && reason.as_ref().is_some_and(|reason| reason.fault == Fault::Disorder);
    let verdict = if is_style { Verdict::Good } else { verdict };
    Judgement {
        verdict,
        better_line: if verdict == Verdict::Best { Vec::new() } else { vec![better] },
        reason: reason.filter(|_| !is_style),
        loss,
        random_loss: Some(costs.iter().map(|(_, cost)| cost).sum::<f64>() / costs.len() as f64),
        luck: luck(search, played.board, ranking.depth, turn).unwrap_or_default(),
        ..sound
    }
}

/// The board's worth with the new tile that came, less the mean over all that could have, as a share of the most.
fn luck<M: Model>(search: &mut Search<M>, board: M::Board, depth: u8, turn: &Turn<Twenty48>) -> Option<f64> {
    // Most of this was searched for the ranking and is in the table, so the budget need not cover it.
    search.lift_limits();
    let slid = turn.before.board().slide(turn.played)?.board;
    let (mut actual, mut total, mut most) = (0.0, 0.0, 0.0_f64);
    for point in slid.free_cells() {
        for (tile, chance) in NewTile::ODDS {
            let dealt = [(tile, search.model.dealt(board, point, tile as u8))];
            let value = search.average(dealt.into_iter(), depth.clamp(1, M::LUCK_DEPTH))?;
            let worth = search.model.worth(value);
            (total, most) = (total + f64::from(chance) * worth, most.max(worth));
            if turn.after.board().get(point).rank() == tile as u8 {
                actual = worth;
            }
        }
    }
    (most > 0.0).then(|| (actual - total / slid.free_cells().count() as f64) / most)
}
