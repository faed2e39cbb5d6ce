//! JavaScript's syntax trees.

use crate::syntax::grammar::{Function, Grammar, Parameter, Role};
use crate::syntax::tree::{Node, Tree};

pub const GRAMMAR: Grammar = Grammar {
    parse: |source| Tree::parse_below_heading(tree_sitter_javascript::LANGUAGE, source, |_| true),
    function,
    binding,
    runs,
    imports,
    new: "new ",
    of_class: ".",
    calls_beside_main: false,
    arguments: "argv",
    random: "random randomInt",
    files: "",
};
pub const FUNCTIONS: &str = "function_declaration function_expression arrow_function method_definition \
    generator_function generator_function_declaration";

/// That of the variable or the property that it is given to, or else its own.
pub fn name_of(function: Node) -> Option<Node> {
    let holder = function.parent().filter(|parent| {
        parent.is("variable_declarator assignment_expression pair field_definition")
    });
    let given = holder.and_then(|holder| {
        ["name", "left", "key", "property"].iter().find_map(|field| holder.field(field))
    });
    given.and_then(|given| given.names().last()).or(function.field("name"))
}

pub fn parameters(function: Node) -> Vec<Node> {
    function
        .field("parameters")
        .map_or_else(|| Vec::from_iter(function.field("parameter")), Node::children)
}

/// The variables in `a`, `[a, b = 1]` or `{a, b: c}`.
pub fn variables(pattern: Node) -> Vec<Node> {
    match pattern.field("left").or(pattern.field("value")) {
        _ if pattern.is("identifier shorthand_property_identifier_pattern") => vec![pattern],
        _ if !pattern.kind().contains("pattern") => Vec::new(),
        Some(target) => variables(target),
        None => pattern.children().into_iter().flat_map(variables).collect(),
    }
}

fn function(node: Node) -> Option<Function> {
    let body = node.field("body").filter(|_| node.is(FUNCTIONS))?;
    let name = name_of(node)?.text();
    let is_passed = |outer: &Node| {
        outer.is("variable_declarator lexical_declaration variable_declaration export_statement class_body program expression_statement")
        || outer.is("assignment_expression") && outer.field("left").is_some_and(Node::is_name)
    };
    let around = Vec::from_iter(node.ancestors().filter(|outer| !is_passed(outer)));
    let role = match around[..] {
        [] => Role::Free,
        [class] if class.is("class_declaration") => match class.field("name")?.text() {
            class if name == "constructor" => Role::Constructor(class),
            class if node.child("static").is_some() => Role::Static(class),
            class => Role::Method(class),
        },
        _ => Role::Inner,
    };
    let parameter = |node| {
        let is_optional = Node::is(node, "assignment_pattern rest_pattern");
        Some(Parameter { name: variables(node).first()?.text(), is_optional, may_be_whole: true })
    };
    Some(Function {
        name,
        role,
        parameters: parameters(node).into_iter().filter_map(parameter).collect(),
        body,
        as_known: None,
    })
}

fn binding(node: Node) -> Option<(Node, Option<Node>)> {
    let (target, value) = match node.kind() {
        "variable_declarator" => (node.field("name")?, node.field("value")),
        "assignment_expression" | "for_in_statement" => (node.field("left")?, node.field("right")),
        _ => return None,
    };
    Some((target, value))
}

/// Giving a function a name, or exporting it, is only defining it.
fn runs(node: Node) -> bool {
    let defines = |node: &Node| {
        let value = binding(*node).and_then(|(_, value)| value);
        let is_exported = node.text().starts_with("module.exports")
            && value.is_some_and(|value| value.is("identifier object"));
        is_exported
            || value.is_some_and(|value| {
                value.is(FUNCTIONS) || value.is("class") || module_of(value).is_some()
            })
    };
    match node.kind() {
        "export_statement" => node.field("declaration").is_some_and(runs),
        "lexical_declaration" | "variable_declaration" | "expression_statement" => {
            !node.children().iter().all(|part| defines(part) || part.is("string"))
        }
        _ => {
            !node.is(FUNCTIONS)
                && !node.is("class_declaration import_statement empty_statement hash_bang_line")
        }
    }
}

/// The string in `require("a")`, `import … from "a"` or `export … from "a"`.
pub fn module_of(node: Node) -> Option<Node> {
    let is_required = node.field("function").is_some_and(|function| function.text() == "require");
    node.field("source")
        .or_else(|| node.field("arguments").filter(|_| is_required)?.child("string"))
}

fn imports(root: Node) -> Vec<String> {
    let names = root
        .descendants()
        .filter_map(module_of)
        .filter_map(|string| Some(string.child("string_fragment")?.text()));
    let paths =
        names.filter(|name| name.starts_with('.')).filter_map(|name| name.rsplit("./").next());
    paths
        .flat_map(|path| ["", ".js", "/index.js"].map(|ending| format!("{path}{ending}")))
        .collect()
}
