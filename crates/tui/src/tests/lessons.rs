use super::*;
use rules::Kind;

#[test]
fn a_lesson_is_reached_from_the_menu_and_ends_at_its_game() {
    let mut rig = Rig::open(|_| Opening::Menu);
    rig.click("Learn").click("2048").shows("The corner").press("right").shows("pulls the 256 out");
    rig.press("t").shows("Hint: left").press("left").shows("Right!").click("Next").shows("2048, 2 of 3");
    rig.press("u").shows("1 of 3").press("n n down left left").shows("Go on.").press("left").shows("whole lesson");
    rig.press("enter").shows("New game");
}

#[test]
fn a_double_threat_is_answered_and_a_forbidden_point_is_met() {
    let mut rig = Rig::open(|_| super::super::learn(Some(Kind::Gomoku)));
    rig.press("n n n right enter").shows("The computer played g5.").press("down enter").shows("Right!");
    rig.press("n n : f 5 enter").shows("Refused!");
}

#[test]
fn every_task_can_be_read_in_full_in_a_small_window() {
    for (&kind, language) in Kind::MENU.iter().flat_map(|kind| [(kind, Language::English), (kind, Language::Chinese)]) {
        let mut rig = Rig::with(config(language), Depth::True, |_| super::super::learn(Some(kind)));
        coach::with_taught!(kind, G => {
            let mut tutorial = coach::lessons::Tutorial::<G>::default();
            loop {
                let task = rig.context.text.task_words(tutorial.topic()).task;
                let (screen, mut shown) = (rig.screen(), task.chars().filter(|symbol| !symbol.is_whitespace()).peekable());
                for symbol in screen.chars() { shown.next_if_eq(&symbol); }
                assert_eq!(shown.next(), None, "{screen}");
                if !tutorial.advance() {
                    break;
                }
                rig.press("n");
            }
        });
    }
}
