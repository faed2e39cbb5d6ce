//! What is on a board, whether the window or an export draws it.

use super::{Mark, Palette, Rgb};
use queens_core::{Col, Conflict, Content, Cursor, Event, Position, Queens, Square};

/// What is on the board.
#[derive(Clone, Debug)]
pub struct Tableau {
    /// Its fixed queens and blocked squares.
    pub position: Position,
    /// Whether the position's queens are shown as fixed.
    pub has_locks: bool,
    /// The queens that the search has placed.
    pub queens: Queens,
    /// What has just happened.
    pub event: Option<Event>,
    /// The queens that attack each other.
    pub conflicts: Vec<Conflict>,
    /// Hints and verdicts, which only the window draws.
    pub signs: Vec<(Mark, Square)>,
    /// A queen who is being dragged, and where she is, in squares.
    pub carried: Option<(Square, [f32; 2])>,
}

impl Tableau {
    /// With no signs.
    pub fn new(position: Position, queens: Queens, event: Option<Event>) -> Self {
        let conflicts = Vec::from_iter(position.conflict());
        Self {
            position,
            has_locks: true,
            queens,
            event,
            conflicts,
            signs: Vec::new(),
            carried: None,
        }
    }

    /// The search at one step.
    pub fn at(cursor: &Cursor) -> Self {
        Self::new(cursor.position().clone(), cursor.queens(), cursor.event())
    }

    /// Whether the position has a queen there.
    pub fn is_fixed(&self, square: Square) -> bool {
        self.position.content(square) == Content::Queen
    }

    /// The square being tried, rejected, taken or left.
    pub fn square_in_hand(&self) -> Option<Square> {
        match self.event? {
            Event::Try(s) | Event::Clash(s, _) | Event::Place(s) | Event::Backtrack(s) => Some(s),
            Event::Solution { .. } | Event::Done => None,
        }
    }

    /// The text of one cell of `Q`, the colour of the cell and that of the text.
    pub fn array_cell(
        &self,
        col: Col,
        lit: Option<Square>,
        palette: Palette,
    ) -> (String, Rgb, Rgb) {
        let mut fixed =
            self.position.size().rows().filter(|row| self.is_fixed(Square { col, row: *row }));
        let only_fixed = fixed.next().filter(|_| fixed.next().is_none());
        let is_lit = lit.is_some_and(|square| square.col == col);
        let Palette { surface, text, accent, .. } = palette;
        match self.queens.rows().get(col.index()).copied().or(only_fixed) {
            Some(row) if is_lit => (row.number().to_string(), accent, accent.ink()),
            Some(row) => (row.number().to_string(), surface.mix(text, 0.14), text),
            None if is_lit && !matches!(self.event, Some(Event::Backtrack(_))) => {
                ("?".into(), surface.mix(accent, 0.25), text)
            }
            None => ("·".into(), surface, palette.muted()),
        }
    }
}
