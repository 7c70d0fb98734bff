//! Random openings for self-play and matches.

use std::sync::Arc;

use super::record::Record;
use players::gomoku::{
    board::{Cell, Urgency},
    network::{BIT, Evaluator, Network},
    search::{Limits, Searcher, score::Score},
};
use rules::{Chance, Point, gomoku::Rule};

const TRIES: usize = 30;
const NODES: u64 = 400;
/// The greatest score of an opening that counts as even.
const EVEN: Score = 130;
/// The most that chance adds to the rating of a move that follows a club's three stones.
const WHIM: i32 = 8 * BIT;

/// Mostly freestyle and Renju, and enough of the others for the network to know them.
pub fn any_variant(chance: &mut Chance) -> (u8, Rule) {
    match chance.below(20) {
        0 => (20, Rule::Freestyle),
        1 => (15, Rule::Standard),
        2..=10 => (15, Rule::Renju),
        _ => (15, Rule::Freestyle),
    }
}

/// A few stones close together, anywhere on the board, that a short search finds about even.
pub fn even((size, rule): (u8, Rule), network: &Arc<Network>, chance: &mut Chance) -> Record {
    evened(network, || scattered(size, rule, chance))
}

/// An opening to learn from. Some have stray stones, as beginners play them, and in Renju half begin as in a club.
pub fn for_practice((size, rule): (u8, Rule), network: &Arc<Network>, chance: &mut Chance) -> Record {
    match (rule, chance.below(16)) {
        (_, 0..2) => evened(network, || with_strays(scattered(size, rule, chance), chance)),
        // Most of the 26 openings are far from even, which has to be learned too.
        (Rule::Renju, 2) => continued(of_a_club(size, chance), chance.below(3), network, chance),
        (Rule::Renju, 3..10) => {
            evened(network, || continued(of_a_club(size, chance), 2 + chance.below(6), network, chance))
        }
        _ => even((size, rule), network, chance),
    }
}

fn evened(network: &Arc<Network>, mut draw: impl FnMut() -> Record) -> Record {
    let mut searcher = Searcher::new(Arc::clone(network));
    searcher.reset(Searcher::table_bytes_for(NODES));
    let mut opening = draw();
    for _ in 0..TRIES {
        let found = searcher.search(&opening.board_after_opening(), &Limits::nodes(NODES));
        if found.is_some_and(|found| found.score.abs() <= EVEN) {
            break;
        }
        opening = draw();
    }
    opening
}

fn scattered(size: u8, rule: Rule, chance: &mut Chance) -> Record {
    let mut record = Record::empty(size, rule);
    let mut coordinate = || 1 + chance.below(usize::from(size) - 2) as u8;
    let centre = Point::new(coordinate(), coordinate());
    let (stones, reach) = (1 + chance.below(8), 2 + chance.below(3));
    (0..stones).for_each(|_| add_stone_near(&mut record, centre, reach, chance));
    record
}

/// Up to four more stones, anywhere.
fn with_strays(mut record: Record, chance: &mut Chance) -> Record {
    let (centre, reach) = (Point::centre(record.size), usize::from(record.size / 2));
    (0..=chance.below(4)).for_each(|_| add_stone_near(&mut record, centre, reach, chance));
    record
}

/// One of Renju's 26 openings, turned any way.
fn of_a_club(size: u8, chance: &mut Chance) -> Record {
    let mut record = Record::empty(size, Rule::Renju);
    (0..3).for_each(|reach| add_stone_near(&mut record, Point::centre(size), reach, chance));
    record
}

/// Adds so many plausible moves, or fewer if one of them must be answered at once.
fn continued(mut record: Record, moves: usize, network: &Network, chance: &mut Chance) -> Record {
    let mut board = record.board_after_opening();
    let mut evaluator = Evaluator::new(network, &board);
    for _ in 0..moves {
        if board.urgency() != Urgency::Free {
            break;
        }
        let Some(chosen) = evaluator.fancy(&board, &board.sensible_moves(), WHIM, chance) else { break };
        record.opening.push(record.number(chosen));
        board.play(chosen);
    }
    record
}

fn add_stone_near(record: &mut Record, centre: Point, reach: usize, chance: &mut Chance) {
    let stones = record.opening.len();
    while record.opening.len() == stones {
        let mut shift = || chance.below(2 * reach + 1) as i8 - reach as i8;
        let number = centre.offset((shift(), shift()), record.size).map(|point| record.number(Cell::from(point)));
        record.opening.extend(number.filter(|number| !record.opening.contains(number)));
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use rules::stones::StoneGame;

    #[test]
    fn practice_has_stray_stones_and_the_openings_of_clubs() {
        let points = |seed| -> Vec<Point> {
            let opening = for_practice((15, Rule::Renju), &Network::embedded(), &mut Chance::new(seed));
            assert_eq!(opening.position_after(0).goban().grid().stones().count(), opening.stones());
            opening.opening.iter().map(|&number| opening.cell(number).point()).collect()
        };
        let has_stray = |points: &&Vec<Point>| {
            let is_alone = |&point: &Point| points.iter().filter(|&&other| point.distance(other) <= 4).count() == 1;
            points.len() > 2 && points.iter().any(is_alone)
        };
        let is_of_a_club = |points: &&Vec<Point>| {
            points.len() >= 3 && (0..3).zip(*points).all(|(reach, &point)| point.distance(Point::centre(15)) <= reach)
        };
        let openings: Vec<_> = (0..60).map(points).collect();
        assert!(openings.iter().filter(has_stray).count() >= 3);
        assert!((20..40).contains(&openings.iter().filter(is_of_a_club).count()));
    }

    #[test]
    fn a_club_opens_with_any_second_stone_beside_the_centre_and_any_third_within_two_points() {
        let openings: HashSet<_> = (0..3_000).map(|seed| of_a_club(15, &mut Chance::new(seed)).opening).collect();
        assert_eq!(openings.len(), 8 * 23);
    }
}
