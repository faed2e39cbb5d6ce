//! Finds the function that a file means to be called with N.
//!
//! A wrong guess would get a right program accused, so it names one only when it is sure.

use super::grammar::{Function, Grammar, Role};
use super::size::is_size_name;
use super::tree::Node;
use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

/// A number such as these may be a bound that some board up to N = 8 outgrows.
const BOUNDS: RangeInclusive<usize> = 4..=15;
/// In a larger file, following every call would take too long.
const MOST_FUNCTIONS: usize = 300;

#[derive(Clone, Debug)]
pub struct Entry {
    /// In her language, with `N` for the size.
    pub call: String,
    /// Whether it works with no global variable, and no fixed size.
    pub is_alone: bool,
}

/// Which functions each one may call. They are told by their places in `functions`.
pub struct Calls<'t> {
    pub functions: Vec<Function<'t>>,
    callees: Vec<Vec<usize>>,
}

impl<'t> Calls<'t> {
    pub fn new(grammar: &Grammar, root: Node<'t>) -> Self {
        let mut functions = grammar.functions(root);
        functions.truncate(MOST_FUNCTIONS);
        let mut by_name = HashMap::<&str, Vec<usize>>::new();
        for (place, function) in functions.iter().enumerate() {
            let name =
                if let Role::Constructor(class) = function.role { class } else { function.name };
            by_name.entry(name).or_default().push(place);
        }
        let callees = |function: &Function| {
            let mut names: HashSet<&str> = function.body.names().map(Node::text).collect();
            names
                .retain(|name| function.parameters.iter().all(|parameter| parameter.name != *name));
            names.into_iter().filter_map(|name| by_name.get(name)).flatten().copied().collect()
        };
        Self { callees: functions.iter().map(callees).collect(), functions }
    }

    /// Those, and all that they lead to.
    pub fn reach(&self, start: &[usize]) -> HashSet<usize> {
        let (mut found, mut pending) = (HashSet::new(), start.to_vec());
        while let Some(place) = pending.pop() {
            pending.extend(self.callees[place].iter().filter(|_| !found.contains(&place)));
            found.insert(place);
        }
        found
    }

    pub fn recursive(&self) -> HashSet<usize> {
        let all = 0..self.functions.len();
        all.filter(|place| self.reach(&self.callees[*place]).contains(place)).collect()
    }

    /// What is run by itself: a script's statements, or `main`.
    fn outside(&self, grammar: &Grammar, root: Node<'t>) -> Vec<Node<'t>> {
        let mains = self.functions.iter().filter(|function| function.role == Role::Main);
        let statements = root.children().into_iter().filter(|node| (grammar.runs)(*node));
        statements.chain(mains.map(|main| main.body)).collect()
    }

    /// Whether those need no variable, and no size, that is fixed outside them.
    pub fn are_alone(&self, grammar: &Grammar, root: Node<'t>, reached: &HashSet<usize>) -> bool {
        let functions = &self.functions;
        let is_in_function = |node: &Node| {
            functions.iter().any(|function| function.body.range().contains(&node.start()))
        };
        // Where there is a `main`, a field has its value from the start.
        let has_fixed_field = functions.iter().any(|function| function.role == Role::Main)
            && root.descendants().any(|node| is_bound(node) && !is_in_function(&node));
        let reached = Vec::from_iter(reached.iter().map(|place| &functions[*place]));
        !has_fixed_field && !shares_variables(grammar, &reached, &self.outside(grammar, root))
    }

    /// Whether it holds every other function, and counts up to its one parameter, whatever that is called.
    fn is_all_there_is(&self, place: usize) -> bool {
        let Function { parameters, body, .. } = &self.functions[place];
        let [only] = &parameters[..] else { return false };
        let is_bound = |name: Node| {
            name.parent().is_some_and(|parent| {
                parent.text().ends_with(&format!("< {}", only.name))
                    || parent
                        .parent()
                        .is_some_and(|call| call.text() == format!("range({})", only.name))
            })
        };
        self.functions
            .iter()
            .all(|other| body.start() <= other.body.start() && other.body.end() <= body.end())
            && !self.callees[place].contains(&place)
            && only.may_be_whole
            && body.names().any(is_bound)
    }

    /// Each call that could be made, and the functions that it starts.
    fn possible(&self, grammar: &Grammar, known: &[&str]) -> Vec<(String, Vec<usize>)> {
        let Grammar { new, of_class, .. } = grammar;
        let call = |(place, function): (usize, &Function)| {
            let (name, given) = (
                function.name,
                arguments(function, known)
                    .or_else(|| self.is_all_there_is(place).then_some("N"))?,
            );
            Some(match function.role {
                Role::Free => (format!("{name}({given})"), vec![place]),
                Role::Static(class) => (format!("{class}{of_class}{name}({given})"), vec![place]),
                Role::Constructor(class) if given == "N" => {
                    (format!("{new}{class}(N)"), vec![place])
                }
                Role::Method(class) => {
                    let all = self.functions.iter().enumerate();
                    let mut makers =
                        all.filter(|(_, other)| other.role == Role::Constructor(class)).peekable();
                    let (made, first) = match makers.peek() {
                        None => ("", None),
                        Some(_) => makers
                            .filter_map(|(first, maker)| {
                                Some((arguments(maker, known)?, Some(first)))
                            })
                            .max()?,
                    };
                    (
                        format!("{new}{class}({made}).{name}({given})"),
                        first.into_iter().chain([place]).collect(),
                    )
                }
                _ => return None,
            })
        };
        self.functions.iter().enumerate().filter_map(call).collect()
    }
}

/// `N` if it takes the size, and nothing if it needs nothing.
fn arguments(function: &Function, known: &[&str]) -> Option<&'static str> {
    let required = function.parameters.iter().filter(|parameter| !parameter.is_optional).count();
    let is_known = known.contains(&function.name);
    match function.parameters.first() {
        Some(first)
            if required <= 1
                && first.may_be_whole
                && (is_known || is_size_name(first.name, "a")) =>
        {
            Some("N")
        }
        _ if required == 0 => Some(""),
        _ => function.as_known.filter(|_| is_known),
    }
}

