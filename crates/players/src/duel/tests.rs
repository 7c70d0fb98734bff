use super::*;
use records::{Session, testing::game};
use rules::{Point, duel::Duellist};

fn advice(duel: &Duel, level: Level) -> Move {
    DuelPlayer.advise(duel, &Request::new(Budget::Level(level))).best().unwrap()
}

#[test]
fn stronger_levels_win() {
    for (stronger, weaker) in [(Level::Medium, "random"), (Level::Hard, "easy"), (Level::Max, "easy")] {
        let mut session = game::<Duel>(&format!("size=9 level={weaker}"), 1);
        while session.outcome().is_none() {
            session.play(session.game().with_reply(advice(session.game(), stronger))).unwrap();
        }
        assert_eq!(session.outcome(), Some(Outcome::Won(Stone::X)), "{stronger:?}");
    }
}

#[test]
fn the_computer_eats_and_so_beats_a_snake_that_only_circles() {
    let mut session = game::<Duel>("size=12 level=hard", 1);
    session.play_all("up").unwrap();
    for &way in [Direction::Left, Direction::Down, Direction::Right, Direction::Up].iter().cycle().take(80) {
        session.play(session.game().with_reply(Move::Step(way, None))).unwrap();
    }
    assert!(session.game().round().snake(Stone::O).body.len() > 6);
}

#[test]
fn the_reply_does_not_depend_on_the_persons_step() {
    let mut session = game::<Duel>("size=8 level=max", 3);
    while session.game().round().outcome().is_none() {
        let duel = session.game();
        let replies = duel.round().snake(Stone::X).ways().map(|x| match duel.with_reply(Move::Step(x, None)) {
            Move::Step(own, Some(reply)) if own == x => reply,
            other => panic!("{other:?}"),
        });
        assert_eq!(replies, [replies[0]; 3]);
        session.play(duel.with_reply(advice(duel, Level::Medium))).unwrap();
    }
}

#[test]
fn a_snake_that_is_walled_in_counts_as_trapped() {
    let mut round = game::<Duel>("size=8", 1).game().round().clone();
    let body = [(0, 1), (0, 2), (1, 2), (1, 1), (1, 0), (2, 0), (3, 0), (4, 0), (5, 0)];
    let body = body.map(|(row, column)| Point::new(row, column)).into();
    round.snakes[0] = Duellist { body, heading: Direction::Left, has_crashed: false };
    assert_eq!(territory::survey(&round).map(|territory| territory.is_trapped), [true, false]);
    round.options.walls = rules::snake::Walls::Wrap;
    assert_eq!(territory::survey(&round).map(|territory| territory.is_trapped), [false, false]);
}

#[test]
fn a_review_finds_either_persons_fatal_step() {
    for (moves, fatal) in [("up,down up,down up,right", "up,"), ("up,down right,down right,down", ",down")] {
        let mut session: Session<Duel> = game("size=6 opponent=human", 1);
        session.play_all(moves).unwrap();
        let (before, played, after) = (session.position_at(2), session.moves()[2], session.position_at(3));
        let turn = Turn { before, played, after, moves_left: 0, ending: None };
        let judgement = DuelPlayer.judge(&turn, &Request::new(Duel::REVIEW_BUDGET));
        assert_eq!(judgement.verdict, Verdict::Blunder);
        assert!(!session.game().notation(judgement.better_line[0]).contains(fatal));
    }
}
