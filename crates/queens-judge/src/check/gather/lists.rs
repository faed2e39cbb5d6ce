//! Gathers lists, pairs and strings of digits.

use super::Gatherer;
use crate::check::block::{Block, Flaw, MOST_DIGITS};
use crate::check::findings::Layout;
use crate::check::grid::Row;
use crate::check::numbers::{self, Run};
use crate::check::pieces::Piece;

impl<'a> Gatherer<'a, '_> {
    pub(super) fn numbers(&mut self, piece: Piece<'a>) {
        if is_lone_queen(piece.text)
            && (self.symbols.is_none() || piece.is_bracketed || self.open.is_none())
        {
            self.close();
            self.block(Layout::Grid).0.is_bracketed = piece.is_bracketed;
            return self.add_row(&Row { width: 1, queens: vec![0], stray: None }, Layout::Grid, 1);
        }
        if let Some(pairs) = numbers::pairs(piece.text) {
            let is_whole = pairs.len() > 1;
            pairs.into_iter().for_each(|pair| self.add_pair(pair));
            if is_whole {
                self.close();
            }
            return;
        }
        let start = self.found.values.len();
        let run = numbers::read(piece.text, !piece.is_bracketed, &mut self.found.values);
        if let (&[row, col], None) = (&self.found.values[start..], run.stray)
            && !run.body.contains(['.', '/'])
            && (run.label == 0 || piece.is_bracketed)
            && !is_digit_strings(&run, &[row, col])
        {
            self.found.values.truncate(start);
            return self.add_pair([row, col]);
        }
        self.close();
        if is_a_date_or_decimal(run.body, &self.found.values[start..]) {
            return self.found.values.truncate(start);
        }
        if piece.text.ends_with("[]") && !piece.text.contains('"') {
            self.found.values.truncate(start);
            let empty = self.new_block(Layout::List, start);
            return self.push(Block { is_bracketed: true, label: self.label, ..empty });
        }
        let is_bracketed = piece.is_bracketed || is_one_in_brackets(piece.text);
        if is_digit_strings(&run, &self.found.values[start..]) {
            self.found.values.truncate(start);
            self.digit_strings(&run, is_bracketed);
        } else if run.label != 0 || run.stray.is_some() || self.found.values.len() > start {
            let (words, numbers, prose) = (run.later_words, run.later_numbers, run.prose);
            let flaw = run.stray.map(|text| Box::new(Flaw::Word { text, words, numbers, prose }));
            let list = self.new_block(Layout::List, start);
            let label = if piece.is_bracketed && run.label == 0 { self.label } else { run.label };
            self.push(Block { label, is_claimed: run.is_claimed, is_bracketed, flaw, ..list });
        }
    }

    fn digit_strings(&mut self, run: &Run<'a>, is_bracketed: bool) {
        let is_digits =
            |text: &&str| numbers::number(text).is_some() || numbers::is_mostly_digits(text);
        for text in numbers::tokens(run.body).map(|(_, text)| text).take_while(is_digits) {
            if self.pause() {
                return;
            }
            let start = self.found.values.len();
            let digits = text.bytes().filter(u8::is_ascii_digit).take(2 * MOST_DIGITS);
            self.found.values.extend(digits.map(|digit| i32::from(digit - b'0')));
            let is_sound = text.bytes().all(|byte| byte.is_ascii_digit());
            let flaw = (!is_sound).then(|| Box::new(Flaw::Symbol { text, line: self.lines[0] }));
            let digits = self.new_block(Layout::Digits, start);
            // A name after a student's number sets it apart as a label before it would.
            let (size, label) = (text.len(), run.label | u32::from(run.prose > 0));
            self.push(Block {
                label,
                is_claimed: run.is_claimed,
                is_bracketed,
                size,
                flaw,
                ..digits
            });
        }
    }
}

/// A number alone, or several that are far too large to be the rows of one solution.
fn is_digit_strings(run: &Run, values: &[i32]) -> bool {
    let is_long = |value: &&i32| **value >= 123 && **value as usize > 2 * values.len();
    match (values, run.stray) {
        ([], Some(word)) => numbers::is_mostly_digits(word) && run.later_words == 1,
        ([], None) => false,
        ([_], stray) => stray.is_none() || (values[0] >= 123 && run.later_numbers == 0),
        _ => 4 * values.iter().filter(is_long).count() > 3 * values.len(),
    }
}

fn is_a_date_or_decimal(text: &str, values: &[i32]) -> bool {
    let is_date = |word: &str| {
        let parts =
            || word.trim_end_matches([',', '.']).split(['-', '/', '.']).map(str::parse::<u16>);
        parts().count() == 3
            && parts().all(|part| part.is_ok())
            && parts().flatten().any(|part| part > 31)
    };
    match values.len() {
        2 => text.trim_end_matches('.').contains(['.', '/']),
        3..=7 => text.split(' ').any(is_date),
        _ => false,
    }
}

/// The solution of N = 1, as `[1]` or `{1}`.
fn is_one_in_brackets(text: &str) -> bool {
    ["[0]", "[1]", "{1}"].iter().any(|list| text.contains(list))
}

fn is_lone_queen(text: &str) -> bool {
    text.trim_matches(['[', ']', '"', '\'']) == "Q"
}
