//! Finding the bug: a faulty program runs on the board, and the student blames a line.

use super::Act;
use crate::feed::SolverEvent;
use crate::session::Direction;
use queens_core::{Bug, Conflict, Event, FaultySearch, FaultyStep, Position, Queens, Size};
use queens_present::art::{Mark, Tableau};
use queens_present::{Edition, Fill, Landmark, Listing, Named};
use std::collections::{HashMap, VecDeque};
use std::ops::RangeInclusive;

/// Below 4 some bugs do not show; above 8 one of them prints for too long.
pub const SIZES: RangeInclusive<usize> = 4..=8;
const PRINTS_KEPT: usize = 4;
/// Steps a second, when a lesson runs the program to its next symptom.
const BRISK: f32 = 10.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    Paused,
    Playing,
    ToSymptom,
}

pub struct Hunt {
    pub bug: Bug,
    pub size: Size,
    /// The bugs whose fix is on show, and whether the student found each.
    pub found: HashMap<Bug, bool>,
    pub is_mended: bool,
    pub run: Run,
    pub pace: Pace,
    credit: f32,
    /// The line that the keyboard is on, and the one last blamed in vain.
    pub line: Option<usize>,
    pub missed: Option<usize>,
}

/// One run of the program, and its output so far.
pub struct Run {
    search: FaultySearch,
    pub steps: u64,
    pub printed: u64,
    pub wrong: u64,
    pub latest_prints: VecDeque<Queens>,
    pub true_solutions: u64,
}

pub fn conflicts(queens: &Queens) -> Vec<Conflict> {
    Conflict::among(&Vec::from_iter(queens.squares())).collect()
}

impl Run {
    fn new(size: Size, bug: Option<Bug>) -> Self {
        let (search, true_solutions) = (FaultySearch::new(size, bug), Position::from(size).count());
        Self {
            search,
            steps: 0,
            printed: 0,
            wrong: 0,
            latest_prints: VecDeque::new(),
            true_solutions,
        }
    }

    pub fn latest(&self) -> Option<FaultyStep> {
        self.search.latest()
    }

    pub fn is_over(&self) -> bool {
        matches!(self.latest(), Some(FaultyStep::Crash | FaultyStep::Done))
    }

    fn step(&mut self) {
        self.steps += u64::from(!self.is_over());
        if let Some(FaultyStep::Print(queens)) = self.search.next() {
            self.printed += 1;
            self.wrong += u64::from(!conflicts(&queens).is_empty());
            self.latest_prints.truncate(PRINTS_KEPT - 1);
            self.latest_prints.push_front(queens);
        }
    }

    /// The step as the board can show it.
    fn event(&self) -> Option<Event> {
        Some(match self.latest()? {
            FaultyStep::Try(square) | FaultyStep::Reject(square, None) => Event::Try(square),
            FaultyStep::Reject(square, Some(attack)) => Event::Clash(square, attack),
            FaultyStep::Place(square) => Event::Place(square),
            FaultyStep::Print(queens) if conflicts(&queens).is_empty() => {
                Event::Solution { index: self.printed, queens }
            }
            FaultyStep::Backtrack(square) => Event::Backtrack(square),
            FaultyStep::Print(_) | FaultyStep::Crash | FaultyStep::Done => Event::Done,
        })
    }
}

impl Hunt {
    pub fn new(size: Size, bug: Bug) -> Self {
        let run = Run::new(size, Some(bug));
        Self {
            bug,
            size,
            found: HashMap::new(),
            is_mended: false,
            run,
            pace: Pace::Paused,
            credit: 0.0,
            line: None,
            missed: None,
        }
    }

    pub fn restart(&mut self) {
        self.run = Run::new(self.size, Some(self.bug).filter(|_| !self.is_mended));
        self.pace = Pace::Paused;
    }

    pub fn is_found(&self) -> bool {
        self.found.contains_key(&self.bug)
    }

