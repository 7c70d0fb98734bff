use super::*;
use app::text::stopwatch;
use players::{Budget, Player, Request, snake::SnakePlayer};
use records::testing::game;
use rules::{
    Level, Named,
    snake::{Snake, Stage},
};

/// A stage that is played up to the step that clears it, which is returned as its key.
fn all_but_cleared(wished: &str, seed: u64) -> (Session<Snake>, String) {
    let (mut session, mut player) = (game::<Snake>(wished, seed), SnakePlayer::default());
    loop {
        let best = player.advise(session.game(), &Request::new(Budget::Level(Level::Max))).best().unwrap();
        let before = session.clone();
        session.play(best).unwrap();
        if session.outcome().is_some() {
            return (before, session.game().notation(best));
        }
    }
}

fn clear(store: &mut Store, wished: &str, seed: u64, is_assisted: bool) -> Duration {
    let (mut session, last) = all_but_cleared(wished, seed);
    if is_assisted {
        session.mark_assisted();
    }
    session.play_all(&last).unwrap();
    Saved::start(store, session).session.game().time()
}

#[test]
fn only_the_first_stage_is_open_to_a_newcomer() {
    let mut rig = Rig::open(|_| Opening::Menu);
    rig.click("Snake").click("Snake campaign").shows("0 of 12 cleared").press("2").shows("Clear stage 1 first.");
    rig.click("Garden").shows("Stage 1: Garden").shows("0/10");
}

#[test]
fn a_cleared_stage_leads_to_the_next_and_keeps_its_time() {
    let (session, last) = all_but_cleared("map=garden", 1);
    let time = stopwatch(session.game().time() + session.game().options().step_time());
    let mut rig = Rig::playing(session);
    rig.press(&last).wait(250).shows("Cleared!").wait(5000).click("Next stage").shows("Stage 2: Pillars");
    rig.press("q").click("Snake").click("Snake campaign").shows("1 of 12 cleared").shows(&format!("Garden {time}"));
    rig.press("enter").shows("Stage 2: Pillars");
}

#[test]
fn help_opens_the_next_stage_but_sets_no_time_and_another_speed_does_neither() {
    let mut rig = Rig::open(|_| Opening::Menu);
    let store = &mut rig.context.store;
    clear(store, "map=garden speed=1", 1, false);
    assert!(!store.campaign().is_open(Stage::Pillars));
    clear(store, "map=garden", 1, true);
    assert_eq!((store.campaign().is_open(Stage::Pillars), store.campaign().best_time(Stage::Garden)), (true, None));
    let best = (1..5).map(|seed| clear(store, "map=garden", seed, false)).min();
    let campaign = store.campaign();
    assert_eq!(campaign.best_time(Stage::Garden), best);
    assert_eq!(Stage::ALL.iter().filter(|&&stage| campaign.is_open(stage)).count(), 2);
}

#[test]
fn a_quicker_clear_is_a_new_best_time() {
    let mut runs = [1, 2].map(|seed| all_but_cleared("map=garden", seed));
    runs.sort_by_key(|(session, _)| session.moves().len());
    let [(quick, last), (mut slow, slow_last)] = runs;
    slow.play_all(&slow_last).unwrap();
    let mut rig = Rig::open(|context| {
        Saved::start(&mut context.store, slow);
        super::super::play(Saved::start(&mut context.store, quick))
    });
    rig.press(&last).wait(250).wait(5000).shows("A new best time!");
}

#[test]
fn the_field_grows_with_the_window() {
    for (wished, (columns, rows)) in
        ["", "map=labyrinth"].into_iter().flat_map(|wished| [(80, 24), (120, 40), (200, 60)].map(|size| (wished, size)))
    {
        let mut rig = Rig::playing(game::<Snake>(wished, 1));
        rig.size = Size::new(columns, rows);
        let (buffer, wall) = (rig.buffer(), rig.context.look.palette.wall);
        let walled = buffer.content.chunks(columns.into()).filter(|row| row.iter().any(|cell| cell.bg == wall)).count();
        assert!(walled + 4 >= rows.into(), "{wished:?} has {walled} of {rows} rows");
    }
}
