//! Finds on the board what is wrong with a move.

use std::{cmp::Reverse, marker::PhantomData};

use super::{
    comparison::{plies_to_lose, plies_to_win},
    weigher::{Weigher, mover},
};
use crate::{Fault, Figure, Formation, Ranked, Reason, Turn, Win};
use rules::{
    Point,
    stones::{AXES, Axis, Stone, StoneGame},
};

/// A stone this far from every other takes no part in the fight.
const REMOTE: u8 = 3;
const MOST_STONES_NAMED: usize = 4;

/// The plainest fact that speaks against the `played` move, and for the `better` one.
pub fn reason<G: StoneGame, W: Weigher<G>>(
    turn: &Turn<G>,
    played: &Ranked<G::Move>,
    better: &Ranked<G::Move>,
) -> Reason<G::Move> {
    let facts = Facts::<G, W> { turn, played, better, side: mover(turn), weigher: PhantomData };
    let reply = played.sequel.first().copied();
    let reason = (facts.foul())
        .or_else(|| facts.missed_win())
        .or_else(|| facts.allowed_loss())
        .or_else(|| facts.too_far())
        .or_else(|| facts.initiative())
        .or_else(|| facts.placement())
        .unwrap_or_else(|| {
            Reason::new(Fault::LostTime { side: facts.side.other(), reply }, reply.and_then(G::point_of))
        });
    Reason { answer: played.sequel.clone(), ..reason }
}

struct Facts<'a, G: StoneGame, W> {
    turn: &'a Turn<G>,
    played: &'a Ranked<G::Move>,
    better: &'a Ranked<G::Move>,
    side: Stone,
    weigher: PhantomData<W>,
}

/// A figure that runs between the outermost of `stones`, from left to right.
fn figure<G: StoneGame>(side: Stone, formation: Formation, stones: &[Point]) -> Option<Figure<G::Move>> {
    let order = |point: &&Point| (point.column, u8::MAX - point.row);
    let ends = [stones.iter().min_by_key(order)?, stones.iter().max_by_key(order)?];
    Some(Figure { side, formation, ends: ends.map(|&end| G::placing(end)) })
}

