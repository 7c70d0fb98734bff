//! From a terminal's bytes to events, however the bytes are cut into packets.

use std::time::Duration;

use terminput::{Event as Report, KeyCode, KeyModifiers};

use super::translate::translate;
use crate::event::Event;
use app::config::Key;

const ESC: u8 = 0x1b;
const CSI: &[u8] = b"\x1b[";
/// Three bytes of any value follow, from a terminal that knows no later way to report the mouse.
const OLD_MOUSE: &[u8] = b"\x1b[M";
/// A letter follows, from the Linux console.
const FUNCTION_KEY: &[u8] = b"\x1b[[";
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// The colour follows, as in `rgb:ffff/ffff/dddd`, and then a bell or [`STRING_END`].
const PAGE_COLOUR: &[u8] = b"\x1b]11;";
const STRING_END: &[u8] = b"\x1b\\";
const BELL: &[u8] = b"\x07";
/// Longer than any report of a key. The rest of such a sequence is skipped.
const LONGEST: usize = 64;

/// After this silence, an escape byte was the Esc key.
const ESC_PATIENCE: Duration = Duration::from_millis(25);
/// After this one, the rest of a sequence or of a paste is not coming.
const PATIENCE: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct Decoder {
    pending: Vec<u8>,
    is_pasting: bool,
    expects_stragglers: bool,
}

impl Decoder {
    /// Every terminal answers this, and after all that it has sent before.
    pub const ROLL_CALL: &str = "\x1b[c";
    /// A terminal that does not know this says nothing.
    pub const ASK_PAGE_COLOUR: &str = "\x1b]11;?\x1b\\";

    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Event> {
        let mut events = Vec::new();
        for &byte in bytes {
            if self.is_cut_short_by(byte) {
                events.extend(self.drop_pending());
            }
            if self.pending.len() < LONGEST {
                self.pending.push(byte);
            }
            if !self.pending.starts_with(CSI) || is_final(byte) || self.pending.starts_with(OLD_MOUSE) {
                events.extend(self.decode());
            }
        }
        events
    }

    /// How long to wait for more bytes before [`Self::give_up`]. `None` when nothing is unfinished.
    pub fn patience(&self) -> Option<Duration> {
        match (self.pending.as_slice(), self.is_pasting) {
            ([], false) => None,
            ([ESC], false) => Some(ESC_PATIENCE),
            _ => Some(PATIENCE),
        }
    }

    pub fn give_up(&mut self) -> Option<Event> {
        let event = self.drop_pending();
        self.is_pasting = false;
        event
    }

    /// Whether the terminal reports releases, so that some may still be on their way after its modes are
    /// reset. To keep them from the shell, send [`Self::ROLL_CALL`] and read on until this is false.
    pub fn expects_stragglers(&self) -> bool {
        self.expects_stragglers
    }

    fn is_cut_short_by(&self, byte: u8) -> bool {
        match self.pending.as_slice() {
            [] => false,
            [ESC] => byte == ESC,
            [.., ESC] => byte != b'\\',
            bytes if bytes.starts_with(PAGE_COLOUR) && [ESC, BELL[0]].contains(&byte) => false,
            bytes @ [ESC, b']', ..] if PAGE_COLOUR.get(bytes.len()).is_some_and(|&next| next != byte) => true,
            [.., last] if !last.is_ascii() && !self.pending.starts_with(CSI) => byte.is_ascii(),
            _ => byte < b' ',
        }
    }

    fn drop_pending(&mut self) -> Option<Event> {
        let was_esc = self.pending == [ESC] && !self.is_pasting;
        self.pending.clear();
        was_esc.then_some(Event::Key(Key::Esc))
    }

