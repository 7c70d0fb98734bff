use proptest::{prelude::*, sample::select};
use records::{Session, seeded, testing::random_setup};
use rules::{Chance, Direction, Kind, Named, Point, with_game};

use super::playing;
use crate::{Hand, Intent, Medium, Verb, testing::visit};

const LINES: &[&str] = &["", "h8", "2 2", "up", "left,down", "next", "grow", "pass", "white", "3", "\x1b[2J", "-1"];

/// Any but those that lead to another activity.
fn intent() -> impl Strategy<Value = Intent> {
    let verb = || select(Verb::ALL).prop_filter("stays", |verb| ![Verb::Back, Verb::Help, Verb::Review].contains(verb));
    prop_oneof![
        verb().prop_map(Intent::Do),
        (verb(), select(LINES)).prop_map(|(verb, words)| Intent::Write(verb, words.to_owned())),
        select(LINES).prop_map(|line| Intent::Write(Verb::Type, line.to_owned())),
        select(Direction::ALL).prop_map(|direction| Intent::Steer(direction, Hand::Letters)),
        (0..24_u8, 0..24_u8).prop_map(|(row, column)| Intent::Point(Point { row, column })),
        (0..5_usize).prop_map(Intent::Answer),
    ]
}

proptest! {
    #![proptest_config(seeded!(40))]

    #[test]
    fn whatever_is_sent_the_board_shown_is_the_board_stored(
        kind in select(Kind::ALL),
        medium in select(&[Medium::Screen, Medium::Lines, Medium::Browser][..]),
        seed: u64,
        intents in prop::collection::vec((intent(), 0..400_u64), 1..40),
    ) {
        let (mut visit, _home) = visit(medium);
        with_game!(kind, G => {
            let mut rig = playing(Session::<G>::new(random_setup(kind, &mut Chance::new(seed))).unwrap(), &mut visit);
            for (intent, pause) in intents {
                let page = rig.act(intent).wait(pause).page();
                prop_assert!(page.card.iter().flat_map(|card| &card.verbs).all(|&verb| page.control(verb).is_some()));
                prop_assert!(!rig.words().contains('\x1b'));
                let stored = rig.stored::<G>();
                prop_assert_eq!(page.board.unwrap().position.picture(), crate::board::Position::picture(stored.game()));
            }
        });
    }
}
