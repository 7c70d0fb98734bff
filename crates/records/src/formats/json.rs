//! Our own record format.

use serde::{Deserialize, Serialize};

use super::{BadFile, Format};
use crate::{Details, RULES_VERSION, Record, Setup};
use rules::{Kind, OptionMap};

/// Format 1, which is still read, had no `details` and no maps.
const FORMAT_VERSION: u32 = 2;

/// Read first and alone, since a newer format may change everything else.
#[derive(Deserialize)]
struct Versions {
    format: u64,
    #[serde(default)]
    rules: u64,
}

#[derive(Serialize, Deserialize)]
struct RecordFile {
    format: u32,
    rules: u32,
    game: Kind,
    options: OptionMap,
    seed: crate::Seed,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    position: Option<String>,
    assisted: bool,
    moves: Vec<String>,
    checksum: String,
    #[serde(default, skip_serializing_if = "Details::is_empty")]
    details: Details,
}

pub fn read(text: &str) -> Result<Record, BadFile> {
    let fault = |error: serde_json::Error| {
        if error.is_eof() { BadFile::CutShort } else { BadFile::Malformed(Format::Json, error.to_string()) }
    };
    let versions: Versions = serde_json::from_str(text).map_err(fault)?;
    if versions.format > FORMAT_VERSION.into() || versions.rules > RULES_VERSION.into() {
        return Err(BadFile::Newer);
    }
    let RecordFile { game, options, seed, position, assisted, moves, checksum, details, .. } =
        serde_json::from_str(text).map_err(fault)?;
    let setup = Setup { options, seed, position };
    Ok(Record { kind: game, setup, moves, assisted, checksum: Some(checksum), details }.played_under(versions.rules))
}

pub fn write(record: &Record) -> String {
    let Record { kind: game, setup: Setup { options, seed, position }, moves, assisted, checksum, details } =
        record.clone();
    let (format, rules, checksum) = (FORMAT_VERSION, RULES_VERSION, checksum.unwrap_or_default());
    let file = RecordFile { format, rules, game, options, seed, position, assisted, moves, checksum, details };
    let json = serde_json::to_string(&file).expect("a record has only string keys");
    // JSON escapes only the first 32 control codes, and a name may hold the others.
    let mut safe = String::with_capacity(json.len() + 1);
    for symbol in json.chars() {
        if symbol.is_control() { safe += &format!("\\u{:04x}", u32::from(symbol)) } else { safe.push(symbol) }
    }
    safe + "\n"
}
