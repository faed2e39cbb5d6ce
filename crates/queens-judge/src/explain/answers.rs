//! What a program printed or returned, as `check` judges it.

use super::beside::Beside;
use super::printed_boards::without_boards;
use super::program::LEETCODE;
use super::recording::Recording;
use super::source::{has_word, words};
use super::topic::Topic;
use crate::chapter::{Exercise, Graded};
use crate::check::{self, Asked, Expect, Fault, Marking, Mistake, Offer, Statement};
use crate::task::{Case, Part, Task, are_the_first};
use queens_core::{Position, Size};
use queens_present::Phrase;
use queens_run::How;
use queens_run::value::{items, whole_number};
use serde_json::Value;

/// Past this size no program of a student's lists every solution.
const LARGEST_LISTED: usize = 13;
/// Bytes of a run for another problem that has met a limit.
const READ_OF_THE_ENDLESS: usize = 32 << 10;
const COUNT_WORDS: &str = "solutions solution count total ways number found answer";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    All,
    /// One of each symmetry class.
    Unique,
    /// The right total, and no wrong board.
    Count,
    /// One solution, where one is wanted.
    One,
    /// One solution, and no sign of how many are wanted.
    OneOfUnknown,
    /// Boards, of which some are wrong, repeated or missing.
    Faulty,
    WrongCount(u64),
    /// It says something else that is not so, as [`Answers::untruth`] tells.
    Untrue,
    /// No board, nor anything that might be one.
    Nothing,
    /// Something that was not understood.
    Unread,
}

impl Outcome {
    pub fn is_right(self) -> bool {
        matches!(self, Self::All | Self::Unique | Self::Count | Self::One)
    }
}

pub struct Answers {
    pub outcome: Outcome,
    pub size: Option<Size>,
    /// How many solutions the board has, where that is quickly known.
    pub total: Option<u64>,
    pub marking: Marking,
    pub offers: Vec<Offer>,
    pub is_returned: bool,
    pub expect: Option<Expect>,
    /// What it gives, if that is right.
    pub parts: Vec<Part>,
    pub untruth: Option<Phrase>,
    /// Whether words say that its wrong count is one of solutions.
    pub is_count_worded: bool,
    /// The whole numbers that stand outside its boards.
    pub numbers: Vec<u64>,
    /// For another problem there is only this, and the outcome.
    pub graded: Option<Graded>,
}

impl Answers {
    pub fn of(recording: &Recording) -> Self {
        if recording.header.problem != Topic::QUEENS {
            return Self::of_another_problem(recording);
        }
        let printed = Self::read(recording, &without_boards(without_prompt(recording)), None);
        let result = recording.result.as_ref().filter(|it| !it.is_null() && !it.is_boolean());
        let Some(result) = result else { return printed };
        let returned = Self::read(recording, &as_printed(result), Some(result));
        let has_boards = |it: &Self| !it.offers.is_empty();
        let is_printed = match is_leetcode(recording) {
            true => false,
            // On a board with no solution, silence is right too.
            false if recording.output.trim().is_empty() => false,
            false => printed.outcome.is_right() || (has_boards(&printed) && !has_boards(&returned)),
        };
        if is_printed { printed } else { returned }
    }

    fn of_another_problem(recording: &Recording) -> Self {
        let grade = |exercise: &Exercise| {
            // An empty line may be an answer, so the prompt leaves none.
            let (prompt, output) =
                (recording.header.prompt.as_deref().unwrap_or_default(), &recording.output);
            let printed = output.strip_prefix(prompt).unwrap_or(output);
            let end = if recording.ending.is_limit() {
                printed.floor_char_boundary(READ_OF_THE_ENDLESS)
            } else {
                printed.len()
            };
            let end =
                if end < printed.len() { printed[..end].rfind('\n').unwrap_or(0) } else { end };
            exercise.grade(&printed[..end], recording.result.as_ref())
        };
        let graded = recording.header.exercise.as_ref().map(grade);
        let outcome = match &graded {
            Some(graded) if graded.is_right() => Outcome::All,
            Some(graded) if graded.is_sure => Outcome::Faulty,
            _ => Outcome::Unread,
        };
        Self { outcome, graded, ..Self::unread(recording.result.is_some()) }
    }

