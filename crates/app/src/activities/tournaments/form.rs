//! The form for a new tournament.

use std::{sync::Arc, time::Instant};

use jiff::{Timestamp, tz::TimeZone};
use records::fields;
use rules::{Field, Named, OptionMap, OptionName, OptionValue, typed::normalise};

use super::{followed::Followed, overview::Overview};
use crate::{
    Activity, Intent, Page, Step, Verb, Visit,
    club::{
        Member,
        tournament::{
            GAMES_FOR_TWO, LONGEST_TITLE, MOST_ROUNDS, Objection, Plan, SYSTEMS, System, USUAL_WAIT, system_name,
        },
    },
    page::{Control, Entry, List, Row, Value},
    table::{Start, days_in, options_for_two},
    text::{Text, printable},
};

const USUAL_ROUNDS: u32 = 5;
const WAITS: [Option<u32>; 8] =
    [Some(2), Some(5), Some(USUAL_WAIT), Some(15), Some(30), Some(1_440), Some(10_080), None];
const LONGEST_CLOCK: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Create,
    System,
    Rounds,
    Wait,
    Game,
    Option(usize),
}

pub struct Form {
    member: Arc<Member>,
    /// Its options are those that have been chosen, and the others follow from them.
    plan: Plan,
    fields: Vec<Field>,
    selected: usize,
}

fn round_counts() -> Vec<Option<u32>> {
    (1..=MOST_ROUNDS).map(Some).chain([None]).collect()
}

fn adjustable<T: PartialEq>(label: &str, all: &[T], current: &T, named: impl Fn(&T) -> (String, String)) -> Row {
    let values = all.iter().map(named).map(|(label, word)| Value { label, words: vec![word] });
    Row::adjustable(label, values.collect(), all.iter().position(|it| it == current).unwrap_or(0))
}

/// A clock that was typed is among them.
fn values(field: &Field) -> Vec<OptionValue> {
    let mut values = field.domain.values();
    values.extend((!values.contains(&field.value)).then(|| field.value.clone()));
    values
}

impl Form {
    /// Without a name it is called by the day.
    pub fn new(member: &Arc<Member>, name: &str, visit: &Visit) -> Self {
        let name = if name.is_empty() {
            TimeZone::system().to_datetime(Timestamp::now()).date().to_string()
        } else {
            name.to_owned()
        };
        let (kind, rounds, wait) = (GAMES_FOR_TWO[0], Some(USUAL_ROUNDS), Some(USUAL_WAIT));
        let plan = Plan { name, kind, options: visit.config.defaults(kind), system: System::Swiss, rounds, wait };
        let mut form = Self { member: Arc::clone(member), plan, fields: Vec::new(), selected: 0 };
        form.refresh();
        form
    }

    fn refresh(&mut self) {
        let goal = self.plan.options.clone().into_iter().filter(|(name, _)| *name == OptionName::Goal).collect();
        self.fields =
            fields(self.plan.kind, &options_for_two(self.plan.kind, &goal), &self.plan.options).unwrap_or_default();
        self.fields.retain(|field| !matches!(field.name, OptionName::Opponent | OptionName::Level | OptionName::Side));
        // Days for a move are the club's, and unknown to the game.
        let days = self.plan.options.get(&OptionName::Clock).filter(|clock| days_in(clock).is_some());
        if let (Some(days), Some(field)) = (days, self.fields.iter_mut().find(|it| it.name == OptionName::Clock)) {
            field.value = days.clone();
        }
    }

    fn items(&self) -> Vec<Item> {
        let rounds = (self.plan.system == System::Swiss).then_some(Item::Rounds);
        let options = (0..self.fields.len()).map(Item::Option);
        [Item::Create, Item::System].into_iter().chain(rounds).chain([Item::Wait, Item::Game]).chain(options).collect()
    }

