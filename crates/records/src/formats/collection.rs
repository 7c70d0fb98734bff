//! A file of one or several games: what kind it is, and where each game lies.

use std::{ops::Range, path::Path};

use encoding_rs::{Encoding, UTF_8};

use super::{BadFile, Remark, json, move_list, psq, read_limited, renlib, sgf};
use crate::pasted;
use crate::{Record, Setup, study::Study};
use rules::{Kind, OptionMap, OptionName, gomoku::Gomoku};

/// What the person says about a file.
#[derive(Clone, Debug, Default)]
pub struct Wishes {
    pub options: OptionMap,
    pub encoding: Option<&'static Encoding>,
}

/// One game of a file.
#[derive(Debug)]
pub enum Content {
    Record(Record),
    Study(Study),
}

impl Content {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Record(record) => record.kind,
            Self::Study(study) => study.kind,
        }
    }

    /// The game, or the study's main line.
    pub fn record(&self) -> Result<Record, BadFile> {
        match self {
            Self::Record(record) => Ok(record.clone()),
            Self::Study(study) => Ok(study.main_line::<Gomoku>()?.record()),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Syntax {
    Json,
    Sgf,
    Psq,
    MoveList,
    Tiles,
}

enum Body {
    Library(Vec<u8>),
    BinaryPos(Vec<u8>),
    Text { syntax: Syntax, text: String, games: Vec<Range<usize>>, undecoded: Option<Remark> },
}

pub struct Collection {
    body: Body,
    wishes: Wishes,
}

impl Collection {
    pub fn open(path: &Path, wishes: &Wishes) -> Result<Self, BadFile> {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        Self::parse(read_limited(path)?, &extension, wishes)
    }

    /// The kind is told from the content, then from the lower-case `extension`.
    pub fn parse(bytes: Vec<u8>, extension: &str, wishes: &Wishes) -> Result<Self, BadFile> {
        let body = if renlib::is_library(&bytes, extension) {
            Body::Library(bytes)
        } else if renlib::is_binary_pos(&bytes, extension) {
            Body::BinaryPos(bytes)
        } else {
            text_body(&bytes, extension, wishes.encoding)?
        };
        Ok(Self { body, wishes: wishes.clone() })
    }

    /// How many games it holds: at least one.
    pub fn count(&self) -> usize {
        if let Body::Text { games, .. } = &self.body { games.len() } else { 1 }
    }

    /// Reads the game at `index`, from 0. A fault in one game leaves the others readable.
    pub fn game(&self, index: usize) -> Result<(Content, Vec<Remark>), BadFile> {
        if index >= self.count() {
            return Err(BadFile::NoSuchGame { count: self.count() });
        }
        let (wished, mut remarks) = (&self.wishes.options, Vec::new());
        let draft = match &self.body {
            Body::Library(bytes) => renlib::read_library(bytes, self.wishes.encoding.unwrap_or(UTF_8), &mut remarks)?,
            Body::BinaryPos(bytes) => renlib::read_binary_pos(bytes)?,
            Body::Text { syntax, text, games, undecoded } => {
                remarks.extend(undecoded);
                let (span, game) = (games[index].clone(), &text[games[index].clone()]);
                let record = |record| Ok((Content::Record(record), Vec::new()));
                match syntax {
                    Syntax::Json => return record(json::read(game.trim())?),
                    Syntax::Tiles => return record(tiles(game, wished)?),
                    // The choices of an opening have no place in a tree.
                    Syntax::MoveList if wished.contains_key(&OptionName::Opening) => {
                        return record(move_list::read_record(game, wished)?);
                    }
                    Syntax::MoveList => move_list::read(game, wished)?,
                    Syntax::Sgf => sgf::read(text, span, super::draft::wished_size(wished))?,
                    Syntax::Psq => psq::read(text, span)?,
                }
            }
        };
        Ok((Content::Study(draft.finish(wished, &mut remarks)?), remarks))
    }
}

fn tiles(text: &str, wished: &OptionMap) -> Result<Record, BadFile> {
    let setup = Setup::at_position(Kind::Twenty48, wished, 1, pasted::position(Kind::Twenty48, text))?;
    Ok(Record::of_moves(Kind::Twenty48, setup, Vec::new()))
}

fn text_body(bytes: &[u8], extension: &str, asked: Option<&'static Encoding>) -> Result<Body, BadFile> {
    let (text, charset, is_lossy) = asked.or_else(|| sgf::declared_charset(bytes)).unwrap_or(UTF_8).decode(bytes);
    let syntax = recognise(text.trim(), extension)?;
    // Only in SGF can a misread character swallow a bracket, and a move with it.
    if syntax == Syntax::Sgf && asked.is_none() && (is_lossy && charset == UTF_8 || sgf::has_swallowed_move(&text)) {
        return Err(BadFile::Charset(charset.name()));
    }
    let mut games = match syntax {
        Syntax::Sgf => sgf::games(&text),
        Syntax::Psq => split_before(&text, |_, line| psq::is_title(line)),
        Syntax::MoveList => split_before(&text, move_list::begins_game),
        Syntax::Json | Syntax::Tiles => Vec::new(),
    };
    if games.is_empty() {
        games.push(0..text.len());
    }
    let undecoded = is_lossy.then_some(Remark::Undecoded(charset.name()));
    Ok(Body::Text { syntax, text: text.into_owned(), games, undecoded })
}

fn recognise(text: &str, extension: &str) -> Result<Syntax, BadFile> {
    Ok(match extension {
        // In pos text, nothing is how a game without moves is written.
        "pos" if text.is_empty() => Syntax::MoveList,
        _ if text.is_empty() => return Err(BadFile::Empty),
        _ if text.starts_with('{') => Syntax::Json,
        _ if text.starts_with('(') || sgf::find_game(text).is_some() => Syntax::Sgf,
        _ if psq::looks_like(text) => Syntax::Psq,
        _ if move_list::looks_like(text) => Syntax::MoveList,
        _ if pasted::looks_like_tiles(text) && extension != "psq" => Syntax::Tiles,
        "json" => Syntax::Json,
        "sgf" => Syntax::Sgf,
        "psq" => Syntax::Psq,
        "pos" => Syntax::MoveList,
        _ => return Err(BadFile::UnknownKind),
    })
}

/// The lines that are not blank, trimmed, each with where it starts.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let starts = text.split(['\n', '\r']).scan(0, |next, line| {
        let start = std::mem::replace(next, *next + line.len() + 1);
        Some((start, line.trim()))
    });
    starts.filter(|(_, line)| !line.is_empty())
}

/// Names the line of `text` that holds the byte at `offset`.
pub fn damaged_line(text: &str, offset: usize) -> BadFile {
    let (before, rest) = text.split_at(offset);
    let breaks = before.matches('\n').count().max(before.matches('\r').count());
    BadFile::DamagedLine { number: breaks + 1, text: lines(rest).next().unwrap_or_default().1.to_owned() }
}

/// Cuts `text` before each line that `begins` a game, given the line before it.
fn split_before(text: &str, begins: impl Fn(&str, &str) -> bool) -> Vec<Range<usize>> {
    let cuts = lines(text).zip(lines(text).skip(1)).filter(|((_, before), (_, line))| begins(before, line));
    let ends = cuts.map(|(_, (start, _))| start).chain([text.len()]);
    ends.scan(0, |start, end| Some(std::mem::replace(start, end)..end)).collect()
}
