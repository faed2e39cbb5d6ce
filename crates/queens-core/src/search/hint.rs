//! Advice for someone placing queens by hand.

use crate::board::{Content, Position, Square, Squares, set_bits};

/// Placements after which one question is given up as too hard. Boards that are merely large take
/// thousands; only a maze of blocked squares takes this many.
const PATIENCE: u64 = 2_000_000;

/// What to do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// The board is a solution.
    Solved,
    /// The board can be completed, with a queen on this square.
    Works(Square),
    /// It cannot be completed, but it can without this queen.
    Lift(Square),
    /// It cannot be completed, and no one queen was found to blame: begin with this one.
    LiftFirst(Square),
    /// There is no solution even with every queen lifted.
    Impossible,
    /// It was too hard to tell.
    Unknown,
}

/// Works a [`Hint`] out a little at a time.
pub struct Adviser {
    position: Position,
    /// The queens that have not been tried as the one to lift, oldest first.
    suspects: Vec<Square>,
    newest: Option<Square>,
    asking: Question,
    search: Completion,
}

#[derive(Clone, Copy)]
enum Question {
    AsItIs,
    WithoutAny,
    Without(Square),
}

impl Adviser {
    /// `queens` are those of `position`, oldest first: a newer one is blamed sooner.
    pub fn new(position: &Position, queens: &[Square]) -> Self {
        Self {
            position: position.clone(),
            suspects: queens.to_vec(),
            newest: queens.last().copied(),
            asking: Question::AsItIs,
            search: Completion::new(position),
        }
    }

    /// Makes at most `placements` trial placements. `None` means that it needs more.
    pub fn think(&mut self, placements: u64) -> Option<Hint> {
        let answer = (0..placements).find_map(|_| self.search.step())?;
        let (asking, lifted) = match (self.asking, answer) {
            (Question::AsItIs, Answer::Yes) => {
                let is_added = |square: &Square| self.position.content(*square) == Content::Empty;
                let leftmost = self.search.queens().filter(is_added).min_by_key(|it| it.col);
                return Some(leftmost.map_or(Hint::Solved, Hint::Works));
            }
            (Question::AsItIs, Answer::TooHard) => return Some(Hint::Unknown),
            (Question::AsItIs, Answer::No) => (Question::WithoutAny, self.suspects.clone()),
            (Question::WithoutAny, Answer::No) => return Some(Hint::Impossible),
            (Question::Without(queen), Answer::Yes) => return Some(Hint::Lift(queen)),
            _ => match self.suspects.pop() {
                Some(queen) => (Question::Without(queen), vec![queen]),
                None => return Some(self.newest.map_or(Hint::Unknown, Hint::LiftFirst)),
            },
        };
        let without =
            self.position.clone().with(lifted.into_iter().map(|queen| (queen, Content::Empty)));
        (self.asking, self.search) = (asking, Completion::new(&without));
        None
    }
}

enum Answer {
    Yes,
    No,
    TooHard,
}

/// Looks for any one solution. Unlike the teaching solvers it fills the tightest column first,
/// and it starts again in another order whenever a run has gone on for twice as long as the last:
/// an unlucky early choice can otherwise cost billions of steps.
struct Completion {
    start: Level,
    stack: Vec<Level>,
    placements: u64,
    restart_at: u64,
    shuffle: u32,
}

#[derive(Clone)]
struct Level {
    /// The safe rows of each column that has no queen yet.
    safe: Squares,
    open_cols: u32,
    open_rows: u32,
    /// The queen that led here.
    queen: Option<Square>,
    /// The column being filled, and its rows that are still to be tried.
    col: usize,
    untried: u32,
}

impl Level {
    fn new(safe: Squares, open_cols: u32, open_rows: u32, queen: Option<Square>) -> Self {
        let col = set_bits(open_cols).min_by_key(|col| safe[*col].count_ones()).unwrap_or(0);
        // Each row needs a queen too.
        let reachable = set_bits(open_cols).fold(0, |rows, col| rows | safe[col]);
        let untried = if reachable == open_rows { safe[col] } else { 0 };
        Self { safe, open_cols, open_rows, queen, col, untried }
    }

    fn after(&self, queen: Square) -> Self {
        let safe = std::array::from_fn(|col| self.safe[col] & !queen.reach_in(col));
        let open_cols = self.open_cols & !(1 << queen.col.index());
        Self::new(safe, open_cols, self.open_rows & !queen.bit(), Some(queen))
    }
}

impl Completion {
    fn new(position: &Position) -> Self {
        let all = position.size().all_rows();
        let start = Level::new(position.allowed(), all, all, None);
        Self { stack: vec![start.clone()], start, placements: 0, restart_at: 256, shuffle: 0 }
    }

    fn queens(&self) -> impl Iterator<Item = Square> {
        self.stack.iter().filter_map(|level| level.queen)
    }

    fn step(&mut self) -> Option<Answer> {
        let Some(level) = self.stack.last_mut() else { return Some(Answer::No) };
        if level.open_cols == 0 {
            return Some(Answer::Yes);
        }
        if level.untried == 0 {
            self.stack.pop();
            return None;
        }
        // A linear congruential generator, so that the same board always gets the same hint.
        self.shuffle = self.shuffle.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let choice = (self.shuffle >> 16) % level.untried.count_ones();
        let queen = Square::at(level.col, set_bits(level.untried).nth(choice as usize)?);
        level.untried &= !queen.bit();
        let next = level.after(queen);
        self.stack.push(next);

        self.placements += 1;
        if self.placements == self.restart_at {
            self.restart_at *= 2;
            self.stack = vec![self.start.clone()];
        }
        (self.placements >= PATIENCE).then_some(Answer::TooHard)
    }
}
