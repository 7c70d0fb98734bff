//! A server of the test's own on the loopback address, and OpenSSH's client to visit it.

use std::process::{Command, Output};

use portable_pty::CommandBuilder;
use serde_json::Value;

use crate::{home::Home, terminal::Terminal};

pub const CODE: &str = "pear-lamp";
const QUIET: &str = "-F /dev/null -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null -o LogLevel=ERROR \
    -o IdentitiesOnly=yes -o IdentityAgent=none";

pub struct Server<'a> {
    home: &'a Home,
    pub terminal: Terminal,
    port: String,
}

impl<'a> Server<'a> {
    pub fn start(home: &'a Home, arguments: &str) -> Self {
        let mut terminal = Terminal::run(home, &format!("{arguments} --listen 127.0.0.1:0"));
        let words = terminal.shows("127.0.0.1 ").words();
        let port = words.split("ssh -p ").nth(1).and_then(|rest| rest.split(' ').next()).unwrap().to_owned();
        Self { home, terminal, port }
    }

    /// Where its page is served, as `127.0.0.1:PORT`.
    pub fn page_address(&mut self) -> String {
        let words = self.terminal.shows("SHA256:").words();
        words.split("http://").nth(1).and_then(|rest| rest.split('/').next()).unwrap().to_owned()
    }

    pub fn with_code(home: &'a Home, arguments: &str) -> Self {
        Self::start(home, &format!("{arguments} --code {CODE}"))
    }

    /// `key` names a key, which is made on first use, or is empty.
    pub fn arguments(&self, user: &str, key: &str, options: &str, command: &str) -> Vec<String> {
        let identity = match key {
            "" => ["-o".to_owned(), "PubkeyAuthentication=no".to_owned()],
            key => ["-i".to_owned(), make_key(self.home, key)],
        };
        let rest = format!("{QUIET} {options} -p {} {user}@127.0.0.1 {command}", self.port);
        identity.into_iter().chain(rest.split_whitespace().map(str::to_owned)).collect()
    }

    pub fn join(&self, key: &str, command: &str) -> Terminal {
        self.join_with("-t", key, command)
    }

    pub fn join_with(&self, options: &str, key: &str, command: &str) -> Terminal {
        self.join_as(CODE, options, key, command)
    }

    pub fn join_as(&self, user: &str, options: &str, key: &str, command: &str) -> Terminal {
        let mut ssh = CommandBuilder::new("ssh");
        ssh.args(self.arguments(user, key, options, command));
        Terminal::spawn(self.home, ssh)
    }

    /// Without a terminal.
    pub fn run(&self, user: &str, key: &str, options: &str, command: &str, input: &str) -> Output {
        let mut ssh = assert_cmd::Command::new("ssh");
        ssh.args(self.arguments(user, key, options, command)).write_stdin(input).output().unwrap()
    }

    /// The guest's latest game, as `show` gives it.
    #[track_caller]
    pub fn exported(&self, key: &str) -> Value {
        let output = self.run(CODE, key, "", "export", "");
        assert!(output.status.success(), "{output:?}");
        std::fs::write(self.home.path().join("exported.json"), output.stdout).unwrap();
        self.home.json("show exported.json")
    }
}

pub fn make_key(home: &Home, name: &str) -> String {
    let path = home.path().join(name);
    if !path.exists() {
        assert!(
            Command::new("ssh-keygen")
                .args(["-q", "-t", "ed25519", "-N", "", "-f"])
                .arg(&path)
                .status()
                .unwrap()
                .success()
        );
    }
    path.to_str().unwrap().to_owned()
}

#[track_caller]
pub fn assert_refused(output: &Output, reason: &str) {
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(!output.status.success() && output.stdout.is_empty() && message.contains(reason), "{output:?}");
}
