//! A syntax tree from tree-sitter, whose nodes know their text.

use std::ops::{ControlFlow, Range};
use tree_sitter::{Language, ParseOptions, Parser};

/// A deeper tree would overflow the stack of whatever walks it.
const DEEPEST: u32 = 300;
/// The parser reports every hundred operations. Only text that is not of its language needs more.
const MOST_REPORTS: usize = 20_000;

const MOST_HEADING_LINES: usize = 60;
/// Bytes. It is parsed again for each of those lines.
const LARGEST_WITH_HEADING: usize = 30_000;

pub struct Tree<'s> {
    tree: tree_sitter::Tree,
    source: &'s str,
}

impl<'s> Tree<'s> {
    pub fn parse(language: impl Into<Language>, source: &'s str) -> Option<Self> {
        Self::parse_masked(language, source, source.as_bytes())
    }

    /// `masked` is the source with what the grammar lacks written in another way, and nothing moved.
    pub fn parse_masked(
        language: impl Into<Language>,
        source: &'s str,
        masked: &[u8],
    ) -> Option<Self> {
        let (mut parser, mut reports) = (Parser::new(), 0);
        parser.set_language(&language.into()).ok()?;
        let mut report = |_: &_| {
            reports += 1;
            if reports > MOST_REPORTS { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let options = ParseOptions::new().progress_callback(&mut report);
        let mut read = |at: usize, _| masked.get(at..).unwrap_or_default();
        let tree = parser.parse_with_options(&mut read, None, Some(options))?;
        is_shallow(&tree).then_some(Self { tree, source })
    }

    /// The exercise's title or text is often pasted above code that was only ever run on a website. The
    /// tree is then of what is below the first line that leaves it whole, in the eyes of `is_code`.
    pub fn parse_below_heading(
        language: impl Into<Language>,
        source: &'s str,
        is_code: fn(Node) -> bool,
    ) -> Option<Self> {
        let (language, first_block) = (language.into(), source.find('{').unwrap_or(0));
        let begins_well = |tree: &Self| {
            let parts = tree.root().children();
            let mut first = parts.iter().take_while(|part| part.start() <= first_block).peekable();
            first.peek().is_some() && first.all(|part| is_code(*part) && !part.has_error())
        };
        let below = |start: usize| {
            let masked = source
                .bytes()
                .enumerate()
                .map(|(at, byte)| if at < start && byte != b'\n' { b' ' } else { byte });
            Self::parse_masked(language.clone(), source, &Vec::from_iter(masked))
        };
        let whole = below(0)?;
        // An import is code, and a slip in it is hers.
        let first_import = source
            .match_indices("import ")
            .map(|(at, _)| at)
            .find(|at| *at == 0 || source[..*at].ends_with('\n'));
        let starts = source[..first_import.map_or(first_block, |at| at.min(first_block))]
            .match_indices('\n')
            .map(|(end, _)| end + 1)
            .take(MOST_HEADING_LINES);
        let has_heading = whole.root().has_error()
            && !begins_well(&whole)
            && source.len() <= LARGEST_WITH_HEADING;
        Some(starts.filter(|_| has_heading).filter_map(below).find(begins_well).unwrap_or(whole))
    }

    /// The text outside every block that is not code.
    pub fn prose(&self) -> Vec<Range<usize>> {
        let is_prose = |part: &Node| part.is("ERROR") && !part.text().contains(['{', '}']);
        let between = self.root().children().into_iter().filter(is_prose).map(Node::range);
        std::iter::once(0..self.root().start()).chain(between).collect()
    }

    pub fn root(&self) -> Node<'_> {
        Node { inner: self.tree.root_node(), source: self.source }
    }
}

fn is_shallow(tree: &tree_sitter::Tree) -> bool {
    let (mut cursor, mut depth) = (tree.walk(), 0);
    while depth < DEEPEST {
        if cursor.goto_first_child() {
            depth += 1;
            continue;
        }
        while !cursor.goto_next_sibling() {
            if !cursor.goto_parent() {
                return true;
            }
            depth -= 1;
        }
    }
    false
}

/// Whether the word is in a list of words with spaces between them.
pub fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

#[derive(Clone, Copy)]
pub struct Node<'t> {
    inner: tree_sitter::Node<'t>,
    source: &'t str,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.inner == other.inner
    }
}

impl<'t> Node<'t> {
    fn at(self, inner: tree_sitter::Node<'t>) -> Self {
        Self { inner, ..self }
    }

    pub fn kind(self) -> &'t str {
        self.inner.kind()
    }

    /// Whether it is of one of those kinds, which have spaces between them.
    pub fn is(self, kinds: &str) -> bool {
        is_among(self.kind(), kinds)
    }

    pub fn text(self) -> &'t str {
        self.source.get(self.range()).unwrap_or_default()
    }

    pub fn range(self) -> Range<usize> {
        self.inner.byte_range()
    }

    pub fn start(self) -> usize {
        self.inner.start_byte()
    }

    pub fn end(self) -> usize {
        self.inner.end_byte()
    }

    /// Counted from 1.
    pub fn line(self) -> usize {
        self.inner.start_position().row + 1
    }

    pub fn last_line(self) -> usize {
        self.inner.end_position().row + 1
    }

    pub fn has_error(self) -> bool {
        self.inner.has_error()
    }

    pub fn field(self, name: &str) -> Option<Self> {
        self.inner.child_by_field_name(name).map(|child| self.at(child))
    }

    pub fn fields(self, name: &str) -> Vec<Self> {
        let mut cursor = self.inner.walk();
        let children = self.inner.children_by_field_name(name, &mut cursor);
        children.filter(|child| child.is_named()).map(|child| self.at(child)).collect()
    }

    /// With its keywords, signs and comments.
    pub fn tokens(self) -> Vec<Self> {
        self.inner.children(&mut self.inner.walk()).map(|child| self.at(child)).collect()
    }

    /// Without them.
    pub fn children(self) -> Vec<Self> {
        let mut children = self.tokens();
        children.retain(|child| child.inner.is_named() && !child.kind().ends_with("comment"));
        children
    }

    pub fn child(self, kinds: &str) -> Option<Self> {
        self.tokens().into_iter().find(|child| child.is(kinds))
    }

    pub fn parent(self) -> Option<Self> {
        self.inner.parent().map(|parent| self.at(parent))
    }

    /// What follows it in its parent.
    pub fn next_token(self) -> Option<Self> {
        self.inner.next_sibling().map(|next| self.at(next))
    }

    /// Whether the parser has made it up, where the text lacks it.
    pub fn is_missing(self) -> bool {
        self.inner.is_missing()
    }

    /// The nearest first.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.parent(), |node| node.parent())
    }

    /// Itself and all below it, in the order of the text.
    pub fn descendants(self) -> impl Iterator<Item = Self> {
        let mut pending = vec![self];
        std::iter::from_fn(move || {
            let node = pending.pop()?;
            pending.extend(node.children().into_iter().rev());
            Some(node)
        })
    }

    /// Of variables, fields, functions and types.
    pub fn names(self) -> impl Iterator<Item = Self> {
        self.descendants().filter(|node| node.is_name())
    }

    pub fn is_name(self) -> bool {
        self.kind().contains("identifier") && self.inner.child_count() == 0
    }

    /// Its value, if it is a whole number.
    pub fn number(self) -> Option<usize> {
        let literals =
            "integer number number_literal decimal_integer_literal literalNumber preproc_arg";
        self.is(literals).then(|| self.text().split_whitespace().next()?.parse().ok())?
    }
}
