//! What a teacher gives her class: lessons, questions, homework, worksheets and slides.

pub mod homework;
pub mod lesson;
pub mod predict;
pub mod slides;
pub mod worksheet;
