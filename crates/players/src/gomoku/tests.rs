use std::collections::HashSet;

use super::{
    fixtures::{LOST, WON, after, played, random_game, start},
    *,
};
use crate::Proof;
use rules::{
    Level, Named,
    gomoku::{Choice, Opening, Options, Rule},
    stones::StoneGame,
};

fn at(level: Level, variety: u64) -> Request {
    Request { variety: crate::testing::variety(variety), ..Request::new(Budget::Level(level)) }
}

fn explain(position: &Gomoku, nodes: u64) -> Advice<Move> {
    Engine::default().advise(position, &Request { explain: true, ..Request::new(Budget::Nodes(nodes)) })
}

/// Up to `most` moves of the engine against itself, each checked by the rules.
fn self_play(mut position: Gomoku, request: &Request, most: usize) -> (Vec<Move>, Gomoku) {
    let (mut engine, mut moves) = (Engine::default(), Vec::new());
    while let Some(best) = engine.advise(&position, request).best().filter(|_| moves.len() < most) {
        position.play(best, &mut Chance::new(0)).unwrap();
        moves.push(best);
    }
    (moves, position)
}

#[test]
fn games_of_every_rule_opening_and_size_are_played_legally_to_the_end() {
    for (&rule, size) in Rule::ALL.iter().flat_map(|rule| [5, 8, 22].map(|size| (rule, size))) {
        for (&level, &opening) in Level::ALL[..=3].iter().zip([Opening::Free, Opening::Swap2].iter().cycle()) {
            let (_, end) = self_play(start(size, rule, opening), &at(level, size.into()), usize::MAX);
            assert!(end.outcome().is_some(), "{rule:?} {size} {level:?}");
        }
    }
}

#[test]
fn a_stopped_search_still_gives_a_legal_move() {
    let request = Request { explain: true, ..Request::new(Budget::Nodes(50_000)) };
    request.stop.raise();
    let swap2 = self_play(start(15, Rule::Renju, Opening::Swap2), &request, 6).0;
    assert_eq!(swap2.len(), 6);
    for position in random_game(9, Rule::Renju, 5) {
        let advice = Engine::default().advise(&position, &request);
        assert!(position.legal_moves().contains(&advice.best().unwrap()));
        assert!(advice.nodes < 100);
    }
}

#[test]
fn a_seed_repeats_its_game_and_other_seeds_play_others() {
    for &level in &Level::ALL[..=5] {
        let game = |variety| self_play(start(15, Rule::Freestyle, Opening::Free), &at(level, variety), 6).0;
        assert_eq!(game(1), game(1));
        let games: HashSet<_> = (1..=4).map(|variety| format!("{:?}", game(variety))).collect();
        assert!(games.len() >= 3, "{level:?}");
    }
}

/// In how many of 40 games a level answers with one of `answers`.
fn answers(level: Level, moves: &str, answers: &[&str]) -> usize {
    let position = played(Rule::Freestyle, moves);
    let answer = |variety| position.notation(Engine::default().advise(&position, &at(level, variety)).best().unwrap());
    (0..40).filter(|&variety| answers.contains(&answer(variety).as_str())).count()
}

#[test]
fn easy_overlooks_open_threes_but_no_four_and_medium_overlooks_neither() {
    assert!((10..=30).contains(&answers(Level::Easy, "h8h9i8c3j8", &["g8", "k8"])));
    assert_eq!(answers(Level::Easy, "h8g8i8c3j8c5k8", &["l8"]), 40);
    assert_eq!(answers(Level::Medium, "h8h9i8c3j8", &["g8", "k8"]), 40);
}

#[test]
fn black_moves_at_once_and_legally_when_its_only_defence_is_forbidden() {
    let position = played(Rule::Renju, "f8g9g8f10h6e11h7a1c13d12");
    assert_eq!(position.forbidden_points().len(), 1);
    let advice = Engine::default().advise(&position, &at(Level::Max, 0));
    assert!(position.legal_moves().contains(&advice.best().unwrap()));
    assert_eq!(advice.proof, Some(Proof::Loss { plies: 2 }));
    assert!(advice.nodes < 1_000);
}

#[test]
fn a_board_without_room_for_five_is_a_draw_at_once() {
    let options = Options { size: 5, rule: Rule::Freestyle, opening: Opening::Free };
    let position = Gomoku::set_up(options, "xo.../.xox./...xo/o..ox/o.x.x o").unwrap();
    let advice = Engine::default().advise(&position, &at(Level::Max, 0));
    assert_eq!((advice.proof, advice.nodes), (Some(Proof::Draw), 0));
    assert!(position.legal_moves().contains(&advice.best().unwrap()));
}

#[test]
fn an_explanation_ranks_several_points_and_gives_a_legal_line() {
    let position = played(Rule::Freestyle, "b9d9e11g10");
    let advice = explain(&position, 30_000);
    assert_eq!(advice.moves.len(), 4);
    assert!(advice.moves.is_sorted_by(|one, other| one.evaluation.value() >= other.evaluation.value() && one.played != other.played));
    assert!(advice.line().len() > 2 && advice.line().first().copied() == advice.best());
    assert_eq!(advice.line().iter().fold(position, |position, &next| after(&position, next)).outcome(), None);
}

#[test]
fn a_proved_line_runs_to_the_five() {
    for (moves, mover_wins) in [(WON[0], true), (LOST[0], false)] {
        let position = played(Rule::Freestyle, moves);
        let advice = explain(&position, 500_000);
        let (line, plies) = (advice.line(), advice.line().len() as u16);
        assert_eq!(advice.proof, Some(if mover_wins { Proof::Win { plies } } else { Proof::Loss { plies } }));
        let end = line.iter().fold(position.clone(), |position, &next| after(&position, next));
        let mover = position.goban().to_move().unwrap();
        assert_eq!(end.goban().winner(), Some(if mover_wins { mover } else { mover.other() }));
    }
}

