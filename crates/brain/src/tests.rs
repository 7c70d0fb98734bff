use std::{collections::HashSet, time::Duration};

use proptest::prelude::*;

use super::{settings::Settings, *};
use records::testing::seeded;

fn orders(input: impl Read) -> Vec<Order> {
    let (sender, orders) = mpsc::channel();
    listen(BufReader::new(input), &sender);
    orders.try_iter().collect()
}

/// What the brain writes for lines that are separated by `;`, as if the manager waited for each answer.
fn tell(brain: &mut Brain, script: &str) -> Vec<String> {
    let mut written = Vec::new();
    for order in orders(script.replace(';', "\r\n").as_bytes()) {
        let order = Order { stop: Stop::default(), received: Instant::now(), ..order };
        brain.obey(&order, &mut |text| written.extend(text.lines().map(str::to_owned)));
    }
    written
}

fn talk(script: &str) -> Vec<String> {
    tell(&mut Brain::default(), &format!("INFO max_node 500;INFO timeout_turn 600000;{script}"))
}

/// Each answer's first word, or `move` for a point.
fn kinds(script: &str) -> String {
    let kind = |answer: &String| {
        let word = answer.split(' ').next().unwrap();
        if word.starts_with(|first: char| first.is_ascii_digit()) { "move".to_owned() } else { word.to_owned() }
    };
    talk(script).iter().map(kind).collect::<Vec<_>>().join(" ")
}

const THEIR_FOUR: &str = "0,5,2;0,6,2;0,7,2;0,8,2;0,4,1;14,0,1;13,0,1;12,0,1";

