use super::{
    learner::Learner,
    pack::{measure_outlooks, rounded},
    selfplay::{Lesson, SelfPlay, practise},
};
use crate::players::twenty48::weights::Weights;

#[test]
fn practice_is_kept_in_the_checkpoint_and_in_the_packed_weights() {
    let learner = Learner::new();
    let (_, untrained_score) = measure_outlooks(&rounded(&learner, 0.01), 20);
    practise(&mut SelfPlay::new(1), &learner, 300_000, Lesson { rate: 1.0, cornered: false });

    let mut checkpoint = Vec::new();
    learner.save(&mut checkpoint).unwrap();
    let loaded = Learner::load(&mut checkpoint.as_slice()).unwrap();
    assert!(loaded.learnt().eq(learner.learnt()));

    let mut weights = rounded(&loaded, 0.01);
    let (outlooks, score) = measure_outlooks(&weights, 20);
    assert!(score > 2.0 * untrained_score, "{score} against {untrained_score}");
    weights.outlooks = outlooks;
    let packed = weights.pack();
    assert!(Weights::unpack(&packed[..packed.len() - 1]).is_none());
    assert!(Weights::unpack(&packed) == Some(weights));
}

#[test]
fn a_damaged_checkpoint_is_refused() {
    for damaged in [&[0; 15][..], &[0x7f; 16]] {
        assert!(Learner::load(&mut &*damaged).is_err());
    }
}
