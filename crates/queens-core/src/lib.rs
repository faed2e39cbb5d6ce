//! The N-queens search, as a stream of events that can be paused, handed from one algorithm to
//! the other, and rewound. This crate does no I/O and reads no clock.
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

mod board;
mod cursor;
mod event;
mod fast;
mod faulty;
mod goal;
mod hint;
mod large;
mod one;
mod pauses;
mod playback;
mod position;
mod queens;
mod solver;
mod symmetry;
mod timeline;
mod worker;

pub use board::{Col, Line, Row, Size, SizeError, Square};
pub use cursor::{Counters, Cursor};
pub use event::Event;
pub use fast::{BackgroundCount, FastSearch, Instructions, Shard, ShardError};
pub use faulty::{Bug, FaultySearch, FaultyStep};
pub use goal::Goal;
pub use hint::{Adviser, Hint};
pub use large::first_attack;
pub use one::{constructed_solution, random_solution};
pub use pauses::Pauses;
pub use playback::{Playback, Stop};
pub use position::{Conflict, Content, Position};
pub use queens::{Attack, Queens};
pub use solver::Algorithm;
pub use symmetry::Symmetry;
