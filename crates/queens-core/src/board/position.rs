//! A board to search from: its size, its fixed queens and its blocked squares.

use super::geometry::{Col, Line, MAX_SIZE, Row, Size, Square, set_bits};
use super::queens::{Attack, Queens};

/// For each column, a bit for each row.
pub(crate) type Squares = [u32; MAX_SIZE];

/// What a square holds before the search begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    /// Nothing.
    Empty,
    /// A queen that every solution keeps.
    Queen,
    /// It takes no queen, and stops no attack.
    Blocked,
}

/// Two queens that attack each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conflict {
    /// The two, in column order.
    pub queens: [Square; 2],
    /// The line between them, or `None` if they share a column.
    pub line: Option<Line>,
}

impl Queens {
    /// Each pair of them that attack each other.
    pub fn conflicts(&self) -> Vec<Conflict> {
        Conflict::among(&Vec::from_iter(self.squares())).collect()
    }

    /// Whether no two of them do.
    pub fn are_safe(&self) -> bool {
        self.squares().all(|queen| self.attack_on(queen).is_none())
    }
}

impl Conflict {
    /// Every attacking pair among `queens`.
    pub fn among(queens: &[Square]) -> impl Iterator<Item = Self> {
        let with_later = move |i: usize| queens[i + 1..].iter().map(move |b| (queens[i], *b));
        let pairs = (0..queens.len()).flat_map(with_later);
        pairs.filter(|(a, b)| a.attacks(*b)).map(|(a, b)| Self {
            queens: if a.col <= b.col { [a, b] } else { [b, a] },
            line: a.line_to(b),
        })
    }
}

/// A board to search from. The search passes over blocked squares, tries only the fixed queen's
/// square in her column, and lets her attack the columns on both sides of her.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    size: Size,
    fixed: Squares,
    blocked: Squares,
    /// Derived: the squares that the search tries. None at all if fixed queens attack each other.
    to_try: Squares,
    /// Derived: the squares that a fixed queen in another column attacks.
    guarded: Squares,
}

impl From<Size> for Position {
    /// The empty board.
    fn from(size: Size) -> Self {
        let none = [0; MAX_SIZE];
        Self { size, fixed: none, blocked: none, to_try: none, guarded: none }.with([])
    }
}

impl Position {
    /// This position with those squares changed. Squares off the board are ignored.
    #[must_use]
    pub fn with(mut self, changes: impl IntoIterator<Item = (Square, Content)>) -> Self {
        let size = self.size;
        for (square, content) in changes.into_iter().filter(|(square, _)| size.contains(*square)) {
            for (set, kind) in
                [(&mut self.fixed, Content::Queen), (&mut self.blocked, Content::Blocked)]
            {
                let rows = &mut set[square.col.index()];
                *rows = *rows & !square.bit() | if content == kind { square.bit() } else { 0 };
            }
        }
        let queens: Vec<Square> = self.squares_with(Content::Queen).collect();
        let is_hopeless = Conflict::among(&queens).next().is_some();
        for col in size.cols().map(Col::index) {
            let unblocked = size.all_rows() & !self.blocked[col];
            let free = if self.fixed[col] == 0 { unblocked } else { self.fixed[col] };
            self.to_try[col] = if is_hopeless { 0 } else { free };
            let others = queens.iter().filter(|queen| queen.col.index() != col);
            self.guarded[col] = others.fold(0, |rows, queen| rows | queen.reach_in(col));
        }
        self
    }

    /// The board's size.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether nothing is fixed or blocked.
    pub fn is_empty(&self) -> bool {
        self.fixed.iter().chain(&self.blocked).all(|rows| *rows == 0)
    }

    /// What `square` holds.
    pub fn content(&self, square: Square) -> Content {
        let is_in = |set: &Squares| set[square.col.index()] & square.bit() != 0;
        match (is_in(&self.fixed), is_in(&self.blocked)) {
            (true, _) => Content::Queen,
            (_, true) => Content::Blocked,
            _ => Content::Empty,
        }
    }

    /// How many queens a solution has besides the fixed ones.
    pub fn queens_to_place(&self) -> usize {
        self.size().get().saturating_sub(self.squares_with(Content::Queen).count())
    }

    /// The squares that hold `content`, column by column.
    pub fn squares_with(&self, content: Content) -> impl Iterator<Item = Square> {
        self.size.squares().filter(move |square| self.content(*square) == content)
    }

    /// The first two fixed queens that attack each other. If there are any, the search ends at once.
    pub fn conflict(&self) -> Option<Conflict> {
        Conflict::among(&Vec::from_iter(self.squares_with(Content::Queen))).next()
    }

    /// The rows that the search tries in `col`.
    pub fn rows_to_try(&self, col: Col) -> impl Iterator<Item = Row> + use<> {
        self.rows_from(col.index(), 0).map(Row::at)
    }

    /// Whether a solution can have a queen on `square`, for all that the position alone says.
    pub fn allows(&self, square: Square) -> bool {
        let col = square.col.index();
        self.to_try[col] & !self.guarded[col] & square.bit() != 0
    }

    /// The attack on `square` by the `placed` queens to its left, or else by a fixed queen.
    #[inline]
    pub fn attack_on(&self, placed: &Queens, square: Square) -> Option<Attack> {
        placed.attack_on(square).or_else(|| {
            let is_guarded = self.guarded[square.col.index()] & square.bit() != 0;
            is_guarded.then(|| self.attack_by_fixed(square))?
        })
    }

    fn attack_by_fixed(&self, square: Square) -> Option<Attack> {
        let others = self.size.cols().filter(|col| *col != square.col);
        let fixed_in = |col: Col| set_bits(self.fixed[col.index()]).map(Row::at);
        let mut queens = others.flat_map(|col| fixed_in(col).map(move |row| Square { col, row }));
        queens.find_map(|attacker| Some(Attack { attacker, line: attacker.line_to(square)? }))
    }

    /// The rows to try in `col`, from `first` on. There are none past the last column.
    #[inline]
    pub(crate) fn rows_from(
        &self,
        col: usize,
        first: usize,
    ) -> impl Iterator<Item = usize> + use<> {
        let rows = self.to_try.get(col).copied().unwrap_or(0);
        set_bits(rows & u32::MAX.unbounded_shl(first as u32))
    }

    pub(crate) fn allowed(&self) -> Squares {
        std::array::from_fn(|col| self.to_try[col] & !self.guarded[col])
    }
}
