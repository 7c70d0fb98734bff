//! The positions of the lessons. Their words are in `text`, and the tests check what those claim.

use std::iter;

use players::Coached;
use rules::{
    Chance, Direction, Game, Named, Point, Shape,
    gomoku::{self, Gomoku, Opening, Rule},
    snake::{self, Snake, Tail, Walls},
    tictactoe::{self, TicTacToe},
    twenty48::{self, Twenty48},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Corner,
    FullRow,
    Chain,
    Pocket,
    FollowTail,
    Coil,
    WinFirst,
    Fork,
    Centre,
    DodgeFork,
    OpenFour,
    BlockThree,
    BlockFour,
    DoubleThree,
    FourThree,
    Forbidden,
    RenjuTrap,
}

/// One move of the learner.
pub(super) struct Turn<M> {
    /// Every move that does what is asked. Only a task's last turn has several.
    pub(super) answers: Vec<M>,
    pub(super) reply: Option<M>,
}

pub struct Task<G: Game> {
    pub(super) topic: Topic,
    pub(super) start: G,
    pub(super) turns: Vec<Turn<G::Move>>,
}

/// A game that has a lesson.
pub trait Taught: Coached {
    fn tasks() -> Vec<Task<Self>>;
}

/// As `with_game`, over the games that have a lesson. The duel has Snake's.
#[macro_export]
macro_rules! with_taught {
    ($kind:expr, $game:ident => $body:expr) => {
        rules::with_game!(@rows $kind, $game, $body;
            Twenty48 => twenty48::Twenty48,
            Snake => snake::Snake,
            Duel => snake::Snake,
            TicTacToe => tictactoe::TicTacToe,
            Gomoku => gomoku::Gomoku,
        )
    };
}

const TESTED: &str = "the lessons are tested to be playable";

/// In `script` a space ends a turn, `|` parts its answers, and `>` leads to the reply.
fn task<G: Game>(topic: Topic, start: G, script: &str) -> Task<G> {
    let read = |word| start.parse_move(word).expect(TESTED);
    let turns = script.split(' ').map(|turn| {
        let (answers, reply) = turn.split_once('>').map_or((turn, None), |(answers, reply)| (answers, Some(reply)));
        Turn { answers: answers.split('|').map(read).collect(), reply: reply.map(read) }
    });
    Task { topic, turns: turns.collect(), start }
}

impl Taught for Twenty48 {
    fn tasks() -> Vec<Task<Self>> {
        let board = |rows| Self::set_up(twenty48::Options { shape: Shape::square(4) }, rows).expect(TESTED);
        vec![
            task(Topic::Corner, board("0,0,0,0/2,0,0,0/8,4,0,0/256,32,32,0"), "left"),
            task(Topic::FullRow, board("0,0,0,0/4,2,0,0/16,8,4,0/512,128,64,32"), "right"),
            task(Topic::Chain, board("0,0,0,0/0,0,0,0/4,8,16,64/512,256,128,64"), "down left left left"),
        ]
    }
}

/// `@` is the head and `*` the food, and each arrow points to the next cell toward the head.
fn snake(rows: [&str; 6]) -> Snake {
    let options = snake::Options { size: 6, speed: 1, walls: Walls::Solid, tail: Tail::Free };
    let symbol = |point: Point| rows[usize::from(point.row)].as_bytes()[usize::from(point.column)];
    let find = |wanted| Point::all(options.size).find(|&point| symbol(point) == wanted).expect(TESTED);
    let behind = |&ahead: &Point| {
        let mut arrows = Direction::ALL.iter().zip(b"^v<>");
        arrows.find_map(|(way, &arrow)| options.neighbour(ahead, way.opposite()).filter(|&cell| symbol(cell) == arrow))
    };
    Snake::posed(options, iter::successors(Some(find(b'@')), behind).collect(), find(b'*'))
}

impl Taught for Snake {
    #[rustfmt::skip]
    fn tasks() -> Vec<Task<Self>> {
        vec![
            task(Topic::Pocket, snake([
                ".*.@..",
                "...^..",
                ">>>^..",
                "^.....",
                "^.....",
                "^<<<<.",
            ]), "right"),
            task(Topic::FollowTail, snake([
                "*..@.v",
                "...^v<",
                ">>>^v.",
                "^...v.",
                "^<<<<.",
                "......",
            ]), "right right down"),
            task(Topic::Coil, snake([
                "..@<..",
                "...^..",
                ">>>^.*",
                "^.....",
                "^<<<..",
                "......",
            ]), "down left up left down down"),
        ]
    }
}

impl Taught for TicTacToe {
    fn tasks() -> Vec<Task<Self>> {
        let board = |rows| Self::set_up(tictactoe::Options { size: 3, connect: 3 }, rows).expect(TESTED);
        vec![
            task(Topic::WinFirst, board("xx./oo./..."), "1,3"),
            task(Topic::Fork, board("x.o/.o./..x"), "3,1>2,1 3,2"),
            task(Topic::Centre, board("x../.../..."), "2,2"),
            task(Topic::DodgeFork, board("x../.o./..x"), "1,2|2,1|2,3|3,2"),
        ]
    }
}

/// The stones of Black and of White, played in turn.
fn goban(rule: Rule, black: &str, white: &str) -> Gomoku {
    let chance = &mut Chance::new(0);
    let mut game = Gomoku::start(gomoku::Options { size: 9, rule, opening: Opening::Free }, chance);
    let mut replies = white.split(' ');
    for point in black.split(' ').flat_map(|point| iter::once(point).chain(replies.next())) {
        game.parse_move(point).and_then(|played| game.play(played, chance)).expect(TESTED);
    }
    game
}

impl Taught for Gomoku {
    fn tasks() -> Vec<Task<Self>> {
        let free = |black, white| goban(Rule::Freestyle, black, white);
        let renju = |black, white| goban(Rule::Renju, black, white);
        vec![
            task(Topic::OpenFour, free("d5 e5 f5", "e6 d3 g7"), "c5|g5"),
            task(Topic::BlockThree, free("e4 f7 c6", "d4 e5 f6"), "c3|g7"),
            task(Topic::BlockFour, free("d4 e4 f4 b6", "c6 d6 f6 g6"), "e6"),
            task(Topic::DoubleThree, free("d5 e5 f6 f7", "e6 g7 c3 h2"), "f5>g5 f4|f8"),
            task(Topic::FourThree, free("c5 d5 e5 f6 f7", "b5 e6 g7 c3 h2"), "f5>g5 f4|f8"),
            task(Topic::Forbidden, renju("d5 e5 f6 f7", "e6 g7 c3 h2"), "f5"),
            task(Topic::RenjuTrap, renju("d5 e5 f6 f7 c8", "e6 g7 d7 g4"), "h3"),
        ]
    }
}
