//! Two indices, arguments or terms in each other's places.

use crate::changes::change::{Kind, Proposals};
use crate::changes::code::Code;
use crate::changes::code::parts::{binary, call, subscript, with_swapped};

pub const KIND: Kind = Kind { name: "order", mistake: None, reasons: &["order"], propose };

fn propose(code: &Code, found: &mut Proposals) {
    for node in code.nodes.iter().copied() {
        let indices = subscript(node).map(|(array, own)| {
            [subscript(array).map(|(_, outer)| outer).unwrap_or_default(), own].concat()
        });
        let terms = binary(node).filter(|pair| {
            pair.has("-") && binary(pair.left).is_none() && pair.right.number().is_none()
        });
        let pair = node
            .is("list tuple array pattern_list")
            .then(|| node.children())
            .filter(|items| items.len() == 2);
        let items = indices
            .or(call(node).map(|call| call.arguments))
            .or(terms.map(|pair| vec![pair.left, pair.right]))
            .or(pair)
            .unwrap_or_default();
        for (place, first) in items.iter().enumerate().filter(|_| items.len() <= 6) {
            let is_alike = |second: &&_| {
                code.is_collection(*first) == code.is_collection(**second)
                    || code.function_called(node).is_some() && found.clues.has_crashed
            };
            for second in Vec::from_iter(items[place + 1..].iter().filter(is_alike)) {
                found.replace("order", 13, node, with_swapped(node, [*first, *second]));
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
            (Python, "board[«col][row¦row][col»] = 1"),
            (Python, "safe(board, «col, row¦row, col»)"),
            (Cpp, "bool f() { return abs(a) == «i - row¦row - i»; }"),
            (Pascal, "begin b[«j, i¦i, j»] := 1 end."),
        ],
    );
}
