//! `and` for `or`, a `not` too many or too few, or `if` for `while`.

use crate::changes::change::{Kind, Proposals};
use crate::changes::code::Code;
use crate::changes::code::parts::{bare, binary, call, pairs, subscript, unary, with};
use queens_run::{Edit, Node, is_among};

pub const KIND: Kind = Kind {
    name: "logic",
    mistake: None,
    reasons: &["both-or-either", "opposite", "once-or-again", "otherwise"],
    propose,
};

const OPPOSITES: [[&str; 2]; 4] = [["and", "or"], ["&&", "||"], ["all", "any"], ["every", "some"]];

fn propose(code: &Code, found: &mut Proposals) {
    for node in code.nodes.iter().copied() {
        let joined = binary(node).filter(|pair| pair.has("and or && ||"));
        if let Some(word) = joined.map(|pair| pair.sign).or(call(node).map(|call| call.name)) {
            let others = OPPOSITES
                .iter()
                .filter(|both| both.contains(&&*word.text().to_lowercase()))
                .flatten();
            others.for_each(|other| {
                found.replace("both-or-either", 10, node, with(node, word, other))
            });
        }
        if let Some([_, operand]) =
            unary(node).filter(|[sign, _]| is_among(&sign.text().to_lowercase(), "not !"))
        {
            found.replace("opposite", 11, node, operand.text());
        }
        let returned = node.children().pop().filter(|value| {
            node.is("return_statement")
                && call(*value).is_some_and(|call| call.is("all any every some"))
        });
        for test in joined
            .iter()
            .flat_map(|pair| [pair.left, pair.right])
            .chain(node.condition())
            .chain(returned)
        {
            let inner = bare(test);
            let is_plain =
                call(inner).is_some() || subscript(inner).is_some() || code.is_use(inner);
            if is_plain
                || (node.condition() == Some(test)
                    && binary(inner).is_some_and(|pair| pair.has("and or && ||")))
            {
                let not = if code.is_python() || code.is_pascal() { "not " } else { "!" };
                found.replace(
                    "opposite",
                    if pairs(inner).is_empty() { 11 } else { 18 },
                    test,
                    format!("{not}{}", code.operand(test)),
                );
            }
        }
        keywords(node, found);
    }
}

fn keywords(node: Node, found: &mut Proposals) {
    let Some((word, test)) = node.tokens().first().copied().zip(node.condition()) else { return };
    let (reason, other) = match word.kind() {
        "while" => ("once-or-again", "if"),
        "if" if node.is("if_statement") && node.field("alternative").is_none() => {
            ("once-or-again", "while")
        }
        "elif" => ("otherwise", "if"),
        _ => return,
    };
    found.edit(
        reason,
        21,
        [test.text(), other],
        [Edit { range: word.range(), text: other.into() }],
    );
}

#[test]
fn examples() {
    use queens_run::ProgramLanguage::*;
    super::example::assert_mends(
        &KIND,
        &[
            (Python, "if a[i] «and¦or» b[i]: f()"),
            (Python, "if «¦not »attacked(row): f()"),
            (Python, "«if¦while» i >= 0: i -= 1"),
            (Cpp, "void f() { if («!¦»used[c]) g(); }"),
            (Pascal, "begin if a[j] «or¦and» b[j] then f end."),
        ],
    );
}
