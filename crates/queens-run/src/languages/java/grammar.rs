//! Java's syntax trees.

use crate::syntax::grammar::{Function, Grammar, Parameter, Role};
use crate::syntax::tree::{Node, Tree, is_among};
use std::collections::BTreeSet;

pub const GRAMMAR: Grammar = Grammar {
    parse: |source| {
        Tree::parse_below_heading(tree_sitter_java::LANGUAGE, source, |part| {
            part.kind().ends_with("declaration")
        })
    },
    function,
    binding,
    runs: |_| false,
    imports,
    new: "new ",
    of_class: ".",
    calls_beside_main: true,
    arguments: "",
    random: "random Random SecureRandom ThreadLocalRandom SplittableRandom shuffle",
    files: "FileReader FileInputStream File Files",
};
pub const CLASSES: &str =
    "class_declaration interface_declaration enum_declaration record_declaration";
/// What methods that have no class are put in, as LeetCode has them.
pub const USUAL_CLASS: &str = "Solution";

pub fn has_modifier(declaration: Node, word: &str) -> bool {
    declaration.child("modifiers").is_some_and(|modifiers| modifiers.child(word).is_some())
}

/// Whether the class around it has nothing that it could need, as when it is pasted into an editor's template.
pub fn is_only_wrapped(class: Node) -> bool {
    let members = class.parent().filter(|body| body.is("class_body")).map(Node::children);
    members.is_some_and(|members| {
        members.iter().all(|member| member.is(CLASSES) || has_modifier(*member, "static"))
    })
}

/// The names of a method's or a lambda's parameters.
pub fn parameters(routine: Node) -> Vec<Node> {
    let listed = routine
        .field("parameters")
        .map(|list| if list.is_name() { vec![list] } else { list.children() });
    let name = |node| {
        Node::child(node, "variable_declarator")
            .unwrap_or(node)
            .field("name")
            .or(node.is_name().then_some(node))
    };
    listed.into_iter().flatten().filter_map(name).collect()
}

fn function(node: Node) -> Option<Function> {
    let body =
        node.field("body").filter(|_| node.is("method_declaration constructor_declaration"))?;
    let name = node.field("name")?.text();
    let owner = node.ancestors().nth(1);
    // Our call is written into her outermost class, from where a static class inside it can be named.
    let is_reachable = |class: &Node| {
        let outer =
            Vec::from_iter(class.ancestors().filter(|outer| !outer.is("class_body program")));
        class.is(CLASSES)
            && (outer.is_empty()
                || (outer.len() == 1
                    && (has_modifier(*class, "static") || is_only_wrapped(*class))))
    };
    let class = owner.map_or(Some(USUAL_CLASS), |class| {
        Some(Some(class).filter(is_reachable)?.field("name")?.text())
    });
    let parameter = |name| {
        let kind = Node::parent(name)
            .filter(|own| own.field("dimensions").is_none())
            .and_then(|own| own.field("type"));
        Parameter {
            name: name.text(),
            is_optional: false,
            may_be_whole: kind.is_some_and(|kind| is_among(kind.text(), "int long Integer")),
        }
    };
    let parameters = Vec::from_iter(parameters(node).into_iter().map(parameter));
    let is_main = name == "main"
        && node.field("type")?.is("void_type")
        && parameters.len() <= 1
        && parameters.iter().all(|only| !only.may_be_whole);
    let role = match class {
        _ if is_main => Role::Main,
        None => Role::Inner,
        Some(class) if node.is("constructor_declaration") => Role::Constructor(class),
        Some(class) if has_modifier(node, "static") => Role::Static(class),
        Some(class) => Role::Method(class),
    };
    Some(Function { name, role, parameters, body, as_known: None })
}

fn binding(node: Node) -> Option<(Node, Option<Node>)> {
    match node.kind() {
        "variable_declarator" | "enhanced_for_statement" => {
            Some((node.field("name")?, node.field("value")))
        }
        "assignment_expression" => Some((node.field("left")?, node.field("right"))),
        _ => None,
    }
}

/// Any name that begins with a capital may be a class in her own package, or in one that she imports.
fn imports(root: Node) -> Vec<String> {
    let own = Vec::from_iter(
        root.descendants()
            .filter(|node| node.is(CLASSES))
            .filter_map(|class| Some(class.field("name")?.text())),
    );
    let is_class = |name: &&str| name.starts_with(char::is_uppercase) && !own.contains(name);
    let classes = BTreeSet::from_iter(root.names().map(Node::text).filter(is_class));
    let package = |import: Node| {
        String::from_iter(
            import
                .names()
                .map(Node::text)
                .take_while(|name| !is_class(name))
                .flat_map(|name| [name, "/"]),
        )
    };
    let imported =
        root.children().into_iter().filter(|node| node.is("import_declaration")).map(package);
    let packages = BTreeSet::from_iter(
        imported.filter(|path| !path.starts_with("java")).chain([String::new()]),
    );
    packages
        .iter()
        .flat_map(|package| classes.iter().map(move |class| format!("{package}{class}.java")))
        .collect()
}
