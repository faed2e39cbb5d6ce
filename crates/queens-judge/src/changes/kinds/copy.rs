//! A list that is kept or passed on as itself, where a copy is needed.

use crate::changes::change::{Kind, Proposals};
use crate::changes::code::parts::{assignment, bare, call, is_text, member, subscript};
use crate::changes::code::{Code, Shape};
use crate::check::Mistake;
use queens_run::{Node, ProgramLanguage};

pub const KIND: Kind = Kind {
    name: "copy",
    mistake: Some(Mistake::OneArrayShared),
    reasons: &["copy", "deep-copy"],
    propose,
};

/// The ways to copy it, the plainest first, each with whether its rows are copied too.
pub fn copies(code: &Code, list: &str) -> Vec<(String, bool)> {
    let has_letters = code.nodes.iter().any(|node| is_text(*node) && node.text().contains('Q'))
        && code.shape(list) == Some(Shape::Table);
    let all: &[(&str, bool)] = match code.language {
        ProgramLanguage::Python if has_letters => &[
            ("@[:]", false),
            ("[\"\".join(line) for line in @]", true),
            ("[line[:] for line in @]", true),
        ],
        ProgramLanguage::Python => {
            &[("@[:]", false), ("@.copy()", false), ("[line[:] for line in @]", true)]
        }
        ProgramLanguage::JavaScript if has_letters => {
            &[("[...@]", false), ("@.map((line) => line.join(\"\"))", true)]
        }
        ProgramLanguage::JavaScript => &[("[...@]", false), ("@.map((line) => [...line])", true)],
        ProgramLanguage::Java => &[
            ("@.clone()", false),
            ("new ArrayList<>(@)", false),
            ("java.util.Arrays.stream(@).map(int[]::clone).toArray(int[][]::new)", true),
            ("java.util.Arrays.stream(@).map(char[]::clone).toArray(char[][]::new)", true),
        ],
        _ => &[],
    };
    all.iter().map(|(form, is_deep)| (form.replace('@', list), *is_deep)).collect()
}

/// The list, if this is a copy of it that shares its rows.
fn shallow_copy(node: Node) -> Option<Node> {
    let by_call = call(node)
        .filter(|call| call.is("list tuple copy slice clone"))
        .and_then(|call| call.arguments.first().copied().or(call.object));
    let by_slice = subscript(node).filter(|_| node.text().ends_with("[:]")).map(|(list, _)| list);
    by_call.or(by_slice).or_else(|| {
        node.child("spread_element").filter(|_| node.children().len() == 1)?.children().pop()
    })
}

fn propose(code: &Code, found: &mut Proposals) {
    for node in code.nodes.iter().copied() {
        let kept = call(node)
            .filter(|call| call.is("append add push") || code.function_called(node).is_some());
        let cost =
            if kept.as_ref().is_some_and(|call| !call.is("append add push")) { 17 } else { 7 };
        let given = assignment(node)
            .map(|pair| pair.right)
            .or(node.field("value").filter(|_| node.is("variable_declarator")));
        let handed = if node.is("yield yield_expression return_statement list array") {
            node.children()
        } else {
            Vec::new()
        };
        for value in kept
            .map(|call| call.arguments)
            .unwrap_or_default()
            .into_iter()
            .chain(given)
            .chain(handed)
        {
            let copied =
                shallow_copy(bare(value)).or(Some(bare(value)).filter(|inner| *inner != value));
            let is_copied = shallow_copy(value).is_some();
            if !(code.is_collection(copied.unwrap_or(value))
                || member(value).is_some() && cost < 10)
            {
                continue;
            }
            for (place, (text, is_deep)) in (0..)
                .zip(copies(code, copied.unwrap_or(value).text()))
                .filter(|(_, (_, is_deep))| *is_deep || !is_copied)
            {
                found.replace(
                    if is_deep { "deep-copy" } else { "copy" },
                    cost + place,
                    value,
                    text,
                );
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
            (Python, "q = []\nfound.append(«q¦q[:]»)"),
            (Python, "b = []\nfound.append(«b.copy()¦[line[:] for line in b]»)"),
            (JavaScript, "const q = []; found.push(«q¦[...q]»);"),
            (Java, "class A { int[] q, first; void f() { q[0] = 1; first = «q¦q.clone()»; } }"),
        ],
    );
}
