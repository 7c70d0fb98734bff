//! What somebody asks of a new table, and sitting down at it.

use records::Record;
use rules::{Kind, Named, OptionMap, OptionName, typed::normalise};
use serde::{Deserialize, Serialize};
use store::{Wishes, files};

use super::play;
use crate::{
    Activity, Step, Visit,
    club::{Denial, Member, ProfileId, Proposal},
    table::{MOST_DAYS, Start, is_for_people},
    text::in_english,
};

/// In a guest's folder.
const LAST_TABLE: &str = "last_table.json";
const CASUAL: [&str; 2] = ["--casual", "不计分"];

/// The member who is challenged.
#[derive(Clone)]
pub struct Opponent {
    pub id: ProfileId,
    pub name: String,
    pub position: Option<Record>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Terms {
    pub kind: Kind,
    pub options: OptionMap,
    pub is_rated: bool,
}

impl Terms {
    /// Those that the member's form had last.
    pub fn recall(member: &Member) -> Option<Self> {
        serde_json::from_slice(&std::fs::read(member.folder().join(LAST_TABLE)).ok()?).ok()
    }

    pub fn remember(&self, member: &Member) {
        // If it fails, the form opens with the usual choices.
        let _ = files::write_private(&member.folder().join(LAST_TABLE), serde_json::json!(self).to_string().as_bytes());
    }

    /// Reads `gomoku --side x --clock=5+3 --casual`. No word of it is ever a path.
    fn read(line: &str, usual: Option<Kind>) -> Option<Self> {
        let line = normalise(line);
        let (casual, words): (Vec<_>, Vec<_>) = line.split(' ').partition(|word| CASUAL.contains(word));
        let line = in_english(&words.join(" ")).replace("tic-tac-toe", Kind::TicTacToe.name());
        let mut words = line.split([' ', '=']).filter(|word| !word.is_empty() && *word != "--new").peekable();
        let kind = words.next_if(|word| !word.starts_with('-')).map_or(usual, Kind::named)?;
        let mut options = OptionMap::new();
        while let Some(flag) = words.next() {
            let name = OptionName::named(flag.trim_start_matches('-'))?;
            options.insert(name, name.read(words.next()?));
        }
        Some(Self { kind, options, is_rated: casual.is_empty() })
    }

    /// Sits down at a new table of the club's.
    pub fn propose(
        &self,
        member: &Member,
        opponent: Option<&Opponent>,
        visit: &Visit,
    ) -> Result<Box<dyn Activity>, String> {
        let start = match opponent.and_then(|opponent| opponent.position.as_ref()) {
            Some(record) => Start::from_record(record, &self.options),
            None => Start::preferring(self.kind, &self.options, &visit.config.defaults(self.kind)),
        };
        let text = visit.text;
        let start = start.map_err(|why| {
            let is_clock = matches!(&why, records::Refusal::Option(_, rules::BadOption::Value(it)) if it.name == OptionName::Clock);
            text.sentences([text.refusal(&why), if is_clock { text.or_days(MOST_DAYS) } else { String::new() }])
        })?;
        let proposal = Proposal { start, is_rated: self.is_rated, opponent: opponent.map(|opponent| opponent.id) };
        let place = member.propose(&proposal, visit.waker()).map_err(|why| match (why, opponent) {
            (Denial::NoSuchMember(_), Some(opponent)) => text.denial(&Denial::NoSuchMember(opponent.name.clone())),
            (why, _) => text.denial(&why),
        });
        Ok(play::at_table(place?, None))
    }
}

/// Opens a table of the club's by a typed line, in place of the form.
pub fn typed_table(line: &str, opponent: Option<&Opponent>, visit: &mut Visit) -> Step {
    let (text, usual) =
        (visit.text, opponent.map(|it| it.position.as_ref().map_or(Kind::Gomoku, |record| record.kind)));
    let opened =
        match (Terms::read(line, usual), visit.venue.member()) {
            (Some(terms), Some(member)) if is_for_people(&terms.options) => terms.propose(member, opponent, visit),
            (Some(_), _) => Err(text.host_plays_people().to_owned()),
            (None, _) => Err(text
                .about_typed(line, if opponent.is_some() { text.how_to_pick_member() } else { text.lobby_commands() })),
        };
    opened.map_or_else(|why| Step::refused(why, visit), Step::Open)
}

/// Sits down at a new table that is served from here.
pub fn host(kind: Kind, wishes: &Wishes, visit: &Visit) -> Result<Box<dyn Activity>, String> {
    let host = visit.host.ok_or(visit.text.only_the_host_invites())?;
    host(kind, wishes, visit).map(|(place, hosting)| play::at_table(place, Some(hosting)))
}
