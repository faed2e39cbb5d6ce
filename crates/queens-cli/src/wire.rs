//! The JSON that other programs read. It is kept apart from the core's types so that a change to
//! those cannot change it.

use queens_core::strategies::{StrategyRun, Trials, growth};
use queens_core::{self as core, Event, Line, Position, Queens};
use queens_present::Named;
use serde::Serialize;

#[derive(Serialize)]
pub struct Solution {
    index: u64,
    rows: Vec<usize>,
}

impl Solution {
    pub fn new(index: u64, queens: &Queens) -> Self {
        Self { index, rows: queens.rows().iter().map(|row| row.number()).collect() }
    }
}

#[derive(Serialize)]
pub struct Step {
    step: u64,
    #[serde(flatten)]
    event: Happening,
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
enum Happening {
    Try(Square),
    Clash {
        #[serde(flatten)]
        square: Square,
        attacker: Square,
        line: &'static str,
    },
    Place(Square),
    Solution(Solution),
    Backtrack(Square),
    Done,
}

#[derive(Serialize)]
struct Square {
    col: usize,
    row: usize,
}

impl From<core::Square> for Square {
    fn from(square: core::Square) -> Self {
        Self { col: square.col.number(), row: square.row.number() }
    }
}

impl Step {
    pub fn new(step: u64, event: Event) -> Self {
        let event = match event {
            Event::Try(square) => Happening::Try(square.into()),
            Event::Clash(square, attack) => Happening::Clash {
                square: square.into(),
                attacker: attack.attacker.into(),
                line: match attack.line {
                    Line::Row => "row",
                    Line::Diagonal => "diagonal",
                    Line::Antidiagonal => "antidiagonal",
                },
            },
            Event::Place(square) => Happening::Place(square.into()),
            Event::Solution { index, queens } => Happening::Solution(Solution::new(index, &queens)),
            Event::Backtrack(square) => Happening::Backtrack(square.into()),
            Event::Done => Happening::Done,
        };
        Self { step, event }
    }
}

/// CSV has the two bounds, which are empty for a position. JSON has the list in their place.
#[derive(Serialize)]
pub struct Statistics {
    pub size: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub boards: Option<Option<u128>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub permutations: Option<Option<u128>>,
    pub steps: u64,
    pub tries: u64,
    pub clashes: u64,
    pub placements: u64,
    pub backtracks: u64,
    pub solutions: u64,
    pub unique: u64,
    pub first_solution_step: Option<u64>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub placements_by_column: Vec<u64>,
}

impl Statistics {
    pub fn as_row(&self, position: &Position) -> Self {
        let empty = position.is_empty().then(|| position.size());
        let boards = Some(empty.and_then(growth::all_boards));
        let permutations = Some(empty.map(growth::permutations));
        Self { boards, permutations, placements_by_column: Vec::new(), ..*self }
    }
}

#[derive(Serialize)]
pub struct StrategyStep {
    step: u64,
    event: &'static str,
    #[serde(flatten)]
    square: Option<Square>,
    rows: Vec<Option<usize>>,
    h: usize,
    placements: u64,
    checks: u64,
}

impl StrategyStep {
    pub fn new(run: &StrategyRun) -> Self {
        let (board, work) = (run.board(), run.work());
        Self {
            step: run.step(),
            event: run.latest().name(),
            square: run.latest().cell().map(|it| Square { col: it.col + 1, row: it.row + 1 }),
            rows: (0..board.size()).map(|col| Some(board.queen_in(col)?.row + 1)).collect(),
            h: board.h(),
            placements: work.placements,
            checks: work.checks,
        }
    }
}

#[derive(Serialize)]
pub struct Comparison {
    pub strategy: &'static str,
    pub runs: u64,
    pub solved: u64,
    pub solutions: f64,
    pub placements: f64,
    pub checks: f64,
    pub moves_when_solved: Option<f64>,
    pub moves_when_stuck: Option<f64>,
}

impl Comparison {
    pub fn new(trials: &Trials) -> Self {
        let (strategy, runs, solved) = (trials.setup().strategy.name(), trials.runs, trials.solved);
        let [solutions, placements, checks] = trials.means();
        let [moves_when_solved, moves_when_stuck] = trials.mean_moves();
        Self {
            strategy,
            runs,
            solved,
            solutions,
            placements,
            checks,
            moves_when_solved,
            moves_when_stuck,
        }
    }
}
