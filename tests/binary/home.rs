//! A folder of stored games, and commands run against it.

use std::{path::Path, process::Output};

use serde_json::Value;
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_gridcade");

pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        let home = Self(tempfile::tempdir().unwrap());
        std::fs::write(home.path().join("config.toml"), "language = \"en\"\n").unwrap();
        home
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// Arguments are separated by spaces; `_` stands for a space within one.
    pub fn run(&self, arguments: &str, input: impl Into<Vec<u8>>) -> Output {
        let mut command = assert_cmd::Command::new(PROGRAM);
        command.args(arguments.split_whitespace().map(|word| word.replace('_', " ")));
        command.current_dir(self.path()).env("GRIDCADE_HOME", self.path()).write_stdin(input).output().unwrap()
    }

    #[track_caller]
    pub fn print(&self, arguments: &str, input: impl Into<Vec<u8>>) -> String {
        let output = self.run(arguments, input);
        assert!(output.status.success() && output.stderr.is_empty(), "{arguments}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    pub fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.print(&format!("{arguments} --json"), "")).unwrap()
    }
}
