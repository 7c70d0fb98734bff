//! Why something of teaching was not done.

use coach::lines::Unfit;

use crate::club::Denial;

#[derive(Debug)]
pub enum TeachingRefusal {
    Denied(Denial),
    NotStones,
    StudyTooLarge,

    BoardGone,
    BoardNotYours,
    /// Somebody else has changed it first.
    BoardChanged,

    NoTitle,
    TitleTaken(String),
    NothingSet,
    BadPuzzles(String),
    TooManyPuzzles,
    Lines(Unfit),
    BadDate,
    NoSuchPupil(String),
    TooMuchHomework,
    NoSuchHomework(String),
    HomeworkGone,
}

impl From<Denial> for TeachingRefusal {
    fn from(denial: Denial) -> Self {
        Self::Denied(denial)
    }
}
