//! A library of a million nodes, in the real program.

use std::{
    fs,
    io::{Read, Write},
};

use divan::Bencher;
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use tempfile::TempDir;

/// Ten replies to each move, six moves deep, with a label on every move and a comment on every fork.
fn library(bytes: &mut Vec<u8>, depth: u8) {
    for reply in 0..10 {
        let (sibling, is_leaf) = (if reply < 9 { 0x80 } else { 0 }, depth == 5);
        bytes.extend([((2 * depth + 2) << 4) | (reply + 3), sibling | 0x01 | if is_leaf { 0x40 } else { 0x08 }, 0, 1]);
        bytes.extend(if is_leaf { &b"A\0"[..] } else { b"A sure win.\0B\0" });
        if !is_leaf {
            library(bytes, depth + 1);
        }
    }
}

fn home() -> TempDir {
    let (home, mut bytes) = (tempfile::tempdir().unwrap(), b"\xffRenLib\xff\x03\x04".to_vec());
    bytes.resize(20, 0xff);
    library(&mut bytes, 0);
    fs::write(home.path().join("million.lib"), bytes).unwrap();
    home
}

struct Program {
    child: Box<dyn Child + Send + Sync>,
    screen: Box<dyn Read + Send>,
    keys: Box<dyn Write + Send>,
    _terminal: Box<dyn MasterPty + Send>,
}

impl Program {
    fn open(home: &TempDir) -> Self {
        let (terminal, mut command) =
            (native_pty_system().openpty(PtySize::default()).unwrap(), CommandBuilder::new(super::PROGRAM));
        command.args(["study", "million.lib", "--rule", "renju", "--lang", "en"]);
        command.cwd(home.path());
        command.env("GRIDCADE_HOME", home.path());
        command.env("TERM", "xterm-256color");
        let (child, master) = (terminal.slave.spawn_command(command).unwrap(), terminal.master);
        let (screen, keys) = (master.try_clone_reader().unwrap(), master.take_writer().unwrap());
        let mut program = Self { child, screen, keys, _terminal: master };
        program.wait_for(b"Variations");
        program
    }

    fn wait_for(&mut self, words: &[u8]) {
        let (mut output, mut chunk) = (Vec::<u8>::new(), [0; 1 << 14]);
        while !output.windows(words.len()).any(|found| found == words) {
            let length = self.screen.read(&mut chunk).unwrap();
            assert!(length > 0, "the program ended");
            output.extend(&chunk[..length]);
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}

/// To the first frame, with a store that has not seen the library.
#[divan::bench(sample_count = 5, sample_size = 1)]
fn open_a_million_nodes(bencher: Bencher) {
    bencher.with_inputs(home).bench_local_refs(|home| Program::open(home));
}

/// Until the other side is shown to move, with the analysis running. A pass and its undo are both saved.
#[divan::bench(args = ["walk", "edit"], sample_count = 200, sample_size = 1)]
fn a_key_in_a_million_nodes(bencher: Bencher, deed: &str) {
    let home = home();
    let mut program = Program::open(&home);
    let keys: [&[u8]; 2] = if deed == "walk" { [b"\x1b[C", b"\x1b[D"] } else { [b"P", b"u"] };
    let mut turns = keys.into_iter().zip([b"White", b"Black"]).cycle();
    bencher.bench_local(|| {
        let (key, side) = turns.next().unwrap();
        program.keys.write_all(key).unwrap();
        program.wait_for(side);
    });
}
