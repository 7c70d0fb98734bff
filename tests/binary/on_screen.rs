//! Each game from start to finish, and the keys as terminals really send them.

use portable_pty::CommandBuilder;
use rustix::process::Signal;
use serde_json::json;

use crate::{
    home::{Home, PROGRAM},
    terminal::Terminal,
};

#[test]
fn twenty48_is_played_to_the_end_and_again() {
    let home = Home::new();
    let mut terminal = Terminal::run(&home, "2048 --size 3 --seed 11");
    terminal.shows("Score 0").send(&"\x1b[D\x1b[B\x1b[C\x1b[A".repeat(100)).shows("Game over").shows("Score: 228");
    terminal.send("\r").shows("Score 0").shows("Best 228");
}

#[test]
fn snake_crashes_and_the_game_is_left_by_the_menu() {
    let home = Home::new();
    let mut terminal = Terminal::run(&home, "snake --size 6 --speed 9 --seed 1 --lang zh");
    terminal
        .shows("选择方向即可开始")
        .send("ｗ")
        .shows("游戏结束")
        .send("q")
        .shows("历史记录")
        .send("q")
        .shows("要退出");
    assert!(terminal.send("y").exit().success() && terminal.is_restored());
    assert_eq!(home.json("show snake --last")["status"], "over");
}

#[test]
fn tictactoe_at_max_draws_with_itself() {
    let home = Home::new();
    let mut terminal = Terminal::run(&home, "tictactoe --level max");
    terminal.shows("X to move").send("2 2\r").shows("Moves 2").send("p++++++").shows("A draw").shows("1 drawn");
}

#[test]
fn gomoku_is_continued_and_won() {
    let home = Home::new();
    assert!(
        Terminal::run(&home, "gomoku --opponent human")
            .shows("Black to move")
            .send("\rs\rwd\rs\r")
            .shows("Moves 4")
            .send("\x03")
            .exit()
            .success()
    );
    Terminal::run(&home, "gomoku").shows("Moves 4").send(":j8\r:a1\r:k8\r:a2\r:g8\r").shows("Black wins!");
}

#[test]
fn a_paste_is_ignored_and_a_release_is_no_move() {
    let home = Home::new();
    let mut terminal = Terminal::run(&home, "tictactoe --opponent human");
    terminal.shows("X to move").send(&format!("\x1b[200~{}\x1b[201~", "d\r".repeat(50_000)));
    // With the kitty protocol: Left and Enter, each pressed and released; then `u` under Caps Lock.
    terminal.send("\x1b[1;1:1D\x1b[1;1:3D\x1b[13u\x1b[13;1:3u").shows("Moves 1");
    assert_eq!(home.json("show tictactoe --saved")["board"], json!(["...", "x..", "..."]));
    terminal.send("\x1b[117;65u").shows("Moves 0").send("\x19").shows("Moves 1");
}

#[test]
fn a_resize_to_nothing_and_back_shows_the_same_game() {
    let home = Home::new();
    let mut terminal = Terminal::run(&home, "gomoku --opponent human");
    terminal.shows("Black to move").send("\r").shows("White to move").resize(30, 6).shows("too small");
    terminal.resize(1, 1).resize(80, 24).shows("White to move").shows("1. h8");
}

