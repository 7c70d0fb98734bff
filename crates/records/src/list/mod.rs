//! Gomoku moves as people write them: `h8g6f6`, or `1. h8 g6 2. f6 1-0` under tags such as `[Black "Li"]`.
//!
//! Every word is understood or named. A word that means nothing here is kept as a move, which the game then refuses.

mod games;
mod words;

pub use games::Games;
use rules::{Game, Named, Seat, gomoku::PASS, stones::Stone, typed};
use words::{Meaning, Numbering, Words};

use crate::{BadList, Players, Refusal, Session, stated::Stated};

/// Far more than the moves of any board, with a number and a comment for each.
pub const MOST_WORDS: usize = 10_000;
/// How far down a file its moves are looked for, so that a heading above them is named.
const FIRST_LINES: usize = 5;
/// No opening has a choice of colour after more stones.
const STONES_OF_AN_OPENING: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Move,
    /// Takes a colour, and places no stone.
    Choice,
    /// PlayOK fills with `--` the turn that a choice of colour skips.
    Skipped,
}

#[derive(Clone, Debug)]
pub(crate) struct Turn {
    pub role: Role,
    /// Normalised.
    pub word: String,
    pub comments: Vec<String>,
}

/// One game.
#[derive(Clone, Debug, Default)]
pub struct MoveList {
    /// Each name as it is written, with its value.
    pub(crate) tags: Vec<(String, String)>,
    /// Those before the first move.
    pub(crate) comments: Vec<String>,
    pub(crate) turns: Vec<Turn>,
    /// The first number that does not fit the moves before it.
    pub(crate) odd_number: Option<usize>,
    result: Option<String>,
}

impl MoveList {
    /// Reads moves that may go on from a position, so that a first `white` is a choice.
    pub fn typed(text: &str) -> Result<Self, Refusal> {
        Self::read(text, false).map_err(Refusal::List)
    }

    /// Reads a whole game, so that a first `white` is the winner.
    pub(crate) fn whole(text: &str) -> Result<Self, Refusal> {
        Self::read(text, true).map_err(Refusal::List)
    }

    fn read(text: &str, is_whole: bool) -> Result<Self, BadList> {
        let (mut list, mut numbering, mut has_ended) = (Self::default(), Numbering::default(), false);
        for (index, word) in Words::of(text).enumerate() {
            match word.meaning {
                _ if index == MOST_WORDS => return Err(BadList::TooLong),
                Meaning::Comment(comment) => {
                    let comments = list.turns.last_mut().map_or(&mut list.comments, |turn| &mut turn.comments);
                    comments.push(comment.trim().to_owned());
                }
                Meaning::Result => {
                    list.state(word.text)?;
                    has_ended = !list.turns.is_empty();
                }
                _ if has_ended => return Err(BadList::PastResult(word.text.to_owned())),
                Meaning::Colour if is_whole && list.turns.is_empty() => list.state(word.text)?,
                Meaning::Tag { value, .. } if value.trim_matches(['?', '-', '.']).is_empty() => {}
                Meaning::Tag { name, value } if name.eq_ignore_ascii_case("result") => list.state(value)?,
                Meaning::Tag { name, value } => list.tags.push((name.to_owned(), value.replace("\\\"", "\""))),
                Meaning::Number(number) => {
                    list.odd_number = list.odd_number.or((!numbering.fits(number, list.turns.len())).then_some(number));
                    numbering.note(number, list.turns.len());
                }
                Meaning::Ellipsis => {}
                _ => list.add_turn(word.meaning, word.text),
            }
        }
        Ok(list)
    }

    fn add_turn(&mut self, meaning: Meaning, text: &str) {
        let follows_choice = self.turns.last().is_some_and(|turn| turn.role == Role::Choice);
        let is_early = || self.turns.iter().filter(|turn| turn.role == Role::Move).nth(STONES_OF_AN_OPENING).is_none();
        let role = match meaning {
            Meaning::Colour if is_early() => Role::Choice,
            Meaning::Dashes if follows_choice => Role::Skipped,
            _ => Role::Move,
        };
        // Nobody passes just before a colour is chosen: the turn has gone to the one who chooses.
        if let Some(last) = self.turns.last_mut().filter(|last| role == Role::Choice && last.word == PASS) {
            last.role = Role::Skipped;
        }
        let word = if meaning == Meaning::Dashes { PASS.to_owned() } else { typed::normalise(text) };
        self.turns.push(Turn { role, word, comments: Vec::new() });
    }

