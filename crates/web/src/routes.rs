//! Answers one HTTP request: with the page, a file of it, the way in, the socket, or a refusal.

use std::{io, net::IpAddr, sync::Arc};

use app::guest::{Rejection, Visitor};
use http_body_util::Full;
use hyper::{
    HeaderMap, Method, Request, StatusCode,
    body::{Bytes, Incoming},
    header::{self, HeaderName, HeaderValue},
    upgrade::OnUpgrade,
};
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

use crate::{
    Site, assets,
    cookies::{Cookies, Secret},
    view::shell,
    visits::Visits,
};

const SOCKET: &str = "/-/socket";
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
const ALWAYS: [(&str, &str); 6] = [
    ("content-security-policy", POLICY),
    ("x-frame-options", "DENY"),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "no-referrer"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cache-control", "no-store"),
];
/// What browsers ask for unbidden, which is no guess at a code.
const UNBIDDEN: [&str; 4] = ["/-/", "/favicon.", "/apple-touch-icon", "/robots.txt"];

type Response = hyper::Response<Full<Bytes>>;

pub struct Routes {
    pub site: Site,
    pub cookies: Cookies,
    pub visits: Arc<Visits>,
}

/// A socket that has been agreed to. Without a pass it is only opened to say so, since a script sees no HTTP status.
pub struct Upgrade {
    pub pending: OnUpgrade,
    pub visitor: Visitor,
    pub secret: Option<Secret>,
}

fn text_of<'a>(headers: &'a HeaderMap, name: &str) -> &'a str {
    headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

fn with_body(status: StatusCode, media_type: &'static str, body: impl Into<Bytes>) -> Response {
    let mut response = Response::new(Full::new(body.into()));
    *response.status_mut() = status;
    response.headers_mut().insert(header::CONTENT_TYPE, HeaderValue::from_static(media_type));
    response
}

fn document(status: StatusCode, html: String) -> Response {
    with_body(status, "text/html; charset=utf-8", html)
}

fn with(mut response: Response, name: HeaderName, value: &'static str) -> Response {
    response.headers_mut().insert(name, HeaderValue::from_static(value));
    response
}

fn asset(asset: &assets::Asset, headers: &HeaderMap) -> Response {
    let response = match text_of(headers, "accept-encoding").split(',').any(|one| one.trim() == "deflate") {
        true => with(with_body(StatusCode::OK, asset.media_type, asset.deflated), header::CONTENT_ENCODING, "deflate"),
        false => with_body(StatusCode::OK, asset.media_type, asset.content),
    };
    with(with(response, header::VARY, "accept-encoding"), header::CACHE_CONTROL, "max-age=31536000, immutable")
}

impl Routes {
    pub fn answer(&self, mut request: Request<Incoming>, peer: IpAddr) -> (Response, Option<Upgrade>) {
        let mut visitor = Visitor::new(self.site.client(peer, request.headers()));
        let first_language = text_of(request.headers(), "accept-language").split([',', ';']).next();
        visitor.set_variable("LANGUAGE", &first_language.unwrap_or_default().trim().to_ascii_lowercase());
        let mut response = self.route(&request, peer, &visitor).unwrap_or_else(|why| {
            let status = match why {
                Rejection::TooManyWrongCodes => StatusCode::TOO_MANY_REQUESTS,
                Rejection::Full => StatusCode::SERVICE_UNAVAILABLE,
                _ => StatusCode::FORBIDDEN,
            };
            let words = self.visits.audience.reject(&visitor, why);
            document(status, shell::refusal(&words, visitor.environment().text(None)))
        });
        for (name, value) in ALWAYS {
            response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
        }
        let upgrade = (response.status() == StatusCode::SWITCHING_PROTOCOLS).then(|| {
            let secret = self.cookies.secret(request.headers());
            let secret = secret.filter(|secret| {
                let (audience, shown) = (&self.visits.audience, request.uri().query().unwrap_or_default());
                audience.admits(Some(secret), self.cookies.has_pass(Some(secret), request.headers()))
                    && (!audience.needs_ticket() || self.cookies.is_ticket(shown, secret))
            });
            Upgrade { pending: hyper::upgrade::on(&mut request), visitor, secret }
        });
        (response, upgrade)
    }

    fn route(&self, request: &Request<Incoming>, peer: IpAddr, visitor: &Visitor) -> Result<Response, Rejection> {
        let (path, headers, text) = (request.uri().path(), request.headers(), visitor.environment().text(None));
        let no_page = |status| Ok(document(status, shell::refusal(text.no_such_page(), text)));
        if ![Method::GET, Method::HEAD].contains(request.method()) {
            return no_page(StatusCode::METHOD_NOT_ALLOWED).map(|response| with(response, header::ALLOW, "GET, HEAD"));
        }
        // They are the same for everybody, and a refusal is drawn with them too.
        if let Some(found) = assets::at(path) {
            return Ok(asset(&found, headers));
        }
        self.site.check(peer, headers, path == SOCKET)?;
        let (mut secret, audience) = (self.cookies.secret(headers), &self.visits.audience);
        let mut has_pass = self.cookies.has_pass(secret.as_ref(), headers);
        let is_opened = ["", "document"].contains(&text_of(headers, "sec-fetch-dest"));
        let response = match path {
            SOCKET => {
                return create_response_with_body(request, Full::default).or_else(|_| no_page(StatusCode::BAD_REQUEST));
            }
            _ if !is_opened || UNBIDDEN.iter().any(|start| path.starts_with(start)) => {
                return no_page(StatusCode::NOT_FOUND);
            }
            "/" if audience.admits(secret.as_ref(), has_pass) => document(StatusCode::OK, shell::game(text)),
            "/" => return Err(Rejection::NoCode),
            _ => {
                let typed = path.trim_matches('/');
                // A personal code gives no pass, which would outlast the code's being replaced.
                (secret, has_pass) = match audience.try_personal_code(typed, secret.as_ref()) {
                    Some(linked) => (Some(linked.map_err(|_| Rejection::Full)?), false),
                    None => audience.try_code(visitor, typed).map(|()| (secret, true))?,
                };
                let own = secret.take().map_or_else(Secret::random, Ok).map_err(|_| Rejection::Full)?;
                let own = secret.insert(own);
                let ticket = self.cookies.ticket(own).filter(|_| audience.needs_ticket());
                let target = ticket.map_or("/".to_owned(), |ticket| format!("/#ticket={ticket}"));
                let mut response = document(StatusCode::SEE_OTHER, String::new());
                response.headers_mut().insert(header::LOCATION, target.try_into().map_err(|_| Rejection::Full)?);
                response
            }
        };
        self.with_cookies(response, secret, has_pass).map_err(|_| Rejection::Full)
    }

    fn with_cookies(&self, mut response: Response, secret: Option<Secret>, has_pass: bool) -> io::Result<Response> {
        for cookie in self.cookies.issue(&secret.map_or_else(Secret::random, Ok)?, has_pass) {
            response.headers_mut().append(header::SET_COOKIE, cookie.try_into().map_err(io::Error::other)?);
        }
        Ok(response)
    }
}
