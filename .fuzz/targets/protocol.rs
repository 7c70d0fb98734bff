#![no_main]

use std::io::Cursor;

// The end of the input cuts every search short.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut answers = Vec::new();
    brain::serve(Cursor::new(bytes.to_vec()), &mut answers).unwrap();
    assert!(answers.iter().all(|&byte| byte == b'\n' || (b' '..=b'~').contains(&byte)), "an answer is plain text");
});
