//! What a teacher can do to a tournament, and why it may not be done.

use pairing::{Fate, Outcome, Player};
use records::Refusal;
use rules::{Level, named_enum, typed::narrow};

use crate::club::Denial;

/// In place of names, it stands for every member who is no teacher.
pub const ALL_MEMBERS: [&str; 2] = ["all", "全部"];

/// Players are named as people type them, and rounds are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    /// Also those who come back after withdrawing.
    Enter(Vec<String>),
    Withdraw(String),
    Pair,
    /// Of the latest round, unless another is given.
    Result {
        player: String,
        claim: Claim,
        round: Option<usize>,
    },
    /// A result for the very game that was shown.
    Decide {
        players: [Player; 2],
        outcome: Outcome,
        round: usize,
    },
    /// These two play each other in the latest round, and the first begins.
    Match([String; 2]),
    /// Closes the table of this player's game, so that nobody is called to it or forfeits there.
    OverTheBoard(String),
    End,
    Delete,
}

named_enum!(
    /// A result, from one player's side.
    Claim { Win = "win", Loss = "loss", Draw = "draw", Absent = "absent" }
);

impl Claim {
    /// `side` is 0 for x. An absence adds to that of the opponent.
    pub(in crate::club) fn outcome(self, side: usize, so_far: Option<Outcome>) -> Outcome {
        match self {
            Self::Win => [Outcome::XWon, Outcome::OWon][side],
            Self::Loss => [Outcome::OWon, Outcome::XWon][side],
            Self::Draw => Outcome::Drawn,
            Self::Absent if so_far.is_some_and(|it| it.fates()[1 - side] == Fate::Absent) => Outcome::BothAbsent,
            Self::Absent => [Outcome::XAbsent, Outcome::OAbsent][side],
        }
    }
}

/// Nothing has been changed.
#[derive(Debug)]
pub enum Objection {
    Denied(Denial),
    Game(Refusal),
    /// The options name an opponent, a level or a side, which only the pairing gives.
    SeatedByOptions,
    BadTitle,
    TitleTaken(String),
    TooManyTournaments,
    NoSuchTournament(String),
    Gone,
    Over,

    NoNames,
    NameTooLong(String),
    NoSuchLevel(String, &'static [Level]),
    EnteredAlready(String),
    TooManyEntrants,
    NoSuchPlayer(String),
    Withdrawn(String),

    ResultsMissing(Vec<[String; 2]>),
    TooFewPlayers,
    NoLegalRound,
    NotPairedYet,
    NoSuchRound {
        paired: usize,
    },
    NoGame {
        player: String,
        round: usize,
    },
    Repaired,

    Begun(String),
    SamePlayer,
    HaveMet([String; 2]),
    Colours([String; 2]),
    SecondBye(String),
    NoRecords,
}

impl From<Denial> for Objection {
    fn from(denial: Denial) -> Self {
        Self::Denied(denial)
    }
}

/// The names in a list, which may be parted by commas of either language or by lines.
pub fn names_in(list: &str) -> Vec<String> {
    let names = list.split(|symbol| matches!(narrow(symbol), ',' | '\n')).map(|name| name.trim().to_owned());
    names.filter(|name| !name.is_empty()).collect()
}
