#![no_main]

use std::fs;

use store::Store;

// Each file is opened as a person's store, which is salvaged if it is damaged.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("gridcade.db"), bytes).unwrap();
    let mut store = Store::in_folder(Some(folder.path()));
    for game in store.history() {
        store.record(game.id());
    }
    store.statistics();
});
