//! What a line without a mistake does, in any language.

use queens_present::{Landmark, Listing, Token};

/// The end of the id of a message `innocent-…`.
pub fn purpose_of(listing: &Listing, index: usize) -> &'static str {
    let lines = listing.lines();
    let is_in =
        |line: &[Token], word: &str| line.iter().any(|it| it.text.eq_ignore_ascii_case(word));
    let has = |word| is_in(&lines[index], word);
    let first = lines[..index].iter().rposition(Vec::is_empty).map_or(0, |blank| blank + 1);
    let routine = ["safe", "mark", "show", "place"].into_iter().find(|it| is_in(&lines[first], it));
    let text = String::from_iter(lines[index].iter().map(|token| token.text.as_str()));
    let is_parameters = has("Integer")
        || has("usize")
        || text.contains(": &")
        || text.ends_with("bool,")
        || (has("int") && has("col") && !has("for") && !has("d"));
    match routine {
        _ if listing.is_marked(index, Landmark::Start) => "start",
        _ if ["begin", "end", "else"].into_iter().any(has) && !has("for") => "structure",
        _ if !text.contains(char::is_alphabetic) || text.contains("-> bool {") => "structure",
        None => "declaration",
        Some(_) if index == first || is_parameters => "declaration",
        Some("show") => "show",
        Some("mark") => "mark",
        Some("safe") if ["flat", "down", "up"].into_iter().any(has) => "reads-marks",
        Some("safe") if has("for") || has("all") => "earlier-queens",
        Some("safe") if has("q") => "distance",
        Some("safe") if has("d") => "test",
        Some("safe") => "answer",
        _ if has("safe") => "try",
        _ if has("for") => "loop",
        _ if has("mark") => "takes-lines",
        _ if has("place") => "call",
        _ if has("row") => "store",
        _ => "full",
    }
}
