//! Cuts what a program has printed or returned into rows of cells, and hears what its words say.

use crate::check::Statement;
use queens_present::grid::tidy;
use queens_run::is_among;
use queens_run::value::{items, whole_number};
use serde_json::Value;

const DENYING: &str =
    "no not none false impossible cannot can't couldn't doesn't isn't unsolvable null";
const AFFIRMING: &str = "yes true found possible exists exist present";
/// Signs that may be a cell of a grid.
const SYMBOLS: &str = ".#*_";

/// The cells that a word stands for, unless it is prose.
pub type Cells<'a> = &'a dyn Fn(&str) -> Option<Vec<String>>;

/// One list, or one line.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    /// The words before it, without their numbers.
    pub label: String,
    pub cells: Vec<String>,
    pub is_bracketed: bool,
    /// How many of its cells each of its words has.
    pub words: Vec<usize>,
    /// What follows it after an equals sign, as in `3 + 4 = 7`.
    pub value: Option<i64>,
    /// What it is, if it is one number alone. Its cells may be that number's digits.
    pub number: Option<i64>,
}

#[derive(Default)]
pub struct Output {
    pub rows: Vec<Row>,
    pub is_returned: bool,
    /// What its words, or its result, say of whether there is a solution.
    pub truth: Option<bool>,
    /// A number that is said to be that of the solutions.
    pub count: Option<i64>,
    pub has_blank_line: bool,
    pub has_prose: bool,
    /// The lines that have several cells among their words.
    pub unread: usize,
}

/// Numbers, words and symbols. A minus between two numbers only joins them.
fn words(text: &str) -> Vec<&str> {
    let class = |c: char| match c {
        '0'..='9' => 1,
        _ if c.is_alphabetic() => 2,
        _ if SYMBOLS.contains(c) => 3,
        _ => 0,
    };
    let (letters, mut all, mut done) = (Vec::from_iter(text.chars()), Vec::new(), 0);
    for run in letters.chunk_by(|one, next| class(*one) == class(*next) && class(*one) != 3) {
        let (start, end) = (done, done + run.iter().map(|c| c.len_utf8()).sum::<usize>());
        let before = text[..start].strip_suffix('-').filter(|_| class(run[0]) == 1);
        let is_negative =
            before.is_some_and(|rest| !rest.ends_with(|c: char| c.is_ascii_digit() || c == '-'));
        all.extend((class(run[0]) > 0).then(|| &text[start - usize::from(is_negative)..end]));
        done = end;
    }
    all
}

fn label(text: &str) -> String {
    let prose = words(text).into_iter().filter(|word| word.starts_with(char::is_alphabetic));
    Vec::from_iter(prose).join(" ").to_lowercase()
}

/// What stands in each pair of brackets that has no other in it.
fn innermost(line: &str) -> Vec<(usize, &str)> {
    let (mut groups, mut open) = (Vec::new(), None);
    for (at, sign) in line.match_indices(['[', '(', '{', ']', ')', '}']) {
        match "[({".contains(sign) {
            true => open = Some(at),
            false => groups.extend(open.take().map(|start| (start, &line[start + 1..at]))),
        }
    }
    // Those of `x[1]` and `array[]` hold no answer.
    groups.retain(|(start, inside)| {
        inside.len() > 2
            || !line[*start..].starts_with('[')
            || !line[..*start].trim_end_matches("[]").ends_with(|c: char| c.is_ascii_alphabetic())
    });
    groups
}

