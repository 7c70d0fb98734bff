//! `gridcade profiles`: the club's owner lists and removes them, also while the club runs or its disk is full.

use std::path::Path;

use serde_json::{Value, json};

use super::{
    Done, Failure, Shell,
    arguments::Profiles,
    serve::{club_folder, ledger_failure},
};
use app::{
    club::{Ledger, LedgerFault, Mended, Profile, ProfileFolders},
    text::{excerpt, padded, path_name, printable},
};

/// Tells the owner what had to be put right.
pub fn open_ledger(club: &Path, shell: &Shell) -> Result<Ledger, LedgerFault> {
    let (text, (ledger, Mended { set_aside, restored, ownerless })) = (shell.text, Ledger::open(club)?);
    let numbers = text.list(ownerless.iter().map(|id| id.0.to_string()));
    let news = [
        set_aside.map(|path| text.ledger_set_aside(&path_name(&path))),
        (restored > 0).then(|| text.profiles_restored(restored)),
        (!ownerless.is_empty()).then(|| text.profiles_ownerless(&numbers)),
    ];
    news.iter().flatten().for_each(|words| shell.warn(words));
    Ok(ledger)
}

/// Opening the ledger takes room on the disk. Where there is none, the folders say what there is to remove.
fn list(club: &Path, shell: &Shell) -> Result<Vec<Profile>, LedgerFault> {
    match club.exists().then(|| open_ledger(club, shell)) {
        None => Ok(Vec::new()),
        Some(Err(LedgerFault::DiskFull)) => Ok(ProfileFolders::of_club(club).profiles()?),
        Some(ledger) => ledger?.profiles(),
    }
}

fn remove(profile: &Profile, club: &Path, shell: &Shell) -> Result<(), LedgerFault> {
    // First, since it may make the room that the ledger needs. What fails here is tried again below.
    let emptied = ProfileFolders::of_club(club).remove(profile.id);
    match open_ledger(club, shell).and_then(|ledger| ledger.remove(profile.id)).map_err(|fault| fault.explained(club)) {
        // A profile without its folder is gone already, and its row follows when the ledger is next opened.
        Err(LedgerFault::DiskFull) => Ok(emptied?),
        removed => removed,
    }
}

pub fn run(flags: &Profiles, shell: &mut Shell) -> Done {
    let (text, club) = (shell.text, club_folder(shell.text)?);
    let failure = |fault| ledger_failure(&club, &fault, text);
    let (profiles, folders) = (list(&club, shell).map_err(failure)?, ProfileFolders::of_club(&club));
    let key = |profile: &Profile| profile.key().map(ToString::to_string);
    if let Some(which) = flags.remove.as_deref().map(str::trim) {
        let is_meant = |profile: &&Profile| {
            profile.id.0.to_string() == which || profile.owner.identities.iter().any(|key| key.to_string() == which)
        };
        let profile =
            profiles.iter().find(is_meant).ok_or_else(|| Failure::Refused(text.no_such_profile(&excerpt(which))))?;
        remove(profile, &club, shell).map_err(failure)?;
        return shell.say(text.profile_removed(profile.id.0));
    }
    if flags.json {
        let entry = |profile: &Profile| {
            let (seen, bytes) = (format!("{:.0}", profile.seen), folders.bytes_of(profile.id));
            json!({ "id": profile.id.0, "name": profile.owner.name, "key": key(profile), "seen": seen, "bytes": bytes })
        };
        return shell.say(json!({ "profiles": profiles.iter().map(entry).collect::<Value>() }).to_string());
    }
    shell.say_all(profiles.is_empty().then(|| text.no_profiles()))?;
    shell.say_all(profiles.iter().map(|profile| {
        let name = padded(&printable(profile.owner.name.as_deref().unwrap_or("-")), 16);
        let (seen, kib) = (profile.seen.strftime("%Y-%m-%d"), folders.bytes_of(profile.id) >> 10);
        format!("{:>4}  {name}  {seen}  {kib:>5} KiB  {}", profile.id.0, key(profile).as_deref().unwrap_or("-"))
    }))
}
