//! A round of a round robin: Berger's, or after a late entry or a change by hand, one of the games still owed.

use crate::{
    history::History,
    matching::cheapest_pairs,
    rounds::{Game, Outcome, Player, Round},
};

pub struct RoundRobin<'a> {
    /// How often each pair meets.
    pub cycles: usize,
    pub is_withdrawn: &'a [bool],
    pub histories: &'a [History],
}

/// The pairs of a round, counted from 0, each with x first. In an odd field, the number `players` is the bye.
fn berger(players: usize, round: usize) -> impl Iterator<Item = [Player; 2]> {
    let last = players.next_multiple_of(2) - 1;
    let (cycle, round) = (round / last, round % last);
    let first = round * last.div_ceil(2) % last;
    let top = if round.is_multiple_of(2) { [first, last] } else { [last, first] };
    let others = (1..=last / 2).map(move |step| [(first + step) % last, (first + last - step) % last]);
    [top].into_iter().chain(others).map(move |[x, o]| if cycle == 0 { [x, o] } else { [o, x] })
}

impl RoundRobin<'_> {
    /// Whoever has withdrawn forfeits the games that are left, so that all the others get the same from them.
    pub fn owed(&self, one: Player, other: Player) -> usize {
        let is_void = one == other || (self.is_withdrawn[one] && self.is_withdrawn[other]);
        if is_void { 0 } else { self.cycles.saturating_sub(self.histories[one].meetings_with(other).count()) }
    }

    /// The fewest rounds in which the games that are owed could be played.
    pub fn rounds_owed(&self) -> usize {
        let players = self.histories.len();
        let debts = || (0..players).map(|player| self.debt(player));
        debts().max().unwrap_or(0).max((debts().sum::<usize>() / 2).div_ceil((players / 2).max(1)))
    }

    fn debt(&self, player: Player) -> usize {
        let mut met = vec![0; self.histories.len()];
        self.histories[player].meetings.iter().for_each(|meeting| met[meeting.opponent] += 1);
        let counts = |other: Player| other != player && !(self.is_withdrawn[player] && self.is_withdrawn[other]);
        (0..met.len()).filter(|&other| counts(other)).map(|other| self.cycles.saturating_sub(met[other])).sum()
    }

    pub fn pair(&self, played: &[Round]) -> Round {
        let pairs = Some(self.by_berger(played)).filter(|pairs| !pairs.is_empty()).unwrap_or_else(|| self.by_debts());
        let games = pairs.into_iter().map(|players| self.game(players)).collect();
        let mut round = Round { games, byes: Vec::new() };
        let rests = |&player: &Player| !self.is_withdrawn[player] && round.board_of(player).is_none();
        round.byes = (0..self.histories.len()).filter(rests).collect();
        round
    }

    /// A second meeting has the colours that the first had not.
    pub fn game(&self, [x, o]: [Player; 2]) -> Game {
        let has_had_x = self.histories[x].meetings_with(o).any(|meeting| meeting.side == 0);
        let players = if has_had_x { [o, x] } else { [x, o] };
        Game { players, outcome: Outcome::of_absence(players.map(|player| self.is_withdrawn[player])) }
    }

    /// Nothing, if the tables are through or have been left.
    fn by_berger(&self, played: &[Round]) -> Vec<[Player; 2]> {
        let players = self.histories.len();
        let follows_table = |(number, round): (usize, &Round)| {
            let mut opponents = vec![0; players + 1];
            berger(players, number).for_each(|[x, o]| (opponents[x], opponents[o]) = (o, x));
            round.games.iter().all(|&Game { players: [x, o], .. }| opponents[x] == o)
        };
        let has_table = played.len() < self.cycles * (players.next_multiple_of(2) - 1);
        let is_due = has_table && played.iter().enumerate().all(follows_table);
        berger(players, played.len()).filter(|&[x, o]| is_due && x.max(o) < players && self.owed(x, o) > 0).collect()
    }

    /// Those who owe most play first, which keeps the rounds few.
    fn by_debts(&self) -> Vec<[Player; 2]> {
        let debts: Vec<usize> = (0..self.histories.len()).map(|player| self.debt(player)).collect();
        let pairs = cheapest_pairs(debts.len(), |one, other| {
            let owed = self.owed(one, other);
            (owed > 0).then(|| -(((debts[one] + debts[other]) * debts.len() + owed) as i32))
        });
        let in_turn = |(one, other): (Player, Player)| match self.histories[one].is_due_x_before(&self.histories[other])
        {
            Some(false) => [other, one],
            _ => [one, other],
        };
        pairs.into_iter().map(in_turn).collect()
    }
}
