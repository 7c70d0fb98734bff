//! The ratings of the computer's strengths.

use rules::{Level, Strength};

/// The tenths of a level between two rungs.
pub const RUNG: u8 = 5;
/// A person's rating is derived from these, so they stay fixed. `random` is below the scale, and stands at its foot.
const RATINGS: [u16; 13] = [0, 190, 800, 920, 1080, 1200, 1350, 1520, 1740, 1940, 2230, 2320, 2410];

pub fn rating(strength: Strength) -> f64 {
    let (below, beyond) = (usize::from(strength.tenths() / RUNG), strength.tenths() % RUNG);
    let [low, high] = [below, below + usize::from(beyond > 0)].map(|rung| f64::from(RATINGS[rung]));
    low + (high - low) * f64::from(beyond) / f64::from(RUNG)
}

/// The strength that a person of this rating beats about half the time.
pub fn match_for(person: f64) -> Strength {
    let gap = |strength| (rating(strength) - person).abs();
    Strength::all().fold(Strength::of(Level::Random), |best, next| if gap(next) < gap(best) { next } else { best })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_strength_is_the_match_for_its_own_rating() {
        assert!(Strength::all().map(rating).is_sorted());
        assert!(Strength::all().all(|strength| match_for(rating(strength)) == strength));
        assert_eq!([-1e9, 1e9].map(|person| match_for(person).tenths()), [0, 60]);
    }
}
