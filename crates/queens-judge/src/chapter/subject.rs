//! What a problem adds, so that programs for it can be judged.

use super::followed::Followed;
use super::holes::Holes;
use super::rows::Row;
use super::ways::{Held, Variable};
use crate::task::Part;
use queens_present::problems::{Cuts, Instance, ProblemName};
use queens_present::{Named, Phrase};

/// A path or an answer. What each number means is the problem's affair: an item, a square, a colour.
pub type Moves = Vec<usize>;

/// A search gives a sign of life for each million nodes.
const MOST_SIGNS: usize = 3;

queens_present::named_enum! {
    /// Courses set some problems in more ways than one.
    #[derive(Default)]
    Variant: #[default] Plain = "plain",
    /// Answers that look alike are given once.
    Distinct = "distinct",
    /// A number may be taken again and again.
    Reuse = "reuse",
    /// Only down and right.
    Forward = "forward",
    /// A tour may begin on any square.
    AnyStart = "any-start",
    /// The empty set is left out.
    NonEmpty = "non-empty"
}

/// The programs that a test is fair to.
#[derive(Clone, Copy, PartialEq)]
pub enum For {
    All,
    /// Its statement allows what a textbook's may not, such as numbers out of order.
    LeetCode,
    /// LeetCode promises that it does not occur.
    Others,
    Distinct,
    /// Equal numbers that stand apart, which only LeetCode's statement allows.
    Scattered,
}

/// One shape of instance, with the ways in which programs take it. Those are written with its [`Holes`].
pub struct Form {
    /// The likeliest first.
    pub variants: &'static [Variant],
    /// LeetCode's functions, which take the first of the calls.
    pub entries: &'static [(&'static str, Variant)],
    pub calls: &'static [&'static str],
    pub inputs: &'static [&'static str],
    /// The first is one that no program for another problem gets right, and is good to watch. The last is the largest.
    pub tests: &'static [(For, &'static str)],
}

type Open = fn(&str, Variant) -> Result<Box<dyn Subject>, Phrase>;

pub struct About {
    pub problem: ProblemName,
    /// A name has one of these in it, with `+` between parts that it must all have.
    pub names: &'static str,
    /// The same for tasks that are so like it that a right program for one would seem a wrong one for this.
    pub lookalikes: &'static str,
    /// What a program may give. LeetCode asks for the first.
    pub parts: &'static [Part],
    pub forms: &'static [Form],
    /// Whether a function may leave its answer in its first argument.
    pub fills_in: bool,
    pub open: Open,
    /// The instance that a size stands for, if one does.
    pub of_size: fn(usize) -> Option<String>,
    /// The instances that those variables may hold, the likeliest first.
    pub held_in: fn(&[Variable]) -> Vec<String>,
}

fn is_among(name: &str, names: &str) -> bool {
    let name = name.to_lowercase().replace(['_', '-', ' '], "");
    names.split_whitespace().any(|parts| parts.split('+').all(|part| name.contains(part)))
}

impl About {
    /// The plain one is first.
    pub fn variants(&self) -> Vec<Variant> {
        let is_own =
            |variant: &Variant| self.forms.iter().any(|form| form.variants.contains(variant));
        Variant::ALL.iter().copied().filter(is_own).collect()
    }

    /// All that any of its instances has.
    pub fn holes(&self) -> Vec<&'static str> {
        let tests =
            self.forms.iter().filter_map(|form| (self.open)(form.tests[0].1, Variant::Plain).ok());
        let mut all = Vec::new();
        for name in tests.flat_map(|subject| subject.holes().names()).chain(["instance"]) {
            all.extend((!all.contains(&name)).then_some(name));
        }
        all
    }

    pub fn is_named_by(&self, name: &str) -> bool {
        is_among(name, self.names)
    }

    pub fn is_mistaken_for(&self, name: &str) -> bool {
        is_among(name, self.lookalikes)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    /// `None` if it names something that the instance does not have.
    pub moves: Option<Moves>,
    pub text: String,
}

/// One way to take some rows.
#[derive(Default)]
pub struct Reading {
    pub answers: Vec<Answer>,
    /// The rows that are part of no answer.
    pub unread: usize,
}

/// One instance.
pub trait Subject: Send + Sync {
    fn instance(&self) -> &Instance;
    fn holes(&self) -> Holes;
    /// Each way to take those rows as answers.
    fn readings(&self, rows: &[Row]) -> Vec<Reading>;
    /// What a variable holds, taken in one of [`super::ways::READINGS`] ways.
    fn path(&self, held: Held, reading: usize) -> Option<Moves>;
    /// Makes those moves by the rules, as far as they go.
    fn follow(&self, moves: &[usize]) -> Followed;
    /// For a person to read.
    fn written(&self, moves: &[usize]) -> String;
    /// Instances that are one step smaller, the smallest first.
    fn smaller(&self) -> Vec<String>;

    /// The cells that a word of output stands for, unless it is prose.
    fn cells(&self, word: &str) -> Option<Vec<String>> {
        word.parse::<i64>().is_ok().then(|| vec![word.into()])
    }

    /// Whether the order of the moves makes no difference.
    fn is_a_set(&self) -> bool {
        false
    }

    /// The same for answers that count as one.
    fn key(&self, moves: &[usize]) -> Moves {
        let mut key = moves.to_vec();
        if self.is_a_set() {
            key.sort_unstable();
        }
        key
    }

    fn name(&self, single: usize) -> String {
        self.written(&[single])
    }

    /// It may stop at the `most`. The second says whether they are all.
    fn solutions(&self, most: usize) -> (Vec<Moves>, bool) {
        listed(self.instance(), most, |line| self.read_our_own(line))
    }

    /// A line as `solve` prints it.
    fn read_our_own(&self, line: &str) -> Option<Moves> {
        let rows = Row::of_line(line, &|word| self.cells(word));
        self.readings(&rows)
            .into_iter()
            .flat_map(|reading| reading.answers)
            .find_map(|answer| answer.moves)
    }

    /// The number that is the answer, where the problem is to make one as large as can be.
    fn best(&self) -> Option<u64> {
        None
    }
}

pub fn opened(problem: ProblemName, text: &str, cuts: Cuts) -> Result<Instance, Phrase> {
    Instance::read(problem, Some(text), Some(cuts))?.ok_or(Phrase::new("instance-needs-problem"))
}

/// As [`Subject::solutions`].
pub fn listed(
    instance: &Instance,
    most: usize,
    read: impl Fn(&str) -> Option<Moves>,
) -> (Vec<Moves>, bool) {
    let (mut all, mut signs, mut is_whole) = (Vec::new(), 0, true);
    // The cuts that find a first solution sooner only slow the whole search down.
    let cuts = if most > 1 && instance.problem() == ProblemName::KnightsTour {
        Cuts::NONE
    } else {
        Cuts::ALL
    };
    instance.with_cuts(cuts).start().list(&mut |line| {
        signs += usize::from(line.is_none());
        all.extend(line.and_then(|line| read(&line)));
        is_whole = all.len() < most && signs <= MOST_SIGNS;
        is_whole
    });
    (all, is_whole)
}
