use records::testing::options;
use rules::Kind;
use tempfile::TempDir;

use super::*;
use crate::{
    club::{Amendment, Ledger, Role},
    text::Text,
};

struct Cup {
    ledger: Ledger,
    id: TournamentId,
    folder: TempDir,
}

fn plan(system: System) -> Plan {
    Plan {
        name: "Cup".into(),
        kind: Kind::Gomoku,
        options: options("rule=renju"),
        system,
        rounds: Some(3),
        wait: Some(5),
    }
}

fn result(player: &str, claim: Claim, round: Option<usize>) -> Order {
    Order::Result { player: player.into(), claim, round }
}

fn matched(x: &str, o: &str) -> Order {
    Order::Match([x.into(), o.into()])
}

impl Cup {
    /// Ann, Bob, Cy and Di are members.
    fn new(system: System, players: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let (ledger, _) = Ledger::open(folder.path()).unwrap();
        ledger.invite(&["Ann", "Bob", "Cy", "Di"], Role::Member).unwrap().unwrap();
        ledger.invite(&["Tess"], Role::Teacher).unwrap().unwrap();
        let id = ledger.start_tournament(&plan(system), &names_in(players)).unwrap().unwrap().id;
        Self { ledger, id, folder }
    }

    fn now(&self) -> Tournament {
        self.ledger.tournament(self.id).unwrap().unwrap()
    }

    #[track_caller]
    fn order(&self, order: Order) -> String {
        Text::ENGLISH.order_done(&order, &self.ledger.direct(self.id, &order).unwrap().unwrap())
    }

    #[track_caller]
    fn refuses(&self, order: Order, words: &str) {
        let before = (self.now(), self.open_tables());
        let said = Text::ENGLISH.objection(&self.ledger.direct(self.id, &order).unwrap().unwrap_err());
        assert!(said.contains(words), "{said}");
        assert_eq!((self.now(), self.open_tables()), before);
    }

    fn round(&self) -> String {
        Text::ENGLISH.latest_round(&self.now()).iter().map(|line| line.trim()).collect::<Vec<_>>().join(" | ")
    }

    fn open_tables(&self) -> usize {
        self.ledger.table_ids().unwrap().len()
    }
}

#[test]
fn only_members_and_computers_get_tables() {
    let cup = Cup::new(System::Swiss, " ann，Bob、Zed,, Computer: Easy ,Cy,Last");
    assert!(cup.order(Order::Enter(vec!["Very Last".into()])).contains("over the board: Zed, Last, Very Last."));
    cup.order(Order::Pair);
    let round =
        "1. Ann - Computer (easy): playing | 2. Cy - Bob: playing | 3. Zed - Last: over the board | Bye: Very Last";
    assert_eq!((cup.round().as_str(), cup.open_tables()), (round, 2));
    cup.order(Order::OverTheBoard("bob".into()));
    cup.order(result("computer:easy", Claim::Draw, None));
    assert!(cup.round().contains("Cy - Bob: over the board") && cup.open_tables() == 0);
}

#[test]
fn what_is_refused_says_what_to_do_and_changes_nothing() {
    let cup = Cup::new(System::Swiss, "Ann");
    cup.refuses(Order::Pair, "needs two players");
    cup.refuses(result("Ann", Claim::Win, None), "Pair the first round");
    cup.refuses(Order::Enter(names_in("Bob, ANN")), "entered twice");
    cup.refuses(Order::Enter(names_in("Bob, computer:best")), "computer:hard");
    cup.refuses(Order::Enter(names_in("Bob, Somebody with a long name")), "16 letters");
    cup.refuses(Order::Enter((0..MOST_ENTRANTS).map(|number| format!("p{number}")).collect()), "256 players");
    assert_eq!(cup.order(Order::Enter(names_in("all"))), "Players entered: 4.");
    cup.order(Order::Enter(names_in("Zed")));
    cup.order(Order::Pair);
    cup.refuses(Order::Pair, "no result yet: Ann - Cy, Di - Bob.");
    cup.refuses(Order::End, "no result yet");
    cup.refuses(result("Anne", Claim::Win, None), "Nobody called \"Anne\"");
    cup.refuses(result("Zed", Claim::Win, None), "no game in round 1");
    cup.refuses(result("Ann", Claim::Win, Some(2)), "from 1 to 1");
    cup.refuses(Order::Decide { players: [0, 1], outcome: Outcome::XWon, round: 1 }, "changed meanwhile");

    let refusal = |plan: Plan| Text::ENGLISH.objection(&cup.ledger.start_tournament(&plan, &[]).unwrap().unwrap_err());
    let other = |wished| Plan { name: "Other".into(), options: options(wished), ..plan(System::Swiss) };
    assert!(refusal(Plan { name: " CUP".into(), ..other("") }).contains("another name"));
    assert!(refusal(Plan { name: "\u{1b}".into(), ..other("") }).contains("1 to 40"));
    assert!(refusal(other("level=hard")).contains("computer:hard") && refusal(other("size=99")).contains("99"));
    assert_eq!(cup.ledger.tournaments().unwrap().len(), 1);
}

