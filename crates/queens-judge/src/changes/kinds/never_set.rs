//! A variable or a field that is used, and is never given its first value.

use crate::changes::change::{Kind, Proposals};
use crate::changes::code::parts::{holds, is_empty, member, statements};
use crate::changes::code::{Code, Function};
use queens_run::Node;

pub const KIND: Kind = Kind { name: "never-set", mistake: None, reasons: &["never-set"], propose };

fn propose(code: &Code, found: &mut Proposals) {
    let is_blamed = |node: &Node| found.clues.blames(*node);
    let is_unset =
        |node: &Node| code.is_python() && code.is_use(*node) && code.shape(node.text()).is_none();
    for name in Vec::from_iter(code.nodes.iter().copied().filter(is_blamed).filter(is_unset)) {
        let field = member(name).map(|[_, field]| field.text());
        let is_home = |function: &&Function| {
            if field.is_some() { function.name == "__init__" } else { holds(function.body, name) }
        };
        let body = code.functions.iter().find(is_home).map_or(code.root, |function| function.body);
        let all = statements(body);
        let Some(site) = all.iter().copied().find(|statement| is_empty(*statement)).or(all
            .iter()
            .copied()
            .find(|statement| {
                !statement.text().starts_with(['"', '\''])
                    && !statement.kind().starts_with("import")
            }))
        else {
            continue;
        };
        for value in field.into_iter().chain(["[]", "0", "set()"]) {
            let text = code.set(name.text(), value);
            let edit = if is_empty(site) {
                code.after(site, std::slice::from_ref(&text))
            } else {
                code.before(site, text.clone())
            };
            found.edit(
                "never-set",
                if is_empty(site) { 11 } else { 17 },
                [name.text(), &text],
                [edit],
            );
        }
    }
}

#[test]
fn examples() {
    use queens_run::ProgramLanguage::*;
    super::example::assert_mends(
        &KIND,
        &[
            (Python, "«¦found = []\n»found.append(1)"),
            (
                Python,
                "class A:\n    def __init__(self, n):\n        «¦self.n = n\n        »print(self.n)",
            ),
        ],
    );
}