impl Row {
    pub fn of_line(line: &str, cells: Cells) -> Vec<Self> {
        let all = |text: &str| {
            let own = words(text)
                .into_iter()
                .map(|word| cells(word).or(SYMBOLS.contains(word).then(Vec::new)));
            own.collect::<Option<Vec<_>>>().map(|cells| cells.concat())
        };
        let sizes = |words: &[&str]| {
            Vec::from_iter(words.iter().filter_map(|word| Some(cells(word)?.len())))
        };
        let groups = innermost(line);
        let heading = label(&line[..groups.first().map_or(0, |(start, _)| *start)]);
        let bracketed = Vec::from_iter(groups.iter().filter_map(|(_, inside)| {
            Some(Self {
                label: heading.clone(),
                cells: all(inside)?,
                words: sizes(&words(inside)),
                is_bracketed: true,
                ..Self::default()
            })
        }));
        if !bracketed.is_empty() {
            return bracketed;
        }
        let sum = line
            .rsplit_once('=')
            .and_then(|(left, right)| Some((left, right.trim().parse().ok()?)));
        let sum = sum.filter(|(left, _)| {
            Self::of_line(left, cells)
                .first()
                .is_some_and(|row| row.label.is_empty() || row.cells.len() > 1)
        });
        let (line, value) = sum.map_or((line, None), |(left, value)| (left, Some(value)));
        // `3. a b c` and `Solution 3: a b c` have a number that is no cell.
        let is_number = |text: &str| text.trim().parse::<u32>().is_ok();
        let numbered = line.split_once(['.', ')']).filter(|(number, rest)| {
            is_number(number)
                && all(rest).is_some()
                && !rest.contains('.')
                && !rest.starts_with(|c: char| c.is_ascii_digit())
        });
        let (head, rest) = line.rsplit_once(':').or(numbered).unwrap_or(("", line));
        let own = words(
            rest.strip_suffix('.')
                .filter(|rest| !rest.contains('.') && !rest.ends_with(' '))
                .unwrap_or(rest),
        );
        let start = own.iter().rposition(|word| all(word).is_none()).map_or(0, |place| place + 1);
        let cells = Vec::from_iter(own[start..].iter().filter_map(|word| all(word)).flatten());
        // A prompt may stand before it, on the same line.
        let label = label(&format!(
            "{} {}",
            head.rsplit([':', '?']).next().unwrap_or(head),
            own[..start].join(" ")
        ));
        let number = if let [only] = own[start..] { only.parse().ok() } else { None };
        Vec::from_iter((!cells.is_empty()).then_some(Self {
            label,
            cells,
            is_bracketed: false,
            words: sizes(&own[start..]),
            value,
            number,
        }))
    }

    pub fn numbers(&self) -> Option<Vec<i64>> {
        self.cells.iter().map(|cell| cell.parse().ok()).collect()
    }

    pub fn text(&self) -> String {
        if self.cells.is_empty() { "[]".into() } else { self.cells.join(" ") }
    }
}

/// As a cell of a row.
pub fn cell(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Bool(is_set) => Some(u8::from(*is_set).to_string()),
        _ => whole_number(value).map(|number| number.to_string()),
    }
}

impl Output {
    pub fn printed(text: &str, cells: Cells) -> Self {
        let (text, mut output) = (tidy(text.into()), Self::default());
        let lists_numbers = text
            .lines()
            .filter(|line| {
                line.contains(|c: char| c.is_ascii_digit()) && !line.contains(char::is_alphabetic)
            })
            .count()
            > 1;
        let mut last_rows = 0;
        for line in text.lines() {
            let (statement, lower) = (Statement::of(line), line.to_lowercase());
            let says = |list| {
                lower
                    .split(|c: char| !c.is_alphabetic() && c != '\'')
                    .any(|word| is_among(word, list))
            };
            let is_time = statement.numbers.contains(&None) && line.contains(char::is_alphabetic);
            // The number in `Enter item[0]:` is no answer.
            let is_a_prompt = says("enter") && line.trim_end().ends_with(':');
            let rows = if is_a_prompt { Vec::new() } else { Row::of_line(line, cells) };
            let denies =
                says(DENYING) || statement.may_deny || line.contains(['无', '無', '没', '沒']);
            let is_count = statement.counts_solutions
                && statement.numbers.len() == 1
                && rows.iter().all(|row| row.number.is_some());
            output.has_blank_line |= rows.is_empty()
                && (line.trim().is_empty()
                    || line.trim_end().ends_with(':')
                    || line.contains('∅')
                    || is_among(lower.trim(), "null empty"))
                || line.contains("''")
                || line.contains("\"\"");
            output.has_prose |= line.contains(char::is_alphabetic);
            if line.trim() == "-1" && !lists_numbers
                || denies && !is_count && rows.iter().all(|row| row.cells.len() < 2)
            {
                output.truth = Some(false);
            } else if let Some(total) =
                statement.total().filter(|_| is_count && !line.trim_end().ends_with(':'))
            {
                output.count = Some(total as i64);
            } else if !is_time {
                output.truth = says(AFFIRMING).then_some(true).or(output.truth);
                output.unread += usize::from(
                    rows.is_empty()
                        && statement.numbers.len() > 1
                        && !line.trim_end().ends_with(':'),
                );
                // Having printed each answer, it may print the list of them all.
                let cells = |rows: &[Row]| Vec::from_iter(rows.iter().map(|row| row.cells.clone()));
                let earlier = output
                    .rows
                    .len()
                    .checked_sub(rows.len())
                    .filter(|_| rows.len() > 1 && last_rows == 1);
                let is_a_recap =
                    earlier.is_some_and(|start| cells(&output.rows[start..]) == cells(&rows));
                last_rows = if rows.is_empty() { last_rows } else { rows.len() };
                output.rows.extend(rows.into_iter().filter(|_| !is_a_recap));
            }
        }
        output
    }

