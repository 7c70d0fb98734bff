//! One tournament, kept as fresh as the ledger. Every order from a page goes through here.

use std::sync::Arc;

use rules::{Named, typed::normalise};

use crate::{
    Medium, Page, Step, Verb, Visit,
    club::{
        Member,
        tournament::{Claim, Objection, Order, Player, Tournament, names_in},
    },
    config::Language,
    identity::name::are_alike,
    page::{Control, Entry},
    text::{Text, printable},
};

/// What a teacher can type in plain mode. The other front ends have rows for these.
const TYPED: [Verb; 5] = [Verb::Enter, Verb::Withdraw, Verb::Result, Verb::Match, Verb::OverTheBoard];
pub const LONGEST_LINE: usize = 4_000;

#[derive(Clone)]
pub struct Followed {
    pub member: Arc<Member>,
    pub tournament: Tournament,
    pub is_teacher: bool,
    /// The club's count of changes when it was last read.
    pub seen: Option<u64>,
}

impl Followed {
    pub fn new(member: &Arc<Member>, tournament: Tournament) -> Self {
        Self { member: Arc::clone(member), tournament, is_teacher: false, seen: None }
    }

    /// Reads it again if the club has changed, and leaves the page if it is gone.
    pub fn poll(&mut self, visit: &mut Visit) -> Step {
        let changes = self.member.changes();
        if self.seen.replace(changes) == Some(changes) {
            return Step::Stay;
        }
        self.is_teacher = self.member.is_teacher();
        match self.member.read(|ledger| ledger.tournament(self.tournament.id)) {
            Ok(Some(tournament)) => self.tournament = tournament,
            Ok(None) => {
                visit.tell(visit.text.tournament_is_gone());
                return Step::Back;
            }
            Err(denial) => visit.tell(visit.text.denial(&denial)),
        }
        Step::Stay
    }

    pub fn own_player(&self) -> Option<Player> {
        self.tournament.player_of(self.member.profile()?)
    }

    /// Says what has come of it. True if it was carried out.
    pub fn order(&mut self, order: &Order, visit: &mut Visit) -> bool {
        let done: Result<_, Objection> = self.member.teach(|ledger| ledger.direct(self.tournament.id, order));
        let text = visit.text;
        visit.tell(done.as_ref().map_or_else(|why| text.objection(why), |it| text.order_done(order, it)));
        done.map(|tournament| self.tournament = tournament).is_ok()
    }

    pub fn obey_typed(&mut self, verb: Verb, words: &str, visit: &mut Visit) {
        let text = visit.text;
        let order = match verb {
            Verb::Enter => Some(Order::Enter(names_in(words))),
            Verb::Withdraw => Some(Order::Withdraw(self.entered_as(words, text))),
            Verb::OverTheBoard => Some(Order::OverTheBoard(self.entered_as(words, text))),
            Verb::Match => {
                let names = Some(names_in(words)).filter(|names| names.len() > 1);
                let names = names.unwrap_or_else(|| words.split_whitespace().map(str::to_owned).collect());
                <[String; 2]>::try_from(names)
                    .ok()
                    .map(|names| Order::Match(names.map(|it| self.entered_as(&it, text))))
            }
            Verb::Result => read_result(words).map(|(name, claim, round)| Order::Result {
                player: self.entered_as(&name, text),
                claim,
                round,
            }),
            _ => return,
        };
        match order.filter(|_| !words.trim().is_empty()) {
            Some(order) => _ = self.order(&order, visit),
            None => visit.tell(text.about_typed(words, text.how_to_direct())),
        }
    }

    /// A computer may be called what the page calls it.
    fn entered_as(&self, typed: &str, text: Text) -> String {
        let mut players = 0..self.tournament.contestants.len();
        let shown = players.find(|&player| are_alike(&text.contestant(&self.tournament, player), typed));
        shown.map_or(typed.trim(), |player| self.tournament.name(player)).to_owned()
    }

    /// What the pages of a tournament have in common.
    pub fn page(&self, subtitle: String, visit: &Visit) -> Page {
        let (text, is_typed) = (visit.text, visit.medium == Medium::Lines);
        let control =
            |verb| Control::new(verb, text).taking(Entry::new("", LONGEST_LINE)).available_if(self.is_teacher);
        Page {
            subtitle,
            controls: TYPED.into_iter().filter(|_| is_typed).map(control).collect(),
            how_to_type: text
                .sentences([text.choose_by_name(), if self.is_teacher { text.how_to_direct() } else { "" }]),
            ..Page::titled(printable(&self.tournament.plan.name))
        }
    }
}

/// Reads `Ann Lee win` and `Ann Lee win 2`, with the result in either language.
fn read_result(line: &str) -> Option<(String, Claim, Option<usize>)> {
    let mut words: Vec<&str> = line.split_whitespace().collect();
    let round = words.last().and_then(|word| normalise(word).parse().ok());
    let word = normalise(words.drain(words.len().saturating_sub(1 + usize::from(round.is_some()))..).next()?);
    let is_meant = |&&claim: &&Claim| Language::ALL.iter().any(|&it| Text::new(it).claim_word(claim) == word);
    Claim::ALL.iter().find(is_meant).map(|&claim| (words.join(" "), claim, round))
}
