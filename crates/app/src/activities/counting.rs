//! What counts as help, and who must hear of it. The store itself sees to it that a losing rated game is lost.

use std::time::Instant;

use records::Session;
use rules::{Game, with_game};
use store::{Entry, GameId, Saved};

use crate::{Activity, Intent, Page, Step, Verb, Viewing, Visit, page::Question, text::Text};

/// What to ask before a game's first help, where that would spoil a result. A yes is `Sure(Verb::Hint)`.
pub(super) fn question_before_help<G: Game>(saved: &Saved<G>, visit: &mut Visit) -> Option<Question> {
    let text = visit.text;
    let detail = text.sentences([text.help_spoils(), if saved.is_rated() { text.losing_is_lost() } else { "" }]);
    saved.is_at_stake(&mut visit.store).then(|| Question::before(Verb::Hint, text.ask_help(), detail, text).cautious())
}

/// What to ask before an unfinished game is put aside for a new one.
pub(super) fn question_before_new<G: Game>(saved: &Saved<G>, text: Text) -> Question {
    let consequence = if saved.daily.is_some() { text.next_is_practice() } else { text.kept_in_history() };
    let detail = text.sentences([consequence, if saved.is_rated() { text.losing_is_lost() } else { "" }]);
    Question::before(Verb::New, text.ask_new_game(), detail, text)
}

/// Whether it was done. In a club its seed never ranks again, or it could be tried, deleted and played anew.
pub fn delete_game(id: GameId, visit: &mut Visit) -> bool {
    if let Some(record) = visit.venue.member().and_then(|_| visit.store.record(id)) {
        visit.venue.learn_seed(record.setup.seed, &mut visit.store);
    }
    visit.store.delete(id)
}

/// The stored game, while the computer's opinion of it would be its first help.
fn unhelped(viewing: &Viewing, visit: &mut Visit) -> Option<Entry> {
    let entry = visit.store.listed(viewing.stored?)?.entry()?.clone();
    (entry.ending.is_none() && !entry.assisted && !entry.is_imported).then_some(entry)
}

/// Whether the computer may give its opinion with no more ado.
pub fn is_helped(viewing: &Viewing, visit: &mut Visit) -> bool {
    unhelped(viewing, visit).is_none()
}

/// Lets `open` show the computer's opinion of a game. An unfinished one is assisted from then on.
pub fn with_help(
    viewing: Viewing,
    visit: &mut Visit,
    open: impl FnOnce(Viewing, &mut Visit) -> Step + 'static,
) -> Step {
    let mut consent = Consent::new(viewing, visit, Box::new(open));
    if consent.question.is_some() { Step::open(consent) } else { consent.proceed(visit) }
}

/// As [`with_help`], for a command.
pub fn opening(
    viewing: Viewing,
    visit: &mut Visit,
    open: impl FnOnce(Viewing, &mut Visit) -> Step + 'static,
) -> Box<dyn Activity> {
    Box::new(Consent::new(viewing, visit, Box::new(open)))
}

type Opener = Box<dyn FnOnce(Viewing, &mut Visit) -> Step>;

struct Consent {
    question: Option<Question>,
    /// `None` once it has been opened.
    wish: Option<(Viewing, Opener)>,
}

impl Consent {
    fn new(viewing: Viewing, visit: &mut Visit, open: Opener) -> Self {
        let mut question = unhelped(&viewing, visit).and_then(|entry| {
            with_game!(entry.kind, G => question_before_help(&Saved::<G>::load(&mut visit.store, &entry)?, visit))
        });
        for answer in question.iter_mut().flat_map(|question| &mut question.answers) {
            answer.intent.get_or_insert(Intent::Do(Verb::Back));
        }
        Self { question, wish: Some((viewing, open)) }
    }

    fn proceed(&mut self, visit: &mut Visit) -> Step {
        let Some((viewing, open)) = self.wish.take() else { return Step::Back };
        let is_running = visit.may_challenge(viewing.record.kind)
            && with_game!(viewing.record.kind, G => Session::<G>::from_record(&viewing.record).is_ok_and(|it| it.outcome().is_none() && visit.is_playing(it.game())));
        if is_running {
            return Step::refused(visit.text.own_game_is_running(), visit);
        }
        if let Some(entry) = unhelped(&viewing, visit) {
            visit.store.mark_assisted(&entry);
            visit.venue.learn_seed(viewing.record.setup.seed, &mut visit.store);
        }
        open(viewing, visit)
    }
}

impl Activity for Consent {
    fn act(&mut self, intent: Intent, _: &mut Visit, _: Instant) -> Step {
        self.question.take_if(|_| intent == Intent::Sure(Verb::Hint));
        if intent == Intent::Do(Verb::Back) { Step::Back } else { Step::Stay }
    }

    fn poll(&mut self, visit: &mut Visit, _: Instant) -> Step {
        match self.question.is_none().then(|| self.proceed(visit)) {
            Some(Step::Open(activity)) => Step::Replace(activity),
            Some(Step::Stay) => Step::Back,
            step => step.unwrap_or(Step::Stay),
        }
    }

    fn page(&self, visit: &Visit, _: Instant) -> Page {
        let title = self.wish.as_ref().map_or("", |(viewing, _)| visit.text.game(viewing.record.kind));
        Page { question: self.question.clone(), ..Page::titled(title) }
    }

    fn about(&self, text: Text) -> String {
        text.help_spoils().to_owned()
    }
}
