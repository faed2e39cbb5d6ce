//! Pictures and pages as files, made with no window.
//!
//! `pictures` and `worksheet` lay a subject out as a `Drawing`, and each of `formats` writes any
//! drawing, so all formats show the same thing.

mod drawing;
mod formats;
mod job;
mod options;
mod pictures;
mod slides;
mod studio;
mod subject;
pub mod worksheet;

pub use job::Export;
pub use options::{Format, Options, SPEEDS, WIDTHS};
pub use pictures::panels::Panels;
pub use slides::slides;
pub use studio::Studio;
pub use subject::{MOST_FRAMES, Subject};
