//! The evening of `docs/guide/club-evening.md`: a teacher and twenty pupils, half of them by ssh and half by phone.

use std::{collections::BTreeMap, fs, ops::Range, thread};

use app::{Intent, Verb};
use rustix::process::Signal;
use serde_json::Value;

use crate::{home::Home, pupil::Pupil, ssh::Server};

const NAMES: &str = "Ann Bea Cem Dov Eli Fay Gus Hal Ida Jun Kit Lou Max Nia Oda Pia Quy Ros 李明 王芳";
const LATE: usize = 19;
const LEAVING: usize = 16;
/// White must block at l8.
const POSITION: &str = "h8 g8 i8 g9 j8 g10 k8";
/// The turns of a Taraguchi-10 in which nobody swaps.
const OPENING: [&str; 6] = ["h8", "white h9", "black i9", "white g7", "black j10", "white k11"];
const HOMEWORK: &str = "(;GM[4]SZ[15]AB[hh][ih][jh]AW[gh][aa][ba]PL[B];B[kh];W[ca];B[lh])";

struct Club<'a> {
    home: &'a Home,
    server: Server<'a>,
    teacher: Pupil,
    pupils: Vec<Pupil>,
}

fn serve(home: &Home) -> Server<'_> {
    Server::start(home, "serve --invited --web 127.0.0.1:0")
}

impl<'a> Club<'a> {
    /// Everybody comes with their card. The teacher's is the first.
    fn gather(home: &'a Home, mut server: Server<'a>, cards: &[Value]) -> Self {
        let address = server.page_address();
        let come = |(place, card): (usize, &Value)| match ["name", "code"].map(|key| card[key].as_str().unwrap()) {
            [name, code] if place % 2 == 0 => Pupil::by_ssh(&server, name, code),
            [name, code] => Pupil::by_phone(&address, name, code),
        };
        let mut pupils: Vec<Pupil> = cards.iter().enumerate().map(come).collect();
        Self { home, teacher: pupils.remove(0), pupils, server }
    }

    fn stop(&mut self, signal: Signal) {
        self.server.terminal.signal(signal).exit();
    }

    /// The games of the latest round, as the places of x and o among the pupils.
    fn games(&self) -> Vec<[usize; 2]> {
        let shown = self.home.json("tournament show Cup");
        let games = shown["rounds"].as_array().unwrap().last().unwrap()["games"].as_array().unwrap();
        let place = |name: &Value| self.pupils.iter().position(|pupil| *name == pupil.name).unwrap();
        games.iter().map(|game| [place(&game["x"]), place(&game["o"])]).collect()
    }

    /// Has all the pairs play at the same time.
    fn at_tables(&mut self, games: &[[usize; 2]], play: impl Fn([&mut Pupil; 2], [usize; 2]) + Sync) {
        let (mut pupils, play): (Vec<_>, _) = (self.pupils.iter_mut().map(Some).collect(), &play);
        thread::scope(|scope| {
            for &game in games {
                let pair = game.map(|place| pupils[place].take().unwrap());
                scope.spawn(move || play(pair, game));
            }
        });
    }

    fn open_tournament(&mut self) {
        self.teacher.types("menu").types("lobby").types("tournaments").types("cup").hears("Standings");
    }
}

fn take_seats(pair: &mut [&mut Pupil; 2]) {
    pair.iter_mut().for_each(|pupil| _ = pupil.hears("Your game is ready."));
}

fn play(pair: &mut [&mut Pupil; 2], mover: usize, turn: &str) {
    turn.split(' ').for_each(|step| _ = pair[mover].types(step));
    let words = format!("{} played {}.", pair[mover].name, turn.split(' ').next_back().unwrap());
    pair[1 - mover].hears(&words);
}

fn open(pair: &mut [&mut Pupil; 2], turns: Range<usize>) {
    turns.for_each(|turn| play(pair, turn % 2, OPENING[turn]));
}

/// Whoever is earlier on the list wins.
fn finish(pair: &mut [&mut Pupil; 2], places: [usize; 2]) {
    pair[usize::from(places[0] < places[1])].does("resign\nyes", &[Intent::Do(Verb::Resign), Intent::Answer(0)]);
    pair.iter_mut().for_each(|pupil| _ = pupil.hears("resigned"));
}

fn show_a_position(club: &mut Club) {
    club.teacher.types("lobby").types("class").types("gomoku").types(POSITION).hears("White to move");
    for pupil in &mut club.pupils {
        pupil.hears("Teachers can see").chooses("class", "Shared board").hears("Vera has the board");
    }
    club.teacher.hears("Following: 20").types("comment Where must White play?");
    club.pupils.iter_mut().for_each(|pupil| _ = pupil.hears("Where must White play?"));
    club.teacher.types("hand Ann");
    club.pupils[0].hears("You have the board").types("l8");
    club.teacher.hears("k8, l8").types("hand").types("back").types("pairs").types("start").hears("Games started: 10");

    let pairs: Vec<[usize; 2]> = (0..10).map(|pair| [2 * pair, 2 * pair + 1]).collect();
    club.at_tables(&pairs, |mut pair, _| take_seats(&mut pair));
    // The first game to end is the first that the club looks through.
    for pairs in [&pairs[..1], &pairs[1..]] {
        club.at_tables(pairs, |mut pair, _| {
            play(&mut pair, 1, "a15");
            play(&mut pair, 0, "l8");
        });
    }
    club.teacher.types("stop").types("yes");
}

