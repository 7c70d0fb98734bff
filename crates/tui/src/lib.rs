//! The front end for terminals: it draws a [`app::Page`], and turns keys and clicks into intents.

mod boards;
mod canvas;
mod console;
mod event;
mod event_loop;
mod look;
mod pages;
mod pixels;
mod screen;
mod terminal;
#[cfg(test)]
mod tests;
mod view;
mod widgets;

pub use event_loop::run;
pub use terminal::{Decoder, obeys_escapes};
