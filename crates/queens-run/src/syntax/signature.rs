//! What each function of a file takes, and how it is called from outside.

use super::entry::Calls;
use super::grammar::{Function, Grammar, Role};
use super::tree::Node;

#[derive(Clone, Debug, Default)]
pub struct Signature {
    pub name: String,
    pub parameters: Vec<Typed>,
    /// Its type, in a language that declares one.
    pub returns: String,
    /// All of a call before its arguments, such as `new Solution().permute(`. An inner function has none.
    pub opening: Option<String>,
    pub is_recursive: bool,
    /// How many functions it leads to, itself included, and whether one of them is recursive.
    pub reach: usize,
    pub searches: bool,
    /// Whether it works with no variable and no size that is fixed outside it.
    pub is_alone: bool,
}

#[derive(Clone, Debug)]
pub struct Typed {
    pub name: String,
    /// Its declaration without its name, such as `vector<int>&`.
    pub kind: String,
    pub is_optional: bool,
}

pub fn signatures(grammar: &Grammar, root: Node) -> Vec<Signature> {
    let calls = Calls::new(grammar, root);
    let recursive = calls.recursive();
    let signature = |(place, function): (usize, &Function)| {
        let reached = calls.reach(&[place]);
        let is_own = |name: &str| name != "self";
        let parameters = function.parameters.iter().filter(|parameter| is_own(parameter.name));
        let typed = parameters.map(|parameter| Typed {
            name: parameter.name.into(),
            kind: kind_of(function, parameter.name).unwrap_or_default(),
            is_optional: parameter.is_optional,
        });
        Signature {
            name: function.name.into(),
            parameters: typed.collect(),
            returns: returned_type(function).unwrap_or_default(),
            opening: opening(grammar, &calls, function),
            is_recursive: recursive.contains(&place),
            reach: reached.len(),
            searches: !recursive.is_disjoint(&reached),
            is_alone: calls.are_alone(grammar, root, &reached),
        }
    };
    calls.functions.iter().enumerate().map(signature).collect()
}

fn opening(grammar: &Grammar, calls: &Calls, function: &Function) -> Option<String> {
    let (Grammar { new, of_class, .. }, name) = (grammar, function.name);
    let needs_nothing = |maker: &&Function| maker.parameters.iter().all(|own| own.is_optional);
    match function.role {
        // A method that was copied without its class.
        Role::Free if function.parameters.first().is_some_and(|first| first.name == "self") => {
            function.as_known.map(|_| format!("{name}(None, "))
        }
        Role::Free => Some(format!("{name}(")),
        Role::Static(class) => Some(format!("{class}{of_class}{name}(")),
        Role::Method(class) => {
            let makers =
                || calls.functions.iter().filter(|own| own.role == Role::Constructor(class));
            (makers().count() == 0 || makers().any(|maker| needs_nothing(&maker)))
                .then(|| format!("{new}{class}().{name}("))
        }
        Role::Constructor(_) | Role::Main | Role::Inner => None,
    }
}

fn kind_of(function: &Function, name: &str) -> Option<String> {
    let head = function.body.parent()?.descendants();
    let list = head.into_iter().find(|node| node.is("formal_parameters parameter_list"))?;
    list.children().into_iter().find_map(|declaration| {
        let own = declaration.names().filter(|own| own.text() == name).last()?;
        let (text, start) = (declaration.text(), own.start() - declaration.start());
        let after = text[start + name.len()..].split('=').next()?;
        Some(format!("{}{after}", &text[..start]).trim().to_owned())
    })
}

fn returned_type(function: &Function) -> Option<String> {
    let definition = function.body.parent()?;
    let head = definition.field("declarator").map_or("", Node::text);
    let stars =
        head.chars().take_while(|sign| matches!(sign, '*' | ' ')).filter(|sign| *sign == '*');
    Some(definition.field("type")?.text().chars().chain(stars).collect())
}