    pub fn listing(&self, fill: Fill) -> Listing {
        let edition = match (self.is_found(), self.is_mended) {
            (false, _) => Edition::Faulty,
            (true, false) => Edition::Corrected,
            (true, true) => Edition::Mended,
        };
        Listing::with_bug(self.bug, edition, self.size, fill)
    }

    pub fn act(&mut self, act: Act, fill: Fill) {
        match act {
            Act::Program(bug) => {
                *self = Self {
                    found: std::mem::take(&mut self.found),
                    ..Self::new(self.size, bug.unwrap_or(self.bug.next()))
                };
            }
            Act::MoveLine(by) => {
                let last = self.listing(fill).lines().len() - 1;
                self.line =
                    Some(self.line.map_or(0, |line| line.saturating_add_signed(by).min(last)));
            }
            Act::Blame(clicked) if !self.is_found() => {
                let (listing, line) = (self.listing(fill), clicked.or(self.line));
                let is_guilty = |line| {
                    [Landmark::Bug, Landmark::Blame]
                        .iter()
                        .any(|mark| listing.is_marked(line, *mark))
                };
                self.missed = line;
                if line.is_some_and(is_guilty) {
                    self.found.insert(self.bug, true);
                    self.act(Act::ShowFix, fill);
                }
            }
            Act::ShowFix => {
                self.found.entry(self.bug).or_insert(false);
                (self.line, self.missed) = (None, None);
            }
            Act::RunMended if self.is_found() => {
                self.is_mended = true;
                self.restart();
                self.toggle_play();
            }
            _ => {}
        }
    }

    pub fn toggle_play(&mut self) {
        if self.run.is_over() {
            self.restart();
        }
        self.pace = if self.pace == Pace::Paused { Pace::Playing } else { Pace::Paused };
        self.credit = 1.0;
    }

    pub fn step(&mut self, direction: Direction) -> Option<SolverEvent> {
        let before = self.run.event();
        match direction {
            Direction::Forward => {
                self.pace = Pace::Paused;
                self.run.step();
            }
            Direction::Backward => {
                let steps = self.run.steps.saturating_sub(1);
                self.restart();
                (0..steps).for_each(|_| self.run.step());
            }
        }
        let event = if direction == Direction::Forward { self.run.event() } else { before };
        Some(SolverEvent { event: event?, direction })
    }

    /// Runs at once to the next board printed, or else to the end.
    pub fn skip(&mut self, stops_at_print: bool) {
        let printed = self.run.printed;
        while !self.run.is_over() && (!stops_at_print || self.run.printed == printed) {
            self.run.step();
        }
        self.pace = Pace::Paused;
    }

    /// Steps a second.
    pub fn speed(&self, chosen: f32) -> f32 {
        match self.pace {
            Pace::Paused => 0.0,
            Pace::Playing => chosen,
            Pace::ToSymptom => BRISK.max(chosen),
        }
    }

    pub fn pass_time(&mut self, seconds: f32, chosen_speed: f32) -> Option<SolverEvent> {
        self.credit += seconds * self.speed(chosen_speed);
        let (mut latest, wrong) = (None, self.run.wrong);
        while self.credit >= 1.0 && self.pace != Pace::Paused {
            self.credit -= 1.0;
            self.run.step();
            latest = self.run.event();
            if self.run.is_over() || (self.pace == Pace::ToSymptom && self.run.wrong > wrong) {
                self.pace = Pace::Paused;
            }
        }
        latest.map(|event| SolverEvent { event, direction: Direction::Forward })
    }

    pub fn tableau(&self) -> Tableau {
        let queens = self.run.search.queens();
        let mut tableau = Tableau::new(self.size.into(), queens, self.run.event());
        tableau.conflicts = conflicts(&queens);
        if let Some(FaultyStep::Reject(square, None)) = self.run.latest() {
            tableau.signs.push((Mark::Wrong, square));
        }
        tableau
    }
}
