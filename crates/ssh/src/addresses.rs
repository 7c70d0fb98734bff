//! Where to listen, and which addresses to tell a friend. They come from the machine's interfaces; no packet is sent.

use std::{
    io,
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener},
};

pub const DEFAULT_PORT: u16 = 2222;
const PORTS_TRIED: u16 = 100;

/// Listens at `first` or the next free port.
pub fn listen_on_a_free_port(address: IpAddr, first: u16) -> io::Result<TcpListener> {
    let ports = first..=first.saturating_add(PORTS_TRIED);
    TcpListener::bind(&ports.map(|port| SocketAddr::new(address, port)).collect::<Vec<_>>()[..])
}

/// The addresses at which a listener on `local` is reached, the likeliest first. Never empty.
pub fn reachable(local: IpAddr) -> Vec<IpAddr> {
    if !local.is_unspecified() {
        return vec![local];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let usable = interfaces.iter().filter(|one| !one.is_loopback() && !one.is_link_local());
    let mut found: Vec<_> = usable.filter(|one| local.is_ipv6() || one.ip().is_ipv4()).collect();
    // The bridges of containers and virtual machines lead nowhere that a friend is.
    let is_bridge =
        |name: &str| ["docker", "br-", "virbr", "veth", "vEthernet"].iter().any(|kind| name.starts_with(kind));
    found.sort_by_key(|one| (is_bridge(&one.name), one.ip().is_ipv6()));
    let loopback = if local.is_ipv4() { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() };
    if found.is_empty() { vec![loopback] } else { found.iter().map(|one| one.ip()).collect() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_busy_port_is_passed_over() {
        let busy = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = busy.local_addr().unwrap();
        assert!(
            listen_on_a_free_port(address.ip(), address.port()).unwrap().local_addr().unwrap().port() > address.port()
        );
    }
}
