//! Pictures and pages as files, made with no window.
//!
//! `pictures` lay a subject out as a `Drawing`, and each of `formats` writes any
//! drawing, so all formats show the same thing.

pub mod drawing;
pub mod formats;
mod job;
mod options;
pub mod pictures;
mod studio;
mod subject;

pub use formats::signature::{is_our_picture, signed_png};
pub use job::Export;
pub use options::{Format, Options, Paper, SPEEDS, WIDTHS};
pub use pictures::panels::Panels;

pub use studio::Studio;
pub use subject::{MOST_FRAMES, Subject, following};
