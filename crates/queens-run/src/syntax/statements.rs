//! What a statement, a block and a loop are, in every language's trees.

use super::tree::Node;
use std::ops::Range;

const BLOCKS: &str = "block compound_statement statement_block blockTr";
/// These hold statements too, with no braces of their own.
const OTHER_LISTS: &str = "module program statements constructor_body switch_block_statement_group \
                           case_statement switch_case switch_default";
pub const LOOPS: &str = "for_statement enhanced_for_statement for_range_loop for_in_statement \
                         while_statement do_statement for foreach while repeat";
const DECLARATIONS: &str =
    "declaration local_variable_declaration lexical_declaration variable_declaration varDef";
const OF_PASCAL: &str = "assignment statement if ifElse try case with raise goto";
/// The fields in which a statement holds just one other.
pub const BRANCHES: [&str; 5] = ["body", "consequence", "alternative", "then", "else"];

impl<'t> Node<'t> {
    pub fn is_block(self) -> bool {
        self.is(BLOCKS)
    }

    pub fn is_list(self) -> bool {
        self.is_block() || self.is(OTHER_LISTS)
    }

    pub fn is_loop(self) -> bool {
        self.is(LOOPS) && !self.tokens().is_empty()
    }

    pub fn is_declaration(self) -> bool {
        self.is(DECLARATIONS)
    }

    /// A block is none, and nor is what stands in the head of a `for`.
    pub fn is_statement(self) -> bool {
        let is_of_a_kind =
            (self.kind().ends_with("_statement") && !self.is_list() && !self.is("init_statement"))
                || self.is(OF_PASCAL)
                || self.is_loop()
                || self.is_declaration();
        let holds_it = |parent: Self| {
            parent.is_list()
                || parent.is("else_clause labeled_statement")
                || BRANCHES.iter().any(|name| parent.field(name) == Some(self))
        };
        is_of_a_kind && self.parent().is_some_and(holds_it)
    }

    /// With the semicolon and the comment that follow it on its line.
    pub fn extent(self) -> Range<usize> {
        let mut end = self.end();
        for token in std::iter::successors(self.next_token(), |token| token.next_token()) {
            if token.line() != self.last_line()
                || !(token.is(";") || token.kind().ends_with("comment"))
            {
                break;
            }
            end = token.end();
        }
        self.start()..end
    }

    /// The end of a statement's last word, before any semicolon.
    pub fn end_of_words(self) -> usize {
        let last = self.tokens().into_iter().rfind(|token| !token.is("; comment"));
        last.map_or(self.end(), Self::end_of_words)
    }

    /// What an `if` or a loop tests, without the brackets that its language asks for.
    pub fn condition(self) -> Option<Self> {
        let condition = self.field("condition")?;
        match condition.children()[..] {
            [inner] if condition.is("parenthesized_expression condition_clause") => Some(inner),
            _ => Some(condition),
        }
    }
}
