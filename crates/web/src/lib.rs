//! The browser front end, and its server.
//!
//! All async code runs on one thread. Each browser's visit has a plain thread and a navigator of its own, which
//! outlive a reload. The visit draws its page as HTML, and the scripts in `page/` show it and send back intents.

mod assets;
mod audience;
mod cookies;
mod frame;
mod request;
mod routes;
mod server;
mod site;
mod socket;
mod stay;
#[cfg(test)]
mod tests;
mod view;
mod visits;

pub use audience::{Audience, Owner};
pub use server::Server;
pub use site::{Site, Tls, Url};

pub const DEFAULT_PORT: u16 = 8222;
