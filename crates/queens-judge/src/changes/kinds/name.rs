//! Another variable or function than the one that was meant, or a name that is misspelt.

use crate::changes::change::{Kind, Proposals};
use crate::changes::code::parts::{call, cancels, is_text, member, with};
use crate::changes::code::{Code, Shape, measured};
use queens_run::{Node, is_among};

pub const KIND: Kind =
    Kind { name: "name", mistake: None, reasons: &["variable", "function", "misspelt"], propose };

/// The library's methods that are taken for each other.
const ALIKE: [&str; 5] =
    ["append add extend", "remove pop discard", "pop shift", "push unshift", "length size"];
const LIBRARY: &str = "print range len abs append enumerate True False None true false printf scanf println length size \
                       push_back pop_back push pop remove console writeln readln exit argv __name__";

fn propose(code: &Code, found: &mut Proposals) {
    for node in code.nodes.iter().copied() {
        let is_blamed = found.clues.blames(node);
        let shape = if measured(node).is_some() {
            Some(Shape::Number)
        } else {
            code.shape(node.text()).filter(|_| code.is_use(node))
        };
        let others = match shape {
            Some(Shape::Number) => code.numbers(node),
            Some(Shape::Flag) => code.visible_as(node, &[Shape::Flag]),
            Some(_) => code.visible_as(node, &[Shape::List, Shape::Table]),
            None => Vec::new(),
        };
        let is_unknown =
            is_blamed && code.is_use(node) && !code.visible(node).contains(&node.text());
        others
            .iter()
            .filter(|other| !cancels(node, other))
            .for_each(|other| found.replace("variable", 15, node, *other));
        if shape == Some(Shape::Number)
            && node.parent().is_some_and(|parent| {
                parent.is("argument_list arguments exprArgs init_declarator variable_declarator")
            })
        {
            found.replace("variable", 19, node, "0");
        }
        if is_unknown {
            let all = code.visible(node).into_iter().chain(code.numbers(node));
            all.for_each(|other| found.replace("variable", 12, node, other));
        }
        if node.is_name() && is_blamed {
            spellings(code, node, found);
        }
        if is_text(node) && node.text().replace(['_', '"', '\''], "") == "main" && code.is_python()
        {
            let quote = &node.text()[..1];
            found.replace("misspelt", 4, node, format!("{quote}__main__{quote}"));
        }
        if let Some(own) = call(node) {
            let is_hers = code.function_called(node).is_some();
            let hers = code
                .functions
                .iter()
                .filter(|other| is_hers && other.parameters.len() == own.arguments.len())
                .map(|other| other.name);
            let alike = ALIKE
                .iter()
                .filter(|names| own.object.is_some() && is_among(own.name.text(), names))
                .flat_map(|names| names.split(' '));
            hers.chain(alike)
                .for_each(|other| found.replace("function", 15, node, with(node, own.name, other)));
            if let Some(list) = own.object.filter(|_| is_blamed && own.is("length size")) {
                found.replace("function", 9, node, format!("{}.length", list.text()));
            }
        } else if member(node).is_some()
            && is_blamed
            && let Some(list) = measured(node)
        {
            ["size()", "length()"].iter().for_each(|method| {
                found.replace("function", 9, node, format!("{}.{method}", list.text()))
            });
        }
    }
}

fn spellings(code: &Code, name: Node, found: &mut Proposals) {
    let hers =
        code.variables.iter().filter_map(|variable| Some(variable.node.names().last()?.text()));
    let known = Vec::from_iter(
        hers.chain(code.functions.iter().map(|function| function.name)).chain(LIBRARY.split(' ')),
    );
    let plain = |word: &str| word.to_lowercase().replace('_', "");
    for other in known.iter().filter(|_| !known.contains(&name.text())) {
        let distance = strsim::osa_distance(&plain(other), &plain(name.text()));
        if distance <= (other.len() / 3).min(3) {
            found.replace("misspelt", 4 + distance as u32, name, *other);
        }
    }
}

#[test]
fn examples() {
    use queens_run::ProgramLanguage::*;
    super::example::assert_mends(
        &KIND,
        &[
            (Python, "def f(row, col):\n    return q[«row¦col»]"),
            (Python, "def is_safe(a): pass\n«isSafe¦is_safe»(1)"),
            (Python, "def put(a): pass\ndef lift(a): pass\n«put¦lift»(1)"),
            (Python, "if «_name_¦__name__» == '__main__': f()"),
            (Python, "if __name__ == «'_main_'¦'__main__'»: f()"),
            (C, "void f(int row) { q[0] = «rwo¦row»; }"),
            (Java, "class A { int f(int[] q) { return q.«length()¦length»; } }"),
            (Pascal, "var i, j: integer; begin x[i] := «i¦j» end."),
        ],
    );
}
