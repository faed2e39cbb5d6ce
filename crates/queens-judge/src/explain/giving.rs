//! How a program is given an instance: in a call, as its input, or not at all.

use super::plain::{Runs, Start};
use super::recording::Header;
use super::source::with_size;
use super::topic::Topic;
use crate::chapter::{Case, ENTRIES, Exercise, Holes, holes_in};
use queens_present::Phrase;
use queens_run::{Argument, Invocation, ProgramLanguage, Signature, Trial};
use serde_json::Value;

/// The texts are written with an instance's holes.
#[derive(Clone, Debug)]
pub enum Giving {
    /// Of that function of hers, if it is known which.
    Call(String, Option<Signature>),
    Input(String),
    /// On its command line.
    Arguments(String),
    /// It has an instance of its own.
    Nothing,
}

/// All before the bracket that the call's last one closes, and the arguments in those.
fn parts(call: &str) -> Option<(&str, Vec<&str>)> {
    let inside = call.trim_end().strip_suffix(')')?;
    let (mut depth, mut end, mut arguments) = (0, inside.len(), Vec::new());
    for (at, sign) in inside.char_indices().rev() {
        match sign {
            ')' | ']' | '}' => depth += 1,
            '(' | ',' if depth == 0 => {
                arguments
                    .splice(..0, Some(inside[at + 1..end].trim()).filter(|text| !text.is_empty()));
                end = at;
                if sign == '(' {
                    return Some((&call[..=at], arguments));
                }
            }
            '(' | '[' | '{' => depth -= 1,
            _ => {}
        }
    }
    None
}

fn in_code(text: &str, Holes(holes): &Holes) -> String {
    holes.iter().fold(text.into(), |text, (name, value)| {
        text.replace(&format!("{{{name}}}"), &value.to_string())
    })
}

/// What `{instance}` stands for in a call: the arguments that LeetCode, or else most programs, have for it.
fn usual_arguments(case: &Case) -> &'static str {
    let has_length = case.holes().get("k").is_some();
    let forms =
        case.about().forms.iter().filter(|form| {
            form.calls.first().is_some_and(|call| call.contains("{k}") == has_length)
        });
    forms.min_by_key(|form| form.entries.is_empty()).map_or("", |form| form.calls[0])
}

impl Giving {
    /// A call that somebody has written, in which `N` is `{n}`.
    pub fn written(call: &str, functions: &[Signature]) -> Self {
        let opening = parts(call).map_or("", |(opening, _)| opening.trim_end_matches(['(', ' ']));
        let name = opening.rsplit(|c: char| !c.is_alphanumeric() && c != '_').next();
        Self::Call(
            with_size(call, "{n}"),
            functions.iter().find(|function| Some(&*function.name) == name).cloned(),
        )
    }

    /// `None` unless that function can be called from outside.
    pub fn by_function(function: &Signature, arguments: &str) -> Option<Self> {
        Some(Self::Call(
            format!("{}{arguments})", function.opening.as_ref()?),
            Some(function.clone()),
        ))
    }

    fn template(&self) -> &str {
        match self {
            Self::Call(template, _) | Self::Input(template) | Self::Arguments(template) => template,
            Self::Nothing => "{instance}",
        }
    }

    /// Whether it tells her program all of that case. One that takes only N counts as it did for `known`.
    pub fn tells(&self, case: &Case, known: &Case) -> bool {
        let (holes, has) = (case.holes(), |names: &[&str]| {
            holes_in(self.template()).any(|hole| names.contains(&hole))
        });
        let items = holes
            .get("items")
            .and_then(Value::as_array)
            .filter(|_| !has(&["items", "word", "instance"]));
        let first = known.holes().get("items").and_then(|items| items[0].as_i64()).unwrap_or(1);
        let is_a_count =
            items.is_none_or(|items| items.iter().zip(first..).all(|(item, count)| *item == count));
        let is_square = !has(&["n"]) || holes.get("rows") == holes.get("cols");
        let has_length = holes.get("k").is_none() || has(&["k", "instance"]);
        is_a_count
            && is_square
            && has_length
            && holes_in(self.template()).all(|hole| hole == "instance" || holes.get(hole).is_some())
    }

    /// `None` if her function's types do not take that.
    pub fn invocation(&self, language: ProgramLanguage, case: &Case) -> Option<Invocation> {
        let Self::Call(call, function) = self else { return None };
        let (call, holes) = (call.replace("{instance}", usual_arguments(case)), case.holes());
        let argument = |text: &&str| {
            let text = in_code(text, &holes);
            serde_json::from_str::<Value>(&text)
                .ok()
                .filter(|value| !value.is_boolean() && !value.is_null() && !value.is_object())
                .map_or(Argument::Code(text), Argument::Value)
        };
        let (function, (opening, arguments)) = function.as_ref().zip(parts(&call))?;
        // A method that was copied without its class has a `None` for its object.
        let own = function.opening.as_deref().filter(|own| call.starts_with(own));
        let arguments = &arguments[own.map_or(0, |own| own.matches(',').count())..];
        function.invocation(
            (language, own.unwrap_or(opening)),
            &Vec::from_iter(arguments.iter().map(argument)),
            case.about().fills_in,
        )
    }

    /// As she would write it.
    pub fn call(&self, language: ProgramLanguage, case: &Case) -> Option<Invocation> {
        let Self::Call(call, _) = self else { return None };
        let call = in_code(&call.replace("{instance}", usual_arguments(case)), &case.holes());
        self.invocation(language, case).or(Some(Invocation {
            shown: call.clone(),
            call,
            arguments: Vec::new(),
        }))
    }

    pub fn input(&self, case: &Case) -> String {
        let Self::Input(template) = self else { return String::new() };
        case.holes()
            .filled(&template.replace("\\n", "\n"))
            .replace("{instance}", case.text().trim())
            + "\n"
    }

    pub fn plan<E: From<Phrase>>(&self, runs: &Runs<E>, exercise: Exercise) -> (Header, Trial) {
        let (header, trial) = runs.plan(&Start::default(), 0);
        let call = self.call(runs.submission.program.language, &exercise.case);
        let trial = Trial {
            size: None,
            input: self.input(&exercise.case),
            alone: matches!(self, Self::Call(_, Some(function)) if function.is_alone && runs.outline.is_script),
            arguments: match self {
                Self::Arguments(template) => {
                    exercise.case.holes().filled(template).split(' ').map(String::from).collect()
                }
                _ => call.as_ref().map_or(Vec::new(), |call| call.arguments.clone()),
            },
            call: call.as_ref().map(|call| call.call.clone()),
            entries: &ENTRIES,
            ..trial
        };
        let problem = Topic::Problem(exercise.case.problem());
        (
            Header {
                problem,
                exercise: Some(exercise),
                call: call.map(|call| call.shown),
                size: None,
                has_own_size: false,
                ..header
            },
            trial,
        )
    }
}

#[test]
fn a_call_is_cut_at_its_last_brackets() {
    assert_eq!(
        parts("new S().f({items}, [0, 1], g(2))"),
        Some(("new S().f(", vec!["{items}", "[0, 1]", "g(2)"]))
    );
    assert_eq!(parts("f()"), Some(("f(", vec![])));
    assert_eq!(parts("f(1) + 2"), None);
}
