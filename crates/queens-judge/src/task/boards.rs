//! The boards that a program has printed, and whether they are those that were asked for.

use super::case::Case;
use super::counts::without_labels;
use super::part::Part;
use crate::check::{self, Asked, Fault, Layout, Marking, Offer, Statement, is_prose};
use queens_core::{Queens, Size};
use queens_present::{Fill, Phrase};
use std::collections::HashSet;

pub fn read(lines: &[String], n: usize, base: Option<i32>) -> Marking {
    let asked = Asked { size: Some(n), base, expect: None, most_offers: usize::MAX };
    check::mark(lines.join("\n").into(), asked).unwrap_or_default()
}

/// Each way to read its boards, with the way in which the search then fills the board. A list may
/// give each column's row or each row's column, but a picture shows the board as it is.
fn readings(offers: &[Offer], size: Size) -> impl Iterator<Item = (Fill, Vec<Queens>)> {
    let layout = offers.first().map(|offer| offer.layout);
    let ways = [(Fill::Columns, 1), (Fill::Rows, 1), (Fill::Columns, 0), (Fill::Rows, 0)];
    let fits = move |(fill, axis): &(Fill, usize)| match layout {
        Some(Layout::Pairs) => true,
        Some(Layout::Grid | Layout::Fen) => (*fill == Fill::Columns) == (*axis == 1),
        _ => *axis == 1,
    };
    let board = move |offer: &Offer, axis: usize| {
        (0..size.get() as i32).try_fold(Queens::EMPTY, |queens, line| {
            let square = offer.squares.iter().find(|square| square[axis] == line)?;
            queens.with(size.rows().nth(square[1 - axis].try_into().ok()?)?)
        })
    };
    ways.into_iter().filter(fits).map(move |(fill, axis)| {
        // A board may be shown again, in another form.
        let mut seen = HashSet::new();
        let own = offers.iter().filter(|offer| Some(offer.layout) == layout);
        (
            fill,
            own.filter_map(|offer| board(offer, axis))
                .filter(|queens| seen.insert(*queens))
                .collect(),
        )
    })
}

pub fn are_the_first(offers: &[Offer], case: &Case) -> bool {
    readings(offers, case.position.size())
        .any(|(fill, boards)| case.firsts[usize::from(fill == Fill::Rows)].starts_with(&boards))
}

/// What is wrong with them, if anything is.
pub fn fault(marking: &Marking, case: &Case, part: Part) -> Option<Phrase> {
    let (wanted, position) = (case.boards(part), &case.position);
    let is_blank = |offer: &&Offer| offer.fault == Some(Fault::Queens(0)) && marking.correct > 0;
    let fitting = || {
        readings(&marking.offers, position.size()).find_map(|(fill, boards)| {
            let position = fill.transpose(position);
            let fits = |board: &Queens| board.squares().all(|square| position.allows(square));
            boards.iter().all(fits).then_some((position, boards))
        })
    };
    let first_fault = marking
        .offers
        .iter()
        .filter(|offer| !is_blank(offer))
        .find_map(|offer| offer.fault.as_ref());
    Some(match first_fault {
        Some(Fault::Attack([one, other])) if one != other => {
            Phrase::new("miss-attack").with("one", one).with("other", other)
        }
        Some(Fault::Repeat { .. }) => Phrase::new("miss-repeat"),
        Some(_) => Phrase::new("miss-malformed").with("n", case.size()),
        None if marking.correct == 0 => Phrase::new("miss-no-board"),
        None => match fitting() {
            None => Phrase::new("miss-position"),
            Some(_) if marking.correct != wanted => {
                Phrase::new("miss-how-many").with("given", marking.correct).with("wanted", wanted)
            }
            Some((position, boards)) if part == Part::Unique => {
                let class =
                    |board| position.class(board).into_iter().map(|(_, member)| member).min();
                let classes: HashSet<_> = boards.iter().map(class).collect();
                (classes.len() < wanted).then(|| Phrase::new("miss-class"))?
            }
            _ if matches!(part, Part::First(_)) && !are_the_first(&marking.offers, case) => {
                Phrase::new("miss-not-first")
            }
            _ => return None,
        },
    })
}

/// How a line may show the board of one square, which `check` cannot tell from a count.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum OneSquare {
    No,
    /// As in `Solution 1`, which may be a heading.
    Perhaps,
    Yes,
}

/// A queen is written as one of the `numbers`, or drawn.
pub fn one_square(line: &str, numbers: &[u64]) -> OneSquare {
    let (line, is_queen) = (without_labels(line), |number: &Option<u64>| {
        number.is_some_and(|number| numbers.contains(&number))
    });
    let (statement, own) = (Statement::of(&line), line.rsplit(':').next().unwrap_or_default());
    let signs = Vec::from_iter(own.chars().filter(|c| {
        !c.is_whitespace() && !"[](){}|+-=_,.'\"".contains(*c) && !('─'..='╿').contains(c)
    }));
    let ends_in_a_queen = |numbers: &[Option<u64>]| {
        numbers.iter().rev().take(2).all(is_queen)
            || matches!(numbers, [Some(1), last] if is_queen(last))
    };
    match (&statement.numbers[..], &signs[..]) {
        _ if statement.total().is_some() || own.contains("-1") => OneSquare::No,
        ([], [sign]) if !sign.is_ascii_digit() => OneSquare::Yes,
        ([], _) => OneSquare::No,
        (all, _) if !ends_in_a_queen(all) => OneSquare::No,
        _ if is_prose(own) => OneSquare::Perhaps,
        _ => OneSquare::Yes,
    }
}
