//! The documents: the one that the script fills, and the plain one that says why there is no game.

use app::text::Text;
use maud::{DOCTYPE, Markup, html};

use crate::assets;

fn document(text: Text, head: Markup, body: Markup) -> String {
    let document = html! {
        (DOCTYPE)
        html lang=(text.language_tag()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover";
                meta name="color-scheme" content="light dark";
                title { "gridcade" }
                link rel="icon" href=(assets::path("icon.svg"));
                link rel="stylesheet" href=(assets::path("style.css"));
                (head)
            }
            body { (body) }
        }
    };
    document.into_string()
}

pub fn game(text: Text) -> String {
    let head = html! {
        script type="module" src=(assets::path("main.js")) {}
        @for name in assets::scripts() { link rel="modulepreload" href=(assets::path(name)); }
    };
    let body = html! {
        div #root { div data-lost=(text.reconnecting()) { noscript { (text.needs_scripts()) } } }
        div #notices role="status" {}
        div #heard .unseen role="log" aria-live="polite" {}
    };
    document(text, head, body)
}

pub fn refusal(words: &str, text: Text) -> String {
    document(text, html! {}, parting(words, None, text))
}

/// With the label of the link that leads back in, where there is a way back.
pub fn parting(words: &str, way_back: Option<&str>, text: Text) -> Markup {
    html! {
        main.parting data-key="parting" lang=(text.language_tag()) data-title="gridcade" {
            img src=(assets::path("icon.svg")) alt="" width="72" height="72";
            h1 { "gridcade" }
            p role="alert" { (words) }
            @if let Some(label) = way_back { a.primary href="/" { (label) } }
        }
    }
}
