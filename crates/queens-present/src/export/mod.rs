//! Pictures and pages as files, made with no window.
//!
//! `pictures` lay a subject out as a `Drawing`, and each of `formats` writes any
//! drawing, so all formats show the same thing.

pub mod drawing;
pub mod formats;
mod job;
mod limits;
mod options;
pub mod pictures;
mod problem;
mod studio;
mod subject;

pub use formats::signature::{is_our_picture, signed_png};
pub use job::Export;
pub use options::{Format, Options, Paper, SPEEDS, WIDTHS};
pub use pictures::panels::Panels;

pub use limits::{MOST_FRAMES, NO_SOLUTION};
pub use problem::OfProblem;
pub use studio::Studio;
pub use subject::{Subject, following};
