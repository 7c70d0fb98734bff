//! What a review begins with: the habits that cost the most, each with a board to try again.

use std::time::Instant;

use coach::{Habit, exercise::Exercise};
use rules::Seating;

use super::reviewed::Reviewed;
use crate::{
    Activity, Intent, Page, Step, Visit,
    activities::{play::Playable, retry::Retry, selection::chosen},
    board::Scene,
    page::{List, Part, Row, Tone},
    text::Text,
};

pub struct Habits<G: Playable> {
    /// Each with its costliest move. The row after them leads to the moves.
    habits: Vec<(Habit, Exercise<G>)>,
    selected: usize,
}

pub fn open<G: Playable>(reviewed: &Reviewed<G>) -> Step {
    let with_board = |habit: Habit| Some((habit, reviewed.exercise(habit.worst)?));
    let habits: Vec<_> = reviewed.review.habits().into_iter().filter_map(with_board).collect();
    if habits.is_empty() { Step::Stay } else { Step::open(Habits { habits, selected: 0 }) }
}

impl<G: Playable> Activity for Habits<G> {
    fn act(&mut self, intent: Intent, _: &mut Visit, _: Instant) -> Step {
        let Some(row) = chosen(&intent, &mut self.selected, self.habits.len() + 1) else { return Step::Stay };
        let Some((_, exercise)) = self.habits.get(row) else { return Step::Back };
        Retry::new(vec![exercise.clone()], |_, _, _| ()).map_or(Step::Stay, Step::open)
    }

    fn page(&self, visit: &Visit, _: Instant) -> Page {
        let text = visit.text;
        let row = |(habit, _): &(Habit, _)| {
            Row::new(text.habit_name(habit.kind), text.how_often(habit.count)).meaning(text.habit_remedy(habit.kind))
        };
        let rows = self.habits.iter().map(row).chain([Row::new(text.every_move(), "")]);
        let mut page = Page { list: Some(List::new(rows, self.selected)), ..Page::titled(text.habits()) };
        if let Some((_, exercise)) = self.habits.get(self.selected) {
            let marked = exercise.reason.as_ref().map_or(&[][..], |reason| &reason.cells);
            let scene = Scene::new(&exercise.position, &[], Seating::Solo);
            page.board = Some(Scene { next: Some((exercise.mistake, true)), marked, ..scene }.board(text));
            page.parts = vec![Part::paragraph(text.try_worst_again(exercise.index + 1), Tone::Dim)];
        }
        page
    }

    fn about(&self, text: Text) -> String {
        text.habits_help().to_owned()
    }
}
