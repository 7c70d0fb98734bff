//! The other people at a table, in plain mode: what they do, and what can be said to them.

use std::time::Instant;

use super::{Order, game::PlainGame};
use crate::cli::{Done, Shell, printed::Printed};
use app::{
    table::{Action, Heard, News, Offer},
    text::{Text, clock_face, grouped},
};
use rules::{Named, Seat, stones::Stone};

impl<G: Printed> PlainGame<G> {
    /// False for a line that means the same as it does alone.
    pub fn obey_at_table(&mut self, order: &Order, shell: &mut Shell) -> Done<bool> {
        let offer = self.place.sight().company.as_ref().and_then(|company| company.offer());
        let offered = offer.filter(|&(by, _)| Some(by) != self.place.seat()).map(|(_, offer)| offer);
        let action = match (order.command.as_str(), order.prose_after("say"), order.prose_after("name")) {
            (_, Some(words), _) => {
                self.place.say(words);
                return Ok(true);
            }
            (.., Some(name)) if !name.is_empty() => Action::Rename(name.to_owned()),
            ("yes" | "y", ..) => offered.map_or(Action::Decline, Action::Offer),
            ("no", ..) => Action::Decline,
            ("n", ..) if offered.is_some() => Action::Decline,
            ("claim", ..) => Action::Claim,
            ("undo" | "u", ..) => Action::Offer(Offer::TakeBack),
            ("rematch" | "new" | "n", ..) => Action::Offer(Offer::Rematch),
            _ => return Ok(false),
        };
        self.act(action, shell).map(|_| true)
    }

    pub fn word_from_table(&self, heard: &Heard<G>, text: Text) -> Option<String> {
        let (company, own) = (self.place.sight().company.as_ref()?, self.place.seat());
        match *heard {
            Heard::Moved { seat, played, ref before } if Some(seat) != own && !G::HAS_CHANCE => {
                Some(text.played_by(&text.sitter(company, seat), &text.move_name(before, played)))
            }
            Heard::Moved { .. } => None,
            Heard::Remark(ref remark) => Some(text.remark(company, remark)),
            Heard::News(News::Offered(by, offer)) => {
                let how = if own == Some(by.other()) { text.answer_yes_or_no() } else { "" };
                Some(text.sentences([&text.offer(company, (by, offer), own), how]))
            }
            Heard::News(News::Left(_)) => text.absence(&self.place),
            Heard::News(news) => text.news(company, news, own),
        }
    }

    /// What the picture of the board leaves out: who is who, the clocks, the other's board, and whose turn it is.
    pub fn standing_at_table(&self, has_picture: bool, text: Text) -> Vec<String> {
        let (sight, session, now) = (self.place.sight(), self.place.session(), Instant::now());
        let mut lines = Vec::new();
        let who = |seat: Seat| sight.company.as_ref().map(|company| text.sitter(company, seat)).unwrap_or_default();
        let clock = |seat| sight.clocks.map(|clocks| clock_face(clocks.left(seat, now))).unwrap_or_default();
        if let (Some(rival), Some(seat)) = (&sight.rival, self.place.shown_seat()) {
            lines.push(text.labelled(&who(seat.other()), &text.points(&grouped(rival.score().unwrap_or(0)))));
            lines.extend(rival.picture().into_iter().filter(|_| has_picture));
            lines.extend(sight.clocks.map(|_| text.labelled(text.clock(), &clock(seat))));
        } else if sight.company.is_some() || sight.clocks.is_some() {
            lines.extend(Stone::ALL.iter().map(|&stone| {
                let seat = session.game().holder_of(stone);
                text.labelled(text.side(G::KIND, stone), &text.clauses([who(seat), clock(seat)]))
            }));
        }
        let (Some(company), Some(seat)) = (&sight.company, self.place.shown_seat()) else { return lines };
        lines.extend((!sight.is_saving).then(|| text.nothing_saved().to_owned()));
        match text.shared_conclusion(session, company, self.place.seat()) {
            Some((headline, _)) => {
                let score = text
                    .running_score(company, session.game(), seat)
                    .map(|score| text.labelled(text.match_score(), &score));
                lines.extend([headline].into_iter().chain(score).chain([text.after_table_game().to_owned()]));
            }
            None => lines.extend(
                text.absence(&self.place).or_else(|| self.place.has_the_move().then(|| text.your_turn().to_owned())),
            ),
        }
        lines
    }
}