    pub fn returned(value: &Value, cells: Cells) -> Self {
        let mut output = Self { is_returned: true, ..Self::default() };
        match value {
            Value::Bool(truth) => output.truth = Some(*truth),
            Value::Number(_) => output.count = whole_number(value),
            _ if items(value).is_some_and(<[_]>::is_empty) => {}
            _ => output.add(value, cells, true),
        }
        output
    }

    /// As [`Self::returned`], where a judge takes nothing but a list of lists. One that is wrapped once more is no answer.
    pub fn returned_exactly(value: &Value, cells: Cells) -> Self {
        let is_wrapped = |answer: &&Value| {
            items(answer).is_some_and(|own| own.iter().any(|item| items(item).is_some()))
        };
        match items(value).and_then(|answers| answers.iter().find(is_wrapped)) {
            Some(answer) => Self {
                is_returned: true,
                rows: vec![Row { cells: vec![answer.to_string()], ..Row::default() }],
                ..Self::default()
            },
            None => Self::returned(value, cells),
        }
    }

    /// A list of words may be one answer, or have one in each word.
    fn add(&mut self, value: &Value, cells: Cells, is_outermost: bool) {
        let of_word = |word: &str| {
            let own = words(word).into_iter().map(|word| cells(word).unwrap_or(vec![word.into()]));
            Vec::from_iter(own.flatten())
        };
        let row = |cells| Row { cells, is_bracketed: true, ..Row::default() };
        let is_whole = |item: &Value| {
            item.as_str().is_some_and(|word| is_outermost && of_word(word).len() != 1)
        };
        let is_mixed = |all: &[Value]| {
            all.iter().any(|item| items(item).is_some()) && all.iter().any(Value::is_number)
        };
        match (items(value), value) {
            (Some(all), _) if !is_outermost && is_mixed(all) => {
                self.rows.push(row(vec![value.to_string()]))
            }
            (Some(all), _) if all.iter().any(|item| items(item).is_some() || is_whole(item)) => {
                all.iter().for_each(|item| self.add(item, cells, false));
            }
            (Some(all), _) => self
                .rows
                .push(row(all.iter().map(|item| cell(item).unwrap_or("?".into())).collect())),
            (_, Value::String(text)) => {
                self.rows.extend(text.split('\n').map(|line| row(of_word(line))))
            }
            (_, Value::Null) => {}
            _ => self.rows.push(Row {
                cells: vec![cell(value).unwrap_or("?".into())],
                number: whole_number(value),
                ..Row::default()
            }),
        }
    }
}

#[test]
fn a_line_gives_its_cells_without_their_label() {
    let numbers = |word: &str| word.parse::<i64>().is_ok().then(|| vec![word.to_owned()]);
    for (line, rows) in [
        ("Solution 2: 1 -3 2", "1 -3 2"),
        ("Enter the sum1 2", "1 2"),
        ("0->1-2 --> 3.", "0 1 2 3"),
        ("4. 7 8", "7 8"),
        ("3 + 4 = 7", "3 4"),
        ("n = 7", "7"),
        ("all: [[1, 2], [], (3,)]", "1 2|[]|3"),
        ("Enter 9 rows (with spaces)", ""),
    ] {
        assert_eq!(
            Vec::from_iter(Row::of_line(line, &numbers).iter().map(Row::text)).join("|"),
            rows,
            "{line}"
        );
    }
}
