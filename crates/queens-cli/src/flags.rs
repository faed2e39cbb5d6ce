//! Flags that several commands share.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use queens_judge::explain::{Confinement, Options};
use queens_present::{Decoder, Language, Named};

#[derive(clap::Args)]
pub struct Encoding {
    /// The encoding of files that are not Unicode, such as big5 or gbk [default: a guess]
    #[arg(long, value_name = "NAME")]
    encoding: Option<Decoder>,
}

impl Encoding {
    pub fn decoder(&self, language: Language) -> Decoder {
        self.encoding.unwrap_or(language.into())
    }
}

/// How a student's program is run, and what it may reach and use.
#[derive(clap::Args)]
#[group(id = "limits")]
pub struct Limits {
    /// What builds and starts a program in any other language, such as 'rustc {file} -o a && ./a'
    #[arg(long, allow_hyphen_values = true)]
    command: Option<String>,
    /// Run with all your rights, as you must where the system cannot confine a program
    #[arg(long)]
    unconfined: bool,
    /// The processor time for one run
    #[arg(long, default_value_t = Options::default().seconds, value_parser = clap::value_parser!(u32).range(1..=600))]
    seconds: u32,
    /// The memory for one run
    #[arg(long, value_name = "MiB", default_value_t = Options::default().memory, value_parser = clap::value_parser!(u32).range(128..=1 << 20))]
    memory: u32,
}

impl Limits {
    pub fn options(&self, usual: Confinement) -> Options {
        let confinement = if self.unconfined { Confinement::None } else { usual };
        Options {
            confinement,
            command: self.command.clone(),
            seconds: self.seconds,
            memory: self.memory,
            ..Options::default()
        }
    }
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum OutputFormat {
    #[default]
    Text,
    Json,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum TableFormat {
    #[default]
    Text,
    Json,
    Csv,
}

/// Parses a choice so that help and shell completion can list its names.
pub fn choice<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    choice_among(T::ALL)
}

pub fn choice_among<T: Named + Send + Sync>(all: &[T]) -> impl TypedValueParser<Value = T> {
    let names = all.iter().map(|choice| choice.name());
    PossibleValuesParser::new(names).try_map(|name| T::from_name(&name))
}