    /// The files that it has written, unless what it printed is the answer. Boards go before all else.
    pub fn in_files(recording: &Recording) -> String {
        let has_boards = |text: &&String| !Self::read(recording, text, None).offers.is_empty();
        let is_printed = |answers: Self| {
            answers.outcome.is_right()
                || !answers.offers.is_empty()
                || answers.graded.is_some_and(|graded| !graded.answers.is_empty())
        };
        if recording.written.is_empty() || is_printed(Self::of(recording)) {
            return String::new();
        }
        let with_boards = Vec::from_iter(recording.written.iter().filter(has_boards));
        let texts =
            if with_boards.is_empty() { recording.written.iter().collect() } else { with_boards };
        texts.into_iter().map(|text| format!("\n{text}")).collect()
    }

    /// Whether it has a board with a queen on it, or a count that is not 0.
    pub fn has_any(&self) -> bool {
        match self.outcome {
            Outcome::Count | Outcome::Unique | Outcome::WrongCount(1..) => true,
            _ if let Some(graded) = &self.graded => {
                !graded.answers.is_empty() || graded.count.is_some()
            }
            _ => self.offers.iter().any(|offer| !offer.squares.is_empty()),
        }
    }

    pub fn begin_with(&self, first: &Self) -> bool {
        let (own, start) = (self.offers.iter(), &first.offers);
        match start.is_empty() {
            true => self.numbers.starts_with(&first.numbers),
            false => {
                own.take(start.len()).map(|it| &it.squares).eq(start.iter().map(|it| &it.squares))
            }
        }
    }

    pub fn are_same(&self, other: &Self) -> bool {
        let are_counted_alike =
            self.outcome == other.outcome || !matches!(self.outcome, Outcome::WrongCount(_));
        self.begin_with(other)
            && other.begin_with(self)
            && are_counted_alike
            && self.graded == other.graded
    }

    fn read(recording: &Recording, text: &str, result: Option<&Value>) -> Self {
        let header = &recording.header;
        let check = |size, wants_all: bool| {
            let asked = Asked {
                size,
                base: header.stated.base,
                expect: wants_all.then_some(Expect::All),
                most_offers: usize::MAX,
            };
            check::mark(text.to_owned().into(), asked).unwrap_or_default()
        };
        // What it read may not have been N, so solutions of another size speak for themselves.
        let free = check(None, false);
        let shown = free.size.filter(|n| *n >= 4 && free.correct > 0);
        let is_other = recording.header.call.is_none() && free.finding_count == 0;
        let n = shown.filter(|_| is_other).or(header.size).or(shown);
        let are_whole = free.offers.iter().all(|it| !it.fault.as_ref().is_some_and(is_malformed));
        let n = n.or_else(|| header.program.outline().size);
        let n = n.or(free.size.filter(|n| *n >= 4 && are_whole));
        let size = n.and_then(|n| Size::new(n).ok());
        if let Some(size) = size.filter(|size| size.get() < 4 && header.size == n) {
            return Self::of_a_small_board(size, text, header.stated.base, result.is_some());
        }
        let mut marking = check(n, n.is_some_and(|n| n <= LARGEST_LISTED));
        if n.is_none() && marking.correct > 0 {
            // A lone `1` or `Q` solves the board of one square, which shows nothing.
            marking = Marking::default();
        }
        let mut offers = std::mem::take(&mut marking.offers);
        if marking.correct > 0 {
            // Many programs first show the empty board.
            offers.retain(|it| it.fault != Some(Fault::Queens(0)));
        } else if text.trim().parse::<u64>().is_ok() {
            // A lone number that spells no solution is a count.
            offers.clear();
        }
        let total = marking.missing.as_ref().map(|it| it.total);
        let expect = header.expect.or_else(|| expectation(recording, text, result));
        let is_read =
            |line: u32| offers.iter().any(|it| it.lines[0] <= line && line <= it.lines[1]);
        let other_lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
        let rest =
            Vec::from_iter(other_lines.take(2_000).filter(|it| !is_read(it.0)).map(|it| it.1));
        let numbers = rest.iter().flat_map(|line| numbers_in(line)).collect();
        let mut answers = Self {
            size,
            total,
            marking,
            offers,
            expect,
            numbers,
            ..Self::unread(result.is_some())
        };
        answers.outcome = answers.judge(recording, text, rest.len(), result);
        answers.is_count_worded = rest.iter().any(|line| {
            Statement::of(line)
                .total()
                .is_some_and(|count| answers.outcome == Outcome::WrongCount(count))
        });
        answers.judge_the_rest(text);
        answers
    }

