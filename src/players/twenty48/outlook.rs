//! Turns values, which count moves, into the points that a person reads.

/// What a typical board at some stage of the game is worth.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Outlook {
    pub value: f32,
    /// The points that follow, without those of merges that are already due.
    pub points: f32,
}

impl Outlook {
    /// The points still expected for each unit of value, around a board with these ranks.
    pub fn points_per_value(self, ranks: impl Iterator<Item = u8>) -> f64 {
        (f64::from(self.points) + points_due(ranks) as f64) / f64::from(self.value)
    }
}

/// The points that merging all equal tiles, again and again, would bring.
pub fn points_due(ranks: impl Iterator<Item = u8>) -> u64 {
    // Adding up the tiles in binary carries once for each merge.
    let (mut sum, mut points) = (0u64, 0);
    for tile in ranks.filter(|&rank| rank != 0).map(|rank| 1 << rank) {
        let merged = sum & !(sum + tile);
        points += 2 * merged;
        sum += tile;
    }
    points
}

#[cfg(test)]
mod tests {
    use super::points_due;

    #[test]
    fn due_points_follow_chains_of_merges() {
        assert_eq!(points_due([0, 1, 2, 3].into_iter()), 0);
        assert_eq!(points_due([3, 1, 2, 1, 0, 9].into_iter()), 4 + 8 + 16);
        assert_eq!(points_due([48; 64].into_iter()), 6 << 54);
    }
}
