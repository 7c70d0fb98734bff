//! Parses the arguments, and makes the help, the completions and the manual page.

use std::{
    env,
    io::{self, Write},
    process::ExitCode,
};

use clap::{Arg, Command, CommandFactory, Parser, builder::PossibleValuesParser};

use super::{Done, Shell, arguments::Arguments, failure::WRONG_USAGE, misuse, warn};
use app::config::{Language, ThemeName};
use app::{
    environment::Environment,
    text::{Text, printable},
};
use records::{fields, formats::Format};
use rules::{Domain, Field, Kind, Level, NO_OPPONENT, Named, Opponent, OptionMap, OptionName, typed};

/// The help is attached only when it is needed, which keeps it out of every game's start.
pub fn parse(environment: Environment, language: Option<Language>) -> Result<Arguments, ExitCode> {
    let typed: Vec<_> = env::args_os().collect();
    Arguments::try_parse_from(&typed).map_err(|bare| {
        let words: Vec<String> = typed.iter().map(|word| printable(&word.to_string_lossy())).collect();
        let text = environment.text(asked_language(&words).or(language));
        // The values are listed for the help alone: checking them here would hide the real fault.
        let command = if bare.use_stderr() {
            Arguments::command()
        } else {
            with_headings(described(Arguments::command(), text), text)
        };
        let error = command.try_get_matches_from(words).err().unwrap_or(bare);
        match misuse::explained(&error, text) {
            Some(message) => warn(&message),
            None => drop(error.print()),
        }
        if error.use_stderr() { ExitCode::from(WRONG_USAGE) } else { ExitCode::SUCCESS }
    })
}

fn asked_language(words: &[String]) -> Option<Language> {
    let mut parts = words.iter().flat_map(|word| word.split('=')).skip_while(|&part| part != "--lang");
    Language::named(&typed::normalise(parts.nth(1)?))
}

fn described(mut root: Command, text: Text) -> Command {
    // Building adds the deferred flags, and those that clap provides itself.
    root.build();
    let root = root.about(text.tagline()).after_help(text.examples());
    root.mut_args(|flag| describe_flag(flag, text, None)).mut_subcommands(|command| {
        let kind = Kind::named(command.get_name());
        match text.command_help(command.get_name()) {
            Some(about) => with_deeds(command, text).about(about).mut_args(|flag| describe_flag(flag, text, kind)),
            None => command.mut_args(|flag| describe_flag(flag, text, None)),
        }
    })
}

/// Describes the commands under a command, such as `homework set`.
fn with_deeds(command: Command, text: Text) -> Command {
    let name = command.get_name().to_owned();
    command.mut_subcommands(|deed| match text.command_help(&format!("{name} {}", deed.get_name())) {
        Some(about) => deed.about(about).mut_args(|flag| describe_flag(flag, text, None)),
        None => deed,
    })
}

/// Puts clap's own words into the person's language.
fn with_headings(command: Command, text: Text) -> Command {
    let template = format!("{{about-with-newline}}\n{}{{usage}}\n\n{{all-args}}{{after-help}}", text.usage_heading());
    command
        .help_template(template)
        .subcommand_help_heading(text.commands_heading())
        .mut_args(|flag| {
            let heading = if flag.is_positional() { text.arguments_heading() } else { text.options_heading() };
            let values: Vec<String> = flag.get_possible_values().iter().map(|it| it.get_name().to_owned()).collect();
            match flag.get_help().filter(|_| !values.is_empty()) {
                Some(help) => {
                    let help = format!("{help} {}", text.flag_values(&text.list(values)));
                    flag.help(help).hide_possible_values(true).help_heading(heading)
                }
                None => flag.help_heading(heading),
            }
        })
        .mut_subcommands(|command| with_headings(command, text))
}

fn field(kind: Kind, name: OptionName) -> Option<Field> {
    fields(kind, &OptionMap::new(), &OptionMap::new()).ok()?.into_iter().find(|field| field.name == name)
}

/// Under a game's own command, only its options show, with their limits.
fn describe_flag(flag: Arg, text: Text, kind: Option<Kind>) -> Arg {
    let id = flag.get_id().to_string();
    let help = text.flag_help(&id).unwrap_or_default();
    let words = match (id.as_str(), OptionName::named(&id), kind) {
        (_, Some(OptionName::Map), None | Some(Kind::Snake)) => return flag.help(help),
        (_, Some(OptionName::Opponent), Some(Kind::Snake)) => [vec![NO_OPPONENT], Opponent::names()].concat(),
        (_, Some(OptionName::Level), Some(Kind::Snake)) => Level::COMMON.iter().map(|level| level.name()).collect(),
        (_, Some(name), Some(kind)) => match field(kind, name) {
            Some(Field { domain: Domain::Words(words), .. }) => words,
            Some(Field { domain, .. }) => return flag.help(format!("{help} [{}]", text.domain(&domain))),
            None => return flag.hide(true),
        },
        ("level" | "against", ..) => Level::names(),
        ("lang", ..) => Language::names(),
        ("theme", ..) => ThemeName::names(),
        ("format", ..) => Format::names(),
        ("game", ..) => Kind::names(),
        ("daily_game", ..) => super::daily::Challenge::names(),
        (_, name, _) => match name.and_then(|name| Kind::ALL.iter().find_map(|&kind| field(kind, name))) {
            Some(Field { domain: Domain::Words(words), .. }) => words,
            _ => return flag.help(help),
        },
    };
    flag.help(help).value_parser(PossibleValuesParser::new(words))
}

pub fn completions(name: clap_complete::Shell, shell: &mut Shell) -> Done {
    // The generator panics when a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(name, &mut described(Arguments::command(), shell.text), "gridcade", &mut script);
    Ok(shell.out.write_all(&script)?)
}

/// One page, with a section for each command.
pub fn manual_page(shell: &mut Shell) -> Done {
    let root = described(Arguments::command().disable_help_subcommand(true), shell.text);
    let page = clap_mangen::Man::new(root.clone());
    page.render_title(&mut shell.out)?;
    page.render_name_section(&mut shell.out)?;
    page.render_synopsis_section(&mut shell.out)?;
    page.render_options_section(&mut shell.out)?;
    for command in root.get_subcommands() {
        write_command_section(command, &mut shell.out)?;
    }
    Ok(writeln!(shell.out, ".SH EXAMPLES\n.nf\n{}\n.fi", shell.text.examples())?)
}

fn write_command_section(command: &Command, out: &mut dyn Write) -> io::Result<()> {
    let own_flags = command.clone().mut_args(|flag| {
        let is_common = flag.is_global_set() || flag.get_id() == "help" || flag.is_hide_set();
        flag.hide(is_common)
    });
    let mut options = Vec::new();
    clap_mangen::Man::new(own_flags).render_options_section(&mut options)?;
    writeln!(out, ".SH \"gridcade {}\"\n{}", command.get_name(), command.get_about().cloned().unwrap_or_default())?;
    let options = String::from_utf8_lossy(&options);
    options.lines().filter(|line| !line.starts_with(".SH")).try_for_each(|line| writeln!(out, "{line}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_and_flag_has_help() {
        let root = described(Arguments::command(), Text::ENGLISH);
        for command in root.get_subcommands().chain([&root]) {
            assert!(command.get_about().is_some(), "{}", command.get_name());
            for flag in command.get_arguments().filter(|flag| !flag.is_hide_set()) {
                assert!(flag.get_help().is_some_and(|help| !help.to_string().is_empty()), "{}", flag.get_id());
            }
        }
    }
}
