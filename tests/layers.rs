//! What the crates may depend on, as ARCHITECTURE.md draws it.

use std::fs;

use toml_edit::{DocumentMut, Item};

const FRONT_ENDS: [&str; 3] = ["plain", "tui", "web"];
/// These take in their companions too, such as `ratatui-core` and `clap_complete`.
const TERMINAL: [&str; 7] = ["anstyle", "clap", "crossterm", "indicatif", "ratatui", "terminput", "tui"];
const NETWORK: [&str; 5] = ["http", "hyper", "russh", "ssh", "tokio"];

/// What a crate is built with on any platform, leaving out what only its tests need.
fn dependencies(name: &str) -> Vec<String> {
    let path = format!("{}/crates/{name}/Cargo.toml", env!("CARGO_MANIFEST_DIR"));
    let manifest: DocumentMut = fs::read_to_string(path).unwrap().parse().unwrap();
    let targets = manifest.get("target").and_then(Item::as_table_like).into_iter().flat_map(|targets| targets.iter());
    let sections = targets.map(|(_, section)| section).chain([manifest.as_item()]);
    let tables = sections.filter_map(|section| section.get("dependencies")?.as_table_like());
    tables.flat_map(|table| table.iter().map(|(name, _)| name.to_owned())).collect()
}

fn assert_does_without(name: &str, families: &[&str]) {
    let dependencies = dependencies(name);
    assert!(!dependencies.is_empty(), "{name}'s manifest was not understood");
    for dependency in dependencies {
        let family = dependency.split(['-', '_']).next().unwrap();
        assert!(!families.contains(&family), "{name} depends on {dependency}");
    }
}

#[test]
fn no_front_end_knows_another_or_the_store() {
    for name in FRONT_ENDS {
        assert!(!dependencies(name).iter().any(|other| FRONT_ENDS.contains(&other.as_str())), "{name}");
        assert_does_without(name, &["store", "rusqlite"]);
    }
}

#[test]
fn the_app_knows_no_front_end_terminal_or_network() {
    assert_does_without("app", &[&FRONT_ENDS[..], &TERMINAL, &NETWORK].concat());
}
