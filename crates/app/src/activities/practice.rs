//! The person's own mistakes, brought back until they are got right.

use std::time::Instant;

use coach::{daily::today, exercise::GAMES, practice::Examination};
use rules::{Kind, Named, with_game};
use store::{GameId, Mistake, Mistakes};

use super::{answering, retry::Retry, selection::chosen};
use crate::{
    Activity, Intent, Page, Step, Visit,
    page::{List, Part, Row, Tone},
    text::Text,
};

#[derive(Default)]
pub struct Practice {
    selected: usize,
    mistakes: Mistakes,
    /// The games that wait to be looked through, and the one that is.
    unexamined: Option<Vec<(GameId, Kind)>>,
    examination: Option<(GameId, Examination)>,
    /// Where each mistake is set in turn without a choice: those that have been, also if they were skipped.
    already_set: Option<Vec<Mistake>>,
}

impl Practice {
    fn due(&self, kind: Kind) -> usize {
        self.mistakes.due.iter().filter(|mistake| mistake.kind == kind).count()
    }

    fn refresh(&mut self, visit: &mut Visit) {
        self.mistakes = visit.store.mistakes(today());
        if self.due(GAMES[self.selected]) == 0 {
            self.selected = GAMES.iter().position(|&kind| self.due(kind) > 0).unwrap_or(self.selected);
        }
    }

    /// Stores the findings that have come, and starts on the next game. True if it has started on one.
    fn examine(&mut self, visit: &mut Visit) -> bool {
        if let Some((id, examination)) = &self.examination {
            let Ok(findings) = examination.findings.try_recv() else { return false };
            visit.store.add_mistakes(*id, findings, today());
            self.refresh(visit);
        }
        let (games, wake) = (self.unexamined.get_or_insert_with(|| visit.store.unexamined_games()), visit.waker());
        self.examination = visit.store.examine(games, &visit.jobs, move || wake());
        self.examination.is_some()
    }

    fn status(&self, text: Text) -> (String, Tone) {
        match (&self.examination, &self.unexamined) {
            (Some(_), Some(games)) => (text.examining(games.len() + 1), Tone::Accent),
            _ => (text.mistakes(&self.mistakes), Tone::Plain),
        }
    }
}

/// Sets those of `due` that are of this game.
fn set(kind: Kind, due: &[Mistake], visit: &mut Visit) -> Option<Step> {
    with_game!(kind, G => {
        let (mistakes, exercises): (Vec<Mistake>, _) = visit.store.exercises::<G>(due).into_iter().unzip();
        let score = move |at: usize, is_right, visit: &mut Visit| visit.store.score_mistake(&mistakes[at], is_right, today());
        Retry::new(exercises, score).map(Step::open)
    })
}

impl Activity for Practice {
    fn enter(&mut self, visit: &mut Visit, _: Instant) {
        self.refresh(visit);
        if answering::moves_on_at_once(visit) {
            self.already_set.get_or_insert_default();
            visit.waker()();
        }
    }

    fn act(&mut self, intent: Intent, visit: &mut Visit, _: Instant) -> Step {
        let Some(row) = chosen(&intent, &mut self.selected, GAMES.len()) else { return Step::Stay };
        let why_not =
            if self.examination.is_some() { self.status(visit.text).0 } else { visit.text.nothing_due().into() };
        set(GAMES[row], &self.mistakes.due, visit).unwrap_or_else(|| Step::refused(why_not, visit))
    }

    fn poll(&mut self, visit: &mut Visit, _: Instant) -> Step {
        if self.examine(visit) && self.already_set.is_some() {
            visit.narrate(self.status(visit.text).0);
        }
        let Some(already_set) = &mut self.already_set else { return Step::Stay };
        for &kind in GAMES {
            let is_new = |mistake: &&Mistake| mistake.kind == kind && !already_set.contains(mistake);
            let due: Vec<Mistake> = self.mistakes.due.iter().filter(is_new).cloned().collect();
            already_set.extend_from_slice(&due);
            if let Some(step) = set(kind, &due, visit) {
                return step;
            }
        }
        if self.examination.is_some() {
            return Step::Stay;
        }
        self.mistakes.later += std::mem::take(&mut self.mistakes.due).len();
        visit.tell(self.status(visit.text).0);
        Step::Back
    }

    fn is_busy(&self) -> bool {
        self.already_set.is_some()
    }

    fn page(&self, visit: &Visit, _: Instant) -> Page {
        let (text, (status, tone)) = (visit.text, self.status(visit.text));
        let row = |&kind: &Kind| {
            let due = Some(self.due(kind)).filter(|&due| due > 0).map(|due| text.due_today(due));
            Row::new(text.game(kind), due.unwrap_or_default()).known_as(kind.name())
        };
        Page {
            list: Some(List::new(GAMES.iter().map(row), self.selected)),
            parts: vec![Part::paragraph(text.practice_help(), Tone::Dim)],
            status,
            tone,
            ..Page::titled(text.practice_title())
        }
    }

    fn about(&self, text: Text) -> String {
        [text.practice_help(), text.retry_help()].join("\n")
    }
}

#[cfg(test)]
mod tests {
    use records::testing::game;
    use rules::tictactoe::TicTacToe;
    use store::Saved;

    use crate::{
        Medium, Opening, Verb, Visit,
        testing::{Rig, visit},
    };

    fn after_a_loss(visit: &mut Visit) -> Rig<'_> {
        let mut session = game::<TicTacToe>("side=o", 1);
        session.play_all("1,1 1,2 2,3 3,2 2,2 2,1 3,3").unwrap();
        Saved::start(&mut visit.store, session);
        Rig::new(Opening::Menu, visit)
    }

    #[test]
    fn the_mistakes_of_stored_games_are_set_and_those_got_wrong_are_kept() {
        let (mut visit, _home) = visit(Medium::Screen);
        let mut rig = after_a_loss(&mut visit);
        rig.choose("practice").until("2 to practise").choose("snake").shows("Nothing to practise");
        rig.choose("tictactoe").shows("Move 2 (1,2) was a").types("2,2").settle().shows("Yes, 2,2").verb(Verb::Confirm);
        rig.verb(Verb::Answer).verb(Verb::Confirm).shows("Nothing to practise today. Coming back: 1. Learned: 1.");
    }

    #[test]
    fn in_lines_each_is_set_once_without_a_choice() {
        let (mut visit, _home) = visit(Medium::Lines);
        let mut rig = after_a_loss(&mut visit);
        rig.choose("practice").settle().shows("Move 2 (1,2)").verb(Verb::Next).shows("Move 4").verb(Verb::Next);
        assert!(rig.settle().shows("Coming back: 2. Learned: 0.").page().is_menu);
    }
}
