//! Where the page is said to be, and whom it may be served to.

use std::{
    fmt,
    net::{IpAddr, SocketAddr},
    sync::Arc,
};

use app::guest::{BadCertificate, Rejection};
use hyper::{HeaderMap, Uri, header, http::uri::Authority};
use tokio_rustls::{
    TlsAcceptor,
    rustls::{
        ServerConfig,
        pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject},
    },
};

#[derive(Clone, Default)]
pub struct Site {
    /// What guests type, where that is a name or a proxy.
    pub url: Option<Url>,
    pub tls: Option<Tls>,
}

/// An origin, spelt as a browser sends it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Url {
    is_https: bool,
    host: String,
    port: u16,
}

impl Url {
    /// `None` unless it is `http` or `https` and a host, with no user and no path.
    pub fn parse(text: &str) -> Option<Self> {
        let uri: Uri = text.trim().to_ascii_lowercase().parse().ok()?;
        let is_https = uri.scheme_str().filter(|scheme| ["http", "https"].contains(scheme))? == "https";
        let authority = uri.authority().filter(|_| uri.path() == "/" && uri.query().is_none())?;
        let (host, port) = (authority.host().to_owned(), authority.port_u16());
        let spelt = port.map_or_else(|| host.clone(), |port| format!("{host}:{port}"));
        let port = port.unwrap_or(usual_port(is_https));
        (!host.is_empty() && spelt == authority.as_str()).then_some(Self { is_https, host, port })
    }
}

fn usual_port(is_https: bool) -> u16 {
    if is_https { 443 } else { 80 }
}

impl fmt::Display for Url {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}://{}", if self.is_https { "https" } else { "http" }, self.host)?;
        if self.port == usual_port(self.is_https) { Ok(()) } else { write!(out, ":{}", self.port) }
    }
}

#[derive(Clone)]
pub struct Tls(pub(crate) TlsAcceptor);

impl Tls {
    /// From PEM files: the certificate with its chain, and its key.
    pub fn read(certificates: &[u8], key: &[u8]) -> Result<Self, BadCertificate> {
        let chain = CertificateDer::pem_slice_iter(certificates).collect::<Result<Vec<_>, _>>().ok();
        let chain = chain.filter(|chain| !chain.is_empty()).ok_or(BadCertificate::NoCertificate)?;
        let key = PrivateKeyDer::from_pem_slice(key).map_err(|_| BadCertificate::NoKey)?;
        #[allow(deprecated, reason = "it lacks post-quantum key exchange, but the other provider is a long build of C")]
        let provider = tokio_rustls::rustls::crypto::ring::default_provider();
        let config = ServerConfig::builder_with_provider(provider.into()).with_safe_default_protocol_versions();
        let config = config.and_then(|config| config.with_no_client_auth().with_single_cert(chain, key));
        Ok(Self(Arc::new(config.map_err(|_| BadCertificate::Mismatch)?).into()))
    }
}

/// Loopback, a private network, or the shared range that VPNs use.
fn is_nearby(address: IpAddr) -> bool {
    match address.to_canonical() {
        IpAddr::V4(one) => {
            let is_shared = matches!(one.octets(), [100, 64..128, ..]);
            one.is_loopback() || one.is_private() || one.is_link_local() || is_shared
        }
        IpAddr::V6(one) => one.is_loopback() || one.is_unique_local() || one.is_unicast_link_local(),
    }
}

impl Site {
    /// What guests type to reach a listener at `address`.
    pub fn link(&self, address: SocketAddr, code: Option<&str>) -> String {
        let host = if address.is_ipv6() { format!("[{}]", address.ip()) } else { address.ip().to_string() };
        let own = Url { is_https: self.tls.is_some(), host, port: address.port() };
        format!("{}/{}", self.url.as_ref().unwrap_or(&own), code.unwrap_or_default())
    }

    pub(crate) fn is_secure(&self) -> bool {
        self.tls.is_some() || self.url.as_ref().is_some_and(|url| url.is_https)
    }

    /// Only a proxy on this machine is believed about whom it speaks for.
    pub(crate) fn is_proxy(&self, peer: IpAddr) -> bool {
        self.url.is_some() && self.tls.is_none() && peer.to_canonical().is_loopback()
    }

