//! Pascal's syntax trees.

use super::mask::masked;
use crate::syntax::grammar::{Function, Grammar, Parameter, Role};
use crate::syntax::tree::{Node, Tree};

pub const GRAMMAR: Grammar = Grammar {
    parse,
    function,
    binding,
    runs: |node| !node.is("unit"),
    imports,
    new: "",
    of_class: ".",
    calls_beside_main: false,
    arguments: "paramstr",
    random: "random",
    files: "",
};

pub fn parse(source: &str) -> Option<Tree<'_>> {
    Tree::parse_masked(tree_sitter_pascal::LANGUAGE, source, &masked(source))
}

/// Only a whole program can be started.
fn function(node: Node) -> Option<Function> {
    let header = node.field("header")?;
    let name = header.field("name")?.names().last()?.text();
    let declared = header.field("args").into_iter().flat_map(Node::children);
    let parameters = declared
        .flat_map(|declaration| declaration.fields("name"))
        .map(|own| Parameter { name: own.text(), is_optional: false, may_be_whole: true });
    Some(Function {
        name,
        role: Role::Inner,
        parameters: parameters.collect(),
        body: node.field("body")?,
        as_known: None,
    })
}

fn binding(node: Node) -> Option<(Node, Option<Node>)> {
    match node.kind() {
        "assignment" => Some((node.field("lhs")?, node.field("rhs"))),
        "declConst" | "declVar" => Some((
            node.field("name")?,
            node.field("defaultValue").and_then(|value| value.children().pop()),
        )),
        _ => None,
    }
}

/// The names after `uses`.
pub fn units(root: Node) -> Vec<Node> {
    let lists = root.descendants().filter(|node| node.is("declUses"));
    lists.flat_map(Node::descendants).filter(|node| node.is("moduleName")).collect()
}

fn imports(root: Node) -> Vec<String> {
    let names =
        units(root).into_iter().flat_map(|unit| [unit.text().into(), unit.text().to_lowercase()]);
    names.flat_map(|name: String| ["pas", "pp"].map(|ending| format!("{name}.{ending}"))).collect()
}
