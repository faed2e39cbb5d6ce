//! The syntax trees of C and C++.

use crate::syntax::grammar::{Function, Grammar, Parameter, Role};
use crate::syntax::tree::{Node, Tree, is_among};

pub const C: Grammar =
    Grammar { parse: |source| Tree::parse(tree_sitter_c::LANGUAGE, source), ..CPP };
pub const CPP: Grammar = Grammar {
    parse: |source| Tree::parse(tree_sitter_cpp::LANGUAGE, source),
    function,
    binding,
    runs: |_| false,
    imports,
    new: "",
    of_class: "::",
    // That would take a second compilation, which is most of the time that C++ needs.
    calls_beside_main: false,
    arguments: "",
    random: "rand random drand48 lrand48 arc4random mt19937 mt19937_64 minstd_rand \
        default_random_engine random_device random_shuffle",
    files: "fopen freopen fopen_s freopen_s ifstream fstream",
};
pub const CLASSES: &str = "class_specifier struct_specifier";

/// The name in a declarator such as `*a[8] = …`.
pub fn declared(declarator: Node) -> Option<Node> {
    match declarator.kind() {
        _ if declarator.is_name() => Some(declarator),
        "qualified_identifier" | "operator_name" | "destructor_name" => Some(declarator),
        "reference_declarator" | "parenthesized_declarator" => {
            declared(*declarator.children().last()?)
        }
        _ => declared(declarator.field("declarator")?),
    }
}

pub fn has_word(declaration: Node, words: &str) -> bool {
    declaration.tokens().iter().any(|token| {
        token.is("storage_class_specifier type_qualifier") && is_among(token.text(), words)
    })
}

/// The declarations of a function's or a lambda's parameters.
pub fn parameters(function: Node) -> Vec<Node> {
    let list = function
        .field("declarator")
        .and_then(|head| head.descendants().find(|node| node.is("parameter_list")));
    list.into_iter()
        .flat_map(Node::children)
        .filter(|node| node.field("declarator").is_some())
        .collect()
}

/// The class in which a method is written.
pub fn class_of(method: Node) -> Option<Node> {
    method
        .ancestors()
        .find(|outer| !outer.is("template_declaration field_declaration_list"))
        .filter(|outer| outer.is(CLASSES))
}

fn is_public(method: Node, class: Node) -> bool {
    let members = class.field("body").into_iter().flat_map(Node::children);
    let access = members
        .take_while(|member| member.start() < method.start())
        .filter(|member| member.is("access_specifier"));
    access.last().map_or(class.is("struct_specifier"), |access| access.text().starts_with("public"))
}

fn function(node: Node) -> Option<Function> {
    let body = node.field("body").filter(|_| node.is("function_definition"))?;
    let full = declared(node.field("declarator")?)?;
    let name = full.names().last()?.text();
    let role = match class_of(node).map(|class| (class.field("name"), is_public(node, class))) {
        Some((Some(class), true)) if class.text() == name => Role::Constructor(name),
        Some((Some(class), true)) if has_word(node, "static") => Role::Static(class.text()),
        Some((Some(class), true)) => Role::Method(class.text()),
        None if is_among(name, "main _tmain") => Role::Main,
        None if full.is_name() => Role::Free,
        None if full.is("qualified_identifier") && full.names().next()?.text() == "Solution" => {
            Role::Method("Solution")
        }
        _ => Role::Inner,
    };
    let parameter = |node| {
        let declarator = Node::field(node, "declarator")?;
        let is_number = node.field("type")?.is("primitive_type sized_type_specifier");
        let is_optional = node.field("default_value").is_some();
        Some(Parameter {
            name: declared(declarator)?.text(),
            is_optional,
            may_be_whole: is_number && declarator.is_name(),
        })
    };
    let parameters = Vec::from_iter(parameters(node).into_iter().filter_map(parameter));
    // LeetCode's C gives its sizes back through two pointers, which `caller.c` adds.
    let as_known = (parameters.len() == 3 && role == Role::Free).then_some("N");
    Some(Function { name, role, parameters, body, as_known })
}

fn binding(node: Node) -> Option<(Node, Option<Node>)> {
    match node.kind() {
        "init_declarator" => Some((declared(node)?, node.field("value"))),
        "declaration" | "field_declaration" => {
            Some((declared(node.field("declarator")?)?, node.field("default_value")))
        }
        "assignment_expression" => Some((node.field("left")?, node.field("right"))),
        "preproc_def" | "enumerator" => Some((node.field("name")?, node.field("value"))),
        _ => None,
    }
}

fn imports(root: Node) -> Vec<String> {
    let included = |node: Node| {
        let path = node.field("path").filter(|path| path.is("string_literal"))?;
        Some(path.text().trim_matches('"').replace('\\', "/").rsplit("./").next()?.to_owned())
    };
    root.descendants().filter(|node| node.is("preproc_include")).filter_map(included).collect()
}
