//! Parts what a move lost from what its new tile brought, by the same ranking as a hint.
//!
//! Both are chances of the goal. They are given in points by the stake: what the goal's tile takes
//! to make. What the computer would go on to score says nothing to a person on the way to 2048.

use super::{
    effort::Effort,
    model::{Model, NewTile},
    outlook::{goal, points_of},
    ranking::{Candidate, rank},
    search::Search,
    stated_chance,
};
use crate::{Judgement, Turn, Verdict};
use rules::{Direction, Game, twenty48::Twenty48};

/// The most chance that a move may lose and still earn each verdict.
const VERDICTS: [(f64, Verdict); 4] =
    [(0.001, Verdict::Best), (0.01, Verdict::Good), (0.05, Verdict::Inaccuracy), (0.2, Verdict::Mistake)];
/// Where the goal is safe or lost either way, the share of its value that a move may lose and still be the best.
const NEAR_VALUE: f32 = 0.001;

pub fn judge<M: Model>(search: &mut Search<M>, effort: &Effort, turn: &Turn<Twenty48>) -> Judgement<Direction> {
    let (before, score) = (turn.before.board(), |position: &Twenty48| position.score().unwrap_or_default() as f64);
    let mut ranking = rank(search, effort);
    if ranking.candidates.first().is_some_and(|best| best.direction != turn.played) {
        ranking.complete(search);
    }
    let played = ranking.candidates.iter().find(|candidate| candidate.direction == turn.played);
    let (Some(best), Some(played)) = (ranking.candidates.first(), played) else {
        return Judgement::best(score(&turn.after));
    };
    let mut chance = |candidate: &Candidate<_>| {
        stated_chance(&mut search.model, before, candidate).unwrap_or_else(|| search.model.hope(candidate.value))
    };
    let lost = if best.direction == turn.played { 0.0 } else { (chance(best) - chance(played)).max(0.0) };
    let verdict = match VERDICTS.iter().find(|&&(most, _)| lost <= most).map_or(Verdict::Blunder, |row| row.1) {
        Verdict::Best if played.value < (1.0 - NEAR_VALUE) * best.value => Verdict::Good,
        verdict => verdict,
    };

    let (stake, made) = (points_of(goal(before)), before.tiles().map(points_of).sum::<f64>());
    let (actual, average) = hopes(search, played.board, ranking.depth, turn).unwrap_or_default();
    let expected = if turn.after.outcome().is_some() { 0.0 } else { score(&turn.before) + actual * (stake - made) };
    Judgement {
        verdict,
        better_line: if verdict == Verdict::Best { Vec::new() } else { vec![best.direction] },
        reason: None,
        course: expected.max(score(&turn.after)),
        loss: stake * lost,
        luck: stake * (actual - average),
    }
}

/// The hope with the new tile that came, and the mean over all that could have come.
fn hopes<M: Model>(search: &mut Search<M>, board: M::Board, depth: u8, turn: &Turn<Twenty48>) -> Option<(f64, f64)> {
    // Most of this was searched for the ranking and is in the table, so the budget need not cover it.
    search.lift_limits();
    let slid = turn.before.board().slide(turn.played)?.board;
    let (mut actual, mut total) = (0.0, 0.0);
    for point in slid.free_cells() {
        for (tile, chance) in NewTile::ODDS {
            let dealt = [(tile, search.model.dealt(board, point, tile as u8))];
            let value = search.average(dealt.into_iter(), depth.clamp(1, M::LUCK_DEPTH))?;
            let hope = search.model.hope(value);
            total += f64::from(chance) * hope;
            if turn.after.board().get(point).rank() == tile as u8 {
                actual = hope;
            }
        }
    }
    Some((actual, total / slid.free_cells().count() as f64))
}
