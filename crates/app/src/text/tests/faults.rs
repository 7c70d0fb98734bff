use players::{Coached, Player, Request, Turn};
use records::testing::game;
use rules::{
    Game,
    gomoku::{Gomoku, Move},
};

use crate::text::Text;

#[test]
fn a_fault_is_told_by_the_stones_that_make_it() {
    for (moves, word, sentence, cells) in [
        (
            "h8a1i9a15j10o1k11g7a8",
            "a3",
            "This leaves the four h8-k11 unanswered: Black wins at l12.",
            "h8 i9 j10 k11 l12",
        ),
        ("h8h9i7g8k5", "a1", "This leaves the open three h8-k5 unanswered: Black wins in 2 from j6.", "h8 i7 j6 k5"),
        ("h8g7h9i7h11g10", "o15", "This misses a win in 2, by an open four from h10.", "h10 h11 h8 h9"),
        ("", "a1", "This is too far from the centre, where the most lines cross.", ""),
    ] {
        let mut session = game::<Gomoku>("rule=freestyle", 1);
        session.play_all(moves).unwrap();
        let position = session.game().clone();
        let played = position.parse_move(word).unwrap();
        session.play(played).unwrap();
        let turn =
            Turn { before: position.clone(), played, after: session.game().clone(), moves_left: 0, ending: None };
        let reason =
            <Gomoku as Coached>::Player::default().judge(&turn, &Request::new(Gomoku::REVIEW_BUDGET)).reason.unwrap();
        let marked: std::collections::BTreeSet<_> =
            reason.cells.iter().map(|&cell| position.notation(Move::Place(cell))).collect();
        assert_eq!(Text::ENGLISH.fault(&position, &reason.fault), sentence);
        assert_eq!(Vec::from_iter(marked).join(" "), cells);
    }
}
