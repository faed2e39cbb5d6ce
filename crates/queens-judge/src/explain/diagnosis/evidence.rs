//! Questions that every diagnosis asks of a run.

use crate::check::{Mistake, Offer};
use crate::explain::answers::Answers;
use crate::explain::board::{Attempt, Search};
use crate::explain::explanation::{Diagnosis, Scene};
use crate::explain::recording::Recording;
use crate::explain::sentence::Sentence;
use crate::explain::source::{has_word, is_test};
use queens_core::{Position, Queens};
use queens_run::Change;
use queens_run::value::{items, length};
use std::collections::HashMap;
use std::ops::{ControlFlow, Range};

/// Only so many solutions are looked for in a run.
const MOST_SOLUTIONS: usize = 3_000;

pub struct Evidence<'a> {
    pub recording: &'a Recording,
    pub answers: &'a Answers,
    pub search: &'a Search,
    pub solutions: Vec<Queens>,
    code: Vec<&'a str>,
    is_test: Vec<bool>,
    /// The index of the first attempt at each path.
    first_attempts: HashMap<Queens, usize>,
    /// Whether it writes a square before it tests it, so that what is on the board proves nothing.
    pub tests_after_writing: bool,
}

impl<'a> Evidence<'a> {
    pub fn new(recording: &'a Recording, answers: &'a Answers, search: &'a Search) -> Self {
        let mut solutions = Vec::new();
        if answers.total.is_some() {
            let _ = Position::from(search.size).each_solution(|solution| {
                solutions.push(*solution);
                if solutions.len() < MOST_SOLUTIONS {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            });
        }
        let mut first_attempts = HashMap::new();
        for (index, attempt) in search.attempts.iter().enumerate() {
            let first = first_attempts.entry(attempt.path).or_insert(index);
            if search.attempts[*first].written.is_none() && attempt.written.is_some() {
                *first = index;
            }
        }
        let code = recording.header.program.code();
        let is_test = code.iter().map(|line| is_test(line)).collect();
        let unwritten =
            search.attempts.iter().take(2_000).filter(|it| it.written.is_none()).count();
        let is_attacked = |it: &Attempt| it.written.is_some() && !it.path.are_safe();
        let is_dropped =
            |pair: &[Attempt]| is_attacked(&pair[0]) && pair[1].path.len() <= pair[0].path.len();
        let dropped = search.attempts.windows(2).take(2_000).filter(|it| is_dropped(it)).count();
        let has_lines = recording.steps.iter().any(|it| it.line > 0);
        let tests_after_writing = has_lines && dropped > unwritten;
        Self {
            recording,
            answers,
            search,
            solutions,
            code,
            is_test,
            first_attempts,
            tests_after_writing,
        }
    }

    pub fn line(&self, step: usize) -> u32 {
        self.recording.steps[step].line
    }

    pub fn code(&self, step: usize) -> &'a str {
        self.code.get(self.line(step) as usize).unwrap_or(&"")
    }

    pub fn is_test(&self, step: usize) -> bool {
        self.is_test.get(self.line(step) as usize) == Some(&true)
    }

    pub fn tried(&self, path: &Queens) -> Option<usize> {
        self.first_attempts.get(path).copied()
    }

    pub fn written(&self, path: &Queens) -> Option<usize> {
        self.tried(path).filter(|index| self.search.attempts[*index].written.is_some())
    }

    /// Whether the next attempt builds on it.
    pub fn is_extended(&self, index: usize) -> bool {
        let attempts = &self.search.attempts;
        attempts.get(index + 1).is_some_and(|next| next.path.len() > attempts[index].path.len())
    }

    /// The outermost call of the function that makes that attempt.
    pub fn search_call(&self, index: usize) -> u32 {
        let (calls, own) = (&self.recording.calls, self.search.attempts[index].call);
        let is_same = |it: &u32| calls[*it as usize].function == calls[own as usize].function;
        self.recording.callers(own).filter(is_same).last().unwrap_or(own)
    }

    /// Whether she stands before the search begins and is never moved, as puzzles often ask.
    pub fn is_first_queen_given(&self) -> bool {
        let [first, later @ ..] = &self.search.attempts[..] else { return false };
        let began = self.recording.calls[self.search_call(later.len()) as usize].start;
        first.path.len() == 1
            && first.written.is_some_and(|step| step <= began)
            && later.iter().all(|it| it.path.rows().starts_with(first.path.rows()))
    }

    /// From its start to that of the next.
    pub fn span(&self, index: usize) -> Range<usize> {
        let attempts = &self.search.attempts;
        attempts[index].start
            ..attempts.get(index + 1).map_or(self.recording.last_step(), |it| it.start)
    }

