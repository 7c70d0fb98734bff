//! Finds the moves that leave the game even, for openings after which the opponent may choose a colour.

use super::{
    board::{Board, Cell, CellSet},
    network::Evaluator,
    search::{
        Finding, Limits, Searcher,
        score::{self, Score},
    },
};

/// How many points are searched in each round. The first few show how far first sight errs here. After
/// them the evenest go on to the next round, and get more nodes there.
const ROUNDS: [usize; 4] = [3, 16, 6, 2];
/// With fewer nodes for a round, the opening would come out lopsided.
const FEWEST_NODES: u64 = 6_000;
/// How many first stones are tried for a pair.
const FIRST_STONES: usize = 3;

/// The one of some legal `moves` whose score for the mover is nearest to `aim`.
pub fn stone(searcher: &mut Searcher, board: &Board, moves: CellSet, aim: Score, limits: &Limits) -> Option<Finding> {
    let moves = if board.stone_count() > 1 { nearby(board, moves) } else { moves };
    let (sighted, mut nodes) = (by_first_sight(searcher, board, moves, aim), 0);
    let (mut field, round_nodes) = (sighted.clone(), (limits.allowance.nodes / ROUNDS.len() as u64).max(FEWEST_NODES));
    for (round, entrants) in ROUNDS.into_iter().enumerate() {
        field.truncate(entrants);
        let (round_limits, count) = (limits.share(100 / (ROUNDS.len() - round) as u32), field.len());
        for (done, entrant) in field.iter_mut().enumerate() {
            let share = round_limits.share(100 / (count - done) as u32).with_nodes(round_nodes / count as u64);
            let found = searcher.search_among(board, CellSet::from_iter([entrant.cell]), &share)?;
            nodes += found.nodes;
            // A search that was stopped at once knows less than the round before.
            *entrant =
                if found.depth > entrant.depth || score::proof(found.score).is_some() { found } else { *entrant };
        }
        if round == 0 {
            field = corrected(&sighted, &field);
        }
        field.sort_by_key(|entrant| entrant.score.abs_diff(aim));
    }
    field.first().map(|&best| Finding { nodes, ..best })
}

/// Those of the moves that are near the stones, if any are. The network misjudges a stone that stands alone.
fn nearby(board: &Board, moves: CellSet) -> CellSet {
    Some(moves & board.neighbourhood()).filter(|near| !near.is_empty()).unwrap_or(moves)
}

/// The first sights, moved by as much as searches moved the first of them.
fn corrected(sighted: &[Finding], searched: &[Finding]) -> Vec<Finding> {
    let is_open = |(_, found): &(&Finding, &Finding)| score::is_open(found.score);
    let errors: Vec<_> =
        sighted.iter().zip(searched).filter(is_open).map(|(seen, found)| found.score - seen.score).collect();
    let error = errors.iter().sum::<Score>() / errors.len().max(1) as Score;
    sighted.iter().map(|&seen| Finding { score: seen.score + error, ..seen }).collect()
}

/// A stone for each side, the mover's first, after which the score for the mover is nearest to `aim`.
pub fn pair(searcher: &mut Searcher, board: &Board, moves: CellSet, aim: Score, limits: &Limits) -> Option<[Cell; 2]> {
    // The opponent can give away an advantage more finely than it can make up for a lack of one.
    let firsts = by_first_sight(searcher, board, nearby(board, moves), aim - score::PER_LOGIT as Score / 2);
    let pairs = firsts.into_iter().take(FIRST_STONES).enumerate().filter_map(|(done, first)| {
        let mut after = board.clone();
        after.play(first.cell);
        let share =
            limits.share(100 / (FIRST_STONES - done) as u32).with_nodes(limits.allowance.nodes / FIRST_STONES as u64);
        let second = stone(searcher, &after, after.legal() & moves, -aim, &share)?;
        Some((second.score.abs_diff(-aim), [first.cell, second.cell]))
    });
    pairs.min_by_key(|&(miss, _)| miss).map(|(_, cells)| cells)
}

/// The moves with the network's scores of them, the nearest to `aim` first.
fn by_first_sight(searcher: &Searcher, board: &Board, moves: CellSet, aim: Score) -> Vec<Finding> {
    let (mut evaluator, mut after) = (Evaluator::new(&searcher.network, board), board.clone());
    let glance = |cell| {
        after.play(cell);
        let score = -(evaluator.value(&after) * score::PER_LOGIT) as Score;
        after.undo();
        Finding { cell, score, depth: 0, nodes: 0 }
    };
    let mut field: Vec<_> = moves.into_iter().map(glance).collect();
    field.sort_by_key(|entrant| entrant.score.abs_diff(aim));
    field
}
