//! Which snake would reach each cell first, as the tails move out of the way.

use rules::{
    Point,
    duel::Round,
    snake::{Tail, Walls},
};

/// A row of the field to a word, with a spare row above and below.
type Rows = [u64; 62];

#[derive(Clone, Copy, Default)]
pub struct Territory {
    pub cells: i32,
    /// Whether the room runs out before any tail opens a way.
    pub is_trapped: bool,
    /// The steps to the nearest food that this snake reaches first.
    pub food: Option<i32>,
}

fn place(point: Point) -> (usize, u64) {
    (usize::from(point.row) + 1, 1 << point.column)
}

pub fn survey(round: &Round) -> [Territory; 2] {
    let (size, wraps) = (usize::from(round.options.size), round.options.walls == Walls::Wrap);
    let (mut open, mut owned, mut reach): (Rows, [Rows; 2], [Rows; 2]) = ([0; 62], [[0; 62]; 2], [[0; 62]; 2]);
    open[1..=size].fill((1 << size) - 1);
    for (snake, owned) in round.snakes.iter().zip(&mut owned) {
        snake.body.iter().map(|&part| place(part)).for_each(|(row, bit)| open[row] &= !bit);
        let (row, bit) = place(snake.head());
        owned[row] = bit;
    }
    let count = |rows: &Rows| rows[1..=size].iter().map(|row| row.count_ones()).sum::<u32>() as usize - 1;
    let longest = round.snakes.iter().map(|snake| snake.body.len()).max().unwrap_or(0);
    let (mut territories, mut room) = ([Territory::default(); 2], [0; 2]);
    for step in 1.. {
        for snake in &round.snakes {
            let left = (snake.body.len() + usize::from(round.options.tail == Tail::Solid)).checked_sub(step);
            if let Some((row, bit)) = left.and_then(|index| snake.body.get(index)).map(|&part| place(part)) {
                open[row] |= bit;
            }
        }
        for side in 0..2 {
            spread(&mut owned[side], &mut reach[side], size, wraps);
            if territories[side].is_trapped {
                reach[side].fill(0);
            }
        }
        let mut growth = 0;
        for row in 1..=size {
            let (x, o) = (reach[0][row] & open[row], reach[1][row] & open[row]);
            owned[0][row] |= x & !o;
            owned[1][row] |= o & !x;
            open[row] &= !(x | o);
            growth |= x | o;
        }
        for (side, territory) in territories.iter_mut().enumerate() {
            // Each step needs a cell of its own, until the snake can follow its tail.
            if room[side] < step && step <= round.snakes[side].body.len() && !territory.is_trapped {
                room[side] = count(&owned[side]);
                territory.is_trapped = room[side] < step;
            }
            let has_food = round.food.into_iter().flatten().map(place).any(|(row, bit)| owned[side][row] & bit != 0);
            territory.food = territory.food.or(has_food.then_some(step as i32));
        }
        if growth == 0 && step > longest {
            break;
        }
    }
    [0, 1].map(|side| Territory { cells: count(&owned[side]) as i32, ..territories[side] })
}

/// The cells beside those that are `owned`. Bits beyond the field may be set.
fn spread(owned: &mut Rows, reach: &mut Rows, size: usize, wraps: bool) {
    if wraps {
        (owned[0], owned[size + 1]) = (owned[size], owned[1]);
    }
    let around = if wraps { size - 1 } else { 0 };
    for (reach, rows) in reach[1..=size].iter_mut().zip(owned.windows(3)) {
        *reach = rows[0] | rows[2] | rows[1] << 1 | rows[1] >> 1 | rows[1] << around | rows[1] >> around;
    }
}
