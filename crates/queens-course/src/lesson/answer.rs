//! The right answer to a teacher's question, and a student's reply to it.

use queens_core::{Conflict, Content, Position, Queens, Size, Square};
use queens_present::art::{BoardPicture, Mark};
use queens_present::position::parse_squares;
use queens_present::view::ViewSpec;
use queens_present::{Phrase, Words, narrow};
use std::ops::ControlFlow;

/// On a larger board, finding a solution could take longer than a frame.
const LARGEST_SOLVED: usize = 12;
/// Characters of a reply in words.
const LONGEST_TEXT: usize = 100;
/// Each stands for a column with no queen.
const GAPS: [&str; 4] = ["_", "·", ".", "-"];
const ANY_SOLUTION: [&str; 3] = ["any solution", "任一解", "任意解"];
const QUOTES: [char; 5] = ['"', '“', '”', '「', '」'];

/// Any one of those listed is right. Squares are the core's, whichever way the board is filled.
#[derive(Clone)]
pub enum Answer {
    Choices(Vec<usize>),
    /// With the way in which she wrote it.
    Number(f64, String),
    Squares(Vec<Square>),
    /// With none listed, any solution of the position.
    Boards(Box<Position>, Vec<Vec<Square>>),
    Texts(Vec<String>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    /// Counted from 0.
    Choice(usize),
    Number(f64),
    Square(Square),
    /// Its queens, in the order of their columns.
    Board(Vec<Square>),
    Text(String),
}

pub fn letter(place: usize) -> char {
    ('A'..='Z').nth(place).unwrap_or('?')
}

impl Reply {
    /// As people type one: `15,720`, or in full-width digits.
    pub fn number(text: &str) -> Option<Self> {
        number(text).map(Self::Number)
    }

    pub fn text(text: &str) -> Option<Self> {
        let text = Vec::from_iter(text.split_whitespace()).join(" ");
        (1..=LONGEST_TEXT).contains(&text.chars().count()).then_some(Self::Text(text))
    }

    /// The array `Q`, such as `2 4 1 3`. Columns that are left out at its end have no queen.
    pub fn board(text: &str, size: Size, counts_from_zero: bool) -> Option<Self> {
        let items = items(text);
        let queen = |(col, item): (usize, &String)| {
            let row = item.parse::<usize>().ok()?.checked_add(counts_from_zero.into())?;
            Square::numbered(col, row).filter(|square| size.contains(*square))
        };
        let queens =
            (1..).zip(&items).filter(|(_, item)| !GAPS.contains(&item.as_str())).map(queen);
        let is_list = (1..=size.get()).contains(&items.len());
        queens.collect::<Option<_>>().filter(|_| is_list).map(Self::Board)
    }
}

/// What [`Reply::board`] reads.
pub fn list_of(queens: &[Square], size: Size, words: &Words) -> String {
    let item = |col| {
        let queen = queens.iter().find(|queen| queen.col == col);
        queen.map_or(GAPS[0].into(), |queen| words.numbers(queen.row.number()))
    };
    Vec::from_iter(size.cols().map(item)).join(" ")
}

/// The position's blocked squares, and just those queens.
pub fn board_with(position: &Position, queens: &[Square]) -> BoardPicture {
    let blocked = position.squares_with(Content::Blocked).map(|it| (it, Content::Blocked));
    let board = Position::from(position.size()).with(blocked);
    let board = board.with(queens.iter().map(|it| (*it, Content::Queen)));
    BoardPicture {
        has_locks: false,
        conflicts: Vec::new(),
        ..BoardPicture::new(board, Queens::EMPTY, None)
    }
}

fn a_solution(position: &Position) -> Option<Vec<Square>> {
    (position.size().get() <= LARGEST_SOLVED).then_some(())?;
    position.each_solution(|it| ControlFlow::Break(it.squares().collect())).break_value()
}

fn items(list: &str) -> Vec<String> {
    let list = String::from_iter(list.chars().map(narrow));
    let items = list.split(|c: char| c.is_whitespace() || ",、[]()".contains(c));
    items.filter(|item| !item.is_empty()).map(String::from).collect()
}

fn number(text: &str) -> Option<f64> {
    let text = String::from_iter(text.trim().chars().map(narrow));
    // `0,5` and `1,2` are not five and twelve.
    let is_grouped = text.split('.').next()?.split([',', ' ']).skip(1).all(|it| it.len() == 3);
    text.replace([',', ' '], "").parse().ok().filter(|it: &f64| it.is_finite() && is_grouped)
}

/// A text without its case, its width, its spaces, or the quotes and the full stop around it.
fn bare(text: &str) -> String {
    let text = String::from_iter(text.chars().map(narrow).filter(|c| !c.is_whitespace()));
    text.trim_end_matches(['.', '。']).trim_matches(QUOTES).to_lowercase()
}

impl Answer {
    /// `choices` is how many the question has.
    pub(super) fn read(
        written: &str,
        choices: usize,
        (view, position, has_squares): (&ViewSpec, &Position, bool),
    ) -> Result<Self, Phrase> {
        let (refusal, size) = (|id| Phrase::new(id).with("text", written), position.size());
        if choices > 0 {
            let place = |name: &str| {
                (0..choices).find(|it| name.eq_ignore_ascii_case(&letter(*it).to_string()))
            };
            let places = written.split([',', ' ', '、']).filter(|it| !it.is_empty()).map(place);
            let places = places.collect::<Option<Vec<_>>>().filter(|it| !it.is_empty());
            let refusal = refusal("lesson-answer-letter").with("last", letter(choices - 1));
            return places.map(Self::Choices).ok_or(refusal);
        }
        let alternatives = Vec::from_iter(written.split('|').map(str::trim));
        let is_quoted = written.starts_with(QUOTES);
        let is_letter = |it: &str| it.len() <= 1 && it.chars().all(|c| "ABCDEFabcdef".contains(c));
        let is_of_squares =
            written.strip_prefix(['r', 'R']).is_some_and(|it| it.starts_with(char::is_numeric));
        if let Some(number) = number(written) {
            Ok(Self::Number(number, written.into()))
        } else if ANY_SOLUTION.iter().any(|it| bare(it) == bare(written)) && !is_quoted {
            if size.get() <= LARGEST_SOLVED && a_solution(position).is_none() {
                return Err(Phrase::new("homework-unsolvable"));
            }
            let answer = Self::Boards(position.clone().into(), Vec::new());
            has_squares.then_some(answer).ok_or(refusal("lesson-answer-mode"))
        } else if is_of_squares || parse_squares(written).is_ok_and(|all| !all.is_empty()) {
            let squares = parse_squares(&written.replace('|', " ")).ok();
            let squares = squares.filter(|all| all.iter().all(|it| size.contains(*it)));
            let turned = squares.ok_or(refusal("lesson-answer"))?.into_iter();
            let answer = Self::Squares(turned.map(|it| view.fill().transpose_square(it)).collect());
            has_squares.then_some(answer).ok_or(refusal("lesson-answer-mode"))
        } else if !is_quoted && !written.contains(char::is_alphabetic) {
            let board = |list: &&str| match Reply::board(list, size, view.counts_from_zero)? {
                Reply::Board(queens) if items(list).len() == size.get() => Some(queens),
                _ => None,
            };
            let boards = alternatives.iter().map(board).collect::<Option<_>>();
            let boards = boards.ok_or(refusal("lesson-answer-board").with("n", size))?;
            let answer = Self::Boards(position.clone().into(), boards);
            has_squares.then_some(answer).ok_or(refusal("lesson-answer-mode"))
        } else if !is_quoted && written.split([',', ' ', '、']).all(is_letter) {
            Err(refusal("lesson-answer-no-choices"))
        } else {
            let text = |it: &&str| match Reply::text(it.trim_matches(QUOTES))? {
                Reply::Text(text) if !bare(&text).is_empty() => Some(text),
                _ => None,
            };
            let texts = alternatives.iter().map(text).collect::<Option<_>>();
            texts.map(Self::Texts).ok_or(refusal("lesson-answer-text").with("most", LONGEST_TEXT))
        }
    }

