//! Takes an expression apart, whatever its language calls the parts.

use queens_run::{Node, is_among};

const BINARY: &str =
    "binary_operator boolean_operator comparison_operator binary_expression exprBinary";
const ASSIGNMENTS: &str =
    "assignment augmented_assignment assignment_expression augmented_assignment_expression";
const PRINTERS: &str = "print println printf puts putchar cout log write writeln alert";
pub const COMPARISONS: &str = "< <= > >= == != === !== = <>";
pub const FUNCTIONS: &str = "function_definition method_declaration constructor_declaration function_declaration \
    function_expression arrow_function method_definition generator_function_declaration defProc";

/// Two things and the sign between them.
#[derive(Clone, Copy)]
pub struct Pair<'t> {
    pub left: Node<'t>,
    pub sign: Node<'t>,
    pub right: Node<'t>,
}

impl Pair<'_> {
    /// `signs` have spaces between them.
    pub fn has(&self, signs: &str) -> bool {
        is_among(&self.sign.text().to_lowercase(), signs)
    }
}

fn words(node: Node) -> Vec<Node> {
    node.tokens()
        .into_iter()
        .filter(|token| !token.is("comment line_comment block_comment line_continuation"))
        .collect()
}

/// Python's `a < b < c` has two.
pub fn pairs(node: Node) -> Vec<Pair> {
    let words = if node.is(BINARY) { words(node) } else { Vec::new() };
    words
        .windows(3)
        .step_by(2)
        .map(|three| Pair { left: three[0], sign: three[1], right: three[2] })
        .collect()
}

pub fn binary(node: Node) -> Option<Pair> {
    if let [only] = pairs(node)[..] { Some(only) } else { None }
}

pub fn assignment(node: Node) -> Option<Pair> {
    match (if node.is(ASSIGNMENTS) { words(node) } else { Vec::new() })[..] {
        [left, .., sign, right] if sign.text().ends_with('=') => Some(Pair { left, sign, right }),
        _ => None,
    }
}

/// The targets of `a = b = c`, and the value.
pub fn chain(node: Node) -> Option<(Vec<Node>, Node)> {
    let Pair { left, right, .. } = assignment(node).filter(|pair| pair.has("= :="))?;
    let (rest, value) = chain(right).unwrap_or((Vec::new(), right));
    Some(([vec![left], rest].concat(), value))
}

/// The sign and its operand, in either order.
pub fn unary(node: Node) -> Option<[Node; 2]> {
    let words = node
        .is("not_operator unary_operator unary_expression update_expression exprUnary")
        .then(|| words(node))?;
    match words[..] {
        [operand, sign] if is_among(sign.text(), "++ --") => Some([sign, operand]),
        [sign, operand] => Some([sign, operand]),
        _ => None,
    }
}

pub struct Call<'t> {
    /// The last word of what is called.
    pub name: Node<'t>,
    pub object: Option<Node<'t>>,
    pub arguments: Vec<Node<'t>>,
}

impl Call<'_> {
    pub fn is(&self, names: &str) -> bool {
        is_among(&self.name.text().to_lowercase(), names)
    }
}

pub fn call(node: Node) -> Option<Call> {
    let callee = node.field("function").or(node.field("entity")).or(node.field("name"));
    let callee = callee.filter(|_| node.is("call call_expression method_invocation exprCall"))?;
    let arguments = match node.field("arguments").or(node.field("args")) {
        Some(only) if only.is("generator_expression") => vec![only],
        list => list.map(Node::children).unwrap_or_default(),
    };
    let object = node.field("object").or(member(callee).map(|[object, _]| object));
    let end = callee
        .descendants()
        .find(|part| part.is("template_argument_list"))
        .map_or(callee.end(), Node::start);
    Some(Call { name: callee.names().filter(|name| name.end() <= end).last()?, object, arguments })
}

/// `a.b`.
pub fn member(node: Node) -> Option<[Node; 2]> {
    let words = node
        .is("attribute member_expression field_access field_expression exprDot")
        .then(|| words(node))?;
    Some([*words.first()?, *words.last()?])
}

/// The array, and the indices in one pair of brackets.
pub fn subscript(node: Node) -> Option<(Node, Vec<Node>)> {
    let parts = node
        .is("subscript subscript_expression array_access exprSubscript")
        .then(|| node.children())?;
    match parts[..] {
        [array, list] if list.is("subscript_argument_list exprArgs") => {
            Some((array, list.children()))
        }
        [array, ref indices @ ..] => Some((array, indices.into())),
        [] => None,
    }
}

