use super::*;
use crate::{
    Coached, Judgement, Player, Turn, Verdict,
    gomoku::fixtures::{LOST, after, played, start},
};
use rules::gomoku::{Choice, Opening, Rule};

fn judged_move(before: &Gomoku, played: Move) -> Judgement<Move> {
    let turn = Turn { before: before.clone(), played, after: after(before, played), moves_left: 0, ending: None };
    Engine::default().judge(&turn, &Request::new(Gomoku::REVIEW_BUDGET))
}

fn judged(before: &Gomoku, word: &str) -> Judgement<Move> {
    judged_move(before, before.parse_move(word).unwrap())
}

fn named(judgement: &Judgement<Move>) -> (&str, Option<Threat>) {
    let fault = &judgement.reason.as_ref().unwrap().fault;
    (fault.code(), fault.threat())
}

#[test]
fn a_win_that_is_given_away_is_named() {
    for (moves, threat) in [
        ("h8g8i8c3j8c4k8c5a15c6", Threat::Line),
        ("h8c3i8c4j8c5", Threat::OpenFour),
        ("e8d8f8h4g8c3h5c4h6c5h7o1", Threat::DoubleFour),
        ("e8d8f8c3g8c4h6c5h7o1", Threat::FourThree),
    ] {
        let judgement = judged(&played(Rule::Freestyle, moves), "o15");
        assert_eq!((judgement.verdict, named(&judgement)), (Verdict::Blunder, ("missed-win", Some(threat))));
        assert_eq!((judgement.course, judgement.loss), (-1.0, 2.0));
        assert!(!judgement.better_line.is_empty());
    }
}

#[test]
fn a_loss_that_is_allowed_is_named() {
    for (moves, threat) in [("b2h8c2h9d2", Threat::OpenFour), ("b2c3c2e4d3e3d4", Threat::DoubleThree)] {
        let judgement = judged(&played(Rule::Freestyle, moves), "o15");
        assert!(judgement.verdict >= Verdict::Mistake, "{moves}: {judgement:?}");
        assert_eq!((named(&judgement), judgement.course), (("allowed-loss", Some(threat)), 1.0));
    }
}

#[test]
fn no_move_in_a_lost_position_is_a_mistake() {
    for position in LOST.map(|moves| played(Rule::Freestyle, moves)) {
        for played in position.legal_moves().into_iter().step_by(90) {
            assert!(judged_move(&position, played).verdict < Verdict::Mistake);
        }
    }
}

#[test]
fn ignoring_a_three_in_a_lost_position_is_an_inaccuracy() {
    let judgement = judged(&played(Rule::Freestyle, "h8a1i8a15j8"), "o15");
    assert_eq!((judgement.verdict, named(&judgement).0), (Verdict::Inaccuracy, "hastened-loss"));
}

#[test]
fn a_slower_win_is_no_mistake_and_a_five_is_best() {
    let position = played(Rule::Freestyle, "h8a1i8c2j8o5k8o1");
    assert!(judged(&position, "a15").verdict < Verdict::Inaccuracy);
    assert_eq!(judged(&position, "l8"), Judgement::best(1.0));
}

#[test]
fn a_foul_from_a_file_is_a_blunder() {
    let judgement = judged(&played(Rule::Renju, "f8a1g8c2h6o5h7o1"), "h8");
    assert_eq!((judgement.verdict, named(&judgement).0, judgement.course), (Verdict::Blunder, "foul", -1.0));
}

#[test]
fn swap2_choices_are_judged_and_its_stones_are_not() {
    let mut position = start(15, Rule::Freestyle, Opening::Swap2);
    for word in ["h8", "a1", "i9"] {
        assert_eq!(judged(&position, word).verdict, Verdict::Best);
        position = after(&position, position.parse_move(word).unwrap());
    }
    assert_eq!(judged(&position, "black").verdict, Verdict::Best);
    let wrong = judged(&position, "white");
    assert_eq!((wrong.verdict, wrong.better_line), (Verdict::Blunder, vec![Move::Choose(Choice::Black)]));
}
