//! Finds the step that sealed a snake's fate.

use super::{
    body::Body,
    escape::{self, Fate},
    field::{Cell, Field},
    flood,
    plan::Plan,
};
use crate::{
    players::{Judgement, Reason, Turn, Verdict},
    rules::{
        Game, Outcome,
        snake::{Move, Snake},
    },
};

pub fn judge(turn: &Turn<Snake>, field: &Field) -> Judgement<Move> {
    let after = Body::of(&turn.after, field);
    let crashed = turn.after.outcome() == Some(Outcome::Crashed);
    let course = match field.area() - after.length() {
        _ if crashed => 0.0,
        0 => 1.0,
        free => flood::room(&after) as f64 / free as f64,
    };
    // A trapped snake has no more steps left than there are free cells, and the fatal one.
    if turn.ending == Some(Outcome::Filled) || turn.moves_left > field.area() - after.length() + 1 {
        return Judgement::best(course);
    }
    let (verdict, reason) = match if crashed { Fate::Trapped } else { escape::fate(&after) } {
        Fate::Trapped => (Verdict::Blunder, Some(Reason::Trapped)),
        // No way out was found, and the snake did die before it had used up its room.
        Fate::Unknown if turn.ending == Some(Outcome::Crashed) && turn.moves_left <= flood::room(&after) => {
            (Verdict::Inaccuracy, None)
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
            Judgement { verdict, better_line, reason, ..Judgement::best(course) }
        }
        None => Judgement::best(course),
    }
}
