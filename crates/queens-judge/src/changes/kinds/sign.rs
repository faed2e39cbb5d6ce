//! Another sign: `-` for `+`, `=` for `+=`, a shift the other way.

use crate::changes::change::{Kind, Proposals};
use crate::changes::code::Code;
use crate::changes::code::parts::{assignment, binary, prints, unary, with};

pub const KIND: Kind = Kind { name: "sign", mistake: None, reasons: &["sign"], propose };

/// The signs that are taken for each other, and what that costs.
const ALIKE: [(&str, u32); 11] = [
    ("+ -", 10),
    ("+= -=", 10),
    ("++ --", 10),
    ("<< >>", 10),
    ("& |", 10),
    ("&= |=", 10),
    ("/ //", 10),
    ("| ^", 14),
    ("+ *", 16),
    ("= +=", 15),
    ("|= ^= +=", 16),
];

fn propose(code: &Code, found: &mut Proposals) {
    for node in code.nodes.iter().copied() {
        let pair = binary(node).filter(|_| !prints(node)).or(assignment(node)
            .filter(|pair| !pair.has("=") || code.shape(pair.left.text()).is_some()));
        let Some(sign) = pair.map(|pair| pair.sign).or(unary(node).map(|[sign, _]| sign)) else {
            continue;
        };
        for (signs, cost) in
            ALIKE.iter().filter(|(signs, _)| queens_run::is_among(sign.text(), signs))
        {
            let others = signs.split(' ').filter(|other| {
                (*other != "//" || code.is_python()) && (pair.is_some() || other.len() == 2)
            });
            others.for_each(|other| found.replace("sign", *cost, node, with(node, sign, other)));
        }
        if let Some([_, operand]) = unary(node).filter(|_| sign.text() == "-") {
            found.replace("sign", 12, node, operand.text());
        }
        // `i =+ 1`
        if let Some((pair, [sign, amount])) =
            assignment(node).and_then(|pair| Some((pair, unary(pair.right)?)))
            && pair.sign.end() == sign.start()
        {
            found.replace("sign", 8, node, code.add(pair.left.text(), sign.text(), amount.text()));
        }
    }
}

#[test]
fn examples() {
    use queens_run::ProgramLanguage::*;
    super::example::assert_mends(
        &KIND,
        &[
            (Python, "a = used[row «-¦+» col]"),
            (Python, "ways = 0\nways «=¦+=» f(1)"),
            (Python, "i «=+¦+=» 1"),
            (Java, "class A { void f() { for (int i = 8; i > 0; i«++¦--») g(); } }"),
            (Pascal, "begin a[i «+¦-» j] := 1; f(i «+¦-» j) end."),
        ],
    );
}
