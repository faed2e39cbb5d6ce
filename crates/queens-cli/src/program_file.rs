//! Opens what `explain` is given.

use queens_judge::class::open_submission;
use queens_judge::explain::{Explained, LARGEST_SOURCE, Program, Submission, with_its_imports};
use queens_present::{Decoder, Phrase, read_up_to};
use queens_run::{LARGEST_RECORDING, ProgramLanguage, is_a_recording};
use std::path::Path;

pub enum Opened {
    /// With the doubt about its encoding.
    Program(Submission, Option<Phrase>),
    /// A recording, or what a program has printed.
    Run(Vec<u8>),
}

/// With a command, a file in any language is a program.
pub fn open(path: &Path, decoder: Decoder, has_command: bool) -> Result<Opened, Phrase> {
    if path.is_dir() || path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip")) {
        return open_submission(path, decoder)
            .map(|(submission, doubt)| Opened::Program(submission, doubt));
    }
    let bytes = read_up_to(path, LARGEST_RECORDING as u64 + 1)
        .map_err(|error| Phrase::new("file-unreadable").with("cause", error))?;
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_program = has_command || ProgramLanguage::of_name(&name).is_some();
    if is_a_recording(&bytes)
        || (!is_program && (bytes.len() > LARGEST_SOURCE || Explained::can_open(&name, &bytes)))
    {
        return Ok(Opened::Run(bytes));
    }
    let file = decoder.decode_small(&bytes)?;
    let program = match Program::read(&name, &file.text)? {
        Some(program) => program,
        None if is_program => {
            Program { name: name.into(), ..Program::unnamed(ProgramLanguage::Other, &file.text)? }
        }
        None => return Ok(Opened::Run(bytes)),
    };
    Ok(Opened::Program(with_its_imports(program, path, decoder), file.doubt))
}
