//! The programs in `assets/listings` and `assets/bugs`, made ready to show.

use super::form::{CodeStyle, Form};
use super::from_zero::from_zero;

use super::code_language::CodeLanguage;
use super::syntax::{Token, commented, tokens};
use super::template::{Constant, Holes};
use crate::text::{Fill, Named, printable};
use queens_core::{Algorithm, Bug, Phase, Position, Size};
use std::ops::RangeInclusive;

/// The characters that are shown of a student's line.
const LONGEST_LINE: usize = 300;

named_enum! {
    /// A line that a listing marks with a trailing comment such as `// @try`.
    Landmark:
    /// Opens the body of `safe`.
    Safe = "safe",
    /// Starts the search.
    Start = "start",
    /// The header of the recursive routine.
    Enter = "enter",
    /// The loop.
    Loop = "loop",
    /// Tests a square.
    Try = "try",
    /// Stores a queen's row.
    Place = "place",
    /// The recursive call.
    Call = "call",
    Solution = "solution",
    /// Iterative: moves down a row.
    Next = "next",
        /// Iterative: moves back a column. The template: un-chooses.
    Back = "back",
    /// Iterative: picks a column up where it was left.
    Resume = "resume",
    /// Iterative: leaves the loop.
    Done = "done",
    /// A faulty line, which the fix takes out.
    Bug = "bug",
    /// A line that stays, but at which a student may fairly point.
    Blame = "blame",
    /// A line that the fix puts in.
    Fix = "fix",
}

