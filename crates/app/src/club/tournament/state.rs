//! A tournament as the ledger has it.

use std::collections::BTreeMap;

use pairing::{Outcome, Player, Round, System};
use rules::{Game, Kind, Level, Named, OptionMap, with_game};

use crate::{
    club::{Entrant, ProfileId, TableId},
    identity::name::likeness,
    table::takes_turns,
};

pub const MOST_TOURNAMENTS: usize = 500;
pub const MOST_ENTRANTS: usize = 256;
/// Of a Swiss.
pub const MOST_ROUNDS: u32 = 50;
pub const LONGEST_TITLE: usize = 40;
/// In minutes.
pub const USUAL_WAIT: u32 = 10;
pub const LONGEST_WAIT: u32 = 14 * 24 * 60;
pub const SYSTEMS: [System; 3] = [System::Swiss, System::RoundRobin, System::DoubleRoundRobin];
pub const GAMES_FOR_TWO: [Kind; 4] = [Kind::Gomoku, Kind::TicTacToe, Kind::Twenty48, Kind::Duel];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TournamentId(pub i64);

/// What is settled before anybody enters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub name: String,
    pub kind: Kind,
    pub options: OptionMap,
    pub system: System,
    /// A Swiss without a number goes on until it is ended.
    pub rounds: Option<u32>,
    /// The minutes after which an absent player forfeits. With none, no tables are opened.
    pub wait: Option<u32>,
}

impl Plan {
    /// Those at which the computer can be an entrant.
    pub fn levels(&self) -> &'static [Level] {
        if takes_turns(self.kind) { with_game!(self.kind, G => G::OPPONENT_LEVELS) } else { &[] }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contestant {
    pub(in crate::club) id: i64,
    pub name: String,
    /// `None` for somebody who plays only over the board.
    pub at_table: Option<Entrant>,
}

/// Where a game is being played, or has been kept.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board {
    pub table: Option<TableId>,
    pub played: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    pub id: TournamentId,
    pub plan: Plan,
    /// A [`Player`] is an index of these.
    pub contestants: Vec<Contestant>,
    pub play: pairing::Tournament,
    /// By the round, and the player who has x.
    pub(in crate::club) boards: BTreeMap<(usize, Player), Board>,
    pub is_over: bool,
}

/// As much of a tournament as a list shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Headline {
    pub id: TournamentId,
    pub plan: Plan,
    pub players: usize,
    pub rounds_paired: usize,
    pub is_over: bool,
}

impl Tournament {
    pub fn player_named(&self, name: &str) -> Option<Player> {
        let wanted = likeness(name);
        self.contestants.iter().position(|contestant| likeness(&contestant.name) == wanted)
    }

    pub fn player_of(&self, member: ProfileId) -> Option<Player> {
        self.contestants.iter().position(|contestant| contestant.at_table == Some(Entrant::Member(member)))
    }

    pub fn name(&self, player: Player) -> &str {
        &self.contestants[player].name
    }

    pub fn board(&self, round: usize, game: &pairing::Game) -> Board {
        self.boards.get(&(round, game.players[0])).copied().unwrap_or_default()
    }

    /// The games of the latest round that have no result. Only that round can have any.
    pub fn unfinished(&self) -> impl Iterator<Item = &pairing::Game> {
        self.play.rounds.iter().flat_map(Round::unfinished)
    }

    /// How many rounds it will have, as far as that can be told.
    pub fn length(&self) -> Option<usize> {
        let owed = if self.is_over { Some(0) } else { self.play.rounds_owed() };
        owed.map(|owed| self.play.rounds.len() + owed).or(self.plan.rounds.map(|rounds| rounds as usize))
    }

    pub(in crate::club) fn has_run_its_course(&self) -> bool {
        let paired = self.play.rounds.len();
        paired > 0 && self.unfinished().next().is_none() && paired >= self.length().unwrap_or(MOST_ROUNDS as usize)
    }
}

/// What a computer is entered as, in every language.
pub fn computer_name(level: Level) -> String {
    format!("computer:{}", level.name())
}

/// As the ledger and JSON have it.
pub fn system_name(system: System) -> &'static str {
    match system {
        System::Swiss => "swiss",
        System::RoundRobin => "round-robin",
        System::DoubleRoundRobin => "double-round-robin",
    }
}

/// As the ledger and JSON have it.
pub fn result_name(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::XWon => "x",
        Outcome::OWon => "o",
        Outcome::Drawn => "draw",
        Outcome::XAbsent => "x-absent",
        Outcome::OAbsent => "o-absent",
        Outcome::BothAbsent => "both-absent",
    }
}
