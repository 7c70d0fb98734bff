//! The best set of pairs, by Edmonds' blossom algorithm.

use mwmatching::{Matching, SENTINEL};

/// As many pairs among `0..count` as can be made, and of those the cheapest. `cost` is asked with the lower number
/// first, and gives `None` for two who may not meet. The pairs come in order, each with its lower number first.
pub fn cheapest_pairs(count: usize, cost: impl Fn(usize, usize) -> Option<i32>) -> Vec<(usize, usize)> {
    let pairs = (0..count).flat_map(|one| (one + 1..count).map(move |other| (one, other)));
    let mut edges: Vec<_> = pairs.filter_map(|(one, other)| Some((one, other, cost(one, other)?))).collect();
    let dearest = edges.iter().map(|&(.., cost)| cost).max().unwrap_or(0);
    edges.iter_mut().for_each(|(.., weight)| *weight = dearest + 1 - *weight);
    let mates = Matching::new(edges).max_cardinality().solve();
    mates.into_iter().enumerate().filter(|&(one, other)| one < other && other != SENTINEL).collect()
}
