#![no_main]

use records::{Session, Setup, testing::play_randomly};
use rules::{
    Kind, OptionMap, OptionName, OptionValue,
    snake::{Map, Snake},
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(map) = Map::read(&String::from_utf8_lossy(bytes)) else { return };
    // A record holds the map as this value.
    let value = OptionValue::Word(map.to_string());
    assert_eq!(Map::parse(&value.to_string()), Some(map));
    let setup = Setup::new(Kind::Snake, &[(OptionName::Map, value)].into(), &OptionMap::new(), 1).unwrap();
    play_randomly(&mut Session::<Snake>::new(setup).unwrap(), 1, 20);
});
