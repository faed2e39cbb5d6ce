//! The search tree in Graphviz's DOT language.

use super::search_tree::SearchTree;
use crate::text::Words;
use crate::tree::Fate;

/// Node 0 is the root, and node k is the k-th square tried.
pub fn dot(words: &Words, tree: &SearchTree) -> String {
    let title = words.with("export-tree-title", [("n", tree.end.size().get().into())]);
    let mut graph = format!(
        "digraph search {{\n  graph [label=\"{title}\", labelloc=t, ordering=out, nodesep=0.08, fontname=\"sans-serif\"];\n  \
         node [shape=circle, width=0.35, height=0.35, fontsize=12, fixedsize=true, style=filled, fontname=\"sans-serif\"];\n  \
         edge [arrowhead=none];\n  0 [label=\"\", width=0.15, height=0.15, fillcolor=black, class=\"root\"];\n"
    );
    for (node, id) in tree.nodes.iter().zip(1..) {
        let (class, look) = match node.fate {
            Fate::DeadEnd => {
                ("clash", "shape=plaintext, style=solid, width=0.25, fontcolor=firebrick")
            }
            Fate::Solution => ("solution", "shape=doublecircle, fillcolor=palegreen"),
            Fate::Open => ("standing", "fillcolor=gold"),
            Fate::Trying => ("trying", "style=dashed"),
            Fate::Untried | Fate::Finished | Fate::Folded => ("lifted", "fillcolor=white"),
        };
        let (row, square) = (words.number(node.square.row.number()), words.square(node.square));
        let parent = node.parent.map_or(0, |parent| parent + 1);
        graph += &format!(
            "  {id} [label=\"{row}\", tooltip=\"{square}\", class=\"{class}\", {look}];\n  {parent} -> {id};\n"
        );
    }
    graph + "}\n"
}
