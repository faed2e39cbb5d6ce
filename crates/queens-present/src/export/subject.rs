//! What can be exported, and how much of it.

use super::drawing::Drawing;
use super::formats::tikz;
use super::limits::{MOST_BOARDS, MOST_FRAMES, MOST_NODES, NO_SOLUTION, too_many_frames};
use super::options::Format;
use super::pictures::panels::Panels;
use super::pictures::search_tree::SearchTree;
use super::pictures::{board, chart, graph, sheet, tree};
use super::problem::OfProblem;
use super::studio::Studio;
use crate::art::BoardPicture;
use crate::art::look::Overlays;
use crate::strategies::{Chart, Telling, board_picture};
use crate::text::{Phrase, Words, grouped};
use queens_core::strategies::{Step, StrategyRun};
use queens_core::{Algorithm, Cursor, Event, Position, Queens, Run};
use std::mem::discriminant;
use std::ops::ControlFlow;

pub struct Subject {
    kind: Kind,
    has_captions: bool,
    overlays: Overlays,
    shows_heat: bool,
    panels: Panels,
    /// Its width over its height.
    aspect: Option<f32>,
}

enum Kind {
    Board(Box<BoardPicture>, Option<String>),
    Step(Box<Cursor>),
    Steps(Vec<Cursor>),
    /// Each with its sentence and its step.
    Boards(Vec<(BoardPicture, String, u64)>),
    Strategy(Vec<StrategyRun>),
    Chart(Chart),
    Sheet(Box<sheet::Sheet>),
    Tree(Box<SearchTree>),
    Problem(OfProblem),
}

impl From<OfProblem> for Subject {
    fn from(subject: OfProblem) -> Self {
        Kind::Problem(subject).into()
    }
}

impl From<Kind> for Subject {
    fn from(kind: Kind) -> Self {
        let (overlays, shows_heat, panels, aspect) = Default::default();
        Self { kind, has_captions: true, overlays, shows_heat, panels, aspect }
    }
}

impl Subject {
    /// One board, and perhaps a sentence under it.
    pub fn board(picture: BoardPicture, caption: Option<String>) -> Self {
        Kind::Board(Box::new(picture), caption).into()
    }

    /// One step of the search, with its sentence.
    pub fn step(cursor: Cursor) -> Self {
        Kind::Step(cursor.into()).into()
    }

    /// The step at `first` and those after it: `count` in all or, without one, as far as the next
    /// solution. The search may end sooner.
    pub fn steps(first: &Cursor, count: Option<u64>) -> Result<Self, Phrase> {
        let most = count.unwrap_or(u64::MAX).min(MOST_FRAMES as u64 + 1) as usize;
        let frames = following(first, most, count.is_none());
        if frames.len() > MOST_FRAMES || count.is_some_and(|count| count > MOST_FRAMES as u64) {
            return Err(too_many_frames());
        }
        Ok(Kind::Steps(frames).into())
    }

    /// As far as the next solution, but no more than `most` steps.
    pub fn steps_up_to(first: &Cursor, most: usize) -> Self {
        Kind::Steps(following(first, most.min(MOST_FRAMES), true)).into()
    }

    /// The steps of any run: each board, with its sentence and its step.
    pub fn boards(
        boards: impl Iterator<Item = (BoardPicture, String, u64)>,
    ) -> Result<Self, Phrase> {
        let boards = Vec::from_iter(boards.take(MOST_FRAMES + 1));
        if boards.len() > MOST_FRAMES {
            return Err(too_many_frames());
        }
        Ok(Kind::Boards(boards).into())
    }

    /// As [`Self::steps`], for a strategy. Past `most` steps it is cut short, or else refused.
    pub fn strategy_steps(
        first: &StrategyRun,
        count: Option<u64>,
        most: Option<usize>,
    ) -> Result<Self, Phrase> {
        let wanted = count.unwrap_or(u64::MAX).min(most.unwrap_or(MOST_FRAMES + 1) as u64) as usize;
        let mut frames = vec![first.clone()];
        first.clone().run_while((), |run, _| {
            frames.extend((frames.len() < wanted).then(|| run.clone()));
            frames.len() < wanted && (count.is_some() || run.latest() != Step::Solution)
        });
        if frames.len() > MOST_FRAMES {
            Err(too_many_frames())
        } else {
            Ok(Kind::Strategy(frames).into())
        }
    }

