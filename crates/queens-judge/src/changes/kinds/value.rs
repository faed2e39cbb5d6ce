//! Another fixed value: `True` for `False`, a queen for an empty square, or a number where a variable belongs.

use crate::changes::change::{Kind, Proposals};
use crate::changes::code::Code;
use crate::changes::code::parts::{cancels, is_text, prints, truth};
use queens_run::Node;

pub const KIND: Kind = Kind {
    name: "value",
    mistake: None,
    reasons: &["truth", "symbol", "fixed-number", "empty-start"],
    propose,
};

/// A text that may stand for a square.
pub fn is_symbol(node: Node) -> bool {
    is_text(node) && node.text().chars().count() == 3
}

fn propose(code: &Code, found: &mut Proposals) {
    let is_printed = |node: Node| {
        node.ancestors()
            .find(|outer| outer.is_statement())
            .is_some_and(|statement| prints(statement) && statement.condition().is_none())
    };
    let symbols = Vec::from_iter(
        code.nodes.iter().copied().filter(|node| is_symbol(*node) && !is_printed(*node)),
    );
    for node in code.nodes.iter().copied() {
        if let Some(is_true) = truth(node) {
            found.replace("truth", 10, node, code.truth(!is_true));
        } else if node.is("list array") && ["[]", "[[]]"].contains(&node.text()) {
            found.replace("empty-start", 18, node, if node.text() == "[]" { "[[]]" } else { "[]" });
        } else if symbols.contains(&node) {
            symbols.iter().for_each(|other| found.replace("symbol", 11, node, other.text()));
        } else if let Some(number) =
            node.number().filter(|_| node.ancestors().any(Node::is_statement))
        {
            let cost = if number >= 3 { 11 } else { 24 };
            code.numbers(node)
                .into_iter()
                .filter(|name| !cancels(node, name))
                .for_each(|name| found.replace("fixed-number", cost, node, name));
        }
    }
}

#[test]
fn examples() {
    use queens_run::ProgramLanguage::*;
    super::example::assert_mends(
        &KIND,
        &[
            (Python, "boards = [«¦[]»]"),
            (Python, "free[i] = «False¦True»"),
            (Python, "def f(n):\n    for i in range(«4¦n»): g(i)"),
            (Java, "class A { void f() { b[0] = 'Q'; b[0] = «'q'¦'Q'»; } }"),
            (Pascal, "begin a[j] := «true¦false» end."),
        ],
    );
}
