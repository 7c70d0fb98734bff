//! One try at a Gomoku puzzle. Each move is judged afresh, so any that does the task is accepted.

mod course;

pub use course::{Course, PuzzleProgress, Selection};
use jiff::civil::Date;

use crate::daily;
use players::{
    Stop,
    gomoku::puzzles::{
        self, Puzzle, Task,
        judge::{self, Pace, Ruling},
    },
};
use records::{Session, Setup, hash_words};
use rules::{
    Game, Illegal, Kind, Opponent, OptionName, OptionValue,
    gomoku::{Gomoku, Move},
    stones::{Stone, StoneGame},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AttemptState {
    /// With the pace of the move before, if there was one.
    Solving(Option<Pace>),
    /// The person has moved, and the judge has yet to rule.
    Checking,
    /// The move is to be taken back. The line begins with the computer's reply.
    Stopped(Setback, Vec<Move>),
    Solved,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setback {
    TooLate,
    Loses,
    /// Nothing is proved either way, so the move is not called wrong.
    Undecided,
}

/// What an attempt leaves in the store. A puzzle's first mark is the one that is rated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Solved,
    SolvedSlowly,
    Miss,
    Hint,
    Undecided,
}

pub struct Attempt {
    pub index: usize,
    pub puzzle: &'static Puzzle<'static>,
    pub side: Stone,
    /// The day whose puzzle this is being played as.
    pub day: Option<Date>,
    session: Session<Gomoku>,
    state: AttemptState,
    /// That of each of the person's moves that the computer has answered.
    paces: Vec<Pace>,
}

/// Progress is kept by position, so that it survives a change in the order of the puzzles.
pub fn key(puzzle: &Puzzle) -> Option<String> {
    Some(format!("{:016x}", hash_words(puzzle.rows()?.iter().flat_map(|row| str::from_utf8(row)))))
}

impl Mark {
    pub fn is_solved(self) -> bool {
        matches!(self, Self::Solved | Self::SolvedSlowly)
    }

    /// `None` leaves the puzzle unrated.
    pub fn points(self) -> Option<f64> {
        match self {
            Self::Solved => Some(1.0),
            Self::SolvedSlowly => Some(0.5),
            Self::Miss | Self::Hint => Some(0.0),
            Self::Undecided => None,
        }
    }
}

impl Attempt {
    pub fn new(index: usize) -> Option<Self> {
        let puzzle = puzzles::all().get(index)?;
        let (position, rule) = (puzzle.position()?, OptionValue::word(puzzle.theme.rule()));
        let wished = [(OptionName::Opponent, OptionValue::word(Opponent::Human)), (OptionName::Rule, rule)].into();
        let session =
            Session::new(Setup::at_position(Kind::Gomoku, &wished, 0, position.rows().join("/")).ok()?).ok()?;
        let side = position.goban().to_move()?;
        Some(Self { index, puzzle, side, day: None, session, state: AttemptState::Solving(None), paces: Vec::new() })
    }

    pub fn of_the_day(date: Date) -> Option<Self> {
        Some(Self { day: Some(date), ..Self::new(daily::puzzle(date))? })
    }

    pub fn session(&self) -> &Session<Gomoku> {
        &self.session
    }

    pub fn state(&self) -> &AttemptState {
        &self.state
    }

    pub fn is_solving(&self) -> bool {
        matches!(self.state, AttemptState::Solving(_))
    }

    /// What is asked of the person's next move, or of the one that is being judged.
    pub fn task(&self) -> Task {
        self.paces.iter().fold(self.puzzle.task, |task, pace| match (task, pace) {
            (Task::WinIn(moves), Pace::InTime) => Task::WinIn(moves.saturating_sub(1)),
            _ => Task::Win,
        })
    }

    pub fn was_slow(&self) -> bool {
        self.paces.contains(&Pace::Slower)
    }

    /// The work of ruling on the last move, to be done on another thread.
    pub fn check(&self) -> impl FnOnce(&Stop) -> Ruling + Send + use<> {
        let (after, task) = (self.session.game().clone(), self.task());
        move |stop| judge::rule(&after, task, stop)
    }

    /// The work of finding a right move.
    pub fn hint(&self) -> impl FnOnce(&Stop) -> Option<Move> + Send + use<> {
        let (position, task) = (self.session.game().clone(), self.task());
        move |stop| judge::hint(&position, task, stop)
    }

    pub fn play(&mut self, played: Move) -> Result<(), Illegal> {
        if !self.is_solving() {
            return Err(Illegal::GameOver);
        }
        self.session.play(played)?;
        self.state =
            if self.session.game().goban().winner().is_some() { AttemptState::Solved } else { AttemptState::Checking };
        Ok(())
    }

    pub fn accept(&mut self, ruling: Ruling) {
        self.state = match ruling {
            Ruling::Wins { defence, pace } if self.session.play(defence).is_ok() => {
                self.paces.push(pace);
                AttemptState::Solving(Some(pace))
            }
            Ruling::Wins { .. } => AttemptState::Stopped(Setback::Undecided, Vec::new()),
            Ruling::Holds => AttemptState::Solved,
            Ruling::TooLate(line) => AttemptState::Stopped(Setback::TooLate, line),
            Ruling::Loses(line) => AttemptState::Stopped(Setback::Loses, line),
            Ruling::Undecided(line) => AttemptState::Stopped(Setback::Undecided, line),
        };
    }

    /// What the present state earns, if anything.
    pub fn mark(&self) -> Option<Mark> {
        match self.state {
            AttemptState::Solving(_) | AttemptState::Checking => None,
            AttemptState::Stopped(Setback::Undecided, _) => Some(Mark::Undecided),
            AttemptState::Stopped(..) => Some(Mark::Miss),
            AttemptState::Solved => Some(if self.was_slow() { Mark::SolvedSlowly } else { Mark::Solved }),
        }
    }

    /// Takes back the person's last move. False if there is none.
    pub fn take_back(&mut self) -> bool {
        let Some(last) = self.session.moves().len().checked_sub(1) else { return false };
        self.session.branch_at(last - last % 2);
        self.paces.truncate(last / 2);
        self.state = AttemptState::Solving(self.paces.last().copied());
        true
    }
}
