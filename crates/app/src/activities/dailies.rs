//! The games and the puzzle of a day, with its month.

use std::{collections::BTreeMap, time::Instant};

use coach::{
    daily::{CHALLENGES, FIRST_DAY, GAMES, Pars, read_date, today},
    puzzle::{Attempt, Selection},
};
use jiff::{ToSpan, civil::Date};
use rules::{Direction, Named};
use store::DayResults;

use super::{puzzle::Puzzle, selection::chosen, sharing, task::Task};
use crate::{
    Activity, Intent, Page, Route, Step, Verb, Visit,
    page::{Calendar, Control, Day, Entry, List, Part, Row, Tone},
    pool::Priority,
    text::Text,
};

pub struct Dailies {
    date: Date,
    selected: usize,
    results: DayResults,
    /// How many of its challenges were played on each day of the month.
    played: BTreeMap<Date, usize>,
    coming_pars: Option<Task<Pars>>,
    pars: Option<Pars>,
}

impl Dailies {
    pub fn new(date: Date) -> Self {
        let (selected, results, played, coming_pars, pars) = Default::default();
        Self { date: date.clamp(FIRST_DAY, today()), selected, results, played, coming_pars, pars }
    }

    fn look_up(&mut self, visit: &mut Visit) {
        let date = self.date;
        if self.results.date != date {
            let deal = visit.venue.deal(date);
            (self.pars, self.coming_pars) =
                (None, Some(Task::start(visit, Priority::Awaited, move |_| Pars::of(&deal))));
        }
        (self.results, self.played) = (visit.store.day_results(date), visit.store.month_of(date));
    }

    fn open(&self, row: usize) -> Step {
        match GAMES.get(row) {
            Some(&kind) => Step::Go(Route::DailyGame(kind, self.date)),
            None => Attempt::of_the_day(self.date)
                .map_or(Step::Stay, |attempt| Step::open(Puzzle::new(attempt, Selection::Rated))),
        }
    }

    fn row(&self, row: usize, text: Text) -> Row {
        let Some(&kind) = GAMES.get(row) else {
            return Row::new(text.puzzle_of_the_day(), text.daily_puzzle_result(self.results.puzzle))
                .known_as("puzzle");
        };
        let result = self.results.of(kind).map(|result| text.entry_result(&result.first_attempt));
        let par = self.pars.map(|pars| text.par_of(kind, pars)).unwrap_or_default();
        let value = text.clauses([result.unwrap_or_else(|| text.not_played().to_owned()), par]);
        Row::new(text.game(kind), value).known_as(kind.name())
    }

    fn calendar(&self, text: Text) -> Calendar {
        let (first, today) = (self.date.first_of_month(), today());
        let day = |date| match self.played.get(&date) {
            Some(&CHALLENGES) => Day::Complete,
            Some(_) => Day::Begun,
            None if date > today => Day::ToCome,
            None => Day::Unplayed,
        };
        Calendar {
            month: text.month(self.date),
            offset: first.weekday().to_monday_zero_offset() as usize,
            days: first.series(1.day()).take(first.days_in_month() as usize).map(day).collect(),
            chosen: self.date.day() as usize,
        }
    }
}

impl Activity for Dailies {
    fn enter(&mut self, visit: &mut Visit, _: Instant) {
        self.look_up(visit);
        self.results.games.iter().for_each(|result| visit.share(result));
    }

    fn act(&mut self, intent: Intent, visit: &mut Visit, _: Instant) -> Step {
        let date = match intent {
            _ if let Some(row) = chosen(&intent, &mut self.selected, CHALLENGES) => return self.open(row),
            Intent::Do(Verb::Copy) => {
                sharing::copy_results(self.date, visit);
                None
            }
            Intent::Steer(Direction::Left, _) => self.date.yesterday().ok(),
            Intent::Steer(Direction::Right, _) => self.date.tomorrow().ok(),
            Intent::Do(Verb::Previous) => self.date.checked_sub(1.month()).ok(),
            Intent::Do(Verb::Next) => self.date.checked_add(1.month()).ok(),
            Intent::Jump(day) => i8::try_from(day).ok().and_then(|day| self.date.with().day(day).build().ok()),
            Intent::Write(Verb::Type, line) => {
                read_date(&line).inspect_err(|&why| visit.tell(visit.text.bad_day(visit.text.day(), &line, why))).ok()
            }
            _ => None,
        };
        if let Some(date) = date {
            self.date = date.clamp(FIRST_DAY, today());
            self.look_up(visit);
            visit.narrate(visit.text.daily_of(self.date));
        }
        Step::Stay
    }