/// `known` names the functions that are sure to start a program, the likeliest first.
pub fn find<'t>(
    grammar: &Grammar,
    root: Node<'t>,
    calls: &Calls<'t>,
    known: &[&str],
) -> Option<Entry> {
    let (functions, recursive) = (&calls.functions, calls.recursive());
    let mains = Vec::from_iter(functions.iter().filter(|function| function.role == Role::Main));
    let choice = |(call, start): (String, Vec<usize>)| {
        let (reached, name) = (calls.reach(&start), functions[*start.last()?].name);
        let searches = match recursive.is_empty() {
            true => 2 * reached.len() > functions.len(),
            false => !recursive.is_disjoint(&reached),
        };
        // A method that the constructor has already run would give each answer twice.
        let repeats = start.len() == 2 && calls.reach(&start[..1]).contains(&start[1]);
        let is_known = known.contains(&name);
        let is_fit = match mains.is_empty() {
            true => is_known || (searches && !repeats),
            false => is_known && grammar.calls_beside_main,
        };
        let rank = (known.first() == Some(&name), is_known, call.contains("N)"), reached.len());
        is_fit.then_some((rank, call, reached))
    };
    let choices = calls.possible(grammar, known).into_iter().filter_map(choice);
    let ((_, is_known, is_sized, _), call, reached) =
        choices.rev().max_by_key(|choice| choice.0)?;

    let are_alone = calls.are_alone(grammar, root, &reached);
    let reached = Vec::from_iter(reached.iter().map(|place| &functions[*place]));
    let mut inside = reached.iter().flat_map(|function| function.body.descendants());
    let is_alone = is_sized && are_alone && (is_known || !inside.any(is_bound));
    let outside = calls.outside(grammar, root);
    let mut named = outside.iter().flat_map(|node| node.names());
    let is_called = named.any(|name| reached.iter().any(|function| function.name == name.text()));
    (is_alone || !is_called).then_some(Entry { call, is_alone })
}

fn is_bound(node: Node) -> bool {
    node.number().is_some_and(|n| BOUNDS.contains(&n))
}

/// Whether those functions read a variable that is set outside them.
fn shares_variables(grammar: &Grammar, reached: &[&Function], outside: &[Node]) -> bool {
    let assigned: HashSet<&str> = outside.iter().flat_map(|node| grammar.bound(*node)).collect();
    let parameters =
        reached.iter().flat_map(|function| &function.parameters).map(|parameter| parameter.name);
    let own: HashSet<&str> = reached
        .iter()
        .flat_map(|function| grammar.bound(function.body))
        .chain(parameters)
        .collect();
    let is_field =
        |name: Node| name.parent().and_then(|parent| parent.field("attribute")) == Some(name);
    let is_shared = |node: Node| {
        node.is("identifier")
            && assigned.contains(node.text())
            && !own.contains(node.text())
            && !is_field(node)
    };
    let mut inside = reached.iter().flat_map(|function| function.body.descendants());
    inside.any(|node| node.is("global_statement") || is_shared(node))
}
