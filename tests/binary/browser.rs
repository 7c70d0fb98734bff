//! The page, in a real browser. The tests themselves are in `tests/browser`.

use std::process::Command;

#[test]
#[ignore = "the tests in Chromium are left out: run `npm ci` in tests/browser, then `cargo test -- --ignored chromium`"]
fn the_page_works_in_chromium() {
    let mut npm = Command::new("npm");
    npm.arg("test").current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/browser"));
    assert!(npm.env("GRIDCADE", env!("CARGO_BIN_EXE_gridcade")).status().expect("npm is installed").success());
}