    pub fn chart(chart: Chart) -> Self {
        Kind::Chart(chart).into()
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
            let is_wanted = !is_unique || position.is_first_of_class(solution);
            solutions.extend(is_wanted.then_some(*solution));
            match solutions.len() < wanted {
                true => ControlFlow::Continue(()),
                false => ControlFlow::Break(()),
            }
        });
        match solutions.len() {
            0 => Err(Phrase::new(NO_SOLUTION)),
            count if count > MOST_BOARDS => Err(too_many()),
            count => {
                let sheet =
                    sheet::Sheet { position, solutions, is_unique, is_whole: count < wanted };
                Ok(Kind::Sheet(Box::new(sheet)).into())
            }
        }
    }

    /// The search tree as it is after that many steps, or when the search ends.
    pub fn tree(position: Position, step: u64) -> Result<Self, Phrase> {
        let tree = SearchTree::grown(Cursor::new(position), step, MOST_NODES);
        let too_many = || Phrase::new("export-nodes").with("most", grouped(MOST_NODES as u64));
        Ok(Kind::Tree(Box::new(tree.ok_or_else(too_many)?)).into())
    }

    /// Leaves out the sentence under a board, or a tree's title.
    pub fn without_captions(mut self) -> Self {
        if let Kind::Board(_, caption) = &mut self.kind {
            *caption = None;
        }
        Self { has_captions: false, ..self }
    }

    /// For one board, as the window shows it.
    pub fn with_overlays(self, overlays: Overlays) -> Self {
        Self { overlays, ..self }
    }

    /// Refuses what only a step of backtracking can show, or only a board.
    pub fn showing(mut self, panels: Panels, attacks: bool, heat: bool) -> Result<Self, Phrase> {
        let needs_step = heat || panels != Panels::default();
        let is_possible = match &self.kind {
            Kind::Problem(subject) => !attacks && !heat && (subject.takes_panels() || !needs_step),
            Kind::Step(_) | Kind::Steps(_) => true,
            Kind::Board(..) | Kind::Boards(_) => !needs_step,
            _ => !needs_step && !attacks,
        };
        self.overlays.shows_attacks |= attacks;
        is_possible
            .then_some(Self { panels, shows_heat: heat, ..self })
            .ok_or(Phrase::new("export-needs-step"))
    }

    pub fn with_aspect(self, aspect: Option<f32>) -> Self {
        Self { aspect, ..self }
    }

    /// A LaTeX document, with the pages that a PDF would have.
    pub fn tikz(&self, studio: &Studio) -> Result<String, Phrase> {
        let pages = (0..self.page_count(Format::Pdf)).map(|it| self.page(studio, Format::Pdf, it));
        Ok(tikz::write(studio, &pages.collect::<Result<Vec<_>, _>>()?))
    }

    pub(super) fn formats(&self) -> &'static [Format] {
        use Format::{Dot, Gif, Pdf, Png, Svg};
        match &self.kind {
            Kind::Problem(subject) => subject.formats(),
            Kind::Board(..) | Kind::Step(_) | Kind::Sheet(_) | Kind::Chart(_) => {
                &[Png, Svg, Pdf, Gif]
            }
            Kind::Steps(_) | Kind::Boards(_) | Kind::Strategy(_) => &[Gif, Pdf],
            Kind::Tree(_) => &[Png, Svg, Pdf, Gif, Dot],
        }
    }

    pub(super) fn page_count(&self, format: Format) -> usize {
        match &self.kind {
            Kind::Problem(subject) => subject.page_count(format),
            Kind::Steps(frames) => frames.len(),
            Kind::Boards(frames) => frames.len(),
            Kind::Strategy(frames) => frames.len(),
            Kind::Sheet(sheet) if format == Format::Pdf => sheet.page_count(),
            Kind::Tree(search) if format == Format::Gif => tree::steps(search).len(),
            _ => 1,
        }
    }

    pub(super) fn page(
        &self,
        studio: &Studio,
        format: Format,
        index: usize,
    ) -> Result<Drawing, Phrase> {
        let mut page = match &self.kind {
            Kind::Board(picture, caption) => {
                board::picture(studio, (picture, &self.overlays), caption.as_deref(), None)
            }
            Kind::Step(cursor) => self.at_step(studio, cursor, None),
            Kind::Steps(frames) => self.at_step(studio, &frames[index], Some(frames[index].step())),
            Kind::Boards(frames) => {
                let (board, caption, step) = &frames[index];
                self.frame(studio, (board, &self.overlays), caption, Some(*step))
            }
            Kind::Strategy(frames) => {
                let (run, words) = (&frames[index], &studio.words);
                let (board, overlays) = board_picture(run, words.fill(), Telling::All);
                let sentence = words.narrate_strategy(run);
                self.frame(studio, (&board, &overlays), &sentence, Some(run.step()))
            }
            Kind::Chart(chart) => chart::picture(studio, chart),
            Kind::Problem(subject) => subject.page(
                studio,
                (format, index),
                self.has_captions,
                (self.panels, self.aspect),
            )?,
            Kind::Sheet(sheet) => sheet.picture(studio, (format == Format::Pdf).then_some(index)),
            Kind::Tree(search) => {
                let step = (format == Format::Gif).then(|| tree::steps(search)[index]);
                tree::picture(studio, search, step, self.has_captions)?
            }
        };
        self.aspect.inspect(|aspect| page.pad_to(*aspect));
        Ok(page)
    }

    fn at_step(&self, studio: &Studio, cursor: &Cursor, number: Option<u64>) -> Drawing {
        let mut overlays = self.overlays.clone();
        if self.shows_heat {
            overlays.heat = Overlays::heat_at(cursor);
        }
        let (board, caption) = (BoardPicture::at(cursor), studio.words.narrate(cursor));
        let mut page = self.frame(studio, (&board, &overlays), &caption, number);
        self.panels.add_to(&mut page, studio, cursor, self.aspect);
        page
    }

    fn frame(
        &self,
        studio: &Studio,
        board: (&BoardPicture, &Overlays),
        caption: &str,
        step: Option<u64>,
    ) -> Drawing {
        let (caption, step) = self.has_captions.then_some((caption, step)).unzip();
        board::picture(studio, board, caption, step.flatten())
    }

    /// A frame of each kind, which together have every colour that an animation needs.
    pub(super) fn specimens(&self, studio: &Studio) -> Vec<Drawing> {
        let kind = |event: Option<Event>| (event.as_ref().map(discriminant), None, "");
        let kinds = match &self.kind {
            Kind::Steps(frames) => frames.iter().map(|cursor| kind(cursor.event())).collect(),
            Kind::Boards(frames) => frames.iter().map(|frame| kind(frame.0.event)).collect(),
            Kind::Strategy(frames) => {
                frames.iter().map(|run| (None, None, run.latest().name())).collect()
            }
            Kind::Problem(subject) => {
                subject.phases().into_iter().map(|phase| (None, Some(phase), "")).collect()
            }
            _ => Vec::new(),
        };
        let mut seen = std::collections::HashSet::new();
        let new = (0..kinds.len()).filter(|index| seen.insert(kinds[*index]));
        // A tree and a heat map gain colours as they go.
        let grows = self.shows_heat || matches!(self.kind, Kind::Tree(_) | Kind::Problem(_));
        let last = self.page_count(Format::Gif) - 1;
        let new = new.chain([last / 2, last].into_iter().filter(|_| grows));
        new.filter_map(|index| self.page(studio, Format::Gif, index).ok()).collect()
    }

    pub(super) fn graph(&self, words: &Words) -> Option<String> {
        match &self.kind {
            Kind::Tree(search) => Some(graph::dot(words, search)),
            Kind::Problem(subject) => subject.graph(words),
            _ => None,
        }
    }
}

/// `first` and the cursors after it, `most` in all.
pub fn following(first: &Cursor, most: usize, stops_at_solution: bool) -> Vec<Cursor> {
    let mut frames = vec![first.clone()];
    first.clone().run_while(Algorithm::Iterative, |cursor, event| {
        frames.extend((frames.len() < most).then(|| cursor.clone()));
        frames.len() < most && !(stops_at_solution && matches!(event, Some(Event::Solution { .. })))
    });
    frames
}
