//! Equal items give equal answers, unless the search passes over one whose like it has just tried in the same place.

use crate::changes::change::{Kind, Proposals};
use crate::changes::code::parts::{binary, bodies, statements, subscript};
use crate::changes::code::{Code, Function, Shape};
use queens_run::{Node, ProgramLanguage};

pub const KIND: Kind = Kind {
    name: "equal-items",
    mistake: None,
    reasons: &["equal-tried-again", "equal-never-tried"],
    propose,
};

/// The list and the index of each `a[i]` in it.
fn items<'t>(code: &Code<'t>, within: Node<'t>) -> Vec<[&'t str; 2]> {
    let mut all = Vec::new();
    for (list, indices) in within.descendants().filter_map(subscript) {
        let [index] = indices[..] else { continue };
        let item = [list.text(), index.text()];
        all.extend(
            (index.is_name() && code.shape(item[0]).is_some() && !all.contains(&item))
                .then_some(item),
        );
    }
    all
}

fn both(code: &Code, one: &str, other: &str) -> String {
    format!("{one} {} {other}", if code.is_python() { "and" } else { "&&" })
}

fn control(code: &Code, word: &str, test: &str, body: &str) -> String {
    match code.is_python() {
        true => format!("{word} {test}:\n{}{body}", code.indent()),
        false => format!("{word} ({test}) {body};"),
    }
}

/// Each way to narrow the test `same` to where the item before was tried in this place: by a start index, or by marks.
fn narrowed(code: &Code, function: &Function, [list, index]: [&str; 2], same: &str) -> Vec<String> {
    let starts = function.parameters.iter().filter(|name| code.shape(name) == Some(Shape::Number));
    let marks =
        items(code, function.body).into_iter().filter(|item| item[0] != list && item[1] == index);
    let not = if code.is_python() { "not " } else { "!" };
    let by_marks = marks.map(|[used, _]| both(code, same, &format!("{not}{used}[{index} - 1]")));
    starts.map(|start| both(code, &format!("{index} > {start}"), same)).chain(by_marks).collect()
}

fn in_a_loop<'t>(code: &Code<'t>, function: &Function, choices: Node<'t>, found: &mut Proposals) {
    let Some(first) = bodies(choices).first().and_then(|body| statements(*body).into_iter().next())
    else {
        return;
    };
    for item @ [list, index] in items(code, choices) {
        let sides = [format!("{list}[{index}]"), format!("{list}[{index}-1]")];
        let is_the_test = |node: &Node| {
            binary(*node).is_some_and(|pair| {
                let own = [pair.left, pair.right].map(|side| side.text().replace(' ', ""));
                pair.has("== ===") && sides.iter().all(|side| own.contains(side))
            })
        };
        if let Some(test) = choices.descendants().find(is_the_test) {
            for text in narrowed(code, function, item, test.text()) {
                found.replace("equal-never-tried", 12, test, text);
            }
            continue;
        }
        let same = format!("{list}[{index}] == {list}[{index} - 1]");
        for test in narrowed(code, function, item, &same) {
            let test = if test.starts_with(&same) {
                both(code, &format!("{index} > 0"), &test)
            } else {
                test
            };
            let skip = control(code, "if", &test, "continue");
            found.edit("equal-tried-again", 16, [list, &test], [code.before(first, skip)]);
        }
    }
}

/// Where an item is first taken and then left, its equals are left with it.
fn before_leaving<'t>(
    code: &Code<'t>,
    function: &Function<'t>,
    leaving: Node,
    found: &mut Proposals,
) {
    for [list, index] in items(code, function.body) {
        let length = match code.language {
            ProgramLanguage::Python => format!("len({list})"),
            ProgramLanguage::Java | ProgramLanguage::JavaScript => format!("{list}.length"),
            ProgramLanguage::Cpp => format!("{list}.size()"),
            _ => return,
        };
        let test = both(
            code,
            &format!("{index} + 1 < {length}"),
            &format!("{list}[{index}] == {list}[{index} + 1]"),
        );
        let skip = control(code, "while", &test, &code.add(index, "+", "1"));
        found.edit("equal-tried-again", 16, [list, &test], [code.before(leaving, skip)]);
    }
}

fn propose(code: &Code, found: &mut Proposals) {
    for function in code.functions.iter().filter(|_| !code.is_pascal()) {
        let deeper =
            Vec::from_iter(statements(function.body).into_iter().filter(|own| code.recurses(*own)));
        match deeper[..] {
            [.., choices] if choices.is_loop() => in_a_loop(code, function, choices, found),
            [_, leaving] => before_leaving(code, function, leaving, found),
            _ => {}
        }
    }
}

#[test]
fn examples() {
    use ProgramLanguage::*;
    super::example::assert_mends(
        &KIND,
        &[
            (
                Python,
                "def f(a, s):\n    for i in range(s, 9):\n        if «¦i > s and »a[i] == a[i-1]: continue\n        f(a, i + 1)",
            ),
            (
                Python,
                "def f(a, u):\n    for i in range(9):\n        if u[i] or a[i] == a[i-1]«¦ and not u[i - 1]»: continue\n        f(a, u)",
            ),
            (
                Java,
                "class A { void f(int[] a, int s) { for (int i = s; ; i++) { «¦if (i > s && a[i] == a[i - 1]) continue; »f(a, a[i]); } } }",
            ),
            (
                Python,
                "def f(a, i):\n    f(a, a[i])\n    «¦while i + 1 < len(a) and a[i] == a[i + 1]:\n        i += 1\n    »f(a, i + 1)",
            ),
        ],
    );
}
