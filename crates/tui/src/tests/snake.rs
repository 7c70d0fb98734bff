use super::*;
use records::testing::game;
use rules::snake::Snake;
use store::config::Action;

/// At speed 6.
const STEP: u64 = 100;

/// A snake of three cells that has just stepped right, on a field where nothing is near.
fn running() -> Rig {
    let mut rig = Rig::playing(game::<Snake>("size=60 walls=wrap speed=6", 1));
    rig.size = Size::new(160, 70);
    rig.press("right 1 1");
    rig
}

fn steps(rig: &mut Rig) -> Vec<String> {
    rig.stored::<Snake>().notations(3)
}

#[test]
fn it_waits_for_the_first_direction() {
    let mut rig = Rig::playing(game::<Snake>("", 1));
    assert_eq!(rig.press("space x").wait(5000).shows("Press a direction").app.deadline(), None);
}

#[test]
fn two_quick_turns_make_a_u_turn() {
    assert_eq!(steps(running().press("up left").wait(3 * STEP)), ["up", "left", "left"]);
}

#[test]
fn the_reverse_key_is_ignored() {
    assert_eq!(steps(running().press("left up down").wait(2 * STEP)), ["up", "up"]);
}

#[test]
fn a_held_key_speeds_up_and_its_repeats_never_queue() {
    let mut rig = running();
    for _ in 0..66 {
        rig.press("right").wait(30);
    }
    let held = steps(&mut rig).len();
    assert!((38..=40).contains(&held), "{held} steps in two seconds");
    assert_eq!(steps(rig.press("down").wait(STEP))[held], "down");
}

#[test]
fn it_slows_down_after_a_release_whether_reported_or_not() {
    for (is_reported, expected) in [(true, 10), (false, 11)] {
        let mut rig = running();
        rig.press("right right");
        if is_reported {
            let key = rig.context.config.bindings.keys(Action::Right).next().unwrap();
            rig.send(Event::Release(key));
        }
        assert_eq!(steps(rig.wait(10 * STEP)).len(), expected);
    }
}

#[test]
fn late_ticks_do_not_make_the_clock_drift() {
    let mut rig = running();
    let start = rig.now;
    for _ in 0..300 {
        rig.now = rig.app.deadline().unwrap() + Duration::from_millis(7);
        rig.send(Event::Tick);
    }
    assert_eq!((steps(&mut rig).len(), rig.now - start), (300, Duration::from_millis(300 * STEP + 7)));
}

#[test]
fn a_stall_is_not_made_up_in_a_burst() {
    let mut rig = running();
    rig.now += Duration::from_secs(60);
    assert_eq!(steps(rig.wait(STEP - 1)).len(), 1);
}

#[test]
fn every_interruption_pauses_and_any_key_resumes() {
    let space = Event::Key(Key::Char(' '));
    for event in [space, Event::FocusLost, Event::Resized(Size::new(160, 70)), Event::Suspend] {
        let mut rig = running();
        rig.send(event);
        assert_eq!(rig.shows("Paused").app.deadline(), None);
        assert_eq!(steps(rig.press("x").wait(STEP)), ["right"]);
    }
    assert_eq!(running().press("? q").shows("Paused").app.deadline(), None);
}

#[test]
fn a_continued_game_is_paused_and_a_grown_one_assisted() {
    let mut rig = Rig::playing(running().stored::<Snake>());
    rig.size = Size::new(160, 70);
    assert_eq!(rig.shows("Paused").shows("assisted").app.deadline(), None);
}

#[test]
fn a_first_key_into_the_wall_is_ignored() {
    let mut rig = Rig::playing(game::<Snake>("", 4));
    assert_eq!(rig.press("up").wait(1000).shows("Press a direction").press("2").moves::<Snake>(), "down");
}