    fn unread(is_returned: bool) -> Self {
        Self {
            outcome: Outcome::Unread,
            size: None,
            total: None,
            marking: Marking::default(),
            offers: Vec::new(),
            is_returned,
            expect: None,
            parts: Vec::new(),
            untruth: None,
            is_count_worded: false,
            numbers: Vec::new(),
            graded: None,
        }
    }

    fn of_a_small_board(size: Size, text: &str, base: Option<i32>, is_returned: bool) -> Self {
        let case = Case::new(size.into(), &[Part::All]);
        let marking = Marking { size: Some(size.get()), ..Marking::default() };
        let unread =
            Self { size: Some(size), total: case.total, marking, ..Self::unread(is_returned) };
        match Task::fitting(&case, text, base) {
            Ok(parts) => Self { outcome: Outcome::Count, parts, ..unread },
            Err(miss) if miss.is_sure => {
                Self { outcome: Outcome::Untrue, untruth: Some(miss.why), ..unread }
            }
            Err(_) => unread,
        }
    }

    /// What it prints before its first board and after its last must be true too.
    fn judge_the_rest(&mut self, text: &str) {
        let is_sound = self.outcome.is_right() || self.outcome == Outcome::OneOfUnknown;
        let lacks_only = self.outcome == Outcome::Faulty && !self.has(|_| true);
        let Some(size) = self.size.filter(|_| is_sound || lacks_only) else { return };
        let (beside, correct) =
            (Beside::new(text, &self.offers, size, self.total), self.marking.correct);
        if let Some(claim) = beside.wrong_count(correct) {
            (self.outcome, self.is_count_worded) =
                (Outcome::WrongCount(claim.numbers[0]), claim.is_worded);
        } else if is_sound && beside.denies() {
            (self.outcome, self.untruth) = (Outcome::Untrue, Some(Phrase::new("miss-denies")));
        } else if is_sound {
            let are_first = || {
                size.get() <= LARGEST_LISTED
                    && are_the_first(&self.offers, &Case::new(size.into(), &[Part::First(correct)]))
            };
            let boards = match self.outcome {
                Outcome::All => Some(Part::All),
                Outcome::Unique => Some(Part::Unique),
                _ if correct == 0 => None,
                _ if are_first() => Some(Part::First(correct)),
                _ => Some(Part::Any(correct)),
            };
            let [is_above, is_below] = beside.has_total();
            let is_counted =
                self.outcome == Outcome::Count || (correct > 0 && (is_above || is_below));
            self.parts = boards.into_iter().chain(is_counted.then_some(Part::Count)).collect();
            if is_above && !is_below {
                self.parts.reverse();
            }
        }
    }

    pub fn has(&self, fault: impl Fn(&Fault) -> bool) -> bool {
        self.offers.iter().any(|offer| offer.fault.as_ref().is_some_and(&fault))
    }

    pub fn has_attack(&self) -> bool {
        self.has(|it| matches!(it, Fault::Attack(_)))
    }

    pub fn has_repeat(&self) -> bool {
        self.has(|it| matches!(it, Fault::Repeat { .. }))
    }

    pub fn has_malformed(&self) -> bool {
        self.has(is_malformed)
    }

    pub fn lacks_some(&self) -> bool {
        self.total > Some(self.marking.correct as u64)
    }

