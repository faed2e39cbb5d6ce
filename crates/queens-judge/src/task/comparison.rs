//! Holds all that a program has printed against what was asked.

use super::case::Case;
use super::definition::{Miss, Task};
use super::part::Part;
use super::reader::Reader;
use queens_present::grid::tidy;

impl Task {
    /// `writes_lists` is set once a program is seen to write its boards in numbers. Until then, a
    /// lone 1 may be its picture of the smallest board.
    pub fn compare(
        &self,
        cases: &[Case],
        printed: &str,
        writes_lists: &mut bool,
    ) -> Result<(), Miss> {
        let printed = tidy(printed.into());
        let lines = printed.lines().flat_map(|line| self.parted(line)).map(String::from).collect();
        Reader::new(self, lines, writes_lists).read(cases).or_else(|miss| {
            // Lines may be broken anywhere, as online judges allow.
            let is_same = |base| {
                self.expected_from(cases, base).split_whitespace().eq(printed.split_whitespace())
            };
            if self.base.map_or([0, 1], |base| [base; 2]).into_iter().any(is_same) {
                Ok(())
            } else {
                Err(miss)
            }
        })
    }

    /// `print(board, count)` puts two parts on one line.
    fn parted<'a>(&self, line: &'a str) -> Vec<&'a str> {
        let is_count = |text: &str| text.trim_matches([' ', ',']).parse::<u64>().is_ok();
        let at = match self.parts[..] {
            [.., _, Part::Count] => {
                line.rfind([']', ')']).map(|at| at + 1).filter(|at| is_count(&line[*at..]))
            }
            [Part::Count, Part::First(1) | Part::Any(1)] => {
                line.find(['[', '(']).filter(|at| is_count(&line[..*at]))
            }
            _ => None,
        };
        at.map_or(vec![line], |at| {
            [&line[..at], &line[at..]].map(|part| part.trim_matches([' ', ','])).into()
        })
    }

    /// The parts that fit what was printed for a board so small that it shows nothing of what is meant.
    pub fn fitting(case: &Case, printed: &str, base: Option<i32>) -> Result<Vec<Part>, Miss> {
        let [all, count] = [Part::All, Part::Count];
        let fit = |parts: &[Part]| {
            let task = Self { parts: parts.into(), none: None, base };
            task.compare(std::slice::from_ref(case), printed, &mut false).map(|()| task.parts)
        };
        fit(&[all, count]).or_else(|_| fit(&[count, all])).or_else(|_| fit(&[count])).or_else(
            |of_count| {
                fit(&[all]).map_err(|of_boards| {
                    if of_count.why.id == "miss-count" { of_count } else { of_boards }
                })
            },
        )
    }
}