impl Landmark {
    /// The template's line at a step of that kind.
    pub fn of(phase: Phase) -> Self {
        match phase {
            Phase::Other | Phase::Done => Self::Start,
            Phase::Try | Phase::Clash => Self::Try,
            Phase::Place => Self::Place,
            Phase::Solution => Self::Solution,
            Phase::Backtrack => Self::Back,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edition {
    Faulty,
    /// The faulty lines, and those of the fix.
    Corrected,
    Mended,
}

/// One whole program, for one board and one way of filling the board.
#[derive(Default)]
pub struct Listing {
    lines: Vec<Vec<Token>>,
    /// The name of each mark, and the index of its line.
    landmarks: Vec<(String, usize)>,
}

impl Listing {
    /// The program that searches from `position`, with `col` and `row` swapped if rows are filled.
    pub fn new(style: CodeStyle, algorithm: Algorithm, position: &Position, fill: Fill) -> Self {
        let CodeStyle { language, form, counts_from_zero } = style;
        let source = match form.of(algorithm) {
            Form::Template if position.is_empty() => {
                let holes = Holes::read(include_str!(asset!("template/queens.toml")), language);
                let source = holes.fill(&[("N", Constant::number(position.size().get()))]);
                return Self::parse(source.iter().map(String::as_str), position.size(), fill)
                    .with_comments(language);
            }
            Form::Scan | Form::Template => language.file(algorithm).1.lines().collect(),
            Form::Marks => edition_of(language.faulty_file(Bug::MarksNeverUndone), Edition::Mended),
            Form::Masks => language.masks_file().lines().collect(),
            Form::Stack => language.stack_file().lines().collect(),
        };
        let mut source: Vec<String> = source.into_iter().map(String::from).collect();
        if !position.is_empty() {
            language.add_position(&mut source, position, fill);
        }
        if counts_from_zero {
            source.iter_mut().for_each(|line| *line = from_zero(line, language, &[]));
        }
        Self::parse(source.iter().map(String::as_str), position.size(), fill)
    }

    /// The template, with a problem's `listings.toml` and its instance in the holes.
    pub fn of_template(
        holes: &str,
        constants: &[(&str, Constant)],
        language: CodeLanguage,
    ) -> Self {
        let source = Holes::read(holes, language).fill(constants);
        Self::marked(source.iter().map(String::as_str)).with_comments(language)
    }

    /// Only the template has comments, each on a line of its own.
    fn with_comments(mut self, language: CodeLanguage) -> Self {
        let mark = if language == CodeLanguage::Python { "#" } else { "//" };
        for line in self.lines.iter_mut().filter(|line| {
            line.first().is_some_and(|first| first.text.trim_start().starts_with(mark))
        }) {
            *line = commented(&String::from_iter(line.iter().map(|token| &*token.text)), mark);
        }
        self
    }

    /// The program that has `bug`. Its file is the faulty program, with the fix in comments.
    pub fn faulty(
        style: impl Into<CodeStyle>,
        bug: Bug,
        edition: Edition,
        size: Size,
        fill: Fill,
    ) -> Self {
        let CodeStyle { language, counts_from_zero, .. } = style.into();
        let numbered = |line: &str| {
            if counts_from_zero { from_zero(line, language, &[]) } else { line.into() }
        };
        let source = Vec::from_iter(
            edition_of(language.faulty_file(bug), edition).into_iter().map(numbered),
        );
        Self::parse(source.iter().map(String::as_str), size, fill)
    }

    /// A student's own text, whose comments begin with that mark. It has at least one line.
    pub fn of_source(source: &str, comment: &str) -> Self {
        let line =
            |line: &str| commented(&printable(&line.replace('\t', "    "), LONGEST_LINE), comment);
        Self { lines: source.trim_end().split('\n').map(line).collect(), landmarks: Vec::new() }
    }

    /// The same with every character kept, line breaks included, for an editor.
    pub fn tokens_of(source: &str, comment: &str) -> Vec<Token> {
        source.split_inclusive('\n').flat_map(|line| commented(line, comment)).collect()
    }

    pub(super) fn parse<'a>(source: impl Iterator<Item = &'a str>, size: Size, fill: Fill) -> Self {
        let (lane, slot) = fill.orient("col", "row");
        let sized = Vec::from_iter(source.map(|line| line.replace("= 8", &format!("= {size}"))));
        let mut listing = Self::marked(sized.iter().map(String::as_str));
        for token in listing.lines.iter_mut().flatten() {
            match token.text.as_str() {
                "col" => token.text = lane.into(),
                "row" => token.text = slot.into(),
                _ => {}
            }
        }
        listing
    }

    fn marked<'a>(source: impl Iterator<Item = &'a str>) -> Self {
        let mut listing = Self::default();
        for (index, line) in source.enumerate() {
            let marked = ["  // @", "  # @"].iter().find_map(|marker| line.split_once(marker));
            let (code, markers) = marked.unwrap_or((line, ""));
            let marks = markers.split('@').map(str::trim).filter(|name| !name.is_empty());
            listing.landmarks.extend(marks.map(|name| (name.into(), index)));
            listing.lines.push(tokens(code));
        }
        listing
    }

    pub fn lines(&self) -> &[Vec<Token>] {
        &self.lines
    }

    /// The index of a marked line, if this algorithm has it.
    pub fn line_of(&self, landmark: Landmark) -> Option<usize> {
        self.line_named(landmark.name())
    }

    /// The same for any mark, such as a strategy's step.
    pub fn line_named(&self, name: &str) -> Option<usize> {
        self.landmarks.iter().find(|(mark, _)| mark == name).map(|(_, index)| *index)
    }

    /// Only the template both calls itself and un-chooses.
    pub fn is_template(&self) -> bool {
        self.line_of(Landmark::Call).and(self.line_of(Landmark::Back)).is_some()
    }

    pub fn is_marked(&self, index: usize, landmark: Landmark) -> bool {
        self.landmarks.iter().any(|(mark, line)| mark == landmark.name() && *line == index)
    }

    /// Whether a student who blames the line at `index` has found the bug.
    pub fn is_to_blame(&self, index: usize) -> bool {
        self.is_marked(index, Landmark::Bug) || self.is_marked(index, Landmark::Blame)
    }

    /// The lines of the search routine: the paragraph that tests a square.
    pub fn routine(&self) -> RangeInclusive<usize> {
        let Some(inside) = self.line_of(Landmark::Try).or(self.line_of(Landmark::Loop)) else {
            return 0..=0;
        };
        let filled = |lines: &mut dyn Iterator<Item = &Vec<Token>>| {
            lines.take_while(|line| !line.is_empty()).count()
        };
        inside - filled(&mut self.lines[..inside].iter().rev())
            ..=inside + filled(&mut self.lines[inside + 1..].iter())
    }

    pub fn text(&self) -> String {
        let lines = self.lines.iter();
        lines.flat_map(|line| line.iter().map(|token| token.text.as_str()).chain(["\n"])).collect()
    }
}

fn edition_of(file: &'static str, edition: Edition) -> Vec<&'static str> {
    let uncommented = |line: &'static str| {
        ["//+", "#+"].iter().find_map(|mark| line.strip_prefix(mark)).unwrap_or(line)
    };
    let is_shown = |line: &&str| match edition {
        Edition::Faulty => !line.contains("@fix"),
        Edition::Corrected => true,
        Edition::Mended => !line.contains("@bug"),
    };
    file.lines().filter(is_shown).map(uncommented).collect()
}
