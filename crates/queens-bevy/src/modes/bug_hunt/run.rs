//! A faulty program as a `Run`, and what each of its steps looks like.

use queens_core::FaultyStep::{Backtrack, Crash, Done, Place, Print, Reject, Try};
use queens_core::{Bug, Conflict, Event, FaultySearch, Phase, Progress, Queens, Run, Size};
use queens_present::art::{BoardPicture, Mark};
use queens_present::{Call, Landmark, ProgramState, Words};

/// Every board that it prints counts as a solution in its [`Progress`], right or wrong.
#[derive(Clone)]
pub struct FaultyRun {
    search: FaultySearch,
    progress: Progress,
    pub wrong: u64,
    /// Newest first.
    pub latest_prints: [Option<Queens>; 4],
}

pub fn first_conflict(queens: &Queens) -> Option<Conflict> {
    Conflict::among(&Vec::from_iter(queens.squares())).next()
}

impl Run for FaultyRun {
    type Solver = ();

    fn progress(&self) -> &Progress {
        &self.progress
    }

    fn event(&self) -> Option<Event> {
        Some(match self.search.latest()? {
            Try(square) | Reject(square, None) => Event::Try(square),
            Reject(square, Some(attack)) => Event::Clash(square, attack),
            Place(square) => Event::Place(square),
            Print(queens) if first_conflict(&queens).is_none() => {
                Event::Solution { index: self.progress.counters().solutions, queens }
            }
            Backtrack(square) => Event::Backtrack(square),
            Print(_) | Crash | Done => Event::Done,
        })
    }

    fn take_step(&mut self) {
        let (step, queens) = (self.search.next(), self.search.queens());
        let (phase, in_hand) = match step {
            Some(Try(square)) => (Phase::Trying, Some(square)),
            Some(Reject(square, _)) => (Phase::Clashed, Some(square)),
            Some(Place(_)) => (Phase::Placed, None),
            Some(Print(_)) => {
                self.wrong += u64::from(first_conflict(&queens).is_some());
                self.latest_prints.rotate_right(1);
                self.latest_prints[0] = Some(queens);
                (Phase::Solved, None)
            }
            Some(Backtrack(square)) => (Phase::Lifted, Some(square)),
            Some(Crash | Done) | None => (Phase::Done, None),
        };
        self.progress.record(phase, in_hand.and_then(|it| queens.with(it.row)).unwrap_or(queens));
    }
}

impl FaultyRun {
    /// With no bug, it is the mended program.
    pub fn new(size: Size, bug: Option<Bug>) -> Self {
        let (progress, wrong, latest_prints) = Default::default();
        Self { search: FaultySearch::new(size, bug), progress, wrong, latest_prints }
    }

    /// The steps at which it prints its first few wrong boards, or ends before that.
    pub fn symptoms(mut self, most: u64) -> Vec<u64> {
        let mut steps = Vec::new();
        self.run_while((), |run, _| {
            if run.wrong > steps.len() as u64 || run.progress.is_done() {
                steps.push(run.progress.step());
            }
            run.wrong < most
        });
        steps
    }

    pub fn picture(&self, size: Size) -> BoardPicture {
        let queens = self.search.queens();
        let mut picture = BoardPicture::new(size.into(), queens, self.event());
        picture.conflicts = Conflict::among(&Vec::from_iter(queens.squares())).collect();
        if let Some(Reject(square, None)) = self.search.latest() {
            picture.signs.push((Mark::Wrong, square));
        }
        picture
    }

    /// Its current line and its stack.
    pub fn state(&self) -> (ProgramState, Vec<Call>) {
        let (path, latest) = (self.progress.path(), self.search.latest());
        let calls =
            path.squares().map(|it| Call { col: it.col.number(), row: Some(it.row.number()) });
        let past_the_board = |row| Some(Call { col: path.len() + 1, row });
        let (line, safe, last_call) = match latest {
            None | Some(Done) => (Landmark::Start, None, None),
            Some(Try(_)) => (Landmark::Try, None, None),
            Some(Reject(..)) => (Landmark::Try, Some(false), None),
            Some(Place(_)) => (Landmark::Place, Some(true), None),
            Some(Print(_)) => (Landmark::Solution, None, past_the_board(None)),
            Some(Crash) => (Landmark::Place, None, past_the_board(Some(1))),
            Some(Backtrack(_)) => (Landmark::Call, None, None),
        };
        let calls: Vec<Call> = calls.chain(last_call).collect();
        let (col, row) = (calls.last().map(|it| it.col), calls.last().and_then(|it| it.row));
        (ProgramState { line, col, row, safe }, calls)
    }

    pub fn sentence(&self, words: &Words, is_mended: bool) -> String {
        match self.search.latest() {
            None => words.get(if is_mended { "say-start" } else { "faulty-start" }),
            Some(Try(square)) => words.about("say-try", square),
            Some(Reject(square, Some(_))) => words.about("faulty-reject", square),
            Some(Reject(square, None)) => words.about("faulty-reject-safe", square),
            Some(Place(square)) => words.about("faulty-place", square),
            Some(Backtrack(square)) => words.about("faulty-backtrack", square),
            Some(Print(queens)) => {
                let rows = ("rows", queens.to_string().into());
                match first_conflict(&queens).map(|conflict| words.conflict(conflict)) {
                    Some(why) => words.with("faulty-print-wrong", [rows, ("conflict", why.into())]),
                    None => words.with("faulty-print", [rows]),
                }
            }
            Some(Crash) => {
                words.with("faulty-crash", [("index", (self.progress.path().len() + 1).into())])
            }
            Some(Done) => words.get("faulty-done"),
        }
    }
}
