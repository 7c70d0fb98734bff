//! What the club keeps of its teaching: shared boards, homework, and what its pupils get wrong.

mod boards;
mod homework;
mod mistakes;
mod overview;
mod packed;
mod refusal;
mod work;

pub use boards::{BoardState, SharedBoard};
pub use homework::{
    Assignment, Homework, LONGEST_TITLE, MONTHS_AHEAD, MOST_HOMEWORK, MOST_PUZZLES, local_date, read_puzzles,
};
pub use mistakes::{GAMES_REMEMBERED, Slip};
pub use overview::Pupil;
pub use packed::{PackedStudy, STUDY_KIB};
pub use refusal::TeachingRefusal;
pub use work::{Effort, Task, Work};
