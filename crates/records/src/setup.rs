//! Everything that decides a game before its first move.

use crate::{Refusal, Seed};
use rules::{
    BadOption, BadPosition, Chance, Field, Game, Kind, Opponent, OptionMap, OptionName, OptionReader, OptionValue,
    Seating, Terms, with_game,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub options: OptionMap,
    pub seed: Seed,
    /// A normalised position to start from, instead of the usual start.
    pub position: Option<String>,
}

impl Setup {
    /// Completes the `wished` options from the `preferred` ones and the game's defaults.
    pub fn new(kind: Kind, wished: &OptionMap, preferred: &OptionMap, seed: u64) -> Result<Self, Refusal> {
        let fields = fields(kind, wished, preferred).map_err(|why| Refusal::Option(kind, why))?;
        Ok(Self::from_fields(&fields, seed))
    }

    pub fn from_fields(fields: &[Field], seed: u64) -> Self {
        let options = fields
            .iter()
            .filter(|field| !field.value.is_none())
            .map(|field| (field.name, field.value.clone()))
            .collect();
        Self { options, seed: seed.into(), position: None }
    }

    /// Starts from a normalised position, whose rows give the size.
    pub fn at_position(kind: Kind, wished: &OptionMap, seed: u64, position: String) -> Result<Self, Refusal> {
        if !with_game!(kind, G => G::HAS_POSITIONS) {
            return Err(Refusal::Position(BadPosition::Unsupported));
        }
        let size = with_game!(kind, G => G::size_of(&position));
        let mut wished = wished.clone();
        if wished.insert(OptionName::Size, size.clone()).is_some_and(|asked| asked != size) {
            return Err(Refusal::SizeConflict { size });
        }
        match Self::new(kind, &wished, &OptionMap::new(), seed) {
            Ok(setup) => Ok(Self { position: Some(position), ..setup }),
            Err(Refusal::Option(_, BadOption::Value(Field { name: OptionName::Size, domain, .. }))) => {
                Err(Refusal::Size { kind, size, domain })
            }
            Err(other) => Err(other),
        }
    }

    /// Whether this game is what somebody means who asks for these options and this seed.
    pub fn fits(&self, wished: &OptionMap, seed: Option<u64>) -> bool {
        seed.is_none_or(|seed| self.seed == seed.into())
            && wished.iter().all(|(name, wish)| self.options.get(name).map_or(wish.is_none(), |value| value == wish))
    }

    /// The options under which results are compared: all that the person chooses and that change how hard it is.
    pub fn variant(&self) -> OptionMap {
        let mut variant = self.options.clone();
        variant.remove(&OptionName::Side);
        variant.remove(&OptionName::Strength);
        if variant.get(&OptionName::Opponent) == Some(&OptionValue::word(Opponent::Human)) {
            variant.remove(&OptionName::Level);
        }
        variant
    }

    pub(super) fn begin<G: Game>(&self) -> Result<(G, Chance, (Seating, Terms)), Refusal> {
        let (options, company, _) =
            read::<G>(&self.options, &OptionMap::new()).map_err(|why| Refusal::Option(G::KIND, why))?;
        let mut chance = self.seed.generator();
        let game = match &self.position {
            Some(position) => G::set_up(options, position).map_err(Refusal::Position)?,
            None => G::start(options, &mut chance),
        };
        Ok((game, chance, company))
    }
}

/// A variant of Snake as it is when the snake waits for each step. That has no speed, and so has records of its own.
pub fn stepwise(mut variant: OptionMap) -> OptionMap {
    variant.entry(OptionName::Speed).and_modify(|speed| *speed = OptionValue::parse(STEPWISE));
    variant
}

pub fn is_stepwise(variant: &OptionMap) -> bool {
    variant.get(&OptionName::Speed) == Some(&OptionValue::parse(STEPWISE))
}

pub const STEPWISE: &str = "steps";

type Read<G> = (<G as Game>::Options, (Seating, Terms), Vec<Field>);

fn read<G: Game>(wished: &OptionMap, preferred: &OptionMap) -> Result<Read<G>, BadOption> {
    let mut reader = OptionReader::new(wished, preferred);
    let options = G::read_options(&mut reader);
    let seating = G::read_seating(&mut reader);
    let terms = Terms::read(&mut reader, G::KIND);
    Ok((options, (seating, terms), reader.finish()?))
}

/// Every option of a game, with its value and the values it could take.
pub fn fields(kind: Kind, wished: &OptionMap, preferred: &OptionMap) -> Result<Vec<Field>, BadOption> {
    with_game!(kind, G => read::<G>(wished, preferred).map(|(_, _, fields)| fields))
}

/// A seed for a new game, small enough to survive programs that read JSON numbers as floats.
pub fn fresh_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    RandomState::new().hash_one(()) >> 16
}
