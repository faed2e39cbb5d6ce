//! A file as a trial needs it, and what `recorder.cjs` must know of that trial.

use super::copy::write_steps;
use super::grammar::GRAMMAR;
use crate::syntax::edits::Edits;
use crate::syntax::tree::{Node, is_among};
use crate::trial::Trial;
use serde_json::{Value, json};

pub const RECORDER: (&str, &str) = helper!("recorder.cjs");

fn has(source: &str, is_it: impl Fn(Node) -> bool) -> bool {
    (GRAMMAR.parse)(source).is_some_and(|tree| tree.root().descendants().any(is_it))
}

pub fn is_module(source: &str) -> bool {
    has(source, |node| node.is("import_statement export_statement"))
}

/// The text of the file of that name, with our call and our steps if the trial has them for it.
pub fn prepared(source: &str, name: &str, trial: &Trial) -> String {
    let call = trial.call.as_ref().filter(|_| name == trial.name);
    let mut edits = Edits::default();
    let is_called = name == trial.name && (call.is_some() || trial.entry.is_some());
    if let Some(tree) = (GRAMMAR.parse)(source).filter(|_| is_called) {
        let mut statements =
            tree.root().children().into_iter().filter(|node| (GRAMMAR.runs)(*node)).peekable();
        // A file of functions alone may have its exercise's text above them.
        if statements.peek().is_none() {
            tree.prose().into_iter().for_each(|prose| edits.replace(prose, ""));
        }
        statements
            .filter(|_| trial.alone)
            .for_each(|statement| edits.replace(statement.range(), ";"));
    }
    let mut text = edits.apply(source);
    if let Some(tree) = (GRAMMAR.parse)(&text).filter(|_| trial.lines > 0 && name == trial.recorded)
    {
        let mut edits = Edits::default();
        write_steps(tree.root(), &mut edits);
        text = edits.apply(&text);
    }
    text + &call.map_or(String::new(), |call| {
        format!("\n;$queens.call((N, n) => ({}));\n", call.replace('\n', " "))
    })
}

/// `file` is how the file whose lines are blamed ends in a stack trace.
pub fn job(trial: &Trial, file: &str, recorded_source: &str) -> Value {
    let is_of_page = |node: Node| node.is("identifier") && is_among(node.text(), "document window");
    let tree = (GRAMMAR.parse)(recorded_source);
    let nodes = tree.iter().flat_map(|tree| tree.root().descendants());
    let class = |node| {
        Node::field(node, "constructor")
            .or(node.field("name").filter(|_| node.is("class_declaration function_declaration")))
    };
    json!({
        "classes": Vec::from_iter(nodes.filter_map(class).map(Node::text)),
        "file": file,
        "lastLine": recorded_source.split('\n').count(),
        "size": trial.size,
        "hasCall": trial.call.is_some(),
        "usesPage": has(&trial.source, is_of_page),
        "limits": trial.recording_limits(),
    })
}