    fn poll(&mut self, _: &mut Visit, _: Instant) -> Step {
        self.pars = self.pars.or_else(|| self.coming_pars.as_ref()?.result());
        Step::Stay
    }

    fn is_busy(&self) -> bool {
        self.pars.is_none()
    }

    fn page(&self, visit: &Visit, _: Instant) -> Page {
        let text = visit.text;
        let shared = self.pars.and_then(|pars| text.lines_for_a_friend(&self.results, pars, visit.config.ascii));
        let streak = (self.results.streak > 0).then(|| text.streak(self.results.streak));
        let mut parts = vec![Part::Calendar(self.calendar(text)), Part::Gap];
        match shared {
            Some(lines) => parts.extend([Part::heading(text.for_a_friend()), Part::Prose(lines)]),
            None => parts.push(Part::paragraph(text.sentences([text.daily_rules(), text.about_par()]), Tone::Dim)),
        }
        Page {
            subtitle: self.date.to_string(),
            list: Some(List::new((0..CHALLENGES).map(|row| self.row(row, text)), self.selected)),
            parts,
            steering: Some(text.day()),
            controls: vec![
                Control::labelled(Verb::Copy, text.copy_results()),
                Control::labelled(Verb::Previous, text.month_before()).listed(),
                Control::labelled(Verb::Next, text.month_after()).listed(),
                Control::labelled(Verb::Type, text.go_to_date()).taking(Entry::new(text.a_date(), 10)).listed(),
            ],
            how_to_type: text.choose_challenge().to_owned(),
            ..Page::titled(text.clauses([text.daily(), &streak.unwrap_or_default()]))
        }
    }

    fn about(&self, text: Text) -> String {
        [text.daily_rules(), text.about_par(), text.about_other_days()].join("\n")
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::{
        Event, Medium, Opening,
        testing::{Rig, visit},
    };

    fn on(date: Date, visit: &mut Visit) -> Rig<'_> {
        Rig::new(Opening::Alone(Box::new(Dailies::new(date))), visit)
    }

    #[test]
    fn the_calendar_turns_and_stops_at_today() {
        let ((mut visit, _home), title) = (visit(Medium::Screen), format!("Daily\n{}", today()));
        let mut rig = on(date(2026, 3, 1), &mut visit);
        rig.steer(Direction::Left).shows("2026-02-28").act(Intent::Jump(17)).act(Intent::Jump(273));
        rig.verb(Verb::Previous).shows("2026-01-17").verb(Verb::Next).shows("2026-02-17");
        rig.types("soon").shows("a date such as").types(&today().to_string()).steer(Direction::Right).verb(Verb::Next);
        rig.shows(&title).types(&today().tomorrow().unwrap().to_string()).shows("has not come").shows(&title);
    }

    #[test]
    fn a_game_chosen_here_is_the_daily_and_its_result_is_copied() {
        let (mut visit, _home) = visit(Medium::Lines);
        let mut rig = on(today(), &mut visit);
        rig.settle().shows("par ").verb(Verb::Copy).shows("Nothing to copy");
        rig.choose("puzzle").verb(Verb::Hint).settle().verb(Verb::Back);
        rig.choose("2048").types("left").types("right").types("down").verb(Verb::Back).verb(Verb::Copy);
        let [Event::Copy(copied)] = &rig.events[..] else { panic!("{:?}", rig.events) };
        let lines: Vec<&str> = copied.lines().collect();
        assert_eq!(lines[0], format!("gridcade Daily {}, 1-day streak", today()));
        assert!(lines[1].starts_with("2048: □□□") && lines[2..] == ["Puzzle: not solved, 1 hint"], "{copied}");
    }
}
