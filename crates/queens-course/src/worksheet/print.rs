//! Makes the two PDFs.

use super::exam::Exam;
use super::{exercises, page, problem_page, questions};
use queens_present::art::Styles;
use queens_present::art::fonts::{Font, code_points, drawable};
use queens_present::export::{Paper, Studio, formats};
use queens_present::problems::Instance;
use queens_present::{Phrase, Words, printable};
use std::ops::RangeInclusive;

pub const VARIANTS: RangeInclusive<u32> = 1..=300;
const LONGEST_TITLE: usize = 80;

#[derive(Clone)]
pub struct Worksheet {
    /// The same seed gives the same exercises, in any language and on any paper.
    pub seed: u64,
    /// Within [`VARIANTS`]. Asking for more leaves the first ones as they were.
    pub variants: u32,
    pub paper: Paper,
    /// In place of ours.
    pub title: Option<String>,
    /// Each student gets a page on a variant of each. With none, the page is on queens.
    pub problems: Vec<Instance>,
}

impl Worksheet {
    /// The PDF of the exercises, and that of their answers. Only an exam's key has the seed.
    pub fn print(&self, exam: Option<&Exam>, words: Words) -> Result<[Vec<u8>; 2], Phrase> {
        let styles = Styles::built_in();
        let studio = Studio::new(words, styles.piece_set("contrast"), styles.board("paper"));
        let mut studio = studio.in_black_and_white();
        let (own, width) =
            (exam.and_then(|it| it.own.as_ref()), self.paper.points()[0] - 2.0 * page::MARGIN);
        let prepare = |(lesson, sources)| {
            Ok::<_, Phrase>((questions::prepare(&mut studio, lesson, width)?, sources))
        };
        let own = own.map(|(lesson, sources)| (lesson, sources)).map(prepare).transpose()?;
        let usual = if exam.is_some() { "exam-title" } else { "sheet-title" };
        let title =
            self.title(&studio, if self.problems.is_empty() { usual } else { "sheet-title-any" })?;
        let deal =
            |instance| problem_page::deal(instance, self.seed, self.variants, exam.is_some());
        let dealt = Vec::from_iter(self.problems.iter().map(deal));
        let has_queens = dealt.is_empty() && exam.is_none_or(|exam| !exam.parts.is_empty());
        let sets = match exam {
            Some(exam) => exercises::draw_fairly(exam, self.seed, self.variants)?,
            None => exercises::draw(self.seed, self.variants),
        };
        let [sheets, key] = [false, true].map(|is_key| {
            let heading = page::Heading {
                title: &title,
                seed: self.seed,
                paper: self.paper,
                exam,
                is_key,
                has_queens,
            };
            let paper = |(number, set)| {
                let mut last = if dealt.is_empty() {
                    page::page(&studio, &heading, number, set)
                } else {
                    page::Page::first(&studio, &heading, number)
                };
                let mut pages = Vec::new();
                for (place, variants) in dealt.iter().enumerate() {
                    if place > 0 {
                        let next = last.next(&heading, number);
                        pages.push(std::mem::replace(&mut last, next).drawing);
                    }
                    problem_page::fill(&mut last, &variants[number as usize - 1], &heading);
                }
                match &own {
                    Some((own, sources)) => {
                        pages.extend(questions::add_to(last, own, (&heading, number, sources)))
                    }
                    None => pages.push(last.drawing),
                }
                pages
            };
            formats::pdf::write(&studio, &Vec::from_iter((1..).zip(&sets).flat_map(paper)))
        });
        Ok([sheets?, key?])
    }

    fn title(&self, studio: &Studio, usual: &str) -> Result<String, Phrase> {
        let Some(title) = &self.title else { return Ok(studio.words.get(usual)) };
        let title = drawable(title.trim());
        if title.chars().count() > LONGEST_TITLE {
            return Err(Phrase::new("sheet-title-long").with("most", LONGEST_TITLE));
        }
        let title = printable(&title, LONGEST_TITLE);
        match title.chars().find(|c| Font::find(studio.words.language(), *c).is_none()) {
            Some(c) => {
                Err(Phrase::new("sheet-title-glyph").with("text", c).with("code", code_points([c])))
            }
            None => Ok(title),
        }
    }
}
