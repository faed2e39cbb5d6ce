//! Reads a lesson, from its own file or from the page that was made of it.

use crate::outcome::{Failure, shown};
use crate::output::tell;
use queens_course::lesson::{CheckedLesson, Sources, page};
use queens_present::{Decoder, Words, read_file, read_up_to};
use std::path::Path;

pub fn is_page(path: &Path) -> bool {
    path.extension()
        .is_some_and(|it| it.eq_ignore_ascii_case("html") || it.eq_ignore_ascii_case("htm"))
}

/// Refuses one that is not fit to give, and tells of slighter mistakes.
pub fn read_fit(
    path: &Path,
    decoder: Decoder,
    words: &Words,
) -> Result<(CheckedLesson, Sources), Failure> {
    let (lesson, sources, mistakes) = read(path, decoder, words)?;
    if !lesson.opens {
        return Err(Failure::Input(mistakes));
    } else if !mistakes.is_empty() {
        tell(mistakes);
    }
    Ok((lesson, sources))
}

/// Returns its mistakes too, one to a line.
pub fn read(
    path: &Path,
    decoder: Decoder,
    words: &Words,
) -> Result<(CheckedLesson, Sources, String), Failure> {
    let in_file = |why: String| format!("{}: {why}", shown(path));
    let bytes = if is_page(path) { read_up_to(path, page::LARGEST_PAGE) } else { read_file(path) };
    let bytes = bytes.map_err(|error| Failure::Input(in_file(error.to_string())))?;
    let read = match page::packed_in(&String::from_utf8_lossy(&bytes)).filter(|_| is_page(path)) {
        Some(packed) => page::unpack(packed).map(|(text, sources, _)| (text, sources)),
        None => decoder.decode_small(&bytes).map(|file| {
            // Nothing shows whether its titles have come out right.
            file.doubt.inspect(|doubt| tell(in_file(doubt.text(words))));
            (file.text, Sources::beside(path))
        }),
    };
    let (text, mut sources) = read.map_err(|why| Failure::Input(in_file(why.text(words))))?;
    let lesson = CheckedLesson::new(text, &mut sources);
    let mistakes = Vec::from_iter(lesson.mistakes.iter().map(|it| in_file(it.text(words))));
    Ok((lesson, sources, mistakes.join("\nqueens: ")))
}
