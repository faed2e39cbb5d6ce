//! A checked file, and the answer of it that is on the board.

use super::commands::CheckCommand;
use queens_core::{Position, Queens, Size};
use queens_judge::check::{Asked, Expect, Layout, Marking, Offer, mark};
use queens_present::art::BoardPicture;
use queens_present::{Decoded, Fill, Phrase, Words, printable};

/// Finding the missing solutions of a larger board would hold up the window.
const LARGEST_COMPLETE: usize = 13;

pub struct Check {
    pub position: Position,
    pub name: String,
    /// The index of the answer on the board.
    pub shown: usize,
    asked: Asked,
    file: Option<(Decoded, Marking)>,
    /// The wrong answers and the missing solutions or, if there are none, the right answers.
    listed: Vec<Offer>,
}

impl Check {
    pub fn empty(size: Size) -> Self {
        let asked = Asked { most_offers: usize::MAX, ..Asked::default() };
        Self {
            position: size.into(),
            name: String::new(),
            shown: 0,
            asked,
            file: None,
            listed: Vec::new(),
        }
    }

    pub fn of_file(name: &str, file: Decoded) -> Result<Self, Phrase> {
        let mut check = Self { name: printable(name, 60), ..Self::empty(Size::default()) };
        check.take(file.clone(), mark(file, check.asked)?);
        Ok(check)
    }

    /// One damaged grid is more likely a position with a slip in it.
    pub fn has_answers(&self) -> bool {
        self.marking().is_some_and(|it| {
            it.correct > 0 || it.answers > usize::from(it.layouts == [Layout::Grid])
        })
    }

    fn take(&mut self, file: Decoded, mut marking: Marking) {
        let (wrong, right) =
            std::mem::take(&mut marking.offers).into_iter().partition(|it| it.fault.is_some());
        let missing = marking.missing.iter().flat_map(|it| &it.first).map(Offer::of_solution);
        self.listed = wrong;
        self.listed.extend(missing);
        if self.listed.is_empty() {
            self.listed = right;
        }
        marking.size.and_then(|n| Size::new(n).ok()).inspect(|size| self.position = (*size).into());
        (self.shown, self.file) = (0, Some((file, marking)));
    }

    fn mark_again(&mut self, asked: Asked) {
        let size = asked.size.or(self.marking().and_then(|it| it.size));
        self.asked =
            Asked { expect: asked.expect.filter(|_| size <= Some(LARGEST_COMPLETE)), ..asked };
        if let Some((file, old)) = self.file.take() {
            let marking = mark(file.clone(), self.asked).unwrap_or(old);
            self.take(file, marking);
        }
    }

    pub fn resize(&mut self, size: Size) {
        self.position = size.into();
        self.mark_again(Asked { size: Some(size.get()), ..self.asked });
    }

    pub fn carry_out(&mut self, command: CheckCommand) {
        match command {
            CheckCommand::Move(by) => {
                self.shown =
                    self.shown.saturating_add_signed(by).min(self.count().saturating_sub(1))
            }
            CheckCommand::ToggleAll => self.mark_again(Asked {
                expect: (!self.wants_all()).then_some(Expect::All),
                ..self.asked
            }),
        }
    }

    pub fn marking(&self) -> Option<&Marking> {
        self.file.as_ref().map(|it| &it.1)
    }

    pub fn wants_all(&self) -> bool {
        self.asked.expect.is_some()
    }

    pub fn count(&self) -> usize {
        self.listed.len()
    }

    pub fn picture(&self, fill: Fill) -> BoardPicture {
        let shown = self.marking().zip(self.listed.get(self.shown));
        let picture = shown.and_then(|(marking, offer)| marking.picture(offer, fill));
        picture.unwrap_or_else(|| BoardPicture::new(self.position.clone(), Queens::EMPTY, None))
    }

    pub fn sentence(&self, words: &Words) -> String {
        self.describe(self.shown, words).unwrap_or_default()
    }

    pub fn describe(&self, index: usize, words: &Words) -> Option<String> {
        let (marking, offer) = (self.marking()?, self.listed.get(index)?);
        Some(match marking.findings.iter().find(|it| it.answer == offer.number) {
            Some(finding) => marking.describe(finding, words),
            None if offer.number == 0 => {
                let rows =
                    Vec::from_iter(offer.squares.iter().map(|[row, _]| (row + 1).to_string()));
                words.with("check-this-is-missing", [("board", rows.join(" ").into())])
            }
            None if offer.fault.is_some() => {
                words.with("check-line", [("line", offer.lines[0].to_string().into())])
            }
            None => {
                words.with("check-this-is-right", [("line", offer.lines[0].to_string().into())])
            }
        })
    }
}
