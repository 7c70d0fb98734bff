//! Reads the manager's lines into commands.

use std::time::Instant;

use super::Objection;
use players::{
    Stop,
    gomoku::search::score::{EVALUATION_LIMIT, Score},
};
use rules::{Point, gomoku::SIZES};

/// A stone on every point, and a pass after each.
const MOST_TURNS: usize = 2 * (*SIZES.end() as usize).pow(2);
/// The protocol has no pass of its own. This is how Rapfi writes one.
pub const PASS: (i64, i64) = (-1, -1);
const MOST_LINES: i64 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Engine,
    Opponent,
}

/// A stone, or `None` for a pass.
pub type Turn = Option<Point>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Start(u8),
    Restart,
    Begin,
    Turn(Turn),
    Board(Vec<(Turn, Owner)>),
    SetUp(Vec<(Turn, Owner)>),
    Swap2(Vec<Point>),
    TakeBack(Turn),
    Info {
        key: String,
        value: String,
    },
    About,
    ShowForbidden,
    ShowInfo,
    ClearTable,
    /// Think about so many of the best moves, and play the first.
    BestOf(usize),
    /// Play one stone, or one for each side, that leaves about this score.
    BalanceOne(Score),
    BalanceTwo(Score),
    /// Points that the engine is not to play.
    Block(Vec<Point>),
    Unblock(Vec<Point>),
    UnblockAll,
    /// Yixin-Board's Swap2: lay three stones, or answer those on the board.
    LayOpening,
    AnswerOpening,
    MoveNow,
    End,
    Malformed(Objection),
    Unknown,
}

impl Command {
    /// Whether its answer takes a search.
    pub const fn thinks(&self) -> bool {
        use Command::*;
        matches!(
            self,
            Begin
                | Turn(_)
                | Board(_)
                | Swap2(_)
                | BestOf(_)
                | BalanceOne(_)
                | BalanceTwo(_)
                | LayOpening
                | AnswerOpening
        )
    }
}

/// A command whose lines run up to `DONE`.
#[derive(Clone, Copy)]
enum Listing {
    Board,
    SetUp,
    Swap2,
    Block,
    Unblock,
    /// It came before `START` or is unknown, and has had its answer.
    Refused,
}

#[derive(Default)]
pub struct Parser {
    is_started: bool,
    listing: Option<(Listing, Vec<String>)>,
}

impl Parser {
    /// The command that this line completes, if any.
    pub fn parse(&mut self, line: &str) -> Option<Command> {
        let line = line.trim_start_matches('\u{feff}').trim().to_ascii_lowercase();
        let (word, rest) = split_word(&line);
        match (&mut self.listing, word) {
            (_, "") => None,
            (_, "end") => Some(Command::End),
            (Some(_), "done") => self.listing.take().and_then(|(listing, lines)| finish(listing, &lines)),
            (Some((Listing::Refused, _)), _) if word.starts_with(|first: char| first.is_ascii_alphabetic()) => {
                self.listing = None;
                self.command(word, rest)
            }
            (Some((_, lines)), _) => {
                // One more than fits any board is enough to get the listing refused.
                lines.extend((lines.len() <= MOST_TURNS).then_some(line));
                None
            }
            (None, _) => self.command(word, rest),
        }
    }

