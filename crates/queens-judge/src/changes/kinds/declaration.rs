//! A name that is not brought in, that belongs to another scope than was meant, or that is still text.

use crate::changes::change::{Kind, Proposals};
use crate::changes::code::parts::{assignment, call, holds, member, statements, subscript};
use crate::changes::code::{Code, Function};
use queens_run::{Edit, Node, ProgramLanguage, is_among};

pub const KIND: Kind = Kind {
    name: "declaration",
    mistake: None,
    reasons: &["import", "outer-variable", "own-variable", "field", "namespace", "still-text"],
    propose,
};

/// The names that each line brings in.
const IMPORTS: [(ProgramLanguage, &str, &str); 11] = {
    use ProgramLanguage::{Cpp, Java, Python};
    [
        (Python, "sys", "import sys"),
        (Python, "copy", "import copy"),
        (Python, "math", "import math"),
        (Python, "itertools", "import itertools"),
        (Python, "argv", "from sys import argv"),
        (Python, "deepcopy", "from copy import deepcopy"),
        (Python, "permutations", "from itertools import permutations"),
        (Java, "List ArrayList Arrays Scanner Set HashSet", "import java.util.*;"),
        (Cpp, "cout cin", "#include <iostream>"),
        (Cpp, "vector", "#include <vector>"),
        (Cpp, "cout cin vector string", "using namespace std;"),
    ]
};

fn propose(code: &Code, found: &mut Proposals) {
    let blamed =
        Vec::from_iter(code.nodes.iter().copied().filter(|node| found.clues.blames(*node)));
    let is_preamble = |node: &Node| {
        node.is("package_declaration preproc_include future_import_statement")
            || node.text().starts_with("\"\"\"")
    };
    let first =
        code.root.children().into_iter().find(|node| !is_preamble(node)).map_or(0, Node::start);
    for (_, names, line) in IMPORTS
        .iter()
        .filter(|(language, _, line)| *language == code.language && !code.source.contains(line))
    {
        if let Some(name) = blamed.iter().find(|node| is_among(node.text(), names)) {
            found.edit(
                "import",
                5,
                [name.text(), line],
                [Edit { range: first..first, text: format!("{line}\n") }],
            );
        }
    }
    for node in code.nodes.iter().copied() {
        let is_typed = call(node).is_some_and(|call| call.is("input prompt"))
            || subscript(node).is_some_and(|(list, _)| list.text().ends_with("argv"));
        let is_converted = node
            .ancestors()
            .nth(1)
            .and_then(call)
            .is_some_and(|call| call.is("int number parseint"));
        let convert = if code.is_python() { "int" } else { "Number" };
        if matches!(code.language, ProgramLanguage::Python | ProgramLanguage::JavaScript)
            && is_typed
            && !is_converted
        {
            found.replace("still-text", 9, node, format!("{convert}({})", node.text()));
        }
        if let Some((function, callee)) = code
            .function_called(node)
            .zip(node.field("function"))
            .filter(|_| blamed.contains(&node))
        {
            let spaces = function
                .node
                .ancestors()
                .filter(|outer| outer.is("namespace_definition"))
                .filter_map(|space| space.field("name"));
            let path = spaces
                .fold(function.name.to_owned(), |path, space| format!("{}::{path}", space.text()));
            let name = callee
                .names()
                .find(|name| name.text() == function.name)
                .filter(|_| path.contains("::"));
            found.edit(
                "namespace",
                2,
                [callee.text(), &path],
                name.map(|name| Edit { range: callee.start()..name.end(), text: path.clone() }),
            );
        }
        let own = if code.is_python() { "self" } else { "this" };
        let is_method = code.functions.iter().any(|function| {
            function.name == node.text()
                && code.callee(function, node).starts_with(&format!("{own}."))
        });
        let is_bare = node.is("identifier")
            && node.parent().and_then(member).is_none_or(|[object, _]| object == node);
        if blamed.contains(&node)
            && is_bare
            && (is_method || code.shape(&format!("{own}.{}", node.text())).is_some())
        {
            found.replace("field", 6, node, format!("{own}.{}", node.text()));
        }
    }
    code.functions.iter().for_each(|function| scopes(code, function, found));
}

fn scopes(code: &Code, function: &Function, found: &mut Proposals) {
    for node in function.body.descendants() {
        let Some(name) = assignment(node).map(|pair| pair.left).filter(|name| name.is_name())
        else {
            continue;
        };
        let declared = Vec::from_iter(code.variables.iter().filter(|variable| {
            code.is_same(variable.node.text(), name.text()) && holds(variable.scope, node)
        }));
        let outer = declared.iter().find(|variable| !holds(function.node, variable.scope));
        let starts_loop = node.parent().is_some_and(|parent| {
            parent.is_loop() && parent.children().iter().take(2).any(|part| *part == node)
        }) || node.parent().is_some_and(|parent| {
            parent.is("expression_statement")
                && parent.parent().is_some_and(|outer| outer.field("initializer") == Some(parent))
        });
        match (code.language, outer, statements(function.body).first()) {
            (ProgramLanguage::Python, Some(outer), Some(_))
                if !function.parameters.contains(&name.text()) =>
            {
                let line = format!(
                    "{} {}",
                    if outer.scope == code.root { "global" } else { "nonlocal" },
                    name.text()
                );
                let first = statements(function.body)
                    .into_iter()
                    .find(|statement| !statement.text().starts_with(['"', '\'']));
                found.edit(
                    "outer-variable",
                    9,
                    [name.text(), &line],
                    first.map(|first| code.before(first, line.clone())),
                );
            }
            (ProgramLanguage::Pascal, Some(_), _) if starts_loop && declared.len() == 1 => {
                let (line, at) = (format!("var {}: integer;", name.text()), function.body.start());
                found.edit(
                    "own-variable",
                    9,
                    [name.text(), &line],
                    [Edit { range: at..at, text: format!("{line}\n{}", code.margin(at)) }],
                );
            }
            (ProgramLanguage::JavaScript, ..) if starts_loop => {
                found.replace("own-variable", 9, name, format!("let {}", name.text()))
            }
            (ProgramLanguage::C | ProgramLanguage::Cpp | ProgramLanguage::Java, ..)
                if starts_loop && (outer.is_some() || declared.is_empty()) =>
            {
                found.replace("own-variable", 9, name, format!("int {}", name.text()))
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
            (Python, "«¦import sys\n»n = sys.argv"),
            (Python, "count = 0\ndef f():\n    «¦global count\n    »count += 1"),
            (Python, "n = «input()¦int(input())»"),
            (Python, "class A:\n    def f(self):\n        «¦self.»f()"),
            (Cpp, "namespace a { void f() {} }\nint main() { «b¦a»::f<8>(); }"),
            (JavaScript, "function f() { for («¦let »i = 0; i < 8; i++) f(); }"),
            (C, "int i; void f() { for («¦int »i = 0; i < 8; i++) f(); }"),
            (
                Pascal,
                "var j: integer;\nprocedure f;\n«¦var j: integer;\n»begin for j := 1 to 8 do f end;\nbegin end.",
            ),
        ],
    );
}
