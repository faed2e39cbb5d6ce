//! A copy of a preprocessed file that calls `recorder.c`.

use super::grammar::{self, CLASSES, class_of, declared, has_word, parameters};
use super::preprocessed::Preprocessed;
use super::values::{Values, fields, is_function, names};
use crate::syntax::edits::Edits;
use crate::syntax::steps::{self, Dialect, Place, Routine, Variable};
use crate::syntax::tree::{Node, is_among};

/// Only the lines of the file `recorded` are steps. `None` if it cannot be parsed.
pub fn recording_copy(preprocessed: &str, recorded: &str, is_cpp: bool) -> Option<String> {
    let preprocessed = Preprocessed::new(preprocessed);
    let source = preprocessed.her_text();
    let tree = if is_cpp { grammar::CPP.parse } else { grammar::C.parse }(&source)?;
    let (root, mut edits) = (tree.root(), Edits::default());
    let c = C {
        root,
        is_cpp,
        values: Values::new(root, is_cpp),
        preprocessed: &preprocessed,
        recorded,
    };
    steps::write(&c, root, &mut edits);
    root.descendants().for_each(|node| c.adapt(node, &mut edits));
    let globals = root.children().into_iter().filter(|node| node.is("declaration")).flat_map(names);
    let globals = globals.filter(|name| c.is_variable(*name)).map(|name| c.values.note(name, true));
    Some(preprocessed.with(&format!(
        "{}void queens_globals(void) {{ {}}}",
        edits.apply(&source),
        String::from_iter(globals)
    )))
}

struct C<'a, 't> {
    root: Node<'t>,
    is_cpp: bool,
    values: Values<'t>,
    preprocessed: &'a Preprocessed<'a>,
    recorded: &'a str,
}

impl<'t> C<'_, 't> {
    /// The parser takes `vector<int> v(n)` for a function, since it cannot know that `n` is no type.
    fn is_variable(&self, name: Node<'t>) -> bool {
        let is_object = || {
            let listed = name
                .parent()
                .and_then(|head| head.field("parameters"))
                .map(Node::children)
                .unwrap_or_default();
            let is_template = name
                .ancestors()
                .nth(1)
                .and_then(|node| node.field("type"))
                .is_some_and(|kind| kind.text().ends_with('>'));
            let is_bare =
                |node: &Node| node.children().iter().all(|part| part.is("type_identifier"));
            is_template && !listed.is_empty() && listed.iter().all(is_bare)
        };
        !is_function(name) || (self.is_cpp && is_object())
    }

    /// What the recorder needs besides steps.
    fn adapt(&self, node: Node<'t>, edits: &mut Edits) {
        let allocates = || {
            node.is("identifier")
                && is_among(node.text(), "malloc calloc realloc free")
                && node.parent().is_some_and(|call| call.is("call_expression"))
        };
        if allocates() {
            edits.replace(node.range(), format!("queens_{}", node.text()));
        } else if node.is("storage_class_specifier") && node.text() == "register" {
            edits.replace(node.range(), "");
        } else if let Some(body) = node.field("body").filter(|_| self.is_cpp && node.is(CLASSES)) {
            // A struct with no name, inside another, may have no methods.
            if node.field("name").is_some()
                || node.parent().is_some_and(|parent| parent.is("type_definition"))
            {
                let notes = String::from_iter(
                    fields(node).into_iter().map(|field| self.values.note(field, false)),
                );
                edits.insert(
                    body.end() - 1,
                    format!(" public: void queens_fields() const {{ {notes}}} "),
                );
            }
        }
    }

    /// Whether it is a method that has an object, wherever it is written.
    fn has_this(&self, function: Node<'t>) -> bool {
        if class_of(function).is_some() {
            return !has_word(function, "static");
        }
        let full = function.field("declarator").and_then(declared);
        let Some((class, name)) = full.and_then(|full| full.field("scope").zip(full.field("name")))
        else {
            return false;
        };
        let is_it = |node: &Node| {
            node.is(CLASSES) && node.field("name").is_some_and(|own| own.text() == class.text())
        };
        let members = self
            .root
            .children()
            .into_iter()
            .filter(is_it)
            .filter_map(|class| class.field("body"))
            .flat_map(Node::children);
        let mut heads = members
            .filter(|member| names(*member).iter().any(|own| own.text() == name.text()))
            .peekable();
        heads.peek().is_some() && heads.all(|head| !has_word(head, "static"))
    }

    fn step_with(&self, place: &Place<'t>, line: usize, more: &str) -> String {
        let Some(line) = self.preprocessed.line_in(self.recorded, line) else {
            return String::new();
        };
        let mut routines = place.routines.iter().rev();
        let method = routines
            .find(|routine| !routine.captures)
            .filter(|routine| self.has_this(routine.node));
        let this = if method.is_some() {
            "queens_name(\"\"); queens_write(*this); queens_done(); "
        } else {
            ""
        };
        let notes =
            String::from_iter(place.variables.iter().map(|name| self.values.note(*name, true)));
        format!("if (queens_at({line})) {{ {this}{notes}{more}queens_step(); }} ")
    }
}

