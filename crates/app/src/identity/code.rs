//! A secret that a person types. It is their SSH user name, so nothing prompts them for it.

use std::{fmt, io};

use subtle::ConstantTimeEq;

pub const LONGEST_CODE: usize = 64;
/// Of a code that other machines can try.
pub const SHORTEST_CODE: usize = 8;
/// Eight bits each.
const WORDS_IN_A_CODE: usize = 5;
/// A member's code lasts for years, and a guess may hit any member's.
const WORDS_IN_A_PERSONAL_CODE: usize = 6;

/// 256 short words, no two of which sound alike.
const WORDS: &str = "\
acorn actor album alarm amber angel ankle apple apron arrow atlas attic bacon badge bagel baker banjo barn basil bath \
beach bean bell bench bird boat bone book boot box brick broom brush bus cabin cake camel camp candy card \
cargo cat chair chalk chef chess chip city clock cloud clown club coach cobra cocoa coin comet coral corn cow crab \
crane crown cube cup daisy dance desk dice dish dog doll donut door dream dress drum duck dust eagle earth echo egg \
elbow farm fence fern field film fire fish flag flute fog fork fox frog frost fruit game gecko ghost giant gift \
glass globe glove goat gold golf goose grape green hammer harp hat hawk hero hill hippo honey hook hotel house ice \
igloo ink iron ivy jam jar jazz jeep jelly jet judge juice kayak king kite kiwi koala lady lake lamp laser leaf \
lemon lily lime lion lunch magic mango map maple mask melon metal milk mint moon motor mouse mud music nest ninja \
north nurse nut oak ocean olive onion opera orbit otter oven owl panda paper park pasta peach pen piano pig pilot pink \
pizza plant plum poem pond pony puppy queen quilt quiz radar radio rice river robin robot rock roof rope ruby rug salad \
salt sand scarf shark shell shirt silk skate sky snail snow soap sock sofa soup spoon star stone storm sugar swan table \
taco taxi tent tiger toast torch tower train tree truck tulip tuna uncle van video wagon water wheel wind wolf yoga zebra";

#[derive(Clone)]
pub struct Code(String);

impl Code {
    pub fn random() -> io::Result<Self> {
        Self::of_words::<WORDS_IN_A_CODE>()
    }

    pub fn personal() -> io::Result<Self> {
        Self::of_words::<WORDS_IN_A_PERSONAL_CODE>()
    }

    fn of_words<const COUNT: usize>() -> io::Result<Self> {
        let (mut picks, words) = ([0_u8; COUNT], WORDS.split(' ').collect::<Vec<_>>());
        getrandom::fill(&mut picks).map_err(io::Error::other)?;
        Ok(Self(picks.map(|pick| words[usize::from(pick)]).join("-")))
    }

    /// Letters, digits and `-_.`, which every shell and client passes on as they are.
    pub fn parse(text: &str) -> Option<Self> {
        let code = text.trim().to_ascii_lowercase();
        let is_plain = code.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte));
        (is_plain && (1..=LONGEST_CODE).contains(&code.len()) && !code.starts_with('-')).then_some(Self(code))
    }

    /// Only what [`Self::random`] or [`Self::personal`] could have made, and so what is too hard to guess to need its guesses counted.
    pub fn parse_random(text: &str) -> Option<Self> {
        let is_word = |word| WORDS.split(' ').any(|known| known == word);
        let code = Self::parse(text)?;
        let is_random = (WORDS_IN_A_CODE..=WORDS_IN_A_PERSONAL_CODE).contains(&code.0.split('-').count())
            && code.0.split('-').all(is_word);
        is_random.then_some(code)
    }

    pub fn is_short(&self) -> bool {
        self.0.len() < SHORTEST_CODE
    }

    /// For the person whose code it is, and never for a log.
    pub fn reveal(&self) -> &str {
        &self.0
    }

    pub fn admits(&self, user: &str) -> bool {
        self.0.as_bytes().ct_eq(user.to_ascii_lowercase().as_bytes()).into()
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("Code(..)")
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn a_code_has_forty_bits() {
        assert_eq!((WORDS.split(' ').count(), WORDS.split(' ').collect::<BTreeSet<_>>().len()), (256, 256));
        let code = Code::random().unwrap().0;
        assert_eq!(code.split('-').count() * 8, 40);
        assert_ne!(code, Code::random().unwrap().0);
        assert!(Code::parse_random(&code.to_uppercase()).is_some() && Code::parse_random("pear-lamp").is_none());
    }

    #[test]
    fn case_does_not_matter_but_every_letter_does() {
        let code = Code::parse(" Pear-Lamp ").unwrap();
        assert!(code.admits("PEAR-lamp"));
        assert!(!["pear-lam", "pear-lamps", "pear-lump", ""].iter().any(|user| code.admits(user)));
        assert!(["", "a b", "a@b", "-oProxy", "五"].iter().all(|text| Code::parse(text).is_none()));
    }
}
