//! `gridcade profiles`: the club's owner lists and removes them, also while the club runs.

use std::{fs, path::Path};

use serde_json::{Value, json};

use super::{
    Done, Failure, Shell,
    arguments::Profiles,
    serve::{club_folder, ledger_failure},
};
use app::{
    club::{Ledger, Profile},
    text::{excerpt, padded, printable},
};

fn stored_bytes(folder: &Path) -> u64 {
    fs::read_dir(folder).into_iter().flatten().filter_map(|file| Some(file.ok()?.metadata().ok()?.len())).sum()
}

pub fn run(flags: &Profiles, shell: &mut Shell) -> Done {
    let (text, folder) = (shell.text, club_folder(shell.text)?);
    let failure = |fault| ledger_failure(&folder, &fault, text);
    let ledger = Ledger::path_in(&folder).exists().then(|| Ledger::open(&folder)).transpose().map_err(failure)?;
    let profiles = ledger.as_ref().map(Ledger::profiles).transpose().map_err(failure)?.unwrap_or_default();
    if let Some(which) = flags.remove.as_deref().map(str::trim) {
        let found = profiles.iter().find(|profile| profile.id.0.to_string() == which || profile.key == which);
        let (profile, ledger) =
            found.zip(ledger).ok_or_else(|| Failure::Refused(text.no_such_profile(&excerpt(which))))?;
        ledger.remove(profile.id).map_err(failure)?;
        return shell.say(text.profile_removed(profile.id.0));
    }
    let bytes = |profile: &Profile| ledger.as_ref().map_or(0, |ledger| stored_bytes(&ledger.folder_of(profile.id)));
    if flags.json {
        let entry = |profile: &Profile| json!({ "id": profile.id.0, "name": profile.name, "key": profile.key, "seen": profile.seen.to_string(), "bytes": bytes(profile) });
        return shell.say(json!({ "profiles": profiles.iter().map(entry).collect::<Value>() }).to_string());
    }
    shell.say_all(profiles.is_empty().then(|| text.no_profiles()))?;
    shell.say_all(profiles.iter().map(|profile| {
        let (name, seen) =
            (padded(&printable(profile.name.as_deref().unwrap_or("-")), 16), profile.seen.strftime("%Y-%m-%d"));
        format!("{:>4}  {name}  {seen}  {:>5} KiB  {}", profile.id.0, bytes(profile) >> 10, printable(&profile.key))
    }))
}
