//! `gridcade web`: the whole program in a browser, for its owner.

use std::{io::Write, net::Ipv4Addr, thread};

use app::{
    Visit,
    config::{ConfigFile, Setting},
};
use ssh::listen_on_a_free_port;
use store::{Folders, Store};
use web::{Audience, DEFAULT_PORT, Owner, Server, Site};

use super::{Done, Failure, Shell, arguments::Web, host, serve};

pub fn run(flags: &Web, shell: &mut Shell) -> Done {
    let text = shell.text;
    let listener = match flags.listen.as_deref().map(|typed| host::address("--listen", typed, text)).transpose()? {
        Some(address) if address.ip().to_canonical().is_loopback() => host::listen(address, text)?,
        Some(_) => return Err(Failure::Refused(text.web_is_for_loopback().to_owned())),
        None => listen_on_a_free_port(Ipv4Addr::LOCALHOST.into(), DEFAULT_PORT).map_err(|why| {
            Failure::Refused(text.cannot_listen(&format!("127.0.0.1:{DEFAULT_PORT}"), &text.system_error(&why)))
        })?,
    };
    let (stop, owner, site, address) =
        (serve::stop_on_a_signal()?, owner(shell)?, Site::default(), listener.local_addr()?);
    let link = site.link(address, Some(owner.code().reveal()));
    let opened = (!flags.no_open).then(|| owner.single_code()).transpose()?;
    let opened = opened.map(|code| site.link(address, Some(code.reveal())));
    let _server = Server::start(listener, site, Audience::Owner(owner))?;
    shell.say_all([text.your_page(), &format!("  {link}"), text.how_to_stop()])?;
    shell.out.flush()?;
    // Some openers last as long as the browser does.
    thread::spawn(move || opened.map(|link| open::that(link).map_err(|_| super::warn(text.no_browser()))));
    while !stop.is_raised() {
        thread::sleep(serve::GLANCE);
    }
    Ok(())
}

/// Each browser gets a visit like a terminal's. The flags for the language and the theme hold for all of them.
fn owner(shell: &Shell) -> Done<Owner> {
    let (jobs, stored, given) = (shell.jobs.clone(), shell.config_file.load().0, &shell.config);
    let language = (given.language != stored.language).then_some(Setting::Language(given.language));
    let flags = [language, (given.theme != stored.theme).then_some(Setting::Theme(given.theme))];
    Ok(Owner::new(move |environment| {
        let folders = Folders::find();
        let config_file = ConfigFile::in_folder(folders.config.as_deref());
        let mut config = config_file.load().0;
        flags.iter().flatten().for_each(|setting| config.apply(setting.clone()));
        let store = Store::in_folder(folders.data.as_deref());
        let mut visit = Visit::new(config, config_file, store, environment, jobs.clone());
        visit.host = Some(host::from_menu);
        visit
    })?)
}
