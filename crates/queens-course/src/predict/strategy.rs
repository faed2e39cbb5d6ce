//! Questions about what a strategy does next: which squares go, which column is next, and which
//! move is best.

use super::round::{Answer, Ask, Prediction};
use queens_core::strategies::{Cell, State, Step, Strategy, StrategyRun};
use queens_core::{Run, Square};
use queens_present::Words;
use queens_present::art::Mark;
use queens_present::view::begin;

/// Steps within which a question is looked for.
const LOOK_AHEAD: usize = 1_500;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Strikes,
    NextColumn,
    BestMove,
    LeastAttacked,
}

#[derive(Clone)]
pub struct StrategyQuestion {
    kind: Kind,
    pub asked: StrategyRun,
    pub answered: StrategyRun,
    /// The column that it is about, if any.
    pub col: Option<usize>,
    /// Every square that is a right answer, and every square that is an answer at all.
    pub right: Vec<Cell>,
    possible: Vec<Cell>,
}

impl StrategyQuestion {
    fn at(answered: StrategyRun, asked: StrategyRun) -> Option<Self> {
        let board = asked.board();
        let unfilled = (0..board.size()).filter(|col| board.queen_in(*col).is_none());
        let least = |cells: &[Cell], cost: &dyn Fn(Cell) -> usize| {
            let least = cells.iter().map(|it| cost(*it)).min();
            Vec::from_iter(cells.iter().copied().filter(|it| Some(cost(*it)) == least))
        };
        let (kind, col, possible, right) =
            match (asked.latest(), answered.latest(), asked.state(), answered.state()) {
                (
                    _,
                    Step::Strike { .. },
                    State::ForwardChecking(before),
                    State::ForwardChecking(after),
                ) => {
                    let struck = |col| {
                        Vec::from_iter(board.column(col).filter(|it| after.is_newly_struck(*it)))
                    };
                    let col = unfilled.rev().max_by_key(|col| struck(*col).len())?;
                    (
                        Kind::Strikes,
                        Some(col),
                        board.column(col).filter(|it| before.is_left(*it)).collect(),
                        struck(col),
                    )
                }
                (_, Step::Choose { .. }, State::ForwardChecking(search), _) => {
                    let all = Vec::from_iter(unfilled.flat_map(|col| board.column(col)));
                    let right = least(&all, &|cell| search.count_left(cell.col));
                    (Kind::NextColumn, None, all, right)
                }
                (Step::Survey { .. }, Step::Move { .. }, ..) => {
                    let moves = board
                        .queens()
                        .flat_map(|it| board.column(it.col).filter(move |to| *to != it));
                    let all = Vec::from_iter(moves);
                    let right = least(&all, &|cell| board.h_after(cell));
                    (Kind::BestMove, None, all, right)
                }
                (Step::Pick { queen, .. }, ..) => {
                    let all = Vec::from_iter(board.column(queen.col));
                    let right = least(&all, &|cell| board.attackers(cell));
                    (Kind::LeastAttacked, Some(queen.col), all, right)
                }
                _ => return None,
            };
        // A question must have a right answer and a wrong one.
        let is_fair = !right.is_empty() && right.len() < possible.len();
        is_fair.then_some(Self { kind, asked, answered, col, right, possible })
    }

    /// Whether the sentence of the step at which it is asked would tell the answer.
    pub fn is_given_away(&self) -> bool {
        self.kind == Kind::BestMove
    }

    fn say(&self, words: &Words, beginning: &str, ending: &str) -> String {
        let (board, first) = (self.asked.board(), self.right[0]);
        let (name, count) = match (self.kind, self.asked.state()) {
            (Kind::NextColumn, State::ForwardChecking(it)) => ("column", it.count_left(first.col)),
            (Kind::BestMove, _) => ("move", board.h_after(first)),
            (Kind::LeastAttacked, _) => ("least", board.attackers(first)),
            _ => ("strikes", self.right.len()),
        };
        let values = [("lane", words.lane(first.col + 1).into()), ("count", count.into())];
        queens_present::capitalised(words.with(&format!("{beginning}-{name}{ending}"), values))
    }
}

impl Prediction for StrategyQuestion {
    fn judge(&self, answer: Answer) -> Option<bool> {
        let Answer::Square(square) = answer else { return None };
        self.possible.contains(&square.into()).then(|| self.right.contains(&square.into()))
    }

    fn wording(&self, words: &Words) -> [String; 3] {
        [("ask", ""), ("ask", "-how"), ("why", "")]
            .map(|(first, last)| self.say(words, first, last))
    }

    fn difficulty(&self) -> (usize, usize) {
        (self.kind as usize, self.asked.board().queens().count() + self.squares_needed())
    }

    /// Where several squares are as good, any one will do.
    fn squares_needed(&self) -> usize {
        if self.kind == Kind::Strikes { self.right.len() } else { 1 }
    }
}

impl Ask for StrategyQuestion {
    type Run = StrategyRun;

    fn after(from: &StrategyRun, number: usize) -> Option<Self> {
        let next = |run: &StrategyRun| {
            let mut next = Some(run.clone()).filter(|run| !run.progress().is_done())?;
            next.take_step();
            Some(next)
        };
        let runs = std::iter::successors(Some(from.clone()), next).take(LOOK_AHEAD);
        let mut all = runs.filter_map(|run| Self::at(next(&run)?, run));
        // MRV is asked its two kinds in turn.
        let wants_column = from.setup().strategy == Strategy::Mrv && number % 2 == 1;
        all.find(|it| (it.kind == Kind::NextColumn) == wants_column)
    }

    fn beginning(run: &StrategyRun) -> StrategyRun {
        begin(run.setup().clone())
    }

    fn moments(&self) -> [&StrategyRun; 2] {
        [&self.asked, &self.answered]
    }

    fn signs(&self, _: &StrategyRun) -> Vec<(Mark, Square)> {
        let is_left = |cell: &&Cell| match (self.kind, self.asked.state()) {
            (Kind::NextColumn, State::ForwardChecking(search)) => search.is_left(**cell),
            _ => true,
        };
        self.right
            .iter()
            .filter(is_left)
            .filter_map(|cell| cell.square())
            .map(|square| (Mark::Good, square))
            .collect()
    }
}
