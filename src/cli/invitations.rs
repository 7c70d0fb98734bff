//! The cards that `gridcade profiles` prints for new codes.

use app::{
    club::{Address, Card, Invited},
    text::{path_name, printable},
};
use serde_json::{Value, json};
use store::files;

use super::{Done, Failure, Shell, arguments::Profiles};

/// Before any code is drawn, since each is shown only once.
pub fn check_file(flags: &Profiles, shell: &Shell) -> Done {
    let Some(path) = &flags.cards else { return Ok(()) };
    let refusal = |error| Failure::Refused(shell.text.cannot_write(&path_name(path), &shell.text.system_error(&error)));
    std::fs::File::create_new(path).and_then(|_| std::fs::remove_file(path)).map_err(refusal)
}

pub fn print(invited: &[Invited], address: &Address, flags: &Profiles, shell: &mut Shell) -> Done {
    let (text, cards) = (shell.text, invited.iter().map(|one| Card::new(one, address)).collect::<Vec<_>>());
    if flags.json {
        let entry = |(Invited { id, .. }, Card { name, code, address, .. }): (&Invited, &Card)| json!({ "id": id.0, "name": name, "code": code, "link": address.link, "command": address.command });
        shell.say(json!({ "invited": invited.iter().zip(&cards).map(entry).collect::<Value>() }).to_string())?;
    } else {
        for (Invited { id, .. }, card) in invited.iter().zip(&cards) {
            shell.say(format!("{}  {}", id.0, printable(&card.name)))?;
            shell.say_all(
                card.lines(text).into_iter().map(|(label, line)| format!("  {}", text.labelled(label, line))),
            )?;
            let has_room = flags.cards.is_none() && !shell.config.ascii;
            shell.say_all(card.qr.iter().filter(|_| has_room).flat_map(|qr| qr.in_blocks()))?;
            shell.say("")?;
        }
        shell.say(text.shown_once())?;
        shell.say_all(address.command.is_none().then(|| text.cards_lack_address()))?;
    }
    let Some(path) = &flags.cards else { return Ok(()) };
    let written =
        std::path::absolute(path).and_then(|path| files::write_private(&path, Card::sheet(&cards, text).as_bytes()));
    written.map_err(|error| Failure::Refused(text.cannot_write(&path_name(path), &text.system_error(&error))))
}
