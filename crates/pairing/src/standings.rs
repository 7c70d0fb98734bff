//! The order of the players.

use std::cmp::Reverse;

use crate::{
    history::History,
    rounds::{Player, Points, System},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// From 1. Players whom nothing parts share one.
    pub place: usize,
    pub player: Player,
    pub points: Points,
    /// In a Swiss, Buchholz: the points of all opponents. In a round robin, Sonneborn-Berger: the points of those
    /// who were beaten, and half those of the drawn.
    pub tie_break: Points,
    /// The points from games against those who are level on both.
    pub direct: Points,
}

pub fn standings(system: System, histories: &[History]) -> Vec<Standing> {
    let points: Vec<Points> = histories.iter().map(|history| history.points(system)).collect();
    let finished = |player: Player| {
        histories[player].meetings.iter().filter_map(|meeting| Some((meeting.opponent, meeting.fate?.points())))
    };
    let share = |(opponent, won): (Player, Points)| match system {
        System::Swiss => points[opponent],
        _ => Points(points[opponent].0 * won.0 / Points::ONE.0),
    };
    let scores: Vec<(Points, Points)> =
        (0..points.len()).map(|player| (points[player], finished(player).map(share).sum())).collect();
    let standing = |(player, &(points, tie_break)): (Player, &(Points, Points))| {
        let among_level = finished(player).filter(|&(opponent, _)| scores[opponent] == scores[player]);
        Standing { place: 0, player, points, tie_break, direct: among_level.map(|(_, won)| won).sum() }
    };
    let mut standings: Vec<Standing> = scores.iter().enumerate().map(standing).collect();
    let merit = |standing: &Standing| Reverse((standing.points, standing.tie_break, standing.direct));
    standings.sort_by_key(merit);
    let mut place = 1;
    for level in standings.chunk_by_mut(|one, next| merit(one) == merit(next)) {
        level.iter_mut().for_each(|standing| standing.place = place);
        place += level.len();
    }
    standings
}
