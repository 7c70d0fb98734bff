//! The server alone, with OpenSSH's client and a program of the test's own.

use app::{
    guest::{Link, Rejection, Signal, Visitor},
    identity::Identity,
};
use std::{
    io::{Read, Write},
    process::{Child, Command, Stdio},
    sync::mpsc::{Sender, channel},
};

use super::*;

/// Panics when told to. Otherwise it sends until the guest stops reading, says so, and ends once they read again.
struct Tester(Sender<()>);

impl Program for Tester {
    fn visit(&self, link: &Link) -> u8 {
        assert_ne!(link.visitor().command, b"panic", "on purpose");
        let (sender, signals) = channel();
        link.listen(move |signal| drop(sender.send(signal)));
        // Until it has stayed backed up for a while, with the client's window and the pipes full.
        while !link.is_backed_up() || signals.recv_timeout(Duration::from_millis(300)).is_ok() {
            link.send(&[b'.'; 16 << 10]);
        }
        self.0.send(()).unwrap();
        assert_eq!(signals.recv(), Ok(Signal::Drained));
        link.clone().write_all(b"!").map_or(1, |()| 7)
    }

    fn knows(&self, _: &Identity) -> bool {
        false
    }

    fn reject(&self, _: &Visitor, why: Rejection) -> String {
        format!("{why:?}")
    }
}

fn ssh(port: u16, command: &str) -> Child {
    let options = "-F /dev/null -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null -o LogLevel=ERROR -o PubkeyAuthentication=no";
    let mut ssh = Command::new("ssh");
    ssh.args(options.split(' ')).args(["-p", &port.to_string(), "127.0.0.1", command]);
    ssh.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap()
}

#[test]
fn a_guest_who_panics_or_stops_reading_holds_up_nobody_else() {
    let (folder, listener, (sender, stalls)) =
        (tempfile::tempdir().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap(), channel());
    let (port, key) = (listener.local_addr().unwrap().port(), HostKey::at(&folder.path().join("key")).unwrap());
    let _server = Server::start(listener, &key, Access::Open, Gate::new(2), Arc::new(Tester(sender))).unwrap();
    let mut stalled = ssh(port, "flood");
    stalls.recv().unwrap();
    // Twice, since the first must have given its place back.
    (0..2).for_each(|_| assert_eq!(ssh(port, "panic").wait_with_output().unwrap().status.code(), Some(1)));
    let mut output = Vec::new();
    stalled.stdout.take().unwrap().read_to_end(&mut output).unwrap();
    assert_eq!((output.last(), stalled.wait().unwrap().code()), (Some(&b'!'), Some(7)));
    assert_eq!(HostKey::at(&folder.path().join("key")).unwrap().fingerprint(), key.fingerprint());
}
