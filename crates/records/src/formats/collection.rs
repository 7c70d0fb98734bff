//! A file of one or several games: what kind it is, and where each game lies.

use std::{ops::Range, path::Path};

use encoding_rs::{Encoding, UTF_8};

use super::{
    BadFile, Remark, json,
    lines::{line_number, lines},
    move_list, psq, read_limited, renlib, sgf,
};
use crate::pasted;
use crate::{
    Record, Setup,
    list::{self, Games},
    study::Study,
};
use rules::{Game, Kind, OptionMap, OptionName, gomoku::Gomoku};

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
    Text { syntax: Syntax, text: String, games: Vec<Range<usize>>, remarks: Vec<Remark> },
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
            Body::Text { syntax, text, games, remarks: of_the_file } => {
                remarks.clone_from(of_the_file);
                let (span, game) = (games[index].clone(), &text[games[index].clone()]);
                let record = |record| Ok((Content::Record(record), Vec::new()));
                match syntax {
                    Syntax::Json => return record(json::read(game.trim())?),
                    Syntax::Tiles => return record(tiles(game, wished)?),
                    Syntax::MoveList if wished.contains_key(&OptionName::Opening) => {
                        return Ok((Content::Record(move_list::read_record(game, wished, &mut remarks)?), remarks));
                    }
                    Syntax::MoveList => move_list::read(game, wished, &mut remarks)?,
                    Syntax::Sgf => sgf::read(text, span, super::draft::wished_size(wished))?,
                    Syntax::Psq => psq::read(text, span, &mut remarks)?,
                }
            }
        };
        let study = draft.finish(wished, &mut remarks)?;
        remarks.extend(Remark::about_result(&study, || study.main_line::<Gomoku>().ok()?.game().outcome()));
        Ok((Content::Study(study), remarks))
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
    let mut remarks = Vec::from_iter(is_lossy.then_some(Remark::Undecoded(charset.name())));
    let mut games = match syntax {
        Syntax::Sgf => sgf::games(&text),
        Syntax::Psq => split_before(&text, psq::is_title),
        Syntax::MoveList => {
            let Games { spans, joined, parted } = Games::of(&text);
            remarks.extend(joined.map(|offset| Remark::LineJoined(line_number(&text, offset))));
            remarks.extend(parted.map(|offset| Remark::LineParted(line_number(&text, offset))));
            spans
        }
        Syntax::Json | Syntax::Tiles => Vec::new(),
    };
    if games.is_empty() {
        games.push(0..text.len());
    }
    Ok(Body::Text { syntax, text: text.into_owned(), games, remarks })
}

fn recognise(text: &str, extension: &str) -> Result<Syntax, BadFile> {
    Ok(match extension {
        // In pos text, nothing is how a game without moves is written.
        "pos" if text.is_empty() => Syntax::MoveList,
        _ if text.is_empty() => return Err(BadFile::Empty),
        _ if text.starts_with('{') => Syntax::Json,
        // A name or a comment in another format may quote an SGF.
        _ if lines(text).next().is_some_and(|(_, line)| psq::is_title(line)) => Syntax::Psq,
        _ if text.starts_with('(') || sgf::find_game(text).is_some_and(|at| !list::quotes(text, at)) => Syntax::Sgf,
        _ if psq::looks_like(text) => Syntax::Psq,
        _ if list::looks_like(text) => Syntax::MoveList,
        _ if pasted::looks_like_tiles(text) && extension != "psq" => Syntax::Tiles,
        "json" => Syntax::Json,
        "sgf" => Syntax::Sgf,
        "psq" => Syntax::Psq,
        "pos" => Syntax::MoveList,
        _ => return Err(BadFile::UnknownKind),
    })
}

/// Cuts `text` before each later line that `begins` a game.
fn split_before(text: &str, begins: impl Fn(&str) -> bool) -> Vec<Range<usize>> {
    let cuts = lines(text).skip(1).filter(|(_, line)| begins(line));
    let ends = cuts.map(|(start, _)| start).chain([text.len()]);
    ends.scan(0, |start, end| Some(std::mem::replace(start, end)..end)).collect()
}
