//! A tournament as far as it has come, and what may come next.

use crate::{
    history::History,
    round_robin::RoundRobin,
    rounds::{Game, Player, Round, System},
    standings::{Standing, standings},
    swiss,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    pub system: System,
    /// One for each player who has ever entered. A late entrant is added at the end.
    pub is_withdrawn: Vec<bool>,
    pub rounds: Vec<Round>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoRound {
    ResultsMissing,
    TooFewPlayers,
    /// A round robin is through.
    AllHaveMet,
    /// Every Swiss round would break a rule.
    Impossible,
}

/// Why two players cannot be put together by hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadMatch {
    SamePlayer,
    NoRound,
    Withdrawn(Player),
    HaveMet([Player; 2]),
    Colours([Player; 2]),
    SecondBye(Player),
}

impl Tournament {
    pub fn new(system: System, players: usize) -> Self {
        Self { system, is_withdrawn: vec![false; players], rounds: Vec::new() }
    }

    /// Those who have not withdrawn.
    pub fn active(&self) -> impl Iterator<Item = Player> {
        (0..self.is_withdrawn.len()).filter(|&player| !self.is_withdrawn[player])
    }

    fn histories(&self, rounds: &[Round]) -> Vec<History> {
        History::of_all(self.is_withdrawn.len(), rounds)
    }

    fn round_robin<'a>(&'a self, histories: &'a [History]) -> Option<RoundRobin<'a>> {
        let cycles = if self.system == System::DoubleRoundRobin { 2 } else { 1 };
        (self.system != System::Swiss).then_some(RoundRobin { cycles, is_withdrawn: &self.is_withdrawn, histories })
    }

    /// The leader first.
    pub fn standings(&self) -> Vec<Standing> {
        standings(self.system, &self.histories(&self.rounds))
    }

    /// How many rounds a round robin still needs, at the least.
    pub fn rounds_owed(&self) -> Option<usize> {
        self.round_robin(&self.histories(&self.rounds)).map(|it| it.rounds_owed())
    }

    pub fn next_round(&self) -> Result<Round, NoRound> {
        if self.rounds.iter().flat_map(Round::unfinished).next().is_some() {
            return Err(NoRound::ResultsMissing);
        }
        let histories = self.histories(&self.rounds);
        match self.round_robin(&histories) {
            Some(_) if self.is_withdrawn.len() < 2 => Err(NoRound::TooFewPlayers),
            Some(it) if it.rounds_owed() == 0 => Err(NoRound::AllHaveMet),
            Some(it) => Ok(it.pair(&self.rounds)),
            None if self.active().count() < 2 => Err(NoRound::TooFewPlayers),
            None => swiss::pair(self.active().collect(), &histories).ok_or(NoRound::Impossible),
        }
    }

    /// The latest round with `x` against `o`. Their opponents get each other, or the bye that one of them had.
    /// Either may have entered since the round was paired.
    pub fn rematched(&self, x: Player, o: Player) -> Result<Round, BadMatch> {
        let (round, earlier) = self.rounds.split_last().ok_or(BadMatch::NoRound)?;
        if let Some(player) = [x, o].into_iter().find(|&player| self.is_withdrawn[player]) {
            return Err(BadMatch::Withdrawn(player));
        } else if x == o {
            return Err(BadMatch::SamePlayer);
        }
        let (histories, mut round) = (self.histories(earlier), round.clone());
        let round_robin = self.round_robin(&histories);
        let mut boards: Vec<usize> = [x, o].into_iter().filter_map(|player| round.board_of(player)).collect();
        boards.sort_unstable();
        boards.dedup();
        let mut others: Vec<Player> = boards.iter().flat_map(|&board| round.games[board].players).collect();
        others.retain(|&player| player != x && player != o);
        round.byes.retain(|&player| player != x && player != o);
        if others.len() == 1 && round_robin.is_none() {
            others.extend(round.byes.pop());
        }

        let mut games = vec![Game::between(x, o)];
        match (&others[..], &round_robin) {
            (&[one, other], Some(it)) => games.push(it.game([one, other])),
            (&[one, other], None) => games.push(swiss::game(one, other, &histories, true)),
            (&[one], None) if histories[one].byes > 0 => return Err(BadMatch::SecondBye(one)),
            _ => round.byes.extend(others.iter().filter(|&&player| !self.is_withdrawn[player])),
        }
        for &Game { players: pair @ [x, o], .. } in &games {
            let (may_meet, has_fair_sides) = match &round_robin {
                Some(it) => (it.owed(x, o) > 0, it.game(pair).players == pair),
                None => (histories[x].meetings_with(o).next().is_none(), swiss::has_fair_sides(pair, &histories)),
            };
            if !may_meet || !has_fair_sides {
                return Err(if may_meet { BadMatch::Colours(pair) } else { BadMatch::HaveMet(pair) });
            }
        }
        let mut boards = boards.into_iter();
        for game in games {
            match boards.next() {
                Some(board) => round.games[board] = game,
                None => round.games.push(game),
            }
        }
        Ok(round)
    }
}
