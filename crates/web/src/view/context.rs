//! What every piece of a page is drawn with: the language, the keys, and the way to name an intent.

use app::{Intent, Verb, config::Bindings, page::Tone, text::Text};
use maud::{Markup, html};

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub text: Text,
    pub bindings: &'a Bindings,
}

impl Context<'_> {
    /// The verb's first key, for those who have a keyboard.
    pub fn key(self, verb: Verb) -> Markup {
        html! { @if let Some(key) = self.bindings.keys(verb).next() { kbd aria-hidden="true" { (key) } } }
    }
}

/// The value of `data-send`, which the script sends back as it is.
pub fn sends(intent: &Intent) -> String {
    serde_json::to_string(intent).unwrap_or_default()
}

pub fn tone(tone: Tone) -> &'static str {
    match tone {
        Tone::Plain => "plain",
        Tone::Dim => "dim",
        Tone::Strong => "strong",
        Tone::Accent => "accent",
        Tone::Good => "good",
        Tone::Bad => "bad",
    }
}
