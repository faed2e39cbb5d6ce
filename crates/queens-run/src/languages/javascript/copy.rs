//! The calls of `recorder.cjs` that go into a copy of a script. A variable is read through a function,
//! so that one which cannot be read yet is only left out.

use super::grammar::{FUNCTIONS, GRAMMAR, name_of, parameters, variables};
use crate::syntax::edits::Edits;
use crate::syntax::steps::{self, Dialect, Place, Routine, Variable};
use crate::syntax::tree::Node;
use std::collections::BTreeSet;

pub fn write_steps(root: Node, edits: &mut Edits) {
    // One that is assigned and never declared is global too.
    let declared = |node: Node<'_>| node.is("variable_declarator for_in_statement");
    let mut local = BTreeSet::from_iter(
        root.descendants()
            .filter(|node| declared(*node))
            .filter_map(GRAMMAR.binding)
            .flat_map(|(target, _)| variables(target))
            .map(Node::text),
    );
    local.extend(
        root.descendants()
            .filter(|node| node.is(FUNCTIONS))
            .flat_map(parameters)
            .flat_map(variables)
            .map(Node::text),
    );
    let undeclared = GRAMMAR.bound(root).into_iter().filter(|name| !local.contains(name));
    let globals =
        BTreeSet::from_iter(declared_in(root).into_iter().map(Node::text).chain(undeclared));
    if let Some(first) = root.children().into_iter().find(|node| !is_preamble(*node)) {
        edits.insert(first.start(), format!(";$queens.globals({}); ", readers(globals)));
    }
    steps::write(&JavaScript, root, edits);
}

struct JavaScript;

/// What must stay first.
fn is_preamble(node: Node) -> bool {
    node.is("hash_bang_line")
        || node.is("expression_statement") && node.children().iter().all(|only| only.is("string"))
}

fn readers<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    format!(
        "{{{}}}",
        String::from_iter(names.into_iter().map(|name| format!("{name}: () => {name}, ")))
    )
}

fn declared_by(node: Node) -> Vec<Node> {
    let declaration = node.field("declaration").unwrap_or(node);
    let declarators =
        declaration.children().into_iter().filter(|part| part.is("variable_declarator"));
    let data = declarators
        .filter(|declarator| declarator.field("value").is_none_or(|value| !value.is(FUNCTIONS)));
    data.filter_map(|declarator| declarator.field("name")).flat_map(variables).collect()
}

fn declared_in(block: Node) -> Vec<Node> {
    block.children().into_iter().flat_map(declared_by).collect()
}

fn step_with(place: &Place, line: usize, more: &str) -> String {
    let call = if place.routines.is_empty() { "null" } else { "$call" };
    let uses_this = place
        .routines
        .last()
        .is_some_and(|routine| routine.body.descendants().any(|node| node.is("this")));
    let names = uses_this
        .then_some("this")
        .into_iter()
        .chain(place.variables.iter().map(|variable| variable.text()));
    format!(";$queens.step({call}, {line}, {}{more}); ", readers(names))
}

impl<'t> Dialect<'t> for JavaScript {
    fn routine(&self, node: Node<'t>) -> Option<Routine<'t>> {
        let body = node.field("body").filter(|_| node.is(FUNCTIONS))?;
        // A short arrow that is passed on is part of its line.
        let name =
            name_of(node).map(Node::text).or(body.is("statement_block").then_some("function"))?;
        // It may use what is declared after it.
        let around =
            node.ancestors().filter(|outer| outer.is("statement_block")).flat_map(declared_in);
        let later =
            around.filter(|variable| body.names().any(|name| name.text() == variable.text()));
        let variables = later
            .chain(parameters(node).into_iter().flat_map(variables))
            .map(Variable::set)
            .collect();
        Some(Routine { node, name: name.into(), body, variables, captures: true })
    }

    fn is_statement(&self, node: Node<'t>) -> bool {
        let is_declaration =
            node.is("lexical_declaration variable_declaration") && !declared_by(node).is_empty();
        let is_idle =
            node.is("import_statement export_statement empty_statement") || is_preamble(node);
        is_declaration || (node.kind().ends_with("_statement") && !is_idle)
    }

    fn is_recorded(&self, _: &[Routine<'t>]) -> bool {
        true
    }

    fn declares(&self, node: Node<'t>) -> Vec<Variable<'t>> {
        let declared = match node.kind() {
            "for_in_statement" => node.field("left").map(variables).unwrap_or_default(),
            "lexical_declaration" | "variable_declaration"
                if node.parent().is_some_and(|outer| !outer.is("program export_statement")) =>
            {
                declared_by(node)
            }
            _ => Vec::new(),
        };
        declared.into_iter().map(Variable::set).collect()
    }

    fn step(&self, place: &Place<'t>, line: usize) -> String {
        step_with(place, line, "")
    }

    fn enter(&self, place: &Place<'t>, edits: &mut Edits) {
        let Some(Routine { name, body, .. }) = place.routines.last() else { return };
        let entry = format!(";const $call = $queens.enter({}); try {{ ", serde_json::json!(name));
        match body.is("statement_block") {
            true => edits.insert(
                body.children()
                    .into_iter()
                    .take_while(|node| is_preamble(*node))
                    .last()
                    .map_or(body.start() + 1, Node::end),
                entry,
            ),
            false => edits.insert(
                body.start(),
                format!("{{ {entry}{}return ", self.step(place, body.line())),
            ),
        }
    }

    fn leave(&self, place: &Place<'t>, edits: &mut Edits) {
        let Some(Routine { body, .. }) = place.routines.last() else { return };
        let exit = "} finally { $queens.leave($call); } ";
        match body.is("statement_block") {
            true => edits.insert(body.end() - 1, self.step(place, body.last_line()) + exit),
            false => edits.insert(body.end(), format!("; {exit}}}")),
        }
    }

    fn returning(&self, place: &Place<'t>, line: usize) -> Option<[String; 2]> {
        let step = step_with(place, line, ", $result");
        (!place.routines.is_empty())
            .then(|| ["{ const $result = ".into(), format!(" {step}return $result; }}")])
    }
}
