//! Writes calls of a recorder into a copy of a source: one before each statement, with the variables
//! that can be read there, and one at each turn of a loop.

use super::edits::Edits;
use super::statements::{BRANCHES, LOOPS};
use super::tree::Node;

/// What holds statements, one after another.
const LISTS: &str = "program block constructor_body switch_block_statement_group compound_statement \
    case_statement statement_block switch_case switch_default blockTr statements case exceptionElse";

/// Only the latest are recorded, so that the copy grows no faster than the source.
const MOST_VARIABLES: usize = 60;

#[derive(Clone, Copy)]
pub struct Variable<'t> {
    /// Where it is declared.
    pub name: Node<'t>,
    /// Until then it holds rubbish, or may not be read at all.
    pub is_set: bool,
}

impl<'t> Variable<'t> {
    pub fn set(name: Node<'t>) -> Self {
        Self { name, is_set: true }
    }
}

/// A function, a method or a lambda.
#[derive(Clone)]
pub struct Routine<'t> {
    pub node: Node<'t>,
    pub name: String,
    pub body: Node<'t>,
    pub variables: Vec<Variable<'t>>,
    /// Whether it may read the variables around it.
    pub captures: bool,
}

/// A place in the program.
pub struct Place<'t> {
    /// Those that it is in, the innermost last.
    pub routines: Vec<Routine<'t>>,
    pub variables: Vec<Node<'t>>,
}

