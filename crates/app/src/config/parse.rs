//! Reads `config.toml`. A mistake costs only the setting that it is in.

use std::ops::Range;

use toml_edit::{Document, Item, TableLike};

use super::{Bindings, Config, Key, Language, Setting, ThemeName};
use crate::Verb;
use records::fields;
use rules::{BadOption, Kind, Named, OptionMap, OptionName, typed};

pub(super) const AUTOMATIC: &str = "auto";
const SETTINGS: [&str; 9] = ["language", "theme", "motion", "ascii", "layout", "ponder", "coach", "brief", "keys"];

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("bad setting: {self:?}")]
pub enum Fault {
    /// The TOML parser's own account.
    Syntax(String),
    Unknown {
        found: String,
        valid: Vec<String>,
    },
    NotASection(String),
    Option(Kind, BadOption),
    UnknownKey(String),
    SharedKey(Key, Verb, Verb),
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("line {line}: {fault}")]
pub struct Mistake {
    pub line: usize,
    pub fault: Fault,
}

pub fn parse(text: &str) -> (Config, Vec<Mistake>) {
    let mut reader = Reader { text, config: Config::default(), mistakes: Vec::new() };
    match Document::parse(text) {
        Ok(document) => reader.read(document.as_table()),
        Err(error) => reader.note(error.span(), Fault::Syntax(error.message().to_owned())),
    }
    (reader.config, reader.mistakes)
}

struct Entry<'a> {
    name: String,
    item: &'a Item,
    span: Option<Range<usize>>,
}

fn entries(table: &dyn TableLike) -> impl Iterator<Item = Entry<'_>> {
    table.iter().map(|(name, item)| Entry {
        name: typed::normalise(name),
        item,
        span: table.key(name).and_then(|key| key.span()),
    })
}

fn unknown(found: &str, valid: Vec<&str>) -> Fault {
    Fault::Unknown { found: found.to_owned(), valid: valid.into_iter().map(str::to_owned).collect() }
}

fn choose<T: Named>(word: &str) -> Result<T, Fault> {
    T::named(word).ok_or_else(|| unknown(word, T::names()))
}

struct Reader<'a> {
    text: &'a str,
    config: Config,
    mistakes: Vec<Mistake>,
}

impl Reader<'_> {
    fn note(&mut self, span: Option<Range<usize>>, fault: Fault) {
        const ENOUGH_TO_REPORT: usize = 10;
        if self.mistakes.len() < ENOUGH_TO_REPORT {
            let before = self.text.bytes().take(span.map_or(0, |span| span.start));
            self.mistakes.push(Mistake { line: 1 + before.filter(|&byte| byte == b'\n').count(), fault });
        }
    }

    /// A string's content, or any other value as it is written.
    fn written<'s>(&'s self, string: Option<&'s str>, span: Option<Range<usize>>) -> &'s str {
        string.or_else(|| self.text.get(span?)).unwrap_or_default()
    }

    fn word(&self, item: &Item) -> String {
        typed::normalise(self.written(item.as_str(), item.span()))
    }

    fn read(&mut self, root: &dyn TableLike) {
        // The keys come last, since the layout decides which are free.
        let (keys, others): (Vec<_>, Vec<_>) = entries(root).partition(|entry| entry.name == "keys");
        for entry in others.into_iter().chain(keys) {
            if let Err(fault) = self.read_entry(&entry) {
                self.note(entry.span, fault);
            }
        }
    }

    fn read_entry(&mut self, entry: &Entry) -> Result<(), Fault> {
        let word = self.word(entry.item);
        let switch = || word.parse().map_err(|_| unknown(&word, vec!["true", "false"]));
        let section = || entry.item.as_table_like().ok_or_else(|| Fault::NotASection(entry.name.clone()));
        let language =
            || Language::named(&word).ok_or_else(|| unknown(&word, [vec![AUTOMATIC], Language::names()].concat()));
        match (entry.name.as_str(), Kind::named(&entry.name)) {
            ("language", _) if word == AUTOMATIC => {}
            ("language", _) => self.config.apply(Setting::Language(Some(language()?))),
            ("theme", _) => self.config.apply(Setting::Theme(choose::<ThemeName>(&word)?)),
            ("ponder", _) => self.config.apply(Setting::Ponder(switch()?)),
            ("coach", _) => self.config.apply(Setting::Coach(switch()?)),
            ("brief", _) => self.config.apply(Setting::Brief(switch()?)),
            ("motion", _) => self.config.apply(Setting::Motion(switch()?)),
            ("ascii", _) => self.config.apply(Setting::Ascii(switch()?)),
            ("layout", _) => self.config.apply(Setting::Layout(choose(&word)?)),
            ("keys", _) => self.read_keys(section()?),
            (_, Some(kind)) => self.read_defaults(kind, section()?),
            (name, None) => return Err(unknown(name, [SETTINGS.to_vec(), Kind::names()].concat())),
        }
        Ok(())
    }

    fn read_defaults(&mut self, kind: Kind, section: &dyn TableLike) {
        let mut wishes = Vec::new();
        for entry in entries(section) {
            match choose::<OptionName>(&entry.name) {
                Ok(name) if name != OptionName::Map => {
                    wishes.push((name, name.read(&self.word(entry.item)), entry.span))
                }
                _ => {
                    let known = fields(kind, &OptionMap::new(), &OptionMap::new()).unwrap_or_default();
                    self.note(entry.span, unknown(&entry.name, known.iter().map(|field| field.name.name()).collect()));
                }
            }
        }
        // The size comes first, since it limits other options.
        wishes.sort_by_key(|&(name, ..)| name);
        for (name, value, span) in wishes {
            match fields(kind, &[(name, value.clone())].into(), &self.config.defaults(kind)) {
                Ok(_) => self.config.apply(Setting::Default(kind, name, value)),
                Err(why) => self.note(span, Fault::Option(kind, why)),
            }
        }
    }

    /// With any mistake among them, the usual keys stay, so that no verb is left without one.
    fn read_keys(&mut self, section: &dyn TableLike) {
        let chosen = entries(section).filter_map(|entry| Verb::named(&entry.name)).collect();
        let mut bindings = Bindings::leaving_out(chosen, self.config.bindings.layout());
        let mut is_sound = true;
        for entry in entries(section) {
            if let Err(fault) = self.bind(&mut bindings, &entry) {
                self.note(entry.span, fault);
                is_sound = false;
            }
        }
        if is_sound {
            self.config.bindings = bindings;
        }
    }

    fn bind(&self, bindings: &mut Bindings, entry: &Entry) -> Result<(), Fault> {
        let verb = choose::<Verb>(&entry.name)?;
        let names = match entry.item.as_array() {
            Some(list) => list.iter().map(|value| self.written(value.as_str(), value.span())).collect(),
            None => vec![self.written(entry.item.as_str(), entry.item.span())],
        };
        names.into_iter().try_for_each(|name| {
            let key = Key::parse(name).ok_or_else(|| Fault::UnknownKey(name.to_owned()))?;
            bindings.bind(key, verb).map_err(|other| Fault::SharedKey(key, other, verb))
        })
    }
}
