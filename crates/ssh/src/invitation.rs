//! What a friend needs to know to reach a server.

use app::guest::Invitation;
use std::net::{IpAddr, SocketAddr};

use crate::{HostKey, addresses::reachable};

const SSH_PORT: u16 = 22;

pub fn invitation(listening: SocketAddr, user: Option<&str>, key: &HostKey) -> Invitation {
    let port = if listening.port() == SSH_PORT { String::new() } else { format!("-p {} ", listening.port()) };
    let user = user.map(|user| format!("{user}@")).unwrap_or_default();
    let command = |address: IpAddr| format!("ssh {port}{user}{address}");
    Invitation::by_ssh(reachable(listening.ip()).into_iter().map(command).collect(), key.fingerprint())
}