    fn command(&mut self, word: &str, rest: &str) -> Option<Command> {
        let command = match word {
            "board" => return self.open(Listing::Board),
            "yxboard" => return self.open(Listing::SetUp),
            "swap2board" => return self.open(Listing::Swap2),
            "yxblock" => return self.open(Listing::Block),
            "yxblockundo" => return self.open(Listing::Unblock),
            "start" => match split_word(rest) {
                (size, "") => numbers(size).and_then(|[size]| start(size, size)),
                // Yixin-Board gives the width and the height.
                (width, height) => numbers(width).and_then(|[width]| start(width, numbers::<1>(height)?[0])),
            },
            "rectstart" => numbers(rest).and_then(|[width, height]| start(width, height)),
            "turn" => turn(rest).map(Command::Turn),
            "takeback" => turn(rest).map(Command::TakeBack),
            "info" => Ok(Command::Info { key: split_word(rest).0.to_owned(), value: split_word(rest).1.to_owned() }),
            "restart" => Ok(Command::Restart),
            "begin" => Ok(Command::Begin),
            "about" => Ok(Command::About),
            "yxshowforbid" => Ok(Command::ShowForbidden),
            "yxstop" | "stop" => Ok(Command::MoveNow),
            "yxshowinfo" => Ok(Command::ShowInfo),
            "yxhashclear" => Ok(Command::ClearTable),
            "yxblockreset" => Ok(Command::UnblockAll),
            "yxnbest" => numbers(rest).map(|[lines]| Command::BestOf(lines.clamp(1, MOST_LINES) as usize)),
            "yxbalanceone" => aim(rest).map(Command::BalanceOne),
            "yxbalancetwo" => aim(rest).map(Command::BalanceTwo),
            "yxswap2step1" => Ok(Command::LayOpening),
            "yxswap2step2" | "yxswap2step3" => Ok(Command::AnswerOpening),
            _ if word.starts_with("yx") => {
                // Many of Yixin-Board's other commands are followed by points.
                self.listing = Some((Listing::Refused, Vec::new()));
                Ok(Command::Unknown)
            }
            _ => Ok(Command::Unknown),
        };
        self.is_started |= matches!(command, Ok(Command::Start(_)));
        Some(command.unwrap_or_else(Command::Malformed))
    }

    fn open(&mut self, listing: Listing) -> Option<Command> {
        self.listing = Some((if self.is_started { listing } else { Listing::Refused }, Vec::new()));
        (!self.is_started).then_some(Command::Malformed(Objection::NotStarted))
    }
}

fn split_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

fn finish(listing: Listing, lines: &[String]) -> Option<Command> {
    let stones = || lines.iter().map(|line| stone(line)).collect::<Result<_, _>>();
    let points = || lines.iter().map(|line| point(line)).collect::<Result<_, _>>();
    let command = match listing {
        Listing::Board => stones().map(Command::Board),
        Listing::SetUp => stones().map(Command::SetUp),
        Listing::Swap2 => points().map(Command::Swap2),
        Listing::Block => points().map(Command::Block),
        Listing::Unblock => points().map(Command::Unblock),
        Listing::Refused => return None,
    };
    Some(command.unwrap_or_else(Command::Malformed))
}

fn numbers<const COUNT: usize>(text: &str) -> Result<[i64; COUNT], Objection> {
    let numbers: Option<Vec<i64>> = text.split(',').map(|number| number.trim().parse().ok()).collect();
    numbers.and_then(|numbers| numbers.try_into().ok()).ok_or(if COUNT == 1 {
        Objection::NoNumber
    } else {
        Objection::NoNumbers(COUNT)
    })
}

/// A score to aim at, which is 0 unless given.
fn aim(text: &str) -> Result<Score, Objection> {
    let [aim] = if text.is_empty() { [0] } else { numbers(text)? };
    Ok(aim.clamp((-EVALUATION_LIMIT).into(), EVALUATION_LIMIT.into()) as Score)
}

fn start(width: i64, height: i64) -> Result<Command, Objection> {
    if width != height {
        return Err(Objection::NotSquare);
    }
    let size = u8::try_from(width).ok().filter(|size| SIZES.contains(size));
    size.map(Command::Start).ok_or(Objection::Size)
}

fn point_at(x: i64, y: i64) -> Result<Point, Objection> {
    Point::within(y, x, *SIZES.end()).ok_or(Objection::OffBoard(x, y))
}

fn point(text: &str) -> Result<Point, Objection> {
    numbers(text).and_then(|[x, y]| point_at(x, y))
}

fn turn_at(x: i64, y: i64) -> Result<Turn, Objection> {
    if (x, y) == PASS { Ok(None) } else { point_at(x, y).map(Some) }
}

fn turn(text: &str) -> Result<Turn, Objection> {
    numbers(text).and_then(|[x, y]| turn_at(x, y))
}

fn stone(text: &str) -> Result<(Turn, Owner), Objection> {
    match numbers(text)? {
        [x, y, 1] => Ok((turn_at(x, y)?, Owner::Engine)),
        [x, y, 2] => Ok((turn_at(x, y)?, Owner::Opponent)),
        _ => Err(Objection::Owner),
    }
}

pub struct Order {
    pub command: Command,
    /// When its clock started.
    pub received: Instant,
    /// Cuts its thinking short.
    pub stop: Stop,
    /// Raised once the manager wants to hear no more of it.
    pub hush: Stop,
}
