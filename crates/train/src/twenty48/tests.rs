use super::{
    greedy::{arrivals, mean_moves},
    learner::Learner,
    pack::rounded,
    playouts::trial,
    selfplay::{Lesson, SelfPlay, practise, sum_of},
    survey,
};
use players::twenty48::{layout::Layout, lens::Lens, network::Network, tuples::Strips, weights::Weights};
use rules::{Chance, Shape};

const LESSON: Lesson = Lesson { rate: 1.0, cornered: false, untidy: 1, until: u64::MAX };

fn fresh<L: Lens>(lens: L) -> Learner<L> {
    Learner::new(lens, &Weights::zeros(&lens))
}

fn learns<L: Lens>(lens: L) {
    let (learner, zeros) = (fresh(lens), Weights::zeros(&lens));
    let untrained = mean_moves(&Network::new(lens, rounded(&learner, &zeros, 0.01)), 10);
    practise(&mut SelfPlay::new(1, Vec::new()), &learner, 100_000, LESSON);

    let mut checkpoint = Vec::new();
    learner.save(&mut checkpoint).unwrap();
    let loaded = Learner::load(lens, &zeros, &mut checkpoint.as_slice()).unwrap();
    assert!(loaded.learnt().eq(learner.learnt()));

    let weights = rounded(&loaded, &zeros, 0.01);
    let packed = weights.pack();
    assert!(Weights::unpack(&lens, &packed[..packed.len() - 1]).is_none());
    assert!(Weights::unpack(&lens, &packed).as_ref() == Some(&weights));
    // Upon these, nothing has been learnt yet.
    assert!(weights.plus(rounded(&Learner::new(lens, &weights), &weights, 0.01)) == weights);
    let trained = mean_moves(&Network::new(lens, weights), 10);
    assert!(trained > 2 * untrained, "{trained} against {untrained}");
}

#[test]
fn practice_is_kept_in_the_checkpoint_and_in_the_packed_weights() {
    learns(Layout::<3, 3>);
    learns(Strips::default());
}

#[test]
fn a_stage_is_learnt_from_its_own_boards_alone() {
    let (lens, chance) = (Layout::<3, 3>, &mut Chance::new(1));
    let (learner, zeros) = (fresh(lens), Weights::zeros(&lens));
    let starts = arrivals(&Network::new(lens, rounded(&learner, &zeros, 1.0)), 40, 50, chance);
    assert!(starts.len() > 10 && starts.iter().all(|&board| (40..44).contains(&sum_of(&lens, board))));
    practise(&mut SelfPlay::new(1, starts), &learner, 10_000, Lesson { untidy: 0, until: 100, ..LESSON });
    let scales = rounded(&learner, &zeros, 1.0).scales;
    // A phase of this lens counts the large tiles in sixteens, and a leg adds less than 150.
    assert!(scales[2] != scales[20] && scales[16..].iter().all(|&scale| scale == scales[20]));
}

#[test]
fn a_damaged_checkpoint_or_one_of_another_shape_is_refused() {
    let mut other = Vec::new();
    fresh(Layout::<5, 5>).save(&mut other).unwrap();
    let whole = {
        let mut bytes = Vec::new();
        fresh(Layout::<3, 3>).save(&mut bytes).unwrap();
        bytes
    };
    for damaged in [other, [&whole[..], &[0; 15]].concat(), [&whole[..], &[0x7f; 16]].concat()] {
        assert!(Learner::load(Layout::<3, 3>, &Weights::zeros(&Layout::<3, 3>), &mut &damaged[..]).is_err());
    }
}

#[test]
fn a_survey_reads_back_and_finds_the_points_that_games_made() {
    let games: Vec<_> = (0..20).map(|seed| survey::play(Shape::square(2), seed)).collect();
    let text = survey::outlooks(&games).to_string();
    let read: players::twenty48::outlook::Outlooks = text.parse().unwrap();
    assert_eq!(read.to_string(), text);
    let points: Vec<f64> = read.0.values().map(|outlook| outlook.points).collect();
    assert!(points[0] > 30.0 && points[points.len() - 1] < 20.0, "{text}");
}

#[test]
fn play_outs_bear_out_the_chances_of_a_solved_board() {
    let trials: Vec<_> = (0..8).filter_map(|seed| trial(Shape::square(2), seed, 200)).collect();
    assert!(trials.iter().any(|trial| (0.1..0.99).contains(&trial.stated)));
    assert!(trials.iter().all(|trial| (trial.stated - trial.observed).abs() < 0.1));
}