    fn judge(
        &self,
        recording: &Recording,
        text: &str,
        other_lines: usize,
        result: Option<&Value>,
    ) -> Outcome {
        let (n, correct) = (self.size.map_or(0, Size::get), self.marking.correct);
        let numbers = &self.numbers;
        let has_total = self.total.is_some_and(|total| numbers.contains(&total));
        if !self.offers.is_empty() {
            return match (correct, self.expect) {
                _ if self.has(|_| true) => Outcome::Faulty,
                _ if self.total == Some(correct as u64) => Outcome::All,
                (2.., _) if self.marking.mistake == Some(Mistake::OneOfEachClass) => {
                    Outcome::Unique
                }
                _ if has_total && !self.is_returned => Outcome::Count,

                (_, Some(Expect::One)) => Outcome::One,
                (1, _) if self.total.is_none() => Outcome::One,
                (1, None) => Outcome::OneOfUnknown,
                _ => Outcome::Faulty,
            };
        }
        let is_short = other_lines < n.max(4) && numbers.len() < n.max(4) && text.len() < 400;
        let classes =
            self.size.filter(|_| self.total.is_some()).map(|it| Position::from(it).count_classes());
        let others = Vec::from_iter(numbers.iter().filter(|it| **it != n as u64));
        let speaks_of_a_count = match result.and_then(whole_number) {
            // A 0 or a 1 may only say whether it found one.
            Some(number) => number > 1 || is_leetcode(recording),
            None => {
                text.trim().parse::<u64>().is_ok()
                    || has_word(text, COUNT_WORDS)
                    || text.contains('解')
            }
        };
        match others[..] {
            _ if is_short && (has_total || self.total == Some(0) && others.is_empty()) => {
                Outcome::Count
            }
            _ if !is_short => Outcome::Unread,
            [count] if Some(*count) == classes && self.expect.is_none() => Outcome::Unique,
            [count] if speaks_of_a_count && self.total.is_some() => Outcome::WrongCount(*count),
            [] if speaks_of_a_count && text.trim() == n.to_string() => {
                Outcome::WrongCount(n as u64)
            }
            [] | [0] => Outcome::Nothing,
            _ => Outcome::Unread,
        }
    }
}

fn is_malformed(fault: &Fault) -> bool {
    !matches!(fault, Fault::Attack(_) | Fault::Repeat { .. })
}

/// Whether a run with these answers needs no closer look.
pub fn is_right(recording: &Recording, outcome: Outcome) -> bool {
    // After its answers it may ask for another size, draw them in a window, or keep its own open.
    let is_excused = matches!(recording.ending.how, How::Finished | How::Needs | How::Time);
    outcome.is_right() && (is_excused || recording.wants_more_input)
}

/// The number that is all of its last line.
pub fn last_number(recording: &Recording) -> Option<u64> {
    recording.output.trim_end().lines().next_back()?.trim().parse().ok()
}

/// Whether it was started as LeetCode starts it, and so must return what LeetCode asks for.
pub fn is_leetcode(recording: &Recording) -> bool {
    let call = recording.header.call.as_deref().unwrap_or_default();
    call.trim_start_matches("new ").starts_with("Solution")
        && LEETCODE.iter().any(|name| call.contains(name))
}

/// At a terminal, her Enter would part the question for N from the first answer.
pub fn without_prompt(recording: &Recording) -> String {
    let (prompt, output) =
        (recording.header.prompt.as_deref().unwrap_or_default(), &recording.output);
    let rest = output.strip_prefix(prompt).unwrap_or(output);
    // Each answer stays on the line where it was printed.
    "\n".repeat(output[..output.len() - rest.len()].matches('\n').count()) + rest
}

/// The whole numbers in a line, without the parts of a time such as 0.04.
fn numbers_in(line: &str) -> impl Iterator<Item = u64> {
    let parts = line.split(|c: char| !c.is_ascii_digit() && c != '.');
    parts.filter_map(|part| part.trim_matches('.').parse().ok())
}

/// Whether a program that gives one solution was meant to give them all.
fn expectation(recording: &Recording, text: &str, result: Option<&Value>) -> Option<Expect> {
    let is_list_of_one = |text: &str| {
        let list = serde_json::from_str::<Value>(&text.replace('\'', "\""));
        list.is_ok_and(|list| matches!(items(&list), Some([board]) if items(board).is_some()))
    };
    let counts = |line: &str| {
        let all = Vec::from_iter(words(line));
        has_word(line, "solutions total count") && all.contains(&"1")
    };
    if is_leetcode(recording) || is_list_of_one(text) || text.lines().any(counts) {
        Some(Expect::All)
    } else if result
        .and_then(items)
        .is_some_and(|it| it.len() >= 4 && Some(it.len()) == recording.header.size)
    {
        Some(Expect::One)
    } else {
        None
    }
}

/// A returned value, as text that `check` reads.
pub fn as_printed(value: &Value) -> String {
    fn plain(value: &Value) -> Value {
        items(value).map_or(value.clone(), |items| items.iter().map(plain).collect())
    }
    let is_picture = |item: &Value| item.as_str().is_some_and(|text| text.contains('\n'));
    match (value, items(value)) {
        (Value::String(text), _) => text.clone(),
        (_, Some(items)) if items.iter().any(is_picture) => {
            Vec::from_iter(items.iter().map(as_printed)).join("\n\n")
        }
        _ => plain(value).to_string(),
    }
}
