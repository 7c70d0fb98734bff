use std::time::Duration;

use records::testing::game;
use rules::{
    Direction::*,
    Kind, Named,
    duel::Duel,
    snake::{Snake, Stage},
    stones::Stone,
};

use super::{after, field, moves, playing};
use crate::{
    Hand, Intent,
    Medium::{Lines, Screen},
    Verb, Visit,
    testing::{Rig, visit},
};

/// At speed 6.
const STEP: u64 = 100;

/// A snake of three cells that has just stepped right, on a field where nothing is near.
fn running(visit: &mut Visit) -> Rig<'_> {
    let mut rig = playing(game::<Snake>("size=60 walls=wrap speed=6", 1), visit);
    rig.steer(Right).verb(Verb::Grow).verb(Verb::Grow);
    rig
}

fn steps(rig: &mut Rig) -> Vec<String> {
    rig.stored::<Snake>().notations(3)
}

#[test]
fn it_waits_for_a_first_direction_that_is_not_into_the_wall() {
    let (mut visit, _home) = visit(Screen);
    let mut rig = playing(game::<Snake>("", 4), &mut visit);
    rig.verb(Verb::Pause).steer(Up).wait(5000).shows("to start");
    assert_eq!(moves::<Snake>(rig.steer(Down)), "down");
}

#[test]
fn two_quick_turns_make_a_u_turn_and_a_reversal_is_ignored() {
    let (mut visit, _home) = visit(Screen);
    assert_eq!(steps(running(&mut visit).steer(Up).steer(Left).wait(3 * STEP)), ["up", "left", "left"]);
    assert_eq!(steps(running(&mut visit).steer(Left).steer(Up).steer(Down).wait(2 * STEP)), ["up", "up"]);
}

#[test]
fn a_held_key_speeds_up_and_its_repeats_never_queue() {
    let (mut visit, _home) = visit(Screen);
    let mut rig = running(&mut visit);
    (0..66).for_each(|_| _ = rig.steer(Right).wait(30));
    let held = steps(&mut rig).len();
    assert!((38..=40).contains(&held), "{held} steps in two seconds");
    assert_eq!(steps(rig.steer(Down).wait(STEP))[held], "down");
}

#[test]
fn it_slows_down_after_a_release_whether_reported_or_not() {
    let (mut visit, _home) = visit(Screen);
    assert_eq!(steps(running(&mut visit).steer(Right).act(Intent::Release(Right)).wait(10 * STEP)).len(), 10);
    assert_eq!(steps(running(&mut visit).steer(Right).wait(10 * STEP)).len(), 11);
}

#[test]
fn late_polls_make_no_drift_and_a_stall_no_burst() {
    let (mut visit, _home) = visit(Screen);
    let mut rig = running(&mut visit);
    let start = rig.now;
    for _ in 0..300 {
        rig.now = rig.navigator.deadline().unwrap() + Duration::from_millis(7);
        rig.wait(0);
    }
    assert_eq!((steps(&mut rig).len(), rig.now - start), (300, Duration::from_millis(300 * STEP + 7)));
    rig.now += Duration::from_secs(60);
    assert_eq!(steps(rig.wait(STEP - 1)).len(), 301);
}

#[test]
fn every_interruption_pauses() {
    let (mut visit, _home) = visit(Screen);
    let [pause, help, new, back] = [Verb::Pause, Verb::Help, Verb::New, Verb::Back].map(Intent::Do);
    for intents in [vec![pause], vec![Intent::LookAway], vec![help, back.clone()], vec![new, back]] {
        let mut rig = running(&mut visit);
        intents.into_iter().for_each(|intent| _ = rig.act(intent));
        assert_eq!(field(rig.wait(5000).shows("Paused")).banner.as_deref(), Some("PAUSED"));
        assert_eq!(steps(rig.verb(Verb::Pause).wait(STEP)), ["right"]);
    }
    let continued = running(&mut visit).stored::<Snake>();
    assert_eq!(steps(playing(continued, &mut visit).shows("Paused").shows("assisted").wait(5000)), [""; 0]);
}