#[test]
fn a_pairing_is_changed_with_its_tables_until_it_has_been_played() {
    let cup = Cup::new(System::Swiss, "Ann, Bob, Cy, Di, Zed, Yu");
    cup.order(Order::Pair);
    cup.order(result("Yu", Claim::Win, None));
    cup.refuses(matched("Ann", "Yu"), "has begun");
    cup.refuses(Order::OverTheBoard("Yu".into()), "has begun");
    cup.order(matched("Bob", "Ann"));
    assert_eq!(cup.round(), "1. Bob - Ann: playing | 2. Di - Zed: over the board | 3. Cy - Yu: Yu won");
    assert_eq!(cup.open_tables(), 1);
    cup.order(Order::Delete);
    assert!(cup.open_tables() == 0 && cup.ledger.tournaments().unwrap().is_empty());
}

#[test]
fn results_are_corrected_also_after_the_end() {
    let cup = Cup::new(System::RoundRobin, "=Zed, Ann, Bob");
    cup.order(Order::Pair);
    assert_eq!(cup.order(result("Bob", Claim::Absent, None)), "Round 1, Ann - Bob: Bob was absent.");
    assert!(cup.order(result("Ann", Claim::Absent, None)).contains("Both were absent"));
    cup.order(Order::Withdraw("Bob".into()));
    cup.order(Order::Pair);
    cup.order(result("Ann", Claim::Draw, None));
    assert!(cup.order(Order::Pair).ends_with("The tournament is over."));
    cup.refuses(Order::Pair, "is over");
    cup.order(result("Ann", Claim::Win, Some(1)));
    let csv = "number,place,name,points,sonneborn_berger,direct,round_1,round_2,round_3\r\n\
        1,1,'=Zed,1.5,0.75,0.5,bye,2x=,3o+\r\n2,1,Ann,1.5,0.75,0.5,3x1,1o=,bye\r\n3,3,Bob,0,0,0,2o0,,1x-\r\n";
    assert_eq!(cup.now().csv(), csv);
    let cross = cup.now().cross_table(None, Text::ENGLISH).lines(80);
    assert_eq!(
        cross[1..],
        ["1. =Zed           1.5     =  +", "2. Ann            1.5  =     1", "3. Bob (left)       0  -  0"]
    );
}

#[test]
fn a_swiss_without_a_further_round_says_so_and_can_be_ended() {
    let cup = Cup::new(System::Swiss, "Ann, Bob, Cy");
    cup.order(Order::Withdraw("Cy".into()));
    cup.order(Order::Pair);
    cup.order(result("Ann", Claim::Loss, None));
    cup.refuses(Order::Pair, "No further round exists");
    assert_eq!((cup.order(Order::End).as_str(), cup.now().contestants.len()), ("The tournament is over.", 2));
}

#[test]
fn a_member_keeps_their_results_when_renamed_or_removed() {
    let cup = Cup::new(System::Swiss, "Ann, Bob, Zed");
    cup.order(Order::Pair);
    cup.order(result("Ann", Claim::Win, None));
    let [ann, bob] = ["Ann", "Bob"].map(|name| cup.ledger.member_named(name).unwrap().unwrap());
    for (id, name) in [(ann, "Anna"), (bob, "zed")] {
        cup.ledger.amend(id, &Amendment::Name(name.into())).unwrap().unwrap();
    }
    assert_eq!(cup.round(), "1. Anna - Bob: Anna won | Bye: Zed");
    cup.ledger.remove(ann).unwrap();
    assert_eq!(cup.round(), "1. Ann - Bob: Ann won | Bye: Zed");
}

#[test]
fn a_damaged_ledger_is_salvaged_with_its_tournaments() {
    let cup = Cup::new(System::Swiss, "all");
    cup.order(Order::Pair);
    cup.order(result("Ann", Claim::Win, None));
    let (before, Cup { ledger, id, folder }) = (cup.now(), cup);
    drop(ledger);
    let path = Ledger::path_in(folder.path());
    let mut bytes = std::fs::read(&path).unwrap();
    bytes[..16].fill(0);
    std::fs::write(path, bytes).unwrap();
    let (ledger, mended) = Ledger::open(folder.path()).unwrap();
    assert!(mended.set_aside.is_some());
    assert_eq!((ledger.tournament(id).unwrap(), ledger.table_ids().unwrap().len()), (Some(before), 1));
}
