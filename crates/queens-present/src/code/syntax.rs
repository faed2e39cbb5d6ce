//! Just enough lexing to colour a short listing.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// A reserved word or a built-in type.
    Keyword,
    Routine,
    Literal,
    Plain,
}

/// A run of characters of one kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token {
    pub text: String,
    pub kind: TokenKind,
}

const KEYWORDS: &str = "and array begin bool boolean Boolean class const def do elif else end enum \
    Exit false False fn for function if in include int Integer let list loop mut new None not of or \
    procedure program pub public repeat return static stop String then to true True type until usize \
    var void while break continue import from auto using namespace struct char yield try except vector \
    catch default double extends final finally float implements interface long package \
    private protected switch case throw throws this super null undefined export async await typeof \
    instanceof downto record uses unit div mod with lambda pass is as func fun val impl match unsigned \
    template typedef sizeof delete nullptr";
const ROUTINES: [&str; 6] = ["safe", "show", "place", "search", "main", "print"];

/// [`tokens`], of which a comment is one.
pub fn commented(line: &str, mark: &str) -> Vec<Token> {
    let is_outside_quotes = |at: &usize| {
        ['"', '\''].iter().all(|it| line[..*at].matches(*it).count().is_multiple_of(2))
    };
    let start = line.match_indices(mark).map(|(at, _)| at).find(is_outside_quotes);
    // The lines of a `/* … */` comment, as editors lay them out.
    let first = line.split_whitespace().next().unwrap_or_default();
    let is_block = mark == "//" && (["*", "*/"].contains(&first) || first.starts_with("/*"));
    let start = if is_block { Some(0) } else { start };
    let (code, comment) = line.split_at(start.unwrap_or(line.len()));
    let comment = start.map(|_| Token { text: comment.into(), kind: TokenKind::Plain });
    tokens(code).into_iter().chain(comment).collect()
}

pub fn tokens(mut line: &str) -> Vec<Token> {
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    let is_quote = |c: char| c == '"' || c == '\'';
    let mut tokens = Vec::new();
    while let Some(first) = line.chars().next() {
        let length = if is_quote(first) {
            line[1..].find(first).map(|inside| inside + 2)
        } else if is_word(first) {
            line.find(|c| !is_word(c))
        } else {
            line.find(|c| is_word(c) || is_quote(c))
        };
        let text;
        (text, line) = line.split_at(length.unwrap_or(line.len()));
        let kind = if is_quote(first) || first.is_ascii_digit() {
            TokenKind::Literal
        } else if KEYWORDS.split(' ').any(|keyword| keyword == text) {
            TokenKind::Keyword
        } else if ROUTINES.contains(&text) || (is_word(first) && line.starts_with(['(', '!'])) {
            TokenKind::Routine
        } else {
            TokenKind::Plain
        };
        tokens.push(Token { text: text.into(), kind });
    }
    tokens
}

#[test]
fn the_words_of_a_comment_are_no_keywords() {
    let has_keyword =
        |line| commented(line, "//").iter().any(|token| token.kind == TokenKind::Keyword);
    assert_eq!(
        [" * for this class", "/** if */", "*row = new int;", "typeof a // if"].map(has_keyword),
        [false, false, true, true]
    );
}
