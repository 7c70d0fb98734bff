//! A line of plain mode's menu, read as what would follow `gridcade` on a command line.

use app::text::{Text, in_english, printable};
use clap::Parser;
use rules::{Kind, Named, typed};

use super::{
    arguments::Arguments,
    failure::{Done, Failure},
    misuse,
};

pub fn read(line: &str, text: Text) -> Done<Arguments> {
    let mut words = line.split_whitespace();
    let first = in_english(&typed::normalise(words.next().unwrap_or_default()));
    let numbered = first.parse::<usize>().ok().and_then(|number| Kind::MENU.get(number.checked_sub(1)?));
    // A file's name or a title keeps its case.
    let rest = words.map(|word| if word.is_ascii() { word.to_owned() } else { in_english(word) });
    let words = ["gridcade".to_owned(), numbered.map_or(first, |kind| kind.name().to_owned())].into_iter().chain(rest);
    let mut arguments = Arguments::try_parse_from(words).map_err(|error| {
        let as_it_is = || error.to_string().lines().map(printable).collect::<Vec<_>>().join("\n");
        Failure::Usage(misuse::explained(&error, text).unwrap_or_else(as_it_is))
    })?;
    arguments.looks.plain = true;
    Ok(arguments)
}