/// Without the brackets around it.
pub fn bare(node: Node) -> Node {
    match node.children()[..] {
        [inner] if node.is("parenthesized_expression exprParens") => bare(inner),
        _ => node,
    }
}

/// What a statement that is only an expression holds.
pub fn expression(statement: Node) -> Node {
    match statement.children()[..] {
        [inner] if statement.is("expression_statement statement") => inner,
        _ => statement,
    }
}

pub fn truth(node: Node) -> Option<bool> {
    node.is("true false kTrue kFalse").then(|| node.is("true kTrue"))
}

pub fn is_text(node: Node) -> bool {
    node.is("string string_literal char_literal character_literal literalString")
}

pub fn is_literal(node: Node) -> bool {
    let is_negative = unary(node).is_some_and(|[_, operand]| operand.number().is_some());
    node.number().is_some()
        || is_negative
        || node.is("number_literal none null")
        || truth(node).is_some()
        || is_text(node)
}

/// `return`, `break` or `continue`, in any language.
pub fn is_exit(statement: Node) -> bool {
    let first =
        statement.text().split(|letter: char| !letter.is_alphanumeric() && letter != '_').next();
    first.is_some_and(|word| is_among(&word.to_lowercase(), "return break continue exit"))
}

/// `pass`, or a lone semicolon.
pub fn is_empty(statement: Node) -> bool {
    is_among(statement.text(), "pass ; ...")
}

pub fn prints(node: Node) -> bool {
    node.names().any(|name| is_among(&name.text().to_lowercase(), PRINTERS))
}

/// The statements of a block, or the one that stands in its place.
pub fn statements(body: Node) -> Vec<Node> {
    match body.is_list() {
        true => {
            // Some grammars have no node of its own for a lone semicolon.
            let tokens = body.tokens();
            let is_lone = |place: usize| {
                tokens[place].is(";")
                    && place > 0
                    && (tokens[place - 1].text().ends_with(';') || tokens[place - 1].is("{ kBegin"))
            };
            (0..tokens.len())
                .filter(|place| {
                    tokens[*place].is_statement() || tokens[*place].is_block() || is_lone(*place)
                })
                .map(|place| tokens[place])
                .collect()
        }
        false => vec![body],
    }
}

/// The branches of an `if`, or the body of a loop.
pub fn bodies(statement: Node) -> Vec<Node> {
    let own = ["consequence", "then", "body", "alternative", "else"]
        .iter()
        .flat_map(|name| statement.fields(name));
    let inside = |branch| match Node::kind(branch) {
        "else_clause" => branch.children().pop().map_or(Vec::new(), |last| {
            if last.is("if_statement") { bodies(last) } else { vec![last] }
        }),
        "elif_clause" | "if_statement"
            if statement.field("alternative") == Some(branch) || branch.is("elif_clause") =>
        {
            bodies(branch)
        }
        _ => vec![branch],
    };
    own.flat_map(inside).collect()
}

/// The statements that stand in one block with it, and its own place among them.
pub fn siblings(statement: Node) -> (Vec<Node>, usize) {
    let all =
        statement.parent().filter(|parent| parent.is_list()).map_or(vec![statement], statements);
    all.iter()
        .position(|other| *other == statement)
        .map_or((vec![statement], 0), |place| (all, place))
}

/// Whether that text in its place would be taken from itself, or compared with itself.
pub fn cancels(node: Node, text: &str) -> bool {
    let pair = node.parent().and_then(binary).filter(|pair| pair.has("-") || pair.has(COMPARISONS));
    pair.is_some_and(|pair| (if pair.left == node { pair.right } else { pair.left }).text() == text)
}

pub fn holds(outer: Node, inner: Node) -> bool {
    outer.start() <= inner.start() && inner.end() <= outer.end()
}

/// The text of `whole`, with that text in the place of one part.
pub fn with(whole: Node, part: Node, text: &str) -> String {
    let own = whole.text();
    [&own[..part.start() - whole.start()], text, &own[part.end() - whole.start()..]].concat()
}

/// The same, with two parts in each other's places. The first is the earlier.
pub fn with_swapped(whole: Node, [first, second]: [Node; 2]) -> String {
    let piece = |from: usize, to: usize| &whole.text()[from - whole.start()..to - whole.start()];
    [
        piece(whole.start(), first.start()),
        second.text(),
        piece(first.end(), second.start()),
        first.text(),
        piece(second.end(), whole.end()),
    ]
    .concat()
}