#[test]
fn every_proved_move_of_an_analysis_has_a_whole_line_under_every_rule() {
    let request = Request { explain: true, lines: 3, ..Request::new(Budget::Nodes(1_500)) };
    let mut proofs = 0;
    for position in Rule::ALL.iter().flat_map(|&rule| random_game(11, rule, 4)) {
        let mover = position.goban().to_move().unwrap();
        for ranked in Engine::default().advise(&position, &request).moves {
            let (winner, plies) = match ranked.evaluation.proof() {
                Some(Proof::Win { plies }) => (mover, plies),
                Some(Proof::Loss { plies }) => (mover.other(), plies),
                _ => continue,
            };
            let end = ranked.line().iter().fold(position.clone(), |position, &next| after(&position, next));
            assert_eq!(
                (end.goban().winner(), ranked.line().len()),
                (Some(winner), plies.into()),
                "{:?}",
                position.rows()
            );
            proofs += 1;
        }
    }
    assert!(proofs > 100, "{proofs}");
}

#[test]
fn several_lines_are_searched_and_reported_as_they_deepen() {
    let position = played(Rule::Renju, "h8i9j7");
    let (request, mut reports) =
        (Request { explain: true, lines: 5, ..Request::new(Budget::Nodes(40_000)) }, Vec::new());
    let advice = Engine::default().analyse(&position, &request, &mut |progress| reports.push(progress));
    assert_eq!(advice.moves.iter().map(|ranked| position.notation(ranked.played)).collect::<HashSet<_>>().len(), 5);
    assert!(advice.moves.is_sorted_by(|one, other| one.evaluation.chance() >= other.evaluation.chance()));
    assert!(advice.moves.iter().all(|ranked| ranked.line().len() >= 4));
    assert!(reports.len() > 3 && reports.is_sorted_by_key(|progress| (progress.depth, progress.advice.nodes)));
    assert!(reports.iter().all(|progress| progress.advice.moves.len() == 5));
}

#[test]
fn max_answers_sooner_for_having_pondered_and_other_levels_do_not_ponder() {
    let lost = played(Rule::Freestyle, LOST[0]);
    let won = after(&lost, Engine::default().advise(&lost, &at(Level::Max, 0)).best().unwrap());
    let nodes = |level, ponders: bool| {
        let mut engine = Engine::default();
        ponders.then(|| engine.ponder(&lost, &at(level, 0)));
        engine.advise(&won, &at(level, 0)).nodes
    };
    assert!(nodes(Level::Max, true) < nodes(Level::Max, false));
    assert_eq!(nodes(Level::Expert, true), nodes(Level::Expert, false));
}

#[test]
fn in_swap2_it_adds_two_stones_to_an_even_opening_and_leaves_it_even() {
    let mut games =
        (0..20).map(|variety| self_play(start(15, Rule::Freestyle, Opening::Swap2), &at(Level::Expert, variety), 6));
    let (_, laid) = games.find(|(moves, _)| moves[3] == Move::Choose(Choice::AddTwo)).unwrap();
    assert!(explain(&laid, 20_000).moves[0].evaluation.value() < 0.4, "{:?}", laid.rows());
}

#[test]
fn in_swap2_it_takes_the_better_colour_and_lays_an_even_opening() {
    let choice = |moves: [&str; 3]| {
        let empty = start(15, Rule::Freestyle, Opening::Swap2);
        explain(&moves.iter().fold(empty, |position, word| after(&position, position.parse_move(word).unwrap())), 5_000)
            .best()
    };
    assert_eq!(choice(["h8", "a1", "i9"]), Some(Move::Choose(Choice::Black)));
    assert_eq!(choice(["a1", "h8", "o15"]), Some(Move::Choose(Choice::White)));
    let bias = |variety| {
        let (_, laid) = self_play(start(15, Rule::Freestyle, Opening::Swap2), &at(Level::Expert, variety), 3);
        explain(&laid, 20_000).moves[0].evaluation.value()
    };
    let biases: Vec<f64> = (0..6).map(bias).collect();
    let mean = biases.iter().sum::<f64>() / 6.0;
    assert!(biases.iter().all(|&bias| bias < 0.4) && mean < 0.25, "{biases:?}");
}

#[test]
fn every_level_passes_when_black_has_only_forbidden_points() {
    let options = rules::gomoku::Options { size: 6, rule: Rule::Renju, opening: Opening::Free };
    let blocked = Gomoku::set_up(options, super::fixtures::BLOCKED).unwrap();
    for &level in <Level as rules::Named>::ALL {
        let advice = Engine::default().advise(&blocked, &Request::new(Budget::Level(level)));
        assert_eq!(advice.best(), Some(Move::Pass), "{level:?}");
    }
    let advice = Engine::default().advise(&blocked, &Request::new(Budget::Nodes(100)));
    assert_eq!(advice.proof, Some(Proof::Loss { plies: 2 }));
}

#[test]
fn a_pass_is_answered_by_a_pass_only_where_a_draw_is_welcome() {
    let best = |moves| Engine::default().advise(&played(Rule::Renju, moves), &Request::new(Budget::Nodes(500))).best();
    assert_eq!(best("h8 a1 i8 a3 j8 a5 k8 a7 pass"), Some(Move::Pass));
    assert!(matches!(best("h8 a1 i8 a3 j8 pass"), Some(Move::Place(_))));
}
