//! A difference that needs `abs`, or an index that `abs` folds onto another.

use crate::changes::change::{Kind, Proposals};
use crate::changes::code::Code;
use crate::changes::code::parts::{bare, binary, call, subscript};
use queens_run::{Node, ProgramLanguage};

pub const KIND: Kind = Kind {
    name: "absolute",
    mistake: None,
    reasons: &["needs-abs", "folds", "negative-index"],
    propose,
};

fn propose(code: &Code, found: &mut Proposals) {
    let abs = if matches!(code.language, ProgramLanguage::Java | ProgramLanguage::JavaScript) {
        "Math.abs"
    } else {
        "abs"
    };
    let is_difference = |node| binary(bare(node)).is_some_and(|pair| pair.has("-"));
    let folded = |node| {
        call(node).filter(|call| call.is("abs")).and_then(|call| call.arguments.first().copied())
    };
    for node in code.nodes.iter().copied() {
        let is_compared = node.parent().is_some_and(|parent| {
            parent.is("comparison_operator")
                || binary(parent).is_some_and(|pair| pair.has("== != === !== = <>"))
        });
        if is_difference(node) && is_compared {
            // Of two differences, the one that has an array's item is the likelier to be negative.
            let has_item =
                node.descendants().any(|part| subscript(part).is_some()) || node != bare(node);
            found.replace(
                "needs-abs",
                if has_item { 8 } else { 9 },
                node,
                format!("{abs}({})", bare(node).text()),
            );
        }
        if let Some(inner) = folded(node) {
            found.replace("folds", 10, node, code.fitted(node, inner.text().into()));
        }
        let is_index = |parent: Node| {
            subscript(parent).is_some() || parent.is("subscript_argument_list exprArgs")
        };
        let difference = folded(node)
            .or(Some(node))
            .filter(|inner| is_difference(*inner) && node.parent().is_some_and(is_index));
        for (inner, size) in difference
            .iter()
            .flat_map(|inner| code.numbers(node).into_iter().map(move |size| (inner, size)))
        {
            if inner.names().all(|name| name.text() != size) {
                let (reason, shifted) = (
                    if *inner == node { "negative-index" } else { "folds" },
                    code.sum(inner.text(), "+", size),
                );
                found.replace(reason, 12, node, shifted.clone());
                found.replace(reason, 14, node, code.sum(&shifted, "-", "1"));
            }
        }
    }
}

#[test]
fn examples() {
    use queens_run::ProgramLanguage::*;
    super::example::assert_mends(
        &KIND,
        &[
            (Python, "a = «q[i] - row¦abs(q[i] - row)» == col - i"),
            (Java, "class A { boolean f() { return «(a - b)¦Math.abs(a - b)» == c; } }"),
            (
                C,
                "int n; void f(int r, int c) { if (!d[«abs(r-c)¦r-c+n»]) d[«abs(r-c)¦r-c+n»] = 1; }",
            ),
        ],
    );
}
