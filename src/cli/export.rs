//! `gridcade export`.

use std::io::Write;

use super::{Done, Failure, Shell, input::Source, values, warn};
use crate::{
    rules::{Game, Named, OptionMap, OptionName},
    session::{
        Setup,
        formats::{self, Format},
    },
};

pub fn run<G: Game>(source: &Source, format: &str, shell: &mut Shell) -> Done {
    let text = shell.text;
    let format: Format = values::word(text, "--format", format)?;
    let record = source.game::<G>(text)?.record();
    let file = formats::write(&record, format).map_err(|why| Failure::Refused(text.unexportable(why).to_owned()))?;
    if format == Format::Pos {
        let usual = Setup::new(G::KIND, &OptionMap::new(), &OptionMap::new(), 0)?.options;
        let unusual = record.setup.options.iter().filter(|&(name, value)| {
            matches!(name, OptionName::Size | OptionName::Rule) && usual.get(name) != Some(value)
        });
        let flags: Vec<String> = unusual.map(|(name, value)| format!("--{} {value}", name.name())).collect();
        if !flags.is_empty() {
            warn(&text.pos_omits(&flags.join(" ")));
        }
    }
    Ok(shell.out.write_all(file.as_bytes())?)
}
