//! The choice between the two teaching solvers.

use super::cursor::Cursor;
use super::event::Event;
use super::reporter::Reporter;
use super::{iterative, recursive};
use std::ops::ControlFlow;

/// Two ways to write the same search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Algorithm {
    /// One call for each column, with a loop over the rows.
    #[default]
    Recursive,
    /// One loop over `Q` and a column index.
    Iterative,
}

impl Algorithm {
    /// Gives `sink` each event after `from`, until it breaks or the search is done.
    pub fn solve<B>(
        self,
        from: &Cursor,
        sink: impl FnMut(Event) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        if from.is_done() {
            return ControlFlow::Continue(());
        }
        let mut reporter = Reporter::new(from, sink);
        match self {
            Self::Recursive => recursive::solve(from.position(), &mut reporter),
            Self::Iterative => iterative::solve(from.position(), &mut reporter),
        }
    }

    /// Like [`solve`](Self::solve), but moves `cursor` along and shows it to `sink` as well.
    pub fn advance<B>(
        self,
        cursor: &mut Cursor,
        mut sink: impl FnMut(&Cursor, Event) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        self.solve(&cursor.clone(), |event| {
            cursor.apply(&event);
            sink(cursor, event)
        })
    }
}
