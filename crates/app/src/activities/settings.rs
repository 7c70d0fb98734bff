//! The settings. Each change applies at once, and is written to `config.toml`.

use std::time::Instant;

use records::Setup;
use rules::{Kind, Named, OptionMap};

use super::{preview, selection::after};
use crate::{
    Activity, Intent, Medium, Page, Step, Visit,
    config::{Line, Setting},
    page::{List, Row, Value},
    text::{Text, path_name},
};

enum Item {
    Setting(Line),
    /// It leads to that game's options.
    Game(Kind),
}

#[derive(Default)]
pub struct Settings {
    /// The game whose options these are. With none, they are all the others.
    game: Option<Kind>,
    selected: usize,
}

fn game_of(setting: &Setting) -> Option<Kind> {
    if let Setting::Default(kind, ..) = setting { Some(*kind) } else { None }
}

fn new_game(kind: Kind, visit: &Visit) -> Option<Setup> {
    Setup::new(kind, &OptionMap::new(), &visit.config.for_play(kind), preview::SEED).ok()
}

/// A value goes by its name in the language in use, in English, or in `config.toml`.
fn value(setting: &Setting, text: Text) -> Value {
    let in_file = match setting {
        Setting::Language(Some(language)) => Some(language.name().to_owned()),
        Setting::Default(.., value) => Some(value.to_string()),
        _ => None,
    };
    Value {
        label: text.setting_value(setting),
        words: in_file.into_iter().chain([Text::ENGLISH.setting_value(setting)]).collect(),
    }
}

impl Settings {
    /// Typed lines reach every setting by one number, so there the games' options are in the one list.
    fn items(&self, visit: &Visit) -> Vec<Item> {
        let is_flat = visit.medium == Medium::Lines;
        let lines = Line::all(&visit.config).into_iter().filter(|line| is_flat || game_of(&line.current) == self.game);
        let is_for_terminals = |line: &Line| matches!(line.current, Setting::Ascii(_) | Setting::Brief(_));
        let lines = lines.filter(|line| visit.medium != Medium::Browser || !is_for_terminals(line));
        let games = Kind::ALL.iter().filter(|_| !is_flat && self.game.is_none());
        lines.map(Item::Setting).chain(games.copied().map(Item::Game)).collect()
    }

    fn row(&self, item: &Item, visit: &Visit) -> Row {
        let text = visit.text;
        let Line { current, values } = match item {
            Item::Setting(line) => line,
            &Item::Game(kind) => {
                let options =
                    new_game(kind, visit).map(|setup| text.variant(kind, &setup.variant())).unwrap_or_default();
                let row = Row::new(text.game(kind), "...").meaning(text.labelled(text.new_game(), &options));
                return Row { group: Some(text.group_new_games()), ..row };
            }
        };
        let (label, group) = match current {
            Setting::Default(_, name, _) if self.game.is_some() => (text.option(*name).into(), None),
            _ => (text.setting_label(current), Some(text.setting_group(current))),
        };
        let place = values.iter().position(|value| value == current).unwrap_or(0);
        let row = Row::adjustable(label, values.iter().map(|setting| value(setting, text)).collect(), place);
        Row { group, value: text.setting_value(current), ..row.meaning(text.setting_help(current)) }
    }
}

impl Activity for Settings {
    fn act(&mut self, intent: Intent, visit: &mut Visit, _: Instant) -> Step {
        let (Intent::Select(row) | Intent::Choose(row) | Intent::Set { row, .. }) = intent else { return Step::Stay };
        let Some(item) = self.items(visit).into_iter().nth(row) else { return Step::Stay };
        self.selected = row;
        let setting = match (intent, item) {
            (Intent::Choose(_), Item::Game(kind)) => return Step::open(Self { game: Some(kind), selected: 0 }),
            (Intent::Set { value, .. }, Item::Setting(line)) => line.values.into_iter().nth(value),
            (Intent::Choose(_), Item::Setting(line)) => after(&line.values, &line.current),
            _ => None,
        };
        setting.into_iter().for_each(|setting| visit.change(setting));
        Step::Stay
    }

    fn page(&self, visit: &Visit, _: Instant) -> Page {
        let (text, items, mut group) = (visit.text, self.items(visit), None);
        let rows = items.iter().map(|item| self.row(item, visit));
        let rows = rows.map(|row| Row { group: row.group.filter(|&name| group.replace(name) != Some(name)), ..row });
        let game = if let Some(&Item::Game(kind)) = items.get(self.selected) { Some(kind) } else { self.game };
        let file = visit.config_file.path().filter(|_| visit.may_use_files() && self.game.is_none());
        Page {
            subtitle: self.game.map(|kind| text.game(kind).into()).unwrap_or_default(),
            list: Some(List::new(rows, self.selected)),
            board: match game {
                Some(kind) => new_game(kind, visit).and_then(|setup| preview::fresh(kind, setup, text)),
                None => preview::sample(Kind::Twenty48, text),
            },
            status: file.map(|file| text.keys_are_in(&path_name(file))).unwrap_or_default(),
            how_to_type: text.plain_settings_commands().into(),
            ..Page::titled(text.settings())
        }
    }

    fn about(&self, text: Text) -> String {
        text.settings_help().into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Opening, Verb,
        club::Venue,
        testing::{Rig, visit},
    };

    fn open(visit: &mut Visit) -> Rig<'_> {
        Rig::new(Opening::Alone(Box::new(Settings::default())), visit)
    }

    fn set(rig: &mut Rig, label: &str, value: &str) {
        let list = rig.page().list.unwrap();
        let row = list.row_named(label).unwrap();
        rig.act(Intent::Set { row, value: list.rows[row].value_named(value).unwrap() });
    }

    #[test]
    fn the_options_of_a_game_are_behind_its_row() {
        let (mut visit, folder) = visit(Medium::Screen);
        let mut rig = open(&mut visit);
        let rows = rig.page().list.unwrap().rows;
        assert_eq!((rows.len(), rows.iter().filter_map(|row| row.group).count()), (12, 3));
        set(rig.choose("gomoku"), "rule", "renju");
        rig.verb(Verb::Back).choose("motion").shows("Motion: off");
        assert!(rig.page().list.unwrap().rows.iter().any(|row| row.meaning.contains("Renju")));
        let file = std::fs::read_to_string(folder.path().join("config.toml")).unwrap();
        assert!(file.contains("motion = false") && file.contains("[gomoku]\nrule = \"renju\""), "{file}");
    }

    #[test]
    fn lines_have_one_list_and_a_guest_sees_no_path() {
        let (mut visit, folder) = visit(Medium::Lines);
        visit.venue = Venue::Visit;
        let mut rig = open(&mut visit);
        set(&mut rig, "3", "off");
        set(&mut rig, "1", "zh");
        set(&mut rig, "20", "renju");
        rig.act(Intent::Set { row: 99, value: 0 }).act(Intent::Set { row: 0, value: 99 });
        rig.shows("动画：关").shows("五子棋：规则：");
        assert!(!rig.words().contains(folder.path().to_str().unwrap()));
        assert_eq!(rig.visit().config.defaults(Kind::Gomoku).values().next().unwrap().to_string(), "renju");
    }
}
