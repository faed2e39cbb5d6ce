//! A statement, or a part of an expression, that should not be there. Nothing that prints is taken away.

use crate::changes::change::{Kind, Proposals};
use crate::changes::code::Code;
use crate::changes::code::parts::{binary, bodies, call, pairs, prints, statements};
use queens_run::Edit;

pub const KIND: Kind = Kind {
    name: "needless",
    mistake: None,
    reasons: &["needless-statement", "needless-part", "stray-semicolon"],
    propose,
};

fn propose(code: &Code, found: &mut Proposals) {
    for statement in code
        .statements
        .iter()
        .copied()
        .filter(|statement| !prints(*statement) && !statement.is_declaration())
    {
        let is_simple = bodies(statement).into_iter().flat_map(statements).count() <= 2;
        let shows = statement
            .descendants()
            .filter_map(|node| code.function_called(node))
            .any(|called| prints(called.body) && !code.recurses(called.body));
        // Before another variable in its condition, which would only keep it from ever running.
        let cost = if bodies(statement).is_empty() { 21 } else { 13 };
        found.edit(
            "needless-statement",
            cost,
            [statement.text(), ""],
            code.remove(statement).filter(|_| is_simple && !shows),
        );
    }
    for statement in code.statements.iter().copied() {
        let stray = statement.tokens().pop().filter(|last| {
            last.text() == ";" && statement.line() == last.line() && !code.is_python()
        });
        if let Some(stray) = stray.filter(|_| {
            statement.is("if_statement for_statement while_statement if for while")
                && bodies(statement).iter().all(|body| body.text() == ";")
        }) {
            // With its block, so that a switch has both.
            let next = statement.next_token().map_or(stray.end(), |next| next.end());
            found.edit(
                "stray-semicolon",
                6,
                [statement.text(), ""],
                [Edit { range: stray.start()..next, text: code.source[stray.end()..next].into() }],
            );
        }
    }
    for node in code.nodes.iter().copied().filter(|node| !prints(*node)) {
        let sides = binary(node)
            .filter(|pair| pair.has("and or && || + - *"))
            .map(|pair| vec![pair.left, pair.right]);
        let chosen = call(node).filter(|call| call.is("min max")).map(|call| call.arguments);
        for part in sides.or(chosen).unwrap_or_default() {
            found.replace("needless-part", 20, node, part.text());
        }
        if let Some(&[_, end]) =
            call(node).filter(|call| call.is("range")).map(|call| call.arguments).as_deref()
        {
            found.replace("needless-part", 16, node, format!("range({})", end.text()));
        }
        if let [first, _, ..] = pairs(node)[..] {
            found.replace("needless-part", 18, node, &code.source[node.start()..first.right.end()]);
        }
    }
}

#[test]
fn examples() {
    use queens_run::ProgramLanguage::*;
    super::example::assert_mends(
        &KIND,
        &[
            (Python, "f()«\ng()¦»"),
            (Python, "for r in range(«max(0, row - 3)¦0», row): f(r)"),
            (Python, "a = b == c« == 1¦»"),
            (C, "void f() { if (a« && b¦») g(); }"),
            (C, "void f() { for (i = 0; i < n; i++)«;¦» { g(); } }"),
        ],
    );
}
