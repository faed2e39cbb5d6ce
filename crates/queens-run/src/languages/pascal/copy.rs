//! A copy of a Pascal file that calls `queensrecorder.pas`, which reads values by their `TypeInfo`.

use super::grammar::parse;
use crate::syntax::edits::Edits;
use crate::syntax::steps::{self, Dialect, Place, Routine, Variable};
use crate::syntax::tree::Node;

const MOST_DIMENSIONS: usize = 6;

/// `None` if it cannot be parsed.
pub fn recording_copy(source: &str) -> Option<String> {
    let (tree, mut edits) = (parse(source)?, Edits::default());
    let types = tree.root().descendants().filter(|node| node.is("declType")).collect();
    steps::write(&Pascal { types }, tree.root(), &mut edits);
    Some(edits.apply(source))
}

struct Pascal<'t> {
    types: Vec<Node<'t>>,
}

/// The names that a declaration gives to something with a type.
fn names(declaration: Node) -> Vec<Node> {
    declaration.field("type").map(|_| declaration.fields("name")).unwrap_or_default()
}

/// The `array` of a name's declaration.
fn array(name: Node) -> Option<Node> {
    name.parent()?.field("type")?.child("declArray")
}

fn is_global(name: Node) -> bool {
    name.ancestors().all(|node| !node.is("defProc declClass"))
}

impl<'t> Pascal<'t> {
    fn declaration_of(&self, kind: &str) -> Option<Node<'t>> {
        self.types.iter().copied().rfind(|node| {
            node.field("name").is_some_and(|name| name.text().eq_ignore_ascii_case(kind))
        })
    }

    /// How many indices it takes to reach an item, in arrays whose bounds are fixed. At most `most`.
    fn dimensions(&self, kind: Option<Node<'t>>, most: usize) -> usize {
        let Some(kind) = kind.filter(|_| most > 0) else { return 0 };
        match kind.child("declArray") {
            Some(array) if array.child("[").is_none() => 0,
            Some(array) => {
                1 + array.tokens().iter().filter(|token| token.is(",")).count()
                    + self.dimensions(array.child("type"), most - 1)
            }
            None => self.dimensions(
                self.declaration_of(kind.text()).and_then(|own| own.child("type")),
                most - 1,
            ),
        }
    }

    /// Those of the record, object or class of that name.
    fn fields(&self, kind: &str) -> Vec<Node<'t>> {
        let body = self.declaration_of(kind).and_then(|node| node.child("declClass"));
        let parts = body
            .into_iter()
            .flat_map(Node::children)
            .flat_map(|part| if part.is("declSection") { part.children() } else { vec![part] });
        parts.filter(|part| part.is("declField")).flat_map(names).collect()
    }

    fn note(&self, variable: Node<'t>) -> String {
        let (name, global) = (variable.text(), u8::from(is_global(variable)));
        let note = |name: &str, declared: Node<'t>| {
            let (mut text, mut inner) = (String::new(), name.to_owned());
            for _ in 0..self.dimensions(
                declared.parent().and_then(|parent| parent.field("type")),
                MOST_DIMENSIONS,
            ) {
                text += &format!("QueensBounds(Ord(Low({inner})), Ord(High({inner}))); ");
                inner = format!("{inner}[Low({inner})]");
            }
            format!("{text}QueensNote({global}, '{name}', {name}, TypeInfo({name})); ")
        };
        let is_open = variable.parent().is_some_and(|parent| parent.is("declArg"))
            && array(variable).is_some_and(|array| array.child("[").is_none());
        let kind = variable.parent().and_then(|parent| parent.field("type")).map_or("", Node::text);
        let fields = self.fields(kind);
        let is_record = fields.first().is_some_and(|field| {
            field.ancestors().any(|node| node.child("kRecord kObject").is_some())
        });
        match (is_open, is_record) {
            (true, _) => format!(
                "if Length({name}) > 0 then QueensNoteOpen('{name}', {name}[0], TypeInfo({name}[0]), Length({name})); "
            ),
            (_, true) => fields
                .iter()
                .map(|field| note(&format!("{name}.{}", field.text()), *field))
                .collect(),
            _ => note(name, variable),
        }
    }
}

impl<'t> Dialect<'t> for Pascal<'t> {
    const BRACES: [&'static str; 2] = ["begin ", " end"];

    fn is_same_name(one: &str, other: &str) -> bool {
        one.eq_ignore_ascii_case(other)
    }

    fn routine(&self, node: Node<'t>) -> Option<Routine<'t>> {
        let (header, body) =
            (node.field("header")?, node.field("body").filter(|body| body.is("block"))?);
        let path = Vec::from_iter(header.field("name")?.names());
        let own = path.iter().rev().nth(1).filter(|_| header.child("kClass").is_none());
        let fields = own.map(|class| self.fields(class.text())).unwrap_or_default();
        let parameters = header.field("args").into_iter().flat_map(Node::children).flat_map(names);
        let parameters = parameters.filter(|name| {
            array(*name).is_none_or(|array| !array.text().to_lowercase().ends_with("const"))
        });
        let variables = fields.into_iter().chain(parameters).map(Variable::set).collect();
        Some(Routine { node, name: path.last()?.text().into(), body, variables, captures: true })
    }

    fn is_statement(&self, node: Node<'t>) -> bool {
        node.is("assignment statement if ifElse while repeat for foreach try case with raise goto")
    }

    fn is_recorded(&self, _: &[Routine<'t>]) -> bool {
        true
    }

    fn declares(&self, node: Node<'t>) -> Vec<Variable<'t>> {
        let declared =
            if node.is("declVar") && !node.has_error() { names(node) } else { Vec::new() };
        let is_set = |name: Node<'t>| {
            is_global(name)
                || self.dimensions(name.parent().and_then(|own| own.field("type")), MOST_DIMENSIONS)
                    > 0
        };
        let is_field = |name: &Node| name.ancestors().any(|outer| outer.is("declClass"));
        declared
            .into_iter()
            .filter(|name| !is_field(name))
            .map(|name| Variable { name, is_set: is_set(name) })
            .collect()
    }

    fn step(&self, place: &Place<'t>, line: usize) -> String {
        let notes = String::from_iter(place.variables.iter().map(|variable| self.note(*variable)));
        format!("if QueensAt(get_frame, {line}) then begin {notes}QueensStep end; ")
    }

    fn enter(&self, place: &Place<'t>, edits: &mut Edits) {
        if let Some(Routine { name, body, .. }) = place.routines.last() {
            edits.insert(
                body.start() + "begin".len(),
                format!(" QueensEnter(get_frame, '{name}'); "),
            );
        }
    }

    fn leave(&self, place: &Place<'t>, edits: &mut Edits) {
        let end = place.routines.last().and_then(|routine| routine.body.child("kEnd"));
        end.inspect(|end| edits.insert(end.start(), format!("; {}", self.step(place, end.line()))));
    }

    fn returning(&self, _: &Place<'t>, _: usize) -> Option<[String; 2]> {
        None
    }

    /// Before its semicolon, which the tree may give to any statement that it ends.
    fn end_of(&self, statement: Node<'t>) -> usize {
        statement.end_of_words()
    }
}
