//! A test of the distance between two values, with none of whether they are the same.

use crate::changes::change::{Kind, Proposals};
use crate::changes::code::Code;
use crate::changes::code::parts::{binary, call};

pub const KIND: Kind =
    Kind { name: "missing-test", mistake: None, reasons: &["missing-test"], propose };

fn propose(code: &Code, found: &mut Proposals) {
    for node in code.nodes.iter().copied() {
        let Some(test) = binary(node).filter(|pair| pair.has("== != === !== = <>")) else {
            continue;
        };
        let distances = [test.left, test.right].into_iter().filter_map(|side| {
            binary(*call(side).filter(|call| call.is("abs"))?.arguments.first()?)
        });
        let has_words = code.is_python() || code.is_pascal();
        let joiner = [["&&", "and"], ["||", "or"]][usize::from(test.has("== === ="))]
            [usize::from(has_words)];
        for distance in distances.filter(|pair| pair.has("-")) {
            let same =
                format!("{} {} {}", distance.left.text(), test.sign.text(), distance.right.text());
            let both = if code.is_pascal() {
                format!("({same}) {joiner} ({})", node.text())
            } else {
                format!("{same} {joiner} {}", node.text())
            };
            let is_part = node.parent().and_then(binary).is_some_and(|outer| !outer.has(joiner));
            found.replace(
                "missing-test",
                20,
                node,
                if is_part { format!("({both})") } else { both },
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
            (Python, "if «¦q[i] == row or »abs(q[i] - row) == col - i: f()"),
            (Java, "class A { boolean f() { return «¦a != b && »Math.abs(a - b) != c; } }"),
        ],
    );
}