/// Returns the club as it is after the restart, and each pupil's points by this test's own count.
fn hold_a_tournament<'a>(mut club: Club<'a>, cards: &[Value]) -> (Club<'a>, BTreeMap<String, f64>) {
    let names: Vec<&str> = NAMES.split(' ').collect();
    let form = "tournaments\nnew\nname Cup\nrule renju\nopening taraguchi10\nclock 10+5\nrounds 5\ncreate";
    club.teacher.types(form).types(&format!("enter {}", names[..LATE].join(", ")));
    let mut points = [0.0; 20];
    for round in 1..=5 {
        match round {
            2 => _ = club.teacher.types(&format!("enter {}", names[LATE])),
            4 => _ = club.teacher.types(&format!("withdraw {}", names[LEAVING])),
            _ => {}
        }
        club.teacher.types("pair").hears(&format!("Round {round} is paired"));
        let mut games = club.games();
        let is_entered = |place: usize| (place != LATE || round > 1) && (place != LEAVING || round < 4);
        assert!(games.len() == 9 + usize::from([2, 3].contains(&round)) && games.concat().into_iter().all(is_entered));
        (0..20)
            .filter(|place| is_entered(*place) && !games.concat().contains(place))
            .for_each(|bye| points[bye] += 1.0);
        club.at_tables(&games, |mut pair, _| take_seats(&mut pair));
        if round == 2 {
            let on_real_board = games.remove(0);
            let name = names[on_real_board[0]];
            club.teacher.types(&format!("otb {name}")).hears("over the board").types(&format!("result {name} draw"));
            on_real_board.into_iter().for_each(|place| points[place] += 0.5);
        }
        club.at_tables(&games, |mut pair, _| open(&mut pair, 0..3));
        if round == 3 {
            club.stop(Signal::KILL);
            club = Club::gather(club.home, serve(club.home), cards);
            club.pupils.iter_mut().for_each(|pupil| _ = pupil.hears("Renju"));
            club.open_tournament();
        }
        club.at_tables(&games, |mut pair, places| {
            open(&mut pair, 3..OPENING.len());
            finish(&mut pair, places);
        });
        games.iter().for_each(|&[x, o]| points[x.min(o)] += 1.0);
        if round == 3 {
            // The phone of the pupil who leaves shows the standings from now on.
            let wall = &mut club.pupils[LEAVING];
            wall.does("", &[Intent::Do(Verb::Back)])
                .chooses("lobby", "Play a friend")
                .chooses("tournaments", "Tournaments");
            wall.chooses("cup", "Cup").chooses("standings", "Standings").hears("Buchholz");
        }
    }
    (club, names.into_iter().map(str::to_owned).zip(points).collect())
}

fn do_homework(club: &mut Club) {
    for (place, pupil) in club.pupils.iter_mut().enumerate().take(18) {
        pupil.chooses("homework", "Homework").chooses("1", "Week 1: Lines").hears("Find the study");
        if place % 3 == 0 {
            pupil.types("a1").hears("a1 is not the move");
        }
        pupil.types("k8").types("l8").hears("That is the whole line");
    }
}

#[test]
fn a_teacher_runs_an_evening_through_a_kill_and_sees_the_homework_a_week_later() {
    let home = Home::new();
    let server = serve(&home);
    let cards = ["Vera --teacher".to_owned(), format!("{NAMES} --cards cards.html")]
        .map(|who| home.json(&format!("profiles --invite {who}")));
    let cards: Vec<Value> = cards.iter().flat_map(|cards| cards["invited"].as_array().unwrap().clone()).collect();
    assert_eq!(fs::read_to_string(home.path().join("cards.html")).unwrap().matches("<svg").count(), 20);
    let mut club = Club::gather(&home, server, &cards);

    show_a_position(&mut club);
    let (mut club, points) = hold_a_tournament(club, &cards);
    club.pupils[LEAVING].hears("Finished");
    let shown = home.json("tournament show Cup");
    let row = |row: &Value| (row["name"].as_str().unwrap().to_owned(), row["points"].as_f64().unwrap());
    assert_eq!(shown["standings"].as_array().unwrap().iter().map(row).collect::<BTreeMap<_, _>>(), points);
    // Of 47 games one was on a real board. The others have all their six stones, also those of round three.
    let games = home.print("tournament show Cup --sgf", "");
    assert_eq!((games.matches("GM[4]").count(), games.matches(";W[").count()), (46, 46 * 3));

    let players = club.games().concat();
    for device in [0, 1] {
        let pupil = &mut club.pupils[*players.iter().find(|&&place| place % 2 == device).unwrap()];
        pupil.does("review", &[Intent::Do(Verb::Review)]).hears("ccuracy");
    }

    fs::write(home.path().join("week.sgf"), HOMEWORK).unwrap();
    home.print("homework set Week_1 --study week.sgf --rule renju", "");
    club.stop(Signal::TERM);
    let mut club = Club::gather(&home, serve(&home), &cards);
    do_homework(&mut club);
    club.teacher.types("lobby").types("homework").types("1").hears("done by 18 of 20").hears("Ann: done");
    club.teacher.hears("Wrong moves: line 1 (1)").hears("王芳: not begun").hears("line 1 (6)");
    club.teacher.types("leave").types("leave").types("pupils").hears("Bea: homework 1/1").hears("Allowing a win");
    club.teacher.types("bea").hears("lost to Ann").hears("Allowing a win: once");
}
