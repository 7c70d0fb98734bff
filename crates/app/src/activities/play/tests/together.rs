use std::sync::Arc;

use records::{Cause, testing::game};
use rules::{Direction::*, Kind, gomoku::Gomoku, twenty48::Twenty48};
use store::Wishes;

use super::{field, playing};
use crate::{
    Destination, Event, Intent, Medium,
    Medium::{Lines, Screen},
    Opening, Verb, Visit,
    activities::{counting, play::at_table},
    club::{Arrival, Club, Venue},
    table::{AnyRoom, Chair, Friend, FriendsChair, Keeper},
    testing::{Rig, visit},
};

fn room(kind: Kind) -> AnyRoom {
    AnyRoom::open(kind, &Wishes { seed: Some(1), ..Wishes::default() }, [Keeper::Nobody, Keeper::Nobody], None).unwrap()
}

fn sit<'a>(room: &AnyRoom, chair: Chair, visit: &'a mut Visit) -> Rig<'a> {
    let table = at_table(room.join(Some(chair), None, visit.waker()), None);
    Rig::new(Opening::Alone(table), visit)
}

fn write(verb: Verb, words: &str) -> Intent {
    Intent::Write(verb, words.to_owned())
}

/// Takes in what the others have done.
fn look<'a, 'b>(rig: &'a mut Rig<'b>) -> &'a mut Rig<'b> {
    rig.act(Intent::LookAway)
}

#[test]
fn two_play_chat_and_agree_while_another_watches() {
    let (room, [mut one, mut two, mut three]) = (room(Kind::Gomoku), [Screen, Lines, Screen].map(visit));
    let (mut host, mut friend) = (sit(&room, Chair::Owner, &mut one.0), sit(&room, Chair::Visitor, &mut two.0));
    let mut watcher = sit(&room, Chair::Visitor, &mut three.0);
    host.act(write(Verb::Rename, "Ann")).verb(Verb::Hint).shows("no help").verb(Verb::Autoplay).shows("no help");
    // The friend takes in the name and the move at one look.
    host.types("h8").shows("Waiting for Friend").shows("Watching: 1");
    look(&mut friend).shows("Ann played h8").shows("Black: Ann").shows("Your turn");
    assert!(friend.events.contains(&Event::Ring) && friend.page().is_your_turn);
    watcher.types("a1").shows("You are watching");
    friend.act(write(Verb::Chat, "你好\x1b"));
    look(&mut host).shows("Friend: 你好\n").verb(Verb::Undo).shows("Waiting for Friend to answer");
    assert!(look(&mut friend).shows("Ann asks to take back").page().question.unwrap().is_optional);
    friend.answer(false);
    look(&mut host).shows("Friend declines").verb(Verb::OfferDraw);
    look(&mut friend).answer(true).shows("A draw").shows("By agreement").verb(Verb::New);
    look(&mut host).shows("Friend offers a rematch").answer(true).shows("White: Ann").shows("Match: 0.5 - 0.5");
    host.verb(Verb::Resign).answer(true).shows("Friend wins").shows("Ann resigned").shows("Match: 1.5 - 0.5");
    assert!(look(&mut friend).shows("You win").events.contains(&Event::Triumph("You win!".into())));
}

#[test]
fn watchers_are_asked_when_the_friends_seat_falls_free() {
    fn come<'a>(room: &AnyRoom, visit: &'a mut Visit) -> Rig<'a> {
        let place = room.join_as_friend(Friend { identity: None, on_replaced: Arc::new(|| ()) }, visit.waker());
        Rig::new(Opening::Alone(at_table(place, None)), visit)
    }
    let (room, [mut one, mut two, mut three, mut four]) =
        (room(Kind::TicTacToe), [Screen, Screen, Lines, Screen].map(visit));
    room.invite_friend(FriendsChair::new(None, |_| ()));
    let (mut host, friend) = (sit(&room, Chair::Owner, &mut one.0), come(&room, &mut two.0));
    let (mut shy, mut keen) = (come(&room, &mut three.0), come(&room, &mut four.0));
    host.types("2 2");
    assert!(look(&mut keen).page().question.is_none());
    drop(friend);
    assert!(look(&mut shy).shows("Take the free seat?").answer(false).page().question.is_none());
    assert!(look(&mut keen).answer(true).page().is_your_turn);
    look(&mut shy).types("1 1").shows("You are watching");
}

#[test]
fn a_win_is_claimed_from_one_who_stays_away() {
    let (room, [mut one, mut two]) = (room(Kind::TicTacToe), [Lines, Screen].map(visit));
    let (mut host, friend) = (sit(&room, Chair::Owner, &mut one.0), sit(&room, Chair::Visitor, &mut two.0));
    host.types("2 2");
    drop(friend);
    host.verb(Verb::Claim).shows("lost the connection").shows("away for two minutes");
    host.wait(600_000).shows("Type claim").verb(Verb::Claim).shows("You win");
}

