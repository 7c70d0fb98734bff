//! The lines of a study, being found.

use std::time::Instant;

use coach::lines::{Lines, Outcome};
use rules::stones::StoneGame;

use super::position;
use crate::{
    Activity, Event, Intent, Page, Step, Verb, Visit,
    activities::{answering, play::Playable},
    club::teaching::Effort,
    page::{Control, Part, Tone},
    text::Text,
};

/// Hears what is done about a line, given by its index. False if that could not be kept, which it has said.
type Scorer = Box<dyn Fn(usize, Effort, &mut Visit) -> bool>;

pub struct Finding<G: StoneGame> {
    title: String,
    lines: Lines<G>,
    /// What has come of the last move.
    verdict: Option<(String, Tone)>,
    hint: Option<G::Move>,
    scorer: Scorer,
}

impl<G: StoneGame + Playable> Finding<G> {
    pub fn new(title: String, lines: Lines<G>, scorer: impl Fn(usize, Effort, &mut Visit) -> bool + 'static) -> Self {
        Self { title, lines, verdict: None, hint: None, scorer: Box::new(scorer) }
    }

    fn is_at_end(&self) -> bool {
        self.lines.hint().is_none()
    }

    fn go_on(&mut self, visit: &mut Visit) -> Step {
        self.verdict = None;
        visit.emit(Event::Recap);
        if self.lines.begin(|_| false) { Step::Stay } else { Step::Back }
    }

    fn play(&mut self, intent: &Intent, visit: &mut Visit) -> Step {
        let (text, position) = (visit.text, self.lines.desk().position().clone());
        let tried = answering::try_move(&position, intent, visit, |played| Ok((played, self.lines.play(played)?)));
        let Some((played, outcome)) = tried else { return Step::Stay };
        let (words, tone, effort) = match outcome {
            Outcome::Right => (text.line_goes_on().to_owned(), Tone::Good, None),
            Outcome::Found(line) => (text.line_found().to_owned(), Tone::Good, Some((line, Effort::Solution))),
            Outcome::Known => (text.line_known().to_owned(), Tone::Accent, None),
            Outcome::Missed(line) => {
                (text.line_missed(&position.notation(played)), Tone::Bad, Some((line, Effort::Miss)))
            }
        };
        if effort.is_some_and(|(line, effort)| !(self.scorer)(line, effort, visit)) {
            return Step::Back;
        }
        visit.narrate(&words);
        self.hint.take_if(|_| tone == Tone::Good);
        self.verdict = Some((words, tone));
        if self.is_at_end() && answering::moves_on_at_once(visit) {
            position::page(self.lines.desk(), &[], false, Vec::new(), text)
                .spoken
                .into_iter()
                .for_each(|line| visit.narrate(line));
            return self.go_on(visit);
        }
        Step::Stay
    }
}

impl<G: StoneGame + Playable> Activity for Finding<G> {
    fn act(&mut self, intent: Intent, visit: &mut Visit, _: Instant) -> Step {
        match (intent, self.lines.hint()) {
            (Intent::Do(Verb::Confirm), None) => return self.go_on(visit),
            (_, None) => {}
            (Intent::Do(Verb::Hint), Some((line, hint))) => {
                if self.hint.replace(hint).is_none() && !(self.scorer)(line, Effort::Hint, visit) {
                    return Step::Back;
                }
                let words = visit.text.labelled(visit.text.hint(), &self.lines.desk().position().notation(hint));
                visit.narrate(&words);
                self.verdict = Some((words, Tone::Plain));
            }
            (intent, _) => return self.play(&intent, visit),
        }
        Step::Stay
    }

    fn page(&self, visit: &Visit, _: Instant) -> Page {
        let (text, lines) = (visit.text, &self.lines);
        let control = if self.is_at_end() {
            Control::labelled(Verb::Confirm, text.next())
        } else {
            Control::new(Verb::Hint, text)
        };
        let mut page = position::page(lines.desk(), self.hint.as_slice(), !self.is_at_end(), vec![control], text);
        let (task, count) = (
            text.find_the_line(text.side(G::KIND, lines.side())),
            text.lines_found(lines.count_found(), lines.count()),
        );
        page.parts.splice(..0, [Part::paragraph(&task, Tone::Strong), Part::paragraph(&count, Tone::Dim), Part::Gap]);
        page.spoken.splice(..0, [count, task]);
        let (status, tone) = self.verdict.clone().unwrap_or((page.status, Tone::Plain));
        Page { title: self.title.clone(), status, tone, ..page }
    }

    fn about(&self, text: Text) -> String {
        text.homework_help().to_owned()
    }
}
