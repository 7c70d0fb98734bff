//! `--map`, the one option that may name a file.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use super::{Done, Failure, Shell, arguments::Options};
use app::text::{Text, excerpt, path_name};
use records::formats::BadFile;
use rules::{
    Named, OptionMap, OptionName, OptionValue,
    snake::{Map, Stage},
};

const MAX_MAP_KIB: u64 = 64;

/// The wished options, with a map file's content in place of its name. A guest has only the stages.
pub fn wished(options: &Options, shell: &Shell) -> Done<OptionMap> {
    let (text, mut wished) = (shell.text, options.wished());
    let is_built_in = |value: &OptionValue| value.is_none() || Stage::named(&value.to_string()).is_some();
    let (Some(path), Some(value)) = (&options.map, wished.get_mut(&OptionName::Map)) else { return Ok(wished) };
    if is_built_in(value) {
        return Ok(wished);
    }
    if !shell.venue.is_home() {
        let stages = text.one_of(&text.list(Stage::names()));
        return Err(Failure::Refused(text.bad_value("--map", &excerpt(&path.to_string_lossy()), &stages)));
    }
    *value = OptionValue::Word(read(path, text).map_err(Failure::Refused)?.to_string());
    Ok(wished)
}

fn read(path: &Path, text: Text) -> Result<Map, String> {
    let (limit, mut bytes) = (MAX_MAP_KIB << 10, Vec::new());
    match File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            Err(text.no_such_map(&format!("\"{}\"", path_name(path)), &text.list(Stage::names())))
        }
        Err(error) => Err(text.bad_file(path, &BadFile::Unreadable(error))),
        Ok(length) if length as u64 > limit => Err(text.labelled(&path_name(path), &text.map_too_large(MAX_MAP_KIB))),
        Ok(_) => Map::read(&encoding_rs::UTF_8.decode(&bytes).0).map_err(|why| text.bad_map(path, &why)),
    }
}
