//! Reads where a program that was built with the compiler's sanitizers has reached outside an array.

use super::grammar::CPP;
use crate::recording::Outside;
use crate::syntax::tree::Node;

/// Only the first fault is reported: what follows it proves nothing.
pub const FLAGS: [&str; 4] =
    ["-fsanitize=address,bounds", "-fno-sanitize-recover=all", "-D_GLIBCXX_DEBUG", "-g"];
pub const OPTIONS: (&str, &str) = (
    "ASAN_OPTIONS",
    "detect_leaks=0:handle_abort=1:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0",
);

/// `files` are the names and texts of her sources.
pub fn outside(report: &str, files: &[(String, String)]) -> Option<Outside> {
    let number_after = |words: &str| -> Option<i64> {
        let rest = report.split_once(words)?.1.trim_start();
        rest[..rest.find(|letter: char| !letter.is_ascii_digit() && letter != '-')?].parse().ok()
    };
    // An array whose type has its length: `a.c:8:6: runtime error: index 9 out of bounds for type 'int [9]'`.
    let of_type = || {
        let length =
            report.split_once("out of bounds for type '")?.1.split_once('[')?.1.split_once(']')?.0;
        number_after("runtime error: index").zip(length.parse().ok())
    };
    // A container of GCC's, whose message is wrapped anywhere.
    let joined = Vec::from_iter(report.split_whitespace()).join(" ");
    let of_container = || {
        let (index, rest) = joined
            .split_once("out-of-bounds index ")?
            .1
            .split_once(", but container only holds ")?;
        index.parse().ok().zip(rest.split(' ').next()?.parse().ok())
    };
    let index_and_length = of_type().or_else(of_container);
    let is_outside = ["out of bounds for type", "-buffer-overflow", "-buffer-underflow"]
        .iter()
        .any(|words| report.contains(words));
    if index_and_length.is_none() && !is_outside {
        return None;
    }
    // The first place of hers: in the message, or in the stack that follows it.
    let (file, source, line, column) =
        report.lines().take_while(|line| !line.contains("allocated by")).find_map(|line| {
            files.iter().find_map(|(file, source)| {
                let own = file.rsplit('/').next()?;
                let (before, after) = line.split_once(&format!("{own}:"))?;
                let mut numbers =
                    after.split([':', ' ']).map(|number| number.parse::<usize>().ok());
                let is_whole = before.is_empty() || before.ends_with(['/', ' ']);
                is_whole.then_some((file, source, numbers.next()??, numbers.next().flatten()))
            })
        })?;
    let array = array_at(source, line, column.filter(|_| of_type().is_some()));
    Some(Outside { file: file.clone(), line: line as u32, array, index_and_length })
}

/// What is indexed on that line, if only one thing can be meant. Compilers point at either bracket, or at the start.
fn array_at(source: &str, line: usize, column: Option<usize>) -> Option<String> {
    let tree = (CPP.parse)(source)?;
    let line_start: usize = source.split_inclusive('\n').take(line - 1).map(str::len).sum();
    let subscripts = tree
        .root()
        .descendants()
        .filter(|node| node.is("subscript_expression") && node.line() == line);
    let is_meant = |(whole, array): &(Node, Node)| {
        column.is_none_or(|column| {
            [array.start(), array.end(), whole.end() - 1].contains(&(line_start + column - 1))
        })
    };
    let arrays = Vec::from_iter(
        subscripts
            .filter_map(|node| Some((node, node.field("argument")?)))
            .filter(is_meant)
            .map(|(_, array)| array.text()),
    );
    arrays
        .first()
        .filter(|first| arrays.iter().all(|array| array == *first))
        .map(|only| (*only).into())
}
