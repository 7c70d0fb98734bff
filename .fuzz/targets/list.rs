#![no_main]

use records::{
    list::{self, Games},
    study::{Change, Desk, NodeId, Study},
    testing::game,
};
use rules::{Kind, gomoku::Gomoku};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    gridcade_fuzz::check_file(bytes, "txt");
    let Ok(text) = str::from_utf8(bytes) else { return };
    let games: String = Games::of(text).spans.into_iter().map(|span| &text[span]).collect();
    assert_eq!(games, text, "the games cover the text");
    let mut session = game::<Gomoku>("rule=renju", 1);
    let mut desk = Desk::<Gomoku>::new(Study::empty(Kind::Gomoku, session.setup()), NodeId::ROOT).unwrap();
    let _ = desk.change(Change::Text(text.to_owned()));
    let _ = list::play_typed(&mut session, text);
    let _ = list::play_typed(&mut game::<Gomoku>("opening=soosyrv8", 1), text);
});
