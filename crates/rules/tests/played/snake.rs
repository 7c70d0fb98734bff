use gridcade_rules::{Game, Kind, Named, OptionName, Outcome, Point, Shape};
use proptest::prelude::*;

use gridcade_rules::snake::*;
use gridcade_rules::{BadOption, OptionMap, OptionValue};
use records::{
    Refusal, Session, Setup, hash_words,
    testing::{game, options, seeded},
};

const YARD: &str = "goal 9\nspeed 4\n@.....\n.##.#.\n......\n......\n";

fn on(map: &str, seed: u64) -> Session<Snake> {
    let wished = [(OptionName::Map, OptionValue::Word(Map::read(map).unwrap().to_string()))].into();
    Session::new(Setup::new(Kind::Snake, &wished, &OptionMap::new(), seed).unwrap()).unwrap()
}

#[test]
fn a_map_reads_the_same_however_it_was_saved() {
    let framed = "goal 9\nspeed 4\n########\n#@.....#\n#.##.#.#\n#......#\n#......#\n########";
    let forms = [
        YARD.replace('\n', "\r\n"),
        YARD.replace('\n', "\r"),
        YARD.replace('\n', " \t\n\n  "),
        YARD.replace("goal ", "GOAL: ").replace("speed ", "; my yard\nSpeed = "),
        YARD.replace('.', " . ").replace('#', "＃"),
        framed.to_owned(),
        framed.replace('.', " "),
    ];
    for form in forms {
        assert_eq!(Map::read(&form).unwrap().to_string(), "goal 9/speed 4/walls solid/@...../.##.#./....../......");
    }
}

#[test]
fn a_bad_map_has_its_line_and_cause() {
    let cases = [
        (YARD.replace("goal", "gaol"), 1, Flaw::UnknownSetting("gaol".into())),
        (YARD.replace("speed", "goal"), 2, Flaw::RepeatedSetting(Setting::Goal)),
        (YARD.replace("speed 4", "speed 10"), 2, Flaw::Value(Setting::Speed, "10".into())),
        (YARD.replace(".##", "\r\nx##"), 5, Flaw::Symbol { column: 1, symbol: 'x' }),
        (YARD.replace("@.", "@"), 3, Flaw::Ragged { cells: 5, usual: 6 }),
        (YARD.replace('@', "."), 3, Flaw::NoStart),
        (YARD.replace(".#.", "@#."), 4, Flaw::SecondStart),
        (YARD.replace("@.....\n.", "@#....\n#"), 3, Flaw::NoRoom { least: 8 }),
        (YARD.to_owned() + &"......\n".repeat(57), 63, Flaw::Size { rows: 61, columns: 6 }),
        ("goal 3\n\n".to_owned(), 1, Flaw::NoField),
    ];
    for (text, line, flaw) in cases {
        assert_eq!(Map::read(&text), Err(BadMap { line, flaw }), "{text}");
    }
}

#[test]
fn food_never_falls_in_a_wall_a_dead_end_or_out_of_reach() {
    let map = "@...#.\n....##\n......\n....#.";
    let fallen: std::collections::BTreeSet<Point> = (0..200).filter_map(|seed| on(map, seed).game().food()).collect();
    assert!(fallen.into_iter().eq(Shape::square(4).points().skip(1)));
}

#[test]
fn a_wall_kills_and_open_edges_join_on_a_rectangle() {
    let mut session = on(&format!("walls wrap\n{YARD}"), 1);
    session.play_all("left up").unwrap();
    assert_eq!(session.game().head(), Point::new(3, 5));
    session.play_all("up up left").unwrap();
    assert_eq!(session.outcome(), Some(Outcome::Crashed));
}

/// Runs a cycle through the whole of an open 4x4 field.
fn step_round(session: &mut Session<Snake>) {
    let Point { row, column } = session.game().head();
    let cycle = ["ddds", "wsaa", "wdds", "waaa"];
    session.play_all(&cycle[usize::from(row)][usize::from(column)..][..1]).unwrap();
}

#[test]
fn a_bonus_scores_three_adds_no_cell_and_runs_out() {
    let (mut eaten, mut lapsed) = (0, 0);
    for seed in 0..20 {
        let mut session = on("goal 12\n@...\n....\n....\n....", seed);
        while session.outcome().is_none() {
            let before = session.game().clone();
            step_round(&mut session);
            let (after, meals) = (session.game(), u64::from(before.food() == Some(session.game().head())));
            let is_bonus = before.bonus().is_some_and(|bonus| bonus.point == after.head());
            assert_eq!(after.points() - before.points(), meals + 3 * u64::from(is_bonus));
            assert_eq!((after.body().len() - before.body().len()) as u64, meals);
            if before.bonus().is_none() && after.outcome().is_none() {
                let is_due = meals == 1 && (after.body().len() - 1) % 4 == 0;
                assert_eq!(after.bonus().map(|bonus| bonus.steps_left), is_due.then_some(8));
            }
            eaten += usize::from(is_bonus);
            lapsed += usize::from(
                !is_bonus && before.bonus().is_some_and(|bonus| bonus.steps_left == 1) && after.bonus().is_none(),
            );
        }
        assert_eq!(session.outcome(), Some(Outcome::Cleared));
        assert!((12..15).contains(&session.game().points()));
        assert_eq!(Session::<Snake>::from_record(&session.record()).unwrap().game(), session.game());
    }
    assert!(eaten > 0 && lapsed > 0);
}

#[test]
fn the_stages_rise_fit_a_small_window_and_never_change() {
    let maps: Vec<Map> = Stage::ALL.iter().map(|stage| stage.map()).collect();
    assert!(maps.is_sorted_by(|one, next| one.speed <= next.speed && one.goal < next.goal));
    for map in &maps {
        let grounds: Vec<Ground> = map.shape.points().map(|point| map.ground(point)).collect();
        assert!(grounds.contains(&Ground::Wall) && !grounds.contains(&Ground::Barren), "{map}");
        assert!(map.shape.rows <= 18 && map.shape.columns <= 22);
    }
    assert_eq!(hash_words(maps.iter().map(Map::to_string)), 16_569_804_195_545_379_770);
}

#[test]
fn a_map_decides_its_size_and_sets_preferences_aside() {
    let setup = |wished| Setup::new(Kind::Snake, &options(wished), &options("speed=9 tail=solid size=9"), 1);
    assert_eq!(setup("map=1").unwrap().options, options("map=garden speed=2 tail=free"));
    assert_eq!(setup("map=garden speed=5").unwrap().options, options("map=garden speed=5 tail=free"));
    assert_eq!(setup("map=garden size=9"), Err(Refusal::Option(Kind::Snake, BadOption::SetByMap(OptionName::Size))));
    assert_eq!(game::<Snake>("map=none", 1).checksum(), game::<Snake>("", 1).checksum());
}

proptest! {
    #![proptest_config(seeded!(500))]

    #[test]
    fn any_text_is_refused_or_read_back_as_the_same_map(
        text in "(walls wrap\n|goal [0-9]\n|\\PC{0,3}\n)?([#.]{5}\n){0,4}[#.]@[#.]{3}\n([#. ]{5}\n){0,2}"
    ) {
        match Map::read(&text) {
            Ok(map) => prop_assert_eq!(Map::parse(&map.to_string()), Some(map)),
            Err(why) => prop_assert!((1..=text.lines().count()).contains(&why.line)),
        }
    }
}
