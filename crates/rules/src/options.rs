//! Options under their flags' names. Each game describes its own once, by reading them from an
//! [`OptionReader`]; flags, config, records and menus all work from what the reader saw.

use std::{collections::BTreeMap, fmt, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use super::{
    Named, Shape, TimeControl, named_enum,
    snake::{Map, Stage},
};

named_enum!(OptionName {
    Map = "map",
    Size = "size",
    Connect = "connect",
    Speed = "speed",
    Walls = "walls",
    Tail = "tail",
    Rule = "rule",
    Opening = "opening",
    Opponent = "opponent",
    Side = "side",
    Level = "level",
    Strength = "strength",
    Goal = "goal",
    Clock = "clock",
});

impl OptionName {
    /// Reads this option's value from normalised text. `4x4` is the same size as `4`, and `5` the same clock as `5+0`.
    pub fn read(self, text: &str) -> OptionValue {
        match self {
            Self::Size => Shape::parse(text).map(OptionValue::from),
            Self::Clock => TimeControl::parse(text).map(|clock| OptionValue::Word(clock.to_string())),
            Self::Map => Stage::parse(text).map(OptionValue::word),
            _ => None,
        }
        .unwrap_or_else(|| OptionValue::parse(text))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(untagged)]
pub enum OptionValue {
    Number(i64),
    Word(String),
}

const NONE: &str = "none";

impl OptionValue {
    /// An option with this value is left out of a game's set-up, as it is in games stored before it existed.
    pub fn is_none(&self) -> bool {
        matches!(self, Self::Word(word) if word == NONE)
    }

    /// Reads normalised text.
    pub fn parse(text: &str) -> Self {
        text.parse().map_or_else(|_| Self::Word(text.to_owned()), Self::Number)
    }

    pub fn word(value: impl Named) -> Self {
        Self::parse(value.name())
    }
}

/// A square is its side alone, which the checksums and statistics of stored games rely on.
impl From<Shape> for OptionValue {
    fn from(shape: Shape) -> Self {
        if shape.rows == shape.columns { Self::Number(shape.rows.into()) } else { Self::Word(shape.to_string()) }
    }
}

impl fmt::Display for OptionValue {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(out),
            Self::Word(word) => word.fmt(out),
        }
    }
}

pub type OptionMap = BTreeMap<OptionName, OptionValue>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Domain {
    Numbers(RangeInclusive<u8>),
    /// Squares and rectangles with such sides.
    Shapes(RangeInclusive<u8>),
    Words(Vec<&'static str>),
    Clocks {
        has_increment: bool,
    },
}

impl Domain {
    pub fn values(&self) -> Vec<OptionValue> {
        match self {
            Self::Numbers(range) => range.clone().map(|number| OptionValue::Number(number.into())).collect(),
            Self::Shapes(sides) => Shape::all(sides.clone()).into_iter().map(OptionValue::from).collect(),
            Self::Words(words) => words.iter().map(|word| OptionValue::parse(word)).collect(),
            // Any clock may be asked for; menus offer the usual ones.
            Self::Clocks { has_increment: true } => {
                Self::Words(vec![NONE, "1+0", "3+2", "5+3", "10+5", "15+10", "30+0"]).values()
            }
            Self::Clocks { has_increment: false } => Self::Words(vec![NONE, "1+0", "3+0", "5+0", "10+0"]).values(),
        }
    }
}

/// One option of a game, with the value in force.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub name: OptionName,
    pub value: OptionValue,
    pub domain: Domain,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("bad option: {self:?}")]
pub enum BadOption {
    /// The game has no such option.
    Foreign(OptionName),
    SetByMap(OptionName),
    Value(Field),
}

/// Hands out each option's wished value, else its preferred one, else its default.
pub struct OptionReader<'a> {
    wished: &'a OptionMap,
    preferred: &'a OptionMap,
    fields: Vec<Field>,
    refused: Option<BadOption>,
}

impl<'a> OptionReader<'a> {
    /// A wished value that does not fit is an error; a preferred one is passed over.
    pub fn new(wished: &'a OptionMap, preferred: &'a OptionMap) -> Self {
        Self { wished, preferred, fields: Vec::new(), refused: None }
    }

