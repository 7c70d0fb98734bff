//! A Swiss round. The rules say who may meet, and among the rounds that keep them the cheapest is taken.

use std::cmp::Reverse;

use crate::{
    history::History,
    matching::cheapest_pairs,
    rounds::{Game, Player, Points, Round, System},
};

// The costs are far apart, so that scores come before colours and colours before seeding. They have ceilings,
// since a whole round's must fit 32 bits.
const SCORE_COST: i32 = 1 << 14;
const WIDEST_GAP: i32 = 16;
const COLOUR_COST: i32 = 1 << 9;
const DEAREST_SEEDING: usize = 255;

/// `None` only if no round at all keeps the rules.
pub fn pair(mut ranked: Vec<Player>, histories: &[History]) -> Option<Round> {
    ranked.sort_by_cached_key(|&player| (Reverse(histories[player].points(System::Swiss)), player));
    let (count, history) = (ranked.len(), |rank: usize| &histories[ranked[rank]]);
    let points: Vec<Points> = (0..count).map(|rank| history(rank).points(System::Swiss)).collect();
    let colours: Vec<_> =
        (0..count).map(history).map(|history| (history.may_have(), history.due_side(), history.lean())).collect();

    // The bye is an opponent below all others. It goes to the lowest score that leaves a round for the rest.
    let mut bye_scores: Vec<Points> = points.iter().rev().copied().collect();
    bye_scores.dedup();
    bye_scores.truncate(if count % 2 == 1 { count } else { 1 });
    let pairs = bye_scores.into_iter().find_map(|bye_score| {
        let may_rest = |rank: usize| count % 2 == 1 && points[rank] == bye_score && history(rank).byes == 0;
        let ideal = ideal_opponents(&points, (0..count).rfind(|&rank| may_rest(rank)))?;
        let pairs = cheapest_pairs(count + count % 2, |high, low| {
            let seeding = (ideal[high].abs_diff(low) + ideal[low].abs_diff(high)).min(DEAREST_SEEDING) as i32;
            if low == count {
                return may_rest(high).then_some(seeding);
            }
            let ((may, due, lean), (other_may, other_due, other_lean)) = (colours[high], colours[low]);
            let has_sides = (may[0] && other_may[1]) || (may[1] && other_may[0]);
            let clash = i32::from(due.is_some() && due == other_due) * (1 + i32::from(lean != 0 && other_lean != 0));
            let gap = (((points[high].0 - points[low].0) / Points::HALF.0) as i32).min(WIDEST_GAP);
            (has_sides && history(high).meetings_with(ranked[low]).next().is_none())
                .then_some(gap * gap * SCORE_COST + clash * COLOUR_COST + seeding)
        });
        (pairs.len() == count.div_ceil(2)).then_some(pairs)
    })?;

    let mut round = Round::default();
    for (high, low) in pairs {
        match ranked.get(low) {
            Some(&low) => round.games.push(game(ranked[high], low, histories, round.games.len().is_multiple_of(2))),
            None => round.byes.push(ranked[high]),
        }
    }
    Some(round)
}

/// Whom each rank would meet if nothing stood in the way: the upper half of a score group plays its lower half,
/// and the last of an odd group plays the first of the next. `None` if an odd field has nobody `resting`.
fn ideal_opponents(points: &[Points], resting: Option<usize>) -> Option<Vec<usize>> {
    let (count, mut left_over) = (points.len(), None);
    let mut ideal = vec![if count % 2 == 1 { resting? } else { 0 }; count + 1];
    let mut join = |one: usize, other: usize| (ideal[one], ideal[other]) = (other, one);
    resting.into_iter().for_each(|rank| join(rank, count));
    let playing: Vec<usize> = (0..count).filter(|&rank| Some(rank) != resting).collect();
    for mut group in playing.chunk_by(|&one, &next| points[one] == points[next]) {
        if let Some(floater) = left_over.take() {
            join(floater, group[0]);
            group = &group[1..];
        }
        let half = group.len() / 2;
        (0..half).for_each(|place| join(group[place], group[half + place]));
        left_over = group.get(2 * half).copied();
    }
    Some(ideal)
}

pub fn has_fair_sides([x, o]: [Player; 2], histories: &[History]) -> bool {
    histories[x].may_have()[0] && histories[o].may_have()[1]
}

/// Gives out the colours. `high_begins` decides between two who have not played yet.
pub fn game(high: Player, low: Player, histories: &[History], high_begins: bool) -> Game {
    let is_due = histories[high].is_due_x_before(&histories[low]).unwrap_or(high_begins);
    let [x, o] = if is_due { [high, low] } else { [low, high] };
    if has_fair_sides([x, o], histories) { Game::between(x, o) } else { Game::between(o, x) }
}
