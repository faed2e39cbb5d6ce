//! A function that is never called, or that never calls itself.

use crate::changes::change::{Kind, Proposals};
use crate::changes::code::parts::{bodies, holds, is_empty, is_exit, statements};
use crate::changes::code::{Code, Function, Shape};
use queens_run::{Edit, Node};

pub const KIND: Kind = Kind {
    name: "missing-call",
    mistake: None,
    reasons: &["never-called", "never-deeper"],
    propose,
};

/// Of the ways to call one function in one place.
const MOST_CALLS: usize = 24;

/// The calls that could stand there, the likeliest first.
fn calls(code: &Code, function: &Function, at: Node) -> Vec<String> {
    let (visible, numbers, is_inside) =
        (code.visible(at), code.visible_as(at, &[Shape::Number]), holds(function.body, at));
    let choices = |parameter: &str| {
        let own = visible.contains(&parameter).then(|| parameter.to_owned());
        let others = match (code.shape(parameter), is_inside) {
            (Some(Shape::Number), true) => vec![code.sum(parameter, "+", "1")],
            (Some(Shape::Number), false) => ["0", "1"]
                .iter()
                .chain(numbers.iter().take(2))
                .map(|text| text.to_string())
                .collect(),
            (_, true) if code.is_python() => numbers
                .iter()
                .take(1)
                .flat_map(|item| {
                    [format!("{parameter} + [{item}]"), format!("{parameter} + ({item},)")]
                })
                .collect(),
            _ => code
                .visible_as(at, &[Shape::List, Shape::Table])
                .into_iter()
                .take(2)
                .chain(code.is_python().then_some("[]"))
                .map(String::from)
                .collect(),
        };
        Vec::from_iter(own.into_iter().chain(others))
    };
    let mut lists = vec![(0, Vec::new())];
    for parameter in &function.parameters {
        let longer = |(rank, list): &(usize, Vec<String>)| {
            Vec::from_iter(
                choices(parameter)
                    .into_iter()
                    .enumerate()
                    .map(|(more, choice)| (rank + more, [&list[..], &[choice]].concat())),
            )
        };
        lists = lists.iter().flat_map(longer).collect();
        lists.sort();
        lists.truncate(MOST_CALLS);
    }
    let yields = function.body.descendants().any(|node| node.is("yield")) && is_inside;
    let start = format!("{}{}", if yields { "yield from " } else { "" }, code.callee(function, at));
    lists.iter().map(|(_, list)| code.statement(&format!("{start}({})", list.join(", ")))).collect()
}

fn propose(code: &Code, found: &mut Proposals) {
    for function in code.functions.iter().filter(|function| !function.name.starts_with("__")) {
        let own = code.calls_of(function);
        let is_called = own.iter().any(|call| !holds(function.node, *call))
            || (function.name == "main" && !code.is_python());
        let is_recursive = own.iter().any(|call| holds(function.node, *call));
        for statement in code.statements.iter().copied() {
            let is_inside = holds(function.body, statement);
            let in_loop =
                statement.ancestors().any(|outer| outer.is_loop() && holds(function.body, outer));
            let is_plain =
                bodies(statement).is_empty() && !is_exit(statement) && !statement.is_declaration();
            let cost = match (is_inside, is_empty(statement)) {
                (true, true) if !is_recursive => 12,
                (false, true) if !is_called => 12,
                (true, false) if !is_recursive && in_loop && is_plain && !own.is_empty() => 26,
                (false, false) if !is_called && is_recursive && is_before_end(statement) => 20,
                _ => continue,
            };
            for call in calls(code, function, statement) {
                let edit = if cost == 20 {
                    code.before(statement, call.clone())
                } else {
                    code.after(statement, std::slice::from_ref(&call))
                };
                found.edit(
                    if is_inside { "never-deeper" } else { "never-called" },
                    cost,
                    [function.name, &call],
                    [edit],
                );
            }
        }
        let last = code.root.children().pop().filter(|_| {
            !is_called && function.node.parent() == Some(code.root) && code.is_python()
        });
        for (last, call) in last
            .iter()
            .flat_map(|last| calls(code, function, *last).into_iter().map(move |call| (last, call)))
        {
            let end = last.extent().end;
            found.edit(
                "never-called",
                14,
                [function.name, &call],
                [Edit { range: end..end, text: format!("\n\n{call}") }],
            );
        }
    }
}

/// Whether it is one of the last two statements of a function or of the file, which hand its answers on.
fn is_before_end(statement: Node) -> bool {
    let block =
        statement.parent().filter(|block| block.parent().is_none_or(|outer| !outer.is_loop()));
    block.is_some_and(|block| statements(block).iter().rev().take(2).any(|last| *last == statement))
}

#[test]
fn examples() {
    use queens_run::ProgramLanguage::*;
    super::example::assert_mends(
        &KIND,
        &[
            (Python, "def main():\n    g()«¦\n\nmain()»"),
            (
                Python,
                "def f(n, q):\n    for row in range(n):\n        «pass¦f(n, q + [row])»\n    print(len(q))",
            ),
            (
                Python,
                "def all():\n    def fill(r):\n        fill(r + 1)\n    «¦fill(0)\n    »return answers",
            ),
            (C, "void f(int c) { for (;;) { q[c] = 1;«¦ f(c + 1);» } }\nint main() { f(0); }"),
        ],
    );
}
