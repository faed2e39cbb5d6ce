//! The code that records a variable. C cannot ask for a type, so that is read from her declarations.
//! In C++ the templates of `recorder.h` do it, for all but arrays, which may have a length that varies.

use super::grammar::{CLASSES, declared};
use crate::syntax::tree::Node;

/// A type that is built up further than this is not read.
const DEEPEST: usize = 8;

#[derive(Clone, PartialEq)]
enum Shape<'t> {
    /// With the recorder's function for it.
    Single(&'static str),
    Array(Box<Self>),
    Pointer(Box<Self>),
    Record(Vec<(&'t str, Self)>),
    Unknown,
}

const LETTER: Shape = Shape::Single("queens_letter");
const ANY: Shape = Shape::Single("queens_write");

pub struct Values<'t> {
    is_cpp: bool,
    /// The names in typedefs, and the structs that have a body.
    aliases: Vec<Node<'t>>,
    records: Vec<Node<'t>>,
}

/// The variables or fields that a declaration names.
pub fn names(declaration: Node) -> Vec<Node> {
    let of = |declarator| match Node::descendants(declarator)
        .take(3)
        .find(|node| node.is("structured_binding_declarator"))
    {
        Some(several) => several.children(),
        None => Vec::from_iter(declared(declarator).filter(|name| name.is_name())),
    };
    declaration.fields("declarator").into_iter().flat_map(of).collect()
}

pub fn is_function(name: Node) -> bool {
    name.parent().is_some_and(|parent| parent.is("function_declarator"))
}

impl<'t> Values<'t> {
    pub fn new(root: Node<'t>, is_cpp: bool) -> Self {
        let aliases =
            root.descendants().filter(|node| node.is("type_definition")).flat_map(names).collect();
        let records = root
            .descendants()
            .filter(|node| node.is(CLASSES) && node.field("body").is_some())
            .collect();
        Self { is_cpp, aliases, records }
    }

    /// A declarator is read from its name outwards.
    fn shape(&self, inner: Node<'t>, depth: usize) -> Shape<'t> {
        let Some(node) = inner.parent().filter(|_| depth < DEEPEST) else { return Shape::Unknown };
        let rest = || Box::new(self.shape(node, depth + 1));
        match node.kind() {
            "array_declarator" => Shape::Array(rest()),
            "init_declarator" | "parenthesized_declarator" => self.shape(node, depth),
            "pointer_declarator" if !self.is_cpp => Shape::Pointer(rest()),
            "function_declarator" if !self.is_cpp => Shape::Unknown,
            _ => match node.field("type") {
                Some(kind) if kind.text() == "char" => LETTER,
                Some(kind) if !self.is_cpp => self.of_type(kind, depth + 1),
                _ => ANY,
            },
        }
    }

    fn of_type(&self, kind: Node<'t>, depth: usize) -> Shape<'t> {
        let alias = self
            .aliases
            .iter()
            .rfind(|alias| alias.text() == kind.text() && alias.start() < kind.start());
        let is_named = |record: &&Node| {
            **record == kind
                || kind.field("name").is_some_and(|name| {
                    record.field("name").is_some_and(|own| own.text() == name.text())
                })
        };
        match (kind.kind(), kind.text(), alias) {
            (_, _, Some(alias)) => self.shape(*alias, depth),
            (_, "bool" | "_Bool", _) => Shape::Single("queens_truth"),
            (_, "float" | "double" | "long double", _) => Shape::Single("queens_real"),
            (_, "void", _) => Shape::Unknown,
            ("primitive_type" | "sized_type_specifier" | "enum_specifier", ..) => {
                Shape::Single("queens_number")
            }
            ("struct_specifier", ..) => {
                self.records.iter().find(is_named).map_or(Shape::Unknown, |record| {
                    Shape::Record(
                        fields(*record)
                            .into_iter()
                            .map(|field| (field.text(), self.shape(field, depth)))
                            .collect(),
                    )
                })
            }
            _ => Shape::Unknown,
        }
    }

    /// Whether it is one number, which means nothing until it is set.
    pub fn is_single(&self, name: Node<'t>) -> bool {
        let kind = name.parent().and_then(|declaration| declaration.field("type"));
        kind.is_some_and(|kind| kind.is("primitive_type sized_type_specifier"))
    }

    /// Statements that record it. A pointer into a variable that is `lent` is known to end where that does.
    pub fn note(&self, name: Node<'t>, is_lent: bool) -> String {
        let declaration = name.ancestors().find(|node| !node.kind().ends_with("_declarator"));
        let is_parameter =
            declaration.is_some_and(|node| node.kind().ends_with("parameter_declaration"));
        let is_reference = name
            .ancestors()
            .take(2)
            .any(|node| node.is("reference_declarator structured_binding_declarator"));
        let has_no_length = name.parent().is_some_and(|array| {
            array.is("array_declarator")
                && array.field("size").is_none()
                && array.ancestors().all(|node| !node.is("init_declarator"))
        });
        let shape = match self.shape(name, 0) {
            Shape::Array(_) if is_parameter && self.is_cpp => ANY,
            Shape::Array(item) if is_parameter => Shape::Pointer(item),
            Shape::Unknown => return String::new(),
            _ if has_no_length => return String::new(),
            shape => shape,
        };
        let text = name.text();
        let may_be_pointed_to = is_lent
            && !is_parameter
            && !is_reference
            && !is_function(name)
            && !matches!(shape, Shape::Pointer(_));
        let lend = if may_be_pointed_to {
            format!("queens_lend((const void *)&{text}, sizeof({text})); ")
        } else {
            String::new()
        };
        format!("{lend}queens_name(\"{text}\"); {}queens_done(); ", write(text, &shape, 0))
    }
}

/// Its own, which each object has.
pub fn fields(record: Node) -> Vec<Node> {
    let members = record.field("body").into_iter().flat_map(Node::children);
    let is_field = |member: &Node| {
        member.is("field_declaration")
            && member.child("storage_class_specifier").is_none_or(|word| word.text() != "static")
    };
    members.filter(is_field).flat_map(names).filter(|name| !is_function(*name)).collect()
}

fn write(value: &str, shape: &Shape, depth: usize) -> String {
    let items = |item: &Shape, count: String| match item {
        Shape::Unknown => "queens_unknown(); ".into(),
        _ if *item == LETTER => format!("queens_letters((const char *){value}, {count}); "),
        _ => {
            let (is_table, at) =
                (u8::from(!matches!(item, Shape::Single(_))), format!("queens_at{depth}"));
            let one = write(&format!("{value}[{at}]"), item, depth + 1);
            format!(
                "{{ long {at}, {at}_end = queens_open({count}, {is_table}); \
                for ({at} = 0; {at} < {at}_end; {at}++) {{ {one}}} queens_close({at}_end); }} "
            )
        }
    };
    let extent = format!("queens_extent({value}, sizeof(*{value}))");
    match shape {
        Shape::Single(function) => format!("{function}({value}); "),
        Shape::Array(item) => items(item, format!("sizeof({value}) / sizeof(*{value})")),
        Shape::Pointer(item) if matches!(**item, Shape::Record(_)) => {
            format!(
                "if ({extent} == 1) {{ {}}} else {}",
                write(&format!("(*{value})"), item, depth + 1),
                items(item, extent.clone())
            )
        }
        Shape::Pointer(item) => items(item, extent),
        Shape::Record(fields) => {
            let field = |(name, shape): &(&str, Shape)| {
                format!(
                    "queens_name(\"{name}\"); {}queens_done(); ",
                    write(&format!("{value}.{name}"), shape, depth + 1)
                )
            };
            format!(
                "if (queens_record()) {{ {}queens_record_end(); }} ",
                String::from_iter(fields.iter().map(field))
            )
        }
        Shape::Unknown => "queens_unknown(); ".into(),
    }
}
