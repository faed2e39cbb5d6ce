//! What can be exported of any problem.

use super::drawing::Drawing;
use super::limits::{MOST_BOARDS, MOST_FRAMES, MOST_NODES, NO_SOLUTION, too_many_frames};
use super::options::Format;
use super::pictures::cards::TreeCard;
use super::pictures::panels::Panels;
use super::pictures::{graph, scene};
use super::studio::Studio;
use crate::art::look::Area;
use crate::art::typesetting::Anchor;
use crate::problems::{Duel, Instance, Search, Wanted, WholeTree};
use crate::text::{Phrase, Words, grouped};
use crate::tree::Tree;
use queens_core::{Phase, Run};

/// A second or two.
const STEPS_FOR_SOLUTIONS: u64 = 100_000_000;
const MOST_NODES_DRAWN: usize = 600;

pub enum OfProblem {
    Step(Search),
    Steps(Vec<Search>),
    Sheet(Vec<Search>),
    /// As far as it has come.
    Tree(Search),
    Duel(Box<Duel>),
    /// Somebody's program: at each step its picture, its sentence and, among several, its number.
    Recorded(Vec<(Search, String, Option<u64>)>),
}

impl OfProblem {
    /// `count` steps from `first` or, without one, as far as the next solution. Past `most` it is cut short, or else refused.
    pub fn steps(first: &Search, count: Option<u64>, most: Option<usize>) -> Result<Self, Phrase> {
        let (wanted, mut frames) = (
            count.unwrap_or(u64::MAX).min(most.unwrap_or(MOST_FRAMES + 1) as u64) as usize,
            vec![first.clone()],
        );
        first.clone().run_while((), |now, _| {
            frames.extend((frames.len() < wanted).then(|| now.clone()));
            frames.len() < wanted && (count.is_some() || now.phase() != Phase::Solution)
        });
        if frames.len() > MOST_FRAMES { Err(too_many_frames()) } else { Ok(Self::Steps(frames)) }
    }

    /// Those that `solve` prints, each at the step that finds it: the first `limit`, less the first `skipped`.
    pub fn solutions(
        instance: &Instance,
        skipped: u64,
        limit: Option<u64>,
    ) -> Result<Vec<Search>, Phrase> {
        let (mut found, mut search, is_best) =
            (Vec::new(), instance.start(), instance.about().wanted == Wanted::Best);
        let wanted =
            limit.map_or(u64::MAX, |limit| limit - skipped).min(MOST_BOARDS as u64 + 1) as usize;
        search.run_while((), |now, _| {
            if now.phase() == Phase::Solution && now.progress().counters().solutions > skipped {
                found.retain(|_| !is_best);
                found.push(now.clone());
            }
            (is_best || found.len() < wanted) && now.step() < STEPS_FOR_SOLUTIONS
        });
        match found.len() {
            count if count > MOST_BOARDS => {
                Err(Phrase::new("export-boards").with("most", grouped(MOST_BOARDS as u64)))
            }
            _ if search.step() >= STEPS_FOR_SOLUTIONS => {
                Err(Phrase::new("export-too-far").with("most", grouped(STEPS_FOR_SOLUTIONS)))
            }
            0 => Err(Phrase::new(NO_SOLUTION)),
            _ => Ok(found),
        }
    }

    /// As it is after that many steps, or when the search ends.
    pub fn tree(instance: &Instance, step: u64) -> Result<Self, Phrase> {
        let mut search = instance.start();
        search.run_to(step.min(4 * MOST_NODES as u64 + 4));
        match search.progress().counters().tries > MOST_NODES as u64 {
            true => Err(Phrase::new("export-nodes").with("most", grouped(MOST_NODES as u64))),
            false => Ok(Self::Tree(search)),
        }
    }

    /// Several steps of somebody's program.
    pub fn recorded(
        frames: impl Iterator<Item = (Search, String, Option<u64>)>,
    ) -> Result<Self, Phrase> {
        let frames = Vec::from_iter(frames.take(MOST_FRAMES + 1));
        if frames.len() > MOST_FRAMES { Err(too_many_frames()) } else { Ok(Self::Recorded(frames)) }
    }

    pub(super) fn takes_panels(&self) -> bool {
        matches!(self, Self::Step(_) | Self::Steps(_))
    }