    /// The address that the limits and the log go by. A proxy adds its own client last.
    pub(crate) fn client(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let forwarded = headers.get_all("x-forwarded-for").iter().next_back().filter(|_| self.is_proxy(peer));
        forwarded.and_then(|list| list.to_str().ok()?.rsplit(',').next()?.trim().parse().ok()).unwrap_or(peer)
    }

    pub(crate) fn check(&self, peer: IpAddr, headers: &HeaderMap, needs_origin: bool) -> Result<(), Rejection> {
        let is_hidden =
            self.tls.is_some() || (is_nearby(peer) && (self.is_secure() || is_nearby(self.client(peer, headers))));
        if !is_hidden {
            return Err(Rejection::PlainHttp);
        }
        let host = headers.get(header::HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
        let own = host
            .and_then(|host| Url::parse(&format!("{}://{host}", if self.tls.is_some() { "https" } else { "http" })));
        let own = own.filter(|own| self.answers_to(&own.host)).ok_or(Rejection::ForeignHost)?;
        match headers.get(header::ORIGIN).map(|origin| origin.to_str().ok().and_then(Url::parse)) {
            None if !needs_origin => Ok(()),
            Some(Some(origin)) if origin == own || Some(&origin) == self.url.as_ref() => Ok(()),
            _ => Err(Rejection::ForeignOrigin),
        }
    }

    /// Another site can point a name of its own at this machine, but it has no certificate of ours for that name.
    fn answers_to(&self, host: &str) -> bool {
        let is_address = host.trim_matches(['[', ']']).parse::<IpAddr>().is_ok();
        is_address || host == "localhost" || self.tls.is_some() || self.url.as_ref().is_some_and(|url| url.host == host)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(url: &str) -> Site {
        Site { url: Url::parse(url), tls: None }
    }

    fn headers(lines: &[(&'static str, &str)]) -> HeaderMap {
        lines.iter().map(|&(name, value)| (name.parse().unwrap(), value.parse().unwrap())).collect()
    }

    #[test]
    fn a_url_is_an_origin() {
        assert_eq!(Url::parse(" HTTPS://Club.Example:443/ ").unwrap().to_string(), "https://club.example");
        assert_eq!(Url::parse("http://[::1]:8222").unwrap().to_string(), "http://[::1]:8222");
        for text in
            ["", "null", "club.example", "ftp://a", "https://a/club", "https://a?b", "https://u@a", "http://a:99999"]
        {
            assert_eq!(Url::parse(text), None, "{text}");
        }
    }

    #[test]
    fn plain_http_is_for_nearby_addresses() {
        let check = |peer: &str| at("").check(peer.parse().unwrap(), &headers(&[("host", "10.0.0.1:8222")]), false);
        for peer in ["127.0.0.1", "192.168.1.9", "172.31.0.1", "100.100.1.1", "::ffff:10.1.1.1", "fd7a::1", "::1"] {
            assert_eq!(check(peer), Ok(()), "{peer}");
        }
        for peer in ["203.0.113.7", "172.32.0.1", "100.128.0.1", "::ffff:203.0.113.7", "2001:db8::1"] {
            assert_eq!(check(peer), Err(Rejection::PlainHttp), "{peer}");
        }
    }

    #[test]
    fn only_a_proxy_on_this_machine_is_believed_and_only_https_reaches_far() {
        let (near, far) = ([127, 0, 0, 1].into(), IpAddr::from([203, 0, 113, 7]));
        let forwarded = headers(&[("host", "club.example"), ("x-forwarded-for", "10.0.0.1, 203.0.113.7")]);
        assert_eq!(at("https://club.example").client(near, &forwarded), far);
        assert_eq!(at("").client(near, &forwarded), near);
        assert_eq!(at("https://club.example").client([10, 0, 0, 5].into(), &forwarded), IpAddr::from([10, 0, 0, 5]));
        assert_eq!(at("https://club.example").check(near, &forwarded, false), Ok(()));
        assert_eq!(at("http://club.example").check(near, &forwarded, false), Err(Rejection::PlainHttp));
        assert_eq!(at("https://club.example").check(far, &forwarded, false), Err(Rejection::PlainHttp));
    }
}
