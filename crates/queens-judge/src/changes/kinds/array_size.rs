//! An array that is too small.

use crate::changes::change::{Kind, Proposals};
use crate::changes::code::Code;
use crate::changes::code::parts::{bare, binary, call};
use crate::check::Mistake;
use queens_run::{Edit, Node};

pub const KIND: Kind = Kind {
    name: "array-size",
    mistake: Some(Mistake::ArrayTooSmall),
    reasons: &["array-size"],
    propose,
};

/// The diagonals of a board of 15 fit in so many.
const AMPLE: usize = 32;

/// What says how long it is, if it makes an array.
fn size_of(node: Node) -> Option<Node> {
    let first = |list: Option<Node<'_>>| list.is_some_and(|list| !list.children().is_empty());
    match node.kind() {
        "array_declarator" => node.field("size"),
        "dimensions_expr" => node.children().pop(),
        "range" => node
            .children()
            .pop()
            .filter(|_| node.parent().is_some_and(|parent| parent.is("declArray"))),
        "init_declarator" | "new_expression" if first(node.child("argument_list arguments")) => {
            Some(node.child("argument_list arguments")?.children()[0])
        }
        // The grammar cannot tell `vector<bool> d(n, false)` from a function's declaration.
        "function_declarator" if node.ancestors().any(Node::is_block) => {
            node.field("parameters")?.children().first().copied()
        }
        "for_in_clause" => {
            call(node.field("right")?).filter(|call| call.is("range"))?.arguments.pop()
        }
        _ => {
            let repeated = binary(node)
                .filter(|pair| pair.has("*") && pair.left.is("list"))
                .map(|pair| pair.right);
            repeated.or_else(|| {
                call(node).filter(|call| call.is("array resize assign"))?.arguments.first().copied()
            })
        }
    }
}

fn propose(code: &Code, found: &mut Proposals) {
    if !found.clues.has_crashed {
        return;
    }
    let mut fixed = Vec::new();
    for size in code.nodes.iter().filter_map(|node| size_of(*node)) {
        let named = code
            .variables
            .iter()
            .find(|variable| variable.node.text() == size.text())
            .and_then(|variable| variable.node.parent()?.field("value"));
        if let Some(number) = [Some(size), named]
            .into_iter()
            .flatten()
            .find(|own| own.number().is_some_and(|length| length < AMPLE))
        {
            let digits = number.text().split_whitespace().next().unwrap_or_default();
            let edit = Edit {
                range: number.range(),
                text: number.text().replacen(digits, &AMPLE.to_string(), 1),
            };
            found.edit("array-size", 7, [digits, &AMPLE.to_string()], [edit.clone()]);
            fixed.extend(Some(edit).filter(|edit| number == size && !fixed.contains(edit)));
        }
        if size.number().is_none() {
            let shortened =
                binary(bare(size)).filter(|pair| pair.has("-") && pair.right.number() == Some(1));
            let longer = shortened
                .map_or(code.sum(bare(size).text(), "+", "1"), |pair| pair.left.text().into());
            let twice = code.sum("2", "*", &code.operand(bare(size)));
            for (cost, text) in [(6, longer), (7, twice.clone()), (8, code.sum(&twice, "+", "1"))] {
                found.replace("array-size", cost, size, code.fitted(size, text));
            }
        } else {
            code.numbers(size)
                .into_iter()
                .take(3)
                .filter(|_| code.is_python())
                .for_each(|name| found.replace("array-size", 6, size, name));
        }
    }
    if let [first, _, ..] = &fixed[..] {
        found.edit(
            "array-size",
            9,
            [&code.source[first.range.clone()], &AMPLE.to_string()],
            fixed.clone(),
        );
    }
}

#[test]
fn examples() {
    use queens_run::ProgramLanguage::*;
    super::example::assert_mends(
        &KIND,
        &[
            (Python, "rising = [False] * «n¦(2 * n)»"),
            (C, "int a[«9¦32»], d[«17¦32»];"),
            (C, "#define MOST «8¦32»\nint a[MOST];"),
            (Cpp, "void f(int n) { vector<bool> d(«n¦2 * n», false); }"),
            (Java, "class A { void f(int n) { q = new int[«n¦n + 1»]; } }"),
            (Pascal, "var b: array[1..«8¦32»] of boolean; begin end."),
        ],
    );
}
