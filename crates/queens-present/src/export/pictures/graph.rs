//! The search tree in Graphviz's DOT language.

use super::search_tree::SearchTree;
use crate::problems::WholeTree;
use crate::text::Words;
use crate::tree::{Fate, Searched};
use queens_core::Progress;

/// Node 0 is the root, and node k is the k-th square tried.
pub fn dot(words: &Words, tree: &SearchTree) -> String {
    let title = words.with("export-tree-title", [("n", tree.end.size().get().into())]);
    let mut graph = beginning(&title);
    for (node, id) in tree.nodes.iter().zip(1..) {
        let (class, look) = look_of(node.fate);
        let (row, square) = (words.number(node.square.row.number()), words.square(node.square));
        let parent = node.parent.map_or(0, |parent| parent + 1);
        graph += &format!(
            "  {id} [label=\"{row}\", tooltip=\"{square}\", class=\"{class}\", {look}];\n  {parent} -> {id};\n"
        );
    }
    graph + "}\n"
}

/// The same for any problem. A refused choice has its reason under it.
pub fn of_problem(title: &str, whole: &WholeTree, now: &Progress) -> String {
    let (mut graph, search, mut parents) = (beginning(title), whole.at(now), vec![0]);
    for (id, node) in whole.nodes.iter().enumerate().skip(1) {
        parents.truncate(node.path.len());
        let ((class, look), parent) = (look_of(search.fate(node.path)), parents[parents.len() - 1]);
        let label =
            node.cut.iter().fold(node.label.clone(), |label, cut| format!("{label}\\n{cut}"));
        graph += &format!(
            "  {id} [label=\"{label}\", class=\"{class}\", {look}, fixedsize=false, margin=0];\n  {parent} -> {id};\n"
        );
        parents.push(id);
    }
    graph + "}\n"
}

fn beginning(title: &str) -> String {
    format!(
        "digraph search {{\n  graph [label=\"{title}\", labelloc=t, ordering=out, nodesep=0.08, fontname=\"sans-serif\"];\n  \
         node [shape=circle, width=0.35, height=0.35, fontsize=12, fixedsize=true, style=filled, fontname=\"sans-serif\"];\n  \
         edge [arrowhead=none];\n  0 [label=\"\", width=0.15, height=0.15, fillcolor=black, class=\"root\"];\n"
    )
}

/// Its class, and its attributes.
fn look_of(fate: Fate) -> (&'static str, &'static str) {
    match fate {
        Fate::DeadEnd => ("clash", "shape=plaintext, style=solid, width=0.25, fontcolor=firebrick"),
        Fate::Solution => ("solution", "shape=doublecircle, fillcolor=palegreen"),
        Fate::Open => ("standing", "fillcolor=gold"),
        Fate::Trying => ("trying", "style=dashed"),
        Fate::Untried | Fate::Finished | Fate::Folded => ("lifted", "fillcolor=white"),
    }
}
