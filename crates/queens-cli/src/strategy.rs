//! Sets strategies up from flags, and runs them for a command.

use crate::board::Board;
use crate::outcome::Failure;
use crate::output::tell;
use crate::progress;
use queens_core::Run;
use queens_core::strategies::{Setup, SetupError, Strategy, StrategyRun, Trials};
use queens_present::{Named, Words, grouped, narrow};

pub const MOST_RUNS: u64 = 1_000_000_000;

#[derive(clap::Args)]
#[command(next_help_heading = "Strategies")]
#[group(id = "setup", multiple = true)]
pub struct SetupFlags {
    /// The seed of a random strategy; each further run takes the next [default: 1]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Let hill climbing make K moves in a row that gain nothing [default: 0]
    #[arg(long, value_name = "K")]
    sideways: Option<u64>,
    /// Let a random strategy that is stuck begin again K times [default: 0]
    #[arg(long, value_name = "K")]
    restarts: Option<u64>,
    /// The queens that Las Vegas places at random [default: 2 of 8, and more on a larger board]
    #[arg(long, value_name = "K")]
    random_queens: Option<usize>,
    /// Start a local search from these rows, such as "5 6 7 4 5 6 7 6"
    #[arg(long, value_name = "ROWS", value_parser = rows)]
    start: Option<Rows>,
    /// Stop a run after K steps [default: 200000000]
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u64).range(1..))]
    max_steps: Option<u64>,
}

/// Counted from 0.
#[derive(Clone)]
struct Rows(Vec<usize>);

/// Takes any separators, or none between single digits, as textbooks write a genetic algorithm's boards.
fn rows(text: &str) -> Result<Rows, &'static str> {
    let text = String::from_iter(text.chars().map(narrow));
    let is_separator = |c: char| c.is_whitespace() || ",;[]()".contains(c);
    let mut words = Vec::from_iter(text.split(is_separator).filter(|it| !it.is_empty()));
    if let [digits] = words[..] {
        words = digits.split_inclusive(|_| true).collect();
    }
    let rows: Option<Vec<usize>> =
        words.iter().map(|it| it.parse::<usize>().ok()?.checked_sub(1)).collect();
    rows.filter(|rows| !rows.is_empty())
        .map(Rows)
        .ok_or("give each queen's row, counted from 1, such as \"2 4 1 3\"")
}

impl SetupFlags {
    pub fn has_start(&self) -> bool {
        self.start.is_some()
    }

    /// Without a size it is that of `--start`, or else 8.
    pub fn setup(&self, strategy: Strategy, size: Option<usize>) -> Setup {
        let start = self.start.clone().map(|rows| rows.0);
        let usual = Setup::new(strategy, size.or(start.as_ref().map(Vec::len)).unwrap_or(8));
        Setup {
            seed: self.seed.unwrap_or(usual.seed),
            sideways: self.sideways.unwrap_or(usual.sideways),
            restarts: self.restarts.unwrap_or(usual.restarts),
            limit: self.max_steps.unwrap_or(usual.limit),
            random_queens: self.random_queens,
            start,
            ..usual
        }
    }

    /// For a command that takes a position, which may then stand for `--start`.
    pub fn setup_on(
        &self,
        strategy: Strategy,
        board: &Board,
        words: &Words,
    ) -> Result<Setup, Failure> {
        if !board.squares.are_given() {
            return Ok(self.setup(strategy, board.size));
        }
        let as_seen = board.squares.unchecked_position(board.size, words.language())?;
        let position = words.fill().transpose(&as_seen);
        match Setup::start_on(&position).filter(|_| !self.has_start()) {
            start @ Some(_) => Ok(Setup { start, ..self.setup(strategy, Some(position.size().get())) }),
            None => Err(Failure::Input(
                "only backtracking searches from a position; a local search can start from one queen in each column".into(),
            )),
        }
    }
}

pub fn begin(setup: Setup) -> Result<StrategyRun, Failure> {
    let (name, n, largest) = (setup.strategy.name(), setup.size, setup.strategy.largest_size());
    StrategyRun::new(setup).map_err(|fault| {
        Failure::Input(match fault {
            SetupError::Size => {
                format!("{name} takes a board size from 1 to {}", grouped(largest as u64))
            }
            SetupError::CannotFindAll => format!("--all: {name} looks for one solution only"),
            SetupError::TakesNoStart => {
                format!("--start: {name} is no local search, and begins with an empty board")
            }
            SetupError::StartOffTheBoard => format!("--start needs {n} rows, each from 1 to {n}"),
            SetupError::TooManyRandomQueens => {
                format!("--random-queens can be at most {n}, the size of the board")
            }
        })
    })
}

/// The run at `step` or, with a sentence that says so, at its end.
pub fn run_at(mut run: StrategyRun, step: u64) -> (StrategyRun, Option<String>) {
    run.run_to(step);
    let past_the_end = (run.step() < step).then(|| crate::search::past_the_end(step, run.step()));
    (run, past_the_end)
}

/// Runs them all, with progress on a terminal, and names those that met the limit.
pub fn finish(all: &mut [Trials]) {
    let count = all.len() as f64;
    for (finished, trials) in all.iter_mut().enumerate() {
        while !trials.is_done() {
            trials.work();
            progress::set((finished as f64 + trials.part_done()) / count);
        }
    }
    for trials in all.iter().filter(|it| it.stopped > 0) {
        let [stopped, runs, limit] =
            [trials.stopped, trials.runs, trials.setup().limit].map(grouped);
        let name = trials.setup().strategy.name();
        tell(format!(
            "{name}: {stopped} of {runs} runs were stopped after {limit} steps; --max-steps allows more"
        ));
    }
}
