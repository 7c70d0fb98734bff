//! `gridcade profiles`: the club's owner looks after the members, whether or not the club runs.

use std::path::Path;

use rules::{Named, named_enum, typed::normalise};
use serde_json::{Value, json};

use super::{
    Done, Failure, Shell,
    arguments::Profiles,
    invitations,
    serve::{club_folder, ledger_failure},
    values,
};
use app::{
    club::{Amendment, Decided, Denial, Ledger, LedgerFault, Mended, Profile, ProfileFolders, ProfileId, Role},
    text::{excerpt, padded, path_name, printable},
};

named_enum!(Switch { On = "on", Off = "off" });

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

/// The member who is meant, and what is to be done to them.
fn amendment<'a>(flags: &'a Profiles, shell: &Shell) -> Done<Option<(&'a str, Amendment)>> {
    let switches = [
        (&flags.block, Amendment::Blocked(true)),
        (&flags.unblock, Amendment::Blocked(false)),
        (&flags.mute, Amendment::Muted(true)),
        (&flags.unmute, Amendment::Muted(false)),
    ];
    Ok(match (&flags.rename[..], &flags.role[..]) {
        ([who, name], _) => Some((who, Amendment::Name(name.clone()))),
        (_, [who, role]) => Some((who, Amendment::Role(values::word(shell.text, "--role", role)?))),
        _ => switches.into_iter().find_map(|(who, amendment)| Some((who.as_deref()?, amendment))),
    })
}

/// By number, or else by name.
fn with_member<T>(
    ledger: &Ledger,
    who: &str,
    deed: impl FnOnce(ProfileId) -> Decided<T, Denial>,
) -> Decided<T, Denial> {
    let id = match normalise(who).parse() {
        Ok(number) => ledger.profile(ProfileId(number))?.map(|profile| profile.id),
        Err(_) => ledger.member_named(who)?,
    };
    id.map_or_else(|| Ok(Err(Denial::NoSuchMember(who.to_owned()))), deed)
}

fn decide<T>(club: &Path, shell: &Shell, deed: impl FnOnce(&Ledger) -> Decided<T, Denial>) -> Done<T> {
    let (text, done) = (shell.text, open_ledger(club, shell).and_then(|ledger| ledger.change(deed)));
    done.map_err(|fault| ledger_failure(club, &fault.explained(club), text))?.map_err(|why| match why {
        Denial::NoSuchMember(who) => Failure::Refused(text.no_such_profile(&excerpt(&who))),
        why => Failure::Refused(text.denial(&why)),
    })
}

pub fn run(flags: &Profiles, shell: &mut Shell) -> Done {
    let (text, club) = (shell.text, club_folder(shell.text)?);
    if !flags.invite.is_empty() || flags.new_code.is_some() {
        invitations::check_file(flags, shell)?;
        let (invited, address) = decide(&club, shell, |ledger| {
            let address = ledger.address()?;
            let invited = match &flags.new_code {
                Some(who) => with_member(ledger, who, |id| ledger.replace_code(id))?.map(|invited| vec![invited]),
                None => ledger.invite(&flags.invite, Role::teacher_if(flags.teacher))?,
            };
            Ok(invited.map(|invited| (invited, address)))
        })?;
        return invitations::print(&invited, &address, flags, shell);
    }
    if let Some((who, amendment)) = amendment(flags, shell)? {
        let name = decide(&club, shell, |ledger| {
            with_member(ledger, who, |id| {
                let name = ledger.name_of(id)?.unwrap_or_default();
                Ok(ledger.amend(id, &amendment)?.map(|()| name))
            })
        })?;
        return shell.say(text.amended(&name, &amendment));
    }
    if let Some(switch) = &flags.chat {
        let is_on = values::word::<Switch>(text, "--chat", switch)? == Switch::On;
        decide(&club, shell, |ledger| ledger.set_chat(is_on).map(Ok))?;
        return shell.say(text.labelled(text.chat(), text.switch(is_on)));
    }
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
            let owner = &profile.owner;
            json!({
                "id": profile.id.0, "name": owner.name, "key": key(profile), "seen": seen, "bytes": bytes,
                "role": owner.role.name(), "invited": owner.is_invited(), "blocked": owner.is_blocked, "muted": owner.is_muted,
            })
        };
        return shell.say(json!({ "profiles": profiles.iter().map(entry).collect::<Value>() }).to_string());
    }
    shell.say_all(profiles.is_empty().then(|| text.no_profiles()))?;
    shell.say_all(profiles.iter().map(|profile| {
        let name = padded(&printable(profile.owner.name.as_deref().unwrap_or("-")), 16);
        let (seen, kib) = (profile.seen.strftime("%Y-%m-%d"), folders.bytes_of(profile.id) >> 10);
        let (key, owner) = (key(profile).unwrap_or("-".to_owned()), &profile.owner);
        let marks = text.marks_of_member(owner.role, owner.is_blocked, owner.is_muted);
        format!("{:>4}  {name}  {seen}  {kib:>5} KiB  {key}  {marks}", profile.id.0).trim_end().to_owned()
    }))
}
