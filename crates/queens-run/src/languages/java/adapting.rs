//! Gives a file what LeetCode would, and our call. None of her lines moves, and no method changes.

use super::grammar::{CLASSES, GRAMMAR, USUAL_CLASS, has_modifier, is_only_wrapped};
use crate::syntax::edits::Edits;
use crate::syntax::grammar::{Function, Role};
use crate::syntax::tree::Node;

const LEETCODE: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; \
    import java.math.*; import java.io.*; ";
/// In her own class, it may name what is private.
const CALL: &str =
    "static void queens$call(int N) throws Throwable { int n = N; queens$.Start.call(() -> ";

pub struct Adapted {
    pub source: String,
    /// The class to start, as `Class.forName` knows it.
    pub start: Option<String>,
}

/// With `is_leetcode`, it gets LeetCode's imports.
pub fn adapted(source: &str, is_leetcode: bool, call: Option<&str>) -> Adapted {
    let Some(tree) = (GRAMMAR.parse)(source) else {
        return Adapted { source: source.into(), start: None };
    };
    let (root, mut edits) = (tree.root(), Edits::default());
    if is_leetcode && call.is_some() {
        tree.prose().into_iter().for_each(|prose| edits.replace(prose, ""));
    }
    let package = root.child("package_declaration");
    let loose = root.child("method_declaration").is_some() && root.child(CLASSES).is_none();
    // From version 25 on, Java itself imports these for a file with no class.
    if is_leetcode || loose {
        edits.insert(package.map_or(root.start(), Node::end), LEETCODE);
    }
    let first = root
        .children()
        .into_iter()
        .find(|node| loose && !node.is("package_declaration import_declaration"));
    first.inspect(|first| edits.insert(first.start(), format!("class {USUAL_CLASS} {{ ")));

    let start = start(root, call);
    let mut classes =
        Vec::from_iter(start.into_iter().flat_map(Node::ancestors).filter(|node| node.is(CLASSES)));
    // Our call is static, and could not make an object of an inner class.
    if call.is_some() && classes.len() > 1 {
        let siblings = classes[0]
            .parent()
            .into_iter()
            .flat_map(Node::children)
            .filter(|class| class.is("class_declaration"));
        let inner =
            siblings.filter(|class| is_only_wrapped(*class) && !has_modifier(*class, "static"));
        inner.for_each(|class| edits.insert(class.start(), "static "));
    }
    classes.extend(root.child(CLASSES).filter(|_| classes.is_empty() && call.is_some()));
    classes.drain(..if call.is_some() { classes.len().saturating_sub(1) } else { 0 });

    // Several exercises are often pasted into one file, each with a class of the same name.
    let name = |class: Node| class.field("name").map(|name| name.text().to_owned());
    if let Some(own) = classes.last().filter(|_| is_leetcode) {
        let is_twin =
            |other: &Node| other != own && other.is(CLASSES) && name(*other) == name(*own);
        root.children()
            .into_iter()
            .filter(is_twin)
            .for_each(|twin| edits.replace(twin.range(), ""));
    }
    let mut text = edits.apply(source) + if loose { "\n}" } else { "" };
    let mut names = Vec::from_iter(classes.iter().rev().filter_map(|class| name(*class)));
    names.extend((loose && start.is_some()).then(|| USUAL_CLASS.into()));
    if let Some((call, class)) = call.zip(names.first()) {
        text = with_call(&text, class, call).unwrap_or(text);
    }
    let package = String::from_iter(
        package.into_iter().flat_map(Node::names).flat_map(|name| [name.text(), "."]),
    );
    Adapted { source: text, start: (!names.is_empty()).then(|| package + &names.join("$")) }
}

/// The body of the method that the call names, or of `main`.
fn start<'t>(root: Node<'t>, call: Option<&str>) -> Option<Node<'t>> {
    let is_start = |function: &Function| match call {
        Some(call) => call
            .split(|letter: char| !letter.is_alphanumeric() && letter != '_')
            .any(|word| word == function.name),
        None => function.role == Role::Main,
    };
    let starts = GRAMMAR.functions(root).into_iter().filter(is_start);
    Some(starts.min_by_key(|function| matches!(function.role, Role::Constructor(_)))?.body)
}

fn with_call(source: &str, class: &str, call: &str) -> Option<String> {
    let tree = (GRAMMAR.parse)(source)?;
    let is_it = |node: &Node| {
        node.is(CLASSES) && node.field("name").is_some_and(|name| name.text() == class)
    };
    let closing = tree.root().children().into_iter().find(is_it)?.field("body")?.tokens().pop()?;
    let (before, after) = source.split_at(closing.start());
    Some(format!("{before}{CALL}{}); }} {after}", call.replace('\n', " ")))
}

/// Whether that place in an adapted source, in UTF-16 units, is in our call.
pub fn is_in_call(source: &str, position: usize) -> bool {
    let Some(start) = source.find(CALL) else { return false };
    let end = start + source[start..].find("); } ").unwrap_or(0);
    let units = |end: usize| source[..end].encode_utf16().count();
    (units(start)..=units(end)).contains(&position)
}
