//! A loop that counts the wrong way, and so never runs.

use crate::changes::change::{Kind, Proposals};
use crate::changes::code::Code;
use crate::changes::code::parts::{call, with};
use queens_run::Edit;

pub const KIND: Kind = Kind { name: "direction", mistake: None, reasons: &["direction"], propose };

fn propose(code: &Code, found: &mut Proposals) {
    for node in code.nodes.iter().copied() {
        if node.is("kTo kDownto") {
            found.replace("direction", 10, node, if node.is("kTo") { "downto" } else { "to" });
        }
        match call(node).filter(|call| call.is("range")).map(|call| call.arguments).as_deref() {
            Some(&[_, end]) => found.replace(
                "direction",
                13,
                node,
                with(node, end, &format!("{}, -1", end.text())),
            ),
            Some(&[_, end, step]) => {
                let upwards = format!("{})", &code.source[node.start()..end.end()]);
                found.edit(
                    "direction",
                    13,
                    [node.text(), &upwards],
                    [Edit { range: end.end()..step.end(), text: String::new() }],
                );
            }
            _ => {}
        }
    }
}

#[test]
fn examples() {
    use queens_run::ProgramLanguage::*;
    super::example::assert_mends(
        &KIND,
        &[
            (Python, "for i in range(row, -1«¦, -1»): f(i)"),
            (Python, "for i in range(row, n«, -1¦»): f(i)"),
            (Pascal, "begin for i := k «to¦downto» 1 do f(i) end."),
        ],
    );
}
