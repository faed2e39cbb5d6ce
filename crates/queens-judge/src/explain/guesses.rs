//! The ways in which a program may take an instance, by what its source says. Only a run shows which is right.

use super::giving::Giving;
use super::options::Options;
use super::suite::Suite;
use super::topic::{Entry, Names};
use crate::chapter::{About, Case, Form, Variant};
use crate::task::Part;
use queens_run::ProgramLanguage;

const MOST_FUNCTIONS: usize = 3;

pub struct Guesses<'r> {
    pub options: &'r Options,
    pub language: ProgramLanguage,
    pub names: &'r Names,
    /// Those that the user or the program's names speak of. It may be found wrong only at these, unless it first gets
    /// an instance right.
    pub likely: Vec<&'static About>,
    /// The others that are worth a try.
    pub unlikely: Vec<&'static About>,
}

impl Guesses<'_> {
    pub fn problems(&self) -> Vec<&'static About> {
        [&self.likely[..], &self.unlikely].concat()
    }

    pub fn is_likely(&self, about: &About) -> bool {
        self.likely.iter().any(|own| own.problem == about.problem)
    }

    pub fn asked(&self, about: &About, usual: &[Variant]) -> (Vec<Variant>, Vec<Part>) {
        let options = self.options;
        let is_distinct = usual.contains(&Variant::Distinct)
            && self.names.has(&["unique", "distinct", "withdup"]);
        let variant = options.variant.or(is_distinct.then_some(Variant::Distinct));
        // A factorial is no search for permutations.
        let may_count =
            options.problem.is_some() || (self.is_likely(about) && self.names.has_recursion());
        let parts =
            about.parts.iter().filter(|part| may_count || **part != Part::Count).copied().collect();
        (
            variant.map_or(usual.into(), |variant| vec![variant]),
            options.expect.map_or(parts, |expect| vec![expect.into()]),
        )
    }

    fn suite(&self, giving: Giving, about: &'static About, form: &'static Form) -> Suite {
        let (variants, parts) = self.asked(about, form.variants);
        Suite { giving, about, form, variants, parts, is_entry: false, plains: Vec::new() }
    }

    fn takes(&self, suite: &Suite) -> bool {
        let case = Case::read(suite.about.problem, suite.form.tests[0].1, Variant::Plain);
        case.is_ok_and(|case| suite.giving.invocation(self.language, &case).is_some())
    }

    /// Other sites have the same name for a Sudoku of numbers.
    pub fn by_entry(&self, Entry { signature, about, form, variant }: Entry) -> Vec<Suite> {
        // Beside a `combinationSum1`, a 2 is her second way to do the same.
        let stem = signature.name.trim_end_matches(|c: char| c.is_ascii_digit());
        let is_numbered = stem != signature.name
            && self
                .names
                .functions
                .iter()
                .any(|other| other.name != signature.name && other.name.starts_with(stem));
        let usual = if is_numbered { form.variants.into() } else { vec![variant] };
        let variants = self.options.variant.map_or(usual, |variant| vec![variant]);
        let givings = form
            .calls
            .iter()
            .take(1 + usize::from(about.fills_in))
            .filter_map(|arguments| Giving::by_function(&signature, arguments));
        let suite = |giving| Suite {
            is_entry: true,
            variants: variants.clone(),
            parts: vec![about.parts[0]],
            ..self.suite(giving, about, form)
        };
        givings.map(suite).filter(|suite| self.takes(suite)).collect()
    }

    fn forms(&self) -> Vec<(&'static About, &'static Form)> {
        self.problems()
            .into_iter()
            .flat_map(|about| about.forms.iter().map(move |form| (about, form)))
            .collect()
    }

    /// Of the functions that lead to a search, those that lead to most.
    pub fn calls(&self) -> Vec<Suite> {
        let (functions, forms) = (&self.names.functions, self.forms());
        if let Some(call) = &self.options.call {
            return forms
                .into_iter()
                .map(|(about, form)| self.suite(Giving::written(call, functions), about, form))
                .collect();
        }
        let has_search = functions.iter().any(|function| function.searches);
        let mut callable = Vec::from_iter(functions.iter().filter(|own| {
            own.opening.is_some() && !own.parameters.is_empty() && own.searches == has_search
        }));
        callable.sort_by_key(|function| std::cmp::Reverse(function.reach));
        let mut all = Vec::new();
        for (function, (about, form)) in callable
            .into_iter()
            .take(MOST_FUNCTIONS)
            .flat_map(|own| forms.iter().map(move |form| (own, *form)))
        {
            let givings =
                form.calls.iter().filter_map(|arguments| Giving::by_function(function, arguments));
            all.extend(
                givings
                    .map(|giving| self.suite(giving, about, form))
                    .filter(|suite| self.takes(suite)),
            );
        }
        all
    }

    pub fn inputs(&self) -> Vec<Suite> {
        let of_form = |(about, form): (&'static About, &'static Form)| {
            let templates =
                self.options.input.as_deref().map_or(form.inputs.into(), |own| vec![own]);
            Vec::from_iter(
                templates
                    .into_iter()
                    .map(|template| self.suite(Giving::Input(template.into()), about, form)),
            )
        };
        self.forms().into_iter().flat_map(of_form).collect()
    }
}
