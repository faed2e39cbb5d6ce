//! Her variables and functions: where each is known, and roughly what it holds.

use super::parts::{self, FUNCTIONS, assignment, binary, call, holds, member, subscript};
use queens_run::{Node, ProgramLanguage, is_among};
use std::collections::HashMap;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Number,
    Flag,
    /// A list, a set or a text.
    List,
    Table,
}

pub struct Variable<'t> {
    /// Where it is declared, or first set. An object's field is `self.x`.
    pub node: Node<'t>,
    pub scope: Node<'t>,
}

pub struct Function<'t> {
    pub node: Node<'t>,
    pub name: &'t str,
    /// Without `self`.
    pub parameters: Vec<&'t str>,
    pub body: Node<'t>,
}

/// `self.x` or `this.x`.
pub fn is_field(node: Node) -> bool {
    member(node).is_some_and(|[object, _]| is_among(object.text(), "self this"))
}

fn is_declared(language: ProgramLanguage, node: Node) -> bool {
    let Some(parent) = node.parent().filter(|_| node.is_name() || is_field(node)) else {
        return false;
    };
    let is = |field| parent.fields(field).contains(&node);
    let declares_by_setting =
        matches!(language, ProgramLanguage::Python | ProgramLanguage::JavaScript);
    match parent.kind() {
        "function_declarator" => false,
        "parameters"
        | "formal_parameters"
        | "pattern_list"
        | "tuple_pattern"
        | "array_pattern"
        | "reference_declarator" => true,
        "typed_parameter" => node.start() == parent.start(),
        "variable_declarator" => {
            is("name") && !parent.field("value").is_some_and(|value| value.is(FUNCTIONS))
        }
        "formal_parameter"
        | "enhanced_for_statement"
        | "default_parameter"
        | "typed_default_parameter"
        | "declVar"
        | "declArg"
        | "declConst"
        | "preproc_def" => is("name"),
        "assignment"
        | "assignment_expression"
        | "assignment_pattern"
        | "for_statement"
        | "for_in_statement"
        | "for_in_clause"
            if declares_by_setting =>
        {
            is("left")
        }
        _ => is("declarator") || is("parameter"),
    }
}

pub fn variables<'t>(
    language: ProgramLanguage,
    root: Node<'t>,
    nodes: &[Node<'t>],
) -> Vec<Variable<'t>> {
    let variable = |node: &Node<'t>| {
        let is_scope = |outer: &Node| match language {
            _ if is_field(*node) => false,
            _ if outer.is(FUNCTIONS)
                || outer.is("lambda lambda_expression class_body field_declaration_list") =>
            {
                true
            }
            ProgramLanguage::Python => {
                outer.child("for_in_clause").is_some()
                    || outer.field("left").is_some_and(|left| outer.is_loop() && holds(left, *node))
            }
            _ => outer.is_block() || outer.is_loop(),
        };
        Variable { node: *node, scope: node.ancestors().find(is_scope).unwrap_or(root) }
    };
    nodes.iter().filter(|node| is_declared(language, **node)).map(variable).collect()
}

pub fn functions<'t>(nodes: &[Node<'t>], variables: &[Variable<'t>]) -> Vec<Function<'t>> {
    let function = |node: &Node<'t>| {
        let body = node.field("body").filter(|_| node.is(FUNCTIONS))?;
        let head = node.field("header").or(node
            .descendants()
            .find(|head| head.is("function_declarator") && head.end() <= body.start()));
        let name = head
            .unwrap_or(*node)
            .field("name")
            .or(head.and_then(|head| head.field("declarator")))
            .or(node.parent()?.field("name"))?;
        let is_parameter = |variable: &&Variable| {
            variable.scope == *node && variable.node.end() <= head.map_or(body.start(), Node::end)
        };
        let parameters = variables
            .iter()
            .filter(is_parameter)
            .map(|variable| variable.node.text())
            .filter(|name| *name != "self");
        Some(Function {
            node: *node,
            name: name.names().last()?.text(),
            parameters: parameters.collect(),
            body,
        })
    };
    nodes.iter().filter_map(function).collect()
}

fn is_list(value: Node) -> bool {
    let is_made =
        call(value).is_some_and(|call| call.is("list set dict tuple array fill from deque"));
    let is_repeated = binary(value).is_some_and(|pair| is_list(pair.left) || is_list(pair.right));
    is_made || is_repeated || value.is("list set tuple dictionary array list_comprehension set_comprehension new_expression array_creation_expression object_creation_expression")
}

/// Of every name that is not used as a number. It goes by the name alone, in whatever function.
pub fn shapes<'t>(nodes: &[Node<'t>]) -> HashMap<&'t str, Shape> {
    let mut shapes = HashMap::new();
    for node in nodes.iter().copied() {
        let mut note = |of: Node<'t>, shape| {
            let known = shapes.entry(of.text()).or_insert(shape);
            *known = if shape == Shape::Table { shape } else { *known };
        };
        let given = assignment(node).map(|pair| (pair.left, pair.right));
        let declared = node.field("declarator").or(node.field("name")).zip(node.field("value"));
        match (subscript(node), given.or(declared)) {
            (Some((array, indices)), _) => match subscript(array) {
                Some((table, _)) => note(table, Shape::Table),
                None => note(array, if indices.len() > 1 { Shape::Table } else { Shape::List }),
            },
            (_, Some((name, value))) if is_list(value) => note(name, Shape::List),
            (_, Some((name, value))) if parts::truth(value).is_some() => note(name, Shape::Flag),
            _ => {}
        }
        if let Some(kind) = node.field("type").filter(|_| !node.is(FUNCTIONS)) {
            let declared = [node.fields("declarator"), node.fields("name")].concat();
            let shape = match &*kind.text().to_lowercase() {
                "bool" | "boolean" => Some(Shape::Flag),
                _ => kind.is("array_type generic_type template_type type_identifier qualified_identifier").then_some(Shape::List),
            };
            let is_single = |own: &Node| shape != Some(Shape::Flag) || !own.text().contains('[');
            shape.iter().for_each(|shape| {
                declared
                    .iter()
                    .copied()
                    .filter(is_single)
                    .filter_map(|own| own.names().next())
                    .for_each(|name| note(name, *shape))
            });
        }
        let called = call(node);
        let measured = called
            .as_ref()
            .filter(|call| call.is("len enumerate list"))
            .and_then(|call| call.arguments.first().copied());
        let searched =
            binary(node).filter(|pair| pair.sign.text().ends_with("in")).map(|pair| pair.right);
        let listed = node
            .field("right")
            .or(node.field("value"))
            .filter(|_| node.is_loop() || node.is("for_in_clause"));
        let object = called.and_then(|call| call.object).or(member(node).map(|[object, _]| object));
        let array = node.field("declarator").filter(|_| node.is("array_declarator"));
        [measured, searched, listed, object, array]
            .into_iter()
            .flatten()
            .for_each(|list| note(list, Shape::List));
    }
    shapes
}
