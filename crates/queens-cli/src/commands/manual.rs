//! `queens manual`.

use crate::outcome::Outcome;
use crate::output::Output;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};
use std::io::{self, Write};

const EXAMPLES: &str = "\
Examples:
  queens manual | man -l -
  queens manual > ~/.local/share/man/man1/queens.1";

/// Print the man page
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Manual;

impl Manual {
    /// One page with every command on it, where the generator would make a page for each.
    pub fn run(self, program: clap::Command, output: &mut Output) -> io::Result<Outcome> {
        let mut program = program.disable_help_subcommand(true);
        program.build();
        let (man, mut page) = (Man::new(program.clone()), Vec::new());
        man.render_title(&mut page)?;
        man.render_name_section(&mut page)?;
        man.render_synopsis_section(&mut page)?;
        man.render_description_section(&mut page)?;
        examples(&program).to_writer(&mut page)?;
        let with_its_own =
            |command| [command].into_iter().chain(clap::Command::get_subcommands(command));
        for command in program.get_subcommands().flat_map(with_its_own) {
            let (man, mut sections) = (Man::new(command.clone()), Vec::new());
            let name = command.get_bin_name().unwrap_or_default().to_uppercase();
            let about = command.get_about().map(ToString::to_string).unwrap_or_default();
            Roff::new().control("SH", [&*name]).text([roman(about)]).to_writer(&mut page)?;
            man.render_synopsis_section(&mut sections)?;
            man.render_options_section(&mut sections)?;
            page.extend(String::from_utf8_lossy(&sections).replace("\n.SH ", "\n.SS ").bytes());
            examples(command).to_writer(&mut page)?;
        }
        output.write_all(&page).map(|()| Outcome::Success)
    }
}

/// The text after a command's help, with its lines as they are.
fn examples(command: &clap::Command) -> Roff {
    let text = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let mut roff = Roff::new();
    roff.control("PP", []).control("nf", []).text([roman(text)]).control("fi", []);
    roff
}
