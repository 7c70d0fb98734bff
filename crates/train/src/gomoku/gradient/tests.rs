use super::*;
use crate::gomoku::{
    record::Record,
    samples::{sample, samples},
    weights::PARTS,
};
use players::gomoku::{
    board::Board,
    network::{BIT, Evaluator, GENERAL, Network, RENJU, grid::place, weights::ROWS},
};
use rules::{Chance, gomoku::Rule};

/// A fight with twos, threes and a four for both sides.
fn game(rule: Rule) -> Record {
    let moves = [113, 98, 97, 127, 129, 81, 114, 111, 99, 84, 144, 159, 128, 130].map(|number| (number, 80)).to_vec();
    Record { size: 15, rule, opening: vec![112, 96], moves, winner: None }
}

#[test]
fn the_gradient_is_the_slope_of_the_loss() {
    let lesson = samples(&game(Rule::Renju));
    let measure = |weights: &Weights| {
        let mut pass = Pass::new(weights);
        lesson.iter().for_each(|sample| pass.learn(weights, sample));
        (pass.losses.total(), pass.gradient)
    };
    let weights = Weights([1, 2].into_iter().flat_map(|seed| Weights::random(&mut Chance::new(seed)).0).collect());
    let gradient = measure(&weights).1;
    let parts =
        [0, ROWS].into_iter().flat_map(|start| PARTS.map(|(part, ..)| part.range().map(move |row| start + row)));
    for (number, rows) in parts.enumerate() {
        let slopes = rows.flat_map(|row| gradient.0[row].numbers().iter().zip(0..).map(move |at| (at, row)));
        let ((&slope, at), row) = slopes.max_by(|one, other| one.0.0.abs().total_cmp(&other.0.0.abs())).unwrap();
        let loss_after = |change: f32| {
            let mut changed = weights.clone();
            changed.0[row].numbers_mut()[at] += change;
            measure(&changed).0
        };
        let measured = (loss_after(1e-3) - loss_after(-1e-3)) / 2e-3;
        assert!((measured / f64::from(slope) - 1.0).abs() < 0.1, "part {number}: {measured} against {slope}");
    }
}

#[test]
fn the_engine_computes_in_integers_what_the_trainer_does_in_floating_point() {
    let network = Network::embedded();
    for (game, file) in [(game(Rule::Freestyle), &GENERAL[..]), (game(Rule::Renju), RENJU)] {
        let weights = Weights::of(file).unwrap();
        let mut board: Board = game.board_after_opening();
        let mut evaluator = Evaluator::new(&network, &board);
        for &(number, _) in &game.moves {
            let (moves, mut rated, mut pass) = (board.sensible_moves(), Vec::new(), Pass::new(&weights));
            let sample = sample(&board, moves.first().unwrap(), 0, 0.5);
            let head = pass.forward(&weights, &sample);
            // Rounding grows with the weights, and comes to 0.07 with these. The values themselves reach 2.8.
            assert!((evaluator.value(&board) - head.value).abs() < 0.1);
            pass.rate(&weights.0[weights.side(board.mover()) * ROWS..], &sample, &head.queries);
            evaluator.rate(&board, &moves, &mut rated);
            for ((rated, logit), candidate) in rated.iter().zip(&pass.ratings).zip(&sample.candidates) {
                assert_eq!(place(rated.cell()), usize::from(candidate.place));
                assert!((rated.rating() as f32 / BIT as f32 - logit * std::f32::consts::LOG2_E).abs() < 0.25);
            }
            board.play(game.cell(number));
        }
    }
}
