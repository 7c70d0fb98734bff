//! What holds of every activity.

use std::collections::BTreeSet;

use records::{Session, Setup, testing::options};
use rules::{Kind, Named, OptionMap, tictactoe::TicTacToe};
use store::Saved;

use crate::{
    Intent, Medium, Opening, Page, Verb, Visit,
    config::{Bindings, Config, Key, Language, Layout, Setting},
    page::{Part, Prominence},
    testing::{Rig, visit},
    text::Text,
};

/// The verbs that open another activity, beside the rows of a list.
const DOORS: [Verb; 4] = [Verb::Review, Verb::Retry, Verb::Study, Verb::Continue];

fn store_a_lost_game(visit: &mut Visit) {
    let setup = Setup::new(Kind::TicTacToe, &options("opponent=human"), &OptionMap::new(), 1).unwrap();
    let mut session = Session::<TicTacToe>::new(setup).unwrap();
    session.play_all("2,2 1,2 1,1 1,3 3,3").unwrap();
    Saved::start(&mut visit.store, session);
}

fn ways_on(page: &Page) -> Vec<Intent> {
    let rows = page.list.iter().flat_map(|list| (list.first..).zip(&list.rows));
    let rows = rows.filter(|(_, row)| row.values.is_empty()).map(|(index, _)| Intent::Choose(index));
    rows.chain(DOORS.into_iter().filter(|&verb| page.control(verb).is_some()).map(Intent::Do)).collect()
}

#[track_caller]
fn go_back_to(depth: usize, rig: &mut Rig) {
    // A filter or a mode takes one press, and a question one answer.
    for _ in 0..3 {
        if rig.navigator.depth() > depth && rig.verb(Verb::Back).page().question.is_some() {
            rig.answer(true);
        }
    }
    assert_eq!(rig.navigator.depth(), depth, "Back does not go back one step at\n{}", rig.words());
}

fn check_help(rig: &mut Rig) {
    let (page, depth) = (rig.page(), rig.navigator.depth());
    let offered = page.controls.iter().filter(|control| control.prominence != Prominence::Unavailable);
    let offered: Vec<Verb> = offered.map(|control| control.verb).collect();
    let help = rig.verb(Verb::Help).page();
    let [Part::Prose(about), .., Part::Verbs { controls, .. }] = &help.parts[..] else {
        panic!("no help for {}", page.title)
    };
    assert!(!about.is_empty(), "{} does not explain itself", page.title);
    assert!(controls.iter().map(|control| control.verb).collect::<Vec<_>>().ends_with(&offered), "{}", page.title);
    assert_eq!((rig.verb(Verb::Back).navigator.depth(), rig.page().title), (depth, page.title));
}

fn explore(rig: &mut Rig, seen: &mut BTreeSet<String>) {
    let (page, depth) = (rig.settle().page(), rig.navigator.depth());
    if !seen.insert(page.title.clone() + if page.list.is_some() { " (list)" } else { "" }) {
        return;
    }
    check_help(rig);
    for intent in ways_on(&page) {
        if rig.act(intent).page().question.is_some_and(|question| !question.is_optional) {
            rig.verb(Verb::Back);
        }
        if rig.navigator.depth() > depth {
            explore(rig, seen);
            go_back_to(depth, rig);
        }
    }
}

#[test]
fn help_and_back_work_in_every_activity_that_the_menu_leads_to() {
    let mut seen = BTreeSet::new();
    let count = Rig::new(Opening::Menu, &mut visit(Medium::Screen).0).page().list.unwrap().count;
    for row in 0..count {
        let (mut visit, _folder) = visit(Medium::Screen);
        store_a_lost_game(&mut visit);
        let rig = &mut Rig::new(Opening::Menu, &mut visit);
        check_help(rig);
        explore(rig.act(Intent::Choose(row)), &mut seen);
        go_back_to(1, rig);
    }
    for title in ["Gomoku", "Replay", "Review", "Study", "Puzzle", "History", "Statistics", "Settings", "Practice"] {
        assert!(seen.iter().any(|seen| seen.contains(title)), "no {title} among {seen:?}");
    }
}

#[test]
fn no_key_has_two_meanings_and_no_layout_leaves_a_verb_without_one() {
    let keys = Verb::ALL.iter().flat_map(|verb| verb.usual_keys().split_whitespace());
    let keys: Vec<String> = keys.map(|name| Key::parse(name).expect("a key's name").to_string()).collect();
    assert_eq!(keys.iter().collect::<BTreeSet<_>>().len(), keys.len(), "{keys:?}");
    for &layout in Layout::ALL {
        let mut config = Config::default();
        config.apply(Setting::Layout(layout));
        let has_key = |verb| config.bindings.keys(verb).next().is_some();
        let keyless = Verb::ALL.iter().find(|&&verb| !verb.usual_keys().is_empty() && !has_key(verb));
        assert_eq!(keyless, None, "{layout:?}");
    }
}

/// `UPDATE_DOCS=1` writes it anew.
#[test]
fn the_manual_has_the_table_of_verbs() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/reference/keys.md");
    let code = |words: Vec<String>| words.iter().map(|word| format!("`{word}`")).collect::<Vec<_>>().join(" ");
    let row = |&verb: &Verb| {
        let keys = code(Bindings::default().keys(verb).map(|key| key.to_string().replace('|', "\\|")).collect());
        let words = [Text::ENGLISH, Text::new(Language::Chinese)].map(|text| verb.word(text).map(str::to_owned));
        let words = code(words.into_iter().flatten().collect());
        format!("| {} | {keys} | {words} | `{}` |\n", verb.label(Text::ENGLISH), verb.name())
    };
    let rows: String = Verb::ALL.iter().map(row).collect();
    let table = format!("\n| Verb | Keys | In plain mode | Name in `[keys]` |\n|---|---|---|---|\n{rows}");
    let page = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    let (start, end) =
        (page.find("<!-- verbs -->").unwrap() + "<!-- verbs -->".len(), page.find("<!-- end of").unwrap());
    if std::env::var_os("UPDATE_DOCS").is_some() {
        return std::fs::write(path, [&page[..start], &table, &page[end..]].concat()).unwrap();
    }
    assert_eq!(page[start..end], table, "run this test with UPDATE_DOCS=1");
}
