//! Another comparison: `<` for `<=`, `!=` for `==`, or `=` where `==` was meant.

use crate::changes::change::{Kind, Proposals};
use crate::changes::code::Code;
use crate::changes::code::parts::{COMPARISONS, assignment, binary, expression, pairs, with};

pub const KIND: Kind = Kind {
    name: "comparison",
    mistake: None,
    reasons: &["edge", "comparison", "compares", "assigns"],
    propose,
};

fn propose(code: &Code, found: &mut Proposals) {
    for node in code.nodes.iter().copied() {
        for pair in pairs(node) {
            let own = pair.sign.text();
            let [same, other] = match own {
                "===" | "!==" => ["===", "!=="],
                _ if code.is_pascal() => ["=", "<>"],
                _ => ["==", "!="],
            };
            let mut propose =
                |reason, cost, sign| found.replace(reason, cost, node, with(node, pair.sign, sign));
            for opposites in [[same, other], ["in", "not in"], ["is", "is not"]]
                .iter()
                .filter(|signs| signs.contains(&own))
            {
                opposites.iter().for_each(|sign| propose("comparison", 10, sign));
            }
            if pair.has(COMPARISONS) && (code.is_number(pair.left) || code.is_number(pair.right)) {
                for sign in ["<", "<=", ">", ">=", same, other] {
                    let is_edge =
                        sign[..1] == own[..1] && ![own, sign].contains(&other) && own != same;
                    if is_edge { propose("edge", 9, sign) } else { propose("comparison", 13, sign) }
                }
            }
        }
        let is_tested = |parent| {
            node.ancestors().take(3).any(|outer| outer.condition() == Some(node))
                || binary(parent).is_some()
        };
        if let Some(pair) =
            assignment(node).filter(|pair| pair.has("=") && node.parent().is_some_and(is_tested))
        {
            found.replace("assigns", 6, node, with(node, pair.sign, "=="));
        }
    }
    for node in code.statements.iter().map(|statement| expression(*statement)) {
        if let Some(pair) = binary(node).filter(|pair| pair.has("== ===")) {
            found.replace("compares", 6, node, with(node, pair.sign, "="));
        }
    }
}

#[test]
fn examples() {
    use queens_run::ProgramLanguage::*;
    super::example::assert_mends(
        &KIND,
        &[
            (Python, "while i «>¦>=» 0: pass"),
            (Python, "while i «>¦>=» 0 and j «>¦>=» 0: pass"),
            (Python, "a = x «in¦not in» used"),
            (Python, "board[i] «==¦=» 1"),
            (C, "void f(int n) { if (n «=¦==» 8) return; }"),
            (JavaScript, "if (a[i] «!==¦===» b) f();"),
            (Pascal, "begin if i «<>¦=» 8 then f end."),
        ],
    );
}