impl<'t> Dialect<'t> for C<'_, 't> {
    fn routine(&self, node: Node<'t>) -> Option<Routine<'t>> {
        let is_it = node.is("function_definition lambda_expression")
            && !has_word(node, "constexpr consteval");
        let body = node.field("body").filter(|body| is_it && body.is("compound_statement"))?;
        self.preprocessed.line_in(self.recorded, body.line())?;
        let named = if node.is("lambda_expression") {
            node.parent().filter(|parent| parent.is("init_declarator"))
        } else {
            Some(node)
        };
        let name = named
            .and_then(declared)
            .and_then(|full| full.names().last())
            .map_or("lambda", Node::text);
        let variables = parameters(node).into_iter().flat_map(names).map(Variable::set).collect();
        let captures = node
            .field("captures")
            .is_some_and(|list| list.child("lambda_default_capture").is_some());
        Some(Routine { node, name: name.into(), body, variables, captures })
    }

    fn is_statement(&self, node: Node<'t>) -> bool {
        let is_listed =
            node.kind().ends_with("_statement") || node.is("declaration for_range_loop");
        is_listed
            && !node.is("compound_statement case_statement init_statement")
            && node.text() != ";"
    }

    fn declares(&self, node: Node<'t>) -> Vec<Variable<'t>> {
        let is_local = node.is("declaration for_range_loop")
            && node.ancestors().any(|outer| outer.is("compound_statement"));
        let declared = if is_local { names(node) } else { Vec::new() };
        let variable = |name| Variable {
            name,
            is_set: node.is("for_range_loop")
                || has_word(node, "static")
                || !self.values.is_single(name),
        };
        declared.into_iter().filter(|name| self.is_variable(*name)).map(variable).collect()
    }

    fn step(&self, place: &Place<'t>, line: usize) -> String {
        self.step_with(place, line, "")
    }

    /// The compiler calls `queens_leave` on every way out.
    fn enter(&self, place: &Place<'t>, edits: &mut Edits) {
        if let Some(Routine { name, body, .. }) = place.routines.last() {
            let entry = format!(
                " int queens_call __attribute__((cleanup(queens_leave))) = queens_enter(\"{name}\"); "
            );
            edits.insert(body.start() + 1, entry);
        }
    }

    fn leave(&self, place: &Place<'t>, edits: &mut Edits) {
        if let Some(Routine { body, .. }) = place.routines.last() {
            edits.insert(body.end() - 1, self.step(place, body.last_line()));
        }
    }

    /// Only a number is sure to be returned alike from a variable.
    fn returning(&self, place: &Place<'t>, line: usize) -> Option<[String; 2]> {
        let function = place.routines.last()?.node;
        let kind = function.field("type").filter(|_| {
            function.field("declarator").is_some_and(|head| head.is("function_declarator"))
        })?;
        let write = match kind.text() {
            "bool" | "_Bool" => "queens_truth",
            "int" | "long" | "long long" | "long long int" => "queens_number",
            _ => return None,
        };
        let step = self.step_with(
            place,
            line,
            &format!("queens_name(\"return\"); {write}(queens_result); queens_done(); "),
        );
        Some([
            format!("{{ {} queens_result = ", kind.text()),
            format!(" {step}return queens_result; }}"),
        ])
    }
}
