use gridcade_rules::{Chance, Game, Illegal, Kind, Named, OptionName, Seat};
use std::collections::BTreeSet;

use gridcade_rules::gomoku::{
    opening_steps::{Breach, Zone},
    *,
};
use gridcade_rules::{OptionMap, OptionValue};
use records::{
    Refusal, Session, Setup,
    testing::{game, options},
};

fn opened(opening: &str, moves: &str) -> Session<Gomoku> {
    let mut session = game::<Gomoku>(&format!("opening={opening}"), 1);
    session.play_all(moves).unwrap();
    session
}

fn breach(opening: &str, moves: &str, refused: &str) -> Breach {
    match opened(opening, moves).play_all(refused) {
        Err(Refusal::Move { why: Illegal::Opening(breach), .. }) => breach,
        other => panic!("{opening} {moves} {refused}: {other:?}"),
    }
}

#[test]
fn each_step_belongs_to_one_seat() {
    for (opening, moves, seats) in [
        ("pro", "h8 h9 k8 a1", "12121"),
        ("rif", "h8 h9 i9 white g7 j10 f6 f6 a1", "1112211221"),
        ("rif", "h8 h9 i9 black g7 j10 f6 f6 a1", "1112122112"),
        ("soosyrv8", "h8 h9 i9 white g7 3 white a1 a2 a3 a2 b2", "1112221222112"),
        ("taraguchi10", "h8 black h9 white i9 black g7 black j10 black a1", "121212122121"),
        ("taraguchi10", "h8 white h9 black i9 white g7 ten a1 a2 a3 a4 a5 a6 a7 a8 a9 a10 a3", "12211221111111111122"),
    ] {
        let session = opened(opening, moves);
        let seat = |position: Gomoku| if position.seat_to_move() == Seat::First { '1' } else { '2' };
        assert_eq!(session.positions().map(seat).collect::<String>(), seats, "{opening} {moves}");
        assert!(session.game().opening_steps().is_none());
        assert_eq!(Session::<Gomoku>::from_record(&session.record()).unwrap().moves(), session.moves());
    }
}

#[test]
fn each_step_allows_so_many_moves() {
    for (opening, moves, count) in [
        ("pro", "", 1),
        ("pro", "h8", 224),
        ("pro", "h8 h9", 200),
        ("rif", "h8", 8),
        ("rif", "h8 h9", 23),
        ("rif", "h8 h9 h10 white h7 g8", 219),
        ("rif", "h8 h9 h10 white h7 g8 a1", 2),
        ("soosyrv8", "h8 h9 i9 white g7", 8),
        ("taraguchi10", "h8 white h9 black i9 white", 46),
        ("taraguchi10", "h8 white h9 black i9 white g7", 3),
        ("taraguchi10", "h8 white h9 black i9 white g7 black", 77),
    ] {
        assert_eq!(opened(opening, moves).game().legal_moves().len(), count, "{opening} {moves}");
    }
}

#[test]
fn a_move_out_of_step_is_told_why() {
    assert_eq!(breach("pro", "h8 h9", "j10"), Breach::OutOfZone(Zone::Outside(5)));
    assert_eq!(breach("rif", "h8", "h10"), Breach::OutOfZone(Zone::Within(3)));
    assert_eq!(breach("rif", "h8 h9 i9", "ten"), Breach::ColourNeeded);
    assert_eq!(breach("rif", "h8 h9 i9 white g7 a1 a2", "a3"), Breach::NotOffered);
    for refused in ["0", "9", "265", "a1"] {
        assert_eq!(breach("soosyrv8", "h8 h9 i9 white g7", refused), Breach::NumberNeeded);
    }
    // The square's centre is not the board's, and it is still symmetrical four ways.
    for twin in ["g8", "h7", "i10", "j9"] {
        assert_eq!(breach("rif", "h8 h9 i9 white i8 g8", twin), Breach::OfferedAlready);
    }
}

