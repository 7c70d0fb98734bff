//! Tables with clocks, and with two consoles.

use std::sync::Arc;

use super::*;
use app::table::{AnyRoom, Chair, Keeper};
use records::{Cause, Ending, testing::game};
use rules::{Kind, gomoku::Gomoku, tictactoe::TicTacToe};
use store::Wishes;

fn room(kind: Kind) -> AnyRoom {
    AnyRoom::open(kind, &Wishes { seed: Some(1), ..Wishes::default() }, [Keeper::Nobody, Keeper::Nobody], None).unwrap()
}

fn console(room: &AnyRoom, chair: Chair, language: Language) -> Rig {
    Rig::with(config(language), Depth::True, |context| {
        crate::table(room.join(Some(chair), None, Arc::new(context.waker())), None)
    })
}

fn pair(room: &AnyRoom) -> [Rig; 2] {
    [Chair::Owner, Chair::Visitor].map(|chair| console(room, chair, Language::English))
}

impl Rig {
    fn look(&mut self) -> &mut Self {
        self.send(Event::Tick);
        self
    }

    fn has_rung(&mut self) -> bool {
        std::mem::take(&mut self.context.asides).contains(&7)
    }
}

#[test]
fn two_consoles_play_chat_and_agree_by_keys_and_mouse() {
    let room = room(Kind::Gomoku);
    let [mut host, mut friend] = pair(&room);
    let mut watcher = console(&room, Chair::Visitor, Language::Chinese);
    host.press("i A n n enter t").shows("no help").press("enter").shows("Waiting for Friend");
    assert!(friend.look().shows("Black Ann").shows("Your turn").has_rung());
    watcher.press("left enter").shows("你正在观战").shows("1. h8");
    friend.click("Chat").press("你 好 enter");
    host.look().shows("Friend: 你好").click("Take back");
    friend.look().shows("Ann asks to take back").click("Decline");
    host.look().shows("Friend declines").click("Draw");
    friend.look().click("Accept").shows("A draw").shows("By agreement").wait(500).click("Rematch");
    host.look().shows("Friend offers a rematch").press("y").shows("White Ann").shows("Match 0.5 - 0.5");
    host.click("Resign").click("Yes").shows("Friend wins").shows("Ann resigned").shows("Match 1.5 - 0.5");
    host.press("r").shows("Review");
    friend.look().shows("You win").shows("Match 1.5 - 0.5");
}

#[test]
fn a_racer_sees_the_others_board_on_every_size() {
    for size in [4, 8] {
        let options = [(rules::OptionName::Size, rules::OptionValue::Number(size))].into();
        let room = AnyRoom::open(
            Kind::Twenty48,
            &Wishes { options, seed: Some(1), ..Wishes::default() },
            [Keeper::Nobody, Keeper::Nobody],
            None,
        );
        let [mut host, mut friend] = pair(&room.unwrap());
        let before = host.look().shows("You 0").buffer();
        friend.press("down");
        host.look().context.notice = None;
        let changed_rows = before.diff(&host.buffer()).iter().filter(|&&(_, y, _)| y < 22).count();
        assert!(changed_rows > 0, "{size}:\n{}", host.screen());
    }
}

#[test]
fn a_flag_falls_on_one_keyboard_even_under_the_help() {
    let mut rig = Rig::playing(game::<TicTacToe>("opponent=human clock=0.5+1", 1));
    rig.press("enter").wait(10_000).shows("X 0:31").shows("O 0:20").press("?").wait(20_000);
    assert_eq!(rig.stored::<TicTacToe>().cause(), Some(Cause::Time));
    rig.press("esc").shows("X wins").shows("O ran out of time");
}

#[test]
fn a_game_against_the_computer_can_be_resigned_by_mouse() {
    let mut rig = Rig::playing(game::<Gomoku>("level=easy", 1));
    rig.press("enter").until("2. ").click("New").click("Resign").shows("The computer wins").shows("Black resigned");
    assert_eq!(rig.stored::<Gomoku>().ending(), Some(Ending::Lost));
}
