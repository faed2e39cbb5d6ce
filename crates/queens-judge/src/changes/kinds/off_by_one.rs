//! A number that is one too many, or one too few.

use crate::changes::change::{Kind, Proposals};
use crate::changes::code::parts::{assignment, binary, call, subscript, unary, with};
use crate::changes::code::{Code, Shape};
use queens_run::Node;

pub const KIND: Kind =
    Kind { name: "off-by-one", mistake: None, reasons: &["too-low", "too-high", "range"], propose };

fn propose(code: &Code, found: &mut Proposals) {
    for node in code.nodes.iter().copied() {
        // An array's size is a kind of its own.
        let Some(parent) = node.parent().filter(|_| {
            !node
                .ancestors()
                .any(|outer| outer.is("array_declarator declArray preproc_def declConst"))
        }) else {
            continue;
        };
        let in_sum = binary(parent).filter(|pair| pair.has("+ -"));
        let is_negated = unary(parent).is_some()
            || in_sum.is_some_and(|pair| pair.has("-") && pair.right == node);
        let negative = unary(node)
            .filter(|[sign, _]| sign.text() == "-")
            .and_then(|[_, operand]| operand.number());
        let written =
            node.text().parse::<i64>().ok().filter(|_| {
                node.number().is_some() || node.is("number_literal") || negative.is_some()
            });
        if let Some(number) = written.filter(|number| number.abs() <= 32 && unary(parent).is_none())
        {
            for other in [number - 1, number + 1] {
                let reason = if (other > number) != is_negated { "too-low" } else { "too-high" };
                match in_sum {
                    Some(pair) if other == 0 && pair.right == node => {
                        found.replace(reason, 10, parent, pair.left.text())
                    }
                    Some(_) if other >= 0 => {
                        found.replace(reason, 11, parent, with(parent, node, &other.to_string()))
                    }
                    Some(_) => {}
                    None => found.replace(
                        reason,
                        if other < 0 { 13 } else { 11 },
                        node,
                        other.to_string(),
                    ),
                }
            }
        } else if in_sum.is_none() && may_be_off(code, node, parent) {
            for (reason, sign) in [("too-low", "+"), ("too-high", "-")] {
                found.replace(
                    reason,
                    14,
                    node,
                    code.fitted(
                        node,
                        code.sum(
                            &if binary(node).is_some_and(|pair| pair.has("<<")) {
                                code.operand(node)
                            } else {
                                node.text().into()
                            },
                            sign,
                            "1",
                        ),
                    ),
                );
            }
        }
        match call(node).filter(|call| call.is("range")).map(|call| call.arguments).as_deref() {
            Some(&[end]) => {
                let parameters = code.function_at(node).into_iter().flat_map(|own| &own.parameters);
                for start in parameters.filter(|name| code.shape(name) == Some(Shape::Number)) {
                    found.replace(
                        "range",
                        14,
                        node,
                        with(node, end, &format!("{start}, {}", end.text())),
                    );
                }
                found.replace("range", 14, node, with(node, end, &format!("1, {}", end.text())));
                found.replace(
                    "range",
                    17,
                    node,
                    with(node, end, &format!("1, {}", code.sum(end.text(), "+", "1"))),
                );
            }
            Some(&[start, end]) if start.number() == Some(1) => {
                let last =
                    binary(end).filter(|pair| pair.has("+") && pair.right.number() == Some(1));
                found.replace("range", 10, node, format!("range({})", end.text()));
                last.into_iter().for_each(|pair| {
                    found.replace("range", 17, node, format!("range({})", pair.left.text()))
                });
            }
            _ => {}
        }
    }
}

/// Whether it is a number that is read there, and has no number of its own at its end.
fn may_be_off(code: &Code, node: Node, parent: Node) -> bool {
    let is_set = assignment(parent).is_some_and(|pair| pair.left == node)
        || parent.is("update_expression pointer_expression");
    let ends_in_number =
        binary(node).is_some_and(|pair| pair.has("+ -") && pair.right.number().is_some());
    let is_item = subscript(node).is_some()
        && (parent.is("argument_list arguments exprArgs")
            || binary(parent).is_some_and(|pair| pair.has("<<")));
    let is_shift = binary(node).is_some_and(|pair| pair.has("<<") && pair.left.number().is_some());
    let is_read =
        code.is_use(node) || !(node.is_name() || node.is("parenthesized_expression exprParens"));
    (code.is_number(node) || is_item || is_shift)
        && is_read
        && !is_set
        && !ends_in_number
        && !node.is_statement()
}

#[test]
fn examples() {
    use queens_run::ProgramLanguage::*;
    super::example::assert_mends(
        &KIND,
        &[
            (Python, "def f(row):\n    f(«row¦row + 1»)"),
            (Python, "for i in range(n« - 1¦»): f(i)"),
            (Python, "for i in range(«1, ¦»n): f(i)"),
            (Python, "for i in range(row, «0¦-1», -1): f(i)"),
            (Python, "def f(start):\n    for i in range(«¦start, »n): f(i)"),
            (C, "int count = «1¦0»;"),
            (C, "void f(int r) { g(r-r, «r¦r+1»); }"),
            (Pascal, "begin for j := «0¦1» to n do f(j) end."),
        ],
    );
}
