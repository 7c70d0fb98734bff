//! Reads the values of flags.

use std::{ops::RangeInclusive, time::Duration};

use encoding_rs::Encoding;

use super::{
    Done, Failure,
    arguments::{Effort, Options},
};
use app::text::{Text, excerpt};
use players::Budget;
use rules::{Game, Level, Named, typed};

const MAX_THREADS: u64 = 256;
const MAX_MILLISECONDS: u64 = 24 * 60 * 60 * 1000;

pub fn word<T: Named>(text: Text, flag: &str, value: &str) -> Done<T> {
    word_among(text, flag, value, T::ALL)
}

pub fn word_among<T: Named>(text: Text, flag: &str, value: &str, allowed: &[T]) -> Done<T> {
    text.choice_among(flag, value, allowed).map_err(Failure::Refused)
}

pub fn number(text: Text, flag: &str, value: &str, range: RangeInclusive<u64>) -> Done<u64> {
    let number = typed::normalise(value).parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| {
        Failure::Refused(text.bad_value(flag, &excerpt(value), &text.range(*range.start(), *range.end())))
    })
}

pub fn seed(text: Text, options: &Options) -> Done<Option<u64>> {
    options.seed.as_ref().map(|seed| number(text, "--seed", seed, 0..=u64::MAX)).transpose()
}

pub fn level<G: Game>(text: Text, flag: &str, value: &str) -> Done<Level> {
    word_among(text, flag, value, if G::OPPONENT_LEVELS.is_empty() { Level::COMMON } else { G::OPPONENT_LEVELS })
}

pub fn budget<G: Game>(text: Text, options: &Options, effort: &Effort) -> Done<Option<Budget>> {
    Ok(Some(match (&options.level, &effort.nodes, &effort.time) {
        (None, None, None) => return Ok(None),
        (Some(name), None, None) => Budget::Level(level::<G>(text, "--level", name)?),
        (None, Some(nodes), None) => Budget::Nodes(number(text, "--nodes", nodes, 1..=u64::MAX)?),
        (None, None, Some(time)) => {
            Budget::Time(Duration::from_millis(number(text, "--time", time, 1..=MAX_MILLISECONDS)?))
        }
        _ => return Err(Failure::Usage(text.one_budget().to_owned())),
    }))
}

pub fn threads(text: Text, effort: &Effort) -> Done<Option<usize>> {
    effort.threads.as_ref().map(|threads| Ok(number(text, "--threads", threads, 1..=MAX_THREADS)? as usize)).transpose()
}

pub fn encoding(text: Text, label: Option<&str>) -> Done<Option<&'static Encoding>> {
    let named = |label: &str| {
        Encoding::for_label_no_replacement(typed::normalise(label).as_bytes())
            .ok_or_else(|| Failure::Refused(text.bad_value("--encoding", &excerpt(label), text.charsets())))
    };
    label.map(named).transpose()
}
