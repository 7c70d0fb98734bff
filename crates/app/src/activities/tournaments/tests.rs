use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use tempfile::TempDir;

use super::Tournaments;
use crate::{
    Event, Intent, Medium, Opening, Verb, Visit,
    club::{
        Amendment, Club, Ledger, Role, Venue,
        tournament::{Objection, Order, Plan, System, Tournament, names_in},
    },
    testing::{Rig, member_visit},
};

struct School {
    club: Arc<Club>,
    /// As the owner's commands open it.
    ledger: Ledger,
    _folder: TempDir,
}

/// With the visits of Tess, who teaches, and of Ann and Bob.
fn school(medium: Medium) -> (School, [Visit; 3]) {
    let folder = tempfile::tempdir().unwrap();
    let (club, (ledger, _)) =
        (Club::open(folder.path(), Arc::new(|_| ())).unwrap(), Ledger::open(folder.path()).unwrap());
    let visits = [("Tess", Role::Teacher), ("Ann", Role::Member), ("Bob", Role::Member)]
        .map(|(name, role)| member_visit(&club, &ledger.invite(&[name], role).unwrap().unwrap()[0].code, medium));
    (School { club, ledger, _folder: folder }, visits)
}

impl School {
    fn start(&self, game: rules::Kind, players: &str) {
        let (name, options) = ("Cup".to_owned(), Default::default());
        let plan = Plan { name, kind: game, options, system: System::Swiss, rounds: Some(2), wait: Some(5) };
        let id = self.ledger.start_tournament(&plan, &names_in(players)).unwrap().unwrap().id;
        self.ledger.direct(id, &Order::Pair).unwrap().unwrap();
        self.club.tidy(Instant::now());
    }

    fn cup(&self) -> Tournament {
        self.ledger.tournament(self.ledger.tournament_named("cup").unwrap().unwrap()).unwrap().unwrap()
    }
}

fn at_list(visit: &mut Visit) -> Rig<'_> {
    let Venue::Club(member) = visit.venue.clone() else { panic!("no member") };
    Rig::new(Opening::OverMenu(Box::new(Tournaments::new(member))), visit)
}

fn write(verb: Verb, words: &str) -> Intent {
    Intent::Write(verb, words.to_owned())
}

#[track_caller]
fn answer(rig: &mut Rig, label: &str) {
    let index = rig.page().question.unwrap().answers.iter().position(|answer| answer.label == label);
    rig.act(Intent::Answer(index.unwrap()));
}

fn file(rig: &Rig) -> String {
    let content = |event: &Event| if let Event::File { content, .. } = event { Some(content.clone()) } else { None };
    String::from_utf8(rig.events.iter().find_map(content).unwrap()).unwrap()
}

#[test]
fn a_teacher_runs_one_by_rows_alone_and_its_tables_report_back() {
    let (school, [mut tess, mut ann, mut bob]) = school(Medium::Browser);
    let (mut tess, mut ann, mut bob) = (at_list(&mut tess), at_list(&mut ann), at_list(&mut bob));
    tess.verb(Verb::New).act(write(Verb::Rename, "Cup")).act(write(Verb::Clock, "soon")).shows("not valid");
    tess.act(write(Verb::Clock, "7+7")).act(Intent::Set { row: 2, value: 1 }).choose("create").shows("7+7");
    tess.choose("players").choose("1").shows("Players entered: 2").types("Zed, Yu").choose("yu").verb(Verb::Back);
    tess.choose("pair").shows("Round 1 of 2").choose("games").shows("Ann - Bob: playing").shows("Bye: Zed");
    tess.choose("change the pairing").choose("bob").choose("ann").shows("Bob - Ann: playing");
    tess.verb(Verb::Back).choose("standings");

    ann.until("Your game is ready");
    bob.until("Your game is ready");
    for (turn, point) in "a1 a2 b1 b2 c1 c2 d1 d2 e1".split(' ').enumerate() {
        let change = Order::Match(["Ann".into(), "Zed".into()]);
        assert!(turn == 0 || matches!(school.ledger.direct(school.cup().id, &change), Ok(Err(Objection::Begun(_)))));
        [&mut bob, &mut ann][turn % 2].until_so(|rig| rig.page().is_your_turn).types(point);
    }
    tess.until("1. Bob: Points 1, Buchholz 0, Direct 0").verb(Verb::Back).choose("sgf");
    assert!(
        ["PB[Bob]", "PW[Ann]", "Cup, round 1", "RE[B+"].iter().all(|part| file(&tess).contains(part)),
        "{}",
        file(&tess)
    );
    tess.choose("games").choose("1");
    answer(&mut tess, "Drawn");
    tess.shows("Bob - Ann: Drawn").choose("1");
    answer(&mut tess, "Replay");
    assert!(tess.page().board.is_some());
    tess.verb(Verb::Back).verb(Verb::Back).choose("csv");
    assert!(file(&tess).starts_with("\u{feff}number,place,name") && file(&tess).contains(",Ann,0.5,"));

    ann.navigator.leave_for(crate::Destination::Menu, ann.now);
    ann.choose("tournament").shows("Round 1, Bob - Ann: Drawn");
    tess.choose("delete").answer(true).shows("is deleted");
    ann.until("has been deleted");
    assert!(school.ledger.tournaments().unwrap().is_empty());
}

