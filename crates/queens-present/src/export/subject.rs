//! What can be exported, and how much of it.

use super::drawing::Drawing;
use super::pictures::search_tree::SearchTree;
use super::pictures::{board, graph, sheet, tree};
use super::{Format, Studio};
use crate::art::Tableau;
use crate::{Phrase, Words, grouped};
use queens_core::{Algorithm, Cursor, Event, Position, Queens};
use std::mem::discriminant;
use std::ops::ControlFlow;

/// The eight queens reach their first solution in 1,858 steps.
pub const MOST_FRAMES: usize = 2_000;
/// N = 10 has 724 solutions.
const MOST_BOARDS: usize = 1_000;
/// The whole tree of N = 9 has 72,378 nodes.
const MOST_NODES: usize = 100_000;

/// What an export shows.
pub struct Subject {
    kind: Kind,
    has_captions: bool,
}

enum Kind {
    Board(Box<Tableau>, Option<String>),
    Steps(Vec<Cursor>),
    Sheet(Box<sheet::Sheet>),
    Tree(Box<SearchTree>),
}

impl From<Kind> for Subject {
    fn from(kind: Kind) -> Self {
        Self { kind, has_captions: true }
    }
}

impl Subject {
    /// One board, and perhaps a sentence under it.
    pub fn board(tableau: Tableau, caption: Option<String>) -> Self {
        Kind::Board(Box::new(tableau), caption).into()
    }

    /// The step at `first` and those after it: `count` in all or, without one, as far as the next
    /// solution. The search may end sooner.
    pub fn steps(first: &Cursor, count: Option<u64>) -> Result<Self, Phrase> {
        let most = count.unwrap_or(u64::MAX).min(MOST_FRAMES as u64 + 1) as usize;
        let frames = following(first, most, count.is_none());
        if frames.len() > MOST_FRAMES || count.is_some_and(|count| count > MOST_FRAMES as u64) {
            return Err(Phrase::new("export-frames").with("most", grouped(MOST_FRAMES as u64)));
        }
        Ok(Kind::Steps(frames).into())
    }

    /// As far as the next solution, but no more than `most` steps.
    pub fn steps_up_to(first: &Cursor, most: usize) -> Self {
        Kind::Steps(following(first, most.min(MOST_FRAMES), true)).into()
    }

    /// The solutions, or the first of each symmetry class: all of them, or the first `limit`.
    pub fn sheet(position: Position, is_unique: bool, limit: Option<u64>) -> Result<Self, Phrase> {
        // Every board from here on has more classes than a sheet holds, and may be slow to show it.
        const TOO_FRUITFUL: usize = 12;
        let too_many = || Phrase::new("export-boards").with("most", grouped(MOST_BOARDS as u64));
        let wanted = limit.unwrap_or(u64::MAX).min(MOST_BOARDS as u64 + 1) as usize;
        if wanted > MOST_BOARDS && position.is_empty() && position.size().get() >= TOO_FRUITFUL {
            return Err(too_many());
        }
        let mut solutions: Vec<Queens> = Vec::new();
        let _ = position.each_solution(|solution| {
            solutions
                .extend((!is_unique || position.is_first_of_class(solution)).then_some(*solution));
            if solutions.len() < wanted {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
        match solutions.len() {
            0 => Err(Phrase::new(Self::NO_SOLUTION)),
            count if count > MOST_BOARDS => Err(too_many()),
            count => {
                let sheet =
                    sheet::Sheet { position, solutions, is_unique, is_whole: count < wanted };
                Ok(Kind::Sheet(Box::new(sheet)).into())
            }
        }
    }

    /// The id of the refusal of a sheet with nothing to show.
    pub const NO_SOLUTION: &str = "solutions-none";

    /// The search tree as it is after that many steps, or when the search ends.
    pub fn tree(position: Position, step: u64) -> Result<Self, Phrase> {
        let tree = SearchTree::grown(Cursor::new(position), step, MOST_NODES);
        let too_many = || Phrase::new("export-nodes").with("most", grouped(MOST_NODES as u64));
        Ok(Kind::Tree(Box::new(tree.ok_or_else(too_many)?)).into())
    }

    /// Leaves out the sentence under a board.
    #[must_use]
    pub fn without_captions(self) -> Self {
        Self { has_captions: false, ..self }
    }

    pub(super) fn formats(&self) -> &'static [Format] {
        use Format::{Dot, Gif, Pdf, Png, Svg};
        match self.kind {
            Kind::Board(..) | Kind::Sheet(_) => &[Png, Svg, Pdf, Gif],
            Kind::Steps(_) => &[Gif, Pdf],
            Kind::Tree(_) => &[Png, Svg, Pdf, Gif, Dot],
        }
    }

    pub(super) fn page_count(&self, format: Format) -> usize {
        match &self.kind {
            Kind::Steps(frames) => frames.len(),
            Kind::Sheet(sheet) if format == Format::Pdf => sheet.page_count(),
            _ => 1,
        }
    }

    pub(super) fn page(
        &self,
        studio: &Studio,
        format: Format,
        index: usize,
    ) -> Result<Drawing, Phrase> {
        Ok(match &self.kind {
            Kind::Board(tableau, caption) => board::picture(
                studio,
                tableau,
                caption.as_deref().filter(|_| self.has_captions),
                None,
            ),
            Kind::Steps(frames) => self.frame(studio, &frames[index]),
            Kind::Sheet(sheet) => sheet.picture(studio, (format == Format::Pdf).then_some(index)),
            Kind::Tree(search) => tree::picture(studio, search)?,
        })
    }

    fn frame(&self, studio: &Studio, cursor: &Cursor) -> Drawing {
        let caption = self.has_captions.then(|| studio.words.narrate(cursor));
        let step = self.has_captions.then(|| cursor.step());
        board::picture(studio, &Tableau::at(cursor), caption.as_deref(), step)
    }

    /// A frame of each kind, which together have every colour that an animation needs.
    pub(super) fn specimens(&self, studio: &Studio) -> Vec<Drawing> {
        let Kind::Steps(frames) = &self.kind else { return Vec::new() };
        let mut kinds = std::collections::HashSet::new();
        let is_new = |frame: &&Cursor| kinds.insert(frame.event().as_ref().map(discriminant));
        frames.iter().filter(is_new).map(|frame| self.frame(studio, frame)).collect()
    }

    pub(super) fn graph(&self, words: &Words) -> Option<String> {
        let Kind::Tree(search) = &self.kind else { return None };
        Some(graph::dot(words, search))
    }
}

/// `first` and the cursors after it, `most` in all.
pub(super) fn following(first: &Cursor, most: usize, stops_at_solution: bool) -> Vec<Cursor> {
    let mut frames = vec![first.clone()];
    let _ = Algorithm::Iterative.advance(&mut first.clone(), |cursor, event| {
        if frames.len() >= most {
            return ControlFlow::Break(());
        }
        frames.push(cursor.clone());
        match event {
            Event::Solution { .. } if stops_at_solution => ControlFlow::Break(()),
            _ => ControlFlow::Continue(()),
        }
    });
    frames
}
