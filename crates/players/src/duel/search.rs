//! Alpha-beta over pairs of steps. The rival is taken to know each step, so what is safe here is safe against any play.

use std::cmp::Reverse;

use super::territory::{Territory, survey};
use crate::Meter;
use rules::{Direction, Outcome, Point, duel::Round, stones::Stone};

const WIN: i32 = 100_000;
/// A score beyond this is proved.
pub const DECIDED: i32 = WIN / 2;
const TRAPPED: i32 = 5_000;
/// The worth of the whole field, and of one cell of length.
const FIELD: i32 = 150;
pub const LENGTH: i32 = 1_000;
/// The worth of being first to a piece of food, and what each step on the way takes off.
const FOOD: i32 = 700;
const FOOD_STEP: i32 = 15;
/// What each step before a meal takes off it. Without this, a meal would be put off for ever.
const HASTE: i32 = 20;
/// A head-on crash is only worth risking when well behind.
const DRAW: i32 = -4 * LENGTH;
const DEEPEST: i32 = 40;

pub fn prospects(score: i32) -> f64 {
    (f64::from(score) / f64::from(5 * LENGTH)).tanh()
}

pub struct Search<'a> {
    pub stone: Stone,
    pub meter: &'a mut Meter,
}

impl Search<'_> {
    /// The snake's three ways, the best first. Unless `is_exact`, only the first score is more than a bound.
    pub fn rank(&mut self, round: &Round, is_exact: bool) -> [(Direction, i32); 3] {
        let mut ranking = round.snake(self.stone).ways().map(|way| (way, 0));
        for depth in 1..=DEEPEST {
            let (mut deeper, mut best) = (ranking, -WIN);
            for (done, &(way, _)) in ranking.iter().enumerate() {
                let floor = if is_exact { -WIN } else { best };
                let Some(score) = self.worst_reply(round, way, (0, depth), (floor, WIN)) else {
                    // The last depth's best came first, so a way that has beaten it here stands.
                    deeper[..done].sort_by_key(|&(_, score)| Reverse(score));
                    return if is_exact { ranking } else { deeper };
                };
                (deeper[done].1, best) = (score, best.max(score));
            }
            deeper.sort_by_key(|&(_, score)| Reverse(score));
            ranking = deeper;
            if best.abs() > DECIDED {
                break;
            }
        }
        ranking
    }

    /// `None` when the budget has run out. The first depth is always finished.
    fn worst_reply(
        &mut self,
        round: &Round,
        way: Direction,
        (ply, depth): (i32, i32),
        (floor, ceiling): (i32, i32),
    ) -> Option<i32> {
        let mut worst = WIN;
        for reply in ordered(round, self.stone.other(), [Some(round.snake(self.stone).head()), None]) {
            if !self.meter.pay(1) && depth > 1 {
                return None;
            }
            let mut next = round.clone();
            next.step(if self.stone == Stone::X { [way, reply] } else { [reply, way] });
            let meals = |stone| (next.snake(stone).body.len() - round.snake(stone).body.len()) as i32;
            let delay = HASTE * ply * (meals(self.stone) - meals(self.stone.other()));
            let window = (floor + delay, ceiling.min(worst) + delay);
            worst = worst.min(self.best_way(&next, (ply + 1, depth), window)? - delay);
            if worst <= floor {
                break;
            }
        }
        Some(worst)
    }

    fn best_way(&mut self, round: &Round, (ply, depth): (i32, i32), (floor, ceiling): (i32, i32)) -> Option<i32> {
        match round.outcome() {
            Some(Outcome::Won(winner)) => return Some(if winner == self.stone { WIN - ply } else { ply - WIN }),
            Some(_) => return Some(DRAW),
            None if ply == depth => return Some(self.estimate(round, ply)),
            None => {}
        }
        let mut best = -WIN;
        for way in ordered(round, self.stone, round.food) {
            best = best.max(self.worst_reply(round, way, (ply, depth), (floor.max(best), ceiling))?);
            if best >= ceiling {
                break;
            }
        }
        Some(best)
    }

    fn estimate(&self, round: &Round, ply: i32) -> i32 {
        let (territories, area) = (survey(round), i32::from(round.options.size).pow(2));
        let worth = |stone: Stone| {
            let Territory { cells, is_trapped, food } = territories[stone as usize];
            let hunger = food.map_or(0, |steps| (FOOD - FOOD_STEP * (ply + steps)).max(0));
            FIELD * cells / area + LENGTH * round.snake(stone).body.len() as i32 + hunger
                - TRAPPED * i32::from(is_trapped)
        };
        worth(self.stone) - worth(self.stone.other())
    }
}

/// The ways that lead toward the nearer of the `goals` first.
fn ordered(round: &Round, stone: Stone, goals: [Option<Point>; 2]) -> [Direction; 3] {
    let (snake, options) = (round.snake(stone), round.options);
    let mut ways = snake.ways();
    ways.sort_by_key(|&way| {
        options.neighbour(snake.head(), way).map_or(u8::MAX, |cell| {
            goals.into_iter().flatten().map(|goal| options.distance(cell, goal)).min().unwrap_or(0)
        })
    });
    ways
}
