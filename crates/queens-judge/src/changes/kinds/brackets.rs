//! Round brackets where square ones belong, or after something that is no function.

use crate::changes::change::{Kind, Proposals};
use crate::changes::code::Code;
use crate::changes::code::parts::call;

pub const KIND: Kind =
    Kind { name: "brackets", mistake: None, reasons: &["no-function", "list-literal"], propose };

fn propose(code: &Code, found: &mut Proposals) {
    for node in code.nodes.iter().copied().filter(|_| found.clues.has_crashed).collect::<Vec<_>>() {
        let Some(own) = call(node).filter(|own| own.object.is_none()) else { continue };
        let (name, inside) =
            (own.name.text(), Vec::from_iter(own.arguments.iter().map(|argument| argument.text())));
        if code.function_called(node).is_none() && code.visible(node).contains(&name) {
            let indices = String::from_iter(inside.iter().map(|index| format!("[{index}]")));
            found.replace("no-function", 6, node, format!("{name}{indices}"));
        }
        if code.is_python() && own.is("list") && inside.len() > 1 {
            found.replace("list-literal", 6, node, format!("[{}]", inside.join(", ")));
        }
    }
}

#[test]
fn examples() {
    use queens_run::ProgramLanguage::*;
    super::example::assert_mends(
        &KIND,
        &[
            (Python, "q = [0]\nprint(«q(0)¦q[0]»)"),
            (Python, "all = solve()\nfor one in «all()¦all»: f(one)"),
            (Python, "f(«list(i, j)¦[i, j]»)"),
            (C, "void f(int *q) { g(«q(1)¦q[1]»); }"),
        ],
    );
}
