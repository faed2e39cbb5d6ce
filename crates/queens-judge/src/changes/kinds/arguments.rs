//! A call that gives its function one argument too many, or one too few.

use crate::changes::change::{Kind, Proposals};
use crate::changes::code::Code;
use crate::changes::code::parts::{call, with};

pub const KIND: Kind = Kind { name: "arguments", mistake: None, reasons: &["arguments"], propose };

fn propose(code: &Code, found: &mut Proposals) {
    for node in code.nodes.iter().copied() {
        let (Some(own), Some(function)) = (call(node), code.function_called(node)) else {
            continue;
        };
        let Some(list) = node.field("arguments").or(node.field("args")) else { continue };
        let given = Vec::from_iter(own.arguments.iter().map(|argument| argument.text()));
        let mut propose = |cost, arguments: Vec<&str>| {
            let between = if given.len() > 1 && !list.text().contains(", ") { "," } else { ", " };
            let text = if code.is_pascal() {
                arguments.join(between)
            } else {
                format!("({})", arguments.join(between))
            };
            found.replace("arguments", cost, node, with(node, list, &text));
        };
        for (place, argument) in
            given.iter().enumerate().filter(|_| given.len() == function.parameters.len() + 1)
        {
            propose(
                if code.shape(argument).is_none() { 3 } else { 6 },
                [&given[..place], &given[place + 1..]].concat(),
            );
        }
        for (place, parameter) in function
            .parameters
            .iter()
            .enumerate()
            .filter(|_| given.len() + 1 == function.parameters.len())
        {
            for argument in
                code.visible(node).into_iter().chain(["0"]).filter(|name| !given.contains(name))
            {
                propose(
                    if argument == *parameter { 4 } else { 18 },
                    [&given[..place], &[argument], &given[place..]].concat(),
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
            (Python, "def f(q, row, n):\n    f(q, row + 1«¦, n»)"),
            (Cpp, "void f(int r, int n) { f(r+1,n«,all¦»); }"),
        ],
    );
}
