//! A copy of a Java file that calls `Recorder.java`.

use super::grammar::{CLASSES, GRAMMAR, has_modifier, parameters};
use crate::syntax::edits::Edits;
use crate::syntax::steps::{self, Dialect, Place, Routine, Variable};
use crate::syntax::tree::Node;

/// `None` if it cannot be parsed.
pub fn recording_copy(source: &str) -> Option<String> {
    let (tree, mut edits) = ((GRAMMAR.parse)(source)?, Edits::default());
    steps::write(&Java, tree.root(), &mut edits);
    Some(edits.apply(source))
}

struct Java;

/// A lambda may not name a variable as the method around it does.
fn call(place: &Place) -> String {
    format!("queens$call{}", place.routines.len())
}

fn step_with(place: &Place, line: usize, more: Option<[&str; 2]>) -> String {
    let method = place.routines.iter().rfind(|routine| !routine.node.is("lambda_expression"));
    let this = method.filter(|method| !has_modifier(method.node, "static")).map(|_| ["this"; 2]);
    let own = place.variables.iter().map(|variable| [variable.text(); 2]);
    let (names, values): (Vec<_>, Vec<_>) =
        this.into_iter().chain(own).chain(more).map(|[name, value]| (name, value)).unzip();
    format!(
        "{}.step({line}, \"{}\", new java.lang.Object[] {{{}}}); ",
        call(place),
        names.join(" "),
        values.join(", ")
    )
}

impl<'t> Dialect<'t> for Java {
    /// After `if (true)`, the compiler takes what follows to be reachable.
    const AROUND_BODY: [&'static str; 2] = ["if (true) { ", " }"];

    fn routine(&self, node: Node<'t>) -> Option<Routine<'t>> {
        let is_it = node.is("method_declaration constructor_declaration lambda_expression");
        let body = node.field("body").filter(|body| is_it && body.is("block constructor_body"))?;
        let name = node.field("name").map_or("lambda", Node::text);
        let variables = parameters(node)
            .into_iter()
            .filter(|name| name.text() != "_")
            .map(Variable::set)
            .collect();
        (!name.starts_with("queens$")).then(|| Routine {
            node,
            name: name.into(),
            body,
            variables,
            captures: true,
        })
    }

    fn is_statement(&self, node: Node<'t>) -> bool {
        node.kind().ends_with("_statement")
            || node.is("local_variable_declaration switch_expression")
    }

    fn declares(&self, node: Node<'t>) -> Vec<Variable<'t>> {
        let variable = |own: Node<'t>| {
            Some(Variable { name: own.field("name")?, is_set: own.field("value").is_some() })
        };
        match node.kind() {
            "local_variable_declaration" => {
                node.fields("declarator").into_iter().filter_map(variable).collect()
            }
            "enhanced_for_statement" => Vec::from_iter(variable(node)),
            _ => Vec::new(),
        }
    }

    /// The compiler must agree that it is surely assigned.
    fn sets(&self, node: Node<'t>, variable: &str) -> bool {
        let assignment = match node.kind() {
            "expression_statement" => node.child("assignment_expression"),
            _ => node.parent().filter(|outer| outer.fields("init").contains(&node)).map(|_| node),
        };
        assignment
            .and_then(|assignment| assignment.field("left"))
            .is_some_and(|target| target.text() == variable)
    }

    fn step(&self, place: &Place<'t>, line: usize) -> String {
        step_with(place, line, None)
    }

    fn enter(&self, place: &Place<'t>, edits: &mut Edits) {
        let Some(Routine { node, name, body, .. }) = place.routines.last() else { return };
        let classes = node
            .ancestors()
            .filter(|outer| outer.is(CLASSES))
            .filter_map(|class| class.field("name"));
        let classes = String::from_iter(classes.map(|class| format!(", {}.class", class.text())));
        let start =
            body.child("explicit_constructor_invocation").map_or(body.start() + 1, Node::end);
        let entry = format!(
            " queens$.Recorder {} = queens$.Recorder.enter(\"{name}\"{classes}); try {{ ",
            call(place)
        );
        edits.insert(start, entry + if may_end_by_itself(*node) { "if (true) { " } else { "" });
    }

    fn leave(&self, place: &Place<'t>, edits: &mut Edits) {
        let Some(Routine { node, body, variables, .. }) = place.routines.last() else { return };
        let outside = Place {
            routines: place.routines.clone(),
            variables: variables.iter().map(|variable| variable.name).collect(),
        };
        let last = if may_end_by_itself(*node) {
            format!("}} {}", self.step(&outside, body.last_line()))
        } else {
            String::new()
        };
        edits.insert(body.end() - 1, format!("{last}}} finally {{ {}.leave(); }} ", call(place)));
    }

    fn returning(&self, place: &Place<'t>, line: usize) -> Option<[String; 2]> {
        let method = place.routines.last()?.node;
        let kind = method
            .field("type")
            .filter(|kind| method.field("dimensions").is_none() && !kind.text().contains('\n'))?;
        let result = format!("queens$result{}", place.routines.len());
        let step = step_with(place, line, Some(["return", &result]));
        Some([format!("{{ {} {result} = ", kind.text()), format!(" {step}return {result}; }}")])
    }
}

fn may_end_by_itself(routine: Node) -> bool {
    routine.is("constructor_declaration")
        || routine.field("type").is_some_and(|kind| kind.is("void_type"))
}
