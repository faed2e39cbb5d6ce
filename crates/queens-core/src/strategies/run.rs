//! Any strategy as a [`Run`]: what they share is here, from restarts to the limit.

use super::annealing::Annealing;
use super::board::{Board, Cell, Work};
use super::forward_checking::ForwardChecking;
use super::genetic::Genetic;
use super::hill_climbing::HillClimbing;
use super::history::{History, Sample};
use super::min_conflicts::MinConflicts;
use super::permutations::Permutations;
use super::random::Random;
use super::setup::{Setup, SetupError, Strategy};
use super::step::{Ending, Step};
use super::{backtracking, las_vegas};
use crate::board::{Attack, Queens};
use crate::playback::Run;
use crate::search::{Event, Phase, Progress};
use std::sync::Arc;

/// What a strategy remembers besides its board. A restart forgets it.
#[derive(Clone)]
pub enum State {
    Permutations(Permutations),
    Backtracking,
    ForwardChecking(ForwardChecking),
    LasVegas,
    HillClimbing(HillClimbing),
    MinConflicts(MinConflicts),
    Annealing(Annealing),
    Genetic(Genetic),
}

impl State {
    fn new(&Setup { strategy, size, .. }: &Setup) -> Self {
        match strategy {
            Strategy::Permutations => Self::Permutations(Permutations::default()),
            Strategy::Backtracking => Self::Backtracking,
            Strategy::ForwardChecking => Self::ForwardChecking(ForwardChecking::new(size, false)),
            Strategy::Mrv => Self::ForwardChecking(ForwardChecking::new(size, true)),
            Strategy::LasVegas => Self::LasVegas,
            Strategy::HillClimbing => Self::HillClimbing(HillClimbing::default()),
            Strategy::MinConflicts => Self::MinConflicts(MinConflicts::default()),
            Strategy::Annealing => Self::Annealing(Annealing { temperature: Annealing::HOT }),
            Strategy::Genetic => Self::Genetic(Genetic::default()),
        }
    }
}

#[derive(Clone)]
pub struct StrategyRun {
    setup: Arc<Setup>,
    board: Board,
    random: Random,
    state: State,
    latest: Step,
    restarts: u64,
    /// The work of the attempts before this one.
    wasted: Work,
    history: History,
    progress: Progress,
}

impl StrategyRun {
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        setup.check().map(|()| Self::of_checked(setup))
    }

    pub(super) fn of_checked(setup: Setup) -> Self {
        let (mut board, random) = (Board::new(setup.size), Random::new(setup.seed));
        setup.start.iter().for_each(|rows| board.place_all(rows));
        let (state, setup, latest) = (State::new(&setup), Arc::new(setup), Step::Start);
        let (restarts, wasted, history, progress) = Default::default();
        Self { setup, board, random, state, latest, restarts, wasted, history, progress }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn latest(&self) -> Step {
        self.latest
    }

    pub fn step(&self) -> u64 {
        self.progress.step()
    }

    /// In all attempts together.
    pub fn work(&self) -> Work {
        self.board.work
    }

    pub fn solutions(&self) -> u64 {
        self.progress.counters().solutions
    }

    pub fn restarts(&self) -> u64 {
        self.restarts
    }

    pub fn history(&self) -> &[Sample] {
        &self.history.samples
    }

    /// In this attempt alone.
    pub fn recent_placements(&self) -> u64 {
        self.work().placements - self.wasted.placements
    }

    fn next_step(&mut self) -> Step {
        let (setup, board, random) = (&*self.setup, &mut self.board, &mut self.random);
        let latest = match self.latest {
            Step::Solution if !setup.finds_all => return Step::Done(Ending::Solved),
            Step::Stuck if self.restarts == setup.restarts => return Step::Done(Ending::Stuck),
            _ if self.progress.step() >= setup.limit => return Step::Done(Ending::Stopped),
            Step::Stuck => {
                board.clear();
                (self.state, self.wasted) = (State::new(setup), board.work);
                self.restarts += 1;
                return Step::Restart;
            }
            Step::Restart => Step::Start,
            latest => latest,
        };
        match &mut self.state {
            State::Permutations(it) => it.step(board, latest),
            State::Backtracking => backtracking::step(board, latest, 0),
            State::ForwardChecking(it) => it.step(board, latest),
            State::LasVegas => las_vegas::step(board, random, latest, setup.random_queens()),
            State::HillClimbing(it) => it.step(board, random, latest, setup.sideways),
            State::MinConflicts(it) => it.step(board, random, latest),
            State::Annealing(it) => it.step(board, random, latest),
            State::Genetic(it) => it.step(board, random, latest),
        }
    }

    /// What the latest step adds to the chart.
    fn sample(&self) -> Option<(f32, f32)> {
        let h = self.board.h() as f32;
        match (self.latest, &self.state) {
            (Step::Stuck, State::LasVegas) => Some((self.recent_placements() as f32, 0.0)),
            (Step::Deal | Step::Move { .. } | Step::Refuse { .. }, State::Annealing(it)) => {
                Some((h, it.temperature as f32))
            }
            (Step::Deal | Step::Move { .. }, _) => Some((h, 0.0)),
            (Step::PlaceGreedily(_), _) => self.board.is_full().then_some((h, 0.0)),
            (Step::Generation, State::Genetic(it)) => {
                let all = it.population.iter().map(|member| member.fitness as f32);
                let mean = all.clone().sum::<f32>() / all.len() as f32;
                Some((all.fold(0.0, f32::max), mean))
            }
            _ => None,
        }
    }
}

impl Run for StrategyRun {
    type Solver = ();

    // Many runs are made with nobody watching, so no event is worked out on the way.
    fn run_to(&mut self, step: u64) {
        while self.step() < step && !self.progress.is_done() {
            self.take_step();
        }
    }

    fn progress(&self) -> &Progress {
        &self.progress
    }

    fn event(&self) -> Option<Event> {
        let square = |cell: Cell| cell.square();
        Some(match self.latest {
            Step::Try(cell) | Step::Propose { to: cell, .. } => Event::Try(square(cell)?),
            Step::Clash(cell, attacker) => {
                let (cell, attacker) = (square(cell)?, square(attacker)?);
                Event::Clash(cell, Attack { attacker, line: attacker.line_to(cell)? })
            }
            Step::Place(queen) | Step::PlaceAtRandom { queen, .. } | Step::PlaceGreedily(queen) => {
                Event::Place(square(queen)?)
            }
            Step::Backtrack { queen, .. } => Event::Backtrack(square(queen)?),
            Step::Solution | Step::Done(Ending::Solved) => {
                Event::Solution { index: self.solutions(), queens: self.board.prefix()? }
            }
            _ => return None,
        })
    }

    fn take_step(&mut self) {
        self.latest = self.next_step();
        if let Some((value, second)) = self.sample() {
            self.history.add(value, second, self.restarts);
        }
        // Goals in a search tree mean nothing here, so only solutions and the end are told apart.
        let (phase, path) = match self.latest {
            Step::Solution => (Phase::Solution, self.board.prefix()),
            Step::Done(_) => (Phase::Done, None),
            _ => (Phase::Other, None),
        };
        self.progress.record(phase, path.unwrap_or(Queens::EMPTY));
    }
}
