//! One file for each way of writing a drawing.

pub mod gif;
pub mod pdf;
pub mod png;
pub mod signature;
pub mod svg;
pub mod tikz;