    fn decode(&mut self) -> Option<Event> {
        let report = match self.pending.as_slice() {
            [ESC] | CSI | FUNCTION_KEY => return None,
            bracket @ (PASTE_START | PASTE_END) => {
                self.is_pasting = bracket == PASTE_START;
                None
            }
            [ESC, b'[', b'?', .., b'c'] => {
                self.expects_stragglers = false;
                None
            }
            bytes if PAGE_COLOUR.starts_with(bytes) => return None,
            bytes if bytes.starts_with(PAGE_COLOUR) && bytes.len() < LONGEST => {
                let answer = bytes.strip_suffix(BELL).or(bytes.strip_suffix(STRING_END))?;
                let colour = page_colour(&answer[PAGE_COLOUR.len()..]);
                self.pending.clear();
                return colour.map(Event::PageColour);
            }
            bytes if bytes.len() == LONGEST || is_off_screen(bytes) => None,
            bytes => match Report::parse_from(bytes) {
                Ok(None) if !bytes.starts_with(CSI) || bytes.starts_with(OLD_MOUSE) => return None,
                parsed => parsed.ok().flatten(),
            },
        };
        let is_sequence = self.pending.starts_with(&[ESC]);
        self.expects_stragglers |= matches!(self.pending.as_slice(), [ESC, b'[', .., b'u' | b'M']);
        self.pending.clear();
        if self.is_pasting { report.filter(|_| !is_sequence).and_then(pasted) } else { report.and_then(translate) }
    }
}

fn is_final(byte: u8) -> bool {
    (b'@'..=b'~').contains(&byte)
}

/// Rows and columns count from 1, and the parser overflows on a click at 0.
fn is_off_screen(bytes: &[u8]) -> bool {
    let [ESC, b'[', numbers @ .., b'M' | b'm'] = bytes else { return false };
    String::from_utf8_lossy(numbers).split(';').skip(1).any(|number| number.parse() == Ok(0_u16))
}

/// Each channel has from one to four hexadecimal digits.
fn page_colour(answer: &[u8]) -> Option<[u8; 3]> {
    let channel = |digits: &str| u8::from_str_radix(digits.repeat(2).get(..2)?, 16).ok();
    let mut channels = str::from_utf8(answer).ok()?.split_once(':')?.1.split('/').map(channel);
    Some([channels.next()??, channels.next()??, channels.next()??])
}

