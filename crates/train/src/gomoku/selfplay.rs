//! Random openings, and games played on from them.

use std::sync::Arc;

use super::record::{MOST_STONES, Record};
use players::gomoku::{
    board::{Cell, Urgency},
    network::Network,
    search::{Limits, Searcher, Tuning, score::Score},
};
use rules::{Chance, Point, gomoku::Rule, stones::Stone};

const OPENING_TRIES: usize = 30;
const OPENING_NODES: u64 = 400;
/// The greatest score of an opening that counts as even.
const EVEN: Score = 130;

/// One side of a self-play game.
#[derive(Clone)]
pub struct Contender {
    pub network: Arc<Network>,
    pub tuning: Tuning,
    pub nodes: u64,
}

impl Contender {
    fn searcher(&self) -> Searcher {
        let mut searcher = Searcher::new(Arc::clone(&self.network));
        searcher.tuning = self.tuning;
        searcher.reset(Searcher::table_bytes_for(2 * self.nodes));
        searcher
    }
}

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
pub fn even_opening((size, rule): (u8, Rule), network: &Arc<Network>, chance: &mut Chance) -> Record {
    let mut searcher = Searcher::new(Arc::clone(network));
    searcher.reset(Searcher::table_bytes_for(OPENING_NODES));
    let mut opening = scattered_stones(size, rule, chance);
    for _ in 0..OPENING_TRIES {
        let found = searcher.search(&opening.board_after_opening(), &Limits::nodes(OPENING_NODES));
        if found.is_some_and(|found| found.score.abs() <= EVEN) {
            break;
        }
        opening = scattered_stones(size, rule, chance);
    }
    opening
}

fn scattered_stones(size: u8, rule: Rule, chance: &mut Chance) -> Record {
    let mut record = Record { size, rule, opening: Vec::new(), moves: Vec::new(), winner: None };
    let mut coordinate = || 1 + chance.below(usize::from(size) - 2) as u8;
    let centre = Point::new(coordinate(), coordinate());
    let (stones, reach) = (1 + chance.below(8), 2 + chance.below(3));
    while record.opening.len() < stones {
        let mut shift = || chance.below(2 * reach + 1) as i8 - reach as i8;
        let number = centre.offset((shift(), shift()), size).map(|point| record.number(Cell::from(point)));
        record.opening.extend(number.filter(|number| !record.opening.contains(number)));
    }
    record
}

/// Plays on from an opening until the result is plain on the board.
pub fn play_out(record: Record, black_and_white: [&Contender; 2]) -> Record {
    play_until(|game| game.stones() >= MOST_STONES, record, black_and_white)
}

/// Plays on until there is a result, or it `is_over`.
pub fn play_until(is_over: impl Fn(&Record) -> bool, mut record: Record, black_and_white: [&Contender; 2]) -> Record {
    let mut board = record.board_after_opening();
    let mut searchers = black_and_white.map(Contender::searcher);
    while !is_over(&record) {
        let mover: Stone = board.mover();
        let nodes = match board.urgency() {
            Urgency::Wins { .. } => return Record { winner: Some(mover), ..record },
            Urgency::Loses { .. } => return Record { winner: Some(mover.other()), ..record },
            Urgency::Block(_) => 0,
            Urgency::EitherBlock(_) | Urgency::Free => black_and_white[mover as usize].nodes,
        };
        let Some(found) = searchers[mover as usize].search(&board, &Limits::nodes(nodes).unpolished()) else { break };
        record.moves.push((record.number(found.cell), found.score));
        board.play(found.cell);
    }
    record
}

/// The opening played with each side as Black, and the first side's wins less its losses. Draws are called early.
pub fn play_pair(opening: &Record, [first, second]: [&Contender; 2]) -> ([Record; 2], i32) {
    let games = [[first, second], [second, first]].map(|sides| play_until(Record::is_drawn, opening.clone(), sides));
    let for_black = |game: &Record| game.winner.map_or(0, |winner| if winner == Stone::X { 1 } else { -1 });
    let lead = for_black(&games[0]) - for_black(&games[1]);
    (games, lead)
}
