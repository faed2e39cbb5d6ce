//! A search that passes over an item equal to the one before it, or stops at one too large, needs its items in order.

use crate::changes::change::{Kind, Proposals};
use crate::changes::code::parts::{call, statements};
use crate::changes::code::{Code, Shape};
use queens_run::Edit;
use queens_run::ProgramLanguage::{Cpp, Java, JavaScript, Python};

pub const KIND: Kind = Kind { name: "sorting", mistake: None, reasons: &["unsorted"], propose };

fn propose(code: &Code, found: &mut Proposals) {
    let form = match code.language {
        Python => "@.sort()",
        JavaScript => "@.sort((a, b) => a - b)",
        Java => "java.util.Arrays.sort(@)",
        Cpp => "sort(@.begin(), @.end())",
        _ => return,
    };
    // With no function to compare by, JavaScript sorts numbers as text.
    for node in code.nodes.iter().filter(|_| code.language == JavaScript) {
        let sort = call(*node).filter(|call| call.is("sort") && call.arguments.is_empty());
        if let Some(list) = sort.and_then(|call| call.object) {
            let text = form.replace('@', list.text());
            found.edit(
                "unsorted",
                8,
                [list.text(), &text.clone()],
                [Edit { range: node.range(), text }],
            );
        }
    }
    let is_sorted =
        code.nodes.iter().filter_map(|node| call(*node)).any(|call| call.is("sort sorted"));
    // One that nothing calls is where the search is started.
    for function in
        code.functions.iter().filter(|function| !is_sorted && code.calls_of(function).is_empty())
    {
        let Some(first) = statements(function.body).into_iter().next() else { continue };
        for list in function.parameters.iter().filter(|name| code.shape(name) == Some(Shape::List))
        {
            let sorting = code.statement(&form.replace('@', list));
            found.edit("unsorted", 12, [*list, &sorting], [code.before(first, sorting.clone())]);
        }
    }
}

#[test]
fn examples() {
    super::example::assert_mends(
        &KIND,
        &[
            (Python, "def f(a):\n    «¦a.sort()\n    »g(a[0])"),
            (JavaScript, "function f(a) { a.sort(«¦(a, b) => a - b»); }"),
            (Java, "class A { void f(int[] a) { «¦java.util.Arrays.sort(a); »g(a[0]); } }"),
        ],
    );
}
