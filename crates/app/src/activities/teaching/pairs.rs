//! Starts a game from the shared board's position for each pair of those who follow it.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use records::{
    Record, Setup, fields,
    study::{Desk, position_text},
};
use rules::{
    Level, OptionMap, OptionName, OptionValue,
    stones::{Stone, StoneGame},
};

use super::refused;
use crate::{
    Activity, Intent, Page, Step, Verb, Visit,
    board::{Board, Scene, Shown},
    club::{Entrant, Member, Pairing, ProfileId, teaching::TeachingRefusal},
    page::{Control, List, Row, Subject, Value},
    table::{Start, options_for_two},
    text::Text,
};

const TAG: &str = "class";
/// How long a table waits for a pupil who has gone meanwhile.
const WAIT: Duration = Duration::from_secs(300);
/// It plays the pupil who is left over.
const STAND_IN: Level = Level::Medium;

const BEGIN: usize = 0;
const CLOCK: usize = 1;
const FIRST_PUPIL: usize = 2;

pub struct Pairs {
    member: Arc<Member>,
    position: Record,
    board: Board,
    /// Neighbours play each other.
    pupils: Vec<(ProfileId, String)>,
    has_stand_in: bool,
    clocks: Vec<OptionValue>,
    clock: usize,
    selected: usize,
    /// The pupil who changes places with the next one chosen.
    picked: Option<usize>,
}

impl Pairs {
    /// At first the pupils stand by their ratings.
    pub fn open<G: StoneGame + Shown>(
        member: &Arc<Member>,
        desk: &Desk<G>,
        mut pupils: Vec<(ProfileId, String)>,
        visit: &mut Visit,
    ) -> Step {
        let (text, game) = (visit.text, desk.position());
        // As a position and not as moves, so that no pupil is judged by what the teacher has played.
        let stones = game.goban().grid();
        let position =
            (stones.stones().next().is_some() || desk.side() == Stone::O).then(|| position_text(stones, desk.side()));
        let position = Record::of_moves(G::KIND, Setup { position, ..desk.study().setup.clone() }, Vec::new());
        let (ratings, playing) = match member.read(|ledger| Ok((ledger.ratings(G::KIND)?, ledger.tables_tagged(TAG)?)))
        {
            Ok(found) => found,
            Err(why) => return refused(why, visit),
        };
        let start = match Start::from_record(&position, &OptionMap::new()) {
            _ if game.outcome().is_some() => return Step::refused(text.step_back_first(), visit),
            _ if pupils.is_empty() => return Step::refused(text.nobody_follows(), visit),
            Ok(start) => start,
            Err(why) => return Step::refused(text.refusal(&why), visit),
        };
        pupils.retain(|(id, _)| playing.iter().all(|(_, players)| !players.contains(&Some(*id))));
        pupils.sort_by_key(|(id, _)| -ratings.get(id).copied().unwrap_or_default().value() as i64);
        let fields =
            fields(G::KIND, &options_for_two(G::KIND, &OptionMap::new()), &OptionMap::new()).unwrap_or_default();
        let clocks =
            fields.iter().filter(|field| field.name == OptionName::Clock).flat_map(|field| field.domain.values());
        Step::open(Self {
            member: Arc::clone(member),
            position,
            board: Scene::new(game, &[], rules::Seating::TwoPeople).board(text),
            pupils,
            has_stand_in: start.suits_computer(),
            clocks: clocks.collect(),
            clock: 0,
            selected: BEGIN,
            picked: None,
        })
    }

    fn pairs(&self) -> Vec<[Entrant; 2]> {
        let pupils = self.pupils.iter().map(|&(id, _)| Entrant::Member(id));
        let entrants: Vec<_> = pupils.chain(self.has_stand_in.then_some(Entrant::Computer(STAND_IN))).collect();
        entrants.as_chunks().0.to_vec()
    }

