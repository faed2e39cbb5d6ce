//! Reads an assignment, from its own file or from the page that was made of it.

use crate::lesson_file::is_page;
use crate::outcome::{Failure, shown};
use crate::output::tell;
use queens_course::lesson::page;
use queens_judge::assignment::Assignment;
use queens_present::{Decoder, Phrase, Words, read_file, read_up_to};
use std::path::Path;

/// The error has each mistake on a line of its own.
pub fn read(path: &Path, decoder: Decoder, words: &Words) -> Result<Assignment, Failure> {
    let in_file = |why: &Phrase| format!("{}: {}", shown(path), why.text(words));
    let bytes = if is_page(path) { read_up_to(path, page::LARGEST_PAGE) } else { read_file(path) };
    let bytes = bytes.map_err(|why| Failure::in_file(path, why))?;
    let read = if is_page(path) {
        let unpacked =
            page::packed_in(&String::from_utf8_lossy(&bytes)).and_then(Assignment::unpack);
        unpacked
            .unwrap_or(Err(Phrase::new("assignment-not-in-page")))
            .map(|(assignment, _)| assignment)
            .map_err(|why| vec![why])
    } else {
        decoder.decode_small(&bytes).map_err(|why| vec![why]).and_then(|file| {
            // Nothing shows whether its words have come out right.
            file.doubt.inspect(|doubt| tell(in_file(doubt)));
            Assignment::beside(path, &file.text, decoder)
        })
    };
    read.map_err(|mistakes| {
        Failure::Input(Vec::from_iter(mistakes.iter().map(in_file)).join("\nqueens: "))
    })
}
