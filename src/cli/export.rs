//! `gridcade export`.

use std::io::{self, IsTerminal, Write};

use super::{Done, Failure, Shell, input::Source, values};
use records::{
    Record, Refusal, Setup,
    formats::{self, Format, Unexportable},
    study::{BadLine, Study, notes},
};
use rules::{Game, Illegal, Named, OptionMap, OptionName, gomoku::Gomoku};

pub fn run<G: Game>(mut source: Source, format: &str, shell: &mut Shell) -> Done {
    let text = shell.text;
    let format: Format = values::word(text, "--format", format)?;
    let game = source.game::<G>(text);
    // SGF holds trees whose main line is no game, but a move that cannot be made is a fault of the file.
    match source.take_study(text)? {
        Some(study) if game.is_ok() || (format == Format::Sgf && !has_impossible_move(&study)) => {
            print_file(formats::write_study(&study, format), &study.setup, format, shell)
        }
        _ => print(&game?.record(), format, shell),
    }
}

pub fn print(record: &Record, format: Format, shell: &mut Shell) -> Done {
    print_file(formats::write(record, format), &record.setup, format, shell)
}

fn print_file(file: Result<String, Unexportable>, setup: &Setup, format: Format, shell: &mut Shell) -> Done {
    let text = shell.text;
    let file = file.map_err(|why| Failure::Refused(text.unexportable(why).to_owned()))?;
    if format == Format::Pos {
        let usual = Setup::new(Gomoku::KIND, &OptionMap::new(), &OptionMap::new(), 0)?.options;
        let unusual = setup.options.iter().filter(|&(name, value)| {
            matches!(name, OptionName::Size | OptionName::Rule) && usual.get(name) != Some(value)
        });
        let flags: Vec<String> = unusual.map(|(name, value)| format!("--{} {value}", name.name())).collect();
        if !flags.is_empty() {
            shell.warn(&text.pos_omits(&flags.join(" ")));
        }
    }
    let is_terminal =
        shell.link.as_ref().map_or_else(|| io::stdout().is_terminal(), |link| link.visitor().window.is_some());
    let file = if is_terminal { file.replace(notes::TITLE_END, "\n") } else { file };
    Ok(shell.out.write_all(file.as_bytes())?)
}

/// Moves after the end may only show that the file's rule is another.
fn has_impossible_move(study: &Study) -> bool {
    let fault = study.main_line::<Gomoku>().err();
    matches!(fault, Some(BadLine::Refused(Refusal::Move { why, .. })) if why != Illegal::GameOver)
}
