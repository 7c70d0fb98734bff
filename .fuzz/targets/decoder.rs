#![no_main]

use tui::Decoder;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let decoded = |packet: usize| {
        let mut decoder = Decoder::default();
        let mut events: Vec<_> = bytes.chunks(packet).flat_map(|packet| decoder.feed(packet)).collect();
        events.extend(decoder.give_up());
        assert_eq!(decoder.patience(), None, "nothing is left waiting");
        format!("{events:?}")
    };
    assert_eq!(decoded(1), decoded(bytes.len().max(1)), "packets change nothing");
});
