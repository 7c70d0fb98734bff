//! The `MESSAGE` lines that Yixin-Board reads. Its first coordinate is the row, and its second the column.

use std::time::Duration;

use super::position::{Swap2, notation};
use players::{
    Evaluation, Proof,
    gomoku::{
        board::Cell,
        search::{Finding, LARGEST_TABLE, MOST_THREADS, score},
    },
};
use rules::Point;

/// The ends of the board's sliders. The size is a power of two, in KiB.
pub fn capacities() -> String {
    format!("MESSAGE INFO MAX_THREAD_NUM {MOST_THREADS}\nMESSAGE INFO MAX_HASH_SIZE {}", (LARGEST_TABLE >> 10).ilog2())
}

/// Marks for the board, and a row in its log for each line.
pub fn analysis(size: u8, depth: u32, elapsed: Duration, lines: &[(Finding, Vec<Cell>)]) -> Vec<String> {
    let Some((best, best_line)) = lines.first() else { return Vec::new() };
    let name = |cell: &Cell| format!("{}{}", char::from(b'A' + cell.point().row), size - cell.point().column);
    let names = |line: &[Cell]| line.iter().map(name).collect::<Vec<_>>().join(" ");
    let speed = u128::from(best.nodes) / elapsed.as_millis().max(1);
    let mut messages = vec![
        format!("REALTIME BEST {}", notation(best.cell.point())),
        format!("REALTIME VAL {}", best.score),
        format!("REALTIME PV {}", names(best_line)),
        format!("depth {depth}, {} nodes, {speed} a millisecond", best.nodes),
    ];
    for (place, (found, line)) in (1..).zip(lines) {
        messages.extend(score::is_loss(found.score).then(|| format!("REALTIME LOSE {}", notation(found.cell.point()))));
        messages.push(format!("{place}. {}: {}", worth(score::evaluation(found.score)), names(line)));
    }
    messages.into_iter().map(|message| format!("MESSAGE {message}")).collect()
}

fn worth(evaluation: Evaluation) -> String {
    match evaluation.proof() {
        Some(Proof::Win { plies }) => format!("wins in {}", plies.div_ceil(2)),
        Some(Proof::Loss { plies }) => format!("loses in {}", plies.div_ceil(2)),
        _ => format!("{:.0}%", 100.0 * evaluation.chance().unwrap_or_default()),
    }
}

/// The stones of a Swap2 opening that follow the `laid` ones.
pub fn opening_stones(laid: usize, points: &[Point]) -> String {
    let message =
        |(number, point): (usize, &Point)| format!("MESSAGE SWAP2 MOVE{number} {} {}", point.column, point.row);
    (laid + 1..).zip(points).map(message).collect::<Vec<_>>().join("\n")
}

/// The answer to an opening of `laid` stones. After `NO` the board asks for White's move.
pub fn opening_answer(laid: usize, answer: Swap2) -> String {
    match answer {
        Swap2::Black => format!("MESSAGE SWAP2 SWAP{} YES", laid / 2),
        Swap2::White => format!("MESSAGE SWAP2 SWAP{} NO", laid / 2),
        Swap2::Add(points) => opening_stones(laid, &points),
    }
}
