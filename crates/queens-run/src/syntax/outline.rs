//! What a file's syntax tree shows, before it is run.

use super::entry::{self, Calls, Entry};
use super::grammar::{Grammar, Role};
use super::size::fixed_size;
use super::tree::{Node, is_among};
use std::collections::HashSet;

#[derive(Clone, Debug, Default)]
pub struct Outline {
    /// The call that would start its search.
    pub entry: Option<Entry>,
    pub has_main: bool,
    /// Whether it does anything by itself.
    pub is_script: bool,
    pub is_recursive: bool,
    pub size: Option<usize>,
    pub takes_argument: bool,
    pub uses_random: bool,
    /// Whether it may fail in silence for want of a file.
    pub opens_files: bool,
    /// The ends of the paths of the files that it may mean.
    pub imports: Vec<String>,
    /// Those that Java finds by their names, in whatever file they are.
    pub classes: Vec<String>,
    /// The folders that its package stands for, the outermost first.
    pub package: Vec<String>,
}

impl Outline {
    /// `known` names the functions that are sure to start a program, the likeliest first.
    pub(crate) fn new(grammar: &Grammar, root: Node, known: &[&str]) -> Self {
        let calls = Calls::new(grammar, root);
        let functions = &calls.functions;
        let parameters = functions.iter().flat_map(|function| &function.parameters);
        let targets = root
            .descendants()
            .filter_map(grammar.binding)
            .filter_map(|(target, _)| target.names().last());
        let mut hers: HashSet<&str> = targets.map(Node::text).chain(grammar.bound(root)).collect();
        hers.extend(
            functions
                .iter()
                .map(|function| function.name)
                .chain(parameters.map(|parameter| parameter.name)),
        );
        let uses = |list: &'static str| {
            let is_listed =
                move |name: &str| is_among(name, list) || is_among(&name.to_lowercase(), list);
            root.names().filter(move |name| is_listed(name.text()) && is_in_use(*name))
        };
        let uses_library = |list| uses(list).any(|name| !hers.contains(name.text()));

        let main = functions.iter().find(|function| function.role == Role::Main);
        let of_main = main
            .and_then(|main| Some((main.body, main.parameters.iter().take(2).next_back()?.name)));
        let of_main = of_main
            .into_iter()
            .flat_map(|(body, own)| body.names().filter(move |name| name.text() == own));
        let is_own_name = |name: &Node| {
            name.parent().is_some_and(|item| item.text().ends_with("argv[0]"))
                || name.ancestors().nth(1).is_some_and(|item| item.text() == "sys.argv[0]")
        };
        // Java's `main` has one parameter, which begins with the first argument.
        let has_own_name = main.is_none_or(|main| main.parameters.len() > 1);
        let takes_argument = uses(grammar.arguments)
            .chain(of_main)
            .any(|name| !(has_own_name && is_own_name(&name)));
        let classes =
            root.children().into_iter().filter(|node| node.kind().ends_with("_declaration"));
        Self {
            entry: entry::find(grammar, root, &calls, known),
            has_main: main.is_some(),
            is_script: main.is_some()
                || takes_argument
                || root.children().into_iter().any(grammar.runs),
            is_recursive: !calls.recursive().is_empty(),
            size: fixed_size(grammar, root),
            takes_argument,
            uses_random: uses_library(grammar.random),
            opens_files: uses_library(grammar.files),
            imports: (grammar.imports)(root),
            package: root
                .child("package_declaration")
                .into_iter()
                .flat_map(Node::names)
                .map(|name| name.text().into())
                .collect(),
            classes: classes.filter_map(|class| Some(class.field("name")?.text().into())).collect(),
        }
    }
}

/// A module may be imported and not used, and a statement under `#ifndef ONLINE_JUDGE` is left out.
fn is_in_use(name: Node) -> bool {
    let is_left_out = |node: Node| {
        node.is("import_statement import_declaration")
            || node.is("preproc_ifdef")
                && node.field("name").is_some_and(|flag| flag.text() == "ONLINE_JUDGE")
    };
    !name.ancestors().any(is_left_out)
}
