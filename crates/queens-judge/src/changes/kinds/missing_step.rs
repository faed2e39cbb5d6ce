//! A step of the search that is not there: a choice is not stored, a counter does not move, a solution is not kept.

use super::copy::copies;
use super::undo::opposites;
use crate::changes::change::{Kind, Proposals};
use crate::changes::code::parts::{
    binary, bodies, call, expression, is_empty, is_exit, siblings, statements,
};
use crate::changes::code::{Code, Shape};
use queens_run::{Node, ProgramLanguage};

pub const KIND: Kind = Kind {
    name: "missing-step",
    mistake: None,
    reasons: &["not-marked", "not-moved", "not-kept"],
    propose,
};

/// Of the variables that are known there, only the latest are tried.
const MOST: usize = 4;

fn latest<'t>(code: &Code<'t>, at: Node, shape: Shape) -> Vec<&'t str> {
    code.visible_as(at, &[shape])
        .into_iter()
        .take(MOST + 2 * usize::from(shape == Shape::List))
        .collect()
}

fn push(code: &Code, list: &str, item: &str) -> String {
    let method = match code.language {
        ProgramLanguage::Python => "append",
        ProgramLanguage::Java => "add",
        ProgramLanguage::JavaScript => "push",
        _ => "push_back",
    };
    format!("{list}.{method}({item})")
}

/// What the statements after it undo, or else the choice put into an array or onto a list.
fn marks(code: &Code, at: Node) -> Vec<String> {
    let (numbers, outer) = (
        latest(code, at, Shape::Number),
        at.ancestors().find(|outer| outer.is_loop()).unwrap_or(at),
    );
    let later = Vec::from_iter(
        code.statements
            .iter()
            .filter(|statement| statement.start() > at.start() && statement.end() <= outer.end())
            .map(|statement| expression(*statement)),
    );
    let mut all = Vec::from_iter(later.iter().flat_map(|undo| opposites(code, *undo)));
    for list in later
        .iter()
        .filter_map(|undo| call(*undo).filter(|call| call.is("pop pop_back remove"))?.object)
    {
        all.extend(numbers.iter().map(|item| push(code, list.text(), item)));
    }
    for (list, index) in latest(code, at, Shape::List)
        .into_iter()
        .flat_map(|list| numbers.iter().map(move |index| (list, index)))
    {
        all.extend(
            numbers
                .iter()
                .filter(|item| *item != index)
                .map(|item| code.set(&format!("{list}[{index}]"), item)),
        );
    }
    all
}

fn moves(code: &Code, at: Node) -> Vec<String> {
    let numbers = latest(code, at, Shape::Number);
    let items = latest(code, at, Shape::List)
        .into_iter()
        .flat_map(|list| numbers.iter().map(move |index| format!("{list}[{index}]")));
    let of_item =
        |item: String| [code.add(&item, "+", "1"), code.set(&item, "-1"), code.set(&item, "0")];
    let of_number = |own: &&str| {
        Vec::from_iter(
            ["1"]
                .iter()
                .chain(&numbers)
                .flat_map(|amount| ["+", "-"].map(|sign| code.add(own, sign, amount))),
        )
    };
    numbers.iter().flat_map(of_number).chain(items.flat_map(of_item)).collect()
}

fn keeps(code: &Code, at: Node) -> Vec<String> {
    let (lists, mut all) = (code.visible_as(at, &[Shape::List, Shape::Table]), Vec::new());
    for board in lists.iter().take(2 * MOST) {
        let copies = Vec::from_iter(
            copies(code, board).into_iter().map(|(copy, _)| copy).chain([board.to_string()]),
        );
        all.extend(
            lists
                .iter()
                .filter(|list| *list != board)
                .take(MOST)
                .flat_map(|list| copies.iter().map(|copy| push(code, list, copy))),
        );
        all.extend(
            ["print(*@[1:])", "print(@)", "yield @"]
                .iter()
                .filter(|_| code.is_python() && is_empty(at))
                .map(|form| form.replace('@', board)),
        );
    }
    all.extend(latest(code, at, Shape::Number).iter().map(|count| code.add(count, "+", "1")));
    all
}

fn propose(code: &Code, found: &mut Proposals) {
    for at in code.statements.iter().copied() {
        let mut add = |reason, cost, texts: Vec<String>, is_before| {
            for text in texts.iter().map(|text| code.statement(text)) {
                let edit = if is_before {
                    code.before(at, text.clone())
                } else {
                    code.after(at, std::slice::from_ref(&text))
                };
                found.edit(reason, cost, [at.text(), &text], [edit]);
            }
        };
        let (all, place) = siblings(at);
        let outer = at.ancestors().find(|outer| outer.is_statement());
        if is_empty(at) {
            add("not-marked", 13, marks(code, at), false);
            add("not-kept", 14, keeps(code, at), false);
            add("not-moved", 15, moves(code, at), false);
        } else if code.recurses(at) && !at.is_loop() && outer.is_some() {
            add("not-marked", 23, marks(code, at), true);
        } else if is_exit(at)
            && place == 0
            && outer.and_then(Node::condition).and_then(binary).is_some()
            && code.function_at(at).is_some_and(|function| code.recurses(function.body))
        {
            add("not-kept", 23, keeps(code, at), true);
        } else if let Some(outer) = outer.filter(|outer| {
            outer.is("while_statement while")
                && bodies(*outer).first().is_some_and(|body| statements(*body) == all)
                && place + 1 == all.len()
        }) {
            let tested = outer
                .condition()
                .into_iter()
                .flat_map(Node::names)
                .filter(|name| code.is_number(*name));
            add(
                "not-moved",
                18,
                tested
                    .flat_map(|name| ["+", "-"].map(|sign| code.add(name.text(), sign, "1")))
                    .collect(),
                false,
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
            (
                Python,
                "def f(q, r):\n    for c in range(len(q)):\n        «¦q[r] = c\n        »f(q, r + 1)",
            ),
            (
                Python,
                "def f(r):\n    for c in q:\n        «¦used.add(c)\n        »f(r + 1)\n        used.remove(c)",
            ),
            (
                Python,
                "found = []\ndef f(q):\n    if len(q) == 8:\n        «¦found.append(q[:])\n        »return\n    f(q)",
            ),
            (C, "void f(int i) { while (i >= 0) { g(i);«¦ i--;» } }"),
        ],
    );
}
