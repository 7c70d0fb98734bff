//! Which games count for Snake's campaign.

use records::{Session, Setup};
use rules::{Game, Kind, Named, OptionMap, OptionName, OptionValue, Outcome, snake::Stage};

/// The options under which a stage counts.
pub fn options(stage: Stage) -> OptionMap {
    let wished = [(OptionName::Map, OptionValue::word(stage))].into();
    Setup::new(Kind::Snake, &wished, &OptionMap::new(), 0).map_or(wished, |setup| setup.options)
}

/// `None` for any other game, and for a stage at another speed or with another tail.
pub fn stage_of(played: &OptionMap) -> Option<Stage> {
    Stage::named(&played.get(&OptionName::Map)?.to_string()).filter(|&stage| options(stage) == *played)
}

/// The stage that this game has opened.
pub fn stage_after<G: Game>(session: &Session<G>) -> Option<Stage> {
    (session.outcome()? == Outcome::Cleared).then(|| stage_of(&session.setup().options)?.next())?
}
