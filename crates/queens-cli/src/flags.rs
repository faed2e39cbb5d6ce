//! Flags that several commands share.

use clap::builder::{PossibleValuesParser, TypedValueParser};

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
    let names = T::ALL.iter().map(|choice| choice.name());
    PossibleValuesParser::new(names).try_map(|name| T::from_name(&name))
}
