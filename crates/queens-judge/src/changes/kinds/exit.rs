//! A `return`, `break` or `continue` that is missing, needless or of the wrong sort, or a result that is dropped.

use crate::changes::change::{Kind, Proposals};
use crate::changes::code::parts::{
    FUNCTIONS, assignment, bare, bodies, expression, is_empty, is_exit, prints, siblings,
    statements,
};
use crate::changes::code::{Code, Function, Shape};
use queens_run::Node;

pub const KIND: Kind = Kind {
    name: "exit",
    mistake: None,
    reasons: &["no-result", "missing-exit", "needless-exit", "other-exit", "dropped-result"],
    propose,
};

/// The ways to leave from there, each with its cost.
fn exits(code: &Code, at: Node) -> Vec<(String, u32)> {
    let in_loop = at.ancestors().take_while(|outer| !outer.is(FUNCTIONS)).any(Node::is_loop);
    let mut all = Vec::from_iter(
        ["continue", "break"].iter().filter(|_| in_loop).map(|word| (word.to_string(), 1)),
    );
    let Some(function) = code.function_at(at) else { return all };
    let values = Vec::from_iter(returned(function));
    let calls = code.calls_of(function);
    let is_used = |call: &Node| {
        !call.parent().is_some_and(|parent| parent.is("expression_statement statement"))
    };
    if code.is_pascal() || values.is_empty() {
        all.push((if code.is_pascal() { "exit" } else { "return" }.into(), 0));
    }
    if !code.is_pascal() && (!values.is_empty() || calls.iter().any(is_used) || calls.is_empty()) {
        let has_number = values.iter().any(|value| code.is_number(*value));
        let fixed = if has_number {
            ["1", "0", code.truth(true), code.truth(false)]
        } else {
            [code.truth(true), code.truth(false), "1", "0"]
        };
        let variables =
            code.visible_as(at, &[Shape::Number, Shape::Flag, Shape::List, Shape::Table]);
        let costs = fixed
            .into_iter()
            .zip([0, 0, 4, 4])
            .chain(variables.into_iter().take(8).map(|name| (name, 3)));
        all.extend(costs.map(|(value, cost)| (format!("return {value}"), cost)));
    }
    all
}

fn returned<'t>(function: &Function<'t>) -> impl Iterator<Item = Node<'t>> {
    let (node, all) = (function.node, function.body.descendants());
    let is_own = move |statement: &Node| {
        statement.is("return_statement")
            && statement.ancestors().find(|outer| outer.is(FUNCTIONS)) == Some(node)
    };
    all.filter(is_own).filter_map(|statement| statement.children().pop())
}

fn propose(code: &Code, found: &mut Proposals) {
    for function in &code.functions {
        let Some(last) = statements(function.body).pop().filter(|last| !is_exit(*last)) else {
            continue;
        };
        for (exit, cost) in exits(code, last).into_iter().filter(|(exit, _)| exit.contains(' ')) {
            found.edit(
                "no-result",
                9 + cost,
                [function.name, &exit],
                [code.after(last, &[code.statement(&exit)])],
            );
        }
    }
    for statement in code.statements.iter().copied() {
        let ends = bodies(statement)
            .into_iter()
            .filter(|_| !statement.is_loop() && statement.condition().is_some())
            .filter_map(|body| statements(body).pop());
        for last in ends.filter(|last| !is_exit(*last)).chain(
            Some(statement).filter(|own| is_empty(*own) && siblings(*own).0.last() == Some(own)),
        ) {
            for (exit, cost) in exits(code, last) {
                let cost = cost + if is_empty(last) { 9 } else { 17 };
                found.edit(
                    "missing-exit",
                    cost,
                    [last.text(), &exit],
                    [code.after(last, &[code.statement(&exit)])],
                );
            }
        }
        if is_exit(statement) {
            of_exit(code, statement, found);
        }
        of_call(code, statement, found);
    }
}

fn of_exit(code: &Code, statement: Node, found: &mut Proposals) {
    found.edit("needless-exit", 13, [statement.text(), ""], code.remove(statement));
    let value = statement.children().pop().filter(|_| statement.is("return_statement"));
    for (exit, cost) in exits(code, statement)
        .into_iter()
        .filter(|(exit, _)| value.is_none() || !exit.contains(' '))
    {
        let text = if statement.text().ends_with(';') { format!("{exit};") } else { exit };
        found.replace("other-exit", 11 + 2 * cost, statement, text);
    }
    if let Some(call) = value.filter(|value| code.function_called(*value).is_some()) {
        found.replace("needless-exit", 11, statement, &code.source[call.start()..statement.end()]);
    }
}

/// A call of hers whose result is dropped, or ends the search.
fn of_call(code: &Code, statement: Node, found: &mut Proposals) {
    let (call, success) =
        (expression(statement), code.statement(&format!("return {}", code.truth(true))));
    // What is stored in a loop is dropped at the next turn.
    let stored = assignment(call)
        .filter(|pair| pair.has("=") && pair.left.is_name() && call.ancestors().any(Node::is_loop));
    let call = stored.map_or(call, |pair| pair.right);
    if let Some(called) =
        code.function_called(call).filter(|_| !code.is_pascal() && code.function_at(call).is_some())
    {
        let tested = match code.is_python() {
            true => format!("if {}:\n{}{success}", call.text(), code.indent()),
            false => format!("if ({}) {success}", call.text()),
        };
        let sums = code
            .visible_as(call, &[Shape::Number])
            .into_iter()
            .map(|sum| code.statement(&code.add(sum, "+", call.text())));
        let uses =
            [tested, code.statement(&format!("return {}", call.text()))].into_iter().chain(sums);
        let yields = called.body.descendants().any(|node| node.is("yield yield_expression"));
        let passed_on = code.statement(&format!(
            "{} {}",
            if code.is_python() { "yield from" } else { "yield*" },
            call.text()
        ));
        for text in
            uses.filter(|_| returned(called).next().is_some()).chain(yields.then_some(passed_on))
        {
            found.edit(
                "dropped-result",
                14,
                [call.text(), &text],
                [code.replace(statement, std::slice::from_ref(&text))],
            );
        }
    }
    let test =
        statement.condition().map(bare).filter(|_| !statement.is_loop() && !prints(statement));
    if let ([body], Some(test)) = (&bodies(statement)[..], test)
        && let [exit] = statements(*body)[..]
        && is_exit(exit)
        && code.function_called(test).is_some()
    {
        found.edit(
            "needless-exit",
            14,
            [exit.text(), ""],
            [code.replace(statement, &[code.statement(test.text())])],
        );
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
                "def safe(q):\n    for a in q:\n        if a: return False«¦\n    return True»",
            ),
            (
                Python,
                "def f(r):\n    if r == 8:\n        print(q)«¦\n        return»\n    f(r + 1)",
            ),
            (Python, "def f(r):\n    «return ¦»f(r + 1)"),
            (
                Python,
                "def f(r):\n    for c in q:\n        «if f(c):\n            return True¦f(c)»",
            ),
            (Python, "def f(r):\n    «f(r)¦if f(r):\n        return True»\n    return False"),
            (
                Python,
                "def f(r):\n    for c in q:\n        «a = f(c)¦if f(c):\n            return True»\n    return a",
            ),
            (C, "void f() { for (;;) { if (a) «break¦continue»; } }"),
            (C, "void f() { if (a) «g();¦{ g(); return; }» h(); }"),
        ],
    );
}