#[test]
fn help_and_refusals_never_touch_the_modes() {
    let home = Home::new();
    for arguments in ["--help", "--version", "--no-such-flag", "2048 --size 9", "replay no-such-file"] {
        let mut terminal = Terminal::run(&home, arguments);
        terminal.exit();
        assert!(terminal.is_restored() && !String::from_utf8_lossy(&terminal.output).contains("\x1b[?"), "{arguments}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_locale_chooses_the_language() {
    for (locale, word) in [("zh_CN.UTF-8", "得分"), ("zh_TW", "得分"), ("C", "Score"), ("", "Score")] {
        let (home, mut command) = (Home::new(), CommandBuilder::new(PROGRAM));
        std::fs::remove_file(home.path().join("config.toml")).unwrap();
        command.env_clear();
        command.arg("2048");
        command.env("LANG", locale);
        Terminal::spawn(&home, command).shows(word);
    }
}

#[test]
fn ctrl_z_lends_the_terminal_to_the_shell() {
    let (home, mut shell) = (Home::new(), CommandBuilder::new("sh"));
    shell.arg("-i");
    let mut terminal = Terminal::spawn(&home, shell);
    terminal
        .send(&format!("'{PROGRAM}' tictactoe --opponent human\n"))
        .shows("X to move")
        .send("\r")
        .shows("O to move");
    terminal.send("\x1a").until(|terminal| terminal.is_on_main_screen()).shows("Stopped");
    terminal.send("echo $((6 * 7))\n").shows("42").send("fg\n").shows("O to move").send("d\r").shows("Moves 2");
}

#[test]
fn a_job_in_the_background_can_be_brought_back_or_killed() {
    let (home, mut shell) = (Home::new(), CommandBuilder::new("bash"));
    shell.args(["--norc", "-i", "-b"]);
    let mut terminal = Terminal::spawn(&home, shell);
    terminal.send(&format!("'{PROGRAM}' tictactoe --opponent human\n")).shows("X to move");
    terminal.send("\x1a").shows("Stopped").send("bg; sleep 0.2; clear; jobs\n").shows("Running");
    terminal.send("fg\n").shows("X to move").send("\r").shows("Moves 1");
    terminal.send("\x1a").shows("Stopped").send("bg; sleep 0.2; kill %1\n").shows("Terminated");
}

#[test]
fn ctrl_z_without_a_shell_lets_play_go_on() {
    for script in ["exec \"$0\" tictactoe --opponent human", "\"$0\" tictactoe --opponent human; exit"] {
        let (home, mut command) = (Home::new(), CommandBuilder::new("sh"));
        command.args(["-c", script, PROGRAM]);
        let mut terminal = Terminal::spawn(&home, command);
        terminal.shows("X to move").send("\x1a\r").shows("Moves 1").signal(Signal::TSTP).send("d\r").shows("Moves 2");
    }
}

#[test]
fn a_late_release_does_not_reach_the_shell() {
    let (home, mut command) = (Home::new(), CommandBuilder::new("sh"));
    command.args(["-c", "\"$0\" 2048; echo gone; read line; echo \"<$line>\"", PROGRAM]);
    let mut terminal = Terminal::spawn(&home, command);
    terminal
        .shows("Score")
        .send("\x1b[99;5u")
        .until(|terminal| terminal.output.windows(3).any(|sent| sent == b"\x1b[c"));
    terminal.send("\x1b[99;5:3u\x1b[?62;c").shows("gone").send("mine\n").shows("<mine>");
}

#[test]
fn a_locale_that_is_not_utf_8_gets_ascii_and_the_remedy() {
    let (home, mut command) = (Home::new(), CommandBuilder::new(PROGRAM));
    command.args(["gomoku", "--lang", "zh"]);
    command.env("LC_ALL", "zh_CN.GBK");
    assert!(Terminal::spawn(&home, command).shows("set LANG").send("d").shows("Black to move").output.is_ascii());
}

#[test]
fn the_invitation_has_its_link_as_a_whole_qr_code_at_80x24() {
    let (home, code) = (Home::new(), "hammer-hammer-hammer-hammer-hammer");
    let mut terminal =
        Terminal::run(&home, &format!("host gomoku --listen 127.0.0.1:0 --web 127.0.0.1:0 --code {code}"));
    let words = terminal.shows(&format!("{code}@127.0.0.1")).shows("Waiting for an opponent").words();
    let link = words.split_whitespace().find(|word| word.starts_with("http://") && word.ends_with(code)).unwrap();
    let squares: Vec<_> = app::page::Qr::of(link).unwrap().dark().collect();
    // A frame is painted colour by colour, so its words may come before its squares.
    terminal.until(|terminal| {
        let mut parser = vt100::Parser::default();
        parser.process(&terminal.output);
        let colour = |x: u16, y: u16| {
            let cell = parser.screen().cell(y / 2, x).unwrap();
            if cell.contents() == "▄" && y % 2 == 1 { cell.fgcolor() } else { cell.bgcolor() }
        };
        let all = (0..48).flat_map(|y| (0..80).map(move |x| (x, y)));
        let dark: Vec<_> = all.filter(|&(x, y)| colour(x, y) == vt100::Color::Idx(16)).collect();
        dark.first().is_some_and(|&(left, top)| {
            let has_margin = colour(left - 1, top - 1) == vt100::Color::Idx(231);
            has_margin && dark.iter().map(|(x, y)| (x.wrapping_sub(left), y - top)).eq(squares.iter().copied())
        })
    });
}
