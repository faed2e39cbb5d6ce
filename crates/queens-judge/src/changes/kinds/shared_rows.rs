//! A table whose rows are all one and the same list.

use crate::changes::change::{Kind, Proposals};
use crate::changes::code::Code;
use crate::changes::code::parts::{binary, call};

pub const KIND: Kind =
    Kind { name: "shared-rows", mistake: None, reasons: &["shared-rows"], propose };

fn propose(code: &Code, found: &mut Proposals) {
    for node in code.nodes.iter().copied() {
        if let Some(pair) = binary(node).filter(|pair| pair.has("*") && pair.left.is("list"))
            && let [row] = pair.left.children()[..]
            && row.text().starts_with('[')
        {
            found.replace(
                "shared-rows",
                7,
                node,
                format!("[{} for _ in range({})]", row.text(), pair.right.text()),
            );
        }
        if let Some(filled) = call(node).filter(|call| call.is("fill"))
            && let ([row], Some(rows)) = (&filled.arguments[..], filled.object)
            && row.is("array call_expression new_expression")
        {
            found.replace(
                "shared-rows",
                7,
                node,
                format!("{}.fill().map(() => {})", rows.text(), row.text()),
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
            (Python, "b = «[[0] * n] * n¦[[0] * n for _ in range(n)]»"),
            (JavaScript, "b = Array(n).fill(«¦).map(() => »Array(n).fill(0));"),
        ],
    );
}
