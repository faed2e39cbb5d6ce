//! What a student can do, and how a result file writes it.

use crate::lesson::{Reply, letter};
use crate::predict::Answer;
use queens_core::Square;
use queens_present::position::parse_squares;
use queens_present::{CodeLanguage, Named, printable};
use serde::{Deserialize, Serialize};

/// Squares are the core's, whichever way the board is filled.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Move {
    /// To a teacher's own question.
    Reply(Reply),
    Predict(Answer),
    /// Blames the line at that index.
    Line(usize, CodeLanguage),
    /// The queens that he has added to a position.
    Queens(Vec<Square>),
    /// The numbers of the choices that he has made in another problem.
    Choices(Vec<usize>),
    Hint,
    Reveal,
}

impl From<Move> for String {
    fn from(made: Move) -> Self {
        let listed = |name: &str, all: &[Square]| {
            all.iter().fold(name.into(), |text, it| format!("{text} {it}"))
        };
        match made {
            Move::Reply(Reply::Choice(place)) => format!("choice {}", letter(place)),
            Move::Reply(Reply::Number(number)) => format!("number {number}"),
            Move::Reply(Reply::Square(square)) => format!("square {square}"),
            Move::Reply(Reply::Board(all)) => listed("board", &all),
            Move::Reply(Reply::Text(text)) => format!("text {text}"),
            Move::Predict(Answer::Safe) => "safe".into(),
            Move::Predict(Answer::Square(square)) => format!("point {square}"),
            Move::Predict(Answer::Call(col)) => format!("call {col}"),
            Move::Line(index, language) => format!("line {} {}", index + 1, language.name()),
            Move::Queens(all) => listed("queens", &all),
            Move::Predict(Answer::Option(place)) => format!("option {}", place + 1),
            Move::Choices(all) => {
                all.iter().fold("choices".into(), |text, number| format!("{text} {}", number + 1))
            }
            Move::Hint => "hint".into(),
            Move::Reveal => "reveal".into(),
        }
    }
}

impl TryFrom<String> for Move {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let square = |text| parse_squares(text).ok()?.first().copied();
        let place = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
        let read = || {
            Some(match Vec::from_iter(text.split(' '))[..] {
                ["choice", name] => {
                    Self::Reply(Reply::Choice((0..26).find(|it| name.chars().eq([letter(*it)]))?))
                }
                ["number", number] => Self::Reply(Reply::number(number)?),
                ["square", name] => Self::Reply(Reply::Square(square(name)?)),
                ["board", ref names @ ..] => Self::Reply(Reply::Board(
                    names.iter().copied().map(square).collect::<Option<_>>()?,
                )),
                ["text", ref words @ ..] => Self::Reply(Reply::text(&words.join(" "))?),
                ["safe"] => Self::Predict(Answer::Safe),
                ["point", name] => Self::Predict(Answer::Square(square(name)?)),
                ["call", col] => Self::Predict(Answer::Call(col.parse().ok()?)),
                ["line", number, name] => Self::Line(place(number)?, Named::from_name(name).ok()?),
                ["queens", ref names @ ..] => {
                    Self::Queens(names.iter().copied().map(square).collect::<Option<_>>()?)
                }
                ["option", number] => Self::Predict(Answer::Option(place(number)?)),
                ["choices", ref numbers @ ..] => {
                    Self::Choices(numbers.iter().copied().map(place).collect::<Option<_>>()?)
                }
                ["hint"] => Self::Hint,
                ["reveal"] => Self::Reveal,
                _ => return None,
            })
        };
        read().ok_or_else(|| format!("\"{}\"", printable(&text, 40)))
    }
}