    pub(super) fn formats(&self) -> &'static [Format] {
        use Format::{Dot, Gif, Pdf, Png, Svg};
        match self {
            Self::Recorded(frames) if frames.len() > 1 => &[Gif, Pdf],
            Self::Step(_) | Self::Sheet(_) | Self::Duel(_) | Self::Recorded(_) => {
                &[Png, Svg, Pdf, Gif]
            }
            Self::Steps(_) => &[Gif, Pdf],
            Self::Tree(_) => &[Png, Svg, Pdf, Dot],
        }
    }

    pub(super) fn page_count(&self, format: Format) -> usize {
        match self {
            Self::Steps(frames) => frames.len(),
            Self::Recorded(frames) => frames.len(),
            Self::Sheet(solutions) if format == Format::Pdf => {
                solutions.len().div_ceil(scene::ON_A_PAGE)
            }
            _ => 1,
        }
    }

    /// The kind of each page's step.
    pub(super) fn phases(&self) -> Vec<Phase> {
        match self {
            Self::Steps(frames) => frames.iter().map(|search| search.phase()).collect(),
            Self::Recorded(frames) => frames.iter().map(|(search, ..)| search.phase()).collect(),
            _ => Vec::new(),
        }
    }

    pub(super) fn page(
        &self,
        studio: &Studio,
        (format, index): (Format, usize),
        has_captions: bool,
        (panels, aspect): (Panels, Option<f32>),
    ) -> Result<Drawing, Phrase> {
        let at_step = |search: &Search, number: Option<u64>| {
            let caption = has_captions.then(|| search.sentence(&studio.words));
            let mut page =
                scene::picture(studio, search, caption.as_deref(), number.filter(|_| has_captions));
            panels.add_to_problem(&mut page, studio, search, aspect);
            page
        };
        Ok(match self {
            Self::Step(search) => at_step(search, None),
            Self::Steps(frames) => at_step(&frames[index], Some(frames[index].step())),
            Self::Sheet(solutions) => {
                scene::sheet(studio, solutions, (format == Format::Pdf).then_some(index))
            }
            Self::Tree(search) => tree(studio, search, has_captions)?,
            Self::Duel(duel) => scene::of_duel(studio, duel),
            Self::Recorded(frames) => {
                let (search, sentence, step) = &frames[index];
                scene::picture(
                    studio,
                    search,
                    has_captions.then_some(sentence),
                    step.filter(|_| has_captions),
                )
            }
        })
    }

    pub(super) fn graph(&self, words: &Words) -> Option<String> {
        let Self::Tree(search) = self else { return None };
        let whole = WholeTree::of(&search.instance, search.step(), MOST_NODES, words)?;
        Some(graph::of_problem(&search.instance.problem().title(words), &whole, search.progress()))
    }
}

fn tree(studio: &Studio, search: &Search, has_title: bool) -> Result<Drawing, Phrase> {
    const MARGIN: f32 = 28.0;
    let (words, too_many) =
        (&studio.words, Phrase::new("export-tree-nodes").with("most", MOST_NODES_DRAWN));
    let whole =
        WholeTree::of(&search.instance, search.step(), MOST_NODES_DRAWN, words).ok_or(too_many)?;
    let (grown, title) = (whole.at(search.progress()), search.instance.problem().title(words));
    let (Tree { outline, breadth, .. }, top) =
        (Tree::of(&grown), MARGIN + if has_title { 44.0 } else { 0.0 });
    let width = (15.0 * breadth).max(500.0);
    let area = Area::from_corner(
        [MARGIN, top],
        [
            width,
            (outline.levels as f32 + 0.9)
                * (width / 22.0).clamp(64.0, 160.0).min(6_000.0 / outline.levels as f32),
        ],
    );
    let mut drawing = Drawing::new(
        (area.right + MARGIN).round(),
        (area.bottom + MARGIN).round(),
        studio.palette.surface,
        title.clone(),
    );
    if has_title {
        drawing.text(title, [MARGIN, MARGIN + 10.0], Anchor::Left, studio.text(24.0).bold());
    }
    TreeCard::new(&grown, search.progress().path()).draw(&mut drawing, studio, area);
    Ok(drawing)
}