#[test]
fn a_teacher_runs_one_by_typing() {
    let (school, [mut tess, ..]) = school(Medium::Lines);
    school.start(rules::Kind::Gomoku, "Van Dyke, 李明, computer:easy, Zed");
    let mut tess = at_list(&mut tess);
    tess.choose("cup").act(write(Verb::Match, "李明，van dyke")).shows("The pairing is changed");
    tess.act(write(Verb::Result, "Van  Dyke WIN")).shows("李明 - Van Dyke: Van Dyke won");
    tess.act(write(Verb::Result, "Computer (easy) 和")).shows("Drawn");
    tess.act(write(Verb::Result, "Zed")).shows("For example").act(write(Verb::Match, "Zed")).shows("For example");
    tess.act(write(Verb::Withdraw, "zed")).act(write(Verb::Enter, "Yu")).choose("pair").shows("Round 2 is paired");
    tess.act(write(Verb::Result, "李明 win 1")).shows("Round 1, 李明 - Van Dyke: 李明 won");
}

#[test]
fn only_a_teacher_can_change_anything() {
    for medium in [Medium::Screen, Medium::Lines, Medium::Browser] {
        let (school, [mut tess, mut ann, _]) = school(medium);
        school.start(rules::Kind::Gomoku, "Zed, Yu, Xi");
        let (before, refusal) = (school.cup(), tess.text.denial(&crate::club::Denial::NotATeacher));
        let mut ann = at_list(&mut ann);
        ann.act(Intent::Do(Verb::New)).shows(&refusal).choose("cup");
        assert!(["pair", "players", "end", "delete"].iter().all(|row| ann.navigator.row_named(row, ann.now).is_none()));
        let typed =
            [(Verb::Enter, "Ann"), (Verb::Withdraw, "Zed"), (Verb::Result, "Zed win"), (Verb::Match, "Yu, Zed")];
        for (verb, words) in typed.into_iter().chain([(Verb::OverTheBoard, "Zed")]) {
            ann.act(write(verb, words)).shows(&refusal);
        }
        ann.act(Intent::Sure(Verb::Delete)).choose("games").choose("1").act(Intent::Jump(0)).shows(&refusal);

        // The role counts as it is when the order is given, whatever the page still offers.
        let id = tess.venue.member().unwrap().profile().unwrap();
        let set_role = |role| school.ledger.amend(id, &Amendment::Role(role)).unwrap().unwrap();
        let mut tess = at_list(&mut tess);
        tess.verb(Verb::New);
        set_role(Role::Member);
        tess.choose("create").shows(&refusal).verb(Verb::Back);
        set_role(Role::Teacher);
        tess.choose("cup");
        set_role(Role::Member);
        tess.choose("pair").shows(&refusal).choose("end").answer(true).shows(&refusal);
        tess.choose("delete").answer(true).shows(&refusal).choose("players").choose("zed").shows(&refusal);
        assert_eq!((school.cup(), school.ledger.tournaments().unwrap().len()), (before, 1));
    }
}

#[test]
fn computers_play_by_themselves_and_an_absent_player_forfeits() {
    let (school, [mut tess, mut ann, _]) = school(Medium::Screen);
    school.start(rules::Kind::TicTacToe, "Ann, computer:max, Bob, computer:hard");
    let (mut tess, mut ann) = (at_list(&mut tess), at_list(&mut ann));
    ann.until("Your game is ready");
    tess.choose("cup").choose("games").until_so(|_| school.cup().unfinished().count() == 1);
    assert!(!tess.until_so(|rig| rig.words().matches("playing").count() == 1).words().contains("absent"));
    school.club.tidy(Instant::now() + Duration::from_mins(4));
    assert_eq!(school.cup().unfinished().count(), 1);
    school.club.tidy(Instant::now() + Duration::from_mins(6));
    tess.until("Ann - Bob: Bob was absent");
}
