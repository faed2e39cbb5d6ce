//! A faulty program as a `Run`, and what each of its steps looks like.

use crate::art::{BoardPicture, Mark};
use crate::code::{Call, Landmark, ProgramState};
use crate::text::Words;
use queens_core::{Bug, Event, FaultySearch, Phase, Progress, Queens, Run, Size};

/// Every board that it prints counts as a solution in its [`Progress`], right or wrong.
#[derive(Clone)]
pub struct FaultyRun {
    search: FaultySearch,
    pub wrong: u64,
    /// Newest first.
    pub latest_prints: [Option<Queens>; 4],
}

impl Run for FaultyRun {
    type Solver = ();

    fn progress(&self) -> &Progress {
        self.search.progress()
    }

    fn event(&self) -> Option<Event> {
        let now = self.progress();
        let (queens, square) = (now.queens(), now.path().queens().last());
        Some(match now.phase() {
            Phase::Other => return None,
            Phase::Try => Event::Try(square?),
            Phase::Clash => match queens.attack_on(square?) {
                Some(attack) => Event::Clash(square?, attack),
                None => Event::Try(square?),
            },
            Phase::Place => Event::Place(square?),
            Phase::Solution if queens.are_safe() => {
                Event::Solution { index: now.counters().solutions, queens }
            }
            Phase::Backtrack => Event::Backtrack(square?),
            Phase::Solution | Phase::Done => Event::Done,
        })
    }

    fn take_step(&mut self) {
        if let Some(now) = self.search.next().filter(|now| now.phase() == Phase::Solution) {
            self.wrong += u64::from(!now.path().queens().are_safe());
            self.latest_prints.rotate_right(1);
            self.latest_prints[0] = Some(now.path().queens());
        }
    }
}

impl FaultyRun {
    /// With no bug, it is the mended program.
    pub fn new(size: Size, bug: Option<Bug>) -> Self {
        Self { search: FaultySearch::new(size, bug), wrong: 0, latest_prints: [None; 4] }
    }

    /// The steps at which it prints its first few wrong boards, or ends before that.
    pub fn symptoms(mut self, most: u64) -> Vec<u64> {
        let mut steps = Vec::new();
        self.run_while((), |run, _| {
            if run.wrong > steps.len() as u64 || run.progress().is_done() {
                steps.push(run.progress().step());
            }
            run.wrong < most
        });
        steps
    }

    pub fn picture(&self, size: Size) -> BoardPicture {
        let queens = self.progress().queens();
        let mut picture = BoardPicture::new(size.into(), queens, self.event());
        picture.conflicts = queens.conflicts();
        if let (Phase::Clash, Some(Event::Try(square))) = (self.progress().phase(), self.event()) {
            picture.signs.push((Mark::Wrong, square));
        }
        picture
    }

    /// Its current line and its stack.
    pub fn state(&self) -> (ProgramState, Vec<Call>) {
        let path = self.progress().path().queens();
        let calls =
            path.squares().map(|it| Call { col: it.col.number(), row: Some(it.row.number()) });
        let past_the_board = |row| Some(Call { col: path.len() + 1, row });
        let (line, safe, last_call) = match self.progress().phase() {
            _ if self.search.has_crashed() => (Landmark::Place, None, past_the_board(Some(1))),
            Phase::Other | Phase::Done => (Landmark::Start, None, None),
            Phase::Try => (Landmark::Try, None, None),
            Phase::Clash => (Landmark::Try, Some(false), None),
            Phase::Place => (Landmark::Place, Some(true), None),
            Phase::Solution => (Landmark::Solution, None, past_the_board(None)),
            Phase::Backtrack => (Landmark::Call, None, None),
        };
        let calls: Vec<Call> = calls.chain(last_call).collect();
        let (col, row) = (calls.last().map(|it| it.col), calls.last().and_then(|it| it.row));
        (ProgramState { line, col, row, safe }, calls)
    }

    pub fn sentence(&self, words: &Words, is_mended: bool) -> String {
        let path = self.progress().path().queens();
        let about = |id| path.last().map(|square| words.about(id, square)).unwrap_or_default();
        match self.progress().phase() {
            _ if self.search.has_crashed() => {
                words.with("faulty-crash", [("index", words.number(path.len() + 1).into())])
            }
            Phase::Other => words.get(if is_mended { "say-start" } else { "faulty-start" }),
            Phase::Try => about("say-try"),
            Phase::Clash if matches!(self.event(), Some(Event::Clash(..))) => {
                about("faulty-reject")
            }
            Phase::Clash => about("faulty-reject-safe"),
            Phase::Place => about("faulty-place"),
            Phase::Backtrack => about("faulty-backtrack"),
            Phase::Solution => {
                let rows = ("rows", words.numbers(path).into());
                match path.conflicts().first().map(|conflict| words.conflict(*conflict)) {
                    Some(why) => words.with("faulty-print-wrong", [rows, ("conflict", why.into())]),
                    None => words.with("faulty-print", [rows]),
                }
            }
            Phase::Done => words.get("faulty-done"),
        }
    }
}