    fn row(&self, item: Item, text: Text) -> Row {
        let Plan { ref name, kind, system, rounds, wait, .. } = self.plan;
        let number = |number: &Option<u32>, unit: &dyn Fn(u32) -> String, none: &str| match *number {
            Some(number) => (unit(number), number.to_string()),
            None => (none.to_owned(), "none".to_owned()),
        };
        match item {
            Item::Create => Row::new(text.create_tournament(), printable(name)).known_as("create"),
            Item::System => adjustable(text.pairing_system(), &SYSTEMS, &system, |&it| {
                (text.system(it).into(), system_name(it).into())
            })
            .known_as("system"),
            Item::Rounds => {
                let named = |it: &_| number(it, &|count| count.to_string(), text.until_ended());
                adjustable(text.number_of_rounds(), &round_counts(), &rounds, named).known_as("rounds")
            }
            Item::Wait => {
                let named = |it: &_| number(it, &|minutes| text.waiting_time(minutes), text.over_the_board());
                adjustable(text.absent_after(), &WAITS, &wait, named)
                    .known_as("wait")
                    .meaning(text.absent_after_meaning())
            }
            Item::Game => {
                adjustable(text.which_game(), &GAMES_FOR_TWO, &kind, |&it| (text.game(it).into(), it.name().into()))
                    .known_as("game")
            }
            Item::Option(index) => {
                let field @ Field { name, value, .. } = &self.fields[index];
                let named = |it: &OptionValue| (text.option_value(kind, *name, it), it.to_string());
                let row = adjustable(text.option(*name), &values(field), value, named);
                row.known_as(name.name()).meaning(text.option_help(kind, *name, value))
            }
        }
    }

    fn set(&mut self, item: Item, value: usize, visit: &Visit) -> Option<()> {
        let plan = &mut self.plan;
        match item {
            Item::Create => {}
            Item::System => plan.system = *SYSTEMS.get(value)?,
            Item::Rounds => plan.rounds = *round_counts().get(value)?,
            Item::Wait => plan.wait = *WAITS.get(value)?,
            Item::Game => {
                plan.kind = *GAMES_FOR_TWO.get(value)?;
                plan.options = visit.config.defaults(plan.kind);
            }
            Item::Option(index) => {
                _ = plan.options.insert(self.fields[index].name, values(&self.fields[index]).get(value)?.clone())
            }
        }
        self.refresh();
        Some(())
    }

    fn options(&self) -> OptionMap {
        self.fields.iter().filter(|field| !field.value.is_none()).map(|it| (it.name, it.value.clone())).collect()
    }

    fn set_clock(&mut self, typed: &str, visit: &mut Visit) {
        let (kind, mut options) = (self.plan.kind, self.options());
        options.insert(OptionName::Clock, OptionName::Clock.read(&normalise(typed)));
        match Start::new(kind, &options) {
            Ok(_) => self.plan.options = options,
            Err(why) => visit.tell(visit.text.refusal(&why)),
        }
        self.refresh();
    }

    fn create(&self, visit: &mut Visit) -> Step {
        let plan = Plan { options: self.options(), ..self.plan.clone() };
        match self.member.teach::<_, Objection>(|ledger| ledger.start_tournament(&plan, &[])) {
            Ok(tournament) => Step::Replace(Box::new(Overview::new(Followed::new(&self.member, tournament)))),
            Err(why) => Step::refused(visit.text.objection(&why), visit),
        }
    }
}

impl Activity for Form {
    fn act(&mut self, intent: Intent, visit: &mut Visit, _: Instant) -> Step {
        let items = self.items();
        match intent {
            Intent::Choose(row) if items.get(row) == Some(&Item::Create) => return self.create(visit),
            Intent::Select(row) => self.selected = row,
            Intent::Set { row, value } if let Some(&item) = items.get(row) => {
                self.selected = row;
                self.set(item, value, visit);
            }
            Intent::Write(Verb::Rename, name) => self.plan.name = name.trim().chars().take(4 * LONGEST_TITLE).collect(),
            Intent::Write(Verb::Clock, clock) => self.set_clock(&clock, visit),
            _ => {}
        }
        Step::Stay
    }

    fn page(&self, visit: &Visit, _: Instant) -> Page {
        let text = visit.text;
        let name = Entry::new(text.tournament_name(), LONGEST_TITLE).holding(printable(&self.plan.name));
        let clock = Entry::new(text.option(OptionName::Clock), LONGEST_CLOCK);
        Page {
            list: Some(List::new(self.items().into_iter().map(|item| self.row(item, text)), self.selected)),
            controls: vec![
                Control::new(Verb::Rename, text).taking(name),
                Control::new(Verb::Clock, text).taking(clock),
            ],
            how_to_type: text.how_to_plan().to_owned(),
            ..Page::titled(text.new_tournament())
        }
    }

    fn about(&self, text: Text) -> String {
        text.about_tournaments().to_owned()
    }
}
