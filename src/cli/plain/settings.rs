//! The settings in plain mode.

use super::ask;
use crate::cli::{Done, Shell};
use app::text::Text;
use rules::{Named, typed};
use store::config::{Line, Setting, lines};

pub fn run(shell: &mut Shell) -> Done {
    list(shell)?;
    while let Some(command) = ask(shell)? {
        let (number, value) = command.split_once(' ').unwrap_or((&command, ""));
        let index = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        match index.and_then(|index| lines(&shell.config).into_iter().nth(index)) {
            Some(line) => choose(&line, value, shell)?,
            None if command == "list" => list(shell)?,
            None => shell.say(shell.text.plain_settings_commands())?,
        }
    }
    Ok(())
}

fn standing(setting: &Setting, text: Text) -> String {
    text.labelled(&text.setting_label(setting), &text.setting_value(setting))
}

fn list(shell: &mut Shell) -> Done {
    let (text, lines) = (shell.text, lines(&shell.config));
    shell.say_all(
        (1..).zip(&lines).map(|(number, line): (usize, _)| format!("{number}. {}", standing(&line.current, text))),
    )?;
    shell.say(text.plain_settings_commands())
}

/// A value goes by its name in the language in use, in English, or in `config.toml`.
fn is_named(setting: &Setting, name: &str, text: Text) -> bool {
    let in_file = match setting {
        Setting::Language(Some(language)) => Some(language.name().to_owned()),
        Setting::Default(.., value) => Some(value.to_string()),
        _ => None,
    };
    let shown = [text, Text::ENGLISH].map(|text| text.setting_value(setting));
    shown.into_iter().chain(in_file).any(|known| typed::normalise(&known) == name)
}

fn choose(Line { current, values }: &Line, name: &str, shell: &mut Shell) -> Done {
    let text = shell.text;
    let Some(setting) = values.iter().find(|value| is_named(value, name, text)) else {
        let values = text.list(values.iter().map(|value| text.setting_value(value)));
        let values = text.labelled(text.possible_values(), &values);
        return shell.say_all([&standing(current, text), text.setting_help(current), &values]);
    };
    let trouble = shell.config_file.store(setting).err();
    shell.config.apply(setting.clone());
    shell.text = shell.environment.text(shell.config.language);
    shell.say_all(trouble.map(|trouble| shell.text.config_trouble(&trouble)))?;
    shell.say(standing(setting, shell.text))
}
