//! A club's lobby in plain mode.

use super::{Departure, ask_order, at_table};
use crate::cli::{
    Done, Failure, Shell,
    guest_line::{GuestLine, Request},
    host::wishes_for_two,
};
use app::{
    club::{Lobby, Member},
    text::{excerpt, grouped, printable},
};

pub(super) fn run(member: &Member, shell: &mut Shell) -> Done<Departure> {
    let (text, mut lobby) = (shell.text, list(member, shell)?);
    while let Some(order) = ask_order(shell)? {
        let table = order.command.parse::<usize>().ok().and_then(|number| lobby.tables.get(number.checked_sub(1)?));
        if let Some(&(id, _)) = table {
            match member.go_to(id, shell.waker()) {
                Some(place) => at_table(place, shell)?,
                None => shell.say(text.table_is_gone())?,
            }
        } else if let Some(game) = order.command.strip_prefix("open ") {
            match open(game, member, shell) {
                Err(failure @ (Failure::Refused(_) | Failure::Usage(_) | Failure::Game(_))) => {
                    shell.say_all(failure.message(text))?
                }
                done => done?,
            }
        } else if let Some(name) = order.prose_after("name") {
            shell.say_all(member.rename(name).err().map(|why| text.name_refusal(why)))?;
        } else if order.command == "menu" {
            return Ok(Departure::ToMenu);
        } else if order.command == "scores" {
            print_scores(member, shell)?;
            continue;
        } else if !["list", "lobby", "help", "?", ""].contains(&order.command.as_str()) {
            shell.say(text.no_such_choice(&format!("\"{}\"", excerpt(&order.command))))?;
        }
        lobby = list(member, shell)?;
    }
    Ok(Departure::ForGood)
}

fn list(member: &Member, shell: &mut Shell) -> Done<Lobby> {
    let (text, lobby) = (shell.text, member.lobby());
    shell.say(format!("\n{}", text.who_is_here(&lobby.names)))?;
    for (number, (_, listing)) in (1..).zip(&lobby.tables) {
        let deed = if listing.company.is_incomplete() { text.join() } else { text.watch() };
        shell.say(format!("{number}. {} [{deed}]", text.listing(listing)))?;
    }
    shell.say_all(lobby.tables.is_empty().then(|| text.no_tables()))?;
    shell.say(text.lobby_commands()).map(|()| lobby)
}

fn open(game: &str, member: &Member, shell: &mut Shell) -> Done {
    let text = shell.text;
    let Request::Play(kind, flags) = GuestLine::read(game.as_bytes(), text)?.request else {
        return Err(Failure::Usage(text.lobby_commands().to_owned()));
    };
    let place = member.open_table(kind, &wishes_for_two(kind, &flags, shell)?, shell.waker())?;
    at_table(place, shell)
}

fn print_scores(member: &Member, shell: &mut Shell) -> Done {
    member.post_scores(&mut shell.store);
    let (text, boards) = (shell.text, member.leaderboards());
    for board in &boards {
        shell.say(text.leaderboard(board))?;
        let places = (1..).zip(&board.places);
        shell.say_all(places.map(|(place, (name, score))| {
            format!("{place:>3}. {}", text.labelled(&printable(name), &grouped(*score)))
        }))?;
    }
    shell.say_all(boards.is_empty().then(|| text.no_scores()))
}