#[test]
fn a_game_is_started_played_and_taken_back() {
    assert_eq!(talk("start 20;;Begin;TAKEBACK 10,10;RECTSTART 15,15;BEGIN"), ["OK", "10,10", "OK", "OK", "7,7"]);
    assert_eq!(kinds("START 15;TURN 3,4;RESTART;TURN 3,4;INFO no_such_key x"), "OK move OK move");
    assert!(talk("ABOUT")[0].starts_with(r#"name="gridcade", version=""#));
}

#[test]
fn a_board_is_read_in_any_order() {
    assert_eq!(talk(&format!("START 15;BOARD;{THEIR_FOUR};DONE"))[1], "0,9");
    assert_eq!(talk(&format!("START 15;BOARD;11,0,1;{THEIR_FOUR};3,14,2;DONE"))[1], "10,0");
}

#[test]
fn a_bad_line_gets_one_objection_and_leaves_the_position_intact() {
    let bad_lines = [
        "TURN 0,5",
        "TURN 15,0",
        "TURN -1,2",
        "TURN a,b",
        "TURN 1",
        "TURN 99999999999999999999,1",
        "TAKEBACK 9,9",
        "BEGIN",
        "START 1000",
        "START",
        "RECTSTART 15,20",
        "JUMP",
        "START 15 20",
        "YXNBEST many",
        "YXSWAP2STEP2",
        "YXQUERYDATABASEALL;1,1;2,2;DONE",
        "YXBLOCK;x;DONE",
        "DONE",
        "落子",
        "BOARD;1,1,1;1,1,2;DONE",
        "BOARD;1,1,3;DONE",
        "BOARD;x;DONE",
        "YXBOARD;20,20,1;DONE",
        "SWAP2BOARD;1,1;DONE",
        "INFO timeout_turn soon;TURN 9,9",
        "INFO rule 3;TURN 9,9;INFO rule 0",
        "INFO max_memory 1000;TURN 9,9;INFO max_memory 0",
    ];
    for bad in bad_lines {
        let answers = talk(&format!("START 15;YXBOARD;{THEIR_FOUR};DONE;{bad};TURN 9,9"));
        assert!(answers[1].starts_with("ERROR ") || answers[1].starts_with("UNKNOWN "), "{bad}");
        assert_eq!(answers[2..], ["0,9"], "{bad}");
    }
}

#[test]
fn nothing_is_played_before_start() {
    assert_eq!(kinds("TURN 3,3;BEGIN;RESTART;BOARD;1,1,2;DONE;BOARD;START 15"), "ERROR ERROR ERROR ERROR ERROR OK");
}

#[test]
fn a_full_board_has_no_move() {
    let stones: Vec<_> = (0..25).map(|at| format!("{},{},{}", at % 5, at / 5, 1 + (at % 5 / 2 + at / 5) % 2)).collect();
    assert_eq!(kinds(&format!("START 5;BOARD;{};DONE", stones.join(";"))), "OK ERROR");
}

#[test]
fn the_rule_decides_whether_six_win() {
    let game = format!("START 15;BOARD;{THEIR_FOUR};11,0,1;9,0,1;3,14,2;6,14,2;DONE");
    assert_eq!(talk(&game)[1], "10,0");
    assert_eq!(talk(&format!("INFO rule 1;{game}"))[1], "0,9");
}

#[test]
fn forbidden_points_are_listed_under_either_code_for_renju() {
    let game = "START 15;YXBOARD;5,8,1;0,0,2;6,8,1;0,2,2;7,6,1;0,4,2;7,7,1;14,14,2;DONE;YXSHOWFORBID";
    for (code, answer) in [(2, "FORBID 0708."), (4, "FORBID 0708."), (0, "FORBID .")] {
        assert_eq!(talk(&format!("INFO rule {code};{game}"))[1], answer);
    }
}

#[test]
fn swap2_is_opened_and_answered() {
    assert_eq!(talk("START 15;SWAP2BOARD;DONE")[1].split(' ').count(), 3);
    assert_eq!(kinds("START 15;SWAP2BOARD;7,7;0,0;8,8;DONE;TURN 7,8"), "OK SWAP move");
    assert_eq!(kinds("START 15;SWAP2BOARD;0,0;7,7;14,14;8,8;0,14;DONE;TURN 1,0"), "OK move move");
}

#[test]
fn stop_ends_only_the_thinking_before_it_and_end_ends_all() {
    let orders = orders(&b"BEGIN\nSTOP\nTURN 1,1\nEND\nABOUT\n"[..]);
    assert_eq!(orders.len(), 2);
    assert!(orders.iter().all(|order| order.stop.is_raised()));
    assert!(!std::sync::Arc::ptr_eq(&orders[0].stop.flag(), &orders[1].stop.flag()));
}

#[test]
fn a_huge_or_garbled_line_is_one_unknown_command() {
    let input = [&[b'x'; 100_000][..], b"\n\xff\xfe\nABOUT"].concat();
    let commands: Vec<_> = orders(&input[..]).into_iter().map(|order| order.command).collect();
    assert_eq!(commands, [Command::Unknown, Command::Unknown, Command::About]);
}

fn settings(pairs: &[(&str, &str)]) -> Settings {
    let mut settings = Settings::default();
    pairs.iter().for_each(|(key, value)| settings.set(key, value));
    settings
}

#[test]
fn the_deadline_keeps_both_clocks() {
    let start = Instant::now();
    let allowed = |pairs| settings(pairs).limits(start).allowance.deadline.unwrap() - start;
    assert_eq!(allowed(&[("timeout_turn", "200"), ("timeout_match", "0"), ("time_left", "0")]).as_millis(), 181);
    assert!(allowed(&[("timeout_turn", "30000"), ("timeout_match", "60000"), ("time_left", "300")]).as_millis() < 50);
    assert_eq!(allowed(&[("timeout_turn", "0")]), Duration::ZERO);
    assert_eq!(allowed(&[("timeout_match", "60000"), ("time_left", "-5")]), Duration::ZERO);
}

#[test]
fn the_table_and_the_threads_fit_the_memory() {
    let settings = settings(&[("max_memory", "67108864"), ("thread_num", "1000")]);
    assert_eq!((settings.largest_table() >> 20, settings.threads()), (22, 29));
}

/// The milliseconds allowed for a move after some `INFO`s, with `start` for a `START` and `move` for a quick move.
fn allowed_after(steps: &str) -> u128 {
    let (mut settings, start) = (Settings::default(), Instant::now());
    for step in steps.split(';') {
        match step.split_once(' ') {
            Some((key, value)) => settings.set(key, value),
            None if step == "start" => settings.clock.wind_up(),
            None => settings.clock.spend(Duration::ZERO),
        }
    }
    (settings.limits(start).allowance.deadline.unwrap() - start).as_millis()
}

#[test]
fn a_match_clock_alone_decides_and_outlasts_start() {
    assert_eq!(allowed_after("start"), 965);
    assert_eq!(allowed_after("time_left 2147483647"), 965);
    assert_eq!(allowed_after("timeout_match 240000"), 29_385);
    assert_eq!(allowed_after("timeout_match 240000;time_increment 4000"), 35_265);
    for told in ["timeout_match 240000;start;move;time_left 2400;start", "time_left 2400;timeout_match 240000;start"] {
        assert_eq!(allowed_after(told), 279);
    }
    assert_eq!(allowed_after("timeout_match 240000;time_left 2400;move;start"), 29_385);
}

#[test]
fn end_silences_the_thinking_under_way_but_not_a_script() {
    let hushed = |first: &'static str, then: &'static str| {
        orders(first.as_bytes().chain(then.as_bytes())).iter().map(|order| order.hush.is_raised()).collect::<Vec<_>>()
    };
    assert_eq!(hushed("START 15\nTURN 7,7\n", "END\n"), [false, true]);
    assert_eq!(hushed("START 15\n", "TURN 7,7\nEND\n"), [false, false]);
    let mut output = Vec::new();
    serve(b"INFO timeout_turn 600000\nSTART 15\nTURN 7,7\n".chain(&b"END\n"[..]), &mut output).unwrap();
    assert_eq!(output, b"OK\n");
}

#[test]
fn caro_is_played_with_and_without_overlines() {
    let game = |rule, own| talk(&format!("INFO rule {rule};START 15;BOARD;{THEIR_FOUR};11,0,1;3,14,2;{own};DONE"));
    let (enclosed, six) = ("3,3,1;9,0,2;8,8,1;6,14,2", "9,0,1;6,14,2");
    assert_eq!(game(8, six)[1], "10,0");
    assert!(["0,9", "0,10"].contains(&game(9, six)[1].as_str()));
    // The edge of the board encloses nothing.
    assert_eq!(game(9, enclosed)[1], "10,0");
}

#[test]
fn yixin_board_starts_the_engine_and_is_shown_its_lines() {
    let started = talk("START 15 15;yxshowinfo;info show_detail 1;INFO hash_size 1024;yxhashclear");
    assert_eq!(started, ["OK", "MESSAGE INFO MAX_THREAD_NUM 64", "MESSAGE INFO MAX_HASH_SIZE 17"]);
    let said = talk(&format!("start 15 15;yxboard;11,0,1;{THEIR_FOUR};3,14,2;done;yxnbest 2"));
    assert_eq!(said.last().unwrap(), "10,0");
    for message in ["REALTIME BEST 10,0", "REALTIME PV A5", "1. wins in 1: A5"] {
        assert!(said.contains(&format!("MESSAGE {message}")), "{said:?}");
    }
    assert!(said[said.len() - 2].starts_with("MESSAGE 2. "));
}

#[test]
fn a_blocked_point_is_not_played_until_it_is_freed() {
    let answer = |more| talk(&format!("START 15;YXBLOCK;0,9;DONE;{more};BOARD;{THEIR_FOUR};DONE")).pop().unwrap();
    assert_ne!(answer("START 15"), "0,9");
    assert_eq!([answer("YXBLOCKRESET"), answer("YXBLOCKUNDO;0,9;DONE")], ["0,9", "0,9"]);
}

#[test]
fn balancing_stones_follow_their_aim() {
    let value_after = |command: &str| {
        let said = talk(&format!("START 15;YXBOARD;7,7,1;7,8,2;DONE;{command}"));
        let owners = if command.contains("TWO") { [1, 2, 1, 2] } else { [2, 1, 2, 1] };
        let points = ["7,7", "7,8"].into_iter().chain(said[1].split(' '));
        let stones: String = points.zip(owners).map(|(point, owner)| format!("{point},{owner};")).collect();
        let said = talk(&format!("INFO show_detail 1;START 15;BOARD;{stones}DONE"));
        said.iter().rev().find_map(|line| line.strip_prefix("MESSAGE REALTIME VAL ")?.parse::<i32>().ok()).unwrap()
    };
    assert!(value_after("YXBALANCEONE 0").abs() < 120 && value_after("YXBALANCETWO").abs() < 120);
    assert!(value_after("YXBALANCEONE 300") < -150);
}

#[test]
fn an_even_swap2_opening_gets_two_more_stones_in_either_dialect() {
    let laid = |said: Vec<String>| said[1].replace(' ', ";");
    let mut openings = (1..=6).map(|count| {
        let said = talk(&format!("START 15{}", ";SWAP2BOARD;DONE".repeat(count)));
        laid(said[count - 1..].to_vec())
    });
    let is_added_to =
        |opening: &String| talk(&format!("START 15;SWAP2BOARD;{opening};DONE"))[1].split(' ').count() == 2;
    let even = openings.find(is_added_to).unwrap();
    let stones: String = even.split(';').zip([2, 1, 2]).map(|(point, owner)| format!("{point},{owner};")).collect();
    let steps = |script: &str| talk(script)[1..].iter().map(|line| line[14..19].to_owned()).collect::<Vec<_>>();
    assert_eq!(steps(&format!("START 15;YXBOARD;{stones}DONE;YXSWAP2STEP2")), ["MOVE4", "MOVE5"]);
    assert_eq!(steps("START 15;YXSWAP2STEP1"), ["MOVE1", "MOVE2", "MOVE3"]);
    assert_eq!(talk("START 15;YXBOARD;7,7,2;0,0,1;8,8,2;DONE;YXSWAP2STEP2")[1], "MESSAGE SWAP2 SWAP1 YES");
    let five = "0,0,2;7,7,1;14,14,2;8,8,1;0,14,2";
    assert_eq!(talk(&format!("START 15;YXBOARD;{five};DONE;YXSWAP2STEP3"))[1], "MESSAGE SWAP2 SWAP2 NO");
}

fn any_line() -> impl Strategy<Value = String> {
    prop_oneof![
        4 => "(START|RECTSTART|TURN|TAKEBACK|YXNBEST) (-1|[0-9]|99999999999999999999)([, ][0-9])?",
        4 => "[0-6],[0-6](,[0-3])?",
        4 => "BEGIN|BOARD|YXBOARD|SWAP2BOARD|DONE|DONE|RESTART|ABOUT|STOP|START [56]",
        1 => "YX(SHOWINFO|SHOWFORBID|HASHCLEAR|BLOCK|BLOCKUNDO|BALANCEONE|BALANCETWO|SWAP2STEP[123]|DRAW)",
        2 => "INFO (rule|max_memory|hash_size|max_depth|time_left|time_increment|timeout_match) (-1|[0-9]|x|9{30})",
        1 => "[^;]{0,12}",
    ]
}

proptest! {
    #![proptest_config(seeded!(60))]

    #[test]
    fn any_lines_get_well_formed_answers_and_leave_the_engine_usable(lines in prop::collection::vec(any_line(), 0..40)) {
        let mut brain = Brain::default();
        for answer in tell(&mut brain, &format!("INFO max_node 50;START 6;{}", lines.join(";"))) {
            let is_known = ["OK", "SWAP", "ERROR ", "UNKNOWN ", "MESSAGE ", "FORBID ", "name="].iter().any(|word| answer.starts_with(word));
            prop_assert!(is_known || answer.split([' ', ',']).all(|number| number.parse::<u8>().is_ok()), "{answer}");
            prop_assert!(answer.chars().all(|letter| (' '..='~').contains(&letter)), "{answer}");
        }
        // The first move hears of any value that could not be read.
        let script = format!("INFO rule 0;INFO max_memory 0;YXBLOCKRESET;START 15;BEGIN;BOARD;{THEIR_FOUR};DONE");
        prop_assert_eq!(tell(&mut brain, &script).pop().unwrap(), "0,9");
    }

    #[test]
    fn the_engine_keeps_the_same_stones_as_its_manager(
        rule in prop::sample::select(&[0, 1, 4, 8, 9][..]),
        steps in prop::collection::vec((0..5, 0..9, 0..9), 0..20),
    ) {
        let (mut brain, mut stones) = (Brain::default(), HashSet::new());
        tell(&mut brain, &format!("INFO max_node 50;INFO rule {rule};START 8"));
        let is_on_board = |point: &str| point.split(',').all(|number| number.parse().is_ok_and(|number: u8| number < 8));
        for (kind, x, y) in steps {
            let point = format!("{x},{y}");
            let said = tell(&mut brain, &format!("{} {point}", if kind == 0 { "TAKEBACK" } else { "TURN" }));
            let is_right = if kind == 0 { stones.remove(&point) } else { is_on_board(&point) && stones.insert(point) };
            prop_assert_eq!((said.len(), said[0].starts_with("ERROR")), (1, !is_right));
            prop_assert!(kind == 0 || !is_right || (is_on_board(&said[0]) && stones.insert(said[0].clone())));
        }
    }

    #[test]
    fn case_spaces_and_line_ends_change_no_command(lines in prop::collection::vec(any_line(), 0..30)) {
        let commands = |text: String| orders(text.as_bytes()).into_iter().map(|order| order.command).collect::<Vec<_>>();
        let untidy = format!("\u{feff}{}", lines.join(" \r\n\r\n\t")).to_ascii_lowercase();
        prop_assert_eq!(commands(lines.join("\n")), commands(untidy));
    }
}

#[test]
fn black_passes_with_only_forbidden_points_left_and_a_pass_keeps_the_colours() {
    // Black's only point, 2,2, makes six, and White makes five there.
    let rows = ["xooxox", "ooooxo", "xx.xxx", "oooxoo", "xoooxx", "oxxxoo"];
    let board = |own: char, passes: &str| {
        let cells = (0..).zip(rows).flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, stone)| (x, y, stone)));
        let stones = cells.filter(|&(.., stone)| stone != '.');
        let lines: String =
            stones.map(|(x, y, stone)| format!("{x},{y},{};", if stone == own { 1 } else { 2 })).collect();
        format!("INFO rule 4;START 6;BOARD;{lines}{passes}DONE")
    };
    // Black has three stones fewer than White.
    assert_eq!(talk(&board('x', &"-1,-1,1;".repeat(3)))[1], "-1,-1");
    assert_eq!(talk(&board('o', &"-1,-1,2;".repeat(4)))[1], "2,2");
    assert_eq!(kinds("START 15;BEGIN;TAKEBACK -1,-1;TURN -1,-1;TAKEBACK -1,-1"), "OK move ERROR move OK");
}