impl<G: StoneGame, W: Weigher<G>> Facts<'_, G, W> {
    /// The stones of `side` that could share a winning line along `axis` with `point`, nearest first.
    fn in_line(position: &G, point: Point, side: Stone, axis: Axis) -> Vec<Point> {
        let (grid, length) = (position.goban().grid(), W::winning_length(position));
        let ray = |sign: i8| {
            let points = (1..length as i8).map_while(move |steps| grid.along(point, axis, sign * steps));
            points.take_while(move |&next| grid.get(next) != Some(side.other()))
        };
        let mut reach: Vec<Point> = ray(-1).chain(ray(1)).collect();
        let has_room = reach.len() + 1 >= length;
        reach.retain(|&next| has_room && grid.get(next).is_some());
        reach.sort_by_key(|&next| point.distance(next));
        reach
    }

    /// What a stone of `side` makes by this move, strongest first, each with the stones that are there already.
    fn made_by(position: &G, played: G::Move, side: Stone) -> Vec<(Formation, Vec<Point>)> {
        let Some(point) = G::point_of(played).filter(|&point| position.goban().grid().get(point).is_none()) else {
            return Vec::new();
        };
        let with_stones = |(formation, axis): (Option<Formation>, Axis)| {
            let missing = match formation? {
                Formation::OpenThree => 3,
                Formation::Four | Formation::OpenFour => 2,
                Formation::Five => 1,
            };
            let mut stones = Self::in_line(position, point, side, axis);
            stones.truncate(W::winning_length(position) - missing);
            Some((formation?, stones))
        };
        let mut made: Vec<_> =
            W::formations(position, point, side).into_iter().zip(AXES).filter_map(with_stones).collect();
        made.sort_by_key(|&(formation, _)| Reverse(formation));
        made
    }

    /// The strongest figure that a move makes, with its stones.
    fn attack(position: &G, played: G::Move, side: Stone) -> Option<(Figure<G::Move>, Vec<Point>)> {
        let (formation, mut stones) = Self::made_by(position, played, side).into_iter().next()?;
        stones.extend(G::point_of(played));
        Some((figure::<G>(side, formation, &stones)?, stones))
    }

    /// The win of `side` by `line`, with its first point and the stones that this joins.
    fn win(position: &G, side: Stone, line: &[G::Move], plies: u16) -> Option<(Win<G::Move>, Vec<Point>)> {
        let &first = line.first()?;
        let stones = Self::made_by(position, first, side).into_iter().flat_map(|(_, stones)| stones);
        let win = Win { side, threat: W::threat(position, line, plies), first, moves: plies.div_ceil(2) };
        Some((win, stones.chain(G::point_of(first)).collect()))
    }

    fn foul(&self) -> Option<Reason<G::Move>> {
        let made = Self::made_by(&self.turn.before, self.turn.played, self.side);
        let foul = W::foul(&self.turn.before, G::point_of(self.turn.played)?)?;
        Some(Reason::new(Fault::Foul(foul), made.into_iter().flat_map(|(_, stones)| stones)))
    }

    fn missed_win(&self) -> Option<Reason<G::Move>> {
        let plies = plies_to_win(self.better.evaluation)?;
        let (win, cells) = Self::win(&self.turn.before, self.side, &self.better.line(), plies)?;
        Some(Reason::new(Fault::MissedWin(win), cells))
    }

    fn allowed_loss(&self) -> Option<Reason<G::Move>> {
        let (enemy, plies) = (self.side.other(), plies_to_lose(self.played.evaluation)?);
        let (win, mut cells) = Self::win(&self.turn.after, enemy, &self.played.sequel, plies - 1)?;
        let standing = self.played.sequel.iter().step_by(2).find_map(|&later| {
            match Self::made_by(&self.turn.after, later, enemy).into_iter().next()? {
                (Formation::Five, stones) => Some((Formation::Four, stones)),
                (Formation::OpenFour, stones) => Some((Formation::OpenThree, stones)),
                _ => None,
            }
        });
        let unanswered = standing.and_then(|(formation, stones)| {
            cells.extend(&stones);
            figure::<G>(enemy, formation, &stones)
        });
        let was_lost = plies_to_lose(self.better.evaluation).is_some();
        Some(Reason::new(Fault::AllowedLoss { win, unanswered, was_lost }, cells))
    }

    fn too_far(&self) -> Option<Reason<G::Move>> {
        let grid = self.turn.before.goban().grid();
        let is_first = grid.stones().next().is_none();
        let gap = |played| {
            let point = G::point_of(played)?;
            let nearest = grid.stones().map(|(stone, _)| point.distance(stone)).min();
            Some(nearest.unwrap_or(point.distance(Point::centre(grid.size()))))
        };
        let is_remote = gap(self.turn.played)? >= REMOTE && gap(self.better.played)? < REMOTE;
        is_remote.then(|| Reason::new(Fault::TooFar { is_first }, []))
    }

    /// Who gets to make the next threat.
    fn initiative(&self) -> Option<Reason<G::Move>> {
        let [own, missed] =
            [self.played, self.better].map(|ranked| Self::attack(&self.turn.before, ranked.played, self.side));
        let allowed = || {
            let &at = self.played.sequel.first()?;
            let (figure, stones) = Self::attack(&self.turn.after, at, self.side.other())?;
            Some(Reason::new(Fault::AllowedAttack { at, figure }, stones))
        };
        match (own, missed) {
            (Some((figure, stones)), None) => Some(Reason::new(Fault::WastedThreat(figure), stones)),
            (None, Some((figure, stones))) => {
                Some(Reason::new(Fault::MissedAttack { at: self.better.played, figure }, stones))
            }
            _ => allowed(),
        }
    }

    /// Which stones the better point would have worked with, or against.
    fn placement(&self) -> Option<Reason<G::Move>> {
        let touched = |played, side| -> Vec<Point> {
            let lines = G::point_of(played).into_iter().flat_map(|point| AXES.map(|axis| (point, axis)));
            lines.flat_map(|(point, axis)| Self::in_line(&self.turn.before, point, side, axis)).collect()
        };
        let (at, sides) = (self.better.played, [self.side.other(), self.side]);
        let gain = |side: Stone| touched(at, side).len().saturating_sub(touched(self.turn.played, side).len());
        let side = sides.into_iter().filter(|&side| gain(side) > 0).max_by_key(|&side| gain(side))?;
        let cells: Vec<Point> = touched(at, side).into_iter().take(MOST_STONES_NAMED).collect();
        let stones = cells.iter().copied().map(G::placing).collect();
        let fault =
            if side == self.side { Fault::Unconnected { at, stones } } else { Fault::Unopposed { at, side, stones } };
        Some(Reason::new(fault, cells))
    }
}
