//! Snake's campaign: the stages, and a picture of the chosen one.

use std::time::Instant;

use coach::campaign;
use records::Setup;
use rules::{Kind, Named, snake::Stage};

use super::{preview, selection::chosen};
use crate::{
    Activity, Intent, Page, Route, Step, Verb, Visit,
    page::{List, Question, Row},
    text::Text,
};

pub struct Campaign {
    selected: usize,
    progress: store::Campaign,
}

impl Campaign {
    /// It opens at the stage that is next.
    pub fn new(visit: &mut Visit) -> Self {
        let progress = visit.store.campaign();
        Self { selected: progress.current().number() - 1, progress }
    }

    fn play(&self, is_sure: bool, visit: &mut Visit) -> Step {
        let (text, stage) = (visit.text, Stage::ALL[self.selected]);
        if !self.progress.is_open(stage) {
            return Step::refused(text.clear_first(stage.number() - 1), visit);
        }
        match visit.game_in_progress(Kind::Snake) {
            Some(other) if !is_sure && campaign::stage_of(&other.variant) != Some(stage) => {
                Step::Ask(Question::before(Verb::New, text.ask_new_game(), text.kept_in_history(), text))
            }
            _ => Step::Go(Route::Play(Kind::Snake, stage.into())),
        }
    }
}

impl Activity for Campaign {
    fn enter(&mut self, visit: &mut Visit, _: Instant) {
        self.progress = visit.store.campaign();
    }

    fn act(&mut self, intent: Intent, visit: &mut Visit, _: Instant) -> Step {
        let is_chosen = chosen(&intent, &mut self.selected, Stage::ALL.len()).is_some();
        let is_sure = intent == Intent::Sure(Verb::New);
        if is_chosen || is_sure { self.play(is_sure, visit) } else { Step::Stay }
    }

    fn page(&self, visit: &Visit, _: Instant) -> Page {
        let (text, options) = (visit.text, campaign::options(Stage::ALL[self.selected]));
        let row = |&stage: &Stage| {
            let row = Row::new(text.stage(stage), text.stage_progress(&self.progress, stage));
            row.meaning(text.stage_terms(&stage.map())).known_as(stage.name())
        };
        Page {
            subtitle: text.stages_cleared(self.progress.cleared_count(), Stage::ALL.len()),
            list: Some(List::new(Stage::ALL.iter().map(row), self.selected)),
            board: preview::fresh(Kind::Snake, Setup { options, seed: preview::SEED.into(), position: None }, text),
            how_to_type: text.choose_stage().to_owned(),
            ..Page::titled(text.snake_campaign())
        }
    }

    fn about(&self, text: Text) -> String {
        [text.campaign_rules(), text.rules(Kind::Snake)].join("\n")
    }
}

#[cfg(test)]
mod tests {
    use players::{Budget, Player, Request, snake::SnakePlayer};
    use records::testing::game;
    use rules::{Level, snake::Snake};
    use store::Saved;

    use super::*;
    use crate::{
        Medium, Opening,
        testing::{Rig, visit},
        text::stopwatch,
    };

    /// Returns the time that it took.
    fn clear(wished: &str, is_assisted: bool, visit: &mut Visit) -> String {
        let (mut session, mut player) = (game::<Snake>(wished, 1), SnakePlayer::default());
        if is_assisted {
            session.mark_assisted();
        }
        while let Some(best) = player.advise(session.game(), &Request::new(Budget::Level(Level::Max))).best() {
            session.play(best).unwrap();
        }
        stopwatch(Saved::start(&mut visit.store, session).session.game().time())
    }

    #[test]
    fn help_opens_the_next_stage_but_sets_no_time_and_another_speed_does_neither() {
        let (mut visit, _home) = visit(Medium::Screen);
        clear("map=garden speed=1", false, &mut visit);
        let mut rig = Rig::new(Opening::Menu, &mut visit);
        rig.choose("campaign").shows("0 of 12 cleared").choose("2").shows("Clear stage 1 first.").verb(Verb::Back);
        clear("map=garden", true, rig.visit());
        rig.choose("campaign").shows("Garden: assisted").verb(Verb::Back);
        let time = clear("map=garden", false, rig.visit());
        rig.choose("campaign").shows(&format!("Garden: {time}")).choose("pillars").shows("Stage 2: Pillars");
    }

    #[test]
    fn a_stage_asks_before_it_puts_another_game_aside() {
        let ((mut visit, _home), mut other) = (visit(Medium::Screen), game::<Snake>("", 1));
        other.play_all("up").unwrap();
        Saved::start(&mut visit.store, other);
        let mut rig = Rig::new(Opening::Menu, &mut visit);
        assert_eq!(rig.choose("campaign").choose("1").answer(false).stored::<Snake>().moves().len(), 1);
        rig.choose("1").answer(true).shows("Stage 1: Garden");
    }
}
