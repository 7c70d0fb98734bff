//! The options of a game between two people.

use rules::{Goal, Kind, Named, Opponent, OptionMap, OptionName, OptionValue};

/// `wished`, with what makes its game one for two.
pub fn options_for_two(kind: Kind, wished: &OptionMap) -> OptionMap {
    let mut options = wished.clone();
    let (name, value) = match kind {
        Kind::Twenty48 if wished.get(&OptionName::Clock).is_some_and(|clock| !clock.is_none()) => {
            (OptionName::Goal, Goal::Score.name())
        }
        Kind::Twenty48 => (OptionName::Goal, Goal::Tile2048.name()),
        _ => (OptionName::Opponent, Opponent::Human.name()),
    };
    options.entry(name).or_insert(OptionValue::parse(value));
    options
}

/// Whether the options ask for no computer.
pub fn is_for_people(wished: &OptionMap) -> bool {
    let is_human = |opponent: &OptionValue| *opponent == OptionValue::word(Opponent::Human);
    wished.get(&OptionName::Opponent).is_none_or(is_human) && !wished.contains_key(&OptionName::Level)
}
