//! Goes through a program's lines, case by case and part by part. Each part takes the lines that are its own.

use super::boards::{self, OneSquare};
use super::case::Case;
use super::counts::{self, Claim, Counted};
use super::definition::{Miss, Task};
use super::part::Part;
use super::words::{find_words, same_words};
use crate::check::{Fault, Layout, Statement, is_prose};
use queens_present::Phrase;

pub struct Reader<'a> {
    task: &'a Task,
    lines: Vec<String>,
    /// The first line that no part has taken.
    at: usize,
    /// Whether the lines that are left are known to hold no board.
    has_seen_all_boards: bool,
    writes_lists: &'a mut bool,
}

impl<'a> Reader<'a> {
    pub fn new(task: &'a Task, lines: Vec<String>, writes_lists: &'a mut bool) -> Self {
        Self { task, lines, at: 0, has_seen_all_boards: false, writes_lists }
    }

    pub fn read(&mut self, cases: &[Case]) -> Result<(), Miss> {
        let parts = &self.task.parts;
        let items = Vec::from_iter(
            cases.iter().flat_map(|case| parts.iter().map(move |part| (case, *part))),
        );
        let last_boards = items.iter().rposition(|(case, part)| case.boards(*part) > 0);
        let first_boards = parts.iter().find(|part| **part != Part::Count);
        for (place, &(case, part)) in items.iter().enumerate() {
            let (is_last, start) = (place + 1 == items.len(), self.at);
            let outcome = match (part, case.boards(part)) {
                (Part::Count, _) => self.count(case, is_last),
                (_, 0) if Some(&part) == first_boards => self.none(case),
                (_, 0) => Ok(()),
                _ if case.size() == 1 => self.one_square(),
                _ => self.boards(case, part, Some(place) == last_boards),
            };
            let outcome = outcome.and_then(|()| {
                if is_last && part != Part::Count { self.rest(case, part) } else { Ok(()) }
            });
            let outcome = outcome.and_then(|()| self.denial(case, start));
            outcome.map_err(|miss| self.in_the_light_of_the_count(miss, cases)).map_err(
                |miss| match cases.len() {
                    1 => miss,
                    _ => {
                        let which = Phrase::new("miss-case")
                            .with("number", place / parts.len() + 1)
                            .with("n", case.size());
                        Miss {
                            why: which.and(Some(miss.why)),
                            is_sure: miss.is_sure && !self.shows_boards_twice(cases),
                        }
                    }
                },
            )?;
        }
        Ok(())
    }

    /// With a list and a picture of each, it is not clear where a case ends.
    fn shows_boards_twice(&self, cases: &[Case]) -> bool {
        let case = cases.iter().find(|case| case.size() > 1 && case.has_solution());
        let layouts =
            case.map_or(Vec::new(), |case| boards::read(&self.lines, case.size(), None).layouts);
        layouts.contains(&Layout::List) && layouts.contains(&Layout::Grid)
    }

    /// Boards that cannot be read do not excuse a count that is plainly wrong.
    fn in_the_light_of_the_count(&self, miss: Miss, cases: &[Case]) -> Miss {
        let ([case], Some(Part::Count), false) = (cases, self.task.parts.last(), miss.is_sure)
        else {
            return miss;
        };
        let last = self
            .lines
            .iter()
            .rfind(|line| !line.trim().is_empty())
            .and_then(|line| Claim::of(line, case.size()));
        let is_absent = !self
            .lines
            .iter()
            .any(|line| case.total.is_some_and(|total| line.contains(&total.to_string())));
        last.and_then(|claim| claim.count())
            .filter(|_| is_absent)
            .map_or(miss, |count| wrong_count(case, count))
    }

    fn denial(&self, case: &Case, start: usize) -> Result<(), Miss> {
        let denies = |line: &String| {
            let statement = Statement::of(line);
            let is_worded = self
                .task
                .none
                .as_ref()
                .is_some_and(|none| is_prose(none) && same_words(line, none));
            is_worded
                || (statement.denies
                    && statement.numbers.is_empty()
                    && statement.size.is_none_or(|n| n == case.size()))
        };
        // Among other lines it may be about one branch of the search.
        let mut own = self.lines[start..self.at].iter().filter(|line| !line.trim().is_empty());
        match case.has_solution() && [own.next(), own.next_back()].into_iter().flatten().any(denies)
        {
            true => Err(Phrase::new("miss-denies").into()),
            false => Ok(()),
        }
    }