#[test]
fn a_racer_sees_the_others_board() {
    let (room, [mut one, mut two]) = (room(Kind::Twenty48), [Screen, Screen].map(visit));
    let (mut host, mut friend) = (sit(&room, Chair::Owner, &mut one.0), sit(&room, Chair::Visitor, &mut two.0));
    // Only the tiles are compared, since one's own board is live and the other's is not.
    let tiles = |board: Option<crate::board::Board>| board.unwrap().position.picture();
    let start = tiles(look(&mut host).shows("The race starts").page().board);
    let moved = tiles(friend.steer(Down).steer(Left).page().board);
    let page = look(&mut host).page();
    assert_ne!(start, moved);
    assert_eq!((tiles(page.board), tiles(page.rival)), (start, moved));
}

#[test]
fn a_duel_waits_for_each_line_of_one_in_plain_mode() {
    let (room, [mut one, mut two]) = (room(Kind::Duel), [Screen, Lines].map(visit));
    let (mut host, mut friend) = (sit(&room, Chair::Owner, &mut one.0), sit(&room, Chair::Visitor, &mut two.0));
    look(host.steer(Up).wait(60_000)).shows("Steps left: 360");
    friend.types("sideways").shows("not a move").types("下");
    look(&mut host).wait(60_000).shows("Steps left: 359");
    assert_eq!(field(&host).snakes.iter().map(|snake| snake.heading).collect::<Vec<_>>(), [Some(Up), Some(Down)]);
}

fn member(club: &Arc<Club>, name: &str, medium: Medium) -> Visit {
    let identity = crate::identity::Identity::of_cookie(name.as_bytes());
    let arrival = Arrival { identity: Some(&identity), suggested_name: Some(name) };
    let (member, (mut visit, _)) = (club.admit(&arrival).unwrap(), visit(medium));
    member.enter_hall(|_| ());
    (visit.store, visit.venue) = (member.store(), Venue::Club(Arc::new(member)));
    visit
}

#[test]
fn members_meet_in_the_lobby_and_leaving_resigns() {
    let folder = tempfile::tempdir().unwrap();
    let club = Club::open(folder.path(), Arc::new(|_| ())).unwrap();
    let mut visits = [("ann", Screen), ("bo", Lines), ("cy", Lines)].map(|(name, medium)| member(&club, name, medium));
    let [mut ann, mut bo, mut cy] = visits.each_mut().map(|visit| Rig::new(Opening::Menu, visit));
    bo.choose("lobby").shows("No tables yet").act(write(Verb::Rename, "Bo")).shows("ann, Bo, cy");
    for (line, refusal) in
        [("chess", "Type a table's"), ("gomoku --level easy", "two people"), ("snake --map x", "--map")]
    {
        bo.act(write(Verb::Host, line)).shows(refusal);
    }
    cy.choose("lobby").act(write(Verb::Host, "Tic-Tac-Toe --size=4")).shows("Waiting for an opponent");
    ann.choose("lobby").verb(Verb::Host).choose("open").shows("Waiting for an opponent");
    look(&mut bo).shows("cy: Tic-tac-toe, 4x4");
    cy.verb(Verb::Back);
    look(&mut bo).choose("2").shows("Black: ann");
    ann.types("h8");
    bo.navigator.leave_for(Destination::Exit, bo.now);
    assert!(bo.shows("That resigns").answer(true).navigator.is_over());
    look(&mut ann).shows("You win").shows("Bo resigned").verb(Verb::Back).shows("Lobby");
    assert_eq!(ann.stored::<Gomoku>().cause(), Some(Cause::Resigned));
}

#[test]
fn a_club_ranks_no_game_whose_seed_was_met_with_help_or_in_a_deleted_game() {
    let delete = |rig: &mut Rig| {
        let id = rig.visit().store.latest().unwrap().id;
        assert!(counting::delete_game(id, rig.visit()));
    };
    let spoilers: [fn(&mut Rig); 3] = [|_| (), |rig| _ = rig.verb(Verb::Hint), delete];
    for (spoil, is_ranked) in spoilers.into_iter().zip([true, false, false]) {
        let folder = tempfile::tempdir().unwrap();
        let mut visit = member(&Club::open(folder.path(), Arc::new(|_| ())).unwrap(), "ann", Lines);
        spoil(playing(game::<Twenty48>("size=3", 1), &mut visit).steer(Left).steer(Up));
        let mut rig = playing(game::<Twenty48>("size=3", 1), &mut visit);
        [Left, Down, Right, Up].repeat(100).into_iter().for_each(|way| _ = rig.steer(way));
        rig.shows("Game over").verb(Verb::Back).choose("lobby").choose("scores");
        assert_eq!(rig.words().contains("1. ann"), is_ranked, "{}", rig.words());
    }
}