    /// The steps that test an attempt's square: those of the innermost function that compares anything.
    pub fn tests(&self, index: usize) -> Vec<usize> {
        let (recording, attempt) = (self.recording, &self.search.attempts[index]);
        let own = &recording.calls[attempt.call as usize];
        let is_full = attempt.path.len() == self.search.size.get();
        let goes_deeper = |step: usize| {
            let call = recording.call_at(step);
            call.function == own.function && call.depth > own.depth
        };
        let is_about_it = |step: &usize| match self.tests_after_writing {
            true => *step < own.end && (is_full || !goes_deeper(*step)),
            false => *step < own.end && attempt.written.is_none_or(|written| *step < written),
        };
        let mut steps =
            Vec::from_iter(self.span(index).take_while(is_about_it).filter(|it| self.is_test(*it)));
        let rank = |step: &usize| {
            (!goes_deeper(*step))
                .then(|| recording.call_at(*step).depth)
                .or(is_full.then(|| recording.call_at(*step).depth.saturating_sub(1)))
        };
        let deepest = steps.iter().map(rank).max();
        steps.retain(|step| Some(rank(step)) == deepest);
        steps
    }

    /// An answer as the board held it, whichever way round it was printed.
    pub fn on_board(&self, offer: &Offer) -> Option<Queens> {
        let size = self.search.size;
        [[0, 1], [1, 0]].into_iter().find_map(|[row, col]| {
            let next = |queens: Queens, index: usize| {
                let square = offer.squares.iter().find(|it| it[col] == index as i32)?;
                queens.with(size.rows().nth(square[row].try_into().ok()?)?)
            };
            let queens = (0..size.get()).try_fold(Queens::EMPTY, next)?;
            (offer.squares.len() == size.get() && self.written(&queens).is_some()).then_some(queens)
        })
    }

    /// The step that adds to a list during that attempt, and the list after it.
    pub fn stored(&self, index: usize) -> Option<(usize, &'a Change)> {
        let (recording, span) = (self.recording, self.span(index));
        let from = self.search.attempts[index].written?;
        let first = recording.changes.partition_point(|it| it.step as usize <= from);
        let during =
            recording.changes[first..].iter().take_while(|it| it.step as usize <= span.end);
        during.filter(|it| recording.is_container(it)).find_map(|change| {
            let (step, now) = (change.step as usize - 1, recording.value(change));
            let before = recording
                .variables(change.call, step)
                .into_iter()
                .find(|it| it.name == change.name)?;
            let has_grown = length(&now)? == length(&recording.value(before))? + 1;
            let holds_boards = items(&now).and_then(<[_]>::last).is_none_or(|last| {
                length(last) >= Some(self.search.size.get()) || last.is_string()
            });
            (has_grown && holds_boards).then_some((step, change))
        })
    }

    pub fn printed(&self, index: usize) -> Option<usize> {
        let steps = &self.recording.steps;
        self.span(index).find(|step| steps[step + 1].printed > steps[*step].printed)
    }

    /// The step that stores, prints or counts the full board of that attempt.
    pub fn offered(&self, index: usize) -> Option<usize> {
        let from = self.search.attempts[index].written?;
        let counts = |step: &usize| {
            let code = self.code(*step).replace(' ', "");
            let adds = ["+=1", "++", "return1", "inc("].iter().any(|it| code.contains(it));
            has_word(self.code(*step), "yield")
                || (adds && !has_word(self.code(*step), "for while"))
        };
        let own_depth = self.recording.calls[self.search.attempts[index].call as usize].depth;
        let mut inside = (from..self.span(index).end)
            .take_while(|it| self.recording.call_at(*it).depth >= own_depth);
        self.stored(index)
            .map(|it| it.0)
            .or_else(|| self.printed(index))
            .or_else(|| inside.find(counts))
    }

    /// The same as [`Self::at_step`], where the run proves that the step's line is at fault.
    pub fn blame(
        &self,
        mistake: Mistake,
        step: usize,
        sentence: Sentence,
        scene: Scene,
    ) -> Diagnosis {
        let found = self.at_step(mistake, step, sentence, scene);
        Diagnosis { line: found.suspect, ..found }
    }

    /// A mistake first shows there. Its cause may be on any line. `sentence` is given the step and its line.
    pub fn at_step(
        &self,
        mistake: Mistake,
        step: usize,
        sentence: Sentence,
        scene: Scene,
    ) -> Diagnosis {
        let line = Some(self.line(step)).filter(|line| *line > 0);
        let sentence = sentence
            .with("step", step)
            .with("line", line.map_or("none".into(), |it| it.to_string()));
        Diagnosis {
            mistake: Some(mistake),
            suspect: line,
            step: Some(step),
            scene: Some(scene),
            ..sentence.into()
        }
    }
}
