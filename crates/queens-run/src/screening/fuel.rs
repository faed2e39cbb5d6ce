//! Makes each turn of each loop burn fuel. No line moves.

use crate::language::ProgramLanguage;
use crate::syntax::edits::Edits;
use crate::syntax::tree::{Node, Tree};

/// For a source that needs no other edit.
pub fn burning(
    language: ProgramLanguage,
    parse: fn(&str) -> Option<Tree<'_>>,
    source: &str,
) -> String {
    let mut edits = Edits::default();
    if let Some(tree) = parse(source) {
        burn(language, tree.root(), &mut edits);
    }
    edits.apply(source)
}

pub fn burn(language: ProgramLanguage, root: Node, edits: &mut Edits) {
    let mut around = |node: Option<Node>, before: &str, after: &str| {
        if let Some(node) = node {
            edits.insert(node.start(), before);
            edits.insert(
                if language == ProgramLanguage::Pascal { node.end_of_words() } else { node.end() },
                after,
            );
        }
    };
    for node in root.descendants().filter(|node| node.is_loop() || node.is("for_in_clause")) {
        let body = node.field("body");
        match language {
            // Neither calls any Python, so they cost next to nothing.
            ProgramLanguage::Python if node.is("while_statement") => {
                around(node.field("condition"), " queens_turn() and (", ")")
            }
            ProgramLanguage::Python => {
                around(node.field("right"), " queens_turns((", "), queens_fuel)")
            }
            ProgramLanguage::JavaScript => around(body, "{ $queens.turn(); ", " }"),
            ProgramLanguage::Java => around(body, "{ queens$.Screen.turn(); ", " }"),
            ProgramLanguage::C | ProgramLanguage::Cpp => around(body, "{ queens_turn(); ", " }"),
            ProgramLanguage::Pascal => around(body, "begin queens_turn; ", " end"),
            ProgramLanguage::Other => {}
        }
    }
}