    /// The end of the ids of the messages that say how to give one.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Choices(_) => "choice",
            Self::Number(..) => "number",
            Self::Squares(_) => "square",
            Self::Boards(..) => "board",
            Self::Texts(_) => "text",
        }
    }

    pub fn is_typed(&self) -> bool {
        matches!(self, Self::Number(..) | Self::Boards(..) | Self::Texts(_))
    }

    /// `None` if what he has typed is not even of the right kind.
    pub fn reply(&self, typed: &str, counts_from_zero: bool) -> Option<Reply> {
        match self {
            Self::Number(..) => Reply::number(typed),
            Self::Boards(position, _) => Reply::board(typed, position.size(), counts_from_zero),
            Self::Texts(_) => Reply::text(typed),
            Self::Choices(_) | Self::Squares(_) => None,
        }
    }

    /// `None` if it is a reply of another kind.
    pub(super) fn judge(&self, reply: &Reply) -> Option<bool> {
        Some(match (self, reply) {
            (Self::Choices(right), Reply::Choice(place)) => right.contains(place),
            (Self::Number(right, _), Reply::Number(number)) => right == number,
            (Self::Squares(right), Reply::Square(square)) => right.contains(square),
            (Self::Boards(position, right), Reply::Board(queens)) if right.is_empty() => {
                queens.len() == position.size().get()
                    && queens.iter().all(|it| position.size().contains(*it) && position.allows(*it))
                    && Conflict::among(queens).next().is_none()
            }
            (Self::Boards(_, right), Reply::Board(queens)) => right.contains(queens),
            (Self::Texts(right), Reply::Text(text)) => {
                right.iter().any(|it| bare(it) == bare(text))
            }
            _ => return None,
        })
    }

    /// Puts the right answer on the board: of several boards, or of all solutions, the first.
    pub fn show_on(&self, picture: &mut BoardPicture) {
        match self {
            Self::Squares(right) => picture.signs.extend(right.iter().map(|it| (Mark::Good, *it))),
            Self::Boards(position, right) => {
                let queens = right.first().cloned().or_else(|| a_solution(position));
                queens.inspect(|queens| *picture = board_with(position, queens));
            }
            _ => {}
        }
    }
}
