//! A study of a stone game, as the ledger holds it.

use coach::lines::Lines;
use records::{Setup, formats::sgf, study::Study};
use rules::{Kind, Named, OptionMap, gomoku::Gomoku, tictactoe::TicTacToe};
use serde::{Deserialize, Serialize};

use super::TeachingRefusal;

/// Of its SGF. Each move on a shared board writes all of it.
pub const STUDY_KIB: usize = 256;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PackedStudy {
    game: String,
    options: OptionMap,
    sgf: String,
}

impl PackedStudy {
    pub const GAMES: [Kind; 2] = [Kind::Gomoku, Kind::TicTacToe];

    pub fn of(study: &Study) -> Result<Self, TeachingRefusal> {
        if !Self::GAMES.contains(&study.kind) {
            return Err(TeachingRefusal::NotStones);
        }
        let sgf = Some(sgf::write(study)).filter(|sgf| sgf.len() <= STUDY_KIB << 10);
        let (game, options) = (study.kind.name().to_owned(), study.setup.options.clone());
        Ok(Self { game, options, sgf: sgf.ok_or(TeachingRefusal::StudyTooLarge)? })
    }

    pub fn unpack(&self) -> Option<Study> {
        let kind = Kind::named(&self.game).filter(|kind| Self::GAMES.contains(kind))?;
        let setup = Setup::new(kind, &self.options, &OptionMap::new(), 0).ok()?;
        Some(Study { kind, setup, tree: sgf::read_tree(&self.sgf).ok()? })
    }

    /// How many lines it has to find.
    pub fn count_lines(&self) -> Result<usize, TeachingRefusal> {
        let study = self.unpack().ok_or(TeachingRefusal::NotStones)?;
        let count = match study.kind {
            Kind::Gomoku => Lines::<Gomoku>::new(study).map(|lines| lines.count()),
            _ => Lines::<TicTacToe>::new(study).map(|lines| lines.count()),
        };
        count.map_err(TeachingRefusal::Lines)
    }
}

/// What a column holds of a value.
pub(super) fn stored(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
