//! Finds the step that sealed a snake's fate.

use super::{
    body::Body,
    escape::{self, Fate},
    field::{Cell, Field},
    flood::{self, Flood},
    plan::Plan,
};
use crate::{Fault, Judgement, Reason, Turn, Verdict};
use rules::{
    Game, Outcome,
    snake::{Move, Snake},
};

pub fn judge(turn: &Turn<Snake>, field: &Field) -> Judgement<Move> {
    let after = Body::of(&turn.after, field);
    let crashed = turn.after.outcome() == Some(Outcome::Crashed);
    let course = match field.floor - after.length() {
        _ if crashed => 0.0,
        0 => 1.0,
        free => flood::room(&after) as f64 / free as f64,
    };
    // A trapped snake has no more steps left than there are free cells, and the fatal one.
    let is_won = matches!(turn.ending, Some(Outcome::Filled | Outcome::Cleared));
    if is_won || turn.moves_left > field.floor - after.length() + 1 {
        return Judgement::best(course);
    }
    let verdict = match if crashed { Fate::Trapped } else { escape::fate(&after) } {
        Fate::Trapped => Verdict::Blunder,
        // No way out was found, and the snake did die before it had used up its room.
        Fate::Unknown if turn.ending == Some(Outcome::Crashed) && turn.moves_left <= flood::room(&after) => {
            Verdict::Inaccuracy
        }
        Fate::Unknown | Fate::Saved(_) => return Judgement::best(course),
    };
    let before = Body::of(&turn.before, field);
    let is_other = |&step: &Cell| turn.played == Move::Grow || crashed || step != after.head();
    match before
        .steps()
        .filter(is_other)
        .filter_map(|step| Some([vec![step], escape::way_out(&before, &[step])?].concat()))
        .min_by_key(Vec::len)
    {
        Some(path) => {
            let better_line = Plan::new(&turn.before, field, &path).moves(&turn.before).collect();
            let reason = Some(Box::new(reason(turn, &after, verdict)));
            Judgement { verdict, better_line, reason, ..Judgement::best(course) }
        }
        None => Judgement::best(course),
    }
}

/// What the snake ran into, or the pocket that it shut itself in.
fn reason(turn: &Turn<Snake>, after: &Body, verdict: Verdict) -> Reason<Move> {
    if let (Some(Outcome::Crashed), Move::Step(direction)) = (turn.after.outcome(), turn.played) {
        let is_own_body =
            turn.before.neighbour(turn.before.head(), direction).is_some_and(|next| turn.before.body().contains(&next));
        return Reason::new(Fault::Crashed { is_own_body }, []);
    }
    let visits = Flood::spread(after, |visit| !after.covers(visit.cell), |_| false).err().map(|flood| flood.visits);
    let pocket: Vec<_> = visits.iter().flatten().skip(1).map(|visit| after.field.point(visit.cell)).collect();
    let (room, length) = (pocket.len(), after.length());
    let fault =
        if verdict == Verdict::Blunder { Fault::Trapped { room, length } } else { Fault::Cramped { room, length } };
    Reason::new(fault, pocket)
}