fn pasted(report: Report) -> Option<Event> {
    let Report::Key(key) = report else { return None };
    match (key.code, key.modifiers.contains(KeyModifiers::CTRL)) {
        (KeyCode::Enter, _) | (KeyCode::Char('j'), true) => Some(Event::Pasted('\n')),
        (KeyCode::Tab, _) => Some(Event::Pasted(' ')),
        (KeyCode::Char(symbol), false) if !symbol.is_control() => Some(Event::Pasted(symbol)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use ratatui_core::layout::Position;

    use super::*;
    use records::testing::seeded;
    use rules::Direction;

    const LEFT: Key = Key::Arrow(Direction::Left);

    fn decode(bytes: impl AsRef<[u8]>) -> Vec<Event> {
        let mut decoder = Decoder::default();
        let events = decoder.feed(bytes.as_ref());
        events.into_iter().chain(decoder.give_up()).collect()
    }

    fn typed(symbol: char) -> Event {
        Event::Key(Key::Char(symbol))
    }

    #[test]
    fn each_way_to_send_a_key_is_understood() {
        for (bytes, event) in [
            ("\x1b[D", Event::Key(LEFT)),
            ("\x1bOD", Event::Key(LEFT)),
            ("\x1b[1;1:1D", Event::Key(LEFT)),
            ("\x1b[1;1:3D", Event::Release(LEFT)),
            ("\x1b", Event::Key(Key::Esc)),
            ("\x1b[27u", Event::Key(Key::Esc)),
            ("\x1b[5~", Event::Key(Key::PageUp)),
            ("U", typed('U')),
            ("\x1b[117:85;2u", typed('U')),
            ("\x1b[57407u", typed('8')),
            ("，", typed('，')),
            ("ц", typed('ц')),
            ("\x03", Event::Quit),
            ("\x1b[1089::99;5u", Event::Quit),
            ("\x1b[950;5u", Event::Suspend),
            ("\x1b[<0;3;2M", Event::MouseDown(Position::new(2, 1))),
            ("\x1b[<0;3;2m", Event::MouseUp(Position::new(2, 1))),
            ("\x1b[M #\"", Event::MouseDown(Position::new(2, 1))),
            ("\x1b[<65;1;1M", Event::Wheel(Direction::Down)),
            ("\x1b[O", Event::FocusLost),
            ("\x1b]11;rgb:ffff/8080/0000\x1b\\", Event::PageColour([255, 128, 0])),
            ("\x1b]11;rgb:f/80/000\x07", Event::PageColour([255, 128, 0])),
        ] {
            assert_eq!(decode(bytes), [event], "{bytes:?}");
        }
        assert_eq!(decode("\x1b\x1b\x1b[D"), [Key::Esc, Key::Esc, LEFT].map(Event::Key));
    }

    #[test]
    fn what_is_not_understood_costs_only_itself() {
        let endless = format!("\x1b[{}q", "1;".repeat(10_000));
        for junk in [
            "\x1b[<0;0;0M",
            "\x1b[32;+0;1M",
            "\x1b[?1;2q",
            "\x1b[>1;2c",
            "\x1b[[A",
            "\x1b[<1q",
            "\x1b]",
            "\x1b]11;?\x07",
            &endless,
        ] {
            assert_eq!(decode(format!("a{junk}b")), [typed('a'), typed('b')], "{junk:?}");
        }
        assert_eq!(decode(b"\xe4\xb8a\xffb"), [typed('a'), typed('b')]);
        assert_eq!(decode("\x1b[1;\x03"), [Event::Quit]);
    }

    #[test]
    fn a_paste_is_text_and_never_keys() {
        let pasted = "q棋\n ".chars().map(Event::Pasted);
        assert_eq!(decode("\x1b[200~q棋\x03\x1b[A\r\t\x1b\x1b[201~n"), pasted.chain([typed('n')]).collect::<Vec<_>>());
    }

    #[test]
    fn stragglers_are_expected_until_the_roll_call_is_answered() {
        let mut decoder = Decoder::default();
        let expectations = ["q\x1b[A", "\x1b[113u", "\x1b[113;1:3u", "\x1b[?62;22c", "\x1b[<0;1;1M"].map(|bytes| {
            decoder.feed(bytes.as_bytes());
            decoder.expects_stragglers()
        });
        assert_eq!(expectations, [false, true, true, false, true]);
    }

    fn noise() -> impl Strategy<Value = Vec<u8>> {
        let pieces =
            "\x1b|\x1b[|\x1b[<|\x1b[M|\x1bO|\x1b]11;|\x07|\x1b[200~|\x1b[201~|;|:|0|1|3|97|65536|u|~|M|m|A|?|棋";
        let piece = prop::sample::select(pieces.split('|').map(Vec::from).collect::<Vec<_>>());
        prop::collection::vec(prop_oneof![5 => piece, 1 => any::<[u8; 1]>().prop_map(Vec::from)], 1..60)
            .prop_map(|pieces| pieces.concat())
    }

    proptest! {
        #![proptest_config(seeded!(3000))]

        #[test]
        fn any_bytes_read_alike_in_any_packets(bytes in noise(), packet in 1..9_usize) {
            let (mut decoder, mut events) = (Decoder::default(), Vec::new());
            for packet in bytes.chunks(packet) {
                events.extend(decoder.feed(packet));
                prop_assert!(decoder.pending.len() <= LONGEST);
            }
            events.extend(decoder.give_up());
            prop_assert_eq!(&events, &decode(&bytes));
            for event in events {
                if let Event::Key(Key::Char(symbol)) | Event::Pasted(symbol) = event {
                    prop_assert!(symbol == '\n' || !symbol.is_control());
                }
            }
            prop_assert_eq!(decoder.feed(b"w"), [typed('w')]);
        }
    }
}
