//! What is on a board, whether the window or an export draws it.

use super::marks::Mark;
use super::palette::{Palette, Rgb};
use queens_core::{Col, Conflict, Content, Cursor, Event, Position, Queens, Row, Square};

#[derive(Clone, Debug)]
pub struct BoardPicture {
    pub position: Position,
    /// Whether the position's queens are shown as fixed.
    pub has_locks: bool,
    pub queens: Queens,
    /// What has just happened.
    pub event: Option<Event>,
    pub conflicts: Vec<Conflict>,
    /// Hints and verdicts, which only the window draws.
    pub signs: Vec<(Mark, Square)>,
    /// A queen who is being dragged, and where she is, in squares.
    pub carried: Option<(Square, [f32; 2])>,
}

impl BoardPicture {
    /// More lines than this would hide the board.
    pub const MOST_CONFLICTS: usize = 48;

    /// With no signs.
    pub fn new(position: Position, queens: Queens, event: Option<Event>) -> Self {
        let (conflicts, signs) = (Vec::from_iter(position.conflict()), Vec::new());
        Self { position, has_locks: true, queens, event, conflicts, signs, carried: None }
    }

    pub fn at(cursor: &Cursor) -> Self {
        Self::new(cursor.position().clone(), cursor.queens(), cursor.event())
    }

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
        let Palette { surface, text, accent, .. } = palette;
        let (fill, ink) = match (self.row_in(col), lit.is_some_and(|square| square.col == col)) {
            (Some(_), true) => (accent, accent.ink()),
            (Some(_), false) => (surface.mix(text, 0.14), text),
            (None, true) if !matches!(self.event, Some(Event::Backtrack(_))) => {
                (surface.mix(accent, 0.25), text)
            }
            (None, _) => (surface, palette.muted()),
        };
        (self.array_text(col), fill, ink)
    }

    /// A lifted queen's row is still in the array: that is how a loop knows where to go on.
    pub fn array_text(&self, col: Col) -> String {
        match (self.row_in(col), self.square_in_hand().filter(|square| square.col == col)) {
            (Some(row), _) => row.number().to_string(),
            (_, Some(square)) if matches!(self.event, Some(Event::Backtrack(_))) => {
                square.row.number().to_string()
            }
            (_, Some(_)) => "?".into(),
            _ => "·".into(),
        }
    }

    fn row_in(&self, col: Col) -> Option<Row> {
        let mut fixed =
            self.position.size().rows().filter(|row| self.is_fixed(Square { col, row: *row }));
        let only_fixed = fixed.next().filter(|_| fixed.next().is_none());
        self.queens.rows().get(col.index()).copied().or(only_fixed)
    }
}
