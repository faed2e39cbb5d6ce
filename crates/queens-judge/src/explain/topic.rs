//! Which problem a program is for, and what its names say of that. They only say where to look first.

use super::program::{LEETCODE, Program};
use super::submission::Submission;
use crate::chapter::{About, Form, Variant, about};
use queens_present::problems::ProblemName;
use queens_present::{Named, Words};
use queens_run::{Node, Signature, is_among, parse, signatures};
use serde::{Deserialize, Serialize};
use std::collections::HashSet;

const QUEENS: [&str; 6] = ["queen", "皇后", "huanghou", "reina", "reine", "damen"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Topic {
    Problem(ProblemName),
    /// One whose answers we do not know.
    Other,
}

impl Default for Topic {
    fn default() -> Self {
        Self::QUEENS
    }
}

impl From<Topic> for String {
    fn from(topic: Topic) -> Self {
        topic.name().into()
    }
}

impl TryFrom<String> for Topic {
    /// The names that there are.
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        match name.trim().eq_ignore_ascii_case("other") {
            true => Ok(Self::Other),
            false => {
                ProblemName::from_name(&name).map(Self::Problem).map_err(|names| names + ", other")
            }
        }
    }
}

impl Topic {
    pub const QUEENS: Self = Self::Problem(ProblemName::Queens);

    pub fn name(self) -> &'static str {
        self.problem().map_or("other", Named::name)
    }

    pub fn problem(self) -> Option<ProblemName> {
        if let Self::Problem(problem) = self { Some(problem) } else { None }
    }

    /// What its names suggest, before it has been run.
    pub fn likely(submission: &Submission) -> Self {
        let names = Names::of(submission);
        let entry = names
            .entry(&Vec::from_iter(ProblemName::others().filter_map(about)))
            .map(|entry| entry.about);
        match entry.or(names.problems().first().copied()) {
            _ if names.suggest_queens() || names.functions.is_empty() => Self::QUEENS,
            Some(about) => Self::Problem(about.problem),
            None if names.suggest_a_board() => Self::QUEENS,
            None => Self::Other,
        }
    }

    pub fn title(self, words: &Words) -> String {
        self.problem().map_or_else(|| words.get("problem-other"), |problem| problem.title(words))
    }

    /// `None` for queens too.
    pub fn about(self) -> Option<&'static About> {
        about(self.problem()?)
    }
}

/// One of LeetCode's functions, as she has written it.
#[derive(Clone)]
pub struct Entry {
    pub signature: Signature,
    pub about: &'static About,
    pub form: &'static Form,
    pub variant: Variant,
}

pub struct Names {
    /// Of the file that is started.
    pub functions: Vec<Signature>,
    /// The names of the functions and the classes of all her files, and those of the files.
    titles: Vec<String>,
    /// Each word of every name in them, in small letters.
    all: HashSet<String>,
    speaks_of_queens: bool,
    /// Whether it has both the sum and the difference of two variables, and whether it looks either up or matches it.
    diagonals: [bool; 2],
}

/// The sign and the two terms of `row - col`, or of `q[i] - i`.
fn sum_or_difference(node: Node<'_>) -> Option<(&str, [&str; 2])> {
    let [one, sign, other] = node.tokens()[..] else { return None };
    let mut names = [one.text(), other.text()];
    names.sort_unstable();
    let varies = |term: Node| term.is_name() || is_an_item(term);
    (varies(one) && varies(other) && is_among(sign.text(), "+ -")).then_some((sign.text(), names))
}

fn is_an_item(node: Node) -> bool {
    node.is("subscript subscript_expression array_access exprSubscript")
}

/// A diagonal's number is an index, or is matched with another. A weight's sum is only held to a limit.
fn is_looked_up(node: Node) -> bool {
    let matches = |outer: Node| {
        !outer.kind().contains("assign")
            && outer.tokens().iter().any(|sign| {
                is_among(sign.text(), "== != === !== <> in not")
                    || sign.is("kEq")
                    || sign.text() == "not in"
            })
    };
    node.ancestors().take(3).any(|outer| is_an_item(outer) || matches(outer))
}

/// Those of `isSafe` or `is_safe`, and the whole.
fn words(name: &str) -> Vec<String> {
    let letters = Vec::from_iter(name.chars());
    let parts =
        letters.chunk_by(|one, next| *one != '_' && !(one.is_lowercase() && next.is_uppercase()));
    parts
        .map(String::from_iter)
        .chain([name.replace('_', "")])
        .map(|word| word.to_lowercase())
        .collect()
}

