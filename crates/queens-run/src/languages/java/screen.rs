//! What a source that holds many variants needs in Java.

use super::grammar::GRAMMAR;
use crate::language::ProgramLanguage;
use crate::screening::fuel;
use crate::syntax::edits::Edits;

/// Its loops burn fuel, and no variant can make an error of a line outside its own copy. No line moves.
pub fn screened(source: &str) -> String {
    let (tree, mut edits) = ((GRAMMAR.parse)(source), Edits::default());
    let Some(root) = tree.as_ref().map(|tree| tree.root()) else { return source.into() };
    fuel::burn(ProgramLanguage::Java, root, &mut edits);
    for node in root.descendants() {
        match (node.kind(), node.field("type"), node.field("body")) {
            ("method_declaration", Some(kind), Some(body)) if !kind.is("void_type") => {
                edits.insert(body.start(), "{ if (true) ");
                edits.insert(body.end(), " throw new Error(); }");
            }
            ("local_variable_declaration", Some(kind), _)
                if kind.is("integral_type boolean_type") && node.child("modifiers").is_none() =>
            {
                let unset = node
                    .fields("declarator")
                    .into_iter()
                    .filter(|variable| variable.children().len() == 1);
                unset.for_each(|variable| {
                    edits.insert(
                        variable.end(),
                        if kind.is("boolean_type") { " = false" } else { " = 0" },
                    )
                });
            }
            ("method_invocation", ..) if node.text().starts_with("System.exit") => {
                edits.replace(node.start()..node.start() + "System".len(), "queens$.Screen");
            }
            _ => {}
        }
    }
    edits.apply(source)
}
