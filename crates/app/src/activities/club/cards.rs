//! The cards of those whom a teacher has just given a code.

use std::time::Instant;

use crate::{
    Activity, Event, Intent, Medium, Page, Step, Verb, Visit,
    club::{Card, Decided, Denial, Invited, Ledger, Member},
    page::{Control, Part, Tone},
    text::{Text, printable},
};

struct Cards {
    cards: Vec<Card>,
    shown: usize,
}

/// Gives out codes by `deed`, which only a teacher may, and shows their cards.
pub fn give(member: &Member, deed: impl Fn(&Ledger) -> Decided<Vec<Invited>, Denial>, visit: &mut Visit) -> Step {
    let cards = member.teach(|ledger| {
        let address = ledger.address()?;
        Ok(deed(ledger)?.map(|invited| invited.iter().map(|one| Card::new(one, &address)).collect()))
    });
    match cards {
        Ok(cards) => Step::open(Cards { cards, shown: 0 }),
        Err(why) => Step::refused(visit.text.denial(&why), visit),
    }
}

impl Activity for Cards {
    fn act(&mut self, intent: Intent, visit: &mut Visit, _: Instant) -> Step {
        match intent {
            Intent::Do(Verb::Next) => self.shown = (self.shown + 1) % self.cards.len(),
            Intent::Do(Verb::Previous) => self.shown = (self.shown + self.cards.len() - 1) % self.cards.len(),
            Intent::Do(Verb::Export) => {
                let content = Card::sheet(&self.cards, visit.text).into();
                visit.emit(Event::File { name: "gridcade-cards.html".to_owned(), content });
            }
            _ => {}
        }
        Step::Stay
    }

    /// Printed lines have all the cards at once, and a screen has one to scan.
    fn page(&self, visit: &Visit, _: Instant) -> Page {
        let (text, is_paged) = (visit.text, visit.medium != Medium::Lines && self.cards.len() > 1);
        let mut parts = Vec::new();
        for card in if is_paged { &self.cards[self.shown..=self.shown] } else { &self.cards } {
            parts.push(Part::heading(printable(&card.name)));
            parts.extend(card.qr.clone().map(Part::Qr));
            for (label, line) in card.lines(text) {
                parts.extend([Part::paragraph(label, Tone::Dim), Part::Code(line.to_owned())]);
            }
        }
        let turning =
            [Verb::Next, Verb::Previous].map(|verb| Control::new(verb, text)).into_iter().filter(|_| is_paged);
        let printing = (visit.medium != Medium::Screen).then(|| Control::labelled(Verb::Export, text.cards_to_print()));
        Page {
            subtitle: if is_paged { format!("{}/{}", self.shown + 1, self.cards.len()) } else { String::new() },
            parts,
            status: text.shown_once().to_owned(),
            controls: printing.into_iter().chain(turning).collect(),
            ..Page::titled(text.invitations())
        }
    }

    fn about(&self, text: Text) -> String {
        text.shown_once().to_owned()
    }
}