#[test]
fn only_a_snake_that_has_waited_for_a_step_is_ranked_apart() {
    for (medium, is_apart) in [(Screen, false), (Lines, true)] {
        let (mut visit, _home) = visit(medium);
        let session = after::<Snake>("", "");
        let timed = session.variant();
        let mut rig = playing(session, &mut visit);
        rig.types("nonsense").steer(Down);
        assert_eq!(rig.visit().store.latest().unwrap().variant != timed, is_apart);
        assert_eq!(rig.visit().store.track_record(Kind::Snake, &timed, false).best.is_none(), is_apart);
        assert_eq!(rig.wait(1000).stored::<Snake>().moves().len() == 1, is_apart);
    }
}

#[test]
fn a_stage_keeps_a_time_from_a_screen_and_steps_from_plain_mode() {
    let mut solved = game::<Snake>("map=garden", 1);
    let mut player = <Snake as players::Coached>::Player::default();
    let request = players::Request::new(players::Budget::Level(rules::Level::Max));
    while let Some(best) = players::Player::advise(&mut player, solved.game(), &request).best() {
        solved.play(best).unwrap();
    }
    let (steps, stage, (mut visit, _home)) = (solved.notations(0), Stage::ALL[0], visit(Lines));
    let mut rig = playing(game::<Snake>("map=garden", 1), &mut visit);
    steps.iter().for_each(|step| _ = rig.types(step));
    rig.shows(&format!("Best: {} steps", steps.len())).verb(Verb::Next).shows("Stage 2");
    let campaign = rig.visit().store.campaign();
    assert_eq!((campaign.best_time(stage), campaign.cleared_count()), (None, 1));
    store::Saved::start(&mut rig.visit().store, solved.clone());
    let campaign = rig.visit().store.campaign();
    assert_eq!(campaign.best_time(stage), Some(solved.game().time()));
    assert_eq!(campaign.fewest_steps(stage), Some(steps.len() as u32));
}

#[test]
fn two_people_steer_at_once_after_a_countdown() {
    let (mut visit, _home) = visit(Screen);
    let mut rig = playing(game::<Duel>("opponent=human speed=6", 1), &mut visit);
    let (letter, banner) = (|way| Intent::Steer(way, Hand::Letters), |rig: &Rig| field(rig).banner.unwrap_or_default());
    assert_eq!(field(&rig).snakes[0].driver, "wasd");
    assert_eq!(banner(rig.act(letter(Up))), "Round 1 starts in 3");
    assert_eq!(rig.navigator.deadline().map(|due| due <= rig.now + Duration::from_secs(1)), Some(true));
    assert_eq!(banner(rig.wait(1000)), "Round 1 starts in 2");
    rig.steer(Down).wait(2000).act(letter(Right)).act(letter(Down)).steer(Left).wait(2 * STEP);
    assert_eq!(moves::<Duel>(&mut rig), "up,down right,left down,left");
    assert_eq!(banner(rig.verb(Verb::Pause).wait(5000)), "PAUSED");
    assert_eq!(banner(rig.verb(Verb::Pause)), "Round 1 starts in 3");
}

#[test]
fn rounds_follow_each_other_to_the_end_of_the_duel() {
    let (mut visit, _home) = visit(Screen);
    let mut rig = playing(game::<Duel>("opponent=human size=6 speed=6", 1), &mut visit);
    rig.act(Intent::Steer(Right, Hand::Letters)).steer(Up).wait(3000).shows("Both crashed").wait(1500);
    for _ in 2..=4 {
        rig.act(Intent::Steer(Up, Hand::Letters)).wait(3000).steer(Down).wait(2 * STEP + 1500);
    }
    rig.shows("O wins!").shows("0 : 3");
}

#[test]
fn the_computer_steers_its_own_snake_and_either_hand_the_persons() {
    let (mut visit, _home) = visit(Screen);
    let mut rig = playing(game::<Duel>("speed=6 level=hard", 1), &mut visit);
    let duel = rig.steer(Down).wait(3000).act(Intent::Steer(Right, Hand::Letters)).wait(40 * STEP).stored::<Duel>();
    assert!(duel.notations(0)[0].starts_with("down,") && duel.notations(0)[1].starts_with("right,"));
    assert_eq!(duel.game().wins(Stone::O), 1);
}