#[test]
fn random_legal_moves_finish_every_opening() {
    for (&opening, seed) in Opening::ALL.iter().cycle().zip(0..60) {
        let (mut session, mut chance) =
            (game::<Gomoku>(&format!("size=9 opening={}", opening.name()), 1), Chance::new(seed));
        while !matches!(session.game().phase(), Phase::Playing { .. }) {
            let played = chance.pick(session.game().legal_moves().into_iter()).unwrap();
            assert_eq!(session.game().parse_move(&session.game().notation(played)), Ok(played));
            session.play(played).unwrap();
        }
    }
}

#[test]
fn the_184_legal_starts_have_26_names() {
    let name = |moves: &str| opened("free", moves).game().named_opening().map(|opening| opening.to_string());
    let legal = |moves: &str| {
        let session = opened("rif", moves);
        session
            .game()
            .legal_moves()
            .into_iter()
            .map(|next| format!("{moves} {}", session.game().notation(next)))
            .collect::<Vec<_>>()
    };
    let names: Vec<String> =
        legal("h8").iter().flat_map(|moves| legal(moves)).filter_map(|moves| name(&moves)).collect();
    assert_eq!((names.len(), BTreeSet::from_iter(names).len()), (184, NamedOpening::COUNT));
    for (moves, code) in [("h8 g8 g7 a1", "D4"), ("h8 h9 j6", "D13"), ("h8 g7 i7", "I7"), ("h8 i9 f6", "I13")] {
        assert_eq!(name(moves).as_deref(), Some(code));
    }
    assert_eq!(["h8 h9", "h8 a1 b2", "h8 h9 k8", "i9 h9 h8"].map(name), [const { None }; 4]);
}

#[test]
fn an_opening_of_renju_brings_its_rule_and_a_flag_beats_a_setting() {
    let chosen = |wished, preferred| {
        let Setup { options, .. } = Setup::new(Kind::Gomoku, &options(wished), &options(preferred), 0).ok()?;
        let word = |options: &OptionMap, name| options.get(&name).map(OptionValue::to_string).unwrap();
        Some(format!("{} {}", word(&options, OptionName::Rule), word(&options, OptionName::Opening)))
    };
    assert_eq!(chosen("opening=rif", "rule=standard").as_deref(), Some("renju rif"));
    assert_eq!(chosen("opening=pro", "").as_deref(), Some("freestyle pro"));
    assert_eq!(chosen("rule=standard", "opening=rif").as_deref(), Some("standard free"));
    assert_eq!(chosen("size=7", "opening=rif").as_deref(), Some("freestyle free"));
    assert_eq!([chosen("rule=standard opening=rif", ""), chosen("size=8 opening=pro", "")], [None, None]);
}

#[test]
fn black_with_only_forbidden_points_passes_and_white_plays_on() {
    let mut session = records::testing::position::<Gomoku>("rule=renju", "xooxox/ooooxo/xx.xxx/oooxoo/xoooxx/oxxxoo x");
    assert_eq!((session.outcome(), session.game().legal_moves(), session.game().must_pass()), (None, vec![], true));
    session.play_all("pass c4").unwrap();
    assert_eq!(session.winning_seat(), Some(Seat::Second));
}

#[test]
fn only_renju_has_a_pass_and_it_is_never_listed() {
    for (setup, moves, is_allowed) in [
        ("rule=renju", "h8 h9", false),
        ("rule=renju", "h8 h9 i9", true),
        ("rule=freestyle", "h8 h9 i9", false),
        ("opening=rif", "h8 h9 i9 white", false),
    ] {
        let mut session = game::<Gomoku>(setup, 1);
        session.play_all(moves).unwrap();
        assert!(!session.game().legal_moves().contains(&Move::Pass));
        assert_eq!(session.play(Move::Pass), if is_allowed { Ok(()) } else { Err(Illegal::NoPass) }, "{setup} {moves}");
    }
}
