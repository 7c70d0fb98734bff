//! What is said of a game as it goes, and how it stands for somebody who does not see it.

use coach::campaign;
use rules::Seat;

use super::{game::Play, playable::Playable};
use crate::{
    Event, Medium, Visit,
    page::Part,
    table::News,
    text::{Text, grouped},
};

impl<G: Playable> Play<G> {
    pub fn narrate_move(&self, (before, played, after): (&G, G::Move, &G), seat: Seat, visit: &mut Visit) {
        // Nobody could listen as fast as a snake runs, or autoplay plays.
        let is_racing_by =
            Self::runs_by_itself(visit) || self.autoplay.as_ref().is_some_and(|it| it.moves_left.is_none());
        if !visit.is_heard() || (is_racing_by && after.outcome().is_none()) {
            return;
        }
        let (text, name) = (visit.text, visit.text.move_name(before, played));
        let is_computers = G::HAS_SIDES && text.role(self.session().seating(), seat) == text.computer();
        visit.narrate(match self.company() {
            Some(company) if Some(seat) != self.place.seat() && G::HAS_SIDES => {
                text.played_by(&text.sitter(company, seat), &name)
            }
            None if is_computers => text.computer_played(&name),
            None if self.autoplay.is_some() => text.autoplay_status(&name),
            _ => String::new(),
        });
        visit.narrate(after.change(before, played, text));
        visit.emit(Event::Recap);
    }

    /// There were `count` moves before, which ended with `latest`.
    pub fn narrate_rewinding(&self, count: usize, latest: &[G::Move], visit: &mut Visit) {
        let (text, moves) = (visit.text, self.session().moves());
        let names = |moves: &[G::Move]| text.list(moves.iter().map(|&played| text.move_name(self.game(), played)));
        visit.narrate(match moves.get(count..) {
            Some(redone) => text.redone(&names(redone)),
            None => text.undone(&names(&latest[latest.len().saturating_sub(count - moves.len())..])),
        });
    }

    pub fn narrate_absence(&self, visit: &mut Visit) {
        // A watcher gets a question instead.
        if self.place.may_sit() {
            return;
        }
        let text = visit.text;
        let how = if self.place.may_claim() && visit.medium == Medium::Lines { text.type_claim() } else { "" };
        visit.narrate(text.sentences([&text.absence(&self.place).unwrap_or_default(), how]));
    }

    pub fn tell_news(&self, news: News<G::Move>, visit: &mut Visit) {
        let (text, own) = (visit.text, self.place.seat());
        match (self.company(), news) {
            (Some(_), News::Left(_)) => self.narrate_absence(visit),
            // The one who must answer gets a question.
            (Some(company), News::Offered(by, offer)) if own != Some(by.other()) => {
                visit.narrate(text.offer(company, (by, offer), own))
            }
            (Some(company), _) => text.news(company, news, own).into_iter().for_each(|words| visit.tell(words)),
            (None, _) => {}
        }
        let is_change = matches!(news, News::Rewound | News::Ended | News::Arrived(_));
        if visit.is_heard() && (is_change || (news == News::Altered && self.place.is_shared())) {
            visit.emit(Event::Recap);
        }
    }

    /// The end: a headline, and the reason if it needs one.
    pub fn conclusion(&self, text: Text) -> Option<(String, String)> {
        match self.company() {
            Some(company) => text.shared_conclusion(self.session(), company, self.place.seat()),
            None => text.conclusion(self.session()).map(|(headline, reason)| (headline, reason.unwrap_or_default())),
        }
    }

    /// What a finished game has done to the person's records and rating.
    pub fn achievements(&self, text: Text) -> impl Iterator<Item = String> {
        let best = self.ranking.is_new_best.then(|| text.new_best().to_owned());
        let stage = self.ranking.stage.map(|stage| text.stage_record(stage));
        let rating = self.ranking.rating.map(|change| text.labelled(text.your_rating(), &text.rating_change(change)));
        [best, stage, rating].into_iter().flatten()
    }

    /// What the picture of the board leaves out. `parts` are those of the panel.
    pub fn spoken(&self, parts: &[Part], visit: &Visit) -> Vec<String> {
        let (text, sight, is_typed) = (visit.text, self.place.sight(), visit.medium == Medium::Lines);
        let mut lines = vec![G::status_of(self.session(), text)];
        let is_told = |part: &&Part| match part {
            Part::Side(_) => sight.company.is_some() || sight.clocks.is_some(),
            Part::Fact { label, .. } => [text.clock(), text.match_score()].contains(&label.as_str()),
            _ => false,
        };
        if let Some(((company, rival), seat)) = self.company().zip(sight.rival.as_ref()).zip(self.place.shown_seat()) {
            let score = text.points(&grouped(rival.score().unwrap_or(0)));
            lines.push(text.labelled(&text.sitter(company, seat.other()), &score));
        }
        lines.extend(parts.iter().filter(is_told).flat_map(|part| part.read_out(text)));
        lines.extend((!sight.is_saving).then(|| text.nothing_saved().to_owned()));
        match (self.conclusion(text), self.place.is_shared()) {
            (Some((headline, _)), true) => {
                lines.extend([headline].into_iter().chain(is_typed.then(|| text.after_table_game().to_owned())))
            }
            (Some(_), false) => {
                let track_record = text.track_record(G::KIND, &self.session().variant(), self.ranking.track_record);
                let has_results = !track_record.is_empty() && self.ranking.stage.is_none();
                lines.extend(has_results.then(|| text.labelled(text.results(), &track_record)));
                lines.extend(self.achievements(text));
                let next = campaign::stage_after(self.session()).map(|_| text.type_next_stage());
                let ways_on = next.into_iter().chain([text.plain_offer_review(), text.plain_after_end()]);
                lines.extend(ways_on.filter(|_| is_typed).map(str::to_owned));
            }
            (None, _) => lines.extend(
                text.absence(&self.place).or_else(|| self.place.has_the_move().then(|| text.your_turn().to_owned())),
            ),
        }
        lines.retain(|line| !line.is_empty());
        lines
    }
}
