use std::{env, io::Read, thread};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use super::Terminal;

const ROLE: &str = "GRIDCADE_TEST_PANICS";

/// Runs itself in a pseudo-terminal, where it takes the terminal and panics on another thread.
#[test]
fn a_panic_restores_the_terminal() {
    if env::var_os(ROLE).is_some() {
        let _terminal = Terminal::enter().unwrap();
        let _ = thread::spawn(|| panic!("on purpose")).join();
        unreachable!("the panic ends the process");
    }
    let terminal = native_pty_system().openpty(PtySize::default()).unwrap();
    let before = terminal.master.get_termios().unwrap().local_flags;
    let mut command = CommandBuilder::new(env::current_exe().unwrap());
    command.args(["a_panic_restores_the_terminal", "--nocapture"]);
    command.env(ROLE, "1");
    let mut child = terminal.slave.spawn_command(command).unwrap();
    let mut reader = terminal.master.try_clone_reader().unwrap();
    let output = thread::spawn(move || {
        let mut output = Vec::new();
        let _ = reader.read_to_end(&mut output);
        output
    });
    assert_eq!(child.wait().unwrap().exit_code(), 101);
    assert_eq!(terminal.master.get_termios().unwrap().local_flags, before);
    drop(terminal.slave);

    let side = 200.try_into().unwrap();
    let mut screen = vt100::Parser::new(side, side, 0);
    screen.process(&output.join().unwrap());
    assert!(!screen.screen().alternate_screen() && !screen.screen().hide_cursor());
    assert!(screen.screen().contents().contains("on purpose"));
}