/// How a language's statements are told, and what is written around them.
pub trait Dialect<'t> {
    /// These make one statement of several. The second pair goes round a loop's body.
    const BRACES: [&'static str; 2] = ["{ ", " }"];
    const AROUND_BODY: [&'static str; 2] = Self::BRACES;

    fn is_same_name(one: &str, other: &str) -> bool {
        one == other
    }

    fn routine(&self, node: Node<'t>) -> Option<Routine<'t>>;

    fn is_statement(&self, node: Node<'t>) -> bool;

    /// Whether its statements run in a function, or in a script that is recorded.
    fn is_recorded(&self, routines: &[Routine<'t>]) -> bool {
        !routines.is_empty()
    }

    /// For what follows it or, if it is a loop, for its body.
    fn declares(&self, node: Node<'t>) -> Vec<Variable<'t>>;

    /// Whether that variable can be read after this part of a statement.
    fn sets(&self, node: Node<'t>, variable: &str) -> bool {
        node.names().any(|name| Self::is_same_name(name.text(), variable))
    }

    /// A whole statement, which records that the line is about to run.
    fn step(&self, place: &Place<'t>, line: usize) -> String;

    /// Marks the start of the innermost routine, and then its end.
    fn enter(&self, place: &Place<'t>, edits: &mut Edits);
    fn leave(&self, place: &Place<'t>, edits: &mut Edits);

    /// What replaces the keyword `return` before a value, and what follows the statement.
    fn returning(&self, place: &Place<'t>, line: usize) -> Option<[String; 2]>;

    /// Where a closing brace may follow it.
    fn end_of(&self, statement: Node<'t>) -> usize {
        statement.end()
    }
}

/// How a node stands in its parent.
#[derive(Clone, Copy, PartialEq)]
enum Standing {
    Listed,
    /// With no braces round it.
    Alone,
    /// Nothing may be put before it.
    Bound,
}

pub fn write<'t, D: Dialect<'t>>(dialect: &D, root: Node<'t>, edits: &mut Edits) {
    let (routines, scope, loops) = Default::default();
    Writer { dialect, edits, routines, scope, loops }.visit(root, Standing::Bound);
}

struct Writer<'a, 't, D> {
    dialect: &'a D,
    edits: &'a mut Edits,
    routines: Vec<Routine<'t>>,
    /// A later one hides an earlier one of its name.
    scope: Vec<Variable<'t>>,
    /// The lines at which those around it turn.
    loops: Vec<usize>,
}

impl<'t, D: Dialect<'t>> Writer<'_, 't, D> {
    fn visible(&self) -> Vec<Variable<'t>> {
        let mut visible = Vec::<Variable>::new();
        for variable in &self.scope[self.scope.len().saturating_sub(MOST_VARIABLES)..] {
            match visible
                .iter_mut()
                .find(|earlier| D::is_same_name(earlier.name.text(), variable.name.text()))
            {
                Some(earlier) => *earlier = *variable,
                None => visible.push(*variable),
            }
        }
        visible
    }

    fn place(&self) -> Place<'t> {
        let set = self.visible().into_iter().filter(|variable| variable.is_set);
        Place {
            routines: self.routines.clone(),
            variables: set.map(|variable| variable.name).collect(),
        }
    }

    fn step(&self, line: usize) -> String {
        self.dialect.step(&self.place(), line)
    }

    fn visit(&mut self, node: Node<'t>, standing: Standing) {
        if let Some(routine) = self.dialect.routine(node) {
            return self.visit_routine(routine);
        }
        let is_statement = self.dialect.is_statement(node);
        let has_step =
            is_statement && standing != Standing::Bound && self.dialect.is_recorded(&self.routines);
        let [open, close] = if standing == Standing::Alone { D::BRACES } else { [""; 2] };
        let mut after = String::new();
        if has_step {
            let mut before = format!("{open}{}", self.step(node.line()));
            if node.text().trim_end_matches([';', ' ']).eq_ignore_ascii_case("continue") {
                before.extend(self.loops.last().map(|line| self.step(*line)));
            }
            self.edits.insert(node.start(), before);
            after = self.visit_return(node).unwrap_or_default() + close;
        }
        let (outer, declared) = (self.scope.len(), self.dialect.declares(node));
        let is_loop = is_statement && node.is(LOOPS);
        self.scope.extend(declared.iter().filter(|_| is_loop));
        self.visit_children(node, is_statement, is_loop);
        if is_statement || node.is(LISTS) {
            self.scope.truncate(outer);
        }
        if !after.is_empty() {
            self.edits.insert(self.dialect.end_of(node), after);
        }
        self.scope.extend(declared.iter().filter(|_| !is_loop));
    }

    fn visit_return(&mut self, node: Node<'t>) -> Option<String> {
        let is_one_value =
            |value: &Node| !value.is("comma_expression sequence_expression initializer_list");
        let keyword =
            node.child("return").filter(|_| node.children().first().is_some_and(is_one_value))?;
        let [before, after] = self.dialect.returning(&self.place(), node.line())?;
        self.edits.replace(keyword.range(), before);
        Some(after)
    }

    fn visit_children(&mut self, node: Node<'t>, is_statement: bool, is_loop: bool) {
        let branches = Vec::from_iter(BRANCHES.iter().filter_map(|name| node.field(name)));
        let body =
            node.field("body").filter(|_| is_loop && self.dialect.is_recorded(&self.routines));
        for child in node.children() {
            let standing = match node.kind() {
                "labeled_statement" if child.is(LOOPS) => Standing::Bound,
                "labeled_statement" => Standing::Listed,
                "else_clause" | "caseCase" => Standing::Alone,
                _ if node.is(LISTS) => Standing::Listed,
                _ if is_statement && branches.contains(&child) => Standing::Alone,
                _ => Standing::Bound,
            };
            let known = self.scope.len();
            match body == Some(child) {
                true => self.visit_loop_body(node, child),
                false => self.visit(child, standing),
            }
            if is_statement || node.is(LISTS) {
                self.note_what_is_set(child, known);
            }
        }
    }

    /// `known` is how many variables there were before it.
    fn note_what_is_set(&mut self, node: Node<'t>, known: usize) {
        let is_earlier = |variable: &Variable| {
            self.scope[..known].iter().any(|other| other.name == variable.name)
        };
        let unset =
            self.visible().into_iter().filter(|variable| !variable.is_set && is_earlier(variable));
        let set =
            Vec::from_iter(unset.filter(|variable| self.dialect.sets(node, variable.name.text())));
        self.scope.extend(set.iter().map(|variable| Variable::set(variable.name)));
    }

    /// Its step comes before the loop's variable changes, so that the loop's line is seen to change it.
    fn visit_loop_body(&mut self, whole: Node<'t>, body: Node<'t>) {
        let test = whole.field("condition").filter(|test| test.start() > body.start());
        let line = test.unwrap_or(whole).line();
        let ([open, close], [before, after]) = (D::BRACES, D::AROUND_BODY);
        self.edits.insert(body.start(), format!("{open}{before}"));
        let outer = self.scope.len();
        self.loops.push(line);
        self.visit(body, Standing::Listed);
        self.loops.pop();
        self.scope.truncate(outer);
        self.edits
            .insert(self.dialect.end_of(body), format!("{after}; {}{close}", self.step(line)));
    }

    fn visit_routine(&mut self, routine: Routine<'t>) {
        let (node, body) = (routine.node, routine.body);
        let is_used = |variable: &Variable| {
            routine.captures
                && node.names().any(|name| D::is_same_name(name.text(), variable.name.text()))
        };
        let mut own = Vec::from_iter(self.visible().into_iter().filter(is_used));
        own.extend(&routine.variables);
        let outer = std::mem::replace(&mut self.scope, own);
        let loops = std::mem::take(&mut self.loops);
        self.routines.push(routine);
        // Pascal's inner routines stand before the body.
        node.fields("local").into_iter().for_each(|inner| self.visit(inner, Standing::Bound));
        self.dialect.enter(&self.place(), self.edits);
        self.visit_children(body, false, false);
        self.dialect.leave(&self.place(), self.edits);
        self.routines.pop();
        (self.scope, self.loops) = (outer, loops);
    }
}
