//! Parts what a move lost from what its new tile brought.

use super::{
    effort::Effort,
    model::{Model, NewTile},
    ranking::rank,
    search::Search,
    table::Table,
};
use crate::{
    players::{Judgement, Turn, Verdict},
    rules::{
        Direction, Game, Point,
        twenty48::{Tile, Twenty48},
    },
};

/// The largest share of the expected points that a move may lose and still earn each verdict.
const VERDICTS: [(f32, Verdict); 4] =
    [(0.001, Verdict::Best), (0.02, Verdict::Good), (0.06, Verdict::Inaccuracy), (0.2, Verdict::Mistake)];

pub fn judge<M: Model>(model: M, table: &mut Table, effort: &Effort, turn: &Turn<Twenty48>) -> Judgement<Direction> {
    let worth = model.outlook().points_per_value(turn.before.board().tiles().map(Tile::rank));
    let mut search = Search::new(model, table, effort.limits.clone());
    let ranking = rank(&mut search, effort, Some(turn.played));
    let played = ranking.candidates.iter().find(|candidate| candidate.direction == turn.played);
    let (Some(best), Some(played), Some((point, tile))) = (ranking.candidates.first(), played, new_tile(turn)) else {
        return Judgement::best(score(&turn.after));
    };
    let lost = best.value - played.value;
    let verdict = VERDICTS.iter().find(|(share, _)| lost <= share * best.value).map_or(Verdict::Blunder, |row| row.1);

    // Most of this was searched for the ranking and is in the table, so the budget need not cover it.
    search.lift_limits();
    let depth = ranking.depth.max(1);
    let average = search.expect(played.board, depth).unwrap_or(played.value);
    let dealt = [(tile, M::dealt(played.board, point, tile))];
    let actual = search.average(dealt.into_iter(), depth).unwrap_or(average);
    let is_over = turn.after.outcome().is_some();
    Judgement {
        verdict,
        better_line: if verdict == Verdict::Best { Vec::new() } else { vec![best.direction] },
        reason: None,
        course: if is_over {
            score(&turn.after)
        } else {
            score(&turn.after).max(score(&turn.before) + worth * f64::from(actual))
        },
        loss: worth * f64::from(lost),
        luck: worth * f64::from(actual - average),
    }
}

fn score(position: &Twenty48) -> f64 {
    position.score().unwrap_or_default() as f64
}

fn new_tile(turn: &Turn<Twenty48>) -> Option<(Point, NewTile)> {
    let (slid, dealt) = (turn.before.board().slide(turn.played)?.board, turn.after.board());
    let point = slid.free_cells().find(|&point| dealt.get(point) != Tile::EMPTY)?;
    Some((point, if dealt.get(point) == Tile::TWO { NewTile::Two } else { NewTile::Four }))
}
