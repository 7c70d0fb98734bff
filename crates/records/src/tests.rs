use proptest::prelude::*;
use rules::{
    Chance, Direction, Game, Kind, Named, gomoku::Gomoku, tictactoe::TicTacToe, twenty48::Twenty48, with_game,
};

use crate::{Session, testing::*};

/// Every move that the game's notation can spell, on its board or not.
fn spellable<G: Game>(game: &G) -> Vec<G::Move> {
    let words = ["up", "down", "left", "right", "black", "white", "add"].map(str::to_owned);
    let points = (0..=23).flat_map(|row| {
        ('a'..='x').zip(0..).flat_map(move |(letter, column)| [format!("{letter}{row}"), format!("{row},{column}")])
    });
    words.into_iter().chain(points).filter_map(|word| game.parse_move(&word).ok()).collect()
}

/// What every game must pass.
fn check_playout<G: Game>(seed: u64) {
    let mut chance = Chance::new(seed);
    let mut session = Session::<G>::new(random_setup(G::KIND, &mut chance)).unwrap();
    let (every_move, mut seen) = (spellable(session.game()), vec![session.game().clone()]);
    for _ in 0..150 {
        let legal = session.game().legal_moves();
        assert_eq!(legal.is_empty(), session.game().outcome().is_some());
        for _ in 0..8 {
            let (tried, mut copy, mut dice) =
                (every_move[chance.below(every_move.len())], session.game().clone(), Chance::new(0));
            assert_eq!(copy.play(tried, &mut dice).is_ok(), legal.contains(&tried), "{tried:?} in {copy:?}");
            assert!(legal.contains(&tried) || (&copy, dice) == (session.game(), Chance::new(0)));
        }
        let Some(played) = chance.pick(legal.into_iter()) else { break };
        session.play(played).unwrap();
        seen.push(session.game().clone());
    }
    assert_eq!(session.positions().collect::<Vec<_>>(), seen);
    assert_eq!(Session::<G>::from_record(&session.record()).unwrap().game(), session.game());
    for earlier in seen.iter().rev().skip(1).take(5) {
        assert_eq!(session.undo(), G::HAS_UNDO);
        assert!(!G::HAS_UNDO || session.game() == earlier);
    }
    while session.redo() {}
    assert_eq!(Some(session.game()), seen.last());
}

proptest! {
    #![proptest_config(seeded!(40))]

    #[test]
    fn every_game_passes_a_random_playout(seed: u64) {
        for &kind in Kind::ALL {
            with_game!(kind, G => check_playout::<G>(seed));
        }
    }
}

#[test]
fn an_undo_cannot_reroll_a_tile() {
    let mut session: Session<Twenty48> = position("", "2,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0");
    session.play(Direction::Left).unwrap();
    let first = session.game().clone();
    assert!(session.undo());
    assert_eq!((session.game().score(), session.is_assisted()), (Some(0), true));
    session.play(Direction::Left).unwrap();
    assert_eq!((session.redo(), session.game()), (false, &first));
}

#[test]
fn an_undo_reaches_back_past_a_snapshot() {
    let mut session = game::<Twenty48>("size=8", 1);
    play_randomly(&mut session, 1, 510);
    let before = session.game().clone();
    play_randomly(&mut session, 2, 4);
    (0..4).for_each(|_| assert!(session.undo()));
    assert_eq!(session.game(), &before);
    assert!(Session::<Twenty48>::from_record(&session.record()).is_ok());
}

#[test]
fn an_undo_against_the_computer_takes_back_both_moves() {
    let mut session = game::<TicTacToe>("side=o", 1);
    session.play_all("2,2 1,1 3,3").unwrap();
    assert!(session.undo());
    assert_eq!((session.notations(0), session.undo()), (vec!["2,2".to_owned()], false));
    assert!(session.redo());
    assert_eq!(session.moves().len(), 3);
}

#[test]
fn a_player_of_a_game_of_chance_is_told_nothing_of_its_seed() {
    assert_eq!(game::<Twenty48>("", 77).variety().bits(), 0);
    assert_eq!(game::<Gomoku>("", 77).variety().bits(), 77);
}