    pub fn number(&mut self, name: OptionName, range: RangeInclusive<u8>, default: u8) -> u8 {
        let number = self.choose(name, &Domain::Numbers(range.clone()), |value| match value {
            OptionValue::Number(number) => u8::try_from(*number).ok().filter(|number| range.contains(number)),
            OptionValue::Word(_) => None,
        });
        let number = number.unwrap_or(default);
        self.fields.push(Field { name, value: OptionValue::Number(number.into()), domain: Domain::Numbers(range) });
        number
    }

    pub fn shape(&mut self, sides: RangeInclusive<u8>, default: Shape) -> Shape {
        let (name, domain) = (OptionName::Size, Domain::Shapes(sides.clone()));
        let fits = |shape: &Shape| sides.contains(&shape.rows) && sides.contains(&shape.columns);
        let shape =
            self.choose(name, &domain, |value| Shape::parse(&value.to_string()).filter(fits)).unwrap_or(default);
        self.fields.push(Field { name, value: shape.into(), domain });
        shape
    }

    pub fn word<T: Named>(&mut self, name: OptionName, allowed: &[T], default: T) -> T {
        let domain = Domain::Words(allowed.iter().map(|word| word.name()).collect());
        let word =
            self.choose(name, &domain, |value| T::named(&value.to_string()).filter(|word| allowed.contains(word)));
        let word = word.unwrap_or(default);
        self.fields.retain(|read_before| read_before.name != name);
        self.fields.push(Field { name, value: OptionValue::word(word), domain });
        word
    }

    pub fn clock(&mut self, has_increment: bool) -> Option<TimeControl> {
        let (name, domain) = (OptionName::Clock, Domain::Clocks { has_increment });
        let fits = |clock: &TimeControl| has_increment || clock.increment.is_zero();
        let read = |value: &OptionValue| {
            if value.is_none() { Some(None) } else { TimeControl::parse(&value.to_string()).filter(fits).map(Some) }
        };
        let clock = self.choose(name, &domain, read).flatten();
        let value = OptionValue::Word(clock.map_or(NONE.to_owned(), |clock| clock.to_string()));
        self.fields.push(Field { name, value, domain });
        clock
    }

    /// Only a wish brings a map, which then sets the preferences aside: a stage is the same for everyone.
    pub fn map(&mut self) -> Option<Map> {
        static NO_PREFERENCES: OptionMap = OptionMap::new();
        let (name, domain) = (OptionName::Map, Domain::Words(Stage::names()));
        let value = self.wished.get(&name)?.clone();
        let named = |word: String| Stage::named(&word).map(Stage::map).or_else(|| Map::parse(&word));
        let read = |value: &OptionValue| if value.is_none() { Some(None) } else { named(value.to_string()).map(Some) };
        let map = self.choose(name, &domain, read).flatten();
        self.fields.push(Field { name, value, domain });
        if map.is_some() {
            self.preferred = &NO_PREFERENCES;
        }
        map
    }

    /// What an option that is read later will be, if nothing rules it out.
    pub fn peek<T: Named>(&self, name: OptionName) -> Option<T> {
        T::named(&self.wished.get(&name).or(self.preferred.get(&name))?.to_string())
    }

    pub fn is_wished(&self, name: OptionName) -> bool {
        self.wished.contains_key(&name)
    }

    fn choose<T>(
        &mut self,
        name: OptionName,
        domain: &Domain,
        accept: impl Fn(&OptionValue) -> Option<T>,
    ) -> Option<T> {
        let Some(wish) = self.wished.get(&name) else {
            return self.preferred.get(&name).and_then(accept);
        };
        let accepted = accept(wish);
        if accepted.is_none() {
            let field = Field { name, value: wish.clone(), domain: domain.clone() };
            self.refused.get_or_insert(BadOption::Value(field));
        }
        accepted
    }

    pub fn finish(self) -> Result<Vec<Field>, BadOption> {
        let foreign = self.wished.keys().find(|&&name| self.fields.iter().all(|field| field.name != name));
        let has_map = self.fields.iter().any(|field| field.name == OptionName::Map);
        let refuse = |&name| match name {
            OptionName::Size | OptionName::Walls if has_map => BadOption::SetByMap(name),
            _ => BadOption::Foreign(name),
        };
        match foreign.map(refuse).or(self.refused) {
            Some(refused) => Err(refused),
            None => Ok(self.fields),
        }
    }
}
