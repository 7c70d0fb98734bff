//! The verbs that a game offers as it stands.

use std::collections::HashSet;

use coach::campaign;
use rules::{Kind, Seating};

use super::{game::Play, playable::Playable};
use crate::{
    Medium, Verb, Visit,
    page::{Control, Entry, Prominence},
    table::{LONGEST_CHAT, LONGEST_NAME},
    text::Text,
};

const LONGEST_MOVE: usize = 24;

fn at(prominence: Prominence, control: Control) -> Control {
    Control { prominence: prominence.max(control.prominence), ..control }
}

impl<G: Playable> Play<G> {
    /// The most useful first.
    pub fn controls(&self, visit: &Visit) -> Vec<Control> {
        let text = visit.text;
        let mut controls = if self.is_over() { self.ways_on(visit) } else { self.moving(visit) };
        controls.extend(if self.place.is_shared() { self.at_table(text) } else { self.alone(visit) });
        // Where these are not offered yet, they say why.
        let others = [Verb::Undo, Verb::Redo, Verb::Hint, Verb::Autoplay, Verb::Resign, Verb::OfferDraw, Verb::Review];
        controls.extend(others.map(|verb| Control::new(verb, text).available_if(false)));
        let mut verbs = HashSet::new();
        controls.retain(|control| verbs.insert(control.verb));
        controls
    }

    /// The buttons of the card at the end, the likeliest first.
    pub fn ways_on(&self, visit: &Visit) -> Vec<Control> {
        let (text, is_shared) = (visit.text, self.place.is_shared());
        let again = Control::labelled(Verb::New, if is_shared { text.rematch() } else { text.play_again() });
        let next = campaign::stage_after(self.session()).map(|_| Control::labelled(Verb::Next, text.next_stage()));
        let may_play = !is_shared || (self.place.seat().is_some() && !self.place.sight().customs.is_arranged);
        let mut controls: Vec<Control> = next.into_iter().chain(may_play.then_some(again)).collect();
        if let Some(first) = controls.first_mut().filter(|_| visit.medium != Medium::Lines) {
            let likeliest = Control::labelled(Verb::Confirm, first.label);
            first.prominence = Prominence::Listed;
            controls.insert(0, likeliest);
        }
        controls.push(Control::new(Verb::Review, text));
        controls.extend((G::HAS_UNDO && !is_shared).then(|| Control::new(Verb::Undo, text)));
        controls.extend(self.daily.map(|_| Control::labelled(Verb::Copy, text.copy_results())));
        controls
    }

    /// Those that make a move, or keep the game from going on.
    fn moving(&self, visit: &Visit) -> Vec<Control> {
        let (text, control) = (visit.text, |verb| Control::new(verb, visit.text));
        if self.warning().is_some() {
            return vec![control(Verb::Undo), Control::labelled(Verb::Confirm, text.keep_move())];
        }
        if self.autoplay.is_some() && visit.medium != Medium::Lines {
            let stop = Control::labelled(Verb::Autoplay, text.stop());
            return vec![stop, control(Verb::Faster), control(Verb::Slower), control(Verb::Pause).listed()];
        }
        let entry = Entry { opens_on_digit: G::KIND == Kind::TicTacToe, ..Entry::new(text.your_move(), LONGEST_MOVE) };
        let typing = control(Verb::Type).taking(entry);
        // At a table, what is said to the others needs the room.
        let typing = if self.place.is_shared() { typing.listed() } else { typing };
        let mut controls: Vec<Control> = G::HAS_SIDES.then_some(typing).into_iter().collect();
        if self.game().pass().is_some() {
            controls.push(if self.game().must_pass() { control(Verb::Pass) } else { control(Verb::Pass).listed() });
        }
        if Self::runs_by_itself(visit) && !self.place.is_shared() {
            let is_paused = self.next_step().is_none() && !self.session().moves().is_empty();
            controls.push(if is_paused { Control::labelled(Verb::Pause, text.resume()) } else { control(Verb::Pause) });
            controls.extend(is_paused.then(|| Control::labelled(Verb::Confirm, text.resume()).listed()));
            controls.extend(G::CHEAT.map(|_| control(Verb::Grow).listed()));
        }
        controls
    }

    fn alone(&self, visit: &Visit) -> Vec<Control> {
        let control = |verb| Control::new(verb, visit.text);
        let is_waiting = self.warning().is_some() || self.autoplay.is_some();
        let usual = if is_waiting || self.is_over() { Prominence::Listed } else { Prominence::Button };
        let is_for_two = self.session().seating() == Seating::TwoPeople;
        vec![
            at(usual, control(Verb::Undo).available_if(G::HAS_UNDO)),
            at(usual, control(Verb::Hint).available_if(!self.is_over())),
            at(usual, control(Verb::Autoplay).available_if(!self.is_over())),
            at(usual, control(Verb::New)),
            control(Verb::Redo).listed().available_if(G::HAS_UNDO),
            control(Verb::Resign).listed().available_if(self.is_contested()),
            control(Verb::OfferDraw).listed().available_if(self.is_contested() && is_for_two),
        ]
    }

    fn at_table(&self, text: Text) -> Vec<Control> {
        let (control, is_playing) = (|verb| Control::new(verb, text), self.is_contested());
        let name = Entry::new(text.your_name(), LONGEST_NAME).holding(self.place.name().unwrap_or_default());
        let copy = self.hosting.as_ref().map(|_| control(Verb::Copy));
        let controls = [
            Control::labelled(Verb::Claim, text.claim_label(&self.place)).available_if(self.place.may_claim()),
            Control::labelled(Verb::Undo, text.take_back()).available_if(is_playing && G::HAS_UNDO && !self.is_race()),
            control(Verb::OfferDraw).available_if(is_playing),
            control(Verb::Resign).available_if(is_playing),
            control(Verb::Chat).taking(Entry::new(text.say(), LONGEST_CHAT)),
            control(Verb::Rename).taking(name),
            control(Verb::New).available_if(false),
            Control::labelled(Verb::Back, text.leave()),
        ];
        let copy = copy.map(|copy| if self.awaits_opponent() { copy } else { copy.listed() });
        let back = self.may_step_back().then(|| Control::labelled(Verb::Previous, text.earlier_moves()));
        copy.into_iter().chain(back).chain(controls).collect()
    }
}
