//! Python's syntax trees.

use crate::syntax::grammar::{Function, Grammar, Parameter, Role};
use crate::syntax::size::is_size_name;
use crate::syntax::tree::{Node, Tree};

pub const GRAMMAR: Grammar = Grammar {
    parse: |source| Tree::parse(tree_sitter_python::LANGUAGE, source),
    function,
    binding,
    runs: |node| {
        !node.is("function_definition class_definition decorated_definition import_statement \
            import_from_statement future_import_statement")
    },
    imports,
    new: "",
    of_class: ".",
    calls_beside_main: false,
    arguments: "argv parse_args",
    random: "random randint randrange choice choices shuffle sample default_rng",
    files: "",
};

fn function(node: Node) -> Option<Function> {
    let body = node.field("body").filter(|_| node.is("function_definition"))?;
    let name = node.field("name")?.text();
    let listed = node.field("parameters")?.children().into_iter();
    let parameters = listed.take_while(|node| !node.text().starts_with('*')).filter_map(|node| {
        Some(Parameter {
            name: node.names().next()?.text(),
            is_optional: node.field("value").is_some(),
            may_be_whole: true,
        })
    });
    let mut parameters = Vec::from_iter(parameters);
    let mut around =
        node.ancestors().filter(|outer| !outer.is("block decorated_definition module"));
    let role = match (around.next(), around.next()) {
        (None, _) => Role::Free,
        (Some(class), None) if class.is("class_definition") => {
            let class = class.field("name")?.text();
            let is_static =
                node.parent()?.children().iter().any(|mark| mark.text() == "@staticmethod");
            // With no `self`, an object would be taken for the size.
            if is_static || matches!(&parameters[..], [only] if is_size_name(only.name, "a")) {
                Role::Static(class)
            } else {
                parameters.drain(..parameters.len().min(1));
                if name == "__init__" { Role::Constructor(class) } else { Role::Method(class) }
            }
        }
        _ => Role::Inner,
    };
    // A method that was copied without its class.
    let has_no_class = role == Role::Free && body.names().all(|name| name.text() != "self");
    Some(Function { name, role, parameters, body, as_known: has_no_class.then_some("None, N") })
}

fn binding(node: Node) -> Option<(Node, Option<Node>)> {
    match node.kind() {
        "assignment" => Some((node.field("left")?, node.field("right"))),
        "augmented_assignment" | "for_statement" | "for_in_clause" => {
            Some((node.field("left")?, None))
        }
        "named_expression" => Some((node.field("name")?, None)),
        _ => None,
    }
}

/// `from a.b import c` may mean `a/__init__.py`, `a/b.py`, `a/b/c.py` and so on.
fn imports(root: Node) -> Vec<String> {
    let mut paths = Vec::new();
    for statement in
        root.descendants().filter(|node| node.is("import_statement import_from_statement"))
    {
        let package = || statement.field("module_name").into_iter().flat_map(Node::names);
        let names =
            statement.fields("name").into_iter().map(|name| name.field("name").unwrap_or(name));
        for name in names.chain(statement.child("wildcard_import")) {
            let mut path = String::new();
            for part in package().chain(name.names()).map(Node::text) {
                paths.extend([format!("{path}{part}.py"), format!("{path}{part}/__init__.py")]);
                path += &format!("{part}/");
            }
        }
    }
    paths
}