    /// A result may stand both in a tag and after the moves.
    fn state(&mut self, result: &str) -> Result<(), BadList> {
        let outcome =
            |text: &str| Stated::read(text, Stone::X)?.decision_beyond(None).map(|decision| decision.outcome());
        match (self.result.take(), outcome(result)) {
            (Some(earlier), Some(later)) if outcome(&earlier).is_some_and(|earlier| earlier != later) => {
                return Err(BadList::TwoResults(earlier, result.to_owned()));
            }
            (Some(earlier), None) => self.result = Some(earlier),
            _ => self.result = Some(result.to_owned()),
        }
        Ok(())
    }

    pub(crate) fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(found, _)| found.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
    }

    /// As it is written.
    pub(crate) fn result(&self) -> Option<&str> {
        self.result.as_deref()
    }

    /// The stones and passes, and any word that is not understood.
    pub(crate) fn moves(&self) -> impl Iterator<Item = &Turn> {
        self.turns.iter().filter(|turn| turn.role == Role::Move)
    }

    /// The moves with the choices of an opening, as a record has them.
    pub(crate) fn words(&self) -> impl Iterator<Item = &str> {
        self.turns.iter().filter(|turn| turn.role != Role::Skipped).map(|turn| turn.word.as_str())
    }

    /// The colour that the first seat ends up with. The seats take turns, whether or not they place a stone.
    pub(crate) fn opener(&self) -> Stone {
        let last_move = self.turns.iter().rposition(|turn| turn.role == Role::Move);
        let stoneless = last_move.map_or(0, |turn| turn + 1 - self.moves().count());
        Stone::ALL[stoneless % 2]
    }

    /// The tags name the seats: `Black` is whoever moved first, and has the colour `opener`.
    pub(crate) fn players(&self, opener: Stone) -> Players {
        let [first, second] = ["black", "white"].map(|seat| self.tag(seat).map(str::to_owned));
        if opener == Stone::X { Players { x: first, o: second } } else { Players { x: second, o: first } }
    }

    /// Plays the moves by the rules of play, and then adds the names and the result.
    pub fn play_on<G: Game>(&self, session: &mut Session<G>) -> Result<(), Refusal> {
        self.words().try_for_each(|word| session.play_word(word))?;
        let (opener, board) = (opener_of(session.game()), session.game().outcome());
        let (Players { x, o }, details) = (self.players(opener), session.details_mut());
        details.players = Players { x: x.or(details.players.x.take()), o: o.or(details.players.o.take()) };
        if let Some(result) = &self.result {
            let stated =
                Stated::read(result, opener).ok_or_else(|| Refusal::List(BadList::UnknownResult(result.clone())))?;
            details.decision = stated.decision_beyond(board);
        }
        Ok(())
    }
}

pub(crate) fn opener_of(game: &impl Game) -> Stone {
    if game.holder_of(Stone::X) == Seat::First { Stone::X } else { Stone::O }
}

/// Plays what a person has typed as the moves of any game.
pub fn play_typed<G: Game>(session: &mut Session<G>, text: &str) -> Result<(), Refusal> {
    match G::KIND {
        rules::Kind::Gomoku => MoveList::typed(text)?.play_on(session),
        _ => session.play_all(&typed::normalise(text)),
    }
}

/// Whether one of the first lines of `text` begins as a game does.
pub(crate) fn looks_like(text: &str) -> bool {
    let (mut lines, mut is_line_open) = (0, false);
    for word in Words::of(text).take(MOST_WORDS) {
        lines += usize::from(word.begins_line && !matches!(word.meaning, Meaning::Tag { .. } | Meaning::Comment(_)));
        is_line_open |= word.begins_line;
        match word.meaning {
            _ if lines > FIRST_LINES => break,
            Meaning::Tag { name, .. } if name.eq_ignore_ascii_case("black") => return true,
            Meaning::Point { .. } if is_line_open => return true,
            Meaning::Other => is_line_open = false,
            _ => {}
        }
    }
    false
}

/// Whether `text` is a list with a tag or a comment around the byte at `offset`.
pub(crate) fn quotes(text: &str, offset: usize) -> bool {
    let word = Words::of(text).find(|word| word.end() > offset);
    word.is_some_and(|word| matches!(word.meaning, Meaning::Tag { .. } | Meaning::Comment(_))) && looks_like(text)
}
