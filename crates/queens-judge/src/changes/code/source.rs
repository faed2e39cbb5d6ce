//! One source, with what has been found in its tree.

use super::names::{self, Function, Shape, Variable, is_field};
use super::parts::{self, bare, binary, call, holds, member, subscript, unary};
use queens_run::{Node, ProgramLanguage, is_among};
use std::collections::HashMap;

pub struct Code<'t> {
    pub language: ProgramLanguage,
    pub source: &'t str,
    pub root: Node<'t>,
    /// In the order of the text, without imports and the insides of texts.
    pub nodes: Vec<Node<'t>>,
    pub statements: Vec<Node<'t>>,
    pub functions: Vec<Function<'t>>,
    pub variables: Vec<Variable<'t>>,
    shapes: HashMap<&'t str, Shape>,
}

impl<'t> Code<'t> {
    pub fn new(language: ProgramLanguage, source: &'t str, root: Node<'t>) -> Self {
        let is_idle = |node: Node| {
            node.kind().starts_with("import")
                || node.is("preproc_include using_declaration package_declaration declUses")
                || (language == ProgramLanguage::Python && node.is("type"))
        };
        let idle = Vec::from_iter(root.descendants().filter(|node| is_idle(*node)));
        let nodes = Vec::from_iter(
            root.descendants().filter(|node| !idle.iter().any(|outer| holds(*outer, *node))),
        );
        let lone = nodes
            .iter()
            .filter(|node| node.is_list())
            .flat_map(|list| parts::statements(*list))
            .filter(|statement| statement.is(";"));
        let statements =
            nodes.iter().copied().filter(|node| node.is_statement()).chain(lone).collect();
        let variables = names::variables(language, root, &nodes);
        Self {
            language,
            source,
            root,
            statements,
            functions: names::functions(&nodes, &variables),
            shapes: names::shapes(&nodes),
            variables,
            nodes,
        }
    }

    pub fn is_python(&self) -> bool {
        self.language == ProgramLanguage::Python
    }

    pub fn is_pascal(&self) -> bool {
        self.language == ProgramLanguage::Pascal
    }

    pub fn is_same(&self, one: &str, other: &str) -> bool {
        one == other || (self.is_pascal() && one.eq_ignore_ascii_case(other))
    }

    /// The innermost.
    pub fn function_at(&self, node: Node) -> Option<&Function<'t>> {
        self.functions.iter().rfind(|function| holds(function.body, node))
    }

    pub fn function_called(&self, node: Node) -> Option<&Function<'t>> {
        let name = call(node)?.name.text();
        self.functions.iter().find(|function| self.is_same(function.name, name))
    }

    pub fn calls_of(&self, function: &Function) -> Vec<Node<'t>> {
        let is_its_call = |node: &Node| {
            self.function_called(*node).is_some_and(|called| called.node == function.node)
        };
        self.nodes.iter().copied().filter(is_its_call).collect()
    }

    /// Whether it has a call of the function that it is in.
    pub fn recurses(&self, node: Node) -> bool {
        let own = self.function_at(node).map(|function| function.node);
        own.is_some()
            && node
                .descendants()
                .any(|inner| self.function_called(inner).map(|function| function.node) == own)
    }

    /// Whether it names a variable, known or not, and does not declare it.
    pub fn is_use(&self, node: Node) -> bool {
        let Some(parent) = node.parent() else { return false };
        let is_called = call(parent).is_some_and(|call| call.name.end() == node.end());
        let is_member = member(parent)
            .is_some_and(|[object, name]| name == node || is_among(object.text(), "self this"));
        let is_label = parent.field("name") == Some(node)
            || parent
                .is("function_declarator typeref moduleName global_statement nonlocal_statement");
        let is_set = parts::assignment(parent).is_some();
        (node.is("identifier") || is_field(node))
            && !(is_called || is_member || is_label)
            && (is_set || self.variables.iter().all(|variable| variable.node != node))
    }

    /// `None` if it is no variable of hers.
    pub fn shape(&self, name: &str) -> Option<Shape> {
        let name = name
            .strip_prefix("this.")
            .filter(|_| self.language != ProgramLanguage::JavaScript)
            .unwrap_or(name);
        let variable =
            self.variables.iter().find(|variable| self.is_same(variable.node.text(), name))?;
        Some(self.shapes.get(variable.node.text()).copied().unwrap_or(Shape::Number))
    }

    pub fn is_collection(&self, node: Node) -> bool {
        matches!(self.shape(node.text()), Some(Shape::List | Shape::Table))
    }

    /// The variables that may be named there, the latest first.
    pub fn visible(&self, at: Node) -> Vec<&'t str> {
        let function = self.function_at(at);
        let is_visible = |variable: &&Variable| {
            let is_outer = function.is_some_and(|function| !holds(function.node, variable.scope));
            let is_set = variable.node.end() <= at.start()
                || is_outer
                || variable.scope.child("for_in_clause").is_some();
            holds(variable.scope, at)
                && is_set
                && variable.node.text() != "self"
                && variable.node.text() != "_"
        };
        let mut names = Vec::new();
        for variable in self.variables.iter().rev().filter(is_visible) {
            names.extend(Some(variable.node.text()).filter(|name| !names.contains(name)));
        }
        names
    }

    pub fn visible_as(&self, at: Node, shapes: &[Shape]) -> Vec<&'t str> {
        self.visible(at)
            .into_iter()
            .filter(|name| self.shape(name).is_some_and(|shape| shapes.contains(&shape)))
            .collect()
    }

    /// Its variables that are numbers, and the lengths that she takes of those that are lists.
    pub fn numbers(&self, at: Node) -> Vec<&'t str> {
        let (mut numbers, visible) = (self.visible_as(at, &[Shape::Number]), self.visible(at));
        for node in &self.nodes {
            let is_new = measured(*node).is_some_and(|list| visible.contains(&list.text()))
                && !numbers.contains(&node.text());
            numbers.extend(is_new.then(|| node.text()));
        }
        numbers
    }

    /// Whether it is surely a number.
    pub fn is_number(&self, node: Node) -> bool {
        let node = bare(node);
        let is_sum = binary(node).is_some_and(|pair| {
            let sides = [pair.left, pair.right];
            let is_other = |side: &Node| {
                parts::is_text(*side) || side.is("list tuple") || self.is_collection(*side)
            };
            (pair.has("- // % div")
                || (pair.has("+ * /") && sides.iter().any(|side| self.is_number(*side))))
                && !sides.iter().any(is_other)
        });
        is_sum
            || node.number().is_some()
            || measured(node).is_some()
            || call(node).is_some_and(|call| call.is("abs min max"))
            || unary(node).is_some_and(|[sign, _]| sign.text() == "-")
            || (subscript(node).is_none() && self.shape(node.text()) == Some(Shape::Number))
    }
}

/// The list, if it is a list's length.
pub fn measured(node: Node) -> Option<Node> {
    let by_call = call(node)
        .filter(|call| call.is("len size length"))
        .and_then(|call| call.object.or(call.arguments.first().copied()));
    let is_called =
        || node.parent().and_then(call).is_some_and(|call| call.name.end() == node.end());
    by_call.or_else(|| {
        member(node)
            .filter(|[_, name]| name.text() == "length" && !is_called())
            .map(|[list, _]| list)
    })
}
