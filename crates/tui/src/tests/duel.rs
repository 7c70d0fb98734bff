use super::*;
use records::testing::game;
use rules::duel::Duel;

/// At speed 6.
const STEP: u64 = 100;

#[test]
fn two_people_steer_at_once_after_a_countdown() {
    let mut rig = Rig::playing(game::<Duel>("opponent=human speed=6", 1));
    rig.shows("wasd")
        .shows("Press a direction")
        .press("w")
        .shows("Round 1 starts in 3")
        .wait(1000)
        .shows("Round 1 starts in 2");
    rig.press("down").wait(2000).press("d s left").wait(2 * STEP);
    assert_eq!(rig.moves::<Duel>(), "up,down right,left down,left");
    assert_eq!(rig.press("space").shows("PAUSED").app.deadline(), None);
    rig.press("space").shows("Round 1 starts in 3");
}

#[test]
fn rounds_follow_each_other_to_the_end_of_the_duel() {
    let mut rig = Rig::playing(game::<Duel>("opponent=human size=6 speed=6", 1));
    rig.press("d up").wait(3000).shows("A drawn round").shows("Both crashed").wait(1500);
    for round in 2..=4 {
        rig.shows(&format!("Round {round} starts in 3")).press("w").wait(3000).press("down").wait(2 * STEP);
        rig.shows("O wins").wait(1500);
    }
    assert_eq!(rig.shows("O wins!").shows("0 : 3").wait(2000).app.deadline(), None);
}

#[test]
fn the_computer_steers_its_own_snake_and_the_mouse_the_persons() {
    let mut rig = Rig::playing(game::<Duel>("speed=6 level=hard", 1));
    let start = rig.find("You");
    rig.send(Event::MouseDown(start));
    rig.send(Event::MouseUp(Position::new(start.x, start.y + 4)));
    rig.wait(3000).press("right").wait(40 * STEP);
    let duel = rig.stored::<Duel>();
    assert!(duel.notations(0)[0].starts_with("down,") && duel.notations(0)[1].starts_with("right,"));
    assert_eq!(duel.game().wins(rules::stones::Stone::O), 1);
    assert!(duel.notations(0).iter().any(|step| step.contains(',') && !step.ends_with(",left")));
}

#[test]
fn the_duel_is_started_from_snakes_screen() {
    Rig::open(|_| crate::menu()).press("2").click("Snake duel").shows("Opponent").press("n").shows("Steps left 360");
}
