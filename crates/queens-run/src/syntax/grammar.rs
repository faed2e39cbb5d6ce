//! What a language must say about its trees, so that a program's entry, size and input are found in one way.

use super::tree::{Node, Tree};

pub struct Grammar {
    pub parse: for<'s> fn(&'s str) -> Option<Tree<'s>>,
    pub function: for<'t> fn(Node<'t>) -> Option<Function<'t>>,
    /// What a node declares or assigns, and its value.
    pub binding: for<'t> fn(Node<'t>) -> Option<(Node<'t>, Option<Node<'t>>)>,
    /// Whether a child of the root does something when the file is run.
    pub runs: fn(Node) -> bool,
    /// The ends of the paths of the files that it may mean.
    pub imports: fn(Node) -> Vec<String>,
    /// What stands before a class's name to make an object, and between that name and a static method's.
    pub new: &'static str,
    pub of_class: &'static str,
    /// Whether a function may be called in a program that has a `main`.
    pub calls_beside_main: bool,
    /// The library's names for the program's arguments, for chance, and for opening a file that may be
    /// missed in silence. There are spaces between them.
    pub arguments: &'static str,
    pub random: &'static str,
    pub files: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role<'t> {
    Free,
    /// These name their class.
    Method(&'t str),
    Static(&'t str),
    Constructor(&'t str),
    /// Where the program starts.
    Main,
    /// It cannot be called from outside.
    Inner,
}

pub struct Function<'t> {
    pub name: &'t str,
    pub role: Role<'t>,
    pub parameters: Vec<Parameter<'t>>,
    pub body: Node<'t>,
    /// Its arguments, if it is a known entry although it takes more than the size.
    pub as_known: Option<&'static str>,
}

pub struct Parameter<'t> {
    pub name: &'t str,
    pub is_optional: bool,
    pub may_be_whole: bool,
}

impl Grammar {
    pub fn functions<'t>(&self, root: Node<'t>) -> Vec<Function<'t>> {
        root.descendants().filter_map(self.function).collect()
    }

    /// The variables that are declared or assigned in it, without the fields and items of others.
    pub fn bound<'t>(&self, node: Node<'t>) -> Vec<&'t str> {
        let is_whole = |target: &Node| target.is_name() || target.kind().contains("pattern");
        let targets = node.descendants().filter_map(self.binding).map(|(target, _)| target);
        targets.filter(is_whole).flat_map(Node::names).map(Node::text).collect()
    }
}