    fn begin(&self, visit: &mut Visit) -> Step {
        let (text, pairs) = (visit.text, self.pairs());
        let clock = self.clocks.get(self.clock).map(|clock| (OptionName::Clock, clock.clone()));
        let start = match Start::from_record(&self.position, &clock.into_iter().collect()) {
            _ if pairs.is_empty() => return Step::refused(text.no_pair(), visit),
            Ok(start) => start,
            Err(why) => return Step::refused(text.refusal(&why), visit),
        };
        let pairing = |&players| Pairing {
            players,
            start: start.clone(),
            tag: Some(TAG.into()),
            is_rated: false,
            wait: Some(WAIT),
        };
        let opened: Result<(), TeachingRefusal> = self
            .member
            .teach(|ledger| pairs.iter().try_for_each(|pair| ledger.open_table(&pairing(pair)).map(drop)).map(Ok));
        if let Err(why) = opened {
            return refused(why, visit);
        }
        visit.tell(text.games_started(pairs.len()));
        Step::Back
    }

    fn pupil_row(&self, place: usize, text: Text) -> Row {
        let other =
            self.pupils.get(place ^ 1).map(|(_, name)| name.as_str()).or(self.has_stand_in.then(|| text.computer()));
        let side = text.side(self.position.kind, [Stone::X, Stone::O][place % 2]);
        Row::new(
            &self.pupils[place].1,
            other.map_or(text.sits_out().to_owned(), |other| text.plays_against(side, other)),
        )
    }
}

impl Activity for Pairs {
    fn act(&mut self, intent: Intent, visit: &mut Visit, _: Instant) -> Step {
        if let Intent::Select(row) | Intent::Choose(row) | Intent::Set { row, .. } = intent {
            self.selected = row.min(FIRST_PUPIL + self.pupils.len() - 1);
        }
        let pupil = self.selected.checked_sub(FIRST_PUPIL).filter(|&place| place < self.pupils.len());
        match (intent, pupil) {
            (Intent::Choose(BEGIN) | Intent::Do(Verb::PlayOut), _) => return self.begin(visit),
            (Intent::Choose(CLOCK), _) => self.clock = (self.clock + 1) % self.clocks.len().max(1),
            (Intent::Set { row: CLOCK, value }, _) if value < self.clocks.len() => self.clock = value,
            (Intent::Choose(_), Some(place)) => match self.picked.take() {
                Some(picked) => self.pupils.swap(picked, place),
                None => self.picked = Some(place),
            },
            (Intent::Do(Verb::Delete), Some(place)) => (_, self.picked) = (self.pupils.remove(place), None),
            _ => {}
        }
        Step::Stay
    }

    fn page(&self, visit: &Visit, _: Instant) -> Page {
        let (text, kind) = (visit.text, self.position.kind);
        let value = |clock: &OptionValue| Value {
            label: text.option_value(kind, OptionName::Clock, clock),
            words: vec![clock.to_string()],
        };
        let own = [
            Row::new(text.start_games(self.pairs().len()), "").known_as("start"),
            Row::adjustable(text.option(OptionName::Clock), self.clocks.iter().map(value).collect(), self.clock)
                .known_as("clock"),
        ];
        let rows = own.into_iter().chain((0..self.pupils.len()).map(|place| self.pupil_row(place, text)));
        Page {
            list: Some(List::new(rows, self.selected)),
            board: Some(self.board.clone()),
            status: self
                .picked
                .map_or(text.how_to_pair().to_owned(), |place| text.swap_with_whom(&self.pupils[place].1)),
            controls: vec![
                Control::new(Verb::PlayOut, text),
                Control::labelled(Verb::Delete, text.leave_out()).on(Subject::Row),
            ],
            how_to_type: text.how_to_fill_in().to_owned(),
            ..Page::titled(text.play_it_out())
        }
    }

    fn step_back(&mut self, _: &mut Visit) -> bool {
        self.picked.take().is_some()
    }

    fn about(&self, text: Text) -> String {
        [text.share_help(), text.how_to_pair()].join("\n")
    }
}
