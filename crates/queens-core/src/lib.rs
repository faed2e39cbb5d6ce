//! The algorithms of N queens: backtracking as a stream of events that can be paused and rewound,
//! the other strategies, and a fast counter. [`problems`] has the same search for the rest of the
//! backtracking chapter. This crate does no I/O and reads no clock.
//!
//! The search fills columns left to right and tries rows top to bottom. Its first solution for
//! N = 4 is `2 4 1 3`:
//!
//! ```text
//!    1 2 3 4
//! 1  . . Q .
//! 2  Q . . .
//! 3  . . . Q
//! 4  . Q . .
//! ```
//!
//! ```
//! use queens_core::{Algorithm, Cursor, Event, Size};
//! use std::ops::ControlFlow;
//!
//! let start = Cursor::new(Size::new(4)?);
//! let first = Algorithm::Recursive.solve(&start, |event| match event {
//!     Event::Solution { queens, .. } => ControlFlow::Break(queens.to_string()),
//!     _ => ControlFlow::Continue(()),
//! });
//! assert_eq!(first, ControlFlow::Break("2 4 1 3".to_owned()));
//! # Ok::<(), queens_core::SizeError>(())
//! ```

#![warn(missing_docs)]

mod board;
mod fast;
mod large_board;
mod playback;
#[expect(missing_docs, reason = "it serves only this workspace")]
pub mod problems;
mod search;
#[expect(missing_docs, reason = "it serves only this workspace")]
pub mod strategies;

pub use board::*;
pub use fast::*;
pub use large_board::*;
pub use playback::*;
pub use search::*;
