//! What the rounds so far have been for each player.

use crate::rounds::{Fate, Player, Points, Round, System};

const X: usize = 0;
const O: usize = 1;
const MOST_LEAN: i32 = 2;

#[derive(Clone, Copy)]
pub struct Meeting {
    pub opponent: Player,
    pub side: usize,
    pub fate: Option<Fate>,
}

/// A forfeit counts as a meeting with its colours, so that correcting it to a played game can break no rule.
#[derive(Clone, Default)]
pub struct History {
    pub meetings: Vec<Meeting>,
    pub byes: u32,
}

impl History {
    pub fn of_all(players: usize, rounds: &[Round]) -> Vec<Self> {
        let mut all = vec![Self::default(); players];
        for round in rounds {
            round.byes.iter().for_each(|&player| all[player].byes += 1);
            for (game, side) in round.games.iter().flat_map(|game| [(game, X), (game, O)]) {
                let (opponent, fate) = (game.players[1 - side], game.outcome.map(|it| it.fates()[side]));
                all[game.players[side]].meetings.push(Meeting { opponent, side, fate });
            }
        }
        all
    }

    pub fn points(&self, system: System) -> Points {
        let byes = Points(if system == System::Swiss { self.byes * Points::ONE.0 } else { 0 });
        self.meetings.iter().filter_map(|it| it.fate).map(Fate::points).chain([byes]).sum()
    }

    pub fn meetings_with(&self, opponent: Player) -> impl Iterator<Item = &Meeting> {
        self.meetings.iter().filter(move |it| it.opponent == opponent)
    }

    /// How many more games as x than as o.
    pub fn lean(&self) -> i32 {
        self.meetings.iter().map(|it| if it.side == X { 1 } else { -1 }).sum()
    }

    /// Whether a Swiss lets the player have x next, and whether o.
    pub fn may_have(&self) -> [bool; 2] {
        let is_third = |side| self.meetings.last_chunk::<2>().is_some_and(|last| last.iter().all(|it| it.side == side));
        [self.lean() < MOST_LEAN && !is_third(X), self.lean() > -MOST_LEAN && !is_third(O)]
    }

    /// The side that evens the colours out, or else alternates them.
    pub fn due_side(&self) -> Option<usize> {
        let last = self.meetings.last()?;
        Some(if self.lean() == 0 { 1 - last.side } else { usize::from(self.lean() > 0) })
    }

    /// Whether x is more this player's due than that of one who is ranked lower. `None` if neither has played.
    pub fn is_due_x_before(&self, lower: &Self) -> Option<bool> {
        let latest_first = self.meetings.iter().rev().zip(lower.meetings.iter().rev());
        let last_difference = latest_first.filter(|(own, other)| own.side != other.side).map(|it| it.0.side).next();
        ((self.lean() != lower.lean()).then(|| self.lean() < lower.lean()))
            .or(last_difference.map(|side| side == O))
            .or(self.due_side().map(|side| side == X))
            .or(lower.due_side().map(|side| side == O))
    }
}