    fn unasked_boards(&self, case: &Case, end: usize) -> Result<(), Miss> {
        let n = case.size();
        if self.has_seen_all_boards || n == 1 {
            return Ok(());
        }
        let lines =
            self.lines[self.at..end].iter().filter(|line| line.trim().parse::<u64>().is_err());
        let marking = boards::read(&Vec::from_iter(lines.cloned()), n, None);
        let has_attack =
            marking.findings.iter().any(|finding| matches!(finding.fault, Fault::Attack(_)));
        match (marking.correct > 0 || has_attack, case.has_solution()) {
            (false, _) => Ok(()),
            (_, true) => Err(Phrase::new("miss-unasked").into()),
            (_, false) => Err(Phrase::new("miss-board-of-none").into()),
        }
    }

    fn count(&mut self, case: &Case, is_last: bool) -> Result<(), Miss> {
        let (n, lines) = (case.size(), &self.lines[self.at..]);
        let is_denial = |line: &String| {
            self.task
                .none
                .as_ref()
                .map_or(Statement::of(line).denies, |none| find_words(line, none).is_some())
        };
        // With no board to stand for, the words for none stand for the 0.
        let has_words =
            self.task.parts == [Part::Count] && !case.has_solution() && self.task.none.is_some();
        let is_it = |line| Claim::of(line, n).is_some_and(|claim| claim.may_count(n));
        let own = lines.iter().position(|line| is_it(line) || (has_words && is_denial(line)));
        let end = own.filter(|_| !is_last).map_or(self.lines.len(), |place| self.at + place + 1);
        self.unasked_boards(case, end)?;
        let classes = case.classes.filter(|_| self.task.parts.contains(&Part::Unique));
        let counted = match own.filter(|place| has_words && is_denial(&lines[*place])) {
            Some(_) => Counted::Right,
            None => counts::judge(
                &self.lines[self.at..end],
                n,
                &Vec::from_iter(case.total.into_iter().chain(classes)),
            ),
        };
        self.at = end;
        match counted {
            Counted::Right => Ok(()),
            Counted::Wrong(count) => Err(wrong_count(case, count)),
            Counted::Absent => Err(Phrase::new("miss-no-count").into()),
            Counted::Unsure => Err(unsure("miss-count-unread")),
        }
    }

    fn none(&mut self, case: &Case) -> Result<(), Miss> {
        let mut lines =
            (self.at..self.lines.len()).filter(|place| !self.lines[*place].trim().is_empty());
        let Some(none) = &self.task.none else {
            let says_so = |place: &usize| {
                let line = self.lines[*place].trim();
                ["-1", "[]"].contains(&line)
                    || (Statement::of(line).may_deny && Claim::of(line, case.size()).is_none())
            };
            self.at = lines.next().filter(says_so).map_or(self.at, |place| place + 1);
            return Ok(());
        };
        let found = lines.find_map(|place| Some((place, find_words(&self.lines[place], none)?)));
        self.unasked_boards(case, found.as_ref().map_or(self.lines.len(), |(place, _)| *place))?;
        let is_count = |line: &String| {
            Claim::of(line, case.size()).is_some_and(|claim| claim.count().is_some())
        };
        let found = found.filter(|(place, _)| !self.lines[self.at..*place].iter().any(is_count));
        let (place, rest) = found.ok_or(Phrase::new("miss-none").with("text", none))?;
        (self.lines[place], self.at) = (rest, place);
        Ok(())
    }

    fn no_board(&self) -> Phrase {
        let denies = self.lines[self.at..].iter().take(3).any(|line| Statement::of(line).denies);
        Phrase::new(if denies { "miss-denies" } else { "miss-no-board" })
    }

    fn one_square(&mut self) -> Result<(), Miss> {
        let numbers: &[u64] = match self.task.base {
            Some(1) => &[1],
            Some(_) if *self.writes_lists => &[0],
            _ => &[0, 1],
        };
        // It ends where a count, or the next case, has begun.
        let is_other = |line: &String| {
            boards::one_square(line, numbers) == OneSquare::No
                && Claim::of(line, 1).is_some_and(|claim| claim.count().is_some())
        };
        let own = self.lines[self.at..].iter().take_while(|line| !is_other(line));
        let ranks = Vec::from_iter(own.map(|line| boards::one_square(line, numbers)));
        let has_count_after = self.task.parts.last() == Some(&Part::Count);
        let is_last = |place: usize| {
            self.lines[self.at + place + 1..].iter().all(|line| Claim::of(line, 1).is_none())
        };
        let first = |rank| {
            ranks
                .iter()
                .position(|own| *own == rank)
                .filter(|place| !(has_count_after && is_last(*place)))
        };
        let place =
            first(OneSquare::Yes).or(first(OneSquare::Perhaps)).ok_or_else(|| self.no_board())?;
        self.at += place + 1;
        Ok(())
    }