impl Names {
    pub fn of(submission: &Submission) -> Self {
        let Program { language, source, .. } = &submission.program;
        let mut names = Self {
            functions: signatures(*language, source),
            titles: Vec::new(),
            all: HashSet::new(),
            speaks_of_queens: false,
            diagonals: [false; 2],
        };
        for file in submission.sources() {
            let lower = format!("{} {}", file.name, file.source).to_lowercase();
            names.speaks_of_queens |= QUEENS.iter().any(|word| lower.contains(word));
            names.titles.push(file.name.rsplit('/').next().unwrap_or_default().into());
            names.titles.extend(
                signatures(file.language, &file.source).into_iter().map(|function| function.name),
            );
            let Some(tree) = parse(file.language, &file.source) else { continue };
            let classes = tree
                .root()
                .descendants()
                .filter(|node| node.kind().starts_with("class_") || node.is("moduleName"));
            names.titles.extend(classes.filter_map(|class| {
                Some(class.field("name").or(class.is("moduleName").then_some(class))?.text().into())
            }));
            names.all.extend(tree.root().names().flat_map(|name| words(name.text())));
            let terms = Vec::from_iter(tree.root().descendants().filter_map(sum_or_difference));
            let has_both =
                terms.iter().any(|(sign, pair)| *sign == "+" && terms.contains(&("-", *pair)));
            let has_one = tree
                .root()
                .descendants()
                .any(|node| sum_or_difference(node).is_some() && is_looked_up(node));
            names.diagonals =
                [names.diagonals[0] || has_both, names.diagonals[1] || has_one || has_both];
        }
        names
    }

    pub fn has(&self, parts: &[&str]) -> bool {
        self.all.iter().any(|name| parts.iter().any(|part| name.contains(part)))
    }

    pub fn has_recursion(&self) -> bool {
        self.functions.iter().any(|function| function.is_recursive)
    }

    pub fn are_of_queens(&self) -> bool {
        self.functions.iter().any(|function| LEETCODE.contains(&&*function.name))
            || self.has(&QUEENS)
    }

    /// Its comments and its strings count too.
    pub fn suggest_queens(&self) -> bool {
        self.speaks_of_queens || self.has(&["diag", "attack"])
    }

    /// Such as a maze or a Sudoku has too.
    pub fn suggest_a_board(&self) -> bool {
        let begins = |word: &String| {
            ["row", "col", "board", "safe", "issafe"].iter().any(|start| word.starts_with(start))
        };
        self.suggest_both_diagonals() || self.all.iter().any(begins)
    }

    pub fn suggest_both_diagonals(&self) -> bool {
        self.diagonals[0] || self.all.contains("abs")
    }

    pub fn suggest_diagonals(&self) -> bool {
        self.diagonals[1]
    }

    /// Whether a failure at that problem may only mean that it is for another task.
    pub fn suggest_a_lookalike(&self, about: &About) -> bool {
        // Queens are permutations with a test of the diagonals.
        let may_be_queens =
            about.problem == ProblemName::Permutations && self.suggest_both_diagonals();
        may_be_queens || self.titles.iter().any(|title| about.is_mistaken_for(title))
    }

    /// The problems that its functions, its classes or its files are named for. One that is named in more words goes first.
    pub fn problems(&self) -> Vec<&'static About> {
        // Any program may have a variable for a subset or a colour, but not for a maze.
        let is_apart = |about: &About| {
            [ProblemName::Maze, ProblemName::Sudoku, ProblemName::Knapsack].contains(&about.problem)
        };
        let is_named = |about: &&About| {
            self.titles
                .iter()
                .chain(self.all.iter().filter(|_| is_apart(about)))
                .any(|title| about.is_named_by(title))
        };
        let mut named = Vec::from_iter(ProblemName::others().filter_map(about).filter(is_named));
        let is_titled = |about: &About| self.titles.iter().any(|title| about.is_named_by(title));
        named.sort_by_key(|about| (!is_titled(about), !about.names.contains('+')));
        named
    }

    /// The first that takes what LeetCode gives it. Outside its class, a common name needs its parameter's too.
    pub fn entry(&self, problems: &[&'static About]) -> Option<Entry> {
        let forms =
            problems.iter().flat_map(|about| about.forms.iter().map(move |form| (*about, form)));
        let known =
            Vec::from_iter(forms.flat_map(|(about, form)| {
                form.entries.iter().map(move |entry| (about, form, entry))
            }));
        self.functions.iter().filter(|function| function.opening.is_some()).find_map(|function| {
            let &(about, form, &(_, variant)) =
                known.iter().find(|(.., (name, _))| *name == function.name)?;
            let is_own = |name: &str| !name.ends_with("Size") && !name.ends_with("Sizes");
            let required = function
                .parameters
                .iter()
                .filter(|own| !own.is_optional && is_own(&own.name))
                .count();
            let is_common = ["permute", "subsets"].contains(&&*function.name);
            let is_leetcodes =
                !is_common || function.parameters.first().is_some_and(|first| first.name == "nums");
            (is_leetcodes && required == form.calls[0].split(',').count()).then(|| Entry {
                signature: function.clone(),
                about,
                form,
                variant,
            })
        })
    }
}
