//! The size that is written into a program.

use super::grammar::Grammar;
use super::tree::{Node, is_among};
use std::ops::RangeInclusive;

const SIZES: RangeInclusive<usize> = 4..=16;
const USUAL: usize = 8;

/// `more` are names that mean a size only in some places.
pub fn is_size_name(name: &str, more: &str) -> bool {
    let name = name.to_lowercase().replace('_', "");
    let counted = name.strip_suffix("queens").map(|count| count.trim_end_matches("of"));
    is_among(&name, "n num number dim dimension")
        || is_among(&name, more)
        || name.ends_with("size")
        || counted.is_some_and(|count| is_among(count, "n num number no count"))
}

/// A constant that is named for it; or else the usual size; or else a call's only argument.
pub fn fixed_size(grammar: &Grammar, root: Node) -> Option<usize> {
    let size = |node: Node| node.number().filter(|n| SIZES.contains(n));
    let named = root.descendants().filter_map(grammar.binding).find_map(|(target, value)| {
        size(value?).filter(|_| {
            target.names().last().is_some_and(|name| is_size_name(name.text(), "queens queen max"))
        })
    });
    let argument = |call: Node| {
        let arguments = call.field("arguments").or(call.field("args"))?;
        let callee = call.names().take_while(|name| name.end() <= arguments.start()).last()?;
        let [only] = arguments.children()[..] else { return None };
        size(only).filter(|_| !is_among(&callee.text().to_lowercase(), "range sleep setw"))
    };
    named
        .or_else(|| root.descendants().find_map(|node| node.number().filter(|n| *n == USUAL)))
        .or_else(|| root.descendants().filter_map(argument).last())
}