    fn boards(&mut self, case: &Case, part: Part, is_last: bool) -> Result<(), Miss> {
        let (n, wanted, lines) = (case.size(), case.boards(part), &self.lines[self.at..]);
        let read = |end: usize, base| boards::read(&lines[..end], n, base);
        let end = if is_last {
            // A long count could be taken for a board in digits.
            let last = lines.iter().rposition(|line| !line.trim().is_empty());
            let is_count = |place: &usize| {
                lines[*place].trim().parse::<u64>().is_ok()
                    && self.task.parts.last() == Some(&Part::Count)
                    && lines[..*place].iter().any(|line| !line.trim().is_empty())
            };
            last.filter(is_count).unwrap_or(lines.len())
        } else {
            fewest(lines.len(), |end| read(end, self.task.base).correct >= wanted)
        };
        let marking = read(end, self.task.base);
        if let Some(why) = boards::fault(&marking, case, part) {
            let is_other_base = self.task.base.is_some_and(|base| {
                boards::fault(&read(end, Some(1 - base)), case, part).is_none()
            });
            let is_whole = |fault: &Fault| matches!(fault, Fault::Attack(_) | Fault::Repeat { .. });
            // Unfinished boards beside the right ones may only show its progress.
            let may_be_a_trace = marking.correct == wanted
                && is_last
                && !marking.findings.iter().all(|finding| is_whole(&finding.fault));
            let has_unread_text =
                marking.answers == 0 && marking.passed_over_count as usize > n + 2;
            return Err(match self.task.base {
                Some(base) if is_other_base => Phrase::new("miss-base").with("base", base).into(),
                _ if marking.may_be_misread || may_be_a_trace || has_unread_text => {
                    unsure("explain-unread")
                }
                _ if marking.answers == 0 => self.no_board().into(),
                _ => why.into(),
            });
        }
        *self.writes_lists |= !marking.layouts.iter().any(|layout| layout.is_drawn());
        self.at += marking
            .offers
            .iter()
            .map(|offer| offer.lines[1] as usize)
            .max()
            .unwrap_or(0)
            .min(lines.len());
        self.has_seen_all_boards = is_last;
        Ok(())
    }

    /// A count that was not asked for must still be true.
    fn rest(&mut self, case: &Case, part: Part) -> Result<(), Miss> {
        self.unasked_boards(case, self.lines.len())?;
        let is_true = |count: u64| {
            [case.total, case.classes, Some(case.boards(part) as u64), Some(case.size() as u64)]
                .contains(&Some(count))
        };
        let claims = self.lines[self.at..].iter().filter_map(|line| Claim::of(line, case.size()));
        let untrue = claims
            .filter_map(|claim| {
                Some((claim.count().filter(|count| !is_true(*count))?, claim.is_worded))
            })
            .next_back();
        self.at = self.lines.len();
        match untrue.filter(|_| case.total.is_some()) {
            Some((count, is_worded)) => {
                Err(Miss { is_sure: is_worded || case.size() < 4, ..wrong_count(case, count) })
            }
            None => Ok(()),
        }
    }
}

fn wrong_count(case: &Case, count: u64) -> Miss {
    Phrase::new("miss-count").with("count", count).with("total", case.total.unwrap_or(0)).into()
}

/// The fewest lines that are enough, or else all of them. It doubles first, so that each case costs only its own length.
fn fewest(all: usize, is_enough: impl Fn(usize) -> bool) -> usize {
    let mut most = 1;
    while most < all && !is_enough(most) {
        most *= 2;
    }
    let ends = Vec::from_iter(most / 2 + 1..most.min(all));
    ends.get(ends.partition_point(|end| !is_enough(*end))).copied().unwrap_or(most.min(all))
}

fn unsure(id: &'static str) -> Miss {
    Miss { why: Phrase::new(id), is_sure: false }
}
